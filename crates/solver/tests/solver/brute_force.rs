//! On tiny grids, every outcome agrees with trying every filling.

use illusion_garden_solver::{Amount, Connected, Grid, Heuristic, Outcome, Rules, Settings, Side, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Picture, count, flood, is_one_region, learn, start};

const TILES: usize = 3;

#[derive(Clone, Debug)]
enum Demand {
    Pin(usize, u32),
    Border(Side, u32),
    AtLeast(u32, usize),
    AtMost(u32, usize),
    Exactly(u32, usize),
    Region(u32, Vec<(usize, Side)>),
    Walk(u32, [usize; 2], Vec<(usize, Side)>),
}

impl Demand {
    fn impose(&self, solver: &mut Solver, grid: Grid, tag: u32) {
        match *self {
            Self::Pin(cell, value) => solver.restrict_values([cell], tag, |shown| shown == value),
            Self::Border(side, value) => solver.restrict_values(grid.edge(side), tag, |shown| shown != value),
            Self::AtLeast(value, count) => solver.constrain(tag, Amount::at_least(&[value], count)),
            Self::AtMost(value, count) => solver.constrain(tag, Amount::at_most(&[value], count)),
            Self::Exactly(value, count) => solver.constrain(tag, Amount::exactly(&[value], count)),
            Self::Region(value, ref walls) => {
                solver.constrain(tag, Connected::region(&[value]).min_share(0.0).walls(walls));
            }
            Self::Walk(value, ends, ref walls) => {
                solver.constrain(tag, Connected::points(&[value], &ends).min_share(0.0).walls(walls));
            }
        }
    }

    fn holds(&self, grid: Grid, values: &[u32]) -> bool {
        match *self {
            Self::Pin(cell, value) => values[cell] == value,
            Self::Border(side, value) => grid.edge(side).all(|cell| values[cell] != value),
            Self::AtLeast(value, least) => count(values, value) >= least,
            Self::AtMost(value, most) => count(values, value) <= most,
            Self::Exactly(value, wanted) => count(values, value) == wanted,
            Self::Region(value, ref walls) => is_one_region(grid, values, value, walls),
            Self::Walk(value, [from, to], ref walls) => {
                flood(grid, from, |cell| values[cell] == value, walls).contains(&to)
            }
        }
    }
}

fn demands(cells: usize, values: u32) -> impl Strategy<Value = Vec<Demand>> {
    let side = || proptest::sample::select(&Side::ALL[..]);
    let walls = || vec((0..cells, side()), 0..4);
    let demand = prop_oneof![
        (0..cells, 0..values).prop_map(|(cell, value)| Demand::Pin(cell, value)),
        (side(), 0..values).prop_map(|(side, value)| Demand::Border(side, value)),
        (0..values, 0..=cells).prop_map(|(value, count)| Demand::AtLeast(value, count)),
        (0..values, 0..=cells).prop_map(|(value, count)| Demand::AtMost(value, count)),
        (0..values, 0..=cells).prop_map(|(value, count)| Demand::Exactly(value, count)),
        (0..values, walls()).prop_map(|(value, walls)| Demand::Region(value, walls)),
        (0..values, [0..cells, 0..cells], walls()).prop_map(|(value, ends, walls)| Demand::Walk(value, ends, walls)),
    ];
    vec(demand, 0..4)
}

/// A grid with sides in a range, its wrapping, and some demands on it.
fn puzzles(
    sides: std::ops::RangeInclusive<usize>,
    values: u32,
) -> impl Strategy<Value = (Grid, [bool; 2], Vec<Demand>)> {
    (sides.clone(), sides, any::<[bool; 2]>()).prop_flat_map(move |(width, height, wrap)| {
        (Just(Grid::new(width, height).wrapping(wrap[0], wrap[1])), Just(wrap), demands(width * height, values))
    })
}

fn every_filling(cells: usize, values: u32) -> impl Iterator<Item = Vec<u32>> {
    (0..values.pow(cells as u32)).map(move |code| (0..cells as u32).map(|at| code / values.pow(at) % values).collect())
}

fn check(mut solver: Solver, grid: Grid, demands: &[Demand], values: u32, fits: impl Fn(&[u32]) -> bool) {
    (0..).zip(demands).for_each(|(tag, demand)| demand.impose(&mut solver, grid, tag));
    match solver.run() {
        Outcome::Solved => {
            let values: Vec<u32> = solver.values().into_iter().map(Option::unwrap).collect();
            assert!(fits(&values) && demands.iter().all(|demand| demand.holds(grid, &values)), "{values:?}");
        }
        Outcome::Impossible(_) => {
            let culprits = solver.culprits();
            let obeys = |values: &[u32]| culprits.iter().all(|&tag| demands[tag as usize].holds(grid, values));
            assert_eq!(every_filling(grid.cells(), values).find(|values| obeys(values) && fits(values)), None);
        }
        Outcome::OutOfBudget(_) => panic!("a tiny grid must be settled either way"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn tiles_agree_with_brute_force(
        (grid, _, demands) in puzzles(1..=3, TILES as u32),
        [across, down] in [vec((0..TILES, 0..TILES), 3..16), vec((0..TILES, 0..TILES), 3..16)],
        heuristic in proptest::sample::select(&[Heuristic::Entropy, Heuristic::Mrv, Heuristic::Scanline][..]),
        seed: u32,
    ) {
        let rules = Rules::from_pairs(&[1.0, 2.0, 5.0], &across, &down).unwrap();
        let solver = Solver::new(&rules, grid, Settings::new(seed).heuristic(heuristic)).unwrap();
        check(solver, grid, &demands, TILES as u32, |values| {
            let fits = |cell: usize, side, pairs: &[(usize, usize)]| {
                grid.neighbour(cell, side).is_none_or(|next| pairs.contains(&(values[cell] as usize, values[next] as usize)))
            };
            (0..grid.cells()).all(|cell| fits(cell, Side::East, &across) && fits(cell, Side::South, &down))
        });
    }

    #[test]
    fn patterns_agree_with_brute_force(
        (grid, wrap, demands) in puzzles(2..=4, 2).prop_filter("quick", |(grid, ..)| grid.cells() < 16),
        sample in "[01]{4}(/[01]{4}){2,3}",
        seed: u32,
    ) {
        let known = Picture::parse(&sample).windows(2, [true; 2]);
        check(start(&learn(&sample, 2), grid, seed), grid, &demands, 2, |values| {
            Picture { width: grid.width(), height: grid.height(), values: values.to_vec() }.windows(2, wrap).is_subset(&known)
        });
    }
}
