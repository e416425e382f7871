//! The Sample worlds workspace.

mod desk;
mod exports;
mod import;
mod layers;
mod scholar;
mod studio;

use leptos::prelude::*;

use self::desk::Desk;
use self::exports::FileActions;
use self::import::ImportDialog;
use self::layers::LayerControls;
pub use self::scholar::Scholar;
use self::studio::SampleStudio;
use crate::app::Tab;
use crate::growth::{GrowthStage, SteeringTools, Transport};
use crate::stage::Viewport;
use crate::ui::Workbench;

#[component]
pub fn WorldsWorkspace() -> impl IntoView {
    let desk = Desk::new();
    let grower = desk.grower;
    let pixels = Memo::new(move |_| desk.read(worlds::World::pixels));
    let look = Memo::new(move |_| desk.read(worlds::World::look));
    let layer = Memo::new(move |_| look.get().layer);
    let figures = Memo::new(move |_| pixels.with(|pixels| art::world::Figures::find(pixels, layer.get())));
    let base = move |_: Viewport| {
        // Before the figures, which are made from them and would hide their changes.
        let (pixels, context) = (pixels.read(), look.get().context_opacity());
        figures.read().over(&pixels, context)
    };
    view! {
        <Workbench
            tab=Tab::Worlds
            class="worlds"
            on_undo=move || grower.undo()
            on_redo=move || grower.redo()
            on_files=move |files| desk.open(files)
        >
            <FileActions desk />
            <SampleStudio desk />
            <GrowthStage grower label="World" base />
            <div class="strip">
                <SteeringTools grower />
            </div>
            <div class="bar">
                <Counsel desk />
                <LayerControls desk look />
                <Transport grower />
            </div>
            <ImportDialog desk />
        </Workbench>
    }
}

/// Why the output may disappoint, and which setting to change.
#[component]
fn Counsel(desk: Desk) -> impl IntoView {
    let words = Memo::new(move |_| {
        let advice = desk.study.with(|study| study.as_ref().map(|study| desk.read(|world| study.advice(world))));
        advice.iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    });
    view! {
        <p class="advice" role="status">
            {move || Some(words.get()).filter(|words| !words.is_empty())}
        </p>
    }
}
