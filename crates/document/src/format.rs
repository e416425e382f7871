//! Every kind of JSON file that Illusion Garden writes.

use strum::{Display, EnumIter, IntoEnumIterator};

/// It prints as its files' `format` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(prefix = "illusion-garden-", serialize_all = "kebab-case")]
pub enum Format {
    Plan,
    Collection,
    Recipe,
    Labels,
    TileMap,
    TilesWorkspace,
    Measurement,
    Trials,
    LabView,
    Class,
}

pub(crate) struct About {
    pub noun: &'static str,
    /// The newest version that can be read.
    pub newest: u32,
    /// The button that makes one.
    pub made_by: &'static str,
    /// What to tell someone who has opened one in the wrong place.
    pub directions: &'static str,
}

impl Format {
    pub(crate) fn about(self) -> About {
        const TILES: &str = "Open it in Tiles, or with the tiles command";
        let (noun, newest, made_by, directions) = match self {
            Self::Plan => ("garden plan", 3, "Save plan", "Open it in Garden, or with the garden command"),
            Self::Collection => ("collection of gardens", 1, "Export collection", "Use Import in My gardens"),
            Self::Recipe => ("recipe", 1, "Save recipe", "Open it in Sample worlds, or with the world command"),
            Self::Labels => ("set of edge labels", 1, "Tiles as LABELS.json", TILES),
            Self::TileMap => ("tile map", 1, "Map as JSON", "Open it in Tiles, or give it to --start"),
            Self::TilesWorkspace => ("file of Tiles work", 3, "Save work", TILES),
            Self::Measurement => ("measurement", 2, "the Lab", "It belongs to the Lab"),
            Self::Trials => ("measurement in progress", 2, "the Lab", "It belongs to the Lab"),
            Self::LabView => ("view of the Lab", 2, "the Lab", "It belongs to the Lab"),
            Self::Class => ("pooled class", 1, "Pool a class", "It belongs to the Lab"),
        };
        About { noun, newest, made_by, directions }
    }

    /// People and their scripts write these, and may leave out `format` and `version`.
    pub(crate) fn is_handwritten(self) -> bool {
        matches!(self, Self::Labels | Self::TileMap)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::iter().find(|format| format.to_string() == name)
    }
}
