//! A class's results, pooled from codes and CSV files.
//!
//! ```
//! use illusions::lab::{Pool, Reading};
//!
//! let mut pool = Pool::default();
//! pool.add(Reading::of_text("illusion;seed;effect\nponzo;1;9,5\nponzo;2;10,5\nponzo;1;9,5"));
//! assert_eq!(pool.to_csv(), "illusion,strength,measurements,mean,low,high\nponzo,1,2,10.00,3.65,16.35\n");
//! ```

mod code;
mod group;
mod messages;
mod plot;
mod reading;
mod spreadsheet;

pub use code::Code;
pub use group::Group;
pub use messages::message;
pub use plot::{class_plot, series_plot};
pub use reading::{Problem, Reading};

use document::sort::Sort;
use document::words::count;
use document::{Format, ReadError};
use serde::{Deserialize, Serialize};

use super::NAME_LIMIT;
use crate::Illusion;

const FORMAT: Format = Format::Class;
const MOST_MEASUREMENTS: usize = 10_000;
/// The latest are kept.
const MOST_PROBLEMS: usize = 500;

/// One pupil's measurement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub code: Code,
    /// It may be empty.
    pub name: String,
    /// By how many hundredths a spreadsheet's rounding may have moved the effect.
    rounding: u8,
}

impl Entry {
    fn new(code: Code, name: &str) -> Self {
        let spaced = |letter: char| if letter.is_control() { ' ' } else { letter };
        Self {
            code,
            name: name.chars().map(spaced).take(NAME_LIMIT).collect::<String>().trim().to_owned(),
            rounding: 0,
        }
    }

    fn is_garbled(&self) -> bool {
        self.name.contains(char::REPLACEMENT_CHARACTER)
    }

    /// Takes from another copy of the same measurement whatever that knows better.
    fn improve(&mut self, copy: Self) {
        if copy.rounding < self.rounding {
            (self.code, self.rounding) = (copy.code, copy.rounding);
        }
        if !copy.name.is_empty() && (self.name.is_empty() || self.is_garbled()) {
            self.name = copy.name;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    /// In the order of their codes.
    pub(super) entries: Vec<Entry>,
    /// They stay until they are dismissed, so that the teacher can ask again.
    pub problems: Vec<Problem>,
    pub hides_names: bool,
}

impl Pool {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Counts each measurement once, and says what happened.
    pub fn add(&mut self, Reading { entries, problems }: Reading) -> String {
        let (mut pooled, found) = (self.entries.clone(), entries.len());
        for entry in entries {
            match pooled.iter_mut().find(|known| known.code.is_same(entry.code, known.rounding.max(entry.rounding))) {
                Some(known) => known.improve(entry),
                None => pooled.push(entry),
            }
            if pooled.len() > MOST_MEASUREMENTS {
                return "Nothing was added: that would pass the limit of 10,000 measurements in a class.".to_owned();
            }
        }
        pooled.stable_sort_by_key(|entry| entry.code);
        let added = pooled.len() - self.entries.len();
        // A new code from the same pupil settles the one that was mistyped.
        let named = |entries: &[Entry], name: &str| entries.iter().filter(|entry| entry.name == name).count();
        self.problems.retain(|it| it.whose.is_empty() || named(&pooled, &it.whose) == named(&self.entries, &it.whose));
        self.entries = pooled;

        let mut report = if added == 0 {
            "Nothing new was added.".to_owned()
        } else {
            format!("Added {}.", count(added, "measurement"))
        };
        if found > added {
            report += &format!(" Left out {}.", count(found - added, "repeat"));
        }
        if !problems.is_empty() {
            report += &format!(" See {} under “Not read”.", count(problems.len(), "note"));
        }
        for problem in problems {
            self.problems.retain(|known| *known != problem);
            self.problems.push(problem);
            self.problems.drain(..self.problems.len().saturating_sub(MOST_PROBLEMS));
        }
        report
    }

    /// Takes out the entries that `goes` picks, and returns them so that they can be added again.
    pub fn remove(&mut self, goes: impl Fn(&Entry) -> bool) -> Reading {
        Reading { entries: self.entries.extract_if(.., |entry| goes(entry)).collect(), problems: Vec::new() }
    }

    /// By illusion, and then by strength.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let kind = |entry: &Entry| (entry.code.illusion, entry.code.strength);
        self.entries.chunk_by(move |one, next| kind(one) == kind(next)).map(Group::of)
    }

    /// The groups of `wanted` or, if it has none, those of the illusion that most have measured.
    pub fn groups_to_show(&self, wanted: Illusion) -> Vec<Group<'_>> {
        let best = self.groups().max_by_key(|group| (group.illusion == wanted, group.entries.len()));
        self.groups().filter(|group| best.is_some_and(|best| best.illusion == group.illusion)).collect()
    }

    /// A row for each group. It holds nothing that a user typed.
    pub fn to_csv(&self) -> String {
        self.groups().fold("illusion,strength,measurements,mean,low,high\n".to_owned(), |text, it| text + &it.csv_row())
    }

    pub fn to_json(&self) -> String {
        FORMAT.wrap(self).to_json()
    }

    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        let mut pool: Self = FORMAT.read(text.as_bytes())?;
        pool.entries.stable_sort_by_key(|entry| entry.code);
        Ok(pool)
    }
}
