//! One moment of a garden's growth, ready to draw.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::cell::only;
use crate::{Doors, Families, Family, Material, Materials, Pos, Size};

/// The stages of growth, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize, Deserialize)]
pub enum Stage {
    Materials,
    Rooms,
    Tree,
    Tiles,
    /// The check has passed, and the frame shows the finished garden.
    Grown,
}

impl Stage {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

/// What the solver has just done, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    Chosen(Pos),
    Contradiction(Pos),
}

/// What is known of one cell so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameCell {
    /// The materials still possible: exactly one from [`Stage::Rooms`] on.
    pub materials: Materials,
    /// The families still possible. Empty in [`Stage::Materials`].
    pub families: Families,
    /// How many patches (in [`Stage::Materials`]) or tiles (in [`Stage::Tiles`]) are still possible.
    /// In `Tiles`, 1 means that the cell is the finished garden's.
    pub options: u8,
    /// The doors that are certain, the tree's included.
    pub doors: Doors,
    /// The doors that the spanning tree has opened.
    pub tree: Doors,
}

impl FrameCell {
    /// The material, once it is decided.
    pub fn material(&self) -> Option<Material> {
        only(self.materials)
    }

    /// The family, once it is decided.
    pub fn family(&self) -> Option<Family> {
        only(self.families)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub stage: Stage,
    pub size: Size,
    /// Row by row.
    pub cells: Vec<FrameCell>,
    pub focus: Option<Focus>,
    /// One sentence on what has just happened.
    pub caption: String,
}
