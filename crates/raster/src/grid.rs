//! Rows of cells, be they pixels, tiles or holes.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Position;

/// Row by row from the top left. Index it with `(x, y)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Raster<T> {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<T>,
}

/// `None` is an empty cell: free in a start, a hole in a result.
pub type Grid<T> = Raster<Option<T>>;

impl<T: Copy> Raster<T> {
    pub fn from_fn(width: usize, height: usize, mut at: impl FnMut(usize, usize) -> T) -> Self {
        let cells = (0..width * height).map(|cell| at(cell % width, cell / width)).collect();
        Self { width, height, cells }
    }

    pub fn contains(&self, (x, y): Position) -> bool {
        x < self.width && y < self.height
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn converted<U>(&self, convert: impl FnMut(T) -> U) -> Raster<U> {
        Raster { width: self.width, height: self.height, cells: self.cells.iter().copied().map(convert).collect() }
    }

    /// A quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self[(self.width - 1 - y, x)])
    }

    /// Left and right swapped.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self[(self.width - 1 - x, y)])
    }

    /// Top and bottom swapped.
    pub fn upside_down(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self[(x, self.height - 1 - y)])
    }

    /// Rows and columns swapped.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self[(y, x)])
    }

    /// What lies under the middle of a cell, when this is stretched over a grid of that size.
    pub fn stretched_at(&self, (x, y): Position, (width, height): (usize, usize)) -> T {
        self[((2 * x + 1) * self.width / (2 * width), (2 * y + 1) * self.height / (2 * height))]
    }

    /// Each new cell is the nearest old one, which keeps pixel art sharp.
    pub fn scaled(&self, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.stretched_at((x, y), (width, height)))
    }

    /// One of its eight images, in the solver's order: each quarter turn, followed by its mirror.
    pub fn image(&self, number: usize) -> Self {
        let turned = (0..number / 2).fold(self.clone(), |raster, _| raster.turned());
        if number % 2 == 1 { turned.mirrored() } else { turned }
    }
}

impl<T: Copy> Grid<T> {
    pub fn empty(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![None; width * height] }
    }

    /// `None` for an empty cell, and off the grid.
    pub fn get(&self, (x, y): Position) -> Option<T> {
        if self.contains((x, y)) { self[(x, y)] } else { None }
    }

    /// Converts every filled cell, and empties those for which `convert` gives `None`.
    pub fn map<U>(&self, mut convert: impl FnMut(T) -> Option<U>) -> Grid<U> {
        self.converted(|cell| cell.and_then(&mut convert))
    }

    /// Cropped, or extended with empty cells, on the right and at the bottom.
    pub fn resized(&self, (width, height): (usize, usize)) -> Self {
        Self::from_fn(width, height, |x, y| self.get((x, y)))
    }

    /// The filled cells, row by row.
    pub fn filled(&self) -> impl Iterator<Item = (Position, T)> {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(cell, value)| Some(((cell % self.width, cell / self.width), (*value)?)))
    }

    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }
}

impl<T> Index<Position> for Raster<T> {
    type Output = T;

    fn index(&self, (x, y): Position) -> &T {
        debug_assert!(x < self.width);
        &self.cells[y * self.width + x]
    }
}

impl<T> IndexMut<Position> for Raster<T> {
    fn index_mut(&mut self, (x, y): Position) -> &mut T {
        debug_assert!(x < self.width);
        &mut self.cells[y * self.width + x]
    }
}
