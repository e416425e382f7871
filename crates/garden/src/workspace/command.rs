//! Everything that can be asked of a workspace.

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

use crate::{Guess, IllusionSet, JobResult, Look, Material, Plan, Pos, Sample, Side, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    #[default]
    Inspect,
    Pin(Material),
    DrawPath,
    Erase,
    Freeze,
}

#[derive(Clone, Debug, EnumDiscriminants)]
#[strum_discriminants(name(CommandKind), derive(VariantArray))]
pub enum Command {
    /// Paints one cell of the draft.
    Paint(Pos, Material),
    /// Paints a later cell of the same drag, which one Undo takes back whole.
    KeepPainting(Pos, Material),
    SetDraft(Sample),
    /// Switches Turn and mirror, and grows the draft that way with the same seed.
    SetTurns(bool),
    /// The seed for the next growth.
    TypeSeed(u32),
    /// Grows the draft, with this fresh seed unless one was typed. Pins and frozen cells stay if the draft allows them.
    Grow(u32),
    /// Grows the applied sample again around the pins and frozen cells, with this fresh seed unless one was typed.
    Regrow(u32),
    Resize(Size),

    SelectTool(Tool),
    /// A whole drag with the current tool. The points are in cells, so `(0.5, 0.5)` is the middle of the first.
    Stroke(Vec<(f64, f64)>),
    MoveCursor(Side),
    /// Ends the keyboard's stroke if there is one, and otherwise uses the current tool at the cursor.
    ApplyAtCursor,
    /// Moves the cursor and adds the step to the keyboard's stroke, which erases or freezes, or else draws a path.
    DrawFromCursor(Side),
    ClearPins,
    Undo,
    Redo,
    /// Does what the refusal or the advice offers.
    AcceptOffer,
    /// Puts away the refusal, the notice, the advice, the inspection and the keyboard's stroke.
    Dismiss,
    /// Dismisses or, with nothing to put away, goes back to Inspect.
    Escape,

    /// A blank name is no name. Several in a row are one step.
    SetName(String),
    SetLook(Look),
    SetIllusions(IllusionSet),
    SetTruth(f64),
    ShowRoute(bool),

    StartWalk,
    LeaveWalk,
    /// Goes back to the entrance. The notebook keeps its guesses. A challenge cannot be walked twice.
    RestartWalk,
    /// Takes up the garden's challenge or, if it has none, sets one from this seed.
    StartChallenge(u32),
    /// Sets another challenge from this seed, in place of one that is finished.
    NewChallenge(u32),
    /// Goes back to the walk with its three stations. The challenge waits.
    LeaveChallenge,
    Step(Side),
    /// Sets out for a room that has been seen. Each [`Command::GoOn`] is then one step of the way.
    GoTo(Pos),
    GoOn,
    /// In a challenge, lights the way at a price in steps.
    AskTheWay,
    /// Opens the study of a station that the walker has reached, counted from 0 along the route.
    OpenStudy(usize),
    CloseStudy,
    /// Answers the open study.
    Guess(Guess),

    /// Replaces the plan. Undo brings the old one back.
    Open(Plan),
    /// Hands back what a [`Job`](crate::Job) came to.
    Finish(JobResult),
    /// Drops the running job, and the changes that wait behind it.
    Cancel,
}
