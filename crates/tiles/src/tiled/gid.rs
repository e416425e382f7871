//! Tiled's global tile ids, which carry their flips.

use std::fmt;

use raster::Picture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gid(u32);

const HORIZONTAL: u32 = 1 << 31;
const VERTICAL: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
/// Means nothing on an orthogonal map, but may be left over from another kind.
const HEXAGONAL: u32 = 1 << 28;

impl Gid {
    pub const EMPTY: Self = Self(0);

    pub fn new(stored: u32) -> Self {
        let gid = Self(stored & !HEXAGONAL);
        if gid.id() == 0 { Self::EMPTY } else { gid }
    }

    pub fn stored(self) -> u32 {
        self.0
    }

    pub fn id(self) -> u32 {
        self.0 & (HEXAGONAL - 1)
    }

    /// Another tile, with the same flips.
    pub fn with_id(self, id: u32) -> Self {
        Self((self.0 - self.id()) | id)
    }

    /// Diagonal, horizontal and vertical: the order in which they are made.
    pub fn flips(self) -> [bool; 3] {
        [DIAGONAL, HORIZONTAL, VERTICAL].map(|flip| self.0 & flip != 0)
    }

    /// Adds flips, given as [`Self::flips`] gives them.
    pub fn with_flips(self, flips: [bool; 3]) -> Self {
        Self(
            [DIAGONAL, HORIZONTAL, VERTICAL]
                .into_iter()
                .zip(flips)
                .fold(self.0, |gid, (bit, on)| gid | (bit * u32::from(on))),
        )
    }

    pub fn flip(self, mut art: Picture) -> Picture {
        if self.0 & DIAGONAL != 0 {
            art = art.transposed();
        }
        if self.0 & HORIZONTAL != 0 {
            art = art.mirrored();
        }
        if self.0 & VERTICAL != 0 {
            art = art.upside_down();
        }
        art
    }
}

/// The id, then a letter for each flip: `12`, `40h`, `7hd`.
impl fmt::Display for Gid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let flips = [(HORIZONTAL, 'h'), (VERTICAL, 'v'), (DIAGONAL, 'd')];
        let letters = flips.iter().filter(|(bit, _)| self.0 & bit != 0).map(|(_, letter)| letter);
        write!(f, "{}{}", self.id(), String::from_iter(letters))
    }
}
