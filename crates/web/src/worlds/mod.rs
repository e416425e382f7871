//! The Sample worlds workspace.

mod exports;
mod import;
mod layers;
mod samples;
mod studio;
mod worker;

use leptos::prelude::*;
use mapgen::Command;
use worlds::PixelSource;

use self::exports::FileActions;
use self::import::ImportDialog;
use self::layers::LayerControls;
use self::samples::{STORAGE, Samples};
use self::studio::SampleStudio;
pub use self::worker::SampleWorker;
use crate::growth::{GrowthStage, SeedChoices, Session, Sheet};
use crate::stage::Viewport;
use crate::ui::{Tab, Workbench};

#[component]
pub fn WorldsWorkspace() -> impl IntoView {
    let lay_out = |_: &_, (width, height)| Sheet::of_squares((width, height), art::world::pixel_size(width, height));
    Session::mount(&STORAGE, lay_out, |session| view! { <Panels session /> }.into_any())
}

#[component]
fn Panels(session: Session<PixelSource>) -> impl IntoView {
    let (samples, controls) = (Samples::new(session), session.controls);
    let pixels = Memo::new(move |_| session.document.with(worlds::pixels));
    let look = Memo::new(move |_| session.document.read().view);
    let layer = Memo::new(move |_| look.get().layer);
    let figures = Memo::new(move |_| pixels.with(|pixels| art::world::Figures::find(pixels, layer.get())));
    let base = move |_: Viewport| {
        // Before the figures, which are made from them and would hide their changes.
        let (pixels, context) = (pixels.read(), look.get().context_opacity());
        figures.read().over(&pixels, context)
    };
    let advice = Memo::new(move |_| {
        let (study, world) = (samples.study.read(), session.document.read());
        let advice = study.iter().flat_map(|study| [study.advice_on_quality(&world), study.advice_on_speed(&world)]);
        advice.flatten().reduce(|first, second| format!("{first} {second}"))
    });
    view! {
        <Workbench
            tab=Tab::Worlds
            class="worlds"
            on_undo=controls.sender(Command::Undo)
            on_redo=controls.sender(Command::Redo)
            on_files=move |files| samples.open(files)
        >
            <GrowthStage controls label="World" base advice>
                <LayerControls samples look />
            </GrowthStage>
            <SampleStudio samples />
            <FileActions samples />
            <SeedChoices session thumbnail=|world| art::picture::swatch(&worlds::pixels(world)) />
            <ImportDialog samples />
        </Workbench>
    }
}
