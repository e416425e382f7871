//! Whole-map rules on tiles, each checked by a second method.

use std::collections::BTreeSet;

use mapgen::{Amount, Border, Connect, Edge, Position, Settings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tiles::{Design, LabelSet, Options, TileMap, Tileset};

use crate::support::*;

const LANES: &[&str] = &[
    "....#......#....",
    "....#......#....",
    "#########..#....",
    "....#...#..#####",
    "....#...#..#....",
    "....#...####....",
    "..###......#....",
    "..#........#....",
    "..#...########..",
    "..#...#......#..",
    "#######......###",
    "......#.........",
    "......#.........",
];

fn lanes() -> (Tileset, u32, String) {
    let tileset = learnt(LANES);
    let lane = tile(&tileset, '#');
    let name = tileset.tiles()[lane as usize].name.clone();
    (tileset, lane, name)
}

fn cells_of(map: &TileMap, wanted: u32) -> BTreeSet<Position> {
    map.filled().filter(|(_, tile)| *tile == wanted).map(|(at, _)| at).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn connected_tiles_form_one_region_of_a_fair_size(seed: u32) {
        let ((tileset, lane, name), mut settings) = (lanes(), seeded(20, 20, seed));
        settings.rules.add(Connect { names: vec![name], join: None });
        let cells = cells_of(&grown(&tileset, &Options::default(), settings), lane);
        prop_assert_eq!(&flood(&cells, *cells.first().unwrap()), &cells);
        let sample_share = LANES.concat().matches('#').count() as f64 / LANES.concat().len() as f64;
        prop_assert!(cells.len() as f64 / 400.0 >= sample_share / 2.0);
    }

    #[test]
    fn two_points_are_joined(seed: u32, from in (0..6_usize, 0..16_usize), to in (10..16_usize, 0..16_usize)) {
        let ((tileset, lane, name), mut settings) = (lanes(), seeded(16, 16, seed));
        settings.rules.add(Connect { names: vec![name], join: Some([from, to]) });
        prop_assert!(flood(&cells_of(&grown(&tileset, &Options::default(), settings), lane), from).contains(&to));
    }

    #[test]
    fn an_amount_counts_every_variant_of_a_tile(seed: u32, bends in 4..30_usize) {
        let (tileset, mut settings) = (roads().tileset().unwrap(), seeded(10, 10, seed));
        settings.rules.add(Amount { name: "bend".into(), at_least: Some(bends), at_most: Some(bends) });
        let map = grown(&tileset, &Options::default(), settings);
        prop_assert_eq!(map.filled().filter(|(_, tile)| names(&tileset)[*tile as usize].starts_with("bend")).count(), bends);
    }

    #[test]
    fn a_border_holds_while_the_other_axis_wraps(seed: u32) {
        let (tileset, mut settings) = (learnt(MEADOW), Settings { wrap: [true, false], ..seeded(14, 12, seed) });
        settings.rules.add(Border { edge: Edge::Top, names: vec![tileset.tiles()[tile(&tileset, '.') as usize].name.clone()] });
        let rows = text(&tileset, &grown(&tileset, &Options::default(), settings));
        prop_assert_eq!(&rows[0], &".".repeat(14));
        let twice: Vec<_> = rows.iter().map(|row| row.repeat(2)).collect();
        prop_assert!(shapes(&twice, CROSS).is_subset(&shapes(MEADOW, CROSS)));
    }
}

#[test]
fn a_weight_is_not_cancelled_by_following_the_frequencies() {
    let (tileset, lane, name) = lanes();
    let [rare, usual, common] = [0.3, 1.0, 3.0].map(|weight| {
        let mut settings = seeded(32, 32, 0);
        settings.rules.set_weight(&name, weight);
        cells_of(&grown(&tileset, &Options::default(), settings), lane).len()
    });
    assert!(rare * 5 < usual * 4 && usual * 5 < common * 4, "{rare} {usual} {common}");
}

#[test]
fn rules_that_cannot_hold_together_are_named() {
    let mut settings = seeded(8, 8, 0);
    settings.rules.add(Border { edge: Edge::Top, names: vec!["grass".into()] });
    settings.rules.add(Amount { name: "grass".into(), at_least: None, at_most: Some(3) });
    let failure = attempt(&roads().tileset().unwrap(), &Options::default(), settings, None).failure.unwrap();
    assert!(failure.to_string().contains("a top border of grass and at most 3 of grass"), "{failure}");
}

/// Two tiles that alternate cannot go round an odd width, which only a search shows.
#[test]
fn a_weight_is_blamed_when_the_proof_takes_a_search() {
    let tiles = [
        ("odd", ["A", "B", "A", "C"]),
        ("even", ["A", "C", "A", "B"]),
        ("plain", ["D"; 4]),
        ("stub", ["A", "E", "A", "F"]),
    ];
    let tileset = LabelSet::new(tiles.map(|(name, edges)| Design::new(name, edges)).into()).tileset().unwrap();
    let mut settings = Settings { wrap: [true, false], ..seeded(33, 32, 0) };
    ["plain", "stub"].into_iter().for_each(|name| settings.rules.set_weight(name, 0.0));
    let failure = attempt(&tileset, &Options::default(), settings, None).failure.unwrap();
    assert!(failure.to_string().contains("no 33 × 32 output can have a weight of 0 for plain."), "{failure}");
}

/// Roads cannot fork here, so they must make a single line.
#[test]
fn connected_roads_are_joined_end_to_end_and_not_side_by_side() {
    let tileset = roads().tileset().unwrap();
    for seed in 0..3 {
        let mut settings = seeded(14, 12, seed);
        settings.rules.add(Connect { names: vec!["straight".into(), "bend".into()], join: None });
        let map = grown(&tileset, &Options::default(), settings);
        // Drawn three times as large, with a road from each tile's middle to its B edges.
        let mut paved = BTreeSet::new();
        for ((x, y), tile) in map.filled() {
            let arms = tileset.edges(tile as usize).unwrap().iter().zip([(1, 0), (2, 1), (1, 2), (0, 1)]);
            let arms = arms.filter(|(label, _)| *label == "B").flat_map(|(_, arm)| [arm, (1, 1)]);
            paved.extend(arms.map(|(dx, dy)| (3 * x + dx, 3 * y + dy)));
        }
        assert!(paved.len() > 14 * 12);
        assert_eq!(flood(&paved, *paved.first().unwrap()), paved);
    }
}
