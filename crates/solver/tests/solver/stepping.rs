use illusion_garden_solver::{Connected, Event, Grid, Outcome, Rules, Side, Solver};

use crate::support::{CAVES, RINGS, colouring, finish, learn, start};

fn eventful(seed: u32) -> Solver {
    let mut solver = start(&learn(RINGS, 3), Grid::new(40, 40).wrapping(true, true), seed);
    solver.constrain(0, Connected::points(&[0], &[0, 820]));
    solver
}

fn all_options(solver: &Solver, cells: usize) -> Vec<Vec<usize>> {
    (0..cells).map(|cell| solver.options(cell).collect()).collect()
}

#[test]
fn a_seed_gives_one_result_however_it_is_stepped() {
    let whole = finish(&mut eventful(3));
    let mut stepped = eventful(3);
    while stepped.step(0).or_else(|| stepped.step_observed(3, &mut |_| {})).is_none() {
        stepped.next_cell();
    }
    assert_eq!(finish(&mut stepped), whole);
    assert_ne!(finish(&mut eventful(4)), whole);
}

#[test]
fn events_name_every_cell_that_changes() {
    let (mut contradictions, mut resets) = (0, 0);
    for seed in 0..4 {
        let mut solver = eventful(seed);
        let mut mirror = all_options(&solver, 1600);
        let mut outcome = None;
        while outcome.is_none() {
            let mut touched = Vec::new();
            outcome = solver.step_observed(5, &mut |event| match event {
                Event::Narrowed { cell } | Event::Reopened { cell } => touched.push(cell),
                Event::Contradiction(_) => contradictions += 1,
                Event::Reset { .. } => resets += 1,
                _ => {}
            });
            touched.into_iter().for_each(|cell| mirror[cell] = solver.options(cell).collect());
            assert!(mirror == all_options(&solver, 1600));
        }
    }
    assert!(contradictions > resets && resets > 0);
}

#[test]
fn a_step_is_bounded_in_choices_and_in_work() {
    let mut solver = start(&learn(CAVES, 3), Grid::new(700, 700), 0);
    while solver.progress().steps < 10 {
        assert_eq!(solver.step(1), None);
    }
    assert_eq!(solver.progress().steps, 10);
    assert_eq!(solver.step(u32::MAX), None);
    assert!(solver.progress().decided < solver.progress().total / 2);
}

#[test]
fn a_choice_by_hand_tells_what_each_neighbour_ruled_out() {
    let mut solver = start(&colouring(2), Grid::new(3, 1), 0);
    let mut removed = Vec::new();
    let outcome = solver.choose(0, 1, &mut |event| {
        if let Event::Removed { cell, state, through } = event {
            removed.push((cell, state, through));
        }
    });
    assert_eq!(removed, [(0, 0, None), (1, 1, Some(Side::West)), (2, 0, Some(Side::West))]);
    assert_eq!((outcome, solver.next_cell()), (Some(Outcome::Solved), None));
}

#[test]
fn choices_that_nobody_observes_have_the_same_consequences() {
    let mut contradictions = 0;
    for seed in 0..4 {
        let [mut observed, mut unobserved] = [seed; 2].map(|seed| start(&colouring(3), Grid::new(12, 12), seed));
        for (turn, cell) in (0..144).map(|turn| (turn, turn * 37 % 144)) {
            let state = (turn * turn / 5 + seed as usize) % 3;
            assert_eq!(observed.choose(cell, state, &mut |_| ()), unobserved.choose_unobserved(cell, state));
            assert_eq!((observed.states(), observed.progress()), (unobserved.states(), unobserved.progress()));
        }
        contradictions += observed.progress().contradictions;
        assert_eq!(finish(&mut observed), finish(&mut unobserved));
    }
    assert!(contradictions > 0);
}

#[test]
fn cells_past_the_last_pattern_share_it() {
    let rules = learn(CAVES, 3);
    let mut solver = start(&rules, Grid::new(3, 3), 0);
    solver.restrict_values([8], 0, |value| value == 1);
    let values = finish(&mut solver);
    let state = solver.states()[8].unwrap();
    assert_eq!((rules.pattern(state), solver.shows(8, state), solver.progress().total), (&values[..], 1, 1));
}

#[test]
fn a_late_restriction_begins_the_run_again() {
    let mut solver = start(&colouring(3), Grid::new(8, 8), 0);
    let other = (finish(&mut solver)[9] + 1) % 3;
    solver.restrict_values([9], 0, |value| value == other);
    assert_eq!(finish(&mut solver)[9], other);
}

/// How many cells change when one is pinned to another value.
fn changes_after_an_edit(rules: &Rules, seed: u32, prefer: impl Fn(&mut Solver, &Solver)) -> usize {
    let grid = Grid::new(30, 30);
    let mut first = start(rules, grid, seed);
    let before = finish(&mut first);
    let mut second = start(rules, grid, seed + 100);
    second.restrict_values([465], 0, |value| value != before[465]);
    prefer(&mut second, &first);
    finish(&mut second).iter().zip(&before).filter(|(new, old)| new != old).count()
}

#[test]
fn preferences_keep_an_edit_small() {
    let by_value = |second: &mut Solver, first: &Solver| second.prefer_values(&first.values());
    let by_state = |second: &mut Solver, first: &Solver| {
        first.states().into_iter().enumerate().for_each(|(cell, state)| second.prefer(cell, state.unwrap()));
    };
    for rules in [colouring(4), learn(CAVES, 2)] {
        for seed in 0..10 {
            assert!(changes_after_an_edit(&rules, seed, by_value) <= 8);
            assert!(changes_after_an_edit(&rules, seed, by_state) <= 12);
            assert!(changes_after_an_edit(&rules, seed, |_, _| {}) > 200);
        }
    }
}
