//! The poster: its preview and its choices.

use art::export::{Export, GardenExport};
use art::poster::{self, Paper, Poster};
use garden::{Command, Plan};
use leptos::prelude::*;

use super::print::{PrintedSheet, Printer};
use super::state::GardenState;
use crate::platform::files::PictureUrl;
use crate::platform::is_small_screen;
use crate::platform::storage::{self, TextStore};
use crate::platform::worker::{Running, encode};
use crate::ui::{Button, Checkbox, Dialog, Select, TextField};
use crate::{exports, notices};

const PAPERS: [(Paper, &str); 2] = [(Paper::A3, "A3"), (Paper::A4, "A4")];
const STORED: &str = "poster";

#[component]
pub fn PosterDialog(state: GardenState, open: RwSignal<bool>) -> impl IntoView {
    let stored = TextStore::Tab.get(STORED).unwrap_or_default();
    let answers = RwSignal::new(!stored.ends_with("false"));
    let paper = RwSignal::new(PAPERS.iter().position(|(_, name)| stored.starts_with(name)).unwrap_or(0));
    Effect::watch(
        move || format!("{} {}", PAPERS[paper.get()].1, answers.get()),
        |choices, _, _| _ = storage::remembers().then(|| TextStore::Tab.set(STORED, choices)),
        false,
    );
    let poster = Memo::new(move |_| Poster { answers: answers.get(), paper: PAPERS[paper.get()].0 });
    let plan = state.watch(|workspace| workspace.plan().clone());
    // Either paper shows the same picture.
    let pictured = Memo::new(move |_| Poster { answers: answers.get(), paper: Paper::A3 });
    let printer = Printer::new(plan, pictured, open);
    let save = move || {
        let (plan, poster) = (state.plan(), poster.get_untracked());
        let ending = if poster.answers { "poster" } else { "poster without answers" };
        let export = Export::garden(GardenExport::PosterSvg(poster), &plan);
        exports::download(&format!("{} {ending}.svg", plan.title()), &export);
    };
    view! {
        <Dialog title="Poster" class="poster undoable" open>
            <Preview plan poster=pictured />
            <div class="poster-choices">
                <TextField
                    label="Name"
                    is_live=true
                    value=move || poster::name(&plan.read())
                    on_change=move |name| state.apply(Command::SetName(name))
                />
                <Select
                    label="Paper"
                    options=PAPERS.map(|(_, name)| name.to_owned()).to_vec()
                    chosen=paper
                    on_change=move |index| paper.set(index)
                />
                <Checkbox label="With the answers" checked=answers on_change=move |on| answers.set(on) />
                <p class="hint" aria-live="polite">
                    {move || match answers.get() {
                        true => "The key tells the truth about each illusion, and shows the proof.",
                        false => "For a class: the key asks a question, and leaves a line for the answer.",
                    }}
                </p>
                <div class="row">
                    <Button label="Print" class="primary" on_press=move || printer.print() />
                    <Button label="Poster as SVG" on_press=save />
                </div>
            </div>
        </Dialog>
        {move || open.get().then(|| view! { <PrintedSheet printer poster /> })}
    }
}

/// A browser takes seconds to show a large poster in vectors, so a worker draws it. The last one stays meanwhile.
#[component]
fn Preview(plan: Memo<Plan>, poster: Memo<Poster>) -> impl IntoView {
    let (url, progress) = (RwSignal::new(None::<PictureUrl>), RwSignal::new(None));
    let worker = RwSignal::new_local(None::<Running>);
    Effect::new(move || {
        let on_end = move |made: Result<_, String>| {
            worker.set(None);
            url.set(made.map(|svg| PictureUrl::new(&svg, "image/svg+xml")).map_err(notices::warn).ok());
        };
        let preview = Export::garden(GardenExport::PosterPreview(poster.get(), preview_pixels()), &plan.read());
        progress.set(None);
        let on_progress = move |done| progress.set(Some(done));
        worker.set(Some(exports::start(&encode(&preview), Box::new(on_progress), Box::new(on_end))));
    });
    let picture = move || url.read().as_ref().map(|url| view! { <img src=url.as_str().to_owned() alt="The poster" /> });
    view! {
        <div class="poster-preview">
            {picture}
            <progress aria-label="Drawing the poster" hidden=move || worker.read().is_none() value=progress />
        </div>
    }
}

/// On its longer side, at the largest that the dialog shows it.
fn preview_pixels() -> u32 {
    let css_pixels = if is_small_screen() { 420.0 } else { 800.0 };
    (css_pixels * window().device_pixel_ratio().clamp(1.0, 2.5)) as u32
}
