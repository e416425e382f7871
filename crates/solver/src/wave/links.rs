//! Each slot's neighbours, in one byte.

use crate::Side;
use crate::layout::Layout;

/// A step that leads beyond any grid.
const NOWHERE: i32 = 1 << 30;

/// Bit `side` of a slot's byte says that it has a neighbour there, and bit `4 + side` that the
/// neighbour lies across a wrapped edge.
#[derive(Clone)]
pub(crate) struct Links {
    bytes: Vec<u8>,
    /// For each byte, the step to each neighbour.
    steps: Box<[[i32; 4]; 256]>,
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
        let (width, cells) = (grid.width() as i32, grid.cells() as i32);
        let (ordinary, wrapped) = ([-width, 1, width, -1], [cells - width, 1 - width, width - cells, width - 1]);
        let mut steps = Box::new([[NOWHERE; 4]; 256]);
        for (byte, steps) in steps.iter_mut().enumerate() {
            for side in (0..4).filter(|side| byte >> side & 1 == 1) {
                steps[side] = if byte >> side & 0x10 == 0 { ordinary[side] } else { wrapped[side] };
            }
        }
        Self { bytes, steps }
    }

    #[inline]
    pub fn neighbour(&self, slot: usize, side: usize) -> Option<usize> {
        let step = self.steps[usize::from(self.bytes[slot])][side];
        (step != NOWHERE).then(|| slot.wrapping_add_signed(step as isize))
    }

    /// The neighbour on each side, or a number beyond the grid.
    #[inline(always)]
    pub fn around(&self, slot: usize) -> [usize; 4] {
        let [north, east, south, west] = self.steps[usize::from(self.bytes[slot])];
        let to = |step| (slot as u32).wrapping_add_signed(step) as usize;
        [to(north), to(east), to(south), to(west)]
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
