//! The Lab's state, kept in step with the browser's storage.

use std::ops::Deref;

use document::ReadError;
use illusions::Illusion;
use illusions::lab::{Command, Lab, Pool, Reading, Record, Session, StorageUpdate, View, to_csv};
use leptos::{ev, prelude::*};

use crate::notices;
use crate::platform::storage::{self, TextStore};
use crate::platform::{files, host};

const PREFIX: &str = Record::KEY_PREFIX;
const TRIALS_KEY: &str = "trials";
/// Trials that have been begun are also kept under this and their illusion's name, to outlast the tab.
const UNFINISHED: &str = "unfinished-trials:";
const CLASS_KEY: &str = "pooled-class";
const UNREADABLE_CLASS_KEY: &str = "unreadable-class";
const VIEW_KEY: &str = "lab-view";
const RESULTS_FILE: &str = "illusion-lab-results.csv";
const CLASS_FILE: &str = "illusion-lab-class.csv";

#[derive(Clone, Copy)]
pub struct LabState {
    lab: RwSignal<Lab>,
    pub illusion: Memo<Illusion>,
    pub pool: Memo<Pool>,
}

impl LabState {
    pub fn open() -> Self {
        let lab = RwSignal::new(Lab::default());
        let state = Self {
            lab,
            illusion: Memo::new(move |_| lab.read().view().illusion),
            pool: Memo::new(move |_| lab.read().pool().clone()),
        };
        for key in TextStore::Browser.keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
            if let Err(cause) = state.load(&key) {
                notices::warn(format!("A kept result is left out, and stays in storage. {cause}"));
            }
        }
        window_event_listener(ev::storage, move |event| {
            let key = event.key().unwrap_or_default();
            if let Some((_, id)) = key.split_once(PREFIX) {
                // Whatever is wrong with it is reported at the next opening, and not in the middle of a trial.
                let _ = state.load(&format!("{PREFIX}{id}"));
            } else if key.ends_with(CLASS_KEY) && storage::remembers() {
                state.load_class();
            }
        });
        if storage::remembers() {
            state.load_class();
            state.load_unfinished();
            state.keep_through_reloads();
        }
        state
    }

    /// One that cannot be read, such as a newer version's, is set aside and offered until it has been saved.
    fn load_class(self) {
        let text = TextStore::Browser.get(CLASS_KEY);
        match text.as_deref().map(Pool::from_json).zip(text) {
            Some((Ok(pool), _)) => self.apply(Command::LoadPool(pool)),
            Some((Err(_), text)) if TextStore::Browser.set(UNREADABLE_CLASS_KEY, &text).is_ok() => {
                TextStore::Browser.remove(CLASS_KEY)
            }
            _ => {}
        }
        if let Some(text) = TextStore::Browser.get(UNREADABLE_CLASS_KEY) {
            notices::offer(
                "A pooled class could not be reopened: it is damaged, or from a newer version.",
                "Save it",
                move || {
                    files::download("unreadable-class.json", text.as_bytes());
                    TextStore::Browser.remove(UNREADABLE_CLASS_KEY);
                },
            );
        }
    }

    /// The Lab opens on an illusion that has unfinished trials, where it offers to go on with them.
    fn load_unfinished(self) {
        let texts = Illusion::all().filter_map(|illusion| TextStore::Browser.get(&unfinished_key(illusion)));
        for session in texts.filter_map(|text| Session::from_json(&text).ok()) {
            if session.illusion().wording().caution.is_none() {
                self.apply(Command::Choose(session.illusion()));
            }
            self.apply(Command::LoadTrials(session));
        }
    }

    fn keep_through_reloads(self) {
        if let Some(Ok(view)) = TextStore::Tab.get(VIEW_KEY).map(|text| View::from_json(&text)) {
            self.apply(Command::Reopen(view));
        }
        match TextStore::Tab.get(TRIALS_KEY).map(|text| Session::from_json(&text)) {
            Some(Ok(session)) => self.apply(Command::Resume(session)),
            Some(Err(cause)) => notices::warn(format!("Your measurement cannot go on. {cause}")),
            None => {}
        }
        Effect::new(move || _ = TextStore::Tab.set(VIEW_KEY, &self.read().view().to_json()));
        Effect::new(move || match self.read().session() {
            Some(session) => {
                let _ = TextStore::Tab.set(TRIALS_KEY, &session.to_json());
                if session.has_begun() {
                    let _ = TextStore::Browser.set(&unfinished_key(session.illusion()), &session.to_json());
                }
            }
            None => TextStore::Tab.remove(TRIALS_KEY),
        });
    }

    pub fn read(self) -> impl Deref<Target = Lab> {
        self.lab.read()
    }

    pub fn is_measuring(self) -> bool {
        self.read().session().is_some()
    }

    pub fn apply(self, command: Command) {
        let is_answer = matches!(command, Command::Confirm { .. });
        match self.lab.try_update(|lab| lab.apply(command)).flatten() {
            None => return,
            Some(StorageUpdate::SavePool) => return self.store_class(),
            Some(StorageUpdate::Delete(id)) => TextStore::Browser.remove(&format!("{PREFIX}{id}")),
            Some(StorageUpdate::Save(records)) => {
                if is_answer && storage::remembers() {
                    TextStore::Browser.remove(&unfinished_key(records[0].illusion()));
                }
                if !records.iter().all(|record| store(&format!("{PREFIX}{}", record.id()), &record.to_json())) {
                    let text = "This result could not be stored, so it lasts only until the tab is \
                     closed. Export it to keep it.";
                    notices::offer(text, "Results as CSV", move || self.export_results());
                }
            }
        }
        host::hold_for_rescue(RESULTS_FILE, &self.results());
    }

    pub fn change_class<T>(self, change: impl FnOnce(&mut Pool) -> T) -> T {
        let mut pool = self.lab.read_untracked().pool().clone();
        let result = change(&mut pool);
        self.apply(Command::Pool(pool));
        result
    }

    pub fn add_to_class(self, reading: Reading) {
        // The report comes first, so that a warning from storage replaces it.
        self.change_class(|pool| notices::tell(pool.add(reading)));
    }

    fn store_class(self) {
        let text = self.lab.read_untracked().pool().to_json();
        host::hold_for_rescue("class-codes.json", text.as_bytes());
        if !store(CLASS_KEY, &text) {
            let text = "The class could not be stored, so it lasts only until the tab is closed or reloaded.";
            notices::offer(text, "Class as CSV", move || self.export_class());
        }
    }

    pub fn export_class(self) {
        files::download(CLASS_FILE, self.lab.read_untracked().pool().to_csv().as_bytes());
    }

    pub fn export_results(self) {
        if self.lab.read_untracked().records().is_empty() {
            notices::tell("There are no results to export yet. Press Start measuring to get one.");
        } else {
            files::download(RESULTS_FILE, &self.results());
        }
    }

    fn results(self) -> Vec<u8> {
        to_csv(self.lab.read_untracked().records())
    }

    fn load(self, key: &str) -> Result<(), ReadError> {
        self.apply(match TextStore::Browser.get(key) {
            Some(text) => Command::Load(Record::from_json(&text)?),
            None => Command::Forget(key[PREFIX.len()..].to_owned()),
        });
        Ok(())
    }
}

fn unfinished_key(illusion: Illusion) -> String {
    format!("{UNFINISHED}{}", illusion.slug())
}

/// Says whether it was stored.
fn store(key: &str, text: &str) -> bool {
    storage::remembers() && TextStore::Browser.set(key, text).is_ok()
}
