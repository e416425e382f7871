//! The Garden workspace.

mod appearance;
mod bar;
mod cards;
mod collection;
mod dimming;
mod exports;
mod guide;
mod guide_pages;
mod input;
mod inspector;
mod kept;
mod layers;
mod links;
mod painter;
mod playback;
mod poster;
mod preview;
mod print;
mod prompt;
mod sample_grid;
mod stage;
mod state;
mod studio;
mod tools;
mod trick;
mod walk;
mod worker;

use garden::{Command, Workspace};
use leptos::prelude::*;

use self::collection::MyGardens;
pub use self::dimming::DimmingWorker;
use self::guide::Guide;
use self::kept::Gardens;
use self::links::{LinkDialogs, Links};
pub use self::painter::PaintWorker;
use self::painter::Painter;
use self::playback::Playback;
use self::state::GardenState;
use self::trick::Trick;
use self::walk::Walker;
pub use self::worker::GardenWorker;
use crate::notices;
use crate::platform::files::{self, File};
use crate::stage::Camera;
use crate::ui::{Actions, Button, ExportMenu, Tab, Workbench, icons};

/// CSS pixels to a unit, at the closest zoom.
const CLOSEST: f64 = 8.0;

#[component]
pub fn GardenWorkspace() -> impl IntoView {
    Painter::provide();
    let state = GardenState::open();
    let links = Links::new(state);
    let gardens = Gardens::new(state);
    let guide = Guide::new(gardens);
    links.remind(guide);
    let playback = Playback::new(state);
    let camera = stage::camera(state, CLOSEST);
    let walker = Walker::new(state, guide, camera);
    let trick = Trick::new(state, camera);

    let shows_poster = RwSignal::new(false);

    let open = move |files: Vec<File>| match <[File; 1]>::try_from(files) {
        Ok([file]) => gardens.open(file),
        Err(_) => notices::warn("Several files came at once. Drop one plan or one collection at a time."),
    };
    let editing = move |view: fn(GardenState, Camera, Playback) -> AnyView| {
        move || (!state.is_walking.get()).then(|| untrack(|| view(state, camera, playback)))
    };
    view! {
        <Workbench
            tab=Tab::Garden
            class=move || if state.is_walking.get() { "garden walking" } else { "garden" }
            on_undo=move || state.apply(Command::Undo)
            on_redo=move || state.apply(Command::Redo)
            on_files=open
        >
            <div class="garden-view" data-look=move || state.look.get().name()>
                <prompt::Prompt state links playback trick walker />
                <stage::GardenStage state camera playback walker trick />
                <walk::LatestFind walker />
                <cards::Cards state camera trick />
            </div>
            {editing(|state, camera, playback| {
                view! {
                    <bar::Bar state camera playback />
                    <tools::Tools state playback />
                }
                    .into_any()
            })}
            {move || {
                state.is_walking
                    .get()
                    .then(|| untrack(|| {
                        view! {
                            <walk::WalkBar walker />
                            <walk::NotebookPanel walker gardens links />
                        }
                    }))
            }}
            {editing(|state, _, _| view! { <studio::SampleStudio state /> }.into_any())}
            <Actions>
                <Button label="My gardens" icon=icons::GRID class="quiet" on_press=move || gardens.show() />
                <Button label="Keep garden" icon=icons::KEEP on_press=move || gardens.keep() />
                <Button label="Open plan" icon=icons::OPEN on_press=move || files::pick(".json", false, open) />
                <Button label="Save plan" icon=icons::SAVE on_press=move || exports::save_plan(&state.plan()) />
                <ExportMenu>
                    <Button label="View as PNG" on_press=move || exports::save_png(state, camera, playback) />
                    <Button label="Garden as SVG" on_press=move || exports::save_svg(&state.plan()) />
                    <Button label="Garden as PNG" on_press=move || exports::save_print_png(&state.plan()) />
                    <Button label="Poster" on_press=move || shows_poster.set(true) />
                    <Button label="Copy link" on_press=move || links.copy() />
                    <Button label="Paste a link" on_press=move || links.ask() />
                    <Button label="Save as page" on_press=move || exports::save_page(&untrack(|| state.read(Workspace::plan_to_share))) />
                </ExportMenu>
            </Actions>
        </Workbench>
        <MyGardens gardens guide links />
        <guide_pages::GuideDialog guide />
        <LinkDialogs links />
        <poster::PosterDialog state open=shows_poster />
    }
}
