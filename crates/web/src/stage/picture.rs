//! A scene as a plain picture: a swatch, a thumbnail, a figure.

use kurbo::Size;
use leptos::{html, prelude::*};
use scene::Scene;
use web_sys::HtmlCanvasElement;

use super::{canvas, observe_size};

const UNPAINTED_WIDTH: f64 = 300.0;

/// A context. While it is true, pictures wait, and leave the processor to something that matters more.
#[derive(Clone, Copy)]
pub struct PicturesWait(pub Memo<bool>);

/// Shows the scene's bounds at the width that CSS gives it. Without a `label` it is decoration.
#[component]
pub fn Picture(
    #[prop(into)] scene: SceneFn,
    #[prop(optional, into)] label: MaybeProp<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let SceneFn { shape, paint } = scene;
    let canvas = NodeRef::<html::Canvas>::new();
    let size = RwSignal::new(Size::ZERO);
    let width = Memo::new(move |_| size.get().width.round());
    canvas.on_load(move |canvas| observe_size(&canvas, size));
    let wait = use_context::<PicturesWait>();
    Effect::new(move || {
        let is_due = width.get() > 0.0 && wait.is_none_or(|wait| !wait.0.get());
        let Some(canvas) = canvas.get().filter(|_| is_due) else { return };
        paint(canvas, width.get() * window().device_pixel_ratio());
    });
    // It is painted a few frames from now. If it took its shape only then, the buttons below would jump under a finger.
    let height = (!shape.is_zero_area()).then(|| (UNPAINTED_WIDTH / shape.aspect_ratio_width()).round());
    view! {
        <canvas
            node_ref=canvas
            width=UNPAINTED_WIDTH
            height=height
            class=format!("picture {class}")
            role=move || label.get().map(|_| "img")
            aria-label=move || label.get()
        />
    }
}

/// Makes a scene. It is called again when a signal that it read changes.
pub struct SceneFn {
    /// The size of the first scene.
    shape: Size,
    paint: Box<dyn Fn(HtmlCanvasElement, f64)>,
}

impl SceneFn {
    /// For a scene that is painted elsewhere. `paint` is told how many pixels wide.
    pub fn painted_by(shape: Size, paint: impl Fn(HtmlCanvasElement, f64) + 'static) -> Self {
        Self { shape, paint: Box::new(paint) }
    }
}

impl<F: Fn() -> Scene + Send + Sync + 'static> From<F> for SceneFn {
    fn from(draw: F) -> Self {
        let scene = Memo::new_with_compare(move |_| draw(), |_, _| true);
        Self::painted_by(scene.with_untracked(|scene| scene.bounds.size()), move |canvas, pixels| {
            scene.with(|scene| canvas::paint(&canvas, scene, scene.bounds, pixels / scene.bounds.width()));
        })
    }
}
