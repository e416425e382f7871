//! Turn and mirror, and what is said of a garden that is wallpaper or has lost its paint.

use std::collections::BTreeSet;
use std::sync::Arc;

use garden::{Command, DraftPreview, Material, Materials, Offer, Outlook, PRESETS, Patch, Plan, Pos, Sample, Size};

use crate::chance::Chance;
use crate::measures::{unevenness, variety};
use crate::promises::assert_kept;
use crate::support::{FLOOD, PLAIN, WALLPAPER, grown, sample, size};

/// Its ponds leave a way through only if its patches are turned.
const NEEDS_TURNS: &str = "PWWWW/PWWWW/PWWWW/PWWWW/PPWWW";

fn share(plan: &Plan, material: Material) -> f64 {
    plan.garden.cells.iter().filter(|cell| cell.material == material).count() as f64 / plan.garden.cells.len() as f64
}

#[test]
fn the_measures_are_as_defined() {
    let mut garden = Arc::unwrap_or_clone(Plan::grow(sample(PLAIN), size(24, 12), 0).unwrap().garden);
    assert_eq!((variety(&garden), unevenness(&garden)), (1.0 / (21.0 * 9.0), 0.0));
    for row in garden.cells.chunks_mut(24) {
        row[12..].iter_mut().for_each(|cell| cell.material = Material::Terrace);
    }
    assert_eq!((variety(&garden), unevenness(&garden)), (5.0 / (21.0 * 9.0), 0.5));
}

#[test]
fn turns_teach_every_image_of_a_patch_and_where_it_came_from() {
    let pair = sample("CTPPP/PPPPP/PPPPP/PPPPP/PPPPP");
    let taught = |turns| BTreeSet::from_iter(pair.patches(turns).iter().map(|learned| learned.patch.to_string()));
    // Plain passage; a courtyard or a terrace in each corner; and the two along each side, either way round.
    assert_eq!((taught(false).len(), taught(true).len()), (7, 1 + 4 + 4 + 8));
    let upright = Patch([Material::Terrace, Material::Passage, Material::Courtyard, Material::Passage]);
    assert_eq!(
        (pair.places(upright, false), pair.places(upright, true)),
        (vec![], vec![Pos::new(0, 0), Pos::new(0, 4)])
    );
}

#[test]
fn samples_painted_in_blobs_are_varied_with_turns() {
    let mut chance = Chance::new(14);
    let samples: Vec<Sample> = (0..41).map(|_| chance.blobs()).collect();
    let [exact, turned] = [false, true].map(|turns| {
        let grow = |&sample| Plan::grow_with(sample, turns, size(32, 24), 1).inspect(assert_kept).ok();
        let mut all: Vec<f64> = samples.iter().map(|it| grow(it).map_or(0.0, |it| variety(&it.garden))).collect();
        all.sort_by(f64::total_cmp);
        all[20]
    });
    println!("median variety {exact:.2}, and {turned:.2} with turns");
    assert!(turned >= 0.85 && exact < 0.7, "{exact} and {turned}");
}

#[test]
fn samples_that_are_half_pond_or_grove_grow_with_turns_and_stay_so() {
    for material in [Material::Pond, Material::Grove] {
        let mut chance = Chance::new(12);
        let grown = (0..100).filter_map(|seed| {
            let rows = chance.sample(12).to_string().replace('W', &material.letter().to_string());
            Plan::grow_with(sample(&rows), true, size(24, 16), seed).ok()
        });
        let faithful = grown.inspect(assert_kept).filter(|plan| (share(plan, material) - 0.48).abs() < 0.1).count();
        println!("{faithful} of 100 with {material:?}");
        assert!(faithful >= 90, "{faithful} of 100");
    }
}

#[test]
fn a_sample_that_defeats_the_search_grows_from_a_small_garden() {
    let rows = sample("WPWPW/COOCC/WPWWW/WOCCW/WOOWC");
    let grown = (0..8).filter_map(|seed| Plan::grow(rows, size(48, 48), seed).ok()).inspect(assert_kept).count();
    assert!(grown >= 7, "{grown} of 8");
}

#[test]
fn a_large_garden_that_is_spared_the_search_still_grows() {
    assert_kept(&Plan::grow(sample("WOCCW/WCWPP/WWCTC/WWTWT/WWCWP"), size(128, 128), 8).unwrap());
    let workspace = grown(sample("WCOWP/TCCWT/WOWWW/WWWOW/OPCOW"), size(80, 80), 1);
    assert_kept(workspace.plan());
    assert!(workspace.plan().turns && workspace.refusal().is_none());
}

#[test]
fn the_switch_regrows_the_same_seed_and_is_one_step_of_the_history() {
    let mut workspace = grown(sample(WALLPAPER), size(16, 12), 5);
    let exact = workspace.plan().clone();
    workspace.apply_now(Command::SetTurns(true));
    let turned = Plan::grow_with(exact.sample, true, size(16, 12), 5).unwrap();
    assert_eq!(*workspace.plan(), turned.with_illusions(exact.illusions()));
    workspace.apply_now(Command::SetTurns(true));
    workspace.apply_now(Command::Undo);
    assert_eq!(*workspace.plan(), exact);
    for command in [Command::Redo, Command::SetTurns(false)] {
        workspace.apply_now(command);
    }
    assert_eq!(*workspace.plan(), exact);
}

