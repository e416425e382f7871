//! Recording what the solver did, and playing it back.

mod frame;

pub use frame::{Focus, Frame, FrameCell, Stage};
