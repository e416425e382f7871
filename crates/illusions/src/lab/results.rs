//! The Lab's finished measurements: finding, naming, removing and saving them.

use document::sort::Sort;

use super::state::Edit;
use super::{Lab, NAME_LIMIT, Record, Screen, StorageUpdate};

impl Lab {
    /// Newest first.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The record on show.
    pub fn result(&self) -> Option<&Record> {
        if let Screen::Result(id) = &self.view.screen { self.find(id) } else { None }
    }

    /// `record` and those that were made in one go with it, weakest first.
    pub fn series(&self, record: &Record) -> Vec<Record> {
        let mut series: Vec<_> = self.records.iter().filter(|other| other.goes_with(record)).cloned().collect();
        series.stable_sort_by_key(|record| record.strength);
        series
    }

    /// The measurements of the same illusion and strength before `record`, newest first. On a shared computer, those
    /// under another name are left out.
    pub fn earlier<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        self.records.iter().filter(|other| {
            let same_eye = other.name.is_empty() || other.name.to_lowercase() == record.name.to_lowercase();
            (other.illusion, other.strength) == (record.illusion, record.strength)
                && other.taken < record.taken
                && same_eye
        })
    }

    /// A new measurement takes the latest one's name. Of a finished series, the strongest is shown.
    pub(super) fn add(&mut self, record: Record) -> Option<StorageUpdate> {
        let name = self.records.first().map(|latest| latest.name.clone()).unwrap_or_default();
        let update = self.save(vec![Record { name, ..record }]);
        if let Some(strongest) = self.result().and_then(|last| self.series(last).pop()) {
            self.view.screen = Screen::Result(strongest.id());
        }
        update
    }

    /// A name arrives letter by letter, and is undone as a whole.
    pub(super) fn rename(&mut self, name: &str) -> Option<StorageUpdate> {
        let name: String = name.trim().chars().take(NAME_LIMIT).collect();
        let shown = self.result().filter(|record| record.name != name)?;
        let mut records = self.series(shown);
        records.stable_sort_by_key(|record| record != shown);
        if !matches!(self.history.last(), Some(Edit::Renamed(last)) if last[0].id() == shown.id()) {
            self.history.push(Edit::Renamed(records.clone()));
        }
        self.save(records.into_iter().map(|record| Record { name: name.clone(), ..record }).collect())
    }

    pub(super) fn find(&self, id: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.id() == id)
    }

    pub(super) fn remove(&mut self) -> Option<StorageUpdate> {
        let record = self.result()?.clone();
        let id = record.id();
        self.forget(&id);
        self.history.push(Edit::Removed(record));
        Some(StorageUpdate::Delete(id))
    }

    /// Adds or replaces records. Shows the first, unless there are more trials to come.
    pub(super) fn save(&mut self, records: Vec<Record>) -> Option<StorageUpdate> {
        if self.session.is_none() {
            self.show(records[0].illusion, Screen::Result(records[0].id()));
        }
        records.iter().for_each(|record| self.insert(record.clone()));
        Some(StorageUpdate::Save(records))
    }

    pub(super) fn insert(&mut self, record: Record) {
        let id = record.id();
        match self.records.binary_search_by(|other| id.cmp(&other.id())) {
            Ok(index) => self.records[index] = record,
            Err(index) => self.records.insert(index, record),
        }
    }

    pub(super) fn forget(&mut self, id: &str) {
        self.records.retain(|record| record.id() != id);
        if self.view.screen == Screen::Result(id.to_owned()) {
            self.view.screen = Screen::Welcome;
        }
    }
}
