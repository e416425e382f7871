//! Internal to Illusion Garden: gardens, worlds and tile maps, drawn as scenes and made into files.
//!
//! Colour is flat and light falls from the north-west. Every function here is pure: the same state gives the same
//! scene.

pub mod export;
pub mod garden;
pub mod palette;
pub mod picture;
pub mod poster;
pub mod tiles;
pub mod world;

use scene::{motif, shapes};
