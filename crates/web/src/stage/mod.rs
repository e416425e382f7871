//! The stage: a scene to pan, zoom and draw on, by pointer, touch or keyboard.

mod camera;
pub mod canvas;
mod input;
mod layer;
mod offscreen;
mod picture;

use kurbo::Size;
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

pub use self::camera::{Camera, Viewport};
pub use self::input::Input;
use self::input::{Gestures, ZOOM_STEP};
pub use self::layer::{Draw, Layer, Paint};
pub use self::offscreen::{ImageBitmap, OffscreenCanvas};
pub use self::picture::{Picture, PicturesWait, SceneFn};
use crate::handler::Handler;
use crate::ui::{Button, icons};

/// Children are layers between the base and the overlay.
#[component]
pub fn Stage(
    /// Names the stage and its keys to a screen reader.
    #[prop(into)]
    label: Signal<String>,
    camera: Camera,
    /// The picture itself.
    #[prop(into)]
    base: Paint,
    /// What changes often, such as a cursor; it is painted without the base.
    #[prop(into)]
    overlay: Draw,
    /// Whether one pointer makes a stroke. Otherwise it pans, as two fingers and the other buttons always do.
    #[prop(optional, into)]
    draws: Signal<bool>,
    #[prop(into)] on_input: Handler<Input>,
    #[prop(optional)] node_ref: NodeRef<html::Div>,
    /// Whether the picture is behind what it should show.
    #[prop(optional, into)]
    is_painting: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    node_ref.on_load(move |stage| {
        // Measured at once as well, so that painting begins a frame sooner.
        camera.size.set(size_of(&stage));
        observe_size(&stage, camera.size);
    });
    let gestures = Gestures::new(camera, draws, on_input);
    view! {
        <div
            node_ref=node_ref
            class="stage"
            class:draws=draws
            class:painting=is_painting
            role="application"
            aria-label=label
            tabindex="0"
            on:pointerdown=move |event| gestures.down(&event)
            on:pointermove=move |event| gestures.moved(&event)
            on:pointerup=move |event| gestures.up(&event)
            on:pointercancel=move |event| gestures.lost(&event)
            on:pointerleave=move |_| on_input.call(Input::Hover(None))
            on:wheel=move |event| gestures.wheel(&event)
            on:contextmenu=|event| event.prevent_default()
            on:focus=move |event| {
                if event_target::<Element>(&event).matches(":focus-visible").unwrap_or(false) {
                    on_input.call(Input::Focus);
                }
            }
            on:keydown=move |event| gestures.key(&event)
            on:keyup=move |event| {
                if event.key() == "Shift" {
                    on_input.call(Input::ShiftUp);
                }
            }
        >
            <Layer camera paint=base />
            {children.map(|children| children())}
            <Layer camera paint=Paint::at_once(overlay, true) />
        </div>
    }
}

#[component]
pub fn ZoomButtons(camera: Camera) -> impl IntoView {
    view! {
        <div class="zoom repeats">
            <Button
                label="Zoom out"
                icon=icons::MINUS
                class="icon"
                on_press=move || camera.zoom(ZOOM_STEP.recip(), None)
            />
            <Button label="Zoom in" icon=icons::PLUS class="icon" on_press=move || camera.zoom(ZOOM_STEP, None) />
            <Button label="Fit" icon=icons::FIT class="icon" on_press=move || camera.fit() />
        </div>
    }
}

/// Keeps `size` at the element's size for as long as the calling component lives. A hidden element keeps its last.
fn observe_size(element: &Element, size: RwSignal<Size>) {
    let observed = element.clone();
    let measure = move || {
        let measured = size_of(&observed);
        if !measured.is_zero_area() && size.try_get_untracked().is_some_and(|old| old != measured) {
            // Painting resizes a canvas, which an observer may not do while it is being told of a resize.
            request_animation_frame(move || _ = size.try_set(measured));
        }
    };
    let listener = Closure::<dyn Fn()>::new(measure);
    let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).expect("browsers observe sizes");
    observer.observe(element);
    StoredValue::new_local(Observing { observer, _listener: listener });
}

fn size_of(element: &Element) -> Size {
    Size::new(element.client_width().into(), element.client_height().into())
}

struct Observing {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl Drop for Observing {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
