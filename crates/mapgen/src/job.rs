//! One thing to grow.

use serde::{Deserialize, Serialize};
use solver::Limit;

use crate::area::Area;
use crate::{Grid, Settings, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub settings: Settings,
    /// Pinned cells. It has the size of the output.
    pub start: Option<Grid<Value>>,
    pub kept: Option<Kept>,
    pub tuning: Option<Tuning>,
}

/// An earlier result, of which only the holes are to be grown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub grid: Grid<Value>,
    /// Whether the holes may be widened until they can be filled.
    pub loosely: bool,
}

/// The solver's finer settings, which [`solver::Settings`] describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// A strength, and the share that each value should have.
    pub follow_shares: (f64, Vec<(Value, f64)>),
    /// Start, minimum and maximum.
    pub temperature: [f64; 3],
    /// The weights of depth, cost and entropy.
    pub ranking: [f64; 3],
    pub plateau: Limit,
}

impl Job {
    pub fn new(settings: Settings) -> Self {
        Self { settings, start: None, kept: None, tuning: None }
    }

    pub(crate) fn shape(&self) -> solver::Grid {
        Area::of_output(&self.settings).shape()
    }
}
