//! Keeping the ground that is not blocked in one region.

use raster::Raster;
use solver::{Connected, Constraint, Map, Side};

use crate::area::Area;
use crate::setup::Setup;
use crate::{Grid, Job, Model, Position, Value};

/// The share of the open cells that the region must have. The rest allows for a fenced yard.
pub(crate) const REACHABLE: f64 = 0.95;
/// So many outputs are grown freely and checked, before the solver is told to join the open cells.
const FREE_TRIES: u32 = 4;

/// What a run tells the solver of the open cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Joining {
    /// Nothing, after so many outputs that were cut apart.
    Free(u32),
    /// To join them all, which is more than the rule asks.
    All,
    /// To join all but those in the yards that pinned and kept cells seal off.
    OutsideYards,
}

impl Joining {
    /// What to try when a run has not given one region.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Free(tried) if tried + 1 < FREE_TRIES => Some(Self::Free(tried + 1)),
            Self::Free(_) => Some(Self::All),
            Self::All => Some(Self::OutsideYards),
            Self::OutsideYards => None,
        }
    }
}

impl Setup<'_> {
    pub fn join_open_ground(&mut self, words: String, open: &[Value]) {
        let area = Area::of_output(&self.job.settings);
        let mut is_sealed = area.filled(false);
        match self.joining {
            Joining::Free(_) => return,
            Joining::All => {}
            Joining::OutsideYards => {
                let regions = area.regions(&|at| self.given(at).is_none_or(|it| open.binary_search(&it).is_ok()));
                let is_yard = |region: &Vec<Position>| (region.len() as f64) <= (1.0 - REACHABLE) * area.cells() as f64;
                regions.into_iter().filter(is_yard).flatten().for_each(|at| is_sealed[at] = true);
            }
        }
        let sealed = (0..area.cells()).filter(|&cell| is_sealed.cells[cell]);
        let walls = Vec::from_iter(sealed.flat_map(|cell| Side::ALL.map(|side| (cell, side))));
        let (tag, connected) = (self.tag(words), Connected::region(open).min_share(0.0).walls(&walls));
        self.solver.constrain(tag, OutsideYards { connected, is_sealed: is_sealed.cells });
    }
}

/// One region, which has walls round the sealed cells and is never told what becomes of them.
struct OutsideYards {
    connected: Connected,
    is_sealed: Vec<bool>,
}

impl Constraint for OutsideYards {
    fn begin(&mut self, map: &Map) {
        self.connected.begin(map);
    }

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        self.connected.enforce(map, &Vec::from_iter(changed.iter().copied().filter(|&cell| !self.is_sealed[cell])))
    }

    fn steer(&self, lean: &mut dyn FnMut(u32, f64)) {
        self.connected.steer(lean);
    }
}

impl Job {
    /// Whether too much of the open ground of a finished output is out of reach.
    pub(crate) fn is_cut_apart(&self, model: &Model, solver: &solver::Solver) -> bool {
        let blocked = model.values_named(self.settings.rules.blocked()).unwrap_or_default();
        if blocked.is_empty() {
            return false;
        }
        let output = Grid { width: self.settings.width, height: self.settings.height, cells: solver.values() };
        let open = output.filled().filter(|(_, value)| blocked.binary_search(value).is_err()).count();
        let reached = reachable(&output, &blocked, self.settings.wrap).cells.into_iter().filter(|&it| it).count();
        (reached as f64) < REACHABLE * open as f64
    }
}

/// The largest region of cells that share edges and are neither empty nor `blocked`, which is sorted.
pub fn reachable(map: &Grid<Value>, blocked: &[Value], wrap: [bool; 2]) -> Raster<bool> {
    let area = Area { wrap, ..Area::of(map) };
    let regions = area.regions(&|at| map[at].is_some_and(|value| blocked.binary_search(&value).is_err()));
    let mut reached = area.filled(false);
    regions.into_iter().rev().max_by_key(Vec::len).into_iter().flatten().for_each(|at| reached[at] = true);
    reached
}
