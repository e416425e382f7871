//! Saves a workspace's work after every change, and never writes over what it could not read.

use std::cell::RefCell;
use std::fmt::Display;
use std::time::Duration;

use futures::join;
use leptos::{prelude::*, task::spawn_local};

use super::storage::remembers;
use super::{database, host, time};
use crate::handler::Task;
use crate::notices;

thread_local! {
    /// The keys whose work could not be loaded. Their new work goes to a spare key until it can.
    static UNREAD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn spare(key: &str) -> String {
    format!("spare-{key}")
}

/// Opens what [`store`] kept. Work that cannot be opened, perhaps a newer version's, is set aside before new work
/// takes its place, and is offered as `file_name` at every opening until it has been saved.
pub async fn restore<T, E: Display>(key: &str, file_name: &'static str, read: fn(&[u8]) -> Result<T, E>) -> Option<T> {
    if !remembers() {
        return None;
    }
    let (spare_key, aside_key) = (spare(key), format!("unreadable-{key}"));
    let (stored, spare, aside) =
        join!(database::load(key), database::load_shared(&spare_key), database::load_shared(&aside_key));
    let spare = spare.unwrap_or_default();
    let Ok(stored) = stored else {
        UNREAD.with_borrow_mut(|keys| keys.push(key.to_owned()));
        notices::warn(
            "The browser's storage did not answer, so any earlier work here could not be reopened. \
             It has not been touched: reload to try again.",
        );
        return read(&spare).ok();
    };
    if stored.is_empty() && !spare.is_empty() {
        if database::store(key, &spare).await.is_ok() {
            let _ = database::store_shared(&spare_key, &[]).await;
        }
        return read(&spare).ok();
    }

    let offer = |text: &str, key: String, bytes: Vec<u8>| {
        if !bytes.is_empty() {
            offer_to_save(text, file_name, bytes, move || {
                let key = key.clone();
                spawn_local(async move { _ = database::store_shared(&key, &[]).await });
            });
        }
    };
    offer("This is your earlier work. What you made while it could not be reopened is kept too.", spare_key, spare);
    offer("Some earlier work could not be reopened.", aside_key.clone(), aside.unwrap_or_default());
    let cause = match (!stored.is_empty()).then(|| read(&stored))? {
        Ok(work) => return Some(work),
        Err(cause) => cause,
    };
    if database::store_shared(&aside_key, &stored).await.is_err() {
        UNREAD.with_borrow_mut(|keys| keys.push(key.to_owned()));
    }
    offer(&format!("Some earlier work could not be reopened. {cause}"), aside_key, stored);
    None
}

/// Offers work that has been set aside as a download, after which it may be forgotten.
pub fn offer_to_save(text: &str, file_name: &'static str, bytes: Vec<u8>, forget: impl Fn() + 'static) {
    notices::offer(text, "Save it", move || {
        host::download(file_name, &bytes);
        forget();
    });
}

/// Returns a task to run after every change. Soon afterwards `save` gives the work as a file, which the page offers as
/// `file_name` should it crash, and a future that says whether the work was stored. If not, `button` is the way out.
pub fn autosave<F: Future<Output = bool> + 'static>(
    file_name: &'static str,
    button: &'static str,
    save: impl Fn() -> (Vec<u8>, F) + 'static,
) -> Task {
    let warning = StoredValue::new(format!(
        "The browser's storage is blocked or full, so this work goes when the tab closes. Use {button} to keep it."
    ));
    let has_warned = StoredValue::new(false);
    time::debounced(Duration::from_millis(250), move || {
        let (file, storing) = untrack(&save);
        host::hold_for_rescue(file_name, &file);
        spawn_local(async move {
            let is_at_risk = !storing.await;
            has_warned.try_update_value(|has| {
                *has = is_at_risk && (*has || warning.with_value(|it| notices::warn_unless_busy(it)))
            });
        });
    })
}

/// Puts work in the database, for [`restore`]. It is `false` if the database refused.
pub async fn store(key: &str, bytes: Vec<u8>) -> bool {
    match UNREAD.with_borrow(|keys| keys.iter().any(|unread| unread == key)) {
        _ if !remembers() => true,
        true => database::store_shared(&spare(key), &bytes).await.is_ok(),
        false => database::store(key, &bytes).await.is_ok(),
    }
}
