//! What the gardener has asked of the plan: pins, drawn paths and frozen cells.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Material, Pos};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requests {
    pub pins: BTreeMap<Pos, Material>,
    /// Neighbours that must share a door, the western or northern one first.
    pub connections: BTreeSet<(Pos, Pos)>,
    /// Cells that keep their family, doors and context. A grand court is frozen whole.
    pub frozen: BTreeSet<Pos>,
}

impl Requests {
    pub fn is_empty(&self) -> bool {
        self.pins.is_empty() && self.connections.is_empty() && self.frozen.is_empty()
    }
}
