//! The tilesets and the tile sample that the Tiles workspace comes with.

mod brush;
mod canals;
mod fields;
mod islands;
mod ribbons;

use raster::Picture;
use strum::{Display, EnumIter};

pub use self::canals::lesson;
use crate::files::Bundle;
use crate::labels::{Design, LabelSet};
use crate::source::{Reading, Source};
use crate::workspace::{TileSource, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
pub enum Preset {
    Islands,
    Canals,
    Ribbons,
    #[strum(to_string = "Tulip fields")]
    TulipFields,
}

impl Preset {
    /// As it is typed on the command line.
    pub fn name(self) -> String {
        self.to_string().to_lowercase().replace(' ', "-")
    }

    /// One tile that stands for the set.
    pub fn emblem(self) -> Picture {
        match self {
            Self::Islands => islands::lighthouse(),
            Self::Canals => canals::bridge(),
            Self::Ribbons => ribbons::emblem(),
            Self::TulipFields => fields::tile(b'M'),
        }
    }

    /// One that shows it well.
    pub(crate) fn size(self) -> (usize, usize) {
        match self {
            Self::Islands | Self::Ribbons => (22, 16),
            Self::Canals => (18, 13),
            Self::TulipFields => (33, 24),
        }
    }

    /// With nothing grown.
    pub fn work(self) -> Work {
        let (width, height) = self.size();
        match self {
            Self::Islands => labelled(&self.name(), islands::set(), width, height),
            Self::Canals => labelled(&self.name(), LabelSet::new(canals::designs()), width, height),
            Self::Ribbons => labelled(&self.name(), LabelSet::new(ribbons::designs()), width, height),
            Self::TulipFields => {
                let files = Bundle::from_iter([(self.name() + ".png", fields::sample().into_png())]);
                let source = TileSource::open(&files, &Reading { tile: Some([fields::SIDE; 2]), ..Reading::default() });
                source.and_then(|source| source.into_example(width, height)).expect("the built-in sample is valid")
            }
        }
    }
}

/// Two small tiles with no art, from which to make a set of one's own.
pub fn starter() -> Work {
    let bend = Design { turns: true, ..Design::new("bend", ["B", "B", "A", "A"]) };
    labelled("labels", LabelSet::new(vec![Design::new("plain", ["A"; 4]), bend]), 16, 12)
}

fn labelled(name: &str, set: LabelSet, width: usize, height: usize) -> Work {
    let source = Source::labelled(&format!("{name}.json"), set).map(TileSource::new);
    source.and_then(|source| source.into_example(width, height)).expect("the built-in sets are valid")
}

#[cfg(test)]
mod tests;
