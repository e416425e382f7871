//! Where the twelve illusions stand, and that they stay there.

use std::collections::BTreeSet;

use garden::{Command, Family, Garden, IllusionSet, Look, PRESETS, Plan, Pos, Side, Size, Tool, Workspace};
use illusions::Illusion;
use serde_json::{Value, json};

use crate::chance::Chance;
use crate::support::{COURTYARD, drag, opening, size};

fn furnished(size: Size, seed: u32) -> Plan {
    opening(size, seed).with_illusions(IllusionSet::All)
}

fn kinds(garden: &Garden) -> BTreeSet<Illusion> {
    garden.size.positions().filter_map(|pos| garden.illusion_at(pos)).collect()
}

fn count(garden: &Garden, families: &[Family]) -> usize {
    garden.cells.iter().filter(|cell| families.contains(&cell.family)).count()
}

fn assorted() -> impl Iterator<Item = Plan> {
    let mut chance = Chance::new(15);
    let samples = Vec::from_iter(PRESETS.iter().map(|preset| preset.sample).chain((0..24).map(|_| chance.blobs())));
    let sizes = [size(4, 4), size(7, 5), size(12, 9), size(20, 16)];
    (samples.into_iter().zip(0..))
        .flat_map(move |(sample, seed)| sizes.map(|size| Plan::grow_with(sample, true, size, seed)))
        .flatten()
        .map(|plan| plan.with_illusions(IllusionSet::All))
}

#[test]
fn the_opening_garden_holds_eight_kinds_or_more() {
    let mut tally = [0; 13];
    (0..100).for_each(|seed| tally[kinds(&Workspace::new(seed).plan().garden).len()] += 1);
    println!("gardens with 0 to 12 kinds: {tally:?}");
    assert!(tally[8..].iter().sum::<u32>() >= 95, "{tally:?}");
}

#[test]
fn a_large_water_court_has_all_twelve() {
    for seed in 0..30 {
        assert_eq!(kinds(&furnished(size(32, 24), seed).garden), Illusion::all().collect(), "seed {seed}");
    }
}

#[test]
fn a_garden_has_as_many_kinds_as_its_hosts_can_hold() {
    for plan in assorted() {
        let (garden, mut bare) = (&plan.garden, plan.clone());
        bare.set_illusions(IllusionSet::Classic);
        let is_plain_run = |&pos: &Pos| bare.garden.run_at(pos).is_some() && garden.openings(pos).len() == 2;
        let for_paths = garden.size.positions().filter(is_plain_run).count().min(2);
        let limits = [
            (count(garden, &[Family::GrandCourt]) / 4, 3),
            (count(garden, &[Family::Plaza]), 2),
            (count(garden, &[Family::Terrace, Family::Arcade]), 1),
        ];
        let singles =
            [Family::Courtyard, Family::Stairs, Family::Bridge, Family::Pond].map(|it| (count(garden, &[it]), 1));
        let possible =
            for_paths + limits.into_iter().chain(singles).map(|(hosts, kinds)| hosts.min(kinds)).sum::<usize>();
        assert!(kinds(garden).len() >= possible, "{} at {}: {:?}", plan.sample, garden.size, kinds(garden));
    }
}

#[test]
fn neighbours_differ_and_plain_floors_remain() {
    let mut repeats = 0;
    for Plan { garden, .. } in assorted() {
        let stored = Vec::from_iter(garden.figures().filter(|figure| garden[figure.cells[0]].figure.is_some()));
        for (index, figure) in stored.iter().enumerate() {
            for other in stored[..index].iter().filter(|other| other.illusion == figure.illusion) {
                let apart = |a: Pos, b: Pos| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y));
                assert!(figure.cells.iter().all(|&a| other.cells.iter().all(|&b| apart(a, b) > 3)));
                repeats += 1;
            }
        }
        for (family, full) in [(Family::GrandCourt, 12), (Family::Plaza, 2), (Family::Stairs, 1), (Family::Bridge, 1)] {
            let is_plain = garden.cells.iter().any(|cell| cell.family == family && cell.figure.is_none());
            assert!(is_plain || count(&garden, &[family]) <= full, "{family:?}");
        }
    }
    assert!(repeats > 200, "{repeats}");
}

#[test]
fn every_cell_with_an_illusion_is_in_exactly_one_figure() {
    for Plan { garden, .. } in assorted() {
        let mut listed = Vec::new();
        for figure in garden.figures() {
            assert!(figure.cells.iter().all(|&pos| garden.figure_at(pos).as_ref() == Some(&figure)));
            listed.extend(figure.cells);
        }
        listed.sort_by_key(|&pos| garden.size.index(pos));
        assert_eq!(listed, Vec::from_iter(garden.size.positions().filter(|&pos| garden.illusion_at(pos).is_some())));
    }
}

#[test]
fn a_frozen_cell_keeps_its_figure_or_its_lack_of_one() {
    let mut kept = BTreeSet::new();
    for seed in 0..40 {
        let mut workspace = Workspace::new(seed);
        let before = workspace.plan().garden.clone();
        // Half of each figure, so that walls and pairs of lilies are cut.
        let firsts = before.figures().map(|figure| figure.cells[0]).filter(|&pos| before[pos].figure.is_some());
        for pos in firsts.chain([Pos::new(5, 5)]) {
            if !workspace.plan().requests.frozen.contains(&pos) {
                drag(&mut workspace, Tool::Freeze, &[pos.into()]);
            }
        }
        workspace.apply_now(Command::Regrow(seed + 1000));
        let plan = workspace.plan();
        assert_eq!(plan.garden.seed, seed + 1000);
        for &pos in &plan.requests.frozen {
            assert_eq!(plan.garden[pos].figure, before[pos].figure);
            kept.extend(before[pos].figure);
        }
        assert_eq!(Plan::from_json(plan.to_json().as_bytes()).as_ref(), Ok(plan));
    }
    assert_eq!(kept.len(), 9);
}

