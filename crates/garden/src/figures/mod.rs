//! The illusions that stand in a garden. The classic three follow from a cell's family, and the rest are stored.

mod hosts;
mod placement;

use std::iter::successors;

pub(crate) use hosts::Host;
use illusions::Illusion;
pub(crate) use placement::Kept;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{Family, Garden, Pos, Side};

/// Which illusions a garden may hold.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum IllusionSet {
    All,
    #[default]
    Classic,
}

impl IllusionSet {
    pub fn label(self) -> &'static str {
        match self {
            IllusionSet::All => "All twelve",
            IllusionSet::Classic => "Classic three",
        }
    }
}

/// One example of an illusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedFigure {
    pub illusion: Illusion,
    /// North-west first.
    pub cells: Vec<Pos>,
}

impl Garden {
    /// The illusion that a tile shows, or shows a part of.
    pub fn illusion_at(&self, pos: Pos) -> Option<Illusion> {
        self[pos].figure.or_else(|| match self[pos].family {
            Family::Courtyard => Some(Illusion::Ebbinghaus),
            Family::Terrace | Family::Arcade => Some(Illusion::MullerLyer),
            _ => self.run_at(pos).map(|_| Illusion::Zollner),
        })
    }

    /// The whole figure that `pos` is part of.
    pub fn figure_at(&self, pos: Pos) -> Option<PlacedFigure> {
        let illusion = self.illusion_at(pos)?;
        let Some(side) = self.figure_heading(pos) else {
            return Some(PlacedFigure { illusion, cells: self.room(pos).collect() });
        };
        let follow = |from, side| successors(Some(from), move |&pos| self.figure_goes_on(pos, side));
        let first = follow(pos, side.opposite()).last()?;
        Some(PlacedFigure { illusion, cells: follow(first, side).collect() })
    }

    /// Each figure once, row by row.
    pub fn figures(&self) -> impl Iterator<Item = PlacedFigure> {
        let is_first = |&pos: &Pos| match self.figure_heading(pos) {
            Some(side) => self.figure_goes_on(pos, side.opposite()).is_none(),
            None => self.room_corner(pos) == pos,
        };
        self.size.positions().filter(is_first).filter_map(|pos| self.figure_at(pos))
    }

    /// East or south, for a figure that may lie along several cells.
    pub fn figure_heading(&self, pos: Pos) -> Option<Side> {
        match self[pos].figure {
            Some(Illusion::CafeWall) => self.only_axis(pos),
            Some(Illusion::Delboeuf) => {
                let partner = self.size.neighbours(pos).find(|&(_, next)| self[next].figure == self[pos].figure);
                Some(if matches!(partner, Some((Side::North | Side::South, _))) { Side::South } else { Side::East })
            }
            Some(_) => None,
            None => self.run_at(pos),
        }
    }

    fn figure_goes_on(&self, pos: Pos, side: Side) -> Option<Pos> {
        let next =
            if self[pos].family == Family::Pond { self.size.neighbour(pos, side) } else { self.through(pos, side) };
        next.filter(|&next| {
            self[next].figure == self[pos].figure && self.figure_heading(next) == self.figure_heading(pos)
        })
    }

    /// East or south, if a way leads straight through the cell in that direction and not in the other.
    fn only_axis(&self, pos: Pos) -> Option<Side> {
        match [Side::East, Side::South].map(|side| self.openings(pos).is_superset(side.axis())) {
            [true, false] => Some(Side::East),
            [false, true] => Some(Side::South),
            _ => None,
        }
    }
}
