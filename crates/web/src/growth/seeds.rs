//! A few seeds side by side, to choose from.

use leptos::prelude::*;
use mapgen::{Alternatives, Document, MapSource, SourceCommand, Worker};
use scene::Scene;

use super::session::Session;
use crate::notices;
use crate::platform::fresh_seed;
use crate::platform::worker::Client;
use crate::stage::Picture;
use crate::ui::{Button, Dialog, icons, move_among_buttons};

/// Grows them in a worker of its own, for as long as it is open. `thumbnail` draws a whole result.
#[component]
pub fn SeedChoices<S: MapSource>(session: Session<S>, thumbnail: fn(&Document<S>) -> Scene) -> impl IntoView {
    let open = session.controls.is_choosing;
    let (seeds, worker) = (RwSignal::new(None::<Alternatives<S>>), StoredValue::new(None::<Client<Worker<S>>>));
    let on_reply = move |reply| {
        let request = seeds.write().as_mut().and_then(|seeds| seeds.receive(reply));
        worker.get_value().zip(request).into_iter().for_each(|(worker, request)| worker.send(&request));
    };
    let client = Client::new(on_reply, move || open.set(false));
    worker.set_value(Some(client));
    let grow = move || {
        client.cancel();
        let document = Some(session.document.get_untracked()).filter(|it| it.is_ready() && open.get_untracked());
        let (fresh, request) = document.map(|document| Alternatives::of_seeds(&document, fresh_seed())).unzip();
        seeds.set(fresh);
        request.flatten().iter().for_each(|request| client.send(request));
    };
    // A file may be pasted, or a step undone, while it is open.
    let basis = Memo::new(move |_| {
        let document = session.document.read();
        let settings = mapgen::Settings { seed: 0, ..document.settings().clone() };
        (open.get() && document.is_ready())
            .then(|| (document.source().clone(), document.options().clone(), settings, document.pins().clone()))
    });
    Effect::new(move || {
        basis.with(|_| ());
        grow();
    });
    let done = Memo::new(move |_| seeds.with(|seeds| seeds.as_ref().map_or(0, |seeds| seeds.done().len())));
    let all = Alternatives::<S>::SEEDS as usize;
    let card = move |place: usize| {
        let grown = Memo::new(move |_| seeds.with(|seeds| seeds.as_ref()?.done().get(place).cloned()));
        let label = move || grown.with(|grown| grown.as_ref().map_or("Growing…".into(), Document::headline));
        let is_ready = move || grown.with(|grown| grown.as_ref().is_some_and(Document::is_complete));
        let scene = move || {
            let drawn = grown.with(|grown| grown.as_ref().map(thumbnail));
            drawn.unwrap_or_else(|| Scene::new(session.controls.sheet.get().bounds()))
        };
        let on_press = move || {
            let Some(document) = grown.get_untracked() else { return };
            let seed = document.settings().seed;
            open.set(false);
            session.send_to_source(SourceCommand::Adopt(Box::new(document)));
            notices::announce(format!("Seed {seed} is taken. Undo brings back the result before."));
        };
        view! {
            <Button label=Signal::derive(label) disabled=move || !is_ready() on_press>
                <Picture scene />
            </Button>
        }
    };
    let progress = move || match done.get() {
        done if done < all => format!("{done} of {all} grown. Close this to stop."),
        _ => "Press one to take it. Undo brings back the one that you have now.".into(),
    };
    view! {
        <Dialog title="Choose from several" class="wide" open>
            <div class="seeds" role="group" aria-label="Seeds" on:keydown=move_among_buttons>
                {(0..all).map(card).collect_view()}
            </div>
            <div class="seeds-foot">
                <p class="hint" role="status">
                    {progress}
                </p>
                <Button label="Six more" icon=icons::DIE on_press=grow />
            </div>
        </Dialog>
    }
}
