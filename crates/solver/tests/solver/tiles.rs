//! Turned and mirrored tiles, checked by turning and mirroring their pixels.

use std::collections::BTreeSet;

use illusion_garden_solver::{Error, Rules, Side, TileDesign, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Pixels = [[u32; 3]; 3];

fn drawn(pixels: Pixels, quarter_turns: u8, mirrored: bool) -> Pixels {
    let turn = |old: Pixels, _| [0, 1, 2].map(|y| [0, 1, 2].map(|x| old[x][2 - y]));
    (0..quarter_turns).fold(pixels, turn).map(|[a, b, c]| if mirrored { [c, b, a] } else { [a, b, c] })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn variants_touch_where_their_pixels_agree(tiles in prop::collection::vec(any::<([bool; 8], bool, bool)>(), 1..5)) {
        let rims: Vec<_> = tiles.iter().map(|(rim, ..)| [0, 1, 2, 3, 4, 5, 6, 7, 0].map(|at| u32::from(rim[at]))).collect();
        let pixels: Vec<Pixels> = rims.iter().map(|r| [[r[0], r[1], r[2]], [r[7], 9, r[3]], [r[6], r[5], r[4]]]).collect();
        let designs = tiles.iter().zip(&rims).map(|(&(_, turns, mirrors), rim)| {
            let design = TileDesign::new([0, 2, 4, 6].map(|corner| &rim[corner..corner + 3]));
            let design = if turns { design.turning() } else { design };
            if mirrors { design.mirroring() } else { design }
        });
        let (rules, variants) = Rules::from_tiles(&designs.collect::<Vec<_>>()).unwrap();
        let art: Vec<_> = variants.iter().map(|it| (it.tile, drawn(pixels[it.tile], it.quarter_turns, it.mirrored))).collect();

        let mut expected = BTreeSet::new();
        for (tile, &(_, turns, mirrors)) in tiles.iter().enumerate() {
            for quarter_turns in (0..4).map(|quarters| quarters * u8::from(turns)) {
                expected.extend([false, mirrors].map(|mirrored| (tile, drawn(pixels[tile], quarter_turns, mirrored))));
            }
        }
        prop_assert_eq!((art.len(), &BTreeSet::from_iter(art.clone())), (expected.len(), &expected));
        for (a, (tile, first)) in art.iter().enumerate() {
            prop_assert_eq!(rules.pattern(a), [*tile as u32]);
            for (b, (_, second)) in art.iter().enumerate() {
                prop_assert_eq!(rules.allows(a, Side::East, b), first.map(|row| row[2]) == second.map(|row| row[0]));
                prop_assert_eq!(rules.allows(a, Side::South, b), first[2] == second[0]);
            }
        }
    }
}

#[test]
fn each_variant_has_its_tiles_weight_and_too_many_are_refused() {
    let road = TileDesign::new([&[1], &[0], &[1], &[0]]).turning().mirroring().weight(3.0);
    let (rules, variants) = Rules::from_tiles(&[road]).unwrap();
    assert_eq!(
        (rules.weights(), variants[1]),
        (&[3.0, 3.0][..], Variant { tile: 0, quarter_turns: 1, mirrored: false })
    );
    assert_eq!(Rules::from_tiles(&[road; 8193]).err(), Some(Error::TooManyStates));
    assert_eq!(Rules::from_tiles(&[]).err(), Some(Error::NoStates));
}
