use std::collections::BTreeSet;

use garden::{Command, Families, Family, Material, Materials, PRESETS, Plan, Preset, Sample, Size, Workspace};
use illusions::Illusion;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::{Grid, Learning, Outcome, Rules, Settings, Solver};

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::support::{LONE_COURTYARDS, opening, sample, size};

fn count(plan: &Plan, material: Material) -> usize {
    plan.garden.cells.iter().filter(|cell| cell.material == material).count()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_dry_sample_grows_at_any_size(rows in "([CPTO]{5}/){5}|([CP]{5}/){5}", width in 4..30u64, height in 4..30u64, seed: u32) {
        assert_kept(&Plan::grow(sample(&rows), size(width, height), seed).unwrap());
    }

    #[test]
    fn a_wet_sample_grows_or_is_explained(rows in "([CPWG]{5}/){5}|([PW]{5}/){5}", width in 4..14u64, height in 4..14u64, seed: u32) {
        match Plan::grow(sample(&rows), size(width, height), seed) {
            Ok(plan) => {
                assert_kept(&plan);
                assert!(plan.sample.materials().iter().all(|it| count(&plan, it) > 0 || plan.caveat().unwrap().contains(it.name())));
            }
            Err(refusal) => assert!(refusal.cells.is_empty() && refusal.offer.is_some(), "{refusal}"),
        }
    }
}

#[test]
fn every_preset_grows_at_every_kind_of_size() {
    let small = (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(small.chain([(4, 128), (128, 4), (32, 24), (61, 47)])) {
        for preset in &PRESETS {
            assert_kept(&Plan::grow(preset.sample, size(width, height), seed).expect(preset.name));
        }
    }
}

#[test]
fn the_largest_garden_grows_with_its_water() {
    let plan = opening(size(128, 128), 3);
    assert_kept(&plan);
    assert!(count(&plan, Material::Pond) > 500);
}

#[test]
fn every_preset_shows_all_its_materials_on_any_seed() {
    for preset in &PRESETS {
        for seed in 0..40 {
            let plan = Plan::grow(preset.sample, Size::default(), seed).unwrap();
            for material in Materials::all() {
                assert_eq!(
                    count(&plan, material) > 0,
                    preset.sample.has(material),
                    "{} {seed} {material:?}",
                    preset.name
                );
            }
        }
    }
}

#[test]
fn two_presets_grow_only_because_dry_land_is_kept_joined() {
    for preset in ["Meanders", "Lagoons"].map(|name| Preset::named(name).unwrap()) {
        let values: Vec<u32> = Sample::positions().map(|pos| preset.sample.get(pos) as u32).collect();
        let learning = Learning { window: 2, symmetry: 1, wrap: true };
        let rules = Rules::learn(&[solver::Sample { width: 5, height: 5, values: &values }], learning).unwrap();
        let is_joined = |seed: &u32| {
            let mut solver = Solver::new(&rules, Grid::new(48, 48), Settings::new(*seed)).unwrap();
            assert_eq!(solver.run(), Outcome::Solved);
            let mut dry: Vec<bool> =
                solver.values().iter().map(|&value| value != Some(Material::Pond as u32)).collect();
            let mut stack = vec![size(48, 48).pos(dry.iter().position(|&is_dry| is_dry).unwrap())];
            while let Some(pos) = stack.pop() {
                if std::mem::take(&mut dry[size(48, 48).index(pos)]) {
                    stack.extend(size(48, 48).neighbours(pos).map(|(_, next)| next));
                }
            }
            !dry.contains(&true)
        };
        let joined_by_luck = (0..20).filter(is_joined).count();
        assert!(joined_by_luck <= 3, "{}: {joined_by_luck}", preset.name);

        for side in [48, 128] {
            let plan = Plan::grow(preset.sample, size(side, side), 0).unwrap();
            assert_kept(&plan);
            assert!(count(&plan, Material::Pond) * 5 > plan.garden.cells.len(), "{}", preset.name);
        }
    }
}

#[test]
fn a_sample_a_size_and_a_seed_grow_one_garden_however_they_are_reached() {
    let mut workspace = Workspace::new(1);
    for command in
        [Command::SetDraft(PRESETS[3].sample), Command::TypeSeed(77), Command::Resize(size(10, 7)), Command::Grow(5)]
    {
        workspace.apply_now(command);
    }
    let fresh = Plan::grow(PRESETS[3].sample, size(10, 7), 77).unwrap();
    assert_eq!(*workspace.plan(), fresh.with_illusions(garden::IllusionSet::All));

    workspace.apply_now(Command::Grow(5));
    assert_eq!(workspace.plan().garden.seed, 5, "a typed seed is used once");
}

#[test]
fn seeds_give_different_gardens() {
    let gardens: BTreeSet<String> =
        (0..20).map(|seed| format!("{:?}", opening(Size::default(), seed).garden.cells)).collect();
    assert_eq!(gardens.len(), 20);
}

#[test]
fn the_opening_sample_has_every_family_every_illusion_and_some_loops() {
    let mut families = BTreeSet::new();
    for seed in 0..20 {
        let garden = opening(size(16, 12), seed).garden;
        families.extend(garden.cells.iter().map(|cell| cell.family));
        let shown: BTreeSet<Illusion> = garden.iter().filter_map(|(pos, _)| garden.illusion_at(pos)).collect();
        assert_eq!(shown.len(), 3, "seed {seed}");

        let doors = garden.cells.iter().map(|cell| cell.doors.len()).sum::<usize>() / 2;
        let inside_courts = garden.cells.iter().filter(|cell| cell.family == Family::GrandCourt).count();
        let rooms = garden.rooms().count();
        let loops = doors - inside_courts - (rooms - 1);
        assert!((2..rooms / 3).contains(&loops), "seed {seed}: {loops} loops among {rooms} rooms");
    }
    assert_eq!(Families::from_iter(families) | Family::Grove, Families::all());
}

#[test]
fn materials_keep_the_samples_frequencies() {
    let rare_courtyards = sample(LONE_COURTYARDS);
    let share = count(&Plan::grow(rare_courtyards, size(50, 50), 0).unwrap(), Material::Courtyard) as f64 / 2500.0;
    assert!((0.02..0.08).contains(&share), "{share}");
}

#[test]
fn a_straight_passage_between_ponds_is_a_bridge() {
    let mut bridges = 0;
    for preset in &PRESETS {
        let garden = Plan::grow(preset.sample, size(24, 24), 0).unwrap().garden;
        for (pos, cell) in garden.iter().filter(|(_, cell)| {
            cell.material == Material::Passage && cell.doors.iter().any(|side| cell.doors == side.axis())
        }) {
            let is_pond = |side| garden.neighbour(pos, side).is_some_and(|next| next.family == Family::Pond);
            if cell.doors.iter().all(|side| is_pond(side.clockwise())) {
                assert_eq!(cell.family, Family::Bridge);
                bridges += 1;
            }
        }
    }
    assert!(bridges > 10);
}

#[test]
fn most_watery_samples_grow_with_ponds() {
    let mut chance = Chance::new(7);
    let samples: Vec<Sample> = (0..200).map(|n| chance.sample(2 + n % 5)).collect();
    let grown = samples.iter().filter_map(|&sample| Plan::grow(sample, size(16, 12), chance.seed()).ok());
    let wet = grown.inspect(assert_kept).filter(|plan| count(plan, Material::Pond) > 0).count();
    println!("{wet} of 200 grew with ponds");
    assert!(wet >= 170, "{wet} of 200");
}
