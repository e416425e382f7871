//! What the Lab can be told, and what it asks of storage in return.

use strum::{EnumDiscriminants, VariantArray};

use super::{FreePlay, Lesson, Pool, Record, Screen, Session, Strengths, View};
use crate::Illusion;

/// While trials run, the commands that would leave them or give feedback do nothing: only `Stop` and a link
/// to another lesson end them early.
#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(CommandKind), derive(VariantArray))]
pub enum Command {
    Choose(Illusion),
    Show(Screen),
    Start {
        seed: u32,
    },
    /// Opens a teacher's link: goes on with its trials if they have been begun, or else starts them.
    Follow {
        lesson: Lesson,
        seed: u32,
    },
    /// Chooses the strengths of the link that is being made.
    Plan(Strengths),
    /// Replaces the pooled class.
    Pool(Pool),
    /// Goes on with trials that were stopped, or that a reload cut short.
    Resume(Session),
    /// Moves the slider to a notch.
    Set(i32),
    /// Moves the slider by some notches.
    Nudge(i32),
    /// `now` dates the record, if this trial is the last.
    Confirm {
        now: String,
    },
    /// Returns to the trial before, or takes back the last renaming, removal, stop or change of the class.
    Undo,
    Stop,
    /// Names the result on show, those made in one go with it, and those to come.
    Name(String),
    /// Removes the result on show.
    Remove,
    /// Brings back a result that was removed, whatever has been done since.
    Restore(Record),
    Adjust(FreePlay),
    /// A record read from storage, where another tab may have put it.
    Load(Record),
    /// The class, read from storage.
    LoadPool(Pool),
    /// Unfinished trials from storage, which are offered like stopped ones.
    LoadTrials(Session),
    /// Another tab has removed the record with this id.
    Forget(String),
    /// Shows what was on screen before a reload, unless it is a figure that troubles some eyes.
    Reopen(View),
}

/// What storage must do to keep up. Each record is stored by itself, so two tabs never overwrite each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageUpdate {
    Save(Vec<Record>),
    Delete(String),
    SavePool,
}
