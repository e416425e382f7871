//! Brings the collection and the database into step.
//!
//! Within one transaction, which shuts out other tabs, call [`Collection::refresh`] and then [`Collection::writes`].
//! Report its end with [`Collection::committed`] or [`Collection::failed`]. Until a garden is committed it has a copy
//! in the store, which outlives a reload. Released pages keep their gardens there, so theirs move over the same way.

use std::mem::take;

use document::sort::Sort;

use super::{COLLECTION_LIMIT, Collection, Entry};
use crate::Store;

/// The prefixes of keys in the store. A garden that is kept has its place, even beyond the limit.
pub(super) const KEPT: &str = "kept/";
pub(super) const KEEPING: &str = "keeping/";

#[derive(Clone, Debug)]
pub(super) struct Record {
    id: String,
    pub text: String,
    /// `None` if it is damaged.
    pub entry: Option<Entry>,
}

#[derive(Clone, Debug)]
pub(super) struct Waiting {
    pub entry: Entry,
    pub text: String,
    /// Of its copy in the store.
    pub key: String,
}

impl Waiting {
    pub fn new(key: String, entry: Entry) -> Waiting {
        Waiting { text: entry.to_json(), entry, key }
    }

    fn has_a_place(&self) -> bool {
        self.key.starts_with(KEPT)
    }
}

/// What a transaction is to do, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writes {
    pub put: Vec<(String, String)>,
    pub delete: Vec<String>,
}

impl<S: Store> Collection<S> {
    /// Whether there is anything to write.
    pub fn is_ahead(&self) -> bool {
        !self.waiting.is_empty() || !self.deleting.is_empty()
    }

    /// Takes in the id and text of everything that the database holds.
    pub fn refresh(&mut self, records: impl IntoIterator<Item = (String, String)>) {
        let mut known = take(&mut self.database);
        for (id, text) in records {
            let record = match known.iter().position(|record| (&record.id, &record.text) == (&id, &text)) {
                Some(nth) => known.swap_remove(nth),
                None => Record { entry: Entry::from_json(&text).ok().filter(|entry| entry.id == id), id, text },
            };
            self.database.push(record);
        }
        self.read_store();
    }

    /// Drops what has found no place, and says what to do with the rest.
    pub fn writes(&mut self) -> Writes {
        let mut queue = take(&mut self.waiting);
        queue.stable_sort_by_key(|waiting| (!waiting.has_a_place(), waiting.entry.kept_at, waiting.entry.id.clone()));
        for mut waiting in queue {
            // Another garden may have this id, or a damaged one.
            let Entry { mut id, mut name, kept_at, .. } = waiting.entry.clone();
            while self.record(&id).is_some_and(|it| it.entry.as_ref().map(|it| it.kept_at) != Some(kept_at)) {
                id.push('+');
            }
            if !waiting.has_a_place() && self.record(&id).is_none() {
                if self.entries().count() >= COLLECTION_LIMIT {
                    self.store.remove(&waiting.key);
                    continue;
                }
                name = self.unused_name(&name);
            }
            if (&id, &name) != (&waiting.entry.id, &waiting.entry.name) {
                waiting = Waiting::new(waiting.key, Entry::new(id.clone(), &name, kept_at, waiting.entry.plan));
            }
            self.stop_waiting(&id);
            self.waiting.push(waiting);
        }
        Writes {
            put: self.waiting.iter().map(|waiting| (waiting.entry.id.clone(), waiting.text.clone())).collect(),
            delete: self.deleting.clone(),
        }
    }

    pub fn committed(&mut self, writes: Writes) {
        self.is_reachable = Some(true);
        self.database.retain(|record| !writes.delete.contains(&record.id));
        self.deleting.retain(|id| !writes.delete.contains(id));
        for (id, text) in writes.put {
            // It may have been renamed or removed in the meantime.
            let is_written = self.waiting(&id).is_some_and(|waiting| waiting.text == text);
            if let Some(Waiting { entry, key, .. }) = is_written.then(|| self.stop_waiting(&id)).flatten() {
                self.store.remove(&key);
                self.database.retain(|record| record.id != id);
                self.database.push(Record { id, text, entry: Some(Entry { stored: true, ..entry }) });
            }
        }
    }

    /// What waits is kept in the store, as far as that has room, until a transaction goes through.
    pub fn failed(&mut self) {
        self.is_reachable = Some(false);
        for waiting in &mut self.waiting {
            if !waiting.has_a_place() {
                self.store.remove(&waiting.key);
                waiting.key = format!("{KEPT}{}", waiting.entry.id);
            }
            let is_there = self.store.get(&waiting.key).as_ref() == Some(&waiting.text);
            waiting.entry.stored = is_there || self.store.set(&waiting.key, &waiting.text);
        }
    }

    /// Makes `entry` wait for the database, with a copy under `prefix` if the store has room.
    pub(super) fn put(&mut self, prefix: &str, entry: Entry) {
        let id = entry.id.clone();
        let key = self.stop_waiting(&id).map_or_else(|| format!("{prefix}{id}"), |earlier| earlier.key);
        let waiting = Waiting::new(key, entry);
        self.store.set(&waiting.key, &waiting.text);
        self.wait(waiting);
    }

    pub(super) fn wait(&mut self, waiting: Waiting) {
        self.deleting.retain(|id| *id != waiting.entry.id);
        self.stop_waiting(&waiting.entry.id);
        self.waiting.push(waiting);
    }

    pub(super) fn stop_waiting(&mut self, id: &str) -> Option<Waiting> {
        self.waiting.iter().position(|waiting| waiting.entry.id == id).map(|nth| self.waiting.remove(nth))
    }

    pub(super) fn waiting(&self, id: &str) -> Option<&Waiting> {
        self.waiting.iter().find(|waiting| waiting.entry.id == id)
    }

    pub(super) fn record(&self, id: &str) -> Option<&Record> {
        self.database.iter().find(|record| record.id == id)
    }

    /// A damaged entry stays where it is.
    pub(super) fn read_store(&mut self) {
        self.damaged_in_store = 0;
        for key in self.store.keys().into_iter().filter(|key| key.starts_with(KEPT) || key.starts_with(KEEPING)) {
            let is_known = self.waiting.iter().any(|waiting| waiting.key == key);
            let Some(text) = (!is_known).then(|| self.store.get(&key)).flatten() else { continue };
            match Entry::from_json(&text) {
                Ok(entry) if self.waiting(&entry.id).is_some() => {}
                Ok(entry) => self.wait(Waiting { entry, text, key }),
                Err(_) => self.damaged_in_store += 1,
            }
        }
    }
}
