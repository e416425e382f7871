//! Internal to Illusion Garden: the geometry of three illusions, and the lab that measures them.
//!
//! Coordinates have x to the right and y down, and angles are in degrees.
//!
//! ```
//! use illusions::context::ring;
//!
//! let planters: Vec<_> = ring((0.0, 0.0).into(), 35.0, 6, 16.5, 0.0).collect();
//! assert_eq!(planters[0].center, (35.0, 0.0).into());
//! ```

pub mod context;
mod figure;
pub mod lab;
mod wording;

pub use figure::{BOARD, Figure, Parts, Placement};
pub use wording::Wording;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Illusion {
    /// Equal discs look unequal among large and small neighbours.
    Ebbinghaus,
    /// Equal lines look unequal between fins that point in and out.
    MullerLyer,
    /// Parallel lines seem to spread under slanted strokes.
    Zollner,
}

impl Illusion {
    pub const ALL: [Self; 3] = [Self::Ebbinghaus, Self::MullerLyer, Self::Zollner];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Ebbinghaus => "Ebbinghaus",
            Self::MullerLyer => "Müller-Lyer",
            Self::Zollner => "Zöllner",
        }
    }

    /// The name in files and file names.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Ebbinghaus => "ebbinghaus",
            Self::MullerLyer => "muller-lyer",
            Self::Zollner => "zollner",
        }
    }
}
