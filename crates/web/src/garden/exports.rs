//! The garden as files: plan, pictures and a page of its own.

use std::time::Duration;

use art::garden::ViewOptions;
use art::palette::{NIGHT, Palette};
use garden::Plan;
use leptos::prelude::*;
use scene::Scene;

use super::input::view_of;
use super::playback::Playback;
use super::stage;
use super::state::GardenState;
use crate::notices;
use crate::platform::{files, host};
use crate::stage::{Camera, Viewport};

pub fn save_plan(plan: &Plan) {
    files::download(&format!("{}.json", plan.title()), plan.to_json().as_bytes());
}

pub fn save_svg(plan: &Plan) {
    let scene = art::garden::export(plan, ViewOptions::of(plan));
    files::download(&format!("{}.svg", plan.title()), scene.to_compact_svg().as_bytes());
}

/// The whole garden, at print size. That takes a few seconds, so the page first gets the time to say so.
pub fn save_print_png(plan: Plan) {
    notices::tell("Drawing the garden at print size…");
    let save = move || {
        let picture = art::garden::export(&plan, ViewOptions::of(&plan));
        let png = picture.to_png(art::garden::print_scale(plan.garden.size));
        notices::dismiss();
        files::download_or_warn(&format!("{} for print.png", plan.title()), png);
    };
    set_timeout(save, Duration::from_millis(200));
}

/// What is on the stage, at twice its size.
pub fn save_png(state: GardenState, camera: Camera, playback: Playback) {
    let plan = state.plan();
    let (scene, scale) = untrack(|| {
        let Viewport { area, scale } = camera.viewport();
        let viewport = Viewport { area: area.intersect(camera.bounds()), scale };
        let background = if state.is_walking.get() { NIGHT } else { Palette::of(state.look.get()).paper };
        let caption = art::garden::caption(&plan, state.options.get());
        (
            Scene { background: Some(background), caption, ..stage::scenery(state, playback).draw(view_of(viewport)) },
            scale,
        )
    });
    files::download_or_warn(&format!("{}.png", plan.title()), scene.to_png(2.0 * scale));
}

pub fn save_page(plan: &Plan) {
    let title = plan.title();
    files::download(&format!("{title}.html"), host::gift_page(&title, &plan.to_gift_link()).as_bytes());
    let opening = if plan.walk.is_challenge() { "this challenge" } else { "a walk of this garden" };
    notices::tell(format!("Saved. That one file opens straight into {opening}, offline."));
}
