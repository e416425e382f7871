//! The field guide: where each illusion was first found, and the scores of challenges.
//!
//! It is a set of notes that only grows, so tabs and backups merge without loss. Each note has a copy in the store,
//! which takes it at once, and one in the database, which reaches the disk sooner. Either restores the other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use document::sort::distinct;
use illusions::Illusion;
use serde::{Deserialize, Serialize};

use super::Writes;
use super::entry::LAST_MILLISECOND;
use crate::{Day, Plan, Pos, Score, Store};

/// The first meeting with an illusion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub illusion: Illusion,
    /// The garden's title.
    pub garden: String,
    pub at: Pos,
}

/// A find or a score. It is the same in the browser and in a backup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Note {
    /// Milliseconds since 1970.
    noted_at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    find: Option<Find>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
}

#[derive(Clone, Debug)]
pub struct FieldGuide<S> {
    store: S,
    /// By id, which sorts by time.
    notes: BTreeMap<String, Note>,
    /// The store or the database has taken every note.
    is_safe: bool,
}

impl Note {
    pub fn from_json(text: &str) -> Option<Note> {
        let note: Note = serde_json::from_str(text).ok()?;
        (note.noted_at <= LAST_MILLISECOND && note.find.is_some() != note.score.is_some()).then_some(note)
    }

    fn id(&self) -> String {
        let find = self.find.as_ref().map(|find| find.illusion.slug().to_owned());
        let subject = find.or(self.score.as_ref().map(|score| score.seeds.1.to_string()));
        format!("{:016}-{}", self.noted_at, subject.unwrap_or_default())
    }
}

impl<S: Store> FieldGuide<S> {
    /// Of the notes' keys, in the store and in the database.
    pub const PREFIX: &str = "guide/";

    pub fn new(store: S) -> FieldGuide<S> {
        let mut guide = FieldGuide { store, notes: BTreeMap::new(), is_safe: true };
        guide.read_store();
        guide
    }

    /// Where an illusion was first found, and when.
    pub fn find(&self, illusion: Illusion) -> Option<(&Find, u64)> {
        let mut finds = self.notes.values().filter_map(|note| Some((note.find.as_ref()?, note.noted_at)));
        finds.find(|(find, _)| find.illusion == illusion)
    }

    /// How many pages are filled in.
    pub fn found(&self) -> usize {
        Illusion::all().filter(|&illusion| self.find(illusion).is_some()).count()
    }

    /// Oldest first. Only the first play of a challenge counts, since its answers are then known.
    pub fn scores(&self) -> Vec<&Score> {
        let mut played = BTreeSet::new();
        self.notes.values().filter_map(|note| note.score.as_ref()).filter(|score| played.insert(score.seeds)).collect()
    }

    /// The most right answers, and of those the least detour.
    pub fn best(&self) -> Option<&Score> {
        self.scores().into_iter().min_by_key(|score| (Reverse(score.right()), score.detour()))
    }

    /// Each with its name. There are none until a challenge has been finished.
    pub fn bests(&self, today: Day) -> Vec<(&'static str, String)> {
        let scores = self.scores();
        let finest =
            scores.iter().filter_map(|score| Some((score.fineness()?, score))).min_by(|a, b| a.0.total_cmp(&b.0));
        let rows = [
            ("Best score", self.best().map(|best| format!("{}, in {} steps", best.tally(), best.steps))),
            ("Smallest difference", finest.and_then(|(_, score)| score.finest_in_words())),
            ("Challenges finished", Some(scores.len()).filter(|&count| count > 0).map(|count| count.to_string())),
            ("Days in a row", Some(self.streak(today)).filter(|&days| days > 0).map(|days| days.to_string())),
        ];
        rows.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    pub fn has_played(&self, day: Day) -> bool {
        self.scores().iter().any(|score| score.day == Some(day))
    }

    /// How many days running have had their garden finished. Today's may be still to come.
    pub fn streak(&self, today: Day) -> usize {
        let played = Vec::from_iter(self.scores().into_iter().filter_map(|score| score.day));
        let days = std::iter::successors(Some(today), |day| day.before());
        days.skip(usize::from(!played.contains(&today))).take_while(|day| played.contains(day)).count()
    }

    /// Notes what the walker has come upon, and the end of a challenge. Returns the illusions that are new.
    /// Nothing is stored until [`Self::write_store`].
    pub fn observe(&mut self, plan: &Plan, now: u64) -> Vec<Illusion> {
        let (at, mut new) = (plan.walk.place().0, Vec::new());
        for illusion in plan.garden.illusions_by(at) {
            if self.find(illusion).is_none() {
                new.push(illusion);
                let find = Some(Find { illusion, garden: plan.title(), at });
                self.add(Note { noted_at: now, find, score: None });
            }
        }
        let is_new = |seeds| self.scores().iter().all(|score| score.seeds != seeds);
        let finished = plan.walk.challenge().filter(|it| it.is_finished && is_new((plan.garden.seed, it.seed)));
        if let Some(ending) = finished.and_then(|challenge| challenge.ending(plan)) {
            self.add(Note { noted_at: now, find: None, score: Some(ending.score) });
        }
        new
    }

    pub fn note_count(&self) -> usize {
        self.notes.len()
    }

    /// Whether something would be lost with the tab.
    pub fn is_at_risk(&self) -> bool {
        !self.is_safe
    }

    /// Takes in what other tabs have stored.
    pub fn read_store(&mut self) {
        self.merge(&self.in_store());
    }

    pub fn write_store(&mut self) {
        let missing = self.merge(&self.in_store());
        self.is_safe =
            missing.iter().filter(|(id, text)| !self.store.set(&format!("{}{id}", Self::PREFIX), text)).count() == 0;
    }

    /// Within a transaction: takes in the id and text of each note in the database, and says what to add to it.
    pub fn refresh(&mut self, records: impl IntoIterator<Item = (String, String)>) -> Writes {
        self.read_store();
        Writes { put: self.merge(&Vec::from_iter(records)), delete: Vec::new() }
    }

    pub fn committed(&mut self) {
        self.write_store();
        self.is_safe = true;
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.values()
    }

    /// Says whether the note is new.
    pub(super) fn add(&mut self, note: Note) -> bool {
        let is_new = !self.notes.contains_key(&note.id());
        if is_new {
            self.notes.insert(note.id(), note);
        }
        is_new
    }

    fn in_store(&self) -> Vec<(String, String)> {
        let record = |key: String| Some((key.strip_prefix(Self::PREFIX)?.to_owned(), self.store.get(&key)?));
        self.store.keys().into_iter().filter_map(record).collect()
    }

    /// Takes in `records`, and returns those that they lack. One that cannot be read is never written over.
    fn merge(&mut self, records: &[(String, String)]) -> Vec<(String, String)> {
        let held = Vec::from_iter(records.iter().filter_map(|(_, text)| Note::from_json(text)));
        let held_ids = distinct(held.iter().map(Note::id));
        let taken_ids = distinct(records.iter().map(|(id, _)| id.clone()));
        let lacking = self.notes.iter().filter(|(id, _)| held_ids.binary_search(id).is_err()).map(|(id, note)| {
            let mut id = id.clone();
            while taken_ids.binary_search(&id).is_ok() {
                id.push('+');
            }
            (id, serde_json::to_string(note).expect("plain data serialises"))
        });
        let lacking = lacking.collect();
        self.notes.extend(held.into_iter().map(|note| (note.id(), note)));
        lacking
    }
}
