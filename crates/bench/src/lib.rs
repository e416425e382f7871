//! Internal to Illusion Garden: one case of the benchmark, as our solver and its peer run it.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod peer;

use serde::{Deserialize, Serialize};
use solver::{Grid, Learning, Outcome, Rules, Sample, Settings, Side, Solver};

/// A sample and how it is read. The input and the output both wrap.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    pub width: usize,
    pub height: usize,
    /// RGBA, with red in the lowest byte.
    pub pixels: Vec<u32>,
    pub n: usize,
    pub symmetry: usize,
    /// Whether the pattern at the sample's bottom left fills the bottom row, and appears nowhere else.
    pub ground: bool,
}

/// A case that is ready to be grown.
pub struct Learnt {
    pub rules: Rules,
    pub ground: Option<usize>,
}

impl Case {
    pub fn learn(&self) -> Learnt {
        let &Self { width, height, n, symmetry, .. } = self;
        let sample = Sample { width, height, values: &self.pixels };
        let rules = Rules::learn(&[sample], Learning { window: n, symmetry, wrap: true }).expect("a small sample");
        let corner = || (0..n * n).map(|at| &self.pixels[(height - 1 + at / n) % height * width + at % n]);
        let ground = (0..rules.states()).find(|&state| self.ground && rules.pattern(state).iter().eq(corner()));
        Learnt { rules, ground }
    }
}

impl Learnt {
    pub fn start(&self, side: usize, seed: u32) -> Solver {
        let grid = Grid::new(side, side).wrapping(true, true);
        let mut solver = Solver::new(&self.rules, grid, Settings::new(seed)).expect("a size within the limits");
        if let Some(ground) = self.ground {
            solver.restrict(grid.edge(Side::South), 0, |state| state == ground);
            solver.restrict(0..grid.cells() - side, 0, |state| state != ground);
        }
        solver
    }

    /// The pixels of a square output, if it finishes.
    pub fn grow(&self, side: usize, seed: u32) -> Option<Vec<u32>> {
        let mut solver = self.start(side, seed);
        (solver.run() == Outcome::Solved).then(|| solver.values().into_iter().flatten().collect())
    }
}

/// Tells outputs apart, so that wasm can be seen to grow what the native build grows.
pub fn fingerprint(pixels: &[u32]) -> u32 {
    pixels.iter().fold(0, |sum: u32, &pixel| sum.rotate_left(5).wrapping_mul(31).wrapping_add(pixel))
}
