//! Internal to Illusion Garden: growing, editing, walking and keeping gardens.

mod cell;
mod garden;
mod grid;
mod replay;
mod requests;
mod sample;
mod walk;

pub use cell::{Cell, Families, Family, Material, Materials};
pub use garden::Garden;
pub use grid::{Doors, Pos, Side, Size, SizeError};
pub use replay::{Focus, Frame, FrameCell, Stage};
pub use requests::Requests;
pub use sample::{LearnedPatch, Patch, Sample, SampleError};
pub use walk::{Sight, Station, WalkView};
