//! The frame of a workspace: studio on the left, stage in the middle, `.strip` on the right and `.bar` below.
//! Every workspace gives them in one order, which is the keyboard's: stage, bar, strip, studio, actions.

use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, KeyboardEventInit};

use super::{Button, Shell, Tab, icons};
use crate::handler::{Handler, Task};
use crate::platform::files::File;

const TEXT_FIELDS: &str = "textarea, input:not([type=range], [type=checkbox])";

/// While its `tab` is showing, it receives the undo shortcuts and the files that are dropped or pasted.
#[component]
pub fn Workbench(
    tab: Tab,
    #[prop(optional, into)] class: Signal<&'static str>,
    #[prop(optional, into)] on_undo: Option<Task>,
    #[prop(optional, into)] on_redo: Option<Task>,
    #[prop(into)] on_files: Handler<Vec<File>>,
    children: Children,
) -> impl IntoView {
    let shell = Shell::get();
    let is_showing = move || shell.tab.get_untracked() == tab;
    Effect::new(move || {
        shell.dropped.track();
        for (_, files) in shell.dropped.write_untracked().extract_if(.., |(on, _)| *on == tab) {
            // Outside the effect, which would own whatever the files lead to.
            spawn_local(async move { on_files.call(files) });
        }
    });
    window_event_listener(ev::keydown, move |event| {
        // A dialog with an Undo button of its own edits the workspace. So does a field whose text has been taken.
        let is_owned = comes_from(&event, "dialog:not(.undoable)") || comes_from(&event, "textarea, input.edited");
        if !is_showing() || is_owned || !(event.ctrl_key() || event.meta_key()) {
            return;
        }
        let task = match (event.key().to_lowercase().as_str(), event.shift_key()) {
            ("z", false) => on_undo,
            ("z", true) | ("y", false) => on_redo,
            _ => None,
        };
        if let Some(task) = task {
            event.prevent_default();
            task.run();
        }
    });
    view! {
        <div class=move || format!("workbench {}", class.get()) on:keydown=pass_to_stage>
            {children()}
        </div>
    }
}

/// After a tool has been chosen, or in a card, the arrows and Escape do what they do on the stage.
fn pass_to_stage(event: KeyboardEvent) {
    let is_for_stage = (event.key().starts_with("Arrow") || event.key() == "Escape")
        && comes_from(&event, ":is(.strip, .card, .prompt) :is(button, summary)")
        && !event.default_prevented();
    let workbench = event_target::<Element>(&event).closest(".workbench").ok().flatten().filter(|_| is_for_stage);
    let Some(stage) = workbench.and_then(|workbench| workbench.query_selector(".stage").ok()?) else { return };
    let _ = stage.unchecked_ref::<HtmlElement>().focus();
    let key = KeyboardEventInit::new();
    key.set_key(&event.key());
    key.set_shift_key(event.shift_key());
    if let Ok(again) = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &key) {
        event.prevent_default();
        let _ = stage.dispatch_event(&again);
    }
}

/// Whether a key belongs to a text field or a dialog, and so is no shortcut.
pub fn is_typing(event: &Event) -> bool {
    comes_from(event, "dialog") || comes_from(event, TEXT_FIELDS)
}

pub(super) fn comes_from(event: &Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

#[component]
pub fn UndoRedo(
    #[prop(into)] can_undo: Signal<bool>,
    #[prop(into)] can_redo: Signal<bool>,
    #[prop(into)] on_undo: Task,
    #[prop(into)] on_redo: Task,
) -> impl IntoView {
    view! {
        <Button label="Undo" icon=icons::UNDO class="repeats" disabled=move || !can_undo.get() on_press=on_undo />
        <Button label="Redo" icon=icons::REDO class="repeats extra" disabled=move || !can_redo.get() on_press=on_redo />
    }
}
