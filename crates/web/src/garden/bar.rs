//! The bar under the garden: truth, route and zoom, or the replay's controls.

use garden::Command;
use kurbo::Point;
use leptos::prelude::*;
use scene::{Node, Stroke};
use web_sys::{Element, PointerEvent};

use super::painter::thumbnail;
use super::playback::{Playback, ReplayControls};
use super::state::GardenState;
use crate::stage::{Camera, Picture, ZoomButtons};
use crate::ui::{Button, Slider, icons};

#[component]
pub fn Bar(state: GardenState, camera: Camera, playback: Playback) -> impl IntoView {
    let route = move || state.options.get().route;
    let is_replaying = Memo::new(move |_| playback.is_open());
    view! {
        <div class="bar" class:replaying=is_replaying>
            <Locator state camera />
            <Slider
                label="Truth"
                ends=["Illusion", "Measured"]
                value=move || state.options.get().truth
                on_input=move |truth| state.apply(Command::SetTruth(truth))
            />
            <Button
                label="Show route"
                icon=icons::ROUTE
                class="quiet route"
                pressed=route
                on_press=move || state.apply(Command::ShowRoute(!untrack(route)))
            />
            <Button
                label="Replay growth"
                icon=icons::REPLAY
                class="quiet replay"
                pressed=is_replaying
                on_press=move || playback.toggle()
            />
            <ZoomButtons camera />
            {move || is_replaying.get().then(|| view! { <ReplayControls playback /> })}
        </div>
    }
}

/// A small map for a small screen, which shows where the view is and moves it.
#[component]
fn Locator(state: GardenState, camera: Camera) -> impl IntoView {
    let map = thumbnail(56.0, move || (state.garden.get(), state.look.get()));
    let frame = move || {
        let bounds = camera.bounds();
        let mut scene = scene::Scene::new(bounds);
        let width = bounds.width().max(bounds.height()) / 24.0;
        let seen = camera.viewport().area.intersect(bounds).inset(-width / 2.0);
        scene.push(Node::stroke(seen, Stroke::butt(art::palette::HAT, width)));
        scene
    };
    let look_there = move |event: PointerEvent| {
        let on_screen = event_target::<Element>(&event).get_bounding_client_rect();
        let (bounds, scale) = untrack(|| (camera.bounds(), camera.viewport().scale));
        let offset =
            Point::new(event.client_x().into(), event.client_y().into()) - Point::new(on_screen.x(), on_screen.y());
        if event.buttons() == 1 {
            camera.look_at(bounds.origin() + offset * (bounds.width() / on_screen.width()), scale);
        }
    };
    let width = move || format!("{:.0}px", (38.0 * camera.bounds().aspect_ratio_width()).min(56.0));
    view! {
        <div class="locator" style:width=width on:pointerdown=look_there on:pointermove=look_there>
            <Picture scene=map />
            <Picture scene=frame />
        </div>
    }
}
