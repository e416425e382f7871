//! What a seed is used for.

use document::Chance;

/// Each purpose has a stream of its own, so that a change in one stage does not shift the others.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Materials,
    Rooms,
    Tree,
    Tiles,
    Notebook,
    Districts,
    GuidedMaterials,
    PlantedWood,
    Figures,
    Stations,
    Challenge,
}

impl Purpose {
    pub fn chance(self, seed: u32) -> Chance {
        Chance::new((self as u64) << 32 | u64::from(seed))
    }
}
