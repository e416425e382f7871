//! The Lab: measuring how far each illusion fools one eye, keeping the results, and playing with the figures.
//!
//! ```
//! use illusions::lab::{Command, Lab, Screen};
//!
//! let mut lab = Lab::default();
//! lab.apply(Command::Start { seed: 7 });
//! while let Screen::Trials(_) = lab.screen() {
//!     lab.apply(Command::Set(100));
//!     lab.apply(Command::Confirm { now: "2026-03-01T09:30:00.000Z".into() });
//! }
//! assert_eq!(lab.records()[0].answers().len(), 12);
//! ```

mod bench;
mod record;
mod session;
mod statistics;
mod stored;
mod table;
mod verdict;

pub use bench::Bench;
pub use record::Record;
pub use session::{Answer, Condition, NOTCHES, Session, TRIALS, Trial};
pub use statistics::Estimate;
pub use stored::RecordError;
pub use table::to_csv;
pub use verdict::Verdict;

use crate::Illusion;

/// The longest name, in characters.
pub const NAME_LIMIT: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Welcome,
    Trials(Session),
    /// The record with this id.
    Result(String),
    Bench,
}

/// While trials run, the commands that would leave them or give feedback do nothing: only `Stop` ends them early.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Choose(Illusion),
    ShowWelcome,
    ShowBench,
    ShowResult(String),
    Start {
        seed: u32,
    },
    /// Goes on with trials that a reload cut short.
    Resume(Session),
    /// Moves the slider to a notch.
    Set(i32),
    /// Moves the slider by some notches.
    Nudge(i32),
    /// `now` dates the record, if this trial is the last.
    Confirm {
        now: String,
    },
    /// Returns to the trial before, or brings back what was last removed or stopped.
    Undo,
    Stop,
    /// Names the result on show, and those to come.
    Name(String),
    /// Removes the result on show.
    Remove,
    Adjust(Bench),
    /// A record read from storage, where another tab may have put it.
    Load(Record),
    /// Another tab has removed the record with this id.
    Forget(String),
}

/// What storage must do to keep up. Each record is stored by itself, so two tabs never overwrite each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Keep(Record),
    Discard(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    illusion: Illusion,
    screen: Screen,
    benches: [Bench; 3],
    /// Newest first.
    records: Vec<Record>,
    discarded: Vec<Discarded>,
}

#[derive(Clone, Debug, PartialEq)]
enum Discarded {
    Result(Record),
    Trials(Session),
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            illusion: Illusion::Ebbinghaus,
            screen: Screen::Welcome,
            benches: Default::default(),
            records: Vec::new(),
            discarded: Vec::new(),
        }
    }
}

impl Lab {
    pub fn illusion(&self) -> Illusion {
        self.illusion
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn session(&self) -> Option<&Session> {
        if let Screen::Trials(session) = &self.screen { Some(session) } else { None }
    }

    pub fn bench(&self) -> Bench {
        self.benches[self.illusion as usize]
    }

    /// Newest first.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The record on show.
    pub fn result(&self) -> Option<&Record> {
        if let Screen::Result(id) = &self.screen { self.find(id) } else { None }
    }

    /// The measurements of the same illusion that came before `record`, newest first. On a shared computer, those
    /// under another name are left out.
    pub fn earlier<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Record> {
        self.records.iter().filter(|other| {
            let same_eye = other.name.is_empty() || other.name.to_lowercase() == record.name.to_lowercase();
            other.illusion == record.illusion && other.taken < record.taken && same_eye
        })
    }

    pub fn apply(&mut self, command: Command) -> Option<Change> {
        match (command, &mut self.screen) {
            (Command::Load(record), _) => self.insert(record),
            (Command::Forget(id), _) => _ = self.take(&id),

            (Command::Set(notch), Screen::Trials(session)) => session.set(notch),
            (Command::Nudge(by), Screen::Trials(session)) => {
                session.set(by.saturating_add(session.trial().notch.into()))
            }
            (Command::Confirm { now }, Screen::Trials(session)) => {
                let answers = session.confirm()?;
                let name = self.records.first().map(|latest| latest.name.clone()).unwrap_or_default();
                let record = Record { illusion: session.illusion, seed: session.seed, taken: now, name, answers };
                return self.keep(record);
            }
            (Command::Undo, Screen::Trials(session)) => session.back(),
            (Command::Stop, Screen::Trials(session)) => {
                self.discarded.push(Discarded::Trials(session.clone()));
                self.screen = Screen::Welcome;
            }
            (Command::Set(_) | Command::Nudge(_) | Command::Confirm { .. } | Command::Stop, _)
            | (_, Screen::Trials(_)) => {}

            (Command::Choose(illusion), Screen::Bench) => self.illusion = illusion,
            (Command::Choose(illusion), _) => (self.illusion, self.screen) = (illusion, Screen::Welcome),
            (Command::ShowWelcome, _) => self.screen = Screen::Welcome,
            (Command::ShowBench, _) => self.screen = Screen::Bench,
            (Command::ShowResult(id), _) => {
                (self.illusion, self.screen) = (self.find(&id)?.illusion, Screen::Result(id))
            }
            (Command::Start { seed }, _) => self.screen = Screen::Trials(Session::new(self.illusion, seed)),
            (Command::Resume(session), _) => self.resume(session),
            (Command::Adjust(bench), _) => self.benches[self.illusion as usize] = bench.within_limits(self.illusion),
            (Command::Name(name), _) => {
                let name = name.trim().chars().take(NAME_LIMIT).collect();
                return self.keep(Record { name, ..self.result()?.clone() });
            }
            (Command::Remove, _) => {
                let id = self.result()?.id();
                let record = self.take(&id)?;
                self.discarded.push(Discarded::Result(record));
                return Some(Change::Discard(id));
            }
            (Command::Undo, _) => match self.discarded.pop()? {
                Discarded::Result(record) => return self.keep(record),
                Discarded::Trials(session) => self.resume(session),
            },
        }
        None
    }

    fn resume(&mut self, session: Session) {
        (self.illusion, self.screen) = (session.illusion, Screen::Trials(session));
    }

    fn find(&self, id: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.id() == id)
    }

    /// Adds or replaces a record, and shows it.
    fn keep(&mut self, record: Record) -> Option<Change> {
        (self.illusion, self.screen) = (record.illusion, Screen::Result(record.id()));
        self.insert(record.clone());
        Some(Change::Keep(record))
    }

    fn insert(&mut self, record: Record) {
        let id = record.id();
        match self.records.binary_search_by(|other| id.cmp(&other.id())) {
            Ok(index) => self.records[index] = record,
            Err(index) => self.records.insert(index, record),
        }
    }

    fn take(&mut self, id: &str) -> Option<Record> {
        let index = self.records.iter().position(|record| record.id() == id)?;
        if self.result().is_some_and(|shown| shown.id() == id) {
            self.screen = Screen::Welcome;
        }
        Some(self.records.remove(index))
    }
}
