use illusion_garden_solver::{Error, Grid, Learning, MAX_STATES, Rules, Sample, Settings, Side, Solver};

use crate::support::{CAVES, Picture, count, finish, free_tiles, learn, start};

fn patterns(rules: &Rules) -> Vec<Vec<u32>> {
    (0..rules.states()).map(|state| rules.pattern(state).to_vec()).collect()
}

#[test]
fn patterns_are_counted_in_order_of_first_appearance() {
    let rules = learn("001/001", 2);
    assert_eq!(patterns(&rules), [[0, 0, 0, 0], [0, 1, 0, 1], [1, 0, 1, 0]]);
    assert_eq!(rules.weights(), [2.0, 2.0, 2.0]);
}

#[test]
fn symmetry_mirrors_and_then_turns_anticlockwise() {
    let images = [
        [1, 2, 3, 4],
        [2, 1, 4, 3],
        [2, 4, 1, 3],
        [4, 2, 3, 1],
        [4, 3, 2, 1],
        [3, 4, 1, 2],
        [3, 1, 4, 2],
        [1, 3, 2, 4],
    ];
    for symmetry in 1..=8 {
        let rules = Rules::learn(&[Picture::parse("12/34").sample()], Learning { window: 2, symmetry, wrap: false });
        assert_eq!(patterns(&rules.unwrap()), images[..symmetry]);
    }
}

#[test]
fn samples_pool_their_counts() {
    let (first, second) = (Picture::parse("000/000"), Picture::parse("001/001"));
    let rules = Rules::learn(&[first.sample(), second.sample()], Learning { window: 2, symmetry: 1, wrap: false });
    assert_eq!(rules.unwrap().weights(), [3.0, 1.0]);
}

#[test]
fn patterns_are_neighbours_exactly_when_they_overlap() {
    let rules = learn(CAVES, 3);
    for (a, b) in (0..rules.states()).flat_map(|a| (0..rules.states()).map(move |b| (a, b))) {
        let (first, second) = (rules.pattern(a), rules.pattern(b));
        let beside = (0..9).filter(|at| at % 3 > 0).all(|at| first[at] == second[at - 1]);
        let above = first[3..] == second[..6];
        assert_eq!([rules.allows(a, Side::East, b), rules.allows(b, Side::West, a)], [beside; 2]);
        assert_eq!([rules.allows(a, Side::South, b), rules.allows(b, Side::North, a)], [above; 2]);
    }
}

#[test]
fn weights_set_the_odds_and_zero_bans() {
    let rules = free_tiles(&[1.0, 1.0, 1.0]).with_weights(&[3.0, 0.0, 1.0]).unwrap().with_values(&[7, 8, 9]).unwrap();
    let values = finish(&mut start(&rules, Grid::new(100, 100), 1));
    assert_eq!(count(&values, 8), 0);
    assert!((7300..7700).contains(&count(&values, 7)));
}

#[test]
fn extreme_weights_still_grow() {
    let values = finish(&mut start(&free_tiles(&[f64::MAX, f64::MAX, f64::MIN_POSITIVE]), Grid::new(20, 20), 1));
    assert!(count(&values, 0) > 100 && count(&values, 1) > 100);
}

#[test]
fn bad_rules_are_refused() {
    let refusal =
        |sample: Sample, window, symmetry| Rules::learn(&[sample], Learning { window, symmetry, wrap: false }).err();
    let small = Picture::parse("01/10");
    assert_eq!(refusal(small.sample(), 7, 1), Some(Error::Window(7)));
    assert_eq!(refusal(small.sample(), 2, 9), Some(Error::Symmetry(9)));
    assert_eq!(refusal(small.sample(), 3, 1), Some(Error::SampleTooSmall(3)));
    assert_eq!(refusal(Sample { width: 3, ..small.sample() }, 2, 1), Some(Error::Length(4, 6)));
    let noise: Vec<u32> = (0..200 * 200).collect();
    assert_eq!(refusal(Sample { width: 200, height: 200, values: &noise }, 2, 1), Some(Error::TooManyStates));
    assert_eq!(Rules::from_pairs(&[1.0], &[(0, 1)], &[]).err(), Some(Error::UnknownState(1)));
    assert_eq!(Rules::from_pairs(&[-1.0], &[], &[]).err(), Some(Error::Weight(-1.0)));
    assert_eq!(Rules::from_pairs(&[0.0], &[], &[]).err(), Some(Error::NoStates));
    assert_eq!(Rules::from_labels(&[], &[]).err(), Some(Error::NoStates));
}

#[test]
fn runs_past_a_limit_are_refused() {
    let refusal = |rules: &Rules, width, height| Solver::new(rules, Grid::new(width, height), Settings::new(0)).err();
    let caves = learn(CAVES, 3);
    assert_eq!(refusal(&caves, 0, 5), Some(Error::Size(0, 5)));
    assert_eq!(refusal(&caves, 5, 2049), Some(Error::Size(5, 2049)));
    assert_eq!(refusal(&caves, 2, 5), Some(Error::SmallerThanWindow(3)));
    assert!(matches!(refusal(&free_tiles(&[1.0; MAX_STATES]), 2048, 2048), Some(Error::Memory(_))));
    let feverish = Settings::new(0).temperature(f64::NAN, 0.0, 1.0);
    assert!(matches!(Solver::new(&caves, Grid::new(5, 5), feverish), Err(Error::Setting("temperature", _))));
}

#[test]
fn the_most_states_with_the_most_labels_work() {
    let step = |tile: u32, by| (tile + by) % MAX_STATES as u32;
    let labels: Vec<_> = (0..MAX_STATES as u32).map(|tile| [tile, step(tile, 1), step(tile, 128), tile]).collect();
    let values = finish(&mut start(&Rules::from_labels(&[1.0; MAX_STATES], &labels).unwrap(), Grid::new(2, 2), 0));
    assert_eq!(values, [0, 1, 128, 129].map(|by| step(values[0], by)));
}
