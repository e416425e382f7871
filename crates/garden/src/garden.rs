//! A finished garden, and the ways through it.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::field::{Field, Layout};
use crate::{Cell, DistrictArea, Doors, Family, Patch, Pos, Side, Size};

/// A grown garden. Index it with a [`Pos`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garden {
    pub size: Size,
    pub seed: u32,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// Where its districts lie. A small garden has none.
    pub districts: Vec<DistrictArea>,
}

impl Index<Pos> for Garden {
    type Output = Cell;

    fn index(&self, pos: Pos) -> &Cell {
        &self.cells[self.size.index(pos)]
    }
}

impl Garden {
    /// The gate is in this cell's west side, and is not one of its doors.
    pub fn entrance(&self) -> Pos {
        self.size.entrance()
    }

    /// The gate is in this cell's east side, and is not one of its doors.
    pub fn exit(&self) -> Pos {
        self.size.exit()
    }

    /// Every cell with its position, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &Cell)> {
        self.size.positions().zip(&self.cells)
    }

    pub fn neighbour(&self, pos: Pos, side: Side) -> Option<&Cell> {
        self.size.neighbour(pos, side).map(|next| &self[next])
    }

    /// Where the door on `side` leads, if there is one.
    pub fn through(&self, pos: Pos, side: Side) -> Option<Pos> {
        self.size.neighbour(pos, side).filter(|_| self[pos].doors.contains(side))
    }

    /// The cells that the doors of `pos` lead to, clockwise from the north.
    pub(crate) fn onward(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self[pos].doors.into_iter().filter_map(move |side| pos.step(side))
    }

    /// The cells of the room that holds `pos`: four in a grand court, north-west first, and otherwise one.
    pub fn room(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let cells = if self[pos].family == Family::GrandCourt { 4 } else { 1 };
        Patch::cells(self.room_corner(pos)).into_iter().take(cells)
    }

    /// The north-west cell of that room.
    pub fn room_corner(&self, pos: Pos) -> Pos {
        if self[pos].family == Family::GrandCourt { self.size.pos(self[pos].room as usize) } else { pos }
    }

    /// The north-west cell of each walkable room.
    pub fn rooms(&self) -> impl Iterator<Item = Pos> {
        self.size.positions().filter(|&pos| self[pos].material.is_walkable() && self.room_corner(pos) == pos)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::from_fn(self.size, |pos| self[pos].material)
    }

    /// In how many cells `layout` has another material.
    pub(crate) fn changes_in(&self, layout: &Layout) -> usize {
        self.cells.iter().zip(layout.values()).filter(|&(cell, &material)| cell.material != material).count()
    }

    /// The materials of the 2 × 2 patch whose north-west cell is `corner`.
    pub(crate) fn patch_at(&self, corner: Pos) -> Patch {
        Patch(Patch::cells(corner).map(|pos| self[pos].material))
    }

    /// The cell's doors, and its gate if it has one.
    pub fn openings(&self, pos: Pos) -> Doors {
        match self[pos].doors {
            doors if pos == self.entrance() => doors | Side::West,
            doors if pos == self.exit() => doors | Side::East,
            doors => doors,
        }
    }

    /// East or south, if the cell is part of a straight path with rails. A fork is one only if the path goes on beyond
    /// it, and east wins a crossing.
    pub fn run_at(&self, pos: Pos) -> Option<Side> {
        [Side::East, Side::South].into_iter().find(|&side| self.runs(pos, side))
    }

    fn runs(&self, pos: Pos, side: Side) -> bool {
        let ends = side.axis();
        let passes = |pos: Pos| {
            self[pos].family == Family::Path
                && self[pos].figure.is_none()
                && self.openings(pos).is_superset(ends)
                && (side == Side::East || !self.runs(pos, Side::East))
        };
        passes(pos) && (self.openings(pos) == ends || ends.iter().filter_map(|end| self.through(pos, end)).any(passes))
    }

    /// The fewest steps from `start` to each cell.
    pub(crate) fn distances(&self, start: Pos) -> Field<u16> {
        Field::flood(self.size, [start], |pos| self.onward(pos))
    }

    /// A shortest way from the entrance to the exit, both included.
    pub fn route(&self) -> Vec<Pos> {
        self.way(self.entrance(), &self.distances(self.exit()))
    }

    /// A shortest way from `start` to where the `distances` are counted from, both included.
    pub(crate) fn way(&self, start: Pos, distances: &Field<u16>) -> Vec<Pos> {
        let closer = |&pos: &Pos| self.onward(pos).find(|&next| distances[next] < distances[pos]);
        std::iter::successors(Some(start), closer).collect()
    }
}
