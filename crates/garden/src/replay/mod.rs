//! Recording what the solver did, and playing it back.
//!
//! A recording holds what each step changed, not the choices behind it, so it plays the same under any later solver.
//! Plan files store [`Step`] and the types inside it by position: a change to them needs a new plan version.

mod caption;
mod frame;
mod recorder;

use std::sync::Arc;

pub use frame::{Focus, Frame, FrameCell, Stage};
pub(crate) use recorder::Recorder;
use serde::{Deserialize, Serialize};

use crate::format::packing;
use crate::{Garden, Pos, Size};

pub const NO_RECORDING: &str = "This plan has no recording of its growth. Grow it again to get one.";

/// More than the recorder can write.
const MAX_UNPACKED_BYTES_PER_CELL: usize = 1024;

/// A garden's growth, packed. Cloning is cheap, and so is comparing a clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording(pub(crate) Arc<Vec<u8>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step {
    stage: Stage,
    event: ReplayEvent,
    /// Cells by index, with what is now known of each.
    changes: Vec<(u16, FrameCell)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ReplayEvent {
    /// The stage's starting point.
    Began,
    /// A number of moves, the last of them at `at`: choices, merged courts or doors of the tree.
    Advanced {
        at: Pos,
        moves: u32,
    },
    Contradicted {
        at: Pos,
        repair: Repair,
    },
}

/// How the solver got out of a contradiction, from the mildest way to the most drastic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Repair {
    Undo,
    Reset,
    Restart,
}

impl ReplayEvent {
    fn focus(self) -> Option<Focus> {
        match self {
            ReplayEvent::Began => None,
            ReplayEvent::Advanced { at, .. } => Some(Focus::Chosen(at)),
            ReplayEvent::Contradicted { at, .. } => Some(Focus::Contradiction(at)),
        }
    }
}

/// An unpacked recording, with at least one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    size: Size,
    steps: Arc<[Step]>,
}

impl Replay {
    /// `None` if the recording is damaged, or does not fit a garden of this size.
    pub(crate) fn unpack(recording: &Recording, size: Size) -> Option<Replay> {
        let steps: Vec<Step> = packing::unpack(&recording.0, MAX_UNPACKED_BYTES_PER_CELL * size.area())?;
        let fits = |step: &Step| {
            step.changes.iter().all(|&(index, _)| usize::from(index) < size.area())
                && step.event.focus().is_none_or(|(Focus::Chosen(at) | Focus::Contradiction(at))| size.contains(at))
        };
        (!steps.is_empty() && steps.iter().all(fits)).then(|| Replay { size, steps: steps.into() })
    }

    pub(crate) fn ends_in(&self, garden: &Garden) -> bool {
        (self.frame(usize::MAX).cells.iter().zip(&garden.cells))
            .all(|(known, cell)| known.family() == Some(cell.family) && known.doors == cell.doors)
    }

    pub fn frames(&self) -> usize {
        self.steps.len()
    }

    /// The frame at `index`, or the last one.
    pub fn frame(&self, index: usize) -> Frame {
        let index = index.min(self.steps.len() - 1);
        let mut cells = vec![FrameCell::default(); self.size.area()];
        for &(cell, known) in self.steps[..=index].iter().flat_map(|step| &step.changes) {
            cells[usize::from(cell)] = known;
        }
        let Step { stage, event, .. } = self.steps[index];
        let caption = caption::write(stage, event, self.size, &cells);
        Frame { stage, size: self.size, cells, focus: event.focus(), caption }
    }
}
