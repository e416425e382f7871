//! Walkable cells that must be joined.
//!
//! The *open* cells are those that may still be walkable, and the *stops* are those that must be
//! joined. All stops are kept in one piece of the open cells. Changes are admitted one by one, and
//! a flood runs only where one might break that.

use super::{Amount, Constraint, Map, STRONGEST_LEAN, Selection};
use crate::Side;
use crate::layout::Layout;
use crate::wave::Links;

/// Joins the cells that show some values, by steps across their sides and over wrapped edges.
///
/// So that a stub of road in an empty field is no answer, the values must also cover at least half
/// their share of the sample.
#[derive(Clone)]
pub struct Connected {
    values: Vec<u32>,
    /// `None` when every walkable cell is a stop.
    points: Option<Vec<usize>>,
    min_share: f64,
    walls: Vec<(usize, Side)>,
    run: Option<Run>,
}

impl Connected {
    /// All the cells that show these values form one region.
    pub fn region(values: &[u32]) -> Self {
        Self { values: values.to_vec(), points: None, min_share: 0.5, walls: Vec::new(), run: None }
    }

    /// These cells show these values, and a walk over such cells joins them. Other regions may exist.
    pub fn points(values: &[u32], cells: &[usize]) -> Self {
        Self { points: Some(cells.to_vec()), ..Self::region(values) }
    }

    /// Sets how much of their share of the sample the values must keep, in place of 0.5. For tiles,
    /// that share is their share of the weight.
    pub fn min_share(self, of_sample: f64) -> Self {
        Self { min_share: of_sample, ..self }
    }

    /// Forbids steps across these sides of these cells, in both directions.
    pub fn walls(self, walls: &[(usize, Side)]) -> Self {
        Self { walls: walls.to_vec(), ..self }
    }
}

