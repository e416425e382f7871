//! One canvas of the stage.
//!
//! Painting a scene takes longer than a frame, so a layer paints a little more than is in view. While the camera
//! moves, the compositor slides and stretches that picture; it is painted again once the camera rests.

use std::rc::Rc;
use std::time::Duration;

use kurbo::{Rect, Vec2};
use leptos::{html, prelude::*};
use scene::Scene;
use web_sys::HtmlCanvasElement;

use super::{Camera, Viewport, canvas};
use crate::handler::Handler;
use crate::platform::time;

/// How far beyond the stage a layer is painted, as a share of the stage.
const OVERSCAN: f64 = 0.3;
/// Pixels painted around the scene's bounds, for marks that overhang them.
const FRINGE: f64 = 48.0;
/// The least time between two paints of a layer that has slid out of view, in milliseconds.
const BREATHER: f64 = 150.0;
/// A canvas is cut to its scene in steps of this many pixels, so that one which moves seldom changes its size.
const CROP_STEP: f64 = 64.0;

/// Makes the scene for a viewport. It is called again when a signal that it read changes.
#[derive(Clone)]
pub struct Draw(pub Rc<dyn Fn(Viewport) -> Scene>);

impl<F: Fn(Viewport) -> Scene + 'static> From<F> for Draw {
    fn from(draw: F) -> Self {
        Self(Rc::new(draw))
    }
}

/// A part of a scene as pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Exposure {
    pub viewport: Viewport,
    /// The canvas's pixels to a unit.
    pub density: f64,
    /// Those of the whole scene.
    bounds: Rect,
}

impl Exposure {
    /// For a picture that is soon replaced. A phone's third pixel to a CSS pixel would more than double its cost.
    #[must_use]
    pub fn coarse(self) -> Self {
        Self { density: self.density.min(2.0 * self.viewport.scale), ..self }
    }
}

/// Paints a canvas, at once or later, and then says what it holds. It is called again when a signal that it read changes.
pub struct Paint(Handler<(HtmlCanvasElement, Exposure, Handler<Exposure>)>);

impl Paint {
    pub fn new(paint: impl Fn(HtmlCanvasElement, Exposure, Handler<Exposure>) + 'static) -> Self {
        Self(Handler::from(move |(canvas, wanted, on_painted)| paint(canvas, wanted, on_painted)))
    }

    /// At once, and on no more canvas than the scene covers.
    pub(super) fn at_once(draw: Draw, is_coarse: bool) -> Self {
        Self::new(move |canvas, wanted, on_painted| {
            let Exposure { viewport, density, .. } = if is_coarse { wanted.coarse() } else { wanted };
            let scene = (draw.0)(viewport);
            let (corner, step) = (viewport.area.origin().to_vec2(), CROP_STEP / density);
            let crop =
                |extent: Rect| (extent - corner).scale_from_origin(step.recip()).expand().scale_from_origin(step);
            let area = scene.extent().map_or(Rect::ZERO, |extent| (crop(extent) + corner).intersect(viewport.area));
            canvas::paint(&canvas, &scene, area, density);
            on_painted.call(Exposure { viewport: Viewport { area, ..viewport }, density, ..wanted });
        })
    }
}

impl<F: Fn(Viewport) -> Scene + 'static> From<F> for Paint {
    fn from(draw: F) -> Self {
        Self::at_once(draw.into(), false)
    }
}

#[component]
pub fn Layer(camera: Camera, paint: Paint, #[prop(optional, into)] opacity: MaybeProp<f64>) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let (asked, asked_at) = (StoredValue::new(Viewport::default()), StoredValue::new(0.0));
    let painted = RwSignal::new(Exposure::default());
    let on_painted = Handler::from(move |exposure| painted.set(exposure));
    let stale = Trigger::new();

    Effect::new(move || {
        stale.track();
        let Some(canvas) = canvas.get().filter(|_| !camera.size.get().is_zero_area()) else {
            return;
        };
        let (bounds, view) = untrack(|| (camera.bounds(), camera.viewport()));
        let viewport = Viewport { area: area_to_paint(view, bounds), ..view };
        let density = view.scale * window().device_pixel_ratio();
        paint.0.call((canvas, Exposure { viewport, density, bounds }, on_painted));
        // Tracked last: an effect misses a change to a memo if it first reads an unchanged memo made from it.
        camera.bounds();
        asked.set_value(viewport);
        asked_at.set_value(time::now());
    });

    let is_covered = move |view: Viewport| {
        let needed = view.area.intersect(camera.bounds());
        asked.get_value().area.inflate(1.0 / view.scale, 1.0 / view.scale).contains_rect(needed)
    };
    let settle = time::debounced(Duration::from_millis(90), move || {
        let view = untrack(|| camera.viewport());
        if view.scale != asked.get_value().scale || !untrack(|| is_covered(view)) {
            stale.notify();
        }
    });
    Effect::new(move || {
        if !is_covered(camera.viewport()) && time::now() - asked_at.get_value() > BREATHER {
            stale.notify();
        }
        settle.run();
    });

    let placement = Memo::new(move |before: Option<&String>| {
        let (bounds, view, painted) = (camera.bounds(), camera.viewport(), painted.get());
        // The picture of a scene of another size stays where it is until it is replaced.
        if painted.bounds != bounds {
            return before.cloned().unwrap_or_default();
        }
        // Whole device pixels, or a resting picture would be blurred.
        let ratio = window().device_pixel_ratio();
        let Vec2 { x, y } =
            ((painted.viewport.area.origin() - view.area.origin()) * view.scale * ratio).round() / ratio;
        format!("translate({x}px, {y}px) scale({})", view.scale / painted.density.max(f64::EPSILON))
    });
    let opacity = move || opacity.get().unwrap_or(1.0).to_string();
    view! { <canvas node_ref=canvas style:transform=move || placement.get() style:opacity=opacity /> }
}

fn area_to_paint(view: Viewport, bounds: Rect) -> Rect {
    let fringe = FRINGE / view.scale;
    let around = view.area.inflate(view.area.width() * OVERSCAN, view.area.height() * OVERSCAN);
    around.intersect(bounds.inflate(fringe, fringe))
}
