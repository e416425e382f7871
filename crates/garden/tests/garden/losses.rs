//! What is said of paint that does not grow is true of the garden or the preview beside it.

use garden::{Command, DraftPreview, Material, Outlook, PRESETS, Size};

use crate::chance::Chance;
use crate::support::{FLOOD, grown, sample, size};

#[test]
fn a_courtyard_on_an_island_is_named_and_offered_a_bridge() {
    let island = sample("PPPPP/PWWWP/PWCWP/PWWWP/PPPPP");
    assert_eq!(DraftPreview::of(island, false).outlook.caption(), "Here it grows no courtyard.");
    let mut workspace = grown(island, Size::default(), 1);
    let message = &workspace.advice().unwrap().message;
    assert!(message.starts_with("This garden has no courtyard. In the sample, the courtyard is cut off"), "{message}");
    workspace.apply_now(Command::AcceptOffer);
    assert!(workspace.plan().garden.cells.iter().any(|cell| cell.material == Material::Courtyard));
}

#[test]
fn a_garden_of_one_material_is_previewed_and_has_lost_all_the_rest() {
    let rows = sample("GGGGG/GCCGG/GCCGG/GGGWW/GGGWW");
    assert_eq!(DraftPreview::of(rows, false).outlook.caption(), "Here it grows no pond and no grove.");
    let caveats = Vec::from_iter((0..6).filter_map(|seed| grown(rows, size(24, 16), seed).plan().caveat()));
    let all = "This garden is 100 % courtyard, and has lost all of the pond and grove that was painted.";
    assert!(caveats.iter().any(|caveat| caveat == all), "{caveats:?}");
}

#[test]
fn a_flood_is_not_called_wallpaper() {
    for (size, seed) in [Size::default(), size(24, 16)].into_iter().flat_map(|size| (0..6).map(move |n| (size, n))) {
        let workspace = grown(sample(FLOOD), size, seed);
        let ponds = workspace.plan().garden.cells.iter().filter(|cell| cell.material == Material::Pond).count();
        let percent = 100 * ponds / size.area();
        let message = workspace.advice().map_or("", |advice| &advice.message);
        assert!(
            percent < 67 || message.starts_with(&format!("This garden is {percent} % pond")),
            "{percent}: {message}"
        );
    }
}

#[test]
fn a_material_that_does_not_grow_is_named_and_no_other_is_called_absent() {
    let (mut chance, mut absences) = (Chance::new(5), 0);
    for round in 0..40 {
        let rows = if round % 2 == 0 { chance.blobs() } else { chance.sample(round % 14) };
        let (preview, workspace) = (DraftPreview::of(rows, false), grown(rows, Size::default(), 0));
        let advice = workspace.advice().map_or("", |advice| &advice.message);
        for material in rows.materials() {
            let none = format!("no {}", material.name());
            let is_absent = preview.outlook != Outlook::CannotGrow && !preview.materials.contains(&material);
            assert_eq!(preview.outlook.caption().contains(&none), is_absent, "{rows}");
            if workspace.refusal().is_none() {
                let is_absent = workspace.plan().garden.cells.iter().all(|cell| cell.material != material);
                let all_lost = advice.split("all of the").nth(1).and_then(|rest| rest.split("most of").next());
                let all_lost = all_lost.and_then(|rest| rest.split('.').next()).unwrap_or_default();
                assert_eq!(advice.contains(&none) || all_lost.contains(material.name()), is_absent, "{rows}: {advice}");
                absences += usize::from(is_absent);
            }
        }
    }
    assert!(absences > 0, "{absences}");
}

#[test]
fn no_preset_is_said_to_lose_its_paint() {
    for preset in &PRESETS {
        assert!(matches!(DraftPreview::of(preset.sample, false).outlook, Outlook::Varied | Outlook::Repeats));
        for (size, seed) in (0..8).map(|seed| (Size::default(), seed)).chain([(size(24, 16), 0), (size(56, 48), 0)]) {
            let plan = garden::Plan::grow(preset.sample, size, seed).unwrap();
            assert_eq!(plan.caveat(), None, "{} {size:?} {seed}", preset.name);
        }
    }
}