#[test]
fn an_edit_leaves_distant_figures_alone() {
    let mut workspace = Workspace::from_plan(furnished(size(32, 24), 1));
    let before = workspace.plan().garden.clone();
    let at = before.iter().find(|(_, cell)| cell.family == Family::Stairs).unwrap().0;
    drag(&mut workspace, COURTYARD, &[at.into()]);
    let after = &workspace.plan().garden;
    assert_eq!(after[at].family, Family::Courtyard);
    for (pos, cell) in before.iter().filter(|(pos, _)| pos.x.abs_diff(at.x).max(pos.y.abs_diff(at.y)) > 6) {
        assert_eq!(after[pos].figure, cell.figure, "{pos}");
    }
}

#[test]
fn the_choice_changes_only_figures_and_can_be_undone() {
    let mut workspace = Workspace::new(3);
    let all = workspace.plan().clone();
    workspace.apply_now(Command::SetIllusions(IllusionSet::Classic));
    assert_eq!(workspace.plan().garden, opening(Size::default(), 3).garden);
    workspace.apply_now(Command::Grow(9));
    assert!(kinds(&workspace.plan().garden).iter().all(|kind| Illusion::CLASSIC.contains(kind)));
    (0..2).for_each(|_| workspace.apply_now(Command::Undo));
    assert_eq!(*workspace.plan(), all);
}

#[test]
fn a_plan_that_never_chose_keeps_three_until_a_new_garden_is_grown() {
    let mut workspace = Workspace::from_plan(opening(Size::default(), 3));
    workspace.apply_now(Command::Regrow(4));
    workspace.apply_now(Command::Resize(size(10, 10)));
    assert_eq!(workspace.plan().illusions(), IllusionSet::Classic);
    workspace.apply_now(Command::Grow(5));
    assert_eq!(workspace.plan().garden, furnished(size(10, 10), 5).garden);
}

#[test]
fn a_look_changes_nothing_else_and_lasts() {
    let mut workspace = Workspace::new(3);
    let summer = workspace.plan().clone();
    workspace.apply_now(Command::SetLook(Look::Snow));
    let mut snow = summer.clone();
    snow.look = Look::Snow;
    assert_eq!(*workspace.plan(), snow);
    workspace.apply_now(Command::Grow(4));
    assert_eq!(workspace.plan().look, Look::Snow);
    (0..2).for_each(|_| workspace.apply_now(Command::Undo));
    assert_eq!(*workspace.plan(), summer);
}

#[test]
fn files_and_links_hold_the_look_and_the_figures() {
    let version = |plan: &Plan| serde_json::from_str::<Value>(&plan.to_json()).unwrap()["version"].clone();
    let mut plan = furnished(size(32, 24), 2);
    plan.look = Look::Lanterns;
    let linked = Plan::from_link(&plan.to_link()).unwrap();
    assert_eq!((&linked.garden, linked.look, linked.illusions()), (&plan.garden, Look::Lanterns, IllusionSet::All));
    assert_eq!((Plan::from_json(plan.to_json().as_bytes()).as_ref(), version(&plan)), (Ok(&plan), json!(2)));
    plan.look = Look::Summer;
    plan.set_illusions(IllusionSet::Classic);
    assert_eq!(version(&plan), json!(1));
}

#[test]
fn a_figure_that_cannot_stand_is_refused_by_its_place() {
    let plan = furnished(Size::default(), 0);
    let index = |family| plan.garden.cells.iter().position(|cell| cell.family == family).unwrap();
    let refusal = |change: &dyn Fn(&mut Value)| {
        let mut file: Value = serde_json::from_str(&plan.to_json()).unwrap();
        change(&mut file);
        Plan::from_json(file.to_string().as_bytes()).unwrap_err().to_string()
    };
    let put = |family, figure: Value| refusal(&|file| file["cells"][index(family)]["figure"] = figure.clone());
    let courtyard = plan.garden.size.pos(index(Family::Courtyard));
    assert!(put(Family::Courtyard, json!("ponzo")).contains(&format!("cannot stand on the courtyard at {courtyard}")));
    assert!(put(Family::Courtyard, json!("ebbinghaus")).contains("cannot stand"));
    assert!(put(Family::Courtyard, json!("necker")).contains("necker"));
    let mosaic = plan.garden.cells.iter().position(|cell| cell.family == Family::GrandCourt && cell.figure.is_some());
    assert!(refusal(&|file| file["cells"][mosaic.unwrap()]["figure"] = Value::Null).contains("fill its grand court"));
    assert!(refusal(&|file| file["illusions"] = json!("classic")).contains(r#""illusions": "all""#));
}

#[test]
fn a_cafe_wall_lies_along_a_way() {
    for Plan { garden, .. } in assorted() {
        for wall in garden.figures().filter(|figure| figure.illusion == Illusion::CafeWall) {
            assert!(wall.cells.len() <= 3);
            for pair in wall.cells.windows(2) {
                assert!([Side::East, Side::South].iter().any(|&side| garden.through(pair[0], side) == Some(pair[1])));
            }
        }
    }
}
