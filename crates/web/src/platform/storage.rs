//! The browser's three stores. Any of them may be blocked or full, and the page works all the same.

use std::cell::Cell;
use std::fmt::Display;
use std::time::Duration;

use js_sys::Uint8Array;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::{host, time};
use crate::ui::{Task, notices};

/// Chromium gives every page on disk the same store.
const PREFIX: &str = "illusion-garden:";

#[derive(Clone, Copy)]
pub enum Shelf {
    /// localStorage.
    Browser,
    /// sessionStorage, which survives a reload and no more.
    Tab,
}

/// The store is blocked or full.
pub struct Refused;

impl Shelf {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    pub fn set(self, key: &str, value: &str) -> Result<(), Refused> {
        self.storage().ok_or(Refused)?.set_item(&format!("{PREFIX}{key}"), value).map_err(|_| Refused)
    }

    pub fn remove(self, key: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    pub fn keys(self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
    }
}

/// The garden that this copy of the page was saved with, as a link's code.
pub fn gift() -> Option<String> {
    document().get_element_by_id("gift")?.text_content().filter(|code| !code.is_empty())
}

/// A gift page stores nothing unasked.
pub fn remembers() -> bool {
    gift().is_none()
}

/// A name that lasts through reloads, and sorts tabs by age.
fn tab_name() -> String {
    Shelf::Tab.get("tab").unwrap_or_else(|| {
        let name = format!("{}-{}", js_sys::Date::now() as u64, super::fresh_seed());
        let _ = Shelf::Tab.set("tab", &name);
        name
    })
}

/// Opens what [`autosave`] kept. Work that cannot be read, perhaps a newer version's, is set aside before new work
/// takes its place, and is offered as `file_name` at every opening until it has been saved.
pub async fn restore<T, E: Display>(key: &str, file_name: &'static str, read: fn(&[u8]) -> Result<T, E>) -> Option<T> {
    let aside = format!("unreadable-{key}");
    let keep_aside = |key: String, bytes: Uint8Array| async move { _ = host::store(&key, "any", bytes).await };
    let (opened, unreadable, cause) = match load(key).await.map(|bytes| (read(&bytes), bytes)) {
        Some((Err(cause), bytes)) => {
            keep_aside(aside.clone(), bytes.as_slice().into()).await;
            (None, bytes, format!(" {cause}"))
        }
        other => (other.and_then(|(opened, _)| opened.ok()), load(&aside).await.unwrap_or_default(), String::new()),
    };
    if !unreadable.is_empty() {
        notices::offer(format!("Some earlier work could not be reopened.{cause}"), "Save it", move || {
            host::download(file_name, &unreadable);
            spawn_local(keep_aside(aside.clone(), Uint8Array::default()));
        });
    }
    opened
}

/// What IndexedDB holds for this tab, or else the latest of any tab.
async fn load(key: &str) -> Option<Vec<u8>> {
    if !remembers() {
        return None;
    }
    for key in [&format!("{key}/{}", tab_name()), key] {
        if let Some(bytes) = host::load(key).await.ok()?.dyn_ref::<Uint8Array>() {
            return Some(bytes.to_vec());
        }
    }
    None
}

/// Returns a task to run after every change. Soon afterwards the `snapshot` is in IndexedDB under `key`, and it is
/// what the page offers as `file_name` should it crash.
pub fn autosave(key: &'static str, file_name: &'static str, snapshot: impl Fn() -> Option<Vec<u8>> + 'static) -> Task {
    thread_local!(static WARNED: Cell<bool> = const { Cell::new(false) });
    time::debounced(Duration::from_millis(300), move || {
        let Some(bytes) = untrack(&snapshot) else { return };
        host::hold_for_rescue(file_name, &bytes);
        spawn_local(async move {
            if remembers()
                && host::store(key, &tab_name(), bytes.as_slice().into()).await.is_err()
                && !WARNED.replace(true)
            {
                notices::warn("This browser's storage is blocked or full. Export your work before you close the tab.");
            }
        });
    })
}
