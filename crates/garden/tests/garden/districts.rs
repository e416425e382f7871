//! Large gardens have places that one could name.

use garden::{Command, District, Garden, Material, Plan, Pos, Size, Workspace};

use crate::measures::unevenness;
use crate::promises::assert_kept;
use crate::support::{COURTYARD, FIRST_WATER_COURT, drag, sample, size};

/// With Turn and mirror, it can make a solid lake, wood and court.
const PARK: &str = "WWPPP/WWWPG/PPPGG/OOPGG/OOCTP";

fn park(size: Size, seed: u32) -> Plan {
    Plan::grow_with(sample(PARK), true, size, seed).unwrap()
}

/// The cells of each connected body of a material.
fn bodies(garden: &Garden, material: Material) -> Vec<Vec<Pos>> {
    let mut left: Vec<bool> = garden.cells.iter().map(|cell| cell.material == material).collect();
    let flood = |start| {
        let (mut body, mut stack) = (Vec::new(), vec![start]);
        while let Some(pos) = stack.pop() {
            if std::mem::take(&mut left[garden.size.index(pos)]) {
                body.push(pos);
                stack.extend(garden.size.neighbours(pos).map(|(_, next)| next));
            }
        }
        body
    };
    garden.size.positions().map(flood).filter(|body| !body.is_empty()).collect()
}

/// The longer and the shorter side of the box round some cells.
fn extent(cells: &[Pos]) -> (usize, usize) {
    let side = |of: fn(&Pos) -> u16| cells.iter().map(of).max().unwrap() - cells.iter().map(of).min().unwrap() + 1;
    let (across, down) = (side(|pos| pos.x), side(|pos| pos.y));
    (across.max(down).into(), across.min(down).into())
}

#[test]
fn each_district_gathers_its_materials() {
    for seed in 0..4 {
        let plan = park(size(72, 48), seed);
        assert_kept(&plan);
        for district in [District::Lake, District::Wood, District::FormalQuarter, District::GreatCourt] {
            let share = |within: Option<District>| {
                let cells = Vec::from_iter(plan.garden.iter().filter(|&(pos, _)| plan.garden.district(pos) == within));
                cells.iter().filter(|(_, it)| district.materials().contains(it.material)).count() * 100 / cells.len()
            };
            assert!(share(Some(district)) * 2 > share(None) * 3, "{district:?}, seed {seed}");
        }
        assert!(unevenness(&plan.garden) > 0.3, "seed {seed}");
    }
}

#[test]
fn a_lake_and_a_wood_are_compact_but_no_boxes() {
    for (seed, material) in (0..4).zip([Material::Pond, Material::Grove].into_iter().cycle()) {
        let largest = bodies(&park(size(72, 48), seed).garden, material).into_iter().max_by_key(Vec::len).unwrap();
        let (long, short) = extent(&largest);
        let filled = largest.len() * 100 / (long * short);
        assert!(largest.len() > 300 && long < 2 * short && (45..90).contains(&filled), "{long} × {short}: {filled} %");
    }
}

#[test]
fn water_does_not_run_in_streaks() {
    for rows in [FIRST_WATER_COURT, "POOTC/CPPPP/PPCPP/PWWWW/COOWW"] {
        let plan = Plan::grow(sample(rows), size(128, 128), 1).unwrap();
        let streaks = bodies(&plan.garden, Material::Pond).into_iter().map(|body| extent(&body));
        let longest = streaks.filter(|&(long, short)| long > 4 * short).max();
        assert!(longest < Some((60, 0)), "{rows}: {longest:?}");
    }
}

#[test]
fn a_small_garden_has_no_districts_and_a_sample_only_a_wood_and_those_of_its_materials() {
    assert_eq!(park(size(24, 16), 0).garden.districts, []);
    assert!(!park(size(24, 24), 0).garden.districts.is_empty());
    let courtyards = Plan::grow(sample(crate::support::PLIANT), size(40, 40), 0).unwrap();
    assert_eq!(
        Vec::from_iter(courtyards.garden.districts.iter().map(|area| area.district)),
        [District::FormalQuarter, District::Wood]
    );
}

#[test]
fn a_district_is_at_half_strength_on_its_outline() {
    let garden = park(size(48, 40), 2).garden;
    let strength =
        |pos: Pos| garden.district_strength(District::Lake, (f64::from(pos.x) + 0.5, f64::from(pos.y) + 0.5));
    for pos in garden.size.positions() {
        match garden.district(pos) {
            Some(District::Lake) => assert!(strength(pos) >= 0.5),
            None => assert!(strength(pos) <= 0.5),
            Some(_) => {}
        }
        assert!(garden.size.neighbours(pos).all(|(_, next)| (strength(pos) - strength(next)).abs() < 0.9));
    }
}

#[test]
fn districts_outlast_an_edit_a_file_and_a_link() {
    let mut workspace = Workspace::from_plan(park(size(40, 30), 1));
    let before = workspace.plan().garden.clone();
    let lake = before.districts.iter().find(|area| area.district == District::Lake).unwrap();
    drag(&mut workspace, COURTYARD, &[lake.centre.into()]);
    let plan = workspace.plan().clone();
    assert_kept(&plan);
    assert_eq!((plan.garden[lake.centre].material, &plan.garden.districts), (Material::Courtyard, &before.districts));
    assert_eq!(Plan::from_link(&plan.to_link()).unwrap().garden, plan.garden);
    assert_eq!(Plan::from_json(plan.to_json().as_bytes()), Ok(plan));

    workspace.apply_now(Command::Regrow(2));
    assert_kept(workspace.plan());
    assert_ne!(workspace.plan().garden.districts, before.districts);
}
