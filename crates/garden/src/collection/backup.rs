//! A whole collection as one file.

use std::fmt;

use document::{Format, ReadError};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::guide::Note;
use super::{COLLECTION_LIMIT, Collection, Entry, KEPT, Waiting};
use crate::words::count;
use crate::{Plan, Store};

/// Far more than Export collection writes, yet few enough to read and report on at once.
const MAX_ENTRIES: usize = 1000;
const MAX_NOTES: usize = 20_000;

#[derive(Serialize, Deserialize)]
struct CollectionFile<E, N> {
    gardens: Vec<E>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    guide: Vec<N>,
}

/// What an import did with the gardens. It prints as a few sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    /// Skipped because the collection has an entry with the same id.
    pub already_kept: usize,
    /// Skipped because the collection was full.
    pub no_room: usize,
    /// Skipped because they could not be read.
    pub damaged: Vec<ReadError>,
    /// New to the field guide.
    pub notes: usize,
    pub damaged_notes: usize,
}

impl<S: Store> Collection<S> {
    /// The gardens go in as they are stored, which is many times quicker than writing large ones afresh.
    pub fn export(&self) -> String {
        let rest = CollectionFile { gardens: Vec::<()>::new(), guide: self.guide.notes().collect() };
        let rest = Format::Collection.wrap(rest).to_json();
        let (before, after) = rest.split_once("[]").expect("the gardens are the first list");
        let mut parts = vec![before, "["];
        for (place, Entry { id, .. }) in self.list().entries.iter().enumerate() {
            let text = self.waiting(id).map(|it| &it.text).or(self.record(id).map(|it| &it.text));
            parts.extend([if place == 0 { "" } else { "," }, text.expect("an entry waits or is recorded")]);
        }
        parts.extend(["]", after, "\n"]);
        parts.concat()
    }

    /// Adds the new gardens and notes of a collection file, or the garden of a plan file, which is dated `now`.
    /// Only within a transaction is the room that it sees sure to be there.
    pub fn import(&mut self, bytes: &[u8], now: u64) -> Result<ImportReport, ReadError> {
        let mut room = COLLECTION_LIMIT.saturating_sub(self.entries().count());
        let mut report = ImportReport::default();
        let CollectionFile { gardens, guide } = read(bytes, now)?;
        for note in guide {
            match note {
                Some(note) => report.notes += usize::from(self.guide.add(note)),
                None => report.damaged_notes += 1,
            }
        }
        for entry in gardens {
            let mut entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    report.damaged.push(error);
                    continue;
                }
            };
            // A backup can rescue a garden whose stored copy is damaged. That copy stays, so the rescue goes beside it.
            while self.is_taken(&entry.id) && self.find(&entry.id).is_none() {
                entry.id.push('+');
            }
            if self.is_taken(&entry.id) {
                report.already_kept += 1;
            } else if room == 0 {
                report.no_room += 1;
            } else {
                room -= 1;
                self.wait(Waiting::new(format!("{KEPT}{}", entry.id), entry));
                report.added += 1;
            }
        }
        Ok(report)
    }
}

/// A lone plan has no date of its own, so it is given `date`. Its id comes from its bytes, so it is only added once.
fn read(bytes: &[u8], date: u64) -> Result<CollectionFile<Result<Entry, ReadError>, Option<Note>>, ReadError> {
    match Format::Collection.read::<CollectionFile<Box<RawValue>, Box<RawValue>>>(bytes) {
        Ok(file) if file.gardens.len() > MAX_ENTRIES => {
            Err(Format::Collection.inconsistent(format!("it lists more than the limit of {MAX_ENTRIES} gardens")))
        }
        Ok(file) if file.guide.len() > MAX_NOTES => {
            Err(Format::Collection.inconsistent(format!("its guide has more than the limit of {MAX_NOTES} notes")))
        }
        Ok(file) => Ok(CollectionFile {
            gardens: file.gardens.iter().map(|entry| Entry::from_json(entry.get())).collect(),
            guide: file.guide.iter().map(|note| Note::from_json(note.get())).collect(),
        }),
        Err(ReadError::OtherFormat { found: Format::Plan, .. }) => {
            let plan = Plan::from_json(bytes)?;
            let mut checksum = flate2::Crc::new();
            checksum.update(bytes);
            let entry = Entry::new(format!("plan-{:08x}", checksum.sum()), &plan.title(), date, plan);
            Ok(CollectionFile { gardens: vec![Ok(entry)], guide: Vec::new() })
        }
        Err(error) => Err(error),
    }
}

impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Added {}.", count(self.added, "garden"))?;
        if self.notes > 0 {
            write!(f, " Added {} to the field guide.", count(self.notes, "note"))?;
        }
        if self.damaged_notes > 0 {
            write!(f, " Skipped {} that could not be read.", count(self.damaged_notes, "note"))?;
        }
        if self.already_kept > 0 {
            write!(f, " Skipped {} already in the collection.", self.already_kept)?;
        }
        if self.no_room > 0 {
            let skipped = self.no_room;
            write!(f, " Skipped {skipped} past the limit of {COLLECTION_LIMIT}: remove some, then import again.")?;
        }
        if let Some(first) = self.damaged.first() {
            write!(f, " Skipped {} that could not be read. {first}", self.damaged.len())?;
        }
        Ok(())
    }
}
