//! Samples, and checkers that know nothing of the solver.

use std::collections::BTreeSet;

use illusion_garden_solver::{Grid, Learning, Outcome, Rules, Sample, Settings, Side, Solver};

/// Rooms (1) joined by corridors, in rock (0).
pub const CAVES: &str = "000100000/011110000/011111111/011110010/000100010/000100111/111111111/000100111/000100000";
/// Lines that cross and turn but never end, so a hole with an odd number of ends cannot be filled.
pub const LOOPS: &str =
    "0000000000/0111110000/0100010000/0100010000/0100111110/0100110010/0111110010/0000100010/0000111110/0000000000";
/// Closed rings that are hard to complete.
pub const RINGS: &str =
    "0000000000/0001111000/0010000100/0100000010/0100000010/0100000010/0100000010/0010000100/0001111000/0000000000";

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u32>,
}

impl Picture {
    /// Rows of digits, parted by slashes.
    pub fn parse(text: &str) -> Self {
        let values: Vec<u32> = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
        let height = text.split('/').count();
        Self { width: values.len() / height, height, values }
    }

    pub fn sample(&self) -> Sample<'_> {
        Sample { width: self.width, height: self.height, values: &self.values }
    }

    pub fn share(&self, value: u32) -> f64 {
        count(&self.values, value) as f64 / self.values.len() as f64
    }

    pub fn windows(&self, n: usize, wrap: [bool; 2]) -> BTreeSet<Vec<u32>> {
        let starts = |length: usize, wraps| 0..if wraps { length } else { length + 1 - n };
        let window = |x: usize, y: usize| {
            let at = |i| self.values[(y + i / n) % self.height * self.width + (x + i % n) % self.width];
            (0..n * n).map(at).collect()
        };
        starts(self.height, wrap[1]).flat_map(|y| starts(self.width, wrap[0]).map(move |x| window(x, y))).collect()
    }
}

/// Wrapped, and as drawn.
pub fn learn(text: &str, window: usize) -> Rules {
    Rules::learn(&[Picture::parse(text).sample()], Learning { window, symmetry: 1, wrap: true }).unwrap()
}

/// Tiles that may all touch each other.
pub fn free_tiles(weights: &[f64]) -> Rules {
    Rules::from_labels(weights, &vec![[0; 4]; weights.len()]).unwrap()
}

/// Tiles that may touch any but their own kind.
pub fn colouring(colours: usize) -> Rules {
    let pairs: Vec<_> = (0..colours).flat_map(|a| (0..colours).map(move |b| (a, b))).filter(|(a, b)| a != b).collect();
    Rules::from_pairs(&vec![1.0; colours], &pairs, &pairs).unwrap()
}

pub fn start(rules: &Rules, grid: Grid, seed: u32) -> Solver {
    Solver::new(rules, grid, Settings::new(seed)).unwrap()
}

#[track_caller]
pub fn finish(solver: &mut Solver) -> Vec<u32> {
    assert_eq!(solver.run(), Outcome::Solved, "{:?}", solver.progress());
    solver.values().into_iter().map(Option::unwrap).collect()
}

pub fn count(values: &[u32], value: u32) -> usize {
    values.iter().filter(|&&shown| shown == value).count()
}

/// The cells that a walk from `from` reaches.
pub fn flood(grid: Grid, from: usize, walkable: impl Fn(usize) -> bool, walls: &[(usize, Side)]) -> BTreeSet<usize> {
    let mut reached = BTreeSet::new();
    let mut stack = vec![from];
    while let Some(cell) = stack.pop() {
        if walkable(cell) && reached.insert(cell) {
            for side in Side::ALL.into_iter().filter(|&side| !walls.contains(&(cell, side))) {
                stack.extend(grid.neighbour(cell, side).filter(|&next| !walls.contains(&(next, side.opposite()))));
            }
        }
    }
    reached
}

pub fn is_one_region(grid: Grid, values: &[u32], value: u32, walls: &[(usize, Side)]) -> bool {
    let first = values.iter().position(|&shown| shown == value);
    first.is_none_or(|first| flood(grid, first, |cell| values[cell] == value, walls).len() == count(values, value))
}

#[test]
fn the_checkers_reject_bad_grids() {
    let split = Picture::parse("101/101");
    assert!(!is_one_region(Grid::new(3, 2), &split.values, 1, &[]));
    assert!(is_one_region(Grid::new(3, 2).wrapping(true, false), &split.values, 1, &[]));
    assert!(!is_one_region(Grid::new(3, 2), &split.values, 0, &[(4, Side::North)]));
    assert!(!split.windows(2, [false; 2]).is_subset(&Picture::parse("10/01").windows(2, [true; 2])));
}
