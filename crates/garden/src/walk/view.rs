//! What a walker can see, ready to draw.

use illusions::Illusion;

use crate::{Pos, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Hidden,
    /// One door away from a visited room.
    Previewed,
    /// A visited room, or water beside one.
    Visited,
}

/// An experiment on the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Station {
    pub at: Pos,
    pub illusion: Illusion,
    /// The walker has been here, so the study can be opened.
    pub reached: bool,
    /// A guess has been recorded.
    pub answered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WalkView {
    /// Row by row.
    pub sight: Vec<Sight>,
    pub walker: Pos,
    /// The side of the walker's cell by which they came in: west at the start.
    pub came_by: Side,
    /// In their order along the route.
    pub stations: [Station; 3],
}
