//! Buttons, and groups of them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::icons;
use crate::handler::Task;

#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] icon: Option<Signal<&'static str>>,
    /// `primary`, `accent`, `quiet`, or `icon`, which keeps the label for screen readers and the tooltip.
    /// With `repeats`, a double click counts as two presses.
    #[prop(optional)]
    class: &'static str,
    /// Makes it a toggle, or one of a choice.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(into)] on_press: Task,
    /// Shown before the label: a swatch, say.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        // Not `disabled`, which would drop the keyboard's focus when the last undo is used up.
        <button
            type="button"
            class=class
            title=move || class.contains("icon").then(|| label.get())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run();
                }
            }
        >
            {icon.map(|path| view! { <Icon path /> })}
            {children.map(|children| children())}
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn PlayButton(#[prop(into)] is_playing: Signal<bool>, #[prop(into)] on_press: Task) -> impl IntoView {
    view! {
        <Button
            label=move || if is_playing.get() { "Pause" } else { "Play" }.to_owned()
            icon=Signal::derive(move || if is_playing.get() { icons::PAUSE } else { icons::PLAY })
            class="icon round"
            on_press
        />
    }
}

/// For a group of many buttons: the arrow keys move among them, and Tab leaves the group in one press.
pub fn move_among_buttons(event: KeyboardEvent) {
    let button = event_target::<Element>(&event);
    let group = button.parent_element();
    let next = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => button.next_element_sibling(),
        "ArrowLeft" | "ArrowUp" => button.previous_element_sibling(),
        // The browser then goes on from that end.
        "Tab" if event.shift_key() => group.and_then(|group| group.first_element_child()),
        "Tab" => group.and_then(|group| group.last_element_child()),
        _ => return,
    };
    if event.key() != "Tab" {
        event.prevent_default();
    }
    next.into_iter().for_each(|next| _ = next.unchecked_into::<HtmlElement>().focus());
}
