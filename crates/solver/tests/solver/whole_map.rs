use illusion_garden_solver::{Amount, Connected, Constraint, Grid, Map, Selection, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{CAVES, Picture, count, finish, flood, free_tiles, is_one_region, learn, start};

fn grids() -> impl Strategy<Value = Grid> {
    (18..45usize, 18..45usize, any::<[bool; 2]>()).prop_map(|(w, h, wrap)| Grid::new(w, h).wrapping(wrap[0], wrap[1]))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_region_is_one_piece_with_half_its_share(grid in grids(), window in 2..=3usize, seed: u32) {
        let mut solver = start(&learn(CAVES, window), grid, seed);
        solver.constrain(0, Connected::region(&[1]));
        let values = finish(&mut solver);
        prop_assert!(is_one_region(grid, &values, 1, &[]));
        prop_assert!(count(&values, 1) as f64 >= 0.5 * Picture::parse(CAVES).share(1) * grid.cells() as f64);
    }

    #[test]
    fn scattered_tiles_are_joined(grid in grids(), weight in 0.2..2.0, seed: u32) {
        let mut solver = start(&free_tiles(&[1.0, weight]), grid, seed);
        solver.constrain(0, Connected::region(&[1]));
        let values = finish(&mut solver);
        prop_assert!(is_one_region(grid, &values, 1, &[]));
        prop_assert!(count(&values, 1) as f64 >= 0.5 * weight / (1.0 + weight) * grid.cells() as f64);
    }

    #[test]
    fn two_points_are_joined(grid in grids(), seed: u32) {
        let ends = [grid.cell(1, 2), grid.cell(grid.width() * 2 / 3, grid.height() - 3)];
        let mut solver = start(&learn(CAVES, 2), grid, seed);
        solver.constrain(0, Connected::points(&[0], &ends));
        let values = finish(&mut solver);
        prop_assert!(flood(grid, ends[0], |cell| values[cell] == 0, &[]).contains(&ends[1]));
    }

    #[test]
    fn amounts_hold(grid in grids(), share in 0.15..0.85, seed: u32) {
        let wanted = (share * grid.cells() as f64) as usize;
        let grow = |amount| {
            let mut solver = start(&learn(CAVES, 2), grid, seed);
            solver.constrain(0, amount);
            count(&finish(&mut solver), 1)
        };
        prop_assert!(grow(Amount::at_least(&[1], wanted)) >= wanted);
        prop_assert!(grow(Amount::at_most(&[1], wanted)) <= wanted);
        prop_assert_eq!(grow(Amount::exactly(&[1], wanted)), wanted);
    }

    #[test]
    fn a_border_a_region_and_an_amount_hold_together(width in 18..40usize, seed: u32) {
        let grid = Grid::new(width, 24);
        let mut solver = start(&learn(CAVES, 2), grid, seed);
        Side::ALL.into_iter().for_each(|side| solver.restrict_values(grid.edge(side), 0, |value| value == 0));
        solver.constrain(1, Connected::region(&[1]));
        solver.constrain(2, Amount::exactly(&[1], 8 * width));
        let values = finish(&mut solver);
        prop_assert!(Side::ALL.into_iter().flat_map(|side| grid.edge(side)).all(|cell| values[cell] == 0));
        prop_assert!(is_one_region(grid, &values, 1, &[]));
        prop_assert_eq!(count(&values, 1), 8 * width);
    }
}

#[test]
fn an_amount_is_spread_over_the_map() {
    let mut solver = start(&free_tiles(&[9.0, 1.0]), Grid::new(40, 40), 0);
    solver.constrain(0, Amount::exactly(&[1], 800));
    let mut early = 0;
    while solver.progress().decided < 800 {
        solver.step(1);
        early = solver.values().iter().filter(|&&value| value == Some(1)).count();
    }
    assert!((330..470).contains(&early), "{early}");
}

/// Value 1 is placed alike on the left and the right.
#[derive(Default)]
struct Mirrored(Selection);

impl Constraint for Mirrored {
    fn begin(&mut self, map: &Map) {
        self.0 = map.select(&[1]);
    }

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        let grid = map.grid();
        for &cell in changed {
            let (x, y) = grid.position(cell);
            if let Some(shown) = map.shows(cell, &self.0) {
                map.require(grid.cell(grid.width() - 1 - x, y), &self.0, shown)?;
            }
        }
        Ok(())
    }
}

#[test]
fn a_caller_can_plug_in_a_rule() {
    let mut solver = start(&learn(CAVES, 2), Grid::new(21, 12), 0);
    solver.constrain(0, Mirrored::default());
    let values = finish(&mut solver);
    assert!(values.chunks(21).all(|row| row.iter().eq(row.iter().rev())) && count(&values, 1) > 0);
}
