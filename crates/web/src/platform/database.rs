//! IndexedDB, which holds what is too large for the stores of text.

use garden::Writes;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::host;
use super::storage::{Refused, TextStore};

/// What is there for this tab, or else the latest of any tab. It is empty if there is nothing.
pub async fn load(key: &str) -> Result<Vec<u8>, Refused> {
    let own = load_shared(&format!("{key}/{}", tab_name())).await?;
    if own.is_empty() { load_shared(key).await } else { Ok(own) }
}

/// The latest of any tab. It takes one read, so nothing that is stored after the call can be in it.
pub async fn load_shared(key: &str) -> Result<Vec<u8>, Refused> {
    let found = host::load(key).await.map_err(|_| Refused)?;
    Ok(found.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default())
}

/// Stores `bytes` as this tab's, and as the latest.
pub async fn store(key: &str, bytes: &[u8]) -> Result<(), Refused> {
    host::store(key, &tab_name(), bytes.into()).await.map(drop).map_err(|_| Refused)
}

/// Stores `bytes` for all tabs alike.
pub async fn store_shared(key: &str, bytes: &[u8]) -> Result<(), Refused> {
    host::store(key, "any", bytes.into()).await.map(drop).map_err(|_| Refused)
}

/// Hands `change` the id and text of each record under `prefix`, and makes its writes in the same transaction.
pub async fn change_records(
    prefix: &str,
    mut change: impl FnMut(Vec<(String, String)>) -> Writes + 'static,
) -> Result<(), Refused> {
    let text = |pair: &Array, index| pair.get(index).as_string().unwrap_or_default();
    let change = Closure::new(move |pairs: Array| {
        let pairs = pairs.iter().map(Array::unchecked_from_js).map(|pair| (text(&pair, 0), text(&pair, 1)));
        let Writes { put, delete } = change(pairs.collect());
        let deletions = delete.into_iter().map(|id| Array::of1(&id.into()));
        deletions.chain(put.into_iter().map(|(id, text)| Array::of2(&id.into(), &text.into()))).collect::<Array>()
    });
    host::change_records(prefix, &change).await.map(drop).map_err(|_| Refused)
}

/// A name that lasts through reloads, and sorts tabs by age.
fn tab_name() -> String {
    TextStore::Tab.get("tab").unwrap_or_else(|| {
        let name = format!("{}-{}", js_sys::Date::now() as u64, super::fresh_seed());
        let _ = TextStore::Tab.set("tab", &name);
        name
    })
}
