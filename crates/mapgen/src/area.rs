//! A grid whose edges may be joined: steps across it, and its regions.

use std::mem::take;

use raster::Raster;

use crate::{Grid, Position, Settings, Value};

/// Columns and rows from some cell.
pub type Offset = (isize, isize);

/// Up, right, down and left: the order of a tile's sides.
pub const SIDES: [Offset; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
pub const AROUND: [Offset; 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
/// Top left, top right, bottom left and bottom right: the order of a tile's corners.
pub const CORNERS: [Offset; 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

#[derive(Clone, Copy)]
pub struct Area {
    pub width: usize,
    pub height: usize,
    pub wrap: [bool; 2],
}

impl Area {
    /// With no edges joined.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, wrap: [false; 2] }
    }

    pub fn of<T>(grid: &Raster<T>) -> Self {
        Self::new(grid.width, grid.height)
    }

    pub fn of_output(&Settings { width, height, wrap, .. }: &Settings) -> Self {
        Self { width, height, wrap }
    }

    /// The corners of its cells. Each has the position of the cell below it and to its right.
    pub fn corners(self) -> Self {
        let [across, down] = self.wrap.map(|wraps| usize::from(!wraps));
        Self { width: self.width + across, height: self.height + down, ..self }
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }

    pub fn filled<T: Copy>(self, value: T) -> Raster<T> {
        Raster { width: self.width, height: self.height, cells: vec![value; self.cells()] }
    }

    pub fn shape(self) -> solver::Grid {
        solver::Grid::new(self.width, self.height).wrapping(self.wrap[0], self.wrap[1])
    }

    /// The cell that is so far from the top left one. `None` beyond an edge that is not joined.
    #[inline]
    pub fn at(self, (x, y): Offset) -> Option<Position> {
        let along = |at: isize, length: usize, wraps: bool| match at {
            _ if (at as usize) < length => Some(at as usize),
            _ => wraps.then(|| at.rem_euclid(length as isize) as usize),
        };
        along(x, self.width, self.wrap[0]).zip(along(y, self.height, self.wrap[1]))
    }

    #[inline]
    pub fn step(self, from: Position, by: Offset) -> Option<Position> {
        self.at(sum(offset(from), by))
    }

    /// The cells that these steps lead to.
    pub fn steps(self, from: Position, steps: &[Offset]) -> impl Iterator<Item = Position> + Clone {
        steps.iter().filter_map(move |&by| self.step(from, by))
    }

    /// Whether a cell is in the first or the last row or column.
    pub fn is_on_rim(self, (x, y): Position) -> bool {
        x.min(y) == 0 || x + 1 == self.width || y + 1 == self.height
    }

    /// The groups of cells that pass a test and share sides. Each begins with its first in reading order.
    pub fn regions(self, is_inside: &dyn Fn(Position) -> bool) -> Vec<Vec<Position>> {
        self.joined_regions(is_inside, &SIDES, &|_, _, _| true)
    }

    /// As [`Self::regions`], by those of the `steps` that pass `joins`. That is told the step's place in the list.
    pub fn joined_regions(
        self,
        is_inside: &dyn Fn(Position) -> bool,
        steps: &[Offset],
        joins: &dyn Fn(Position, usize, Position) -> bool,
    ) -> Vec<Vec<Position>> {
        let mut unseen = Raster::from_fn(self.width, self.height, |x, y| is_inside((x, y)));
        self.positions().filter_map(|first| self.flood(&mut unseen, first, steps, joins)).collect()
    }

    /// Takes the region of `first` out of the `unseen` cells, if it is among them.
    pub fn flood(
        self,
        unseen: &mut Raster<bool>,
        first: Position,
        steps: &[Offset],
        mut joins: impl FnMut(Position, usize, Position) -> bool,
    ) -> Option<Vec<Position>> {
        let (mut open, mut region) = (take(&mut unseen[first]).then(|| vec![first])?, Vec::new());
        while let Some(from) = open.pop() {
            region.push(from);
            for (way, &step) in steps.iter().enumerate() {
                if let Some(to) = self.step(from, step).filter(|&to| unseen[to] && joins(from, way, to)) {
                    unseen[to] = false;
                    open.push(to);
                }
            }
        }
        Some(region)
    }
}

pub fn offset((x, y): Position) -> Offset {
    (x as isize, y as isize)
}

pub fn sum(a: Offset, b: Offset) -> Offset {
    (a.0 + b.0, a.1 + b.1)
}

/// The top left cell and the size of the least rectangle round some cells, of which there is at least one.
pub fn bounds(cells: &[Position]) -> (Position, (usize, usize)) {
    let low = cells.iter().fold(cells[0], |low, at| (low.0.min(at.0), low.1.min(at.1)));
    let high = cells.iter().fold(cells[0], |high, at| (high.0.max(at.0), high.1.max(at.1)));
    (low, (high.0 + 1 - low.0, high.1 + 1 - low.1))
}

/// Each cell of a sample with each side that it has a neighbour on, and that neighbour.
pub fn neighbours<T: Copy>(sample: &Raster<T>) -> impl Iterator<Item = (T, usize, T)> {
    let area = Area::of(sample);
    let around = move |at| (0..4).filter_map(move |side| Some((sample[at], side, sample[area.step(at, SIDES[side])?])));
    area.positions().flat_map(around)
}

/// Each 2 × 2 window, in the order of [`CORNERS`].
pub fn windows<T: Copy>(grid: &Raster<T>) -> impl Iterator<Item = [T; 4]> {
    let starts = Area::new(grid.width - 1, grid.height - 1).positions();
    starts.map(|(x, y)| [grid[(x, y)], grid[(x + 1, y)], grid[(x, y + 1)], grid[(x + 1, y + 1)]])
}

/// Each value that a grid has, in rising order, with its cells as the solver numbers them.
pub fn cells_by_value(grid: &Grid<Value>) -> Vec<(Value, Vec<usize>)> {
    let mut cells = vec![Vec::new(); grid.cells.iter().flatten().max().map_or(0, |&last| last as usize + 1)];
    grid.filled().for_each(|((x, y), value)| cells[value as usize].push(y * grid.width + x));
    (0..).zip(cells).filter(|(_, cells)| !cells.is_empty()).collect()
}

pub fn opposite(side: usize) -> usize {
    (side + 2) % 4
}
