//! The Garden workspace.

mod bar;
mod cards;
mod collection;
mod desk;
mod exports;
mod gardener;
mod hand;
mod links;
mod memory;
mod notebook;
mod playback;
mod plot;
mod prompt;
mod studio;
mod tools;
mod walk;

use garden::Command;
use leptos::prelude::*;

use self::collection::{Gardens, MyGardens};
use self::desk::Desk;
pub use self::gardener::Gardener;
use self::links::{LinkDialogs, Links};
use self::memory::Memory;
use self::playback::Playback;
use self::walk::Walker;
use crate::app::Tab;
use crate::platform::files::{self, File};
use crate::stage::Camera;
use crate::ui::{Actions, Button, ExportMenu, Workbench, icons, notices};

/// CSS pixels to a unit, at the closest zoom.
const CLOSEST: f64 = 8.0;

#[component]
pub fn GardenWorkspace() -> impl IntoView {
    let desk = Desk::new(memory::opening_workspace());
    let memory = Memory::new(desk);
    let links = Links::new(desk, memory);
    let gardens = Gardens::new(desk);
    let playback = Playback::new(desk);
    let camera = plot::camera(desk, CLOSEST);
    let walker = Walker::new(desk, camera);

    let open = move |files: Vec<File>| match files.as_slice() {
        [file] => gardens.open(file),
        _ => notices::warn("Several files came at once. Drop one plan or one collection at a time."),
    };
    let editing = move |view: fn(Desk, Camera, Playback) -> AnyView| {
        move || (!desk.is_walking.get()).then(|| untrack(|| view(desk, camera, playback)))
    };
    view! {
        <Workbench
            tab=Tab::Garden
            class=move || if desk.is_walking.get() { "garden walking" } else { "garden" }
            on_undo=move || desk.apply(Command::Undo)
            on_redo=move || desk.apply(Command::Redo)
            on_files=open
        >
            <Actions>
                <Button label="My gardens" icon=icons::GRID class="quiet" on_press=move || gardens.show() />
                <Button label="Keep garden" icon=icons::KEEP on_press=move || gardens.keep() />
                <Button label="Open plan" icon=icons::OPEN on_press=move || files::pick(".json", false, open) />
                <Button label="Save plan" icon=icons::SAVE on_press=move || exports::save_plan(&desk.plan()) />
                <ExportMenu>
                    <Button label="View as PNG" on_press=move || exports::save_png(desk, camera, playback) />
                    <Button label="Garden as SVG" on_press=move || exports::save_svg(&desk.plan()) />
                    <Button label="Copy link" on_press=move || links.copy() />
                    <Button label="Paste a link" on_press=move || links.ask() />
                    <Button label="Save as page" on_press=move || exports::save_page(&desk.plan()) />
                </ExportMenu>
            </Actions>
            {editing(|desk, _, _| view! { <studio::SampleStudio desk /> }.into_any())}
            <div class="plot">
                <prompt::Prompt desk memory playback />
                <plot::Plot desk camera playback walker />
                <cards::Cards desk camera />
            </div>
            {editing(|desk, camera, playback| {
                view! {
                    <bar::Bar desk camera playback />
                    <tools::Tools desk playback />
                }
                    .into_any()
            })}
            {move || {
                desk.is_walking
                    .get()
                    .then(|| untrack(|| {
                        view! {
                            <walk::WalkBar desk walker />
                            <notebook::NotebookPanel desk walker gardens />
                        }
                    }))
            }}
        </Workbench>
        <MyGardens gardens />
        <LinkDialogs links />
    }
}
