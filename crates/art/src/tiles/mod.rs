//! Tile maps as scenes, and the tiles that the product comes with.

mod card;
mod map;
mod presets;

pub use card::{card, swatch};
pub use map::{cell_size, map};
pub use presets::{Preset, lesson, starter};
