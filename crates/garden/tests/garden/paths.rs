//! A path leads to rooms, and does not pave them over.

use garden::{Material, Plan, Pos, Size, Tool, Workspace};

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::support::{COURTYARD, FIRST_WATER_COURT, LONE_COURTYARDS, drag, workspace};

/// The materials along `row`, if a door joins each to the next.
fn joined(plan: &Plan, row: u16, columns: std::ops::RangeInclusive<u16>) -> Option<String> {
    let cells: Vec<Pos> = columns.map(|x| Pos::new(x, row)).collect();
    let is_open = |pair: &[Pos]| plan.garden.through(pair[0], garden::Side::East).is_some();
    let letter = |&pos: &Pos| plan.garden[pos].material.name()[..1].to_owned();
    cells.windows(2).all(is_open).then(|| cells.iter().map(letter).collect())
}

#[test]
fn a_path_joins_two_pinned_courtyards_from_on_them_or_from_beside_them() {
    for (from, to) in [(3, 8), (8, 3), (4, 7), (3, 7)] {
        let mut workspace = workspace(FIRST_WATER_COURT, 7);
        drag(&mut workspace, COURTYARD, &[(3, 2)]);
        drag(&mut workspace, COURTYARD, &[(8, 2)]);
        drag(&mut workspace, Tool::DrawPath, &[(from, 2), (to, 2)]);
        assert_eq!(workspace.refusal(), None);
        assert_kept(workspace.plan());
        assert_eq!(joined(workspace.plan(), 2, 3..=8).as_deref(), Some("cppppc"), "from {from} to {to}");
    }
}

#[test]
fn a_path_passes_through_a_pinned_room() {
    let mut workspace = workspace(LONE_COURTYARDS, 0);
    drag(&mut workspace, COURTYARD, &[(5, 4)]);
    drag(&mut workspace, Tool::DrawPath, &[(4, 4), (6, 4)]);
    assert_eq!(joined(workspace.plan(), 4, 4..=6).as_deref(), Some("pcp"));
}

#[test]
fn a_room_that_grew_at_or_just_past_the_end_is_kept_or_the_page_says_why_not() {
    let (mut chance, mut kept, mut said) = (Chance::new(12), 0, 0);
    for seed in 0..400 {
        let mut workspace = Workspace::new(seed);
        let (before, (x, y)) = (workspace.plan().garden.clone(), chance.cell(Size::default()));
        let (room, stops_short) = (Pos::new(x, y), seed % 2 == 1);
        let is_room = |pos: Pos| !matches!(before[pos].material, Material::Passage | Material::Pond);
        if x < 4 || !is_room(room) || (stops_short && is_room(Pos::new(x - 1, y))) {
            continue;
        }
        drag(&mut workspace, Tool::DrawPath, &[(x - 4, y), (x - u16::from(stops_short), y)]);
        let plan = workspace.plan();
        assert_kept(plan);
        if plan.garden[room].material == before[room].material && joined(plan, y, x - 4..=x).is_some() {
            kept += 1;
        } else {
            assert!(workspace.refusal().is_some() || workspace.notice().unwrap().contains("no patch"), "{seed}");
            said += 1;
        }
    }
    println!("{kept} kept, {said} not");
    assert!(kept > 9 * said, "{kept} kept, {said} not");
}