impl Constraint for Connected {
    fn begin(&mut self, map: &Map) {
        let grid = map.grid();
        let least = libm::ceil(self.min_share * map.rules.share(&self.values) * grid.cells() as f64);
        let mut amount = Amount::at_least(&self.values, least as usize);
        amount.begin(map);
        let mut links = Links::new(&Layout { grid, window: 1, span: [grid.width(), grid.height()] });
        self.walls.iter().for_each(|&(cell, side)| links.cut(cell, side));
        let run = Run {
            amount,
            walkable: map.select(&self.values),
            everywhere: self.points.is_none(),
            links,
            cells: vec![Cell::Open; grid.cells()],
            stops: 0,
            visits: vec![0; grid.cells()],
            cuts: 0,
            flood: 0,
            fronts: Default::default(),
        };
        self.run = Some(run);
    }

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        let Some(run) = &mut self.run else { return Ok(()) };
        for &cell in self.points.iter().flatten() {
            map.require(cell, &run.walkable, true)?;
            // Walls alone may part the points, so they too are admitted one by one.
            if run.cells[cell] != Cell::Stop {
                run.add_stop(map, cell)?;
            }
        }
        run.amount.enforce(map, changed)?;
        run.admit(map, changed).inspect_err(|_| run.cuts += 1)
    }

    fn steer(&self, lean: &mut dyn FnMut(u32, f64)) {
        let Some(run) = &self.run else { return };
        run.amount.steer(lean);
        // More of the values are easier to join, so ask for more when cuts are unusually many.
        let strain = run.cuts as f64 / (400 + run.cells.len() / 16) as f64 - 1.0;
        if strain > 0.0 {
            self.values.iter().for_each(|&value| lean(value, strain.min(STRONGEST_LEAN)));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Blocked,
    Open,
    Stop,
}

#[derive(Clone)]
struct Run {
    amount: Amount,
    walkable: Selection,
    /// Whether every walkable cell is a stop.
    everywhere: bool,
    links: Links,
    /// The changes admitted so far.
    cells: Vec<Cell>,
    stops: usize,
    /// How often the stops have been found parted.
    cuts: u64,
    /// For each cell, `flood` as it was when a front last reached it, plus the number of that front.
    visits: Vec<u64>,
    flood: u64,
    fronts: [Front; 4],
}

/// One of the floods that spread side by side from around a cell.
#[derive(Clone, Default)]
struct Front {
    reached: Vec<u32>,
    /// How many of `reached` have been spread from.
    spread: usize,
    stops: usize,
    /// Fronts that have met have the same piece.
    piece: usize,
}

impl Run {
    fn set(&mut self, cell: usize, now: Cell) {
        let before = std::mem::replace(&mut self.cells[cell], now);
        self.stops = self.stops + usize::from(now == Cell::Stop) - usize::from(before == Cell::Stop);
    }

    fn admit(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        // Whatever loosens goes first, so that every state in between is looser than the map.
        for &cell in changed {
            let loosened = match (self.cells[cell], map.shows(cell, &self.walkable)) {
                (Cell::Blocked, shown) => shown != Some(false),
                (Cell::Stop, shown) => self.everywhere && shown != Some(true),
                (Cell::Open, _) => false,
            };
            if loosened {
                self.set(cell, Cell::Open);
            }
        }
        for &cell in changed.iter().rev() {
            match (self.cells[cell], map.shows(cell, &self.walkable)) {
                (Cell::Open, Some(false)) => self.block(map, cell)?,
                (Cell::Open, Some(true)) if self.everywhere => self.add_stop(map, cell)?,
                _ => {}
            }
        }
        map.spend(2 * changed.len());
        Ok(())
    }

    fn add_stop(&mut self, map: &mut Map, cell: usize) -> Result<(), usize> {
        if self.stops > 0 {
            self.begin_flood(&[cell]);
            while self.fronts[0].stops == 0 && self.spread(0) {}
            map.spend(self.fronts[0].reached.len());
            if self.fronts[0].stops == 0 {
                return Err(cell);
            }
        }
        self.set(cell, Cell::Stop);
        Ok(())
    }

    fn block(&mut self, map: &mut Map, cell: usize) -> Result<(), usize> {
        self.set(cell, Cell::Blocked);
        let (ways, count) = self.ways_from(cell);
        if count < 2 || self.stops == 0 {
            return Ok(());
        }
        self.begin_flood(&ways[..count]);
        let result = self.look_for_cut(map, count);
        map.spend(self.fronts[..count].iter().map(|front| front.reached.len()).sum());
        if result.is_err() {
            self.set(cell, Cell::Open);
        }
        result.map_err(|_| cell)
    }

    /// A cell's open neighbours, less those that are joined to another round a corner.
    fn ways_from(&self, cell: usize) -> ([usize; 4], usize) {
        let open = |cell, side| self.links.neighbour(cell, side).filter(|&next| self.cells[next] != Cell::Blocked);
        let (mut ways, mut count) = ([0; 4], 0);
        for side in 0..4 {
            let clockwise = (side + 1) % 4;
            if let Some(next) = open(cell, side)
                && open(cell, clockwise).and_then(|other| open(other, side)).and(open(next, clockwise)).is_none()
            {
                ways[count] = next;
                count += 1;
            }
        }
        (ways, count)
    }

    /// Spreads the fronts in turn until only one piece is still growing, so the cost is that of the
    /// smaller pieces.
    fn look_for_cut(&mut self, map: &mut Map, count: usize) -> Result<(), usize> {
        // One bit for each piece.
        let pieces = |fronts: &[Front], wanted: fn(&Front) -> bool| {
            fronts.iter().filter(|front| wanted(front)).fold(0u8, |pieces, front| pieces | 1 << front.piece)
        };
        let growing = loop {
            let growing = pieces(&self.fronts[..count], |front| front.spread < front.reached.len());
            if growing.count_ones() < 2 {
                break growing;
            }
            (0..count).for_each(|front| _ = self.spread(front));
        };
        let fronts = &self.fronts[..count];
        for front in fronts.iter().filter(|front| growing & 1 << front.piece == 0) {
            let stops: usize = fronts.iter().filter(|other| other.piece == front.piece).map(|other| other.stops).sum();
            if (1..self.stops).contains(&stops) {
                return Err(front.reached[0] as usize);
            }
            if self.everywhere && stops == 0 {
                front.reached.iter().try_for_each(|&cell| map.require(cell as usize, &self.walkable, false))?;
            } else if self.everywhere {
                // The region is sealed in, so nothing outside it may be walkable.
                map.spend(self.cells.len());
                let inside = |cell| self.front_at(cell).is_some_and(|other| fronts[other].piece == front.piece);
                let mut outside = (0..self.cells.len()).filter(|&cell| !inside(cell));
                return outside.try_for_each(|cell| map.require(cell, &self.walkable, false));
            }
        }
        Ok(())
    }

    fn begin_flood(&mut self, starts: &[usize]) {
        self.flood += 4;
        for (index, &cell) in starts.iter().enumerate() {
            let front = &mut self.fronts[index];
            front.reached.clear();
            (front.spread, front.stops, front.piece) = (0, 0, index);
            self.reach(index, cell);
        }
    }

    fn front_at(&self, cell: usize) -> Option<usize> {
        self.visits[cell].checked_sub(self.flood).map(|front| front as usize)
    }

    /// False when the front has nowhere left to go.
    fn spread(&mut self, index: usize) -> bool {
        let front = &mut self.fronts[index];
        let Some(&cell) = front.reached.get(front.spread) else { return false };
        front.spread += 1;
        for side in 0..4 {
            match self.links.neighbour(cell as usize, side) {
                Some(next) if self.cells[next] != Cell::Blocked => self.reach(index, next),
                _ => {}
            }
        }
        true
    }

    fn reach(&mut self, index: usize, cell: usize) {
        match self.front_at(cell) {
            Some(other) if other == index => {}
            Some(other) => {
                let (kept, merged) = (self.fronts[index].piece, self.fronts[other].piece);
                self.fronts.iter_mut().filter(|front| front.piece == merged).for_each(|front| front.piece = kept);
            }
            None => {
                self.visits[cell] = self.flood + index as u64;
                self.fronts[index].reached.push(cell as u32);
                self.fronts[index].stops += usize::from(self.cells[cell] == Cell::Stop);
            }
        }
    }
}
