//! One canvas of the stage.
//!
//! Painting a scene takes longer than a frame, so a layer paints a little more than is in view. While the camera
//! moves, the compositor slides and stretches that picture; it is painted again once the camera rests.

use std::rc::Rc;
use std::time::Duration;

use kurbo::{Rect, Vec2};
use leptos::{html, prelude::*};
use scene::Scene;

use super::{Camera, Viewport, canvas};
use crate::platform::time;

/// How far beyond the stage a layer is painted, as a share of the stage.
const OVERSCAN: f64 = 0.3;
/// Pixels painted around the scene's bounds, for marks that overhang them.
const FRINGE: f64 = 48.0;
/// The least time between two paints of a layer that has slid out of view, in milliseconds.
const BREATHER: f64 = 150.0;

/// Makes the scene for a viewport. It is called again when a signal that it read changes.
#[derive(Clone)]
pub struct Draw(pub Rc<dyn Fn(Viewport) -> Scene>);

impl<F: Fn(Viewport) -> Scene + 'static> From<F> for Draw {
    fn from(draw: F) -> Self {
        Self(Rc::new(draw))
    }
}

#[component]
pub(super) fn Layer(camera: Camera, draw: Draw) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let painted = RwSignal::new(Viewport::default());
    let painted_at = StoredValue::new(0.0);
    let stale = Trigger::new();

    Effect::new(move || {
        stale.track();
        let Some(canvas) = canvas.get().filter(|_| !camera.size.get().is_zero_area()) else {
            return;
        };
        let (bounds, view) = untrack(|| (camera.bounds(), camera.viewport()));
        let viewport = Viewport { area: area_to_paint(view, bounds), ..view };
        let scene = (draw.0)(viewport);
        // A blank canvas of full size would still be blended into every frame.
        let area = if scene.nodes.is_empty() && scene.background.is_none() { Rect::ZERO } else { viewport.area };
        canvas::paint(&canvas, &scene, area, view.scale * window().device_pixel_ratio());
        // Tracked last: an effect misses a change to a memo if it first reads an unchanged memo made from it.
        camera.bounds();
        painted.set(viewport);
        painted_at.set_value(time::now());
    });

    let is_covered = move |view: Viewport| {
        let needed = view.area.intersect(camera.bounds());
        painted.get_untracked().area.inflate(1.0 / view.scale, 1.0 / view.scale).contains_rect(needed)
    };
    let settle = time::debounced(Duration::from_millis(90), move || {
        let view = untrack(|| camera.viewport());
        if view.scale != painted.get_untracked().scale || !untrack(|| is_covered(view)) {
            stale.notify();
        }
    });
    Effect::new(move || {
        if !is_covered(camera.viewport()) && time::now() - painted_at.get_value() > BREATHER {
            stale.notify();
        }
        settle.run();
    });

    let placement = move || {
        let (view, painted, density) = (camera.viewport(), painted.get(), window().device_pixel_ratio());
        // Whole device pixels, or a resting picture would be blurred.
        let Vec2 { x, y } = ((painted.area.origin() - view.area.origin()) * view.scale * density).round() / density;
        format!("translate({x}px, {y}px) scale({})", view.scale / painted.scale.max(f64::EPSILON) / density)
    };
    view! { <canvas node_ref=canvas style:transform=placement /> }
}

fn area_to_paint(view: Viewport, bounds: Rect) -> Rect {
    let fringe = FRINGE / view.scale;
    let around = view.area.inflate(view.area.width() * OVERSCAN, view.area.height() * OVERSCAN);
    around.intersect(bounds.inflate(fringe, fringe))
}
