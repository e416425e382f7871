//! A tool shades the cells where it would be refused.

use garden::{Material, Offer, PRESETS, Plan, Tool, Workspace};

use crate::chance::Chance;
use crate::support::{COURTYARD, FIRST_WATER_COURT, POND, drag, size, workspace};

#[test]
fn a_dimmed_cell_is_always_refused_and_others_almost_never() {
    let (mut chance, mut dim, mut surprises, mut bright) = (Chance::new(4), 0, 0, 0);
    for preset in &PRESETS {
        let mut start = Workspace::from_plan(Plan::grow(preset.sample, size(7, 6), 1).unwrap());
        drag(&mut start, Tool::Freeze, &[chance.cell(size(7, 6))]);
        drag(&mut start, Tool::DrawPath, &chance.path(size(7, 6), 2));
        for tool in [COURTYARD, POND] {
            let shaded = start.plan().dimming_job(tool).unwrap().run();
            for (pos, is_dimmed) in size(7, 6).positions().zip(start.plan().dimmed(tool)) {
                assert_eq!(shaded.contains(&pos), is_dimmed && !start.plan().requests.frozen.contains(&pos));
                let mut workspace = start.clone();
                drag(&mut workspace, tool, &[pos.into()]);
                let is_refused = workspace.refusal().is_some_and(|refusal| refusal.offer != Some(Offer::Turns));
                assert!(is_refused || !is_dimmed, "{} {tool:?} {pos}", preset.name);
                *(if is_dimmed { &mut dim } else { &mut bright }) += 1;
                surprises += usize::from(is_refused && !is_dimmed);
            }
        }
    }
    println!("{dim} dimmed, {bright} not, of which {surprises} refused");
    assert!(dim > 50 && surprises * 20 < bright, "{dim} dimmed; {surprises} of {bright} others refused");
}

#[test]
fn three_pins_side_by_side_dim_little() {
    for material in Material::Open | Material::Pond {
        for (seed, end) in (0..6).zip([(6, 3), (4, 5)].into_iter().cycle()) {
            for mut workspace in [Workspace::new(seed), workspace(FIRST_WATER_COURT, seed)] {
                drag(&mut workspace, Tool::Pin(material), &[(4, 3), end]);
                assert_eq!(workspace.plan().requests.pins.len(), 3);
                for tool in [Tool::Pin(material), COURTYARD] {
                    let dimmed = workspace.plan().dimmed(tool).iter().filter(|&&is_dimmed| is_dimmed).count();
                    assert!(dimmed <= 12, "{dimmed} of 108 for {tool:?} beside {material:?}");
                }
            }
        }
    }
}
