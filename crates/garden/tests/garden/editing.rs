use std::ops::Range;

use garden::{Command, Family, Material, Materials, PRESETS, Plan, Pos, Preview, Side, Size, Tool, Workspace, trace};

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::support::{
    COURTYARD, EVERYTHING, LONE_COURTYARDS, PLAIN, PLIANT, POND, drag, opening, sample, size, workspace,
};

#[test]
fn a_fast_or_slanted_drag_leaves_no_gaps() {
    let mut chance = Chance::new(1);
    for _ in 0..200 {
        let (from, to) = (chance.cell(Size::default()), chance.cell(Size::default()));
        let cells = trace(&[from, to].map(|(x, y)| (f64::from(x) + 0.1, f64::from(y) + 0.9)), Size::default());
        assert_eq!((cells[0], cells[cells.len() - 1]), (from.into(), to.into()));
        assert_eq!(cells.len(), usize::from(from.0.abs_diff(to.0) + from.1.abs_diff(to.1) + 1));
        assert!(cells.windows(2).all(|pair| pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1));
    }
}

#[test]
fn a_drag_off_the_grid_stops_at_its_edge() {
    let traced = |points: &[(f64, f64)]| trace(points, Size::default());
    assert_eq!(traced(&[(10.5, 2.5), (40.0, 2.5), (40.0, 8.5)]), [Pos::new(10, 2), Pos::new(11, 2)]);
    assert_eq!(traced(&[(-3.0, 2.5), (1.5, 2.5)]), [Pos::new(0, 2), Pos::new(1, 2)]);
    assert_eq!(traced(&[(-0.2, 2.5), (f64::NAN, 1.0), (-0.1, 4.0)]), []);
}

#[test]
fn a_drawn_path_pins_passages_and_doors_and_erase_lets_them_go() {
    let mut workspace = workspace(PLAIN, 2);
    drag(&mut workspace, Tool::DrawPath, &[(2, 2), (5, 4)]);
    let requests = &workspace.plan().requests;
    assert_eq!((requests.pins.len(), requests.connections.len()), (6, 5));
    assert_kept(workspace.plan());

    drag(&mut workspace, Tool::Erase, &[(2, 2)]);
    let requests = &workspace.plan().requests;
    assert_eq!((requests.pins.len(), requests.connections.len()), (5, 4));
}

#[test]
fn the_keyboard_draws_a_path_as_one_edit() {
    let mut workspace = workspace(PLAIN, 2);
    let before = workspace.plan().clone();
    workspace.apply_now(Command::MoveCursor(Side::West));
    for side in [Side::East, Side::East, Side::North] {
        workspace.apply_now(Command::DrawFromCursor(side));
    }
    workspace.apply_now(Command::ApplyAtCursor);
    let pins: Vec<(u16, u16)> = workspace.plan().requests.pins.keys().map(|&pos| pos.into()).collect();
    assert_eq!(pins, [(0, 5), (1, 5), (2, 4), (2, 5)]);
    workspace.apply_now(Command::Undo);
    assert_eq!(*workspace.plan(), before);
}

#[test]
fn any_material_can_be_pinned() {
    for material in Materials::all() {
        let mut workspace = workspace(EVERYTHING, 4);
        drag(&mut workspace, Tool::Pin(material), &[(5, 5)]);
        assert_eq!(workspace.plan().garden[Pos::new(5, 5)].material, material);
        assert_kept(workspace.plan());
    }
}

#[test]
fn a_pond_ends_the_path_drawn_through_it() {
    let mut workspace = workspace("PPPPP/PWPPP/PPPPP/PPPPP/PPPPP", 4);
    drag(&mut workspace, Tool::DrawPath, &[(4, 4), (5, 4)]);
    drag(&mut workspace, POND, &[(5, 4)]);
    assert_eq!(workspace.refusal(), None);
    assert!(workspace.plan().requests.connections.is_empty());
}

