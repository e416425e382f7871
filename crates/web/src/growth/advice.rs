//! The note beside a result that is blank, a copy or short of something, with the button that helps.

use kurbo::Rect;
use leptos::prelude::*;
use mapgen::{Advice, Document, Flaw, MapSource, SourceCommand, Value, Worker};

use super::controls::Controls;
use crate::handler::{Handler, Task};
use crate::notices;
use crate::platform::worker::Client;
use crate::stage::Picture;
use crate::ui::Button;

/// The most colours or tiles that a note shows.
const MOST_SHOWN: usize = 8;

/// An [`Advice`] as it is shown. It is the same for every kind of source.
#[derive(Clone, PartialEq)]
pub struct Note {
    words: String,
    lost: Vec<Value>,
    remedy: Option<String>,
}

/// The note on each result in turn, and what its button does. Remedies are tried in a worker of their own.
pub fn advise<S: MapSource>(
    document: RwSignal<Document<S>>,
    on_change: Handler<SourceCommand<S>>,
) -> (Memo<Option<Note>>, Task) {
    let (advice, worker) = (RwSignal::new(None::<Advice<S>>), StoredValue::new(None::<Client<Worker<S>>>));
    let on_reply = move |reply| {
        let request = advice.write().as_mut().and_then(|advice| advice.receive(reply));
        match (worker.get_value(), request) {
            (Some(worker), Some(request)) => worker.send(&request),
            (worker, _) => worker.into_iter().for_each(Client::cancel),
        }
    };
    let client = Client::new(on_reply, || ());
    worker.set_value(Some(client));
    // How a result is shown has no part in it.
    let judged = Memo::new(move |_| {
        let mut document = document.get();
        document.view = S::View::default();
        Some(document).filter(Document::is_ready)
    });
    Effect::new(move || {
        client.cancel();
        let (fresh, request) = judged.read().as_ref().and_then(Advice::on).unzip();
        advice.set(fresh);
        request.flatten().iter().for_each(|request| client.send(request));
    });
    let note = Memo::new(move |_| {
        advice.read().as_ref().map(|advice| Note {
            words: advice.words(),
            lost: if let Flaw::Lost(lost, _) = &advice.flaw { lost.clone() } else { Vec::new() },
            remedy: advice.remedy().map(|remedy| remedy.label.clone()),
        })
    });
    let on_remedy = move || {
        if let Some(remedy) = advice.with_untracked(|advice| advice.as_ref()?.remedy().cloned()) {
            on_change.call(SourceCommand::Adopt(Box::new(remedy.document)));
            notices::announce(format!("{}: done. Undo brings back the result before.", remedy.label));
        }
    };
    (note, on_remedy.into())
}

/// `otherwise` is said when the result has no flaw of its own.
#[component]
pub fn AdviceNote(controls: Controls, otherwise: Signal<Option<String>>) -> impl IntoView {
    let is_growing = controls.watch(|status| matches!(status.phase, mapgen::Phase::Running | mapgen::Phase::Paused));
    let swatch = move |value| {
        let scene = move || controls.palette.read().swatch(value, Rect::new(0.0, 0.0, 1.0, 1.0)).unwrap_or_default();
        view! { <Picture scene /> }
    };
    let content = move || match controls.note.get().filter(|_| !is_growing.get()) {
        Some(Note { words, lost, remedy }) => view! {
            {words}
            {lost.into_iter().take(MOST_SHOWN).map(swatch).collect_view()}
            {remedy.map(|label| view! { <Button label class="accent" on_press=controls.on_remedy /> })}
        }
        .into_any(),
        None => otherwise.get().into_any(),
    };
    view! {
        <p class="advice" role="status">
            {content}
        </p>
    }
}
