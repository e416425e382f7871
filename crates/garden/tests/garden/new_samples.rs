//! A new sample keeps the pins, paths and frozen cells that it can, and lets go of the rest.

use garden::{Command, Material, PRESETS, Pos, Size, Tool, Workspace};

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::support::{COURTYARD, FLOOD, LONE_COURTYARDS, POND, drag, refused, sample};

#[test]
fn a_new_sample_always_grows_and_lets_go_only_of_what_clashes() {
    let mut workspace = Workspace::new(0);
    drag(&mut workspace, Tool::Pin(Material::Terrace), &[(2, 2)]);
    drag(&mut workspace, COURTYARD, &[(8, 6)]);
    workspace.apply_now(Command::SetDraft(sample(LONE_COURTYARDS)));
    workspace.apply_now(Command::Grow(1));
    assert_kept(workspace.plan());
    assert_eq!(workspace.plan().requests.pins, [(Pos::new(8, 6), Material::Courtyard)].into());
    assert!(workspace.notice().unwrap().starts_with("Let go of 1 pin that"));

    let mut chance = Chance::new(6);
    for preset in PRESETS.iter().cycle().take(40) {
        drag(&mut workspace, Tool::Freeze, &[chance.cell(Size::default()), chance.cell(Size::default())]);
        workspace.apply_now(Command::SetDraft(preset.sample));
        workspace.apply_now(Command::Grow(chance.seed()));
        assert_eq!(workspace.plan().sample, preset.sample);
        assert_kept(workspace.plan());
    }
}

#[test]
fn a_new_sample_lets_go_of_no_pin_that_it_could_hold() {
    let (mut chance, mut kept, mut dropped) = (Chance::new(21), 0, 0);
    for round in 0..60 {
        let mut workspace = Workspace::new(round);
        for _ in 0..8 {
            let tool = chance.pick(&[COURTYARD, POND, Tool::Pin(Material::Terrace), Tool::DrawPath, Tool::Freeze]);
            drag(&mut workspace, tool, &chance.path(Size::default(), 3));
        }
        let before = workspace.plan().requests.clone();
        workspace.apply_now(Command::SetDraft(chance.pick(&PRESETS[1..]).sample));
        workspace.apply_now(Command::Grow(round));
        for (&at, &material) in &before.pins {
            if workspace.plan().requests.pins.contains_key(&at) {
                kept += 1;
            } else {
                dropped += 1;
                refused(&mut workspace.clone(), Tool::Pin(material), &[at.into()]);
            }
        }
    }
    assert!(kept > 200 && dropped > 50, "{kept} kept, {dropped} dropped");
}

#[test]
fn what_is_let_go_is_counted_by_its_kind() {
    let mut partly_kept = 0;
    for seed in 0..8 {
        let mut workspace = Workspace::new(7);
        drag(&mut workspace, COURTYARD, &[(3, 2)]);
        drag(&mut workspace, COURTYARD, &[(8, 2)]);
        drag(&mut workspace, Tool::DrawPath, &[(3, 2), (8, 2)]);
        let before = workspace.plan().requests.clone();
        workspace.apply_now(Command::SetDraft(sample(FLOOD)));
        workspace.apply_now(Command::Grow(seed));
        let (after, notice) = (&workspace.plan().requests, workspace.notice().unwrap());
        let (pins, steps) = (before.pins.len() - after.pins.len(), before.connections.len() - after.connections.len());
        assert!(notice.contains(&format!("Let go of {pins} pin")), "{notice}");
        assert_eq!(notice.contains(&format!(" {steps} step")), steps > 0, "{notice}");
        partly_kept += usize::from(!after.pins.is_empty());
    }
    assert!(partly_kept > 0);
}
