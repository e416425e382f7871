//! Positions, sizes, sides and doors. `x` runs east and `y` south, from the top left.

use std::fmt;
use std::str::FromStr;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// One side of a cell.
#[derive(Debug, Hash, EnumSetType, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    pub fn opposite(self) -> Side {
        Side::ALL[(self as usize + 2) % 4]
    }

    pub fn clockwise(self) -> Side {
        Side::ALL[(self as usize + 1) % 4]
    }

    /// This side and its opposite.
    pub fn axis(self) -> Doors {
        self | self.opposite()
    }

    /// The step in `x` and `y` that crosses this side.
    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn letter(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase().into()
    }
}

pub type Doors = EnumSet<Side>;

/// Exactly two doors, facing each other.
pub(crate) fn is_straight(doors: Doors) -> bool {
    doors.iter().any(|side| doors == side.axis())
}

/// A cell's place. It is stored and printed as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
pub struct Pos {
    pub x: u16,
    pub y: u16,
}

impl Pos {
    pub const fn new(x: u16, y: u16) -> Pos {
        Pos { x, y }
    }

    /// The side of this cell that `other` touches, if they are neighbours.
    pub fn side_towards(self, other: Pos) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.step(side) == Some(other))
    }

    pub(crate) fn step(self, side: Side) -> Option<Pos> {
        let (dx, dy) = side.offset();
        Some(Pos::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }
}

impl From<(u16, u16)> for Pos {
    fn from((x, y): (u16, u16)) -> Pos {
        Pos { x, y }
    }
}

impl From<Pos> for (u16, u16) {
    fn from(pos: Pos) -> (u16, u16) {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// A garden's width and height in cells, always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    width: u16,
    height: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a garden is from 4 × 4 to 128 × 128 cells, and this one would be {0} × {1}")]
    OutOfRange(u64, u64),
    #[error("a size is a width and a height in cells, such as 12x9")]
    Unreadable,
}

impl Size {
    pub const MIN_SIDE: u16 = 4;
    pub const MAX_SIDE: u16 = 128;

    pub fn new(width: u64, height: u64) -> Result<Size, SizeError> {
        let side = |cells| u16::try_from(cells).ok().filter(|n| (Size::MIN_SIDE..=Size::MAX_SIDE).contains(n));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Size { width, height }),
            _ => Err(SizeError::OutOfRange(width, height)),
        }
    }

    pub fn width(self) -> u16 {
        self.width
    }

    pub fn height(self) -> u16 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// Where a cell stands in a list that runs row by row.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    pub fn pos(self, index: usize) -> Pos {
        let width = usize::from(self.width);
        Pos::new((index % width) as u16, (index / width) as u16)
    }

    /// Every position, row by row.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.area()).map(move |index| self.pos(index))
    }

    /// The north-west cell of every 2 × 2 patch.
    pub(crate) fn corners(self) -> impl Iterator<Item = Pos> {
        self.positions().filter(move |pos| pos.x + 1 < self.width && pos.y + 1 < self.height)
    }

    /// The north-west cells of the patches that include `pos`.
    pub(crate) fn corners_around(self, pos: Pos) -> impl Iterator<Item = Pos> {
        let span = |at: u16, side: u16| at.saturating_sub(1)..=at.min(side - 2);
        span(pos.y, self.height).flat_map(move |y| span(pos.x, self.width).map(move |x| Pos::new(x, y)))
    }

    /// The cell itself and those that touch it, at a corner too.
    pub fn around(self, pos: Pos) -> impl Iterator<Item = Pos> {
        let span = |at: u16, side: u16| at.saturating_sub(1)..=(at + 1).min(side - 1);
        span(pos.y, self.height).flat_map(move |y| span(pos.x, self.width).map(move |x| Pos::new(x, y)))
    }

    pub fn neighbour(self, pos: Pos, side: Side) -> Option<Pos> {
        pos.step(side).filter(|&next| self.contains(next))
    }

    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = (Side, Pos)> {
        Side::ALL.into_iter().filter_map(move |side| Some((side, self.neighbour(pos, side)?)))
    }

    /// On the west edge, a little south of the middle.
    pub fn entrance(self) -> Pos {
        Pos::new(0, self.height * 3 / 5)
    }

    /// The north-east corner.
    pub fn exit(self) -> Pos {
        Pos::new(self.width - 1, 0)
    }

    pub(crate) fn is_gate(self, pos: Pos) -> bool {
        pos == self.entrance() || pos == self.exit()
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 12, height: 9 }
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Unreadable)?;
        let number = |side: &str| side.trim().parse().map_err(|_| SizeError::Unreadable);
        Size::new(number(width)?, number(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}
