//! The shape of an output.

/// A side of a cell or of the grid. North is up, towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The top.
    North,
    /// The right.
    East,
    /// The bottom.
    South,
    /// The left.
    West,
}

impl Side {
    /// Clockwise from the top. `side as usize` is an index into this.
    pub const ALL: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    /// The side that faces this one.
    pub fn opposite(self) -> Side {
        Side::ALL[(self as usize + 2) % 4]
    }
}

/// The size of an output in cells, and which of its edges join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    pub(crate) wrap: [bool; 2],
}

impl Grid {
    /// A grid that does not wrap.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, wrap: [false; 2] }
    }

    /// With `across`, the left edge joins the right. With `down`, the top joins the bottom.
    pub fn wrapping(self, across: bool, down: bool) -> Self {
        Self { wrap: [across, down], ..self }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The cell in column `x` of row `y`.
    pub fn cell(self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    /// The column and row of a cell.
    pub fn position(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The cell on that side, unless an edge that does not wrap is in the way.
    pub fn neighbour(self, cell: usize, side: Side) -> Option<usize> {
        let before = |at: usize, length: usize, wraps: bool| at.checked_sub(1).or(wraps.then_some(length - 1));
        let after = |at: usize, length, wraps: bool| {
            if at + 1 < length { Some(at + 1) } else { wraps.then_some(0) }
        };
        let (x, y) = self.position(cell);
        Some(match side {
            Side::North => self.cell(x, before(y, self.height, self.wrap[1])?),
            Side::East => self.cell(after(x, self.width, self.wrap[0])?, y),
            Side::South => self.cell(x, after(y, self.height, self.wrap[1])?),
            Side::West => self.cell(before(x, self.width, self.wrap[0])?, y),
        })
    }

    /// The cells along one edge. Restrict them to give the output a border.
    pub fn edge(self, side: Side) -> impl Iterator<Item = usize> {
        let (first, stride, count) = match side {
            Side::North => (0, 1, self.width),
            Side::East => (self.width.saturating_sub(1), self.width, self.height),
            Side::South => (self.cells().saturating_sub(self.width), 1, self.width),
            Side::West => (0, self.width, self.height),
        };
        (0..count).map(move |along| first + along * stride)
    }
}
