use illusion_garden_solver::{Grid, Heuristic, Outcome, Settings, Solver, Strategy};

use crate::support::{CAVES, LOOPS, Picture, RINGS, finish, learn, start};

#[test]
fn every_window_of_an_output_is_in_the_sample() {
    for (sample, window) in [(CAVES, 2), (CAVES, 3), (LOOPS, 3), (RINGS, 3), (RINGS, 4)] {
        let (rules, known) = (learn(sample, window), Picture::parse(sample).windows(window, [true; 2]));
        for (seed, wrap) in (0..).zip([[false, false], [true, false], [false, true], [true, true]]) {
            for heuristic in [Heuristic::Entropy, Heuristic::Mrv, Heuristic::Scanline] {
                let grid = Grid::new(36, 27).wrapping(wrap[0], wrap[1]);
                let values = finish(&mut Solver::new(&rules, grid, Settings::new(seed).heuristic(heuristic)).unwrap());
                assert!(Picture { width: 36, height: 27, values }.windows(window, wrap).is_subset(&known));
            }
        }
    }
}

#[test]
fn repair_finishes_what_restarts_cannot() {
    let (rules, grid) = (learn(RINGS, 3), Grid::new(150, 150).wrapping(true, true));
    let mut classic = Solver::new(&rules, grid, Settings::new(1).strategy(Strategy::Restart)).unwrap();
    assert!(matches!(classic.run(), Outcome::OutOfBudget(_)));
    assert_eq!(classic.progress().attempt, 20);

    let output = Picture { width: 150, height: 150, values: finish(&mut start(&rules, grid, 1)) };
    assert!(output.windows(3, [true; 2]).is_subset(&Picture::parse(RINGS).windows(3, [true; 2])));
}

#[test]
fn hundreds_and_thousands_of_states_work_alike() {
    for side in [9, 13, 19, 26, 45] {
        let values = (0..side * side).map(|at: u32| at.wrapping_mul(at).wrapping_mul(2_654_435_761) >> 30).collect();
        let sample = Picture { width: side as usize, height: side as usize, values };
        let learning = illusion_garden_solver::Learning { window: 3, symmetry: 1, wrap: true };
        let rules = illusion_garden_solver::Rules::learn(&[sample.sample()], learning).unwrap();
        let output = Picture { width: 12, height: 12, values: finish(&mut start(&rules, Grid::new(12, 12), side)) };
        assert!(output.windows(3, [false; 2]).is_subset(&sample.windows(3, [true; 2])));
    }
}
