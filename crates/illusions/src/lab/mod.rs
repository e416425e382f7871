//! The Lab: measuring how far each illusion fools one eye, keeping and pooling results, and playing with figures.
//!
//! ```
//! use illusions::lab::{Command, Lab};
//!
//! let mut lab = Lab::default();
//! lab.apply(Command::Start { seed: 7 });
//! while lab.session().is_some() {
//!     lab.apply(Command::Set(100));
//!     lab.apply(Command::Confirm { now: "2026-03-01T09:30:00.000Z".into() });
//! }
//! assert_eq!(lab.records()[0].answers().len(), 12);
//! ```

mod axis;
mod class;
mod command;
mod free_play;
mod lesson;
mod plot;
mod record;
mod results;
mod session;
mod state;
mod statistics;
mod strength;
mod table;
mod verdict;
mod view;

pub use class::{Code, Entry, Group, Pool, Problem, Reading, class_plot, message, series_plot};
pub use command::{Command, CommandKind, StorageUpdate};
pub use free_play::FreePlay;
pub use lesson::{Lesson, LessonError, Strengths};
pub use plot::plot;
pub use record::Record;
pub use session::{Answer, Condition, NOTCHES, Session, TRIALS, Trial};
pub use state::Lab;
pub use statistics::{Average, Estimate};
pub use strength::Strength;
pub use table::to_csv;
pub use verdict::Verdict;
pub use view::{Screen, View};

use document::Format;
use serde::Serialize;

/// The longest name, in characters.
pub const NAME_LIMIT: usize = 60;

/// Version 1 holds what is classic: the first three illusions, at full strength.
fn to_json(format: Format, contents: impl Serialize, is_classic: bool) -> String {
    let mut file = format.wrap(contents);
    file.version = if is_classic { 1 } else { 2 };
    file.to_json()
}
