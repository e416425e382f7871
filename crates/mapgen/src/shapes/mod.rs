//! Keeping filled shapes at their size.
//!
//! A window sees only a piece of a pond's shore, so nothing stops the shore from closing at once. Where that happens,
//! the sample's shapes are scattered over the output, each stretched a little, and their insides are the solver's
//! first choices. It then draws the shores.

mod find;

use std::sync::Arc;

use document::Chance;
use document::sort::distinct;
use raster::Raster;
use solver::{Rules, Solver};

use crate::area::{Area, Offset, offset, sum};
use crate::measures::shares;
use crate::{Grid, Growth, Job, Model, Position, Rule, Settings, Value};

/// With more patterns than this, trials take too long, and the patterns tend to fix the shapes anyway.
const MOST_STATES: usize = 1500;
/// A shape that is nowhere this many cells thick is small enough for the patterns.
const THINNEST: usize = 5;
/// How much likelier a cell is to show what was scattered there, and how much less likely to begin a shape elsewhere.
const PULL: f64 = 3000.0;
/// The least and the most that a side is stretched to, in percent.
const STRETCH: [usize; 2] = [80, 125];
/// Places tried for a shape before the output is taken to have no room for it.
const TRIES: usize = 60;

#[derive(Clone)]
pub struct Shapes {
    shapes: Vec<Grid<Value>>,
    /// The share of the sample that they cover.
    share: f64,
    /// The values that occur hardly anywhere else.
    enclosed: Vec<Value>,
    symmetry: usize,
}

impl Model {
    /// Steers towards the sample's filled shapes, if a trial shows that they lose their size, and that steering helps.
    pub fn keeping_shapes(self, sample: &Raster<Value>, learning: solver::Learning) -> Self {
        let Some(shapes) = (self.rules.states() <= MOST_STATES).then(|| Shapes::of(sample, learning)).flatten() else {
            return self;
        };
        let side = (4 * shapes.longest()).clamp(64, 96);
        let (sample, window) = (sample.converted(Some), learning.window);
        if shapes.plain_share(&sample, THINNEST.max(window + 1)) == 0.0 {
            return self;
        }
        let sizes = |grid: &Grid<Value>| [shapes.plain_share(grid, window + 1), outline_share(grid)];
        // How many times too much or too little the output has of insides, or of outlines.
        let error = |model: &Self, seed| {
            let grid =
                Growth::new(model, &Job::new(Settings { seed, ..Settings::new(side, side) })).ok()?.finish_if_easy()?;
            let ratios = sizes(&grid).into_iter().zip(sizes(&sample)).map(|(has, had)| (has / had).max(had / has));
            ratios.reduce(f64::max)
        };
        let Some(unsteered) = (0..2).map_while(|seed| error(&self, seed)).find(|&error| error > 1.5) else {
            return self;
        };
        let steered = Self { shapes: Some(Arc::new(shapes.clone())), ..self.clone() };
        if error(&steered, 0).is_some_and(|error| error < unsteered) { steered } else { self }
    }
}

impl Shapes {
    fn of(sample: &Raster<Value>, solver::Learning { window, symmetry, wrap }: solver::Learning) -> Option<Self> {
        let shares = shares(&sample.converted(Some));
        let background = (*shares.iter().max_by(|a, b| a.1.total_cmp(b.1))?.0)?;
        let shapes = find::filled_shapes(sample, background, window, wrap);
        let inside = Vec::from_iter(shapes.iter().flat_map(Grid::filled).map(|(_, value)| value));
        let of_sample = |cells: usize| cells as f64 / sample.cells.len() as f64;
        let is_enclosed = |value: &Value| {
            of_sample(inside.iter().filter(|other| *other == value).count()) > 0.8 * shares[&Some(*value)]
        };
        let enclosed = shares.keys().flatten().copied().filter(is_enclosed).collect();
        (!shapes.is_empty()).then(|| Self { shapes, share: of_sample(inside.len()), enclosed, symmetry })
    }

    fn longest(&self) -> usize {
        self.shapes.iter().map(|shape| shape.width.max(shape.height)).max().unwrap_or(0)
    }

    /// The share of the cells at which a window has nothing but one of the shapes' values.
    fn plain_share(&self, grid: &Grid<Value>, window: usize) -> f64 {
        let values = distinct(self.shapes.iter().flat_map(Grid::filled).map(|it| it.1));
        let is_plain = |&((x, y), value): &(Position, Value)| {
            values.binary_search(&value).is_ok()
                && (0..window * window).all(|i| grid.get((x + i % window, y + i / window)) == Some(value))
        };
        grid.filled().filter(is_plain).count() as f64 / grid.cells.len() as f64
    }