#[test]
fn what_is_far_from_an_edit_stays_as_it_was() {
    let (mut chance, mut changed) = (Chance::new(3), Vec::new());
    for seed in 0..40 {
        let before = opening(size(24, 18), seed);
        let mut workspace = Workspace::from_plan(before.clone());
        let (x, y) = chance.cell(before.garden.size);
        drag(&mut workspace, COURTYARD, &[(x, y)]);
        assert_kept(workspace.plan());
        let differs = |&pos: &Pos| before.garden[pos] != workspace.plan().garden[pos];
        let cells: Vec<Pos> = before.garden.size.positions().filter(differs).collect();
        let furthest = cells.iter().map(|pos| pos.x.abs_diff(x).max(pos.y.abs_diff(y))).max();
        changed.push((furthest.unwrap_or(0), cells.len()));
    }
    changed.sort_unstable();
    println!("reach and cells changed: {changed:?}");
    // A pin in a long lake may have to reshape one shore to its end.
    assert!(changed[35].0 <= 6 && changed.iter().all(|&(_, cells)| cells < 24 * 18 / 6), "{changed:?}");
}

#[test]
fn a_pin_that_the_sample_allows_alone_changes_no_other_material() {
    let start = workspace(LONE_COURTYARDS, 3);
    let garden = &start.plan().garden;
    let courtyards: Vec<Pos> =
        garden.size.positions().filter(|&pos| garden[pos].material == Material::Courtyard).collect();
    for at in garden.size.positions().filter(|pos| !courtyards.contains(pos)) {
        let mut workspace = start.clone();
        drag(&mut workspace, COURTYARD, &[at.into()]);
        let in_the_way = courtyards.iter().filter(|pos| pos.x.abs_diff(at.x) <= 1 && pos.y.abs_diff(at.y) <= 1).count();
        let changed =
            workspace.plan().garden.iter().filter(|&(pos, cell)| cell.material != garden[pos].material).count();
        assert_eq!(changed, 1 + in_the_way, "{at}");
    }
}

#[test]
fn nine_in_ten_random_edits_of_the_opening_garden_are_accepted() {
    let mut chance = Chance::new(90);
    let mut is_accepted = |&seed: &u32| {
        let mut workspace = Workspace::new(seed);
        let path = chance.path(Size::default(), 8);
        let edits = [
            (Tool::DrawPath, path),
            (COURTYARD, vec![chance.cell(Size::default())]),
            (COURTYARD, vec![chance.cell(Size::default())]),
        ];
        edits.iter().all(|(tool, cells)| {
            drag(&mut workspace, *tool, cells);
            assert_kept(workspace.plan());
            workspace.refusal().is_none()
        })
    };
    let accepted = (0..300).filter(|seed| is_accepted(seed)).count();
    println!("{accepted} of 300 were accepted");
    assert!(accepted >= 270, "{accepted} of 300");
}

#[test]
fn regrowing_round_any_frozen_cells_succeeds_and_keeps_them() {
    let mut chance = Chance::new(5);
    let mut rebuilt = 0;
    for round in 0..160 {
        let sample = if round % 2 == 0 { PRESETS[round / 2 % PRESETS.len()].sample } else { chance.sample(round % 9) };
        let Ok(plan) = Plan::grow(sample, Size::default(), chance.seed()) else { continue };
        let mut workspace = Workspace::from_plan(plan);
        for _ in 0..=round % 6 {
            drag(&mut workspace, Tool::Freeze, &[chance.cell(Size::default()), chance.cell(Size::default())]);
        }
        let before = workspace.plan().clone();
        workspace.apply_now(Command::Regrow(chance.seed()));
        let after = workspace.plan();
        assert_eq!(workspace.refusal(), None, "{sample}");
        assert_kept(after);
        assert_eq!(after.requests, before.requests);
        assert!(before.requests.frozen.iter().all(|&pos| before.garden[pos] == after.garden[pos]));
        rebuilt += usize::from(before.garden.cells != after.garden.cells);
    }
    assert!(rebuilt > 130, "{rebuilt}");
}

