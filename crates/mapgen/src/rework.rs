//! Reaching one connected region from a solved map, by regrowing it block by block.
//!
//! A free search fails where lines cut a background into pieces, or where a line must close on itself, because what
//! parts the region is laid long before the parting shows. Here no block is kept that makes matters worse.

use raster::Raster;
use solver::{Event, Grid, Rules, Side, Solver};

use crate::area::{Area, SIDES};
use crate::{Position, Value};

/// How much likelier the plain field is than anything else.
const FIELD_WEIGHT: f64 = 1e6;
/// Blocks of these radii take turns.
const RADII: [usize; 3] = [3, 5, 7];
/// A round has a try for every so many cells. One spreads the region, and one more varies the whole map.
const CELLS_A_TRY: usize = 8;
/// Each try at joining counts the pieces of the whole map. It may visit this many cells in all.
const MOST_CELLS_COUNTED: usize = 1 << 26;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Start {
    /// A map so plain that the region is whole, as the solver's constraint then keeps it.
    Plain,
    /// A free map, whose pieces are joined across the sides of cells. This suits lines that leave no open field.
    /// The number counts the free maps that were tried before.
    InPieces(u32),
}

pub(crate) struct Rework {
    start: Start,
    values: Vec<Value>,
    area: Area,
    grid: Grid,
    /// The cells that the region must have, which is half of what it aims for.
    least: usize,
    /// For each cell, whether it is in the region. Empty until the first map is solved.
    inside: Vec<bool>,
    count: usize,
    /// When joining: how many pieces there are, and a cell of one that is not the largest.
    pieces: (usize, usize),
    tries: usize,
    /// Steps evenly over the map.
    place: [u32; 2],
}

impl Rework {
    pub fn new(start: Start, area: Area, values: Vec<Value>, least: usize, seed: u32) -> Self {
        let place = [0x85EB_CA6B, 0xC2B2_AE35_u32].map(|mix| seed.wrapping_mul(mix));
        Self {
            start,
            values,
            area,
            grid: area.shape(),
            least,
            inside: Vec::new(),
            count: 0,
            pieces: (0, 0),
            tries: 0,
            place,
        }
    }

    /// Makes the first map one field: of the region if it can fill one, and else of something that it may stand on.
    pub fn favour_a_field(&self, solver: &mut Solver, rules: &Rules) {
        let states = || (0..rules.states()).filter(|&state| rules.weights()[state] > 0.0);
        let shows = |state| self.values.contains(&rules.pattern(state)[0]);
        let borders = |state| states().any(|other| shows(other) && rules.allows(state, Side::East, other));
        let fields = states().filter(|&state| Side::ALL.into_iter().all(|side| rules.allows(state, side, state)));
        let field = fields.max_by_key(|&state| (shows(state), borders(state), rules.weights()[state].to_bits()));
        solver.weigh(move |_, state| if Some(state) == field { FIELD_WEIGHT } else { 1.0 });
    }

    /// Regrows one block of the solved map. At the end it says whether the region is whole and large enough.
    pub fn step(&mut self, solver: &mut Solver, observer: &mut dyn FnMut(Event)) -> Option<bool> {
        if self.inside.is_empty() {
            self.inside =
                solver.values().iter().map(|value| value.is_some_and(|it| self.values.contains(&it))).collect();
            self.count = self.inside.iter().filter(|&&inside| inside).count();
            self.pieces = self.find_pieces(0);
        }
        let is_met = self.count >= self.least && self.pieces.0 <= 1;
        let most_tries = match self.start {
            Start::Plain => self.round() * if is_met { 2 } else { 6 },
            Start::InPieces(_) if is_met => 0,
            Start::InPieces(_) => (8 * self.round()).min(MOST_CELLS_COUNTED / self.grid.cells()),
        };
        if self.tries >= most_tries {
            return Some(is_met);
        }
        let (spot, radius) = (self.next_spot(), RADII[self.tries % RADII.len()]);
        solver.regrow(self.centre_near(spot), radius, |block| self.adopt(block, spot), observer);
        self.tries += 1;
        None
    }

    fn round(&self) -> usize {
        self.grid.cells() / CELLS_A_TRY + 400
    }

    fn next_spot(&mut self) -> usize {
        // The two steps are the plastic number's, which cover a rectangle evenly.
        self.place = [self.place[0].wrapping_add(0xC13F_A9A9), self.place[1].wrapping_add(0x91E1_0DA5)];
        let along = |axis: usize, length: usize| ((u64::from(self.place[axis]) * length as u64) >> 32) as usize;
        self.grid.cell(along(0, self.grid.width()), along(1, self.grid.height()))
    }

    fn centre_near(&self, spot: usize) -> usize {
        let is_spreading = self.count < self.least || self.count < 2 * self.least && self.tries < self.round();
        // The nearest in reading order is most often on the region's rim, where it can spread.
        let mut region = (spot..self.grid.cells()).chain(0..spot).filter(|&cell| self.inside[cell]);
        match (self.pieces, self.tries.is_multiple_of(2)) {
            ((2.., stray), _) if !self.tries.is_multiple_of(4) => stray,
            (_, true) if is_spreading => region.next().unwrap_or(spot),
            (_, false) if is_spreading => region.next_back().unwrap_or(spot),
            _ => spot,
        }
    }

    /// Takes a new block, unless it leaves the region in more pieces, or smaller while it is short of its aim.
    fn adopt(&mut self, block: &[(usize, Value)], spot: usize) -> bool {
        let flipped =
            Vec::from_iter(block.iter().filter(|(cell, value)| self.inside[*cell] != self.values.contains(value)));
        let lost = flipped.iter().filter(|(cell, _)| self.inside[*cell]).count();
        let count = self.count + flipped.len() - 2 * lost;
        let aim = if self.start == Start::Plain { 2 * self.least } else { self.least };
        if count < self.count.min(aim) {
            return false;
        }
        flipped.iter().for_each(|(cell, _)| self.inside[*cell] ^= true);
        let pieces = self.find_pieces(spot);
        let is_kept = pieces.0 <= self.pieces.0;
        if is_kept {
            (self.count, self.pieces) = (count, pieces);
        } else {
            flipped.iter().for_each(|(cell, _)| self.inside[*cell] ^= true);
        }
        is_kept
    }

    /// Counts the pieces, and finds a cell near `spot` of one that is not the largest. That is an end if the piece has
    /// one: two lines that leave the map can be joined only where they leave it.
    fn find_pieces(&self, spot: usize) -> (usize, usize) {
        if self.start == Start::Plain {
            return (0, 0);
        }
        let (area, grid) = (self.area, self.grid);
        let mut unseen = Raster { width: area.width, height: area.height, cells: self.inside.clone() };
        let is_end =
            |&&at: &&Position| area.steps(at, &SIDES).filter(|&(x, y)| self.inside[grid.cell(x, y)]).count() < 2;
        let mut pieces = Vec::new();
        for first in (spot..grid.cells()).chain(0..spot).filter(|&cell| self.inside[cell]) {
            if let Some(piece) = area.flood(&mut unseen, grid.position(first), &SIDES, |_, _, _| true) {
                let ends = Vec::from_iter(piece.iter().filter(is_end));
                pieces
                    .push((piece.len(), ends.get(spot % ends.len().max(1)).map_or(first, |&&(x, y)| grid.cell(x, y))));
            }
        }
        let largest = pieces.iter().max();
        (pieces.len(), pieces.iter().find(|&piece| Some(piece) != largest).map_or(spot, |&(_, first)| first))
    }
}