    /// The solver has been told all else. A choice that it cannot keep is taken back like any other.
    pub(crate) fn steer(&self, solver: &mut Solver, rules: &Rules, model: &Model, settings: &Settings) {
        let names = || self.enclosed.iter().map(|&value| &model.names[value as usize]);
        // A count or a connected region says how much there is, and steers for itself.
        let overrules = |rule: &Rule| match rule {
            Rule::Amount(_) => true,
            Rule::Connect(connect) => names().any(|name| connect.names.contains(name)),
            _ => false,
        };
        if settings.rules.iter().any(overrules) || settings.width.min(settings.height) < self.longest() {
            return;
        }
        let weight = |name: &String| settings.rules.weight(name);
        let share = self.share * names().map(weight).product::<f64>() / weight(&model.names[0]).max(0.01);
        let (scattered, enclosed) = (self.scattered(settings, share, model.rules.window()), self.enclosed.clone());
        let wanted = scattered.clone();
        solver.weigh_values(move |cell, value| match wanted.cells[cell] {
            Some(wanted) if wanted == value => PULL,
            None if enclosed.contains(&value) => 1.0 / PULL,
            _ => 1.0,
        });
        let (window, area) = (Area::new(rules.window(), rules.window()), Area::of_output(settings));
        let is_plain = |state: &usize| rules.pattern(*state).windows(2).all(|pair| pair[0] == pair[1]);
        let plain = Vec::from_iter((0..rules.states()).filter(is_plain));
        for ((x, y), value) in scattered.filled() {
            if window.positions().all(|by| area.step((x, y), offset(by)).is_some_and(|at| scattered[at] == Some(value)))
                && let Some(&state) = plain.iter().find(|&&state| rules.pattern(state)[0] == value)
            {
                solver.choose_unobserved(y * area.width + x, state);
            }
        }
    }

    /// Shapes that cover this share of the output if there is room, at least `gap` cells apart.
    fn scattered(&self, settings: &Settings, share: f64, gap: usize) -> Grid<Value> {
        let area @ Area { width, height, .. } = Area::of_output(settings);
        let mut chance = Chance::new(settings.seed.into());
        let mut below = |bound: usize| (chance.seed() % bound as u32) as usize;
        let (mut scattered, mut is_taken) = (area.filled(None), area.filled(false));
        let place = |corner: Offset, at: Position| area.at(sum(corner, offset(at)));
        let (mut due, mut misses) = (share * (width * height) as f64, 0);
        while misses < 8 {
            let shape = varied(&self.shapes[below(self.shapes.len())], self.symmetry, &mut below);
            if due < shape.filled().count() as f64 / 2.0 && (due <= 0.0 || !scattered.is_blank()) {
                break;
            }
            let mut start = |side: usize, length: usize| below(side) as isize - length as isize / 2;
            let mut corners = (0..TRIES).map(|_| (start(width, shape.width), start(height, shape.height)));
            let is_free = |&corner: &_| shape.filled().filter_map(|(at, _)| place(corner, at)).all(|at| !is_taken[at]);
            let Some((left, top)) = corners.find(is_free) else {
                misses += 1;
                continue;
            };
            misses = 0;
            for ((x, y), value) in shape.filled() {
                if let Some(at) = place((left, top), (x, y)) {
                    (scattered[at], due) = (Some(value), due - 1.0);
                }
                let (corner, side) = ((left - gap as isize, top - gap as isize), 2 * gap + 1);
                let near = (0..side * side).filter_map(|i| place(corner, (x + i % side, y + i / side)));
                near.for_each(|at| is_taken[at] = true);
            }
        }
        scattered
    }
}

fn outline_share(grid: &Grid<Value>) -> f64 {
    let differs = |&((x, y), value): &(Position, Value)| {
        [(x + 1, y), (x, y + 1)].iter().any(|&at| grid.get(at).is_some_and(|next| next != value))
    };
    grid.filled().filter(differs).count() as f64 / grid.cells.len() as f64
}

/// Stretched, and turned or mirrored as far as the `symmetry` of the patterns allows.
fn varied(shape: &Grid<Value>, symmetry: usize, below: &mut impl FnMut(usize) -> usize) -> Grid<Value> {
    let shape = shape.image(below(symmetry));
    let [width, height] =
        [shape.width, shape.height].map(|side| (side * (STRETCH[0] + below(STRETCH[1] - STRETCH[0] + 1)) + 50) / 100);
    shape.scaled(width, height)
}
