//! My gardens: snapshots in a database that other tabs share, and that may be slow, blocked or full.
//!
//! A change shows at once, and waits for the next transaction: see [`Collection::refresh`].

mod backup;
mod entry;
mod guide;
mod hints;
mod listing;
mod sync;

pub use backup::ImportReport;
use document::sort::Sort;
pub use entry::Entry;
pub use guide::{FieldGuide, Find};
pub use listing::Listing;
pub use sync::Writes;
use sync::{KEEPING, KEPT, Record, Waiting};

use crate::plan::MAX_NAME_CHARS;
use crate::{Plan, Store, words};

pub const COLLECTION_LIMIT: usize = 12;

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

#[derive(Clone, Debug)]
pub struct Collection<S> {
    /// It goes into the same backup, and has transactions of its own.
    pub guide: FieldGuide<S>,
    /// Holds gardens on their way to the database.
    store: S,
    /// The database as it was last seen.
    database: Vec<Record>,
    /// Whether the last transaction went through, if there has been one.
    is_reachable: Option<bool>,
    /// What the database has yet to take. It stands in for any older copy there.
    waiting: Vec<Waiting>,
    /// The ids that the database has yet to delete.
    deleting: Vec<String>,
    damaged_in_store: usize,
    /// Each removed entry, with how many there were before it went.
    removed: Vec<(Entry, usize)>,
}

impl<S: Store> Collection<S> {
    pub fn new(store: S) -> Collection<S>
    where
        S: Clone,
    {
        let mut collection = Collection {
            guide: FieldGuide::new(store.clone()),
            store,
            database: Vec::new(),
            is_reachable: None,
            waiting: Vec::new(),
            deleting: Vec::new(),
            damaged_in_store: 0,
            removed: Vec::new(),
        };
        collection.read_store();
        collection
    }

    pub fn list(&self) -> Listing {
        let mut entries: Vec<Entry> = self.entries().cloned().collect();
        entries.stable_sort_by(|a, b| (b.kept_at, &b.id).cmp(&(a.kept_at, &a.id)));
        let damaged = self.damaged_in_store + self.database.iter().filter(|record| record.entry.is_none()).count();
        Listing { entries, damaged, is_reachable: self.is_reachable }
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    /// Keeps a snapshot, and returns its id. If another tab takes the last place first, the next transaction drops it.
    /// `id` should be random; `now` is in milliseconds since 1970.
    pub fn keep(&mut self, plan: &Plan, id: &str, now: u64) -> Result<String, CollectionError> {
        if self.entries().count() >= COLLECTION_LIMIT {
            return Err(CollectionError::Full);
        }
        let mut id = id.to_owned();
        while self.is_taken(&id) {
            id.push('+');
        }
        let name = self.unused_name(&plan.title());
        self.put(KEEPING, Entry::new(id.clone(), &name, now, plan.clone()));
        Ok(id)
    }

    pub fn rename(&mut self, id: &str, name: &str) -> Result<(), CollectionError> {
        let entry = self.find(id).ok_or(CollectionError::Gone)?.clone();
        if name.trim().is_empty() {
            return Err(CollectionError::BlankName);
        }
        self.put(KEEPING, entry.renamed(name));
        Ok(())
    }

    pub fn remove(&mut self, id: &str) -> Result<(), CollectionError> {
        let entry = self.find(id).ok_or(CollectionError::Gone)?.clone();
        self.removed.push((entry, self.entries().count()));
        if let Some(waiting) = self.stop_waiting(id) {
            self.store.remove(&waiting.key);
        }
        self.deleting.push(id.to_owned());
        Ok(())
    }

    pub fn last_removed(&self) -> Option<&Entry> {
        self.removed.last().map(|(entry, _)| entry)
    }

    /// Brings back the removed gardens one by one, the last first.
    pub fn undo_remove(&mut self) -> Result<(), CollectionError> {
        let (entry, there_were) = self.removed.last().cloned().ok_or(CollectionError::NothingRemoved)?;
        // An import may have brought it back already.
        if self.find(&entry.id).is_none() {
            if self.entries().count() >= COLLECTION_LIMIT.max(there_were) {
                return Err(CollectionError::Full);
            }
            self.put(KEPT, entry);
        }
        self.removed.pop();
        Ok(())
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        let is_current = |id: &String| self.waiting(id).is_none() && !self.deleting.contains(id);
        let in_database = self.database.iter().filter_map(|record| record.entry.as_ref());
        in_database.filter(move |entry| is_current(&entry.id)).chain(self.waiting.iter().map(|it| &it.entry))
    }

    /// True of a damaged entry too, which must not be overwritten.
    fn is_taken(&self, id: &str) -> bool {
        self.waiting(id).is_some()
            || (self.record(id).is_some() && self.deleting.iter().all(|deleted| deleted != id))
            || self.store.get(&format!("{KEPT}{id}")).is_some()
    }

    fn unused_name(&self, title: &str) -> String {
        // The number must not be cut off the end of a long name.
        let copies = (2..).map(|copy| format!("{} ({copy})", words::excerpt(title, MAX_NAME_CHARS - 10)));
        let mut names = [title.to_owned()].into_iter().chain(copies);
        names.find(|name| self.entries().all(|entry| entry.name != *name)).expect("there is no last copy")
    }
}