#[test]
fn freeze_takes_the_rectangle_between_the_ends_of_a_drag_or_of_the_keyboards_stroke() {
    let block = |x: Range<u16>, y: Range<u16>| x.flat_map(|x| y.clone().map(move |y| Pos::new(x, y))).collect();
    let mut workspace = workspace(PLAIN, 0);
    drag(&mut workspace, Tool::Freeze, &[(5, 4), (9, 0), (2, 2)]);
    assert_eq!(workspace.plan().requests.frozen, block(2..6, 2..5));
    assert_eq!(workspace.preview(&[(0.5, 0.5), (3.5, 70.0)]), Preview::Area(Pos::new(0, 0), Pos::new(3, 8)));

    for side in [Side::South, Side::South, Side::East] {
        workspace.apply_now(Command::DrawFromCursor(side));
    }
    workspace.apply_now(Command::ApplyAtCursor);
    assert_eq!(workspace.plan().requests.frozen, block(4..6, 2..5));
    workspace.apply_now(Command::Stroke(vec![(-1.0, -1.0), (13.0, 10.0)]));
    assert_eq!(workspace.plan().requests.frozen, block(0..12, 0..9));
}

#[test]
fn escape_calls_off_the_stroke_and_then_the_tool_whichever_it_is() {
    for tool in [COURTYARD, POND, Tool::DrawPath, Tool::Erase, Tool::Freeze] {
        let mut workspace = Workspace::new(0);
        for command in [Command::SelectTool(tool), Command::DrawFromCursor(Side::East), Command::Escape] {
            workspace.apply_now(command);
        }
        assert_eq!((workspace.keyboard_stroke(), workspace.tool()), (&[][..], tool));
        workspace.apply_now(Command::Escape);
        assert_eq!((workspace.tool(), workspace.can_undo()), (Tool::Inspect, false));
    }
}

#[test]
fn a_grand_court_freezes_and_thaws_whole() {
    let mut workspace = workspace("OOOOO/OOOOO/OOOOO/OOOOO/OOOOO", 0);
    let (corner, _) = workspace.plan().garden.iter().find(|(_, cell)| cell.family == Family::GrandCourt).unwrap();
    drag(&mut workspace, Tool::Freeze, &[(corner.x + 1, corner.y + 1)]);
    assert_eq!(workspace.plan().requests.frozen.len(), 4);
    drag(&mut workspace, Tool::Freeze, &[(corner.x, corner.y + 1)]);
    assert!(workspace.plan().requests.is_empty());
}

#[test]
fn the_draft_touches_nothing_until_it_is_grown() {
    let mut workspace = Workspace::new(9);
    for command in [Command::SetDraft(sample(PLIANT)), Command::Regrow(1), Command::Resize(size(8, 8))] {
        workspace.apply_now(command);
        assert_eq!((workspace.plan().sample, workspace.plan().draft), (PRESETS[0].sample, sample(PLIANT)));
    }
}

#[test]
fn a_new_size_starts_a_fresh_plan() {
    let mut workspace = Workspace::new(9);
    drag(&mut workspace, COURTYARD, &[(10, 7)]);
    workspace.apply_now(Command::Resize(size(8, 6)));
    assert_eq!(*workspace.plan(), opening(size(8, 6), 9).with_illusions(garden::IllusionSet::All));
}

#[test]
fn inspecting_shows_where_the_sample_teaches_each_patch() {
    let plan = opening(Size::default(), 0);
    for (at, patches) in [((0, 0), 1), ((11, 4), 2), ((3, 3), 4)] {
        let inspection = plan.inspect(at.into());
        assert_eq!(inspection.patches.len(), patches);
        assert_eq!(inspection.look.is_none(), inspection.cell.family == Family::Path);
        for used in inspection.patches {
            let south_east = |pos: Pos| Pos::new(pos.x + 1, pos.y + 1);
            let shows =
                |&place: &Pos| plan.sample.get(south_east(place)) == plan.garden[south_east(used.corner)].material;
            assert!(!used.places.is_empty() && used.places.iter().all(shows));
        }
    }
    assert_eq!(plan.sample.patches(false).iter().map(|learned| learned.places.len()).sum::<usize>(), 25);
}
