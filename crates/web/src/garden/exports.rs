//! The garden as files: plan, pictures and a page of its own.

use art::export::{Export, GardenExport};
use garden::Plan;
use leptos::prelude::*;

use super::input::view_of;
use super::playback::Playback;
use super::stage;
use super::state::GardenState;
use crate::platform::{files, host};
use crate::stage::{Camera, Viewport};
use crate::{exports, notices};

pub fn save_plan(plan: &Plan) {
    files::download(&format!("{}.json", plan.title()), plan.to_json().as_bytes());
}

pub fn save_svg(plan: &Plan) {
    exports::download(&format!("{}.svg", plan.title()), &Export::garden(GardenExport::Svg, plan));
}

/// The whole garden, at print size.
pub fn save_print_png(plan: &Plan) {
    exports::download(&format!("{} for print.png", plan.title()), &Export::garden(GardenExport::PrintPng, plan));
}

pub fn save_png(state: GardenState, camera: Camera, playback: Playback) {
    let plan = state.plan();
    let export = untrack(|| {
        let Viewport { area, scale } = camera.viewport();
        let view = view_of(Viewport { area: area.intersect(camera.bounds()), scale });
        Export::garden_view(&plan, stage::scenery(state, playback), view)
    });
    exports::download(&format!("{}.png", plan.title()), &export);
}

pub fn save_page(plan: &Plan) {
    let title = plan.title();
    files::download(&format!("{title}.html"), host::gift_page(&title, &plan.to_gift_link()).as_bytes());
    let opening = if plan.walk.is_challenge() { "this challenge" } else { "a walk of this garden" };
    notices::tell(format!("Saved. That one file opens straight into {opening}, offline."));
}
