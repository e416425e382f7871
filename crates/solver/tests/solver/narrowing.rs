//! However many states there are, a cell keeps exactly the options that its neighbours support.

use illusion_garden_solver::{Grid, Rules, Side};

use crate::support::start;

/// Strikes out unsupported options, one at a time, until none is left.
fn narrow_naively(options: &mut [Vec<usize>], grid: Grid, labels: &[[u32; 4]]) {
    let mut settled = false;
    while !std::mem::replace(&mut settled, true) {
        for (cell, side) in (0..grid.cells()).flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            let Some(next) = grid.neighbour(cell, side) else { continue };
            let offered: Vec<u32> = options[next].iter().map(|&tile| labels[tile][side.opposite() as usize]).collect();
            let before = options[cell].len();
            options[cell].retain(|&tile| offered.contains(&labels[tile][side as usize]));
            settled &= options[cell].len() == before;
        }
    }
}

fn pairs(labels: &[[u32; 4]], side: Side) -> Vec<(usize, usize)> {
    let all = (0..labels.len()).flat_map(|a| (0..labels.len()).map(move |b| (a, b)));
    all.filter(|&(a, b)| labels[a][side as usize] == labels[b][side.opposite() as usize]).collect()
}

/// Tiles with about `kinds` labels a side, as rules of labels and as rules of pairs.
fn tile_set(tiles: u32, kinds: u32) -> (Vec<[u32; 4]>, [Rules; 2]) {
    let label = |key: u32| (key.wrapping_mul(key).wrapping_mul(2_654_435_761) >> 12) % kinds;
    let labels: Vec<_> = (1..=tiles).map(|tile| [0, 1, 2, 3].map(|side| label(4 * tile + side))).collect();
    let weights = vec![1.0; labels.len()];
    let by_pairs = Rules::from_pairs(&weights, &pairs(&labels, Side::East), &pairs(&labels, Side::South));
    let rules = [Rules::from_labels(&weights, &labels), by_pairs].map(Result::unwrap);
    (labels, rules)
}

/// Only labels let the solver look at what a cell has lost, in place of what it has left.
#[test]
fn labels_and_pairs_give_the_same_run_through_contradictions() {
    for tiles in [150_u32, 256, 300, 380, 440, 512] {
        let [by_labels, by_pairs] = tile_set(tiles, tiles.isqrt()).1.map(|rules| {
            let mut solver = start(&rules, Grid::new(20, 20), tiles);
            while solver.step(1).is_none() && solver.progress().steps < 1000 {}
            (solver.progress(), Vec::from_iter((0..400).map(|cell| Vec::from_iter(solver.options(cell)))))
        });
        assert!(by_labels.0.contradictions > 10, "{tiles}: {:?}", by_labels.0);
        assert!(by_labels == by_pairs, "{tiles}");
    }
}

#[test]
fn options_match_a_naive_narrowing() {
    let grid = Grid::new(5, 4);
    for tiles in [9_u32, 64, 65, 150, 256, 300, 380, 440, 512, 513, 900] {
        let (labels, rules) = tile_set(tiles, (tiles * 2).isqrt());
        for rules in rules {
            let mut solver = start(&rules, grid, 0);
            let mut expected = vec![Vec::from_iter(0..labels.len()); grid.cells()];
            let mut choices = 0;
            while let Some(cell) = solver.next_cell().filter(|_| solver.progress().contradictions == 0) {
                narrow_naively(&mut expected, grid, &labels);
                assert!((0..grid.cells()).all(|cell| solver.options(cell).eq(expected[cell].clone())), "{tiles}");
                expected[cell].truncate(1);
                solver.choose(cell, expected[cell][0], &mut |_| {});
                choices += 1;
            }
            assert!(choices > 0, "{tiles}");
        }
    }
}
