//! One gesture is one action.
//!
//! Every press on the page passes here first. One is dropped if it repeats the press before it, as the second half of
//! a double click does, or if it lands on a control that has only just come to be under the pointer.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use kurbo::{Point, Rect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// What a press can land on. A dialog is there for its backdrop.
const CONTROLS: &str = "button, summary, label, input, select, .stage, dialog";
/// These take a second press as it comes. So does a control that is meant to be pressed again and again.
const REPEATABLE: &str = ".repeats, .repeats button, .stage, dialog, .field, .field *, input[type=range], .slider";

/// A press this soon after another, and this near, is part of the same gesture.
const SOON_MILLISECONDS: f64 = 500.0;
const NEAR_PIXELS: f64 = 24.0;

#[derive(Clone)]
struct Press {
    control: Option<Element>,
    /// Where the control was.
    frame: Rect,
    at: Point,
    time: f64,
    is_touch: bool,
}

thread_local! {
    /// The last press that was let through, and the one under way.
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
    static CURRENT: RefCell<Option<Press>> = const { RefCell::new(None) };
    static IS_DROPPED: Cell<bool> = const { Cell::new(false) };
    static IS_SECOND: Cell<bool> = const { Cell::new(false) };
    static IS_HELD: Cell<bool> = const { Cell::new(false) };
    static ON_RELEASE: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

pub fn watch() {
    listen("pointerdown", pointer_down);
    listen("mousedown", mouse_down);
    listen("click", click);
    listen("keydown", key_down);
    listen("pointerup", release);
    listen("pointercancel", release);
}

/// Whether the latest press was the second of a double click or tap.
pub fn is_second() -> bool {
    IS_SECOND.get()
}

/// Does `change` now or, while a control is being pressed, once it has had its click. A later change replaces it.
pub fn between_presses(change: impl FnOnce() + 'static) {
    if IS_HELD.get() {
        ON_RELEASE.set(Some(Box::new(change)));
    } else {
        ON_RELEASE.take();
        change();
    }
}

fn pointer_down(event: &PointerEvent) {
    if !event.is_primary() {
        return IS_SECOND.set(false);
    }
    let press = Press::of(event);
    if let Some(finished) = CURRENT.replace(Some(press.clone())).filter(|_| !IS_DROPPED.replace(false)) {
        LAST.set(Some(finished));
    }
    IS_HELD.set(press.is_on("button, summary"));
    IS_SECOND.set(false);
    // A mouse counts its clicks, but only in the event after this one, which is too late for what draws.
    if press.is_touch || (press.is_on(".stage, .sample *") && !press.is_on_same_control()) {
        judge(&press, event);
    }
}

fn mouse_down(event: &MouseEvent) {
    let Some(press) = CURRENT.with_borrow(Clone::clone) else { return };
    if event.detail() > 1 && !press.is_touch {
        judge(&press, event);
    }
    drop_if_stray(&press, event);
}

fn click(event: &MouseEvent) {
    // A click that is counted as none comes from the keyboard, or from a screen reader.
    if let Some(press) = CURRENT.with_borrow(Clone::clone).filter(|_| event.detail() > 0) {
        drop_if_stray(&press, event);
    }
}

fn judge(press: &Press, event: &Event) {
    let follows = |last: &Press| {
        press.time - last.time < SOON_MILLISECONDS
            && press.at.distance(last.at) < NEAR_PIXELS
            && last.frame.contains(press.at)
    };
    IS_SECOND.set(LAST.with_borrow(|last| last.as_ref().is_some_and(follows)));
    if is_second() && !(press.is_on_same_control() && (press.is_on(REPEATABLE) || press.control.is_none())) {
        IS_DROPPED.set(true);
        swallow(event);
    }
}

/// A finger's click comes after it has lifted, and goes to whatever is there by then.
fn drop_if_stray(press: &Press, event: &MouseEvent) {
    let has_appeared = press.is_touch && press.is_on(".stage") && control_of(event) != press.control;
    if IS_DROPPED.get() || has_appeared {
        swallow(event);
    }
}

/// Enter, held down, would press a button over and over.
fn key_down(event: &KeyboardEvent) {
    IS_SECOND.set(false);
    let is_repeatable = control_of(event).is_none_or(|control| control.matches(REPEATABLE).unwrap_or(false));
    if event.repeat() && event.key() == "Enter" && !is_repeatable {
        swallow(event);
    }
}

fn release(_: &Event) {
    if IS_HELD.replace(false) {
        set_timeout(|| ON_RELEASE.take().into_iter().for_each(between_presses), Duration::ZERO);
    }
}

impl Press {
    fn of(event: &PointerEvent) -> Press {
        let control = control_of(event);
        let frame = control.as_ref().filter(|it| it.tag_name() != "DIALOG").map(Element::get_bounding_client_rect);
        let everywhere = Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);
        Press {
            control,
            frame: frame.map_or(everywhere, |it| Rect::new(it.left(), it.top(), it.right(), it.bottom())),
            at: Point::new(event.client_x().into(), event.client_y().into()),
            time: event.time_stamp(),
            is_touch: event.pointer_type() != "mouse",
        }
    }

    fn is_on(&self, selector: &str) -> bool {
        self.control.as_ref().is_some_and(|control| control.matches(selector).unwrap_or(false))
    }

    fn is_on_same_control(&self) -> bool {
        LAST.with_borrow(|last| last.as_ref().is_some_and(|last| last.control == self.control))
    }
}

fn control_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// Hears an event before any control does.
pub fn listen<E: JsCast + 'static>(name: &str, hear: fn(&E)) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| hear(event.unchecked_ref())).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}
