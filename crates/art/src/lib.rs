//! Internal to Illusion Garden: gardens and worlds, drawn as scenes.

pub mod tiles;
pub mod world;
