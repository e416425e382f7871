//! Where patterns lie on a grid.
//!
//! A *slot* is a cell with a pattern of its own. It has the number of that cell.

use crate::Grid;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub grid: Grid,
    pub window: usize,
    /// How many slots there are across and down.
    pub span: [usize; 2],
}

/// A rectangle of slots. It may run over a wrapped edge.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub corner: [usize; 2],
    pub size: [usize; 2],
}

impl Block {
    pub fn area(self) -> usize {
        self.size[0] * self.size[1]
    }
}

impl Layout {
    /// `None` when no pattern fits.
    pub fn new(grid: Grid, window: usize) -> Option<Self> {
        let span = |length: usize, wraps| {
            if wraps { Some(length) } else { Some(length.checked_sub(window)? + 1) }
        };
        Some(Self { grid, window, span: [span(grid.width(), grid.wrap[0])?, span(grid.height(), grid.wrap[1])?] })
    }

    pub fn slot_count(&self) -> usize {
        self.span[0] * self.span[1]
    }

    pub fn slots(&self) -> impl Iterator<Item = usize> + use<> {
        let ([across, down], width) = (self.span, self.grid.width());
        (0..down).flat_map(move |y| y * width..y * width + across)
    }

    /// The slot that decides a cell, and the cell's place in that slot's pattern.
    #[inline]
    pub fn owner(&self, cell: usize) -> (usize, usize) {
        if self.slot_count() == self.grid.cells() {
            return (cell, 0);
        }
        let (x, y) = self.grid.position(cell);
        let (left, top) = (x.min(self.span[0] - 1), y.min(self.span[1] - 1));
        (self.grid.cell(left, top), (y - top) * self.window + x - left)
    }

    /// The cells that a slot decides.
    pub fn owned(&self, slot: usize) -> impl Iterator<Item = usize> + use<> {
        let grid = self.grid;
        let (x, y) = grid.position(slot);
        let right = if x + 1 == self.span[0] { grid.width() } else { x + 1 };
        let bottom = if y + 1 == self.span[1] { grid.height() } else { y + 1 };
        (y..bottom).flat_map(move |row| grid.cell(x, row)..grid.cell(right, row))
    }

    /// The cells under a slot's pattern, row by row.
    pub fn covered(&self, slot: usize) -> impl Iterator<Item = usize> + use<> {
        let (x, y) = self.grid.position(slot);
        let grid = self.grid;
        let window = self.window;
        (0..window * window)
            .map(move |at| grid.cell((x + at % window) % grid.width(), (y + at / window) % grid.height()))
    }

    /// The slots at most `radius` columns and rows from `centre`.
    pub fn around(&self, centre: usize, radius: usize) -> Block {
        let extent = |axis: usize, at: usize| match (self.span[axis], self.grid.wrap[axis]) {
            (span, true) if 2 * radius + 1 >= span => (0, span),
            (span, true) => ((at + span - radius) % span, 2 * radius + 1),
            (span, false) => (at.saturating_sub(radius), span.min(at + radius + 1) - at.saturating_sub(radius)),
        };
        let (x, y) = self.grid.position(centre);
        let ((left, width), (top, height)) = (extent(0, x), extent(1, y));
        Block { corner: [left, top], size: [width, height] }
    }

    pub fn within(&self, block: Block) -> impl Iterator<Item = usize> + use<> {
        let (grid, span) = (self.grid, self.span);
        let along = move |axis: usize| {
            let start = block.corner[axis];
            (start..start + block.size[axis]).map(move |at| if at < span[axis] { at } else { at - span[axis] })
        };
        along(1).flat_map(move |y| along(0).map(move |x| grid.cell(x, y)))
    }
}
