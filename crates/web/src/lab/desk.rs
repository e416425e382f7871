//! The Lab's state, kept in step with the browser's storage.

use std::ops::Deref;

use illusions::Illusion;
use illusions::lab::{Change, Command, Lab, Record, RecordError, Session, to_csv};
use leptos::{ev, prelude::*};

use crate::platform::storage::{self, Shelf};
use crate::platform::{files, host};
use crate::ui::notices;

/// A record's key is this, then its id.
const PREFIX: &str = "measurement:";
const TRIALS_KEY: &str = "trials";
const RESULTS_FILE: &str = "illusion-lab-results.csv";

#[derive(Clone, Copy)]
pub struct Desk {
    lab: RwSignal<Lab>,
    pub illusion: Memo<Illusion>,
}

impl Desk {
    pub fn open() -> Self {
        let lab = RwSignal::new(Lab::default());
        let desk = Self { lab, illusion: Memo::new(move |_| lab.read().illusion()) };
        for key in Shelf::Browser.keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
            if let Err(cause) = desk.load(&key) {
                notices::warn(format!(
                    "A kept result was left out, because {cause}. It stays in storage, and you can go on measuring."
                ));
            }
        }
        window_event_listener(ev::storage, move |event| {
            if let Some((_, id)) = event.key().unwrap_or_default().split_once(PREFIX) {
                // Whatever is wrong with it is reported at the next opening, and not in the middle of a trial.
                let _ = desk.load(&format!("{PREFIX}{id}"));
            }
        });
        if storage::remembers() {
            desk.carry_trials_over_reloads();
        }
        desk
    }

    fn carry_trials_over_reloads(self) {
        match Shelf::Tab.get(TRIALS_KEY).map(|text| Session::from_json(&text)) {
            Some(Ok(session)) => self.apply(Command::Resume(session)),
            Some(Err(cause)) => notices::warn(format!("Your measurement cannot go on, because {cause}. Start again.")),
            None => {}
        }
        Effect::new(move || match self.read().session() {
            Some(session) => _ = Shelf::Tab.set(TRIALS_KEY, &session.to_json()),
            None => Shelf::Tab.remove(TRIALS_KEY),
        });
    }

    pub fn read(self) -> impl Deref<Target = Lab> {
        self.lab.read()
    }

    pub fn is_measuring(self) -> bool {
        self.read().session().is_some()
    }

    pub fn apply(self, command: Command) {
        let Some(change) = self.lab.try_update(|lab| lab.apply(command)).flatten() else { return };
        host::hold_for_rescue(RESULTS_FILE, &self.results());
        match change {
            Change::Discard(id) => Shelf::Browser.remove(&format!("{PREFIX}{id}")),
            Change::Keep(record) => {
                let key = format!("{PREFIX}{}", record.id());
                if !storage::remembers() || Shelf::Browser.set(&key, &record.to_json()).is_err() {
                    let text = "This result could not be stored, so it lasts only until the tab is \
                     closed. Export it to keep it.";
                    notices::offer(text, "Export CSV", move || self.export_results());
                }
            }
        }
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

    fn load(self, key: &str) -> Result<(), RecordError> {
        self.apply(match Shelf::Browser.get(key) {
            Some(text) => Command::Load(Record::from_json(&text)?),
            None => Command::Forget(key[PREFIX.len()..].to_owned()),
        });
        Ok(())
    }
}
