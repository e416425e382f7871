//! What an editor is told, and what it asks for.

use strum::{EnumDiscriminants, VariantArray};

use crate::carry::Renaming;
use crate::{Document, Grid, MapSource, Position, Reply, Request, Settings, Speed, Value};

/// What is the same for every kind of source. `continues` marks a later part of one drag, which is one undo step.
#[derive(Clone, Debug, EnumDiscriminants)]
#[strum_discriminants(name(CommandKind), derive(VariantArray))]
pub enum Command {
    /// Changes the settings, and shows the effect.
    Configure(Settings),
    /// Grows this seed, even if it is the present one.
    SetSeed(u32),
    /// The value that is painted with, and that rules are set for.
    ChooseBrush(Value),
    Paint {
        cells: Vec<Position>,
        continues: bool,
    },
    Erase {
        cells: Vec<Position>,
        continues: bool,
    },
    /// Drops a drag that was called off, and leaves no trace of it in the history.
    Retract,
    ClearPins,
    Undo,
    Redo,
    /// Returns, as a new step, to the moment before the step that an [`Effect::Offer`] named.
    BringBack,

    /// Does the run that edits have put off: at the end of a stroke, or as a tile editor closes.
    CatchUp,
    /// The main button: an output with this fresh seed, or else the one that was just set up.
    Grow(u32),
    /// With a fresh seed.
    RegrowErased(u32),
    /// With no run under way, grows the present seed again.
    PlayOrPause,
    /// Makes one choice. With no run under way, shows the state before the first.
    Step,
    Finish,
    /// Leaves the result as it was before the run.
    Cancel,
    SetSpeed(Speed),
    /// The cell to describe.
    Point(Option<Position>),

    /// A frame has passed, of so many milliseconds. Send it for as long as the phase is `Running`.
    Tick(f64),
    Reply(Reply),
}

/// What depends on the kind of source.
#[derive(Clone, Debug, EnumDiscriminants)]
#[strum_discriminants(name(SourceCommandKind), derive(VariantArray))]
pub enum SourceCommand<S: MapSource> {
    /// Changes to saved work, from the file of this name.
    Open(Box<Document<S>>, String),
    /// Changes to this document's source and options and, unless the source has the same title, to its settings.
    /// Pins and whole-map rules stay wherever they apply.
    Replace(Box<Document<S>>),
    /// Changes to another seed or a remedy, with its result if it has been grown.
    Adopt(Box<Document<S>>),
    Revise(Revision<S>),
    SetOptions {
        options: S::Options,
        continues: bool,
    },
    /// It is no undo step.
    SetView(S::View),
    /// Has nothing but these pins, at their own size.
    Start {
        pins: Grid<S::Cell>,
        regrow: When,
        note: Option<String>,
    },
}

/// An edited version of the present source.
#[derive(Clone, Debug)]
pub struct Revision<S> {
    pub source: S,
    pub renaming: Option<Renaming>,
    pub regrow: When,
    /// What the user must be told of the edit.
    pub note: Option<String>,
    pub continues: bool,
}

impl<S> Revision<S> {
    pub fn new(source: S, regrow: When) -> Self {
        Self { source, renaming: None, regrow, note: None, continues: false }
    }
}

/// When an edit is followed by a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Never,
    Now,
    /// Once the pencil has rested for a moment.
    Soon,
    AtCatchUp,
}

/// What the shell must do, in this order.
pub enum Effect<S: MapSource> {
    Send(Request<S>),
    /// Ends the worker, whatever it is doing. The next request goes to a new one.
    StopWorker,
    /// [`Editor::document`](super::Editor::document) has changed: show it and store it.
    Store,
    /// [`Editor::live`](super::Editor::live) has changed.
    Draw,
    /// Brings the whole output into view.
    Fit,
    /// Good news.
    Tell(String),
    Warn(String),
    /// A warning with a button that sends [`Command::BringBack`].
    Offer(String),
    /// Closes whichever of those three is showing.
    Dismiss,
    /// For screen readers alone.
    Announce(String),
}
