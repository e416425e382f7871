//! The keyboard is never left on nothing: when the control that was used goes away, the picture takes its place.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::presses;

const DIALOG: &str = "dialog[open] .dialog-body";
const PICTURE: &str = ".pane:not([hidden]) :is(.stage:not(.easel *), .lab-room h2)";

pub fn watch() {
    presses::listen("click", check_afterwards);
    presses::listen("keydown", check_afterwards);
}

/// Focuses the open dialog, or else the picture of the workspace in view.
pub fn to_picture() {
    if let Some(picture) =
        [DIALOG, PICTURE].into_iter().find_map(|selector| document().query_selector(selector).ok()?)
    {
        let _ = picture.unchecked_into::<HtmlElement>().focus();
    }
}

fn check_afterwards(_: &Event) {
    if focused().is_some() {
        request_animation_frame(|| {
            // Tab may have left the page.
            let is_here = document().has_focus().unwrap_or(true);
            if is_here && focused().is_none_or(|control| control.get_bounding_client_rect().width() == 0.0) {
                to_picture();
            }
        });
    }
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}
