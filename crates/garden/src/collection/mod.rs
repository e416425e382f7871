//! My gardens: snapshots kept in a store that other tabs share, and that may be blocked or full.
//!
//! Each entry has a key of its own and there is no index, so no tab can overwrite what another has kept.

mod backup;
mod entry;

use std::collections::BTreeMap;

pub use backup::ImportReport;
pub use entry::Entry;

use crate::{Plan, words};

pub const COLLECTION_LIMIT: usize = 12;

pub const MEMORY_ONLY: &str = "The browser's storage is blocked or full, so some gardens are kept only until this tab \
                               closes. Use Export collection to save them.";

const KEY_PREFIX: &str = "kept/";

/// Text under keys, as in `localStorage`.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns `false`, and leaves the old value, if the store is blocked or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CollectionError {
    #[error(
        "My gardens already holds 12 gardens. Remove one there (export it first to keep a copy), or use Save plan."
    )]
    Full,
    #[error("That garden is no longer in the collection. Another tab may have removed it.")]
    Gone,
    #[error("A garden's name cannot be blank. Type a name, or cancel.")]
    BlankName,
    #[error("There is no removal to undo.")]
    NothingRemoved,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// Stored entries that could not be read. They do not count towards the limit.
    pub damaged: usize,
}

impl Listing {
    fn add(&mut self, entry: Entry) {
        let is_newer = |other: &Entry| (other.kept_at, &other.id) > (entry.kept_at, &entry.id);
        self.entries.insert(self.entries.partition_point(is_newer), entry);
    }

    /// What the visitor should know about gardens that are at risk or unreadable.
    pub fn warning(&self) -> Option<String> {
        let at_risk = self.entries.iter().any(|entry| !entry.stored).then(|| MEMORY_ONLY.to_owned());
        let damaged = (self.damaged > 0).then(|| {
            let gardens = words::count(self.damaged, "stored garden");
            format!("{gardens} could not be read (damaged, or from a newer version). Nothing has been deleted.")
        });
        [at_risk, damaged].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }
}

#[derive(Clone, Debug)]
pub struct Collection<S> {
    store: S,
    /// Entries that the store refused, by key. They stand in for any older copy in the store.
    unstored: BTreeMap<String, Entry>,
    last_removed: Option<Entry>,
}

impl<S: Store> Collection<S> {
    pub fn new(store: S) -> Collection<S> {
        Collection { store, unstored: BTreeMap::new(), last_removed: None }
    }

    /// Reads the store afresh, as another tab may have changed it.
    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        self.unstored.values().for_each(|entry| listing.add(entry.clone()));
        for key in self.store.keys() {
            if let Some(id) = key.strip_prefix(KEY_PREFIX).filter(|_| !self.unstored.contains_key(&key)) {
                match self.find(id) {
                    Some(entry) => listing.add(entry),
                    None => listing.damaged += 1,
                }
            }
        }
        listing
    }

    /// Keeps a snapshot under a default name. `id` should be random; `now` is in milliseconds since 1970.
    pub fn keep(&mut self, plan: &Plan, id: &str, now: u64) -> Result<Entry, CollectionError> {
        let entries = self.entries_with_room()?;
        let title = plan.title();
        let mut name = title.clone();
        for copy in 2..=COLLECTION_LIMIT {
            if entries.iter().any(|entry| entry.name == name) {
                name = format!("{title} ({copy})");
            }
        }
        let mut id = id.to_owned();
        while self.is_taken(&id) {
            id.push('+');
        }
        Ok(self.put(Entry::new(id, &name, now, plan.clone())))
    }

    pub fn rename(&mut self, id: &str, name: &str) -> Result<Entry, CollectionError> {
        let entry = self.find(id).ok_or(CollectionError::Gone)?;
        if name.trim().is_empty() {
            return Err(CollectionError::BlankName);
        }
        Ok(self.put(Entry::new(entry.id, name, entry.kept_at, entry.plan)))
    }

    pub fn remove(&mut self, id: &str) -> Result<(), CollectionError> {
        self.last_removed = Some(self.find(id).ok_or(CollectionError::Gone)?);
        self.unstored.remove(&key(id));
        self.store.remove(&key(id));
        // The room that was freed may save a garden that would otherwise go with the tab.
        for entry in std::mem::take(&mut self.unstored).into_values() {
            self.put(entry);
        }
        Ok(())
    }

    pub fn last_removed(&self) -> Option<&Entry> {
        self.last_removed.as_ref()
    }

    pub fn undo_remove(&mut self) -> Result<Entry, CollectionError> {
        let removed = self.last_removed.clone().ok_or(CollectionError::NothingRemoved)?;
        // An import may have brought it back already.
        let entry = match self.find(&removed.id) {
            Some(entry) => entry,
            None => self.entries_with_room().map(|_| self.put(removed))?,
        };
        self.last_removed = None;
        Ok(entry)
    }

    fn entries_with_room(&self) -> Result<Vec<Entry>, CollectionError> {
        Some(self.list().entries).filter(|entries| entries.len() < COLLECTION_LIMIT).ok_or(CollectionError::Full)
    }

    fn find(&self, id: &str) -> Option<Entry> {
        let stored = || Entry::from_json(&self.store.get(&key(id))?).ok().filter(|entry| entry.id == id);
        self.unstored.get(&key(id)).cloned().or_else(stored)
    }

    /// True of a damaged entry too, which must not be overwritten.
    fn is_taken(&self, id: &str) -> bool {
        self.unstored.contains_key(&key(id)) || self.store.get(&key(id)).is_some()
    }

    fn put(&mut self, mut entry: Entry) -> Entry {
        let key = key(&entry.id);
        entry.stored = self.store.set(&key, &entry.to_json());
        if entry.stored {
            self.unstored.remove(&key);
        } else {
            self.unstored.insert(key, entry.clone());
        }
        entry
    }
}

fn key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}
