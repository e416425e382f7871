//! Stage 1: the overlapping model on the sample's 2 × 2 patches, with all walkable ground joined.

use solver::{Amount, Conflict, Connected, Grid, Learning, Outcome, Rules, Settings, Solver};

use super::Restrictions;
use super::search::Found;
use crate::cell::only;
use crate::field::{Field, Layout};
use crate::replay::Recorder;
use crate::{FrameCell, Material, Materials, Patch, Sample, Size, Stage};

/// A cell's restriction is tagged with its index, and the rules about the whole garden with these.
const WHOLE_TAG: u32 = u32::MAX;
pub(super) const GUIDE_TAG: u32 = u32::MAX - 1;

/// Of the solver's usual work budget. A stuck attempt should soon make way for the next.
const BASE_EFFORT: f64 = 0.002;
const EFFORT_PER_CELL: f64 = 3e-6;
const BRIEF_EFFORT: f64 = 0.0006;

/// Weights alone let the materials that fit most easily crowd out the others.
const STEERING: f64 = 0.3;

/// Stronger steering would undo the districts.
const GUIDED_STEERING: f64 = 0.08;

/// One seeded run of the solver.
pub(super) struct Attempt<'a> {
    pub restrictions: &'a Restrictions<'a>,
    pub rules: &'a Rules,
    pub allowed: &'a Field<Materials>,
    pub seed: u32,
    /// Materials that must occur.
    pub needed: Materials,
    pub is_guided: bool,
    pub effort: f64,
}

pub(super) enum NoLayout {
    Impossible,
    GaveUp,
}

pub(super) fn learn(sample: &Sample, turns: bool) -> Rules {
    let values: Vec<u32> = Sample::positions().map(|pos| sample.get(pos) as u32).collect();
    let side = Sample::SIDE.into();
    let learning = Learning { window: 2, symmetry: if turns { 8 } else { 1 }, wrap: true };
    Rules::learn(&[solver::Sample { width: side, height: side, values: &values }], learning)
        .expect("200 patches are within the solver's limits")
}

pub(super) fn grid(size: Size) -> Grid {
    Grid::new(size.width().into(), size.height().into())
}

/// Each distinct key in rising order, with the cells that have it, so that the solver is told of each key once.
pub(super) fn grouped<K: Ord>(cells: impl Iterator<Item = (K, usize)>) -> Vec<(K, Vec<usize>)> {
    let mut groups: Vec<(K, Vec<usize>)> = Vec::new();
    for (key, cell) in cells {
        match groups.binary_search_by(|group| group.0.cmp(&key)) {
            Ok(nth) => groups[nth].1.push(cell),
            Err(nth) => groups.insert(nth, (key, vec![cell])),
        }
    }
    groups
}

/// Spreads the restrictions as far as they go without a choice, and returns the contradiction if there is one.
pub(super) fn contradiction(solver: &mut Solver) -> Option<Conflict> {
    match solver.propagate()? {
        Outcome::Solved => None,
        Outcome::Impossible(conflict) | Outcome::OutOfBudget(conflict) => Some(conflict),
    }
}

fn material(value: u32) -> Material {
    Material::from_repr(value as usize).expect("the solver shows only the values of the sample")
}

pub(super) fn patch(rules: &Rules, state: usize) -> Patch {
    Patch(std::array::from_fn(|n| material(rules.pattern(state)[n])))
}

/// The materials that a cell can still be.
pub(super) fn possible(solver: &Solver, cell: usize) -> Materials {
    solver.options(cell).map(|state| material(solver.shows(cell, state))).collect()
}

impl<'a> Attempt<'a> {
    pub fn new(restrictions: &'a Restrictions<'a>, rules: &'a Rules, seed: u32) -> Attempt<'a> {
        let effort = BASE_EFFORT + EFFORT_PER_CELL * restrictions.size.area() as f64;
        let allowed = &restrictions.allowed;
        Attempt { restrictions, rules, allowed, seed, needed: Materials::empty(), is_guided: false, effort }
    }

    /// One that gives up within a millisecond or two.
    pub fn brief(restrictions: &'a Restrictions<'a>, rules: &'a Rules, seed: u32) -> Attempt<'a> {
        Attempt { effort: BRIEF_EFFORT, ..Attempt::new(restrictions, rules, seed) }
    }

    /// A solver that knows the patches and the restrictions, but not the rules about the whole garden.
    pub fn patch_solver(&self) -> Solver {
        let steering = if self.is_guided { GUIDED_STEERING } else { STEERING };
        let sample = &self.restrictions.spec.sample;
        let shares = Vec::from_iter(Materials::all().iter().map(|material| (material as u32, sample.share(material))));
        let settings = Settings::new(self.seed).attempts(1).effort(self.effort).follow_shares(steering, &shares);
        let mut solver =
            Solver::new(self.rules, grid(self.restrictions.size), settings).expect("a garden is within the limits");
        for (cell, &allowed) in self.allowed.values().iter().enumerate() {
            if allowed != Materials::all() {
                solver.restrict_values([cell], cell as u32, |value| allowed.contains(material(value)));
            }
        }
        solver
    }

    pub fn solver(&self) -> Solver {
        let mut solver = self.patch_solver();
        // With nothing in the way, the restrictions have shown already that frozen walls shut nothing in.
        if !self.restrictions.spec.sample.obstacles().is_empty() {
            let walkable = Vec::from_iter(Material::walkable().iter().map(|material| material as u32));
            solver.constrain(WHOLE_TAG, Connected::region(&walkable).min_share(0.0).walls(&self.frozen_walls()));
        }
        for material in self.needed {
            solver.constrain(WHOLE_TAG, Amount::at_least(&[material as u32], 1));
        }
        solver
    }

    fn frozen_walls(&self) -> Vec<(usize, solver::Side)> {
        let Restrictions { size, edges, .. } = self.restrictions;
        let inner = |pos| size.neighbours(pos).filter(move |&(side, _)| edges.walls[pos].contains(side));
        let walls = |pos| inner(pos).map(move |(side, _)| (size.index(pos), solver::Side::ALL[side as usize]));
        size.positions().flat_map(walls).collect()
    }

    /// Runs one of this attempt's solvers, and records it.
    pub fn run(&self, mut solver: Solver, progress: &mut dyn FnMut(f32)) -> Result<Found, NoLayout> {
        if let Some(garden) = self.restrictions.spec.edited() {
            solver.prefer_values(&garden.cells.iter().map(|cell| Some(cell.material as u32)).collect::<Vec<_>>());
        }
        let read = |solver: &Solver, cell: usize, known: &mut FrameCell| {
            known.materials = possible(solver, cell);
            known.options = solver.option_count(cell) as u8;
        };
        let mut recorder = Recorder::new(self.restrictions.size);
        let outcome = recorder.follow(Stage::Materials, &mut solver, &read, progress);
        Ok(Found { layout: self.layout(&solver, outcome)?, districts: Vec::new(), recorder })
    }

    /// As `run`, with no recording.
    pub fn solve(&self, mut solver: Solver) -> Result<Layout, NoLayout> {
        let outcome = solver.run();
        self.layout(&solver, outcome)
    }

    fn layout(&self, solver: &Solver, outcome: Outcome) -> Result<Layout, NoLayout> {
        let size = self.restrictions.size;
        match outcome {
            Outcome::Solved => {}
            Outcome::Impossible(_) => return Err(NoLayout::Impossible),
            Outcome::OutOfBudget(_) => return Err(NoLayout::GaveUp),
        }
        Ok(Field::from_fn(size, |pos| only(possible(solver, size.index(pos))).expect("the cell is decided")))
    }
}
