//! Walking a garden, and the notebook of its three experiments.

mod view;

pub use view::{Sight, Station, WalkView};
