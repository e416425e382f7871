//! Internal to Illusion Garden: pictures, live growth and pixel worlds.

mod colour;
mod picture;

pub use colour::{Colour, ColourError};
pub use picture::{Picture, PictureError};
