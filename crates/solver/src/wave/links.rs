//! Each slot's neighbours, in one byte.

use crate::Side;
use crate::layout::Layout;

/// Bit `side` of a slot's byte says that it has a neighbour there, and bit `4 + side` that the
/// neighbour lies across a wrapped edge.
#[derive(Clone)]
pub(crate) struct Links {
    bytes: Vec<u8>,
    /// For each side, the step to a neighbour: an ordinary one, and one across the edge.
    steps: [[isize; 2]; 4],
}

impl Links {
    pub fn new(layout: &Layout) -> Self {
        let (grid, [across, down]) = (layout.grid, layout.span);
        let link = |side: Side, at_edge: bool| match (at_edge, grid.wrap[(side as usize + 1) % 2]) {
            (false, _) => 0x01 << side as u8,
            (true, true) => 0x11 << side as u8,
            (true, false) => 0,
        };
        let mut bytes = vec![0; grid.cells()];
        for (y, row) in bytes.chunks_mut(grid.width()).take(down).enumerate() {
            let vertical = link(Side::North, y == 0) | link(Side::South, y + 1 == down);
            for (x, byte) in row[..across].iter_mut().enumerate() {
                *byte = vertical | link(Side::West, x == 0) | link(Side::East, x + 1 == across);
            }
        }
        let (width, cells) = (grid.width() as isize, grid.cells() as isize);
        Self { bytes, steps: [[-width, cells - width], [1, 1 - width], [width, width - cells], [-1, width - 1]] }
    }

    #[inline]
    pub fn neighbour(&self, slot: usize, side: usize) -> Option<usize> {
        let byte = self.bytes[slot] >> side;
        (byte & 1 == 1).then(|| slot.wrapping_add_signed(self.steps[side][usize::from(byte >> 4 & 1)]))
    }

    /// The neighbour on each side, or `usize::MAX`.
    #[inline]
    pub fn around(&self, slot: usize) -> [usize; 4] {
        const INLAND: u8 = 0x0F;
        if self.bytes[slot] == INLAND {
            let width = self.steps[Side::South as usize][0] as usize;
            [slot - width, slot + 1, slot + width, slot - 1]
        } else {
            std::array::from_fn(|side| self.neighbour(slot, side).unwrap_or(usize::MAX))
        }
    }

    #[inline]
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = usize> {
        (0..4).filter_map(move |side| self.neighbour(slot, side))
    }

    /// Parts a slot from its neighbour on one side.
    pub fn cut(&mut self, slot: usize, side: Side) {
        if let Some(next) = self.neighbour(slot, side as usize) {
            self.bytes[next] &= !(1 << side.opposite() as u8);
            self.bytes[slot] &= !(1 << side as u8);
        }
    }
}