#[test]
fn the_page_falls_back_on_turns_and_says_so_but_not_against_the_switch() {
    assert_eq!(Plan::grow(sample(NEEDS_TURNS), Size::default(), 0).unwrap_err().offer, Some(Offer::Turns));
    let mut workspace = grown(sample(NEEDS_TURNS), Size::default(), 0);
    assert_kept(workspace.plan());
    assert!(workspace.plan().turns && workspace.notice().unwrap().contains("Turn and mirror is now on"));

    workspace.apply_now(Command::SetTurns(false));
    assert!(workspace.plan().turns && workspace.refusal().is_some());
    workspace.apply_now(Command::AcceptOffer);
    assert_kept(workspace.plan());
    assert!(!workspace.plan().turns && workspace.refusal().is_none());
}

#[test]
fn wallpaper_is_explained_at_any_size_and_one_press_cures_it() {
    for size in [Size::default(), size(32, 24), size(60, 50)] {
        let mut workspace = grown(sample(WALLPAPER), size, 3);
        let advice = workspace.advice().expect("advice");
        assert!(advice.message.contains("patches have a side on which only one patch fits"), "{}", advice.message);
        assert_eq!(advice.offer, Some(Offer::Turns));
        workspace.apply_now(Command::AcceptOffer);
        assert!(workspace.plan().turns && variety(&workspace.plan().garden) > 0.5 && workspace.advice().is_none());
    }
    for preset in &PRESETS {
        assert_eq!(grown(preset.sample, Size::default(), 3).advice(), None, "{}", preset.name);
    }
}

#[test]
fn where_turns_do_not_help_one_square_does() {
    let mut workspace = grown(sample("CPPPP/CPPPP/CPPPP/CPPPP/CPPPP"), size(32, 24), 3);
    let before = workspace.plan().clone();
    let Some(Offer::Repaint { sample, squares, .. }) = workspace.advice().unwrap().offer.clone() else { panic!() };
    workspace.apply_now(Command::AcceptOffer);
    let plan = workspace.plan();
    assert_eq!((plan.sample, plan.draft, squares.len()), (sample, sample, 1));
    assert!(variety(&plan.garden) > variety(&before.garden) + 0.1);
}

#[test]
fn a_growth_that_loses_its_paint_says_so() {
    let mut workspace = grown(sample(FLOOD), size(64, 64), 0);
    let percent = (100.0 * share(workspace.plan(), Material::Pond)).floor();
    assert!(
        percent > 80.0 && workspace.advice().unwrap().message.starts_with(&format!("This garden is {percent} % pond"))
    );
    workspace.apply_now(Command::AcceptOffer);
    assert!(share(workspace.plan(), Material::Pond) < 0.7 && workspace.plan().caveat().is_none());
}

#[test]
fn every_sample_grows_or_is_offered_a_change_with_which_it_does() {
    let (mut chance, mut refused) = (Chance::new(3), 0);
    for round in 0..8 {
        let mut workspace = grown(chance.sample(18 + round % 8), size(4 + 3 * round as u64, 9), 0);
        if let Some(refusal) = workspace.refusal().cloned() {
            workspace.apply_now(Command::AcceptOffer);
            assert_eq!(workspace.refusal(), None, "{refusal}");
            refused += 1;
        }
        assert_eq!(workspace.plan().sample, workspace.plan().draft);
        assert_kept(workspace.plan());
    }
    assert!(refused > 3, "{refused}");
}

#[test]
fn a_presets_preview_has_all_its_materials_and_is_not_stripes() {
    for preset in &PRESETS {
        let DraftPreview { size, materials, .. } = DraftPreview::of(preset.sample, false);
        assert!(preset.sample.materials().iter().all(|material| materials.contains(&material)), "{}", preset.name);
        let rows = BTreeSet::from_iter(materials.chunks(size.width().into()));
        let columns = BTreeSet::from_iter((0..16).map(|x| Vec::from_iter(materials.iter().skip(x).step_by(16))));
        assert!(rows.len() >= 8 && columns.len() >= 10, "{}: {} and {}", preset.name, rows.len(), columns.len());
    }
}

#[test]
fn a_preview_says_what_a_draft_will_do() {
    let outlook = |rows, turns| DraftPreview::of(sample(rows), turns).outlook;
    assert_eq!([false, true].map(|turns| outlook(WALLPAPER, turns)), [Outlook::Repeats, Outlook::Varied]);
    assert_eq!(outlook(NEEDS_TURNS, false), Outlook::NeedsTurns(Materials::empty()));
    assert!(matches!(outlook("GGPPP/GCPPP/GGOPP/GCOGG/POOOG", false), Outlook::LosesPaint(_)));
    let drowned = DraftPreview::of(sample("WWWWW/WWPWW/WWWWW/WWWWW/WWWWW"), false);
    assert_eq!((drowned.outlook, drowned.materials.len()), (Outlook::CannotGrow, 0));

    let DraftPreview { size, materials, outlook } = DraftPreview::of(PRESETS[0].sample, false);
    assert_eq!((outlook, materials.len()), (Outlook::Varied, size.area()));
    for corner in size.positions().filter(|pos| pos.x + 1 < size.width() && pos.y + 1 < size.height()) {
        let patch = Patch(Patch::cells(corner).map(|pos| materials[size.index(pos)]));
        assert_ne!(PRESETS[0].sample.places(patch, false), []);
    }
}
