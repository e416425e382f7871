//! The garden as files: plan, pictures and a page of its own.

use art::garden::Look;
use garden::{Command, Plan, ReadError};
use leptos::prelude::*;
use scene::Scene;

use super::collection::Gardens;
use super::desk::Desk;
use super::playback::Playback;
use super::plot;
use crate::platform::files::{self, File};
use crate::platform::host;
use crate::stage::{Camera, Viewport};
use crate::ui::notices;

/// Opens a plan. A collection is imported instead, since that is what its owner must have meant.
pub fn open(desk: Desk, gardens: Gardens, file: &File) {
    match Plan::from_json(&file.bytes) {
        Ok(plan) => {
            notices::tell(format!("Opened {}. Undo brings back the garden you had.", file.name));
            desk.apply(Command::Open(plan));
        }
        Err(ReadError::IsCollection) => gardens.import(file),
        Err(error) => notices::warn(format!("{} was not opened. {error}", file.name)),
    }
}

pub fn save_plan(plan: &Plan) {
    files::download(&format!("{}.json", plan.title()), plan.to_json().as_bytes());
}

pub fn save_svg(plan: &Plan) {
    let scene = art::garden::export(&plan.garden, &plan.sample, Look { truth: plan.truth, route: plan.show_route });
    files::download(&format!("{}.svg", plan.title()), scene.to_svg().as_bytes());
}

/// What is on the stage, at twice its size.
pub fn save_png(desk: Desk, camera: Camera, playback: Playback) {
    let plan = desk.plan();
    let (scene, scale) = untrack(|| {
        let Viewport { area, scale } = camera.viewport();
        let viewport = Viewport { area: area.intersect(camera.bounds()), scale };
        let background = if desk.is_walking.get() { art::palette::NIGHT } else { art::palette::PAPER };
        let caption = art::garden::caption(&plan.garden, &plan.sample, desk.look.get());
        (Scene { background: Some(background), caption, ..plot::scenery(desk, playback, &plan, viewport) }, scale)
    });
    files::download_or_warn(&format!("{}.png", plan.title()), scene.to_png(2.0 * scale));
}

pub fn save_page(plan: &Plan) {
    let title = plan.title();
    files::download(&format!("{title}.html"), host::gift_page(&title, &plan.to_link()).as_bytes());
    notices::tell("Saved. That one file opens straight into a walk of this garden, offline.");
}
