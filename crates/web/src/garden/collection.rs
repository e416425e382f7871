//! My gardens: the collection in the browser's storage, and its dialog.

use garden::{COLLECTION_LIMIT, Collection, CollectionError, Command, Entry, MEMORY_ONLY, Plan, ReadError, Store};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsValue;

use super::desk::Desk;
use super::exports;
use crate::platform::files::{self, File};
use crate::platform::random;
use crate::platform::storage::Shelf;
use crate::stage::Picture;
use crate::ui::{Button, Dialog, icons, notices, refocus_dialog};

impl Store for Shelf {
    fn keys(&self) -> Vec<String> {
        Shelf::keys(*self)
    }

    fn get(&self, key: &str) -> Option<String> {
        Shelf::get(*self, key)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        Shelf::set(*self, key, value).is_ok()
    }

    fn remove(&mut self, key: &str) {
        Shelf::remove(*self, key);
    }
}

#[derive(Clone, Copy)]
pub struct Gardens {
    desk: Desk,
    collection: RwSignal<Collection<Shelf>>,
    is_open: RwSignal<bool>,
}

impl Gardens {
    pub fn new(desk: Desk) -> Self {
        let collection = RwSignal::new(Collection::new(Shelf::Browser));
        // Another tab has kept or removed something.
        window_event_listener(ev::storage, move |_| collection.notify());
        Self { desk, collection, is_open: RwSignal::new(false) }
    }

    pub fn show(self) {
        notices::dismiss();
        self.is_open.set(true);
    }

    pub fn keep(self) {
        let id = format!("{:016x}", random());
        let kept = self.collection.write().keep(&self.desk.plan(), &id, js_sys::Date::now() as u64);
        match kept {
            Ok(entry) if entry.stored => notices::tell(format!("Kept in My gardens as “{}”.", entry.name)),
            Ok(_) => notices::offer(MEMORY_ONLY, "Export collection", move || self.export()),
            Err(error) => notices::offer(error.to_string(), "Make room", move || self.show()),
        }
    }

    /// Opens a plan. A collection is imported instead, since that is what its owner must have meant.
    pub fn open(self, file: &File) {
        match Plan::from_json(&file.bytes) {
            Ok(plan) => {
                notices::tell(format!("Opened {}. Undo brings back the garden you had.", file.name));
                self.desk.apply(Command::Open(plan));
            }
            Err(ReadError::IsCollection) => self.import(file),
            Err(error) => notices::warn(format!("{} was not opened. {error}", file.name)),
        }
    }

    fn import(self, file: &File) {
        let imported = self.collection.write().import(&file.bytes, js_sys::Date::now() as u64);
        self.is_open.set(true);
        match imported {
            Ok(report) if report.no_room == 0 && report.damaged.is_empty() && !report.memory_only => {
                notices::tell(report.to_string())
            }
            Ok(report) => notices::warn(report.to_string()),
            Err(error) => notices::warn(format!("{} was not imported. {error}", file.name)),
        }
    }

    fn export(self) {
        files::download("my-gardens.json", self.collection.read_untracked().export().as_bytes());
    }

    fn change<T>(self, change: impl FnOnce(&mut Collection<Shelf>) -> Result<T, CollectionError>) {
        let changed = change(&mut self.collection.write());
        refocus_dialog();
        match changed {
            Ok(_) => notices::dismiss(),
            Err(error) => notices::warn(error.to_string()),
        }
    }
}

#[component]
pub fn MyGardens(gardens: Gardens) -> impl IntoView {
    view! {
        <Dialog title="My gardens" open=gardens.is_open class="wide">
            <Shelves gardens />
        </Dialog>
    }
}

#[component]
fn Shelves(gardens: Gardens) -> impl IntoView {
    let listing = Memo::new(move |_| gardens.collection.read().list());
    let count = move || listing.read().entries.len();
    let removed = move || gardens.collection.read().last_removed().map(|entry| entry.name.clone());
    let import = move || files::pick(".json", false, move |files: Vec<File>| gardens.import(&files[0]));
    view! {
        <div class="row">
            <p class="hint spacer tally">{move || format!("{} of {COLLECTION_LIMIT} kept in this browser", count())}</p>
            <Button label="Import" icon=icons::OPEN on_press=import />
            <Button
                label="Export collection"
                icon=icons::SAVE
                disabled=move || count() == 0
                on_press=move || gardens.export()
            />
        </div>
        {move || listing.read().warning().map(|warning| view! { <p class="aside warning">{warning}</p> })}
        {move || {
            removed()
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
            (count() == 0)
                .then(|| {
                    view! {
                        <p class="empty">"Nothing is kept yet. Press Keep garden when you grow one that you like."</p>
                    }
                })
        }}
        <ul class="kept">
            {move || listing.get().entries.into_iter().map(|entry| view! { <Kept gardens entry /> }).collect_view()}
        </ul>
        <p class="hint">
            "Firefox ties these to the page's place on disk: export the collection before you move or rename the file."
        </p>
    }
}

#[component]
fn Kept(gardens: Gardens, entry: Entry) -> impl IntoView {
    let size = entry.plan.garden.size;
    let date = js_sys::Date::new(&(entry.kept_at as f64).into()).to_locale_date_string("default", &JsValue::UNDEFINED);
    let details = format!("{} × {} · {date}", size.width(), size.height());
    let name = entry.name.clone();
    let entry = StoredValue::new(entry);
    let thumbnail = move || art::garden::thumbnail(&entry.read_value().plan.garden, 520.0);
    let open = move || {
        gardens.desk.apply(Command::Open(entry.get_value().plan));
        gardens.is_open.set(false);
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
