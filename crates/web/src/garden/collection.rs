//! The dialog of My gardens.

use garden::{Collection, Entry};
use leptos::{html, prelude::*};

use super::exports;
use super::guide::Guide;
use super::kept::Gardens;
use super::links::Links;
use super::painter;
use crate::platform::files::{self, File};
use crate::platform::time;
use crate::stage::Picture;
use crate::ui::{Button, Dialog, icons};

#[component]
pub fn MyGardens(gardens: Gardens, guide: Guide, links: Links) -> impl IntoView {
    let visit_today = move || {
        gardens.is_open.set(false);
        links.visit_today();
    };
    view! {
        <Dialog title="My gardens" open=gardens.is_open class="wide">
            <div class="row">
                <Button label="Today's garden" icon=icons::CALENDAR on_press=visit_today />
                <Button label="Field guide" icon=icons::BOOK on_press=move || guide.show(None) />
            </div>
            <Contents gardens />
        </Dialog>
    }
}

#[component]
fn Contents(gardens: Gardens) -> impl IntoView {
    let listing = Memo::new(move |_| gardens.list());
    let count = move || listing.read().entries.len();
    let removed = Memo::new(move |_| gardens.last_removed());
    let is_read = move || listing.read().is_reachable.is_some();
    let has_backup = move || is_read() && (count() > 0 || gardens.collection.read().guide.note_count() > 0);
    let import = move || {
        files::pick(".json", false, move |files: Vec<File>| files.into_iter().for_each(|file| gardens.import(file)))
    };
    view! {
        <div class="row">
            <p class="hint spacer tally">{move || is_read().then(|| listing.read().tally())}</p>
            <Button label="Import" icon=icons::OPEN on_press=import />
            <Button
                label="Export collection"
                icon=icons::SAVE
                disabled=move || !has_backup()
                on_press=move || gardens.export()
            />
        </div>
        {move || listing.read().warning().map(|warning| view! { <p class="aside warning">{warning}</p> })}
        {move || {
            removed
                .get()
                .map(|name| {
                    view! {
                        <div class="aside row removed">
                            <p class="spacer">{format!("Removed “{name}”.")}</p>
                            <Button
                                label="Undo removal"
                                icon=icons::UNDO
                                on_press=move || gardens.change(Collection::undo_remove)
                            />
                        </div>
                    }
                })
        }}
        {move || {
            (is_read() && count() == 0)
                .then(|| {
                    view! {
                        <p class="empty">"Nothing is kept yet. Press Keep garden when you grow one that you like."</p>
                    }
                })
        }}
        <ul class="kept">
            <For each=move || listing.get().entries key=|entry| (entry.id.clone(), entry.name.clone()) let:entry>
                <Kept gardens entry />
            </For>
        </ul>
        <p class="hint">
            "Firefox ties these to the page's place on disk: export the collection before you move or rename the file."
        </p>
    }
}

#[component]
fn Kept(gardens: Gardens, entry: Entry) -> impl IntoView {
    let size = entry.plan.garden.size;
    let date = time::local_date(entry.kept_at);
    let details = format!("{} × {} · {date}", size.width(), size.height());
    let name = entry.name.clone();
    let entry = StoredValue::new(entry);
    let thumbnail = painter::thumbnail(520.0, move || {
        let plan = &entry.read_value().plan;
        (plan.garden.clone(), plan.look)
    });
    let open = move || {
        let Entry { name, plan, .. } = entry.get_value();
        gardens.is_open.set(false);
        gardens.state.open_plan(plan, &format!("“{name}”"));
    };
    let is_renaming = RwSignal::new(false);
    let heading = move || match is_renaming.get() {
        true => view! { <NameField gardens entry is_renaming /> }.into_any(),
        false => view! { <h3>{entry.get_value().name}</h3> }.into_any(),
    };
    view! {
        <li aria-label=name>
            <div class="thumbnail" on:click=move |_| open()>
                <Picture scene=thumbnail />
            </div>
            {heading}
            <p class="hint">{details}</p>
            <div class="columns">
                <Button label="Open" class="primary" on_press=open />
                <Button label="Rename" on_press=move || is_renaming.set(true) />
                <Button label="Export" on_press=move || exports::save_plan(&entry.read_value().plan) />
                <Button
                    label="Remove"
                    on_press=move || gardens.change(|collection| collection.remove(&entry.read_value().id))
                />
            </div>
        </li>
    }
}

#[component]
fn NameField(gardens: Gardens, entry: StoredValue<Entry>, is_renaming: RwSignal<bool>) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    field.on_load(|field| {
        request_animation_frame(move || {
            let _ = field.focus();
            field.select();
        });
    });
    let rename = move || {
        let name = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        let id = entry.get_value().id;
        gardens.change(|collection| collection.rename(&id, &name).inspect(|_| is_renaming.set(false)));
    };
    let key = move |event: web_sys::KeyboardEvent| {
        match event.key().as_str() {
            "Enter" => rename(),
            "Escape" => is_renaming.set(false),
            _ => return,
        }
        // Escape would otherwise close the dialog too.
        event.prevent_default();
    };
    view! {
        <div class="rename">
            <input node_ref=field type="text" aria-label="Name" prop:value=entry.get_value().name on:keydown=key />
            <Button label="Save name" on_press=rename />
        </div>
    }
}
