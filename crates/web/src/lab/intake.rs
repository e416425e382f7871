//! How results get into the class: pasted text and files, and what could not be read.

use illusions::lab::{Problem, Reading};
use leptos::{html, prelude::*, task::spawn_local};

use super::LabState;
use crate::handler::Handler;
use crate::notices;
use crate::platform::files::{self, File};
use crate::platform::host;
use crate::platform::storage::{self, TextStore};
use crate::ui::{Button, Section, icons};

/// What has been typed, and not yet added.
const DRAFT_KEY: &str = "class-draft";

#[component]
pub fn Intake(lab: LabState) -> impl IntoView {
    let draft = RwSignal::new(TextStore::Tab.get(DRAFT_KEY).unwrap_or_default());
    if storage::remembers() {
        Effect::new(move || _ = TextStore::Tab.set(DRAFT_KEY, &draft.read()));
    }
    let add_text = move || {
        let reading = Reading::of_text(&draft.read_untracked());
        // Text that gave nothing stays, to be mended.
        let gave_something = !reading.entries.is_empty();
        lab.add_to_class(reading);
        if gave_something {
            draft.set(String::new());
        }
    };
    let is_blank = move || draft.read().trim().is_empty();
    let picker = NodeRef::<html::Input>::new();
    let on_files = Handler::from(move |files| add_files(lab, files));
    view! {
        <label class="field">
            <span class="caption">"Result codes"</span>
            <textarea
                rows="4"
                spellcheck="false"
                autocomplete="off"
                placeholder="Paste or type them, with any text around them"
                prop:value=draft
                on:input=move |event| draft.set(event_target_value(&event))
            />
        </label>
        <div class="row">
            <Button label="Add codes" class="primary" disabled=is_blank on_press=add_text />
            <Button
                label="Add CSV files"
                icon=icons::OPEN
                on_press=move || picker.get_untracked().into_iter().for_each(|picker| picker.click())
            />
            <input
                node_ref=picker
                type="file"
                multiple
                hidden
                on:change=move |event| files::take(&event_target(&event), on_files)
            />
        </div>
        <Problems lab />
    }
}

pub fn add_files(lab: LabState, files: Vec<File>) {
    spawn_local(async move {
        let mut readings = Vec::new();
        for File { name, bytes } in files {
            readings.push(Reading::of_file(&name, &host::decode(&bytes).await.as_string().unwrap_or_default()));
        }
        if untrack(|| lab.is_measuring()) {
            notices::warn("A measurement is under way. Finish it or press Stop, and then add the files.");
        } else {
            lab.add_to_class(readings.into_iter().collect());
        }
    });
}

#[component]
fn Problems(lab: LabState) -> impl IntoView {
    let item = move |Problem { whose, what }: &Problem| {
        let is_named = !whose.is_empty() && !lab.pool.read().hides_names;
        view! { <li>{is_named.then(|| view! { <strong>{whose.clone()}": "</strong> })} {what.clone()}</li> }
    };
    let dismiss = move || lab.change_class(|pool| pool.problems.clear());
    view! {
        <div class="lab-problems" hidden=move || lab.pool.read().problems.is_empty()>
            <Section title="Not read">
                <ul tabindex="0" aria-label="Not read">
                    {move || lab.pool.read().problems.iter().rev().map(item).collect_view()}
                </ul>
                <div class="row">
                    <Button label="Dismiss these" on_press=dismiss />
                </div>
            </Section>
        </div>
    }
}
