//! Each setting has its effect.

use illusion_garden_solver::{Constraint, Event, Grid, Heuristic, Limit, Map, Outcome, Rules, Settings, Solver};

use crate::support::{CAVES, RINGS, colouring, count, finish, free_tiles, learn};

/// The first choice among a cell with two even options, one with two uneven, and one with three very uneven.
fn first_cell(settings: Settings) -> usize {
    let mut solver = Solver::new(&free_tiles(&[1.0, 1.0, 3.0, 200.0]), Grid::new(4, 1), settings).unwrap();
    solver.restrict([1], 0, |state| state < 2);
    solver.restrict([0], 0, |state| state < 3);
    solver.restrict([2], 0, |state| state != 2);
    solver.next_cell().unwrap()
}

#[test]
fn each_heuristic_picks_its_own_cell() {
    let first = |heuristic| first_cell(Settings::new(0).heuristic(heuristic));
    assert_eq!([Heuristic::Scanline, Heuristic::Mrv, Heuristic::Entropy].map(first), [0, 1, 2]);
}

#[test]
fn the_cost_weight_brings_the_surest_cell_forward() {
    let by_count = Settings::new(0).heuristic(Heuristic::Mrv);
    assert_eq!(first_cell(by_count.clone().ranking(0.0, 0.1, 1.0)), 1);
    assert_eq!(first_cell(by_count.ranking(0.0, 10.0, 1.0)), 2);
}

/// The mean distance from one choice to the next.
fn stride(ranking: [f64; 3]) -> f64 {
    let grid = Grid::new(40, 40);
    let settings = Settings::new(0).ranking(ranking[0], ranking[1], ranking[2]);
    let mut solver = Solver::new(&colouring(6), grid, settings).unwrap();
    let mut places = Vec::new();
    let mut note = |event| {
        if let Event::Chosen { cell, .. } = event {
            places.push(grid.position(cell));
        }
    };
    while solver.step_observed(100, &mut note).is_none() {}
    let steps = places.windows(2).map(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1));
    steps.sum::<usize>() as f64 / places.len() as f64
}

#[test]
fn depth_and_entropy_weights_keep_the_search_together() {
    let (aimless, by_entropy, by_depth) = (stride([0.0; 3]), stride([0.0, 0.0, 1.0]), stride([1.0, 0.0, 0.0]));
    assert!(by_depth * 1.5 < by_entropy && by_entropy * 1.5 < aimless, "{by_depth} {by_entropy} {aimless}");
}

fn share_of(value: u32, rules: &Rules, settings: Settings) -> f64 {
    count(&finish(&mut Solver::new(rules, Grid::new(60, 60), settings).unwrap()), value) as f64 / 3600.0
}

#[test]
fn a_high_temperature_takes_the_likeliest_tile() {
    let share = |start, min| share_of(0, &free_tiles(&[3.0, 2.0]), Settings::new(0).temperature(start, min, 1.0));
    assert!((share(0.0, 0.0) - 0.6).abs() < 0.03);
    assert!((share(0.5, 0.5) - 0.8).abs() < 0.03);
    assert_eq!(share(1.0, 1.0), 1.0);
}

#[test]
fn the_starting_temperature_wears_off() {
    let settings = Settings::new(0).heuristic(Heuristic::Scanline).temperature(1.0, 0.0, 0.0);
    let values = finish(&mut Solver::new(&free_tiles(&[1.1, 1.0, 1.0, 1.0]), Grid::new(30, 30), settings).unwrap());
    assert!(count(&values[..30], 0) > 20 && count(&values[870..], 0) < 15);
}

/// Refuses value 2, but only once it has been chosen.
struct Trap;

impl Constraint for Trap {
    fn begin(&mut self, _: &Map) {}

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        let trap = map.select(&[2]);
        changed.iter().find(|&&cell| map.shows(cell, &trap) == Some(true)).map_or(Ok(()), |&cell| Err(cell))
    }
}

#[test]
fn contradictions_raise_the_temperature() {
    let likeliest = |max| {
        let settings = Settings::new(0).temperature(0.0, 0.0, max);
        let mut solver = Solver::new(&free_tiles(&[1.1, 1.0, 1.0]), Grid::new(40, 40), settings).unwrap();
        solver.constrain(0, Trap);
        count(&finish(&mut solver), 0)
    };
    assert!(likeliest(1.0) > likeliest(0.0) + 300);
}

#[test]
fn following_shares_steers_towards_them() {
    let rules = learn(CAVES, 2);
    for target in [0.25, 0.7] {
        let miss = |strength| {
            let settings = Settings::new(0).follow_shares(strength, &[(0, 1.0 - target), (1, target)]);
            (share_of(1, &rules, settings) - target).abs()
        };
        assert!(miss(1.0) < 0.03 && miss(1.0) < miss(0.1) && miss(0.1) < miss(0.0));
    }
}

#[test]
fn a_plateau_ends_an_attempt() {
    let run = |plateau| {
        let settings = Settings::new(0).plateau(plateau).attempts(3);
        let mut solver = Solver::new(&learn(RINGS, 3), Grid::new(100, 100).wrapping(true, true), settings).unwrap();
        (solver.run(), solver.progress().attempt)
    };
    assert!(matches!(run(Limit::After(1)), (Outcome::OutOfBudget(_), 3)));
    assert_eq!(run(Limit::Automatic).0, Outcome::Solved);
    assert_eq!(run(Limit::Never).0, Outcome::Solved);
}
