//! The garden on the stage.

use art::garden::{CELL, Mode, Scenery, ViewOptions};
use garden::Tool;
use leptos::prelude::*;
use scene::Scene;

use super::dimming::Dimming;
use super::input::{EditInput, view_of};
use super::layers::Layers;
use super::playback::Playback;
use super::state::GardenState;
use super::trick::Trick;
use super::walk::Walker;
use crate::platform::is_small_screen;
use crate::stage::{Camera, Layer, Stage, Viewport};

pub fn camera(state: GardenState, closest: f64) -> Camera {
    let camera = Camera::new(move || art::garden::bounds(state.garden.read().size), closest);
    // A whole garden on a phone would be too small to show its illusions.
    if is_small_screen() { camera.legible_at(58.0 / CELL) } else { camera }
}

/// The garden as it is being shown: at night on a walk, in a frame of the replay, or whole.
pub fn scenery(state: GardenState, playback: Playback) -> Scenery {
    state.read(|workspace| {
        let (plan, mut options) = (workspace.plan(), ViewOptions::of(workspace.plan()));
        let mode = if workspace.is_walking() {
            // A challenge has its own lights.
            options.route &= !plan.walk.is_challenge();
            Mode::Night(workspace.walk_view())
        } else {
            playback.frame.get().filter(|frame| frame.size == plan.garden.size).map_or(Mode::Day, Mode::Replay)
        };
        Scenery { garden: plan.garden.clone(), options, mode }
    })
}

#[component]
pub fn GardenStage(
    state: GardenState,
    camera: Camera,
    playback: Playback,
    walker: Walker,
    trick: Trick,
) -> impl IntoView {
    let editing = EditInput::new(state, camera, trick);
    let is_editing = Memo::new(move |_| !state.is_walking.get() && !playback.is_open());
    let draws = Memo::new(move |_| is_editing.get() && state.tool.get() != Tool::Inspect);
    let dimming = Dimming::new(state);
    let Layers { base, end, end_opacity, is_behind } =
        Layers::new(Memo::new(move |_| match scenery(state, playback) {
            day @ Scenery { mode: Mode::Day, .. } => {
                let mode = Mode::Editing { requests: state.plan().requests, dimmed: dimming.cells.get() };
                Scenery { mode, ..day }
            }
            other => other,
        }));
    let is_painting = move || is_behind.get() || dimming.is_busy.get();
    let overlay = move |viewport: Viewport| match (state.is_walking.get(), is_editing.get()) {
        (true, _) => walker.scene(),
        (_, true) => editing.scene(view_of(viewport)),
        _ => Scene::default(),
    };
    let on_input = move |input| match (state.is_walking.get_untracked(), is_editing.get_untracked()) {
        (true, _) => walker.receive(input),
        (_, true) => untrack(|| editing.receive(input)),
        _ => playback.receive(input),
    };
    let label = move || {
        let size = state.garden.read().size;
        let keys = if state.is_walking.get() {
            "Arrow keys walk, and Enter follows any lights."
        } else {
            "Arrow keys move the cursor, and Enter applies the tool."
        };
        format!("Garden of {} by {} cells. {keys}", size.width(), size.height())
    };
    view! {
        <Stage label camera base overlay draws on_input is_painting node_ref=walker.stage>
            <Layer camera paint=end opacity=end_opacity />
        </Stage>
    }
}
