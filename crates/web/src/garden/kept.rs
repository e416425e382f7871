//! The collection of kept gardens, joined to the browser's database.

use std::cell::Cell;
use std::rc::Rc;

use document::{Format, ReadError};
use garden::{Collection, CollectionError, FieldGuide, Listing, Plan, Writes};
use leptos::{ev, prelude::*, task::spawn_local};

use super::state::GardenState;
use crate::notices;
use crate::platform::files::{self, File};
use crate::platform::storage::{self, TextStore};
use crate::platform::{database, random, time};

/// Set and removed again, so that other tabs hear of a change.
const CHANGED: &str = "gardens-changed";

type Kept = Collection<TextStore>;

#[derive(Clone, Copy)]
pub struct Gardens {
    pub state: GardenState,
    pub collection: RwSignal<Kept>,
    pub is_open: RwSignal<bool>,
}

impl Gardens {
    pub fn new(state: GardenState) -> Self {
        let collection = RwSignal::new(Collection::new(TextStore::Browser));
        let gardens = Self { state, collection, is_open: RwSignal::new(false) };
        window_event_listener(ev::storage, move |event| {
            let is_news = event.key().is_some_and(|key| key.ends_with(CHANGED)) && event.new_value().is_some();
            if is_news && collection.read_untracked().list().is_reachable.is_some() {
                gardens.sync_soon();
            }
        });
        if storage::remembers() && collection.read_untracked().is_ahead() {
            gardens.sync_soon();
        }
        gardens
    }

    pub fn list(self) -> Listing {
        self.collection.read().list()
    }

    pub fn last_removed(self) -> Option<String> {
        self.collection.read().last_removed().map(|entry| entry.name.clone())
    }

    pub fn show(self) {
        notices::dismiss();
        self.is_open.set(true);
        self.sync_soon();
    }

    pub fn keep(self) {
        let kept = self.collection.write().keep(&self.state.plan(), &format!("{:016x}", random()), time::since_1970());
        spawn_local(async move {
            // A refusal waits too, or the late answer to an earlier press would take its place.
            self.sync(|_| ()).await;
            let entry =
                kept.and_then(|id| self.collection.read_untracked().find(&id).cloned().ok_or(CollectionError::Full));
            match (entry, untrack(|| self.list()).at_risk()) {
                (Err(error), _) => notices::offer(error.to_string(), "Make room", move || self.show()),
                (_, Some(risk)) => notices::offer(risk, "Export collection", move || self.export()),
                (Ok(entry), None) => notices::tell(format!("Kept in My gardens as “{}”.", entry.name)),
            }
        });
    }

    /// Opens a plan. A collection is imported instead, since that is what its owner must have meant.
    pub fn open(self, file: File) {
        match Plan::from_json(&file.bytes) {
            Ok(plan) => self.state.open_plan(plan, &file.name),
            Err(ReadError::OtherFormat { found: Format::Collection, .. }) => self.import(file),
            Err(error) => notices::warn(format!("{} was not opened. {error}", file.name)),
        }
    }

    pub fn import(self, File { name, bytes }: File) {
        self.is_open.set(true);
        spawn_local(async move {
            let imported = self.sync(move |collection| collection.import(&bytes, time::since_1970())).await;
            self.sync_guide().await;
            match imported {
                Ok(report) if report.no_room == 0 && report.damaged.is_empty() && report.damaged_notes == 0 => {
                    notices::tell(report.to_string())
                }
                Ok(report) => notices::warn(report.to_string()),
                Err(error) => notices::warn(format!("{name} was not imported. {error}")),
            }
        });
    }

    pub fn export(self) {
        files::download("my-gardens.json", self.collection.read_untracked().export().as_bytes());
    }

    pub fn change(self, change: impl FnOnce(&mut Kept) -> Result<(), CollectionError>) {
        let changed = change(&mut self.collection.write());
        match changed {
            Ok(()) => notices::dismiss(),
            Err(error) => notices::warn(error.to_string()),
        }
        self.sync_soon();
    }

    /// Brings the field guide and its two stored copies into step.
    pub async fn sync_guide(self) {
        let change = move |records| self.collection.write().guide.refresh(records);
        match database::change_records(FieldGuide::<TextStore>::PREFIX, change).await {
            Ok(()) => self.collection.write().guide.committed(),
            Err(_) => self.collection.write().guide.write_store(),
        }
    }

    fn sync_soon(self) {
        spawn_local(async move { self.sync(|_| ()).await });
    }

    /// One transaction, with `step` done on what it has read. If it reads nothing, `step` is done all the same.
    async fn sync<T: 'static>(self, step: impl Fn(&mut Kept) -> T + 'static) -> T {
        let (step, done) = (Rc::new(step), Rc::new(Cell::new(None)));
        let change = {
            let (step, done) = (step.clone(), done.clone());
            move |records| {
                let mut collection = self.collection.write();
                collection.refresh(records);
                let result = step(&mut collection);
                let writes = collection.writes();
                done.set(Some((result, writes.clone())));
                writes
            }
        };
        let is_committed = database::change_records("kept/", change).await.is_ok();

        let mut collection = self.collection.write();
        let (result, writes) = done.take().unwrap_or_else(|| (step(&mut collection), Writes::default()));
        if !is_committed {
            collection.failed();
            return result;
        }
        let has_news = writes != Writes::default();
        collection.committed(writes);
        if has_news && TextStore::Browser.set(CHANGED, "yes").is_ok() {
            TextStore::Browser.remove(CHANGED);
        }
        result
    }
}
