use illusion_garden_solver::{Amount, Conflict, Connected, Grid, Outcome, Settings, Side, Solver, Strategy};

use crate::support::{RINGS, colouring, free_tiles, learn, start};

#[test]
fn an_odd_wrapped_chessboard_is_proved_impossible() {
    for strategy in [Strategy::Repair, Strategy::Restart] {
        let grid = Grid::new(47, 47).wrapping(true, true);
        let mut solver = Solver::new(&learn("01/10", 2), grid, Settings::new(0).strategy(strategy)).unwrap();
        solver.restrict_values([5], 9, |_| true);
        assert!(matches!(solver.run(), Outcome::Impossible(_)));
        assert_eq!(solver.culprits(), []);
    }
}

#[test]
fn a_pin_that_nothing_shows_is_named_with_its_cell() {
    let mut solver = start(&learn(RINGS, 3), Grid::new(10, 10), 0);
    solver.restrict_values([99], 4, |value| value == 7);
    assert_eq!(solver.run(), Outcome::Impossible(Conflict { cell: 99, tag: Some(4) }));
    assert_eq!(solver.culprits(), [4]);
}

#[test]
fn two_clashing_pins_are_found_among_many() {
    let grid = Grid::new(30, 30);
    let mut solver = start(&colouring(3), grid, 0);
    for cell in (0..900).step_by(7).chain([351]) {
        solver.restrict([cell], cell as u32, |state| state == 0);
    }
    assert!(matches!(solver.run(), Outcome::Impossible(_)));
    assert_eq!(solver.culprits(), [350, 351]);
}

#[test]
fn rules_that_cannot_hold_together_are_named() {
    let grid = Grid::new(20, 20);
    let mut solver = start(&free_tiles(&[1.0; 3]), grid, 0);
    solver.restrict_values(grid.edge(Side::North), 0, |value| value == 1);
    solver.constrain(1, Connected::region(&[2]));
    solver.constrain(2, Amount::at_most(&[1], 19));
    solver.constrain(3, Amount::at_least(&[0], 5));
    assert!(matches!(solver.run(), Outcome::Impossible(_)));
    assert_eq!(solver.culprits(), [0, 2]);
}

fn assert_salvaged(solver: &mut Solver, grid: Grid, at_least: usize) {
    solver.salvage();
    let values = solver.values();
    assert!((at_least..grid.cells()).contains(&values.iter().flatten().count()));
    for (cell, side) in (0..grid.cells()).flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
        assert!(values[cell].is_none() || grid.neighbour(cell, side).is_none_or(|next| values[next] != values[cell]));
    }
}

#[test]
fn salvage_fills_all_but_the_clash_and_keeps_the_other_pins() {
    let grid = Grid::new(20, 20);
    let mut solver = start(&colouring(4), grid, 0);
    solver.restrict([50, 51, 300], 0, |state| state == 2);
    assert!(matches!(solver.run(), Outcome::Impossible(_)));
    assert_salvaged(&mut solver, grid, 390);
    assert_eq!(solver.values()[300], Some(2));
}

#[test]
fn a_spent_budget_is_not_called_impossible() {
    let grid = Grid::new(120, 120).wrapping(true, true);
    let mut solver = Solver::new(&colouring(3), grid, Settings::new(0).effort(0.0).ranking(0.0, 0.0, 0.0)).unwrap();
    assert!(matches!(solver.run(), Outcome::OutOfBudget(_)));
    assert_eq!(solver.culprits(), []);
    assert_salvaged(&mut solver, grid, 12_000);
}
