use document::ReadError;
use garden::{Material, Plan, Pos, UncheckedPlan};
use serde_json::{Value, json};

use crate::promises::assert_kept;
use crate::support::{EVERYTHING, FIRST_WATER_COURT, lived_in, sample, size};

const PLAN_1: &str = include_str!("../fixtures/plan-1.json");

fn changed(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file: Value = serde_json::from_str(PLAN_1).unwrap();
    change(&mut file);
    serde_json::to_vec_pretty(&file).unwrap()
}

fn with(pointer: &str, value: Value) -> Vec<u8> {
    changed(|file| *file.pointer_mut(pointer).unwrap() = value)
}

#[test]
fn save_then_open_is_the_identity() {
    let plan = lived_in();
    assert_eq!(Plan::from_json(plan.to_json().as_bytes()), Ok(plan));
}

#[test]
fn a_version_1_plan_opens_whole() {
    let plan = Plan::from_json(PLAN_1.as_bytes()).unwrap();
    assert_kept(&plan);
    assert_eq!((plan.garden.seed, plan.truth, plan.show_route, plan.requests.pins.len()), (5, 0.35, true, 5));
    assert!(plan.notebook().entries[0].station.answered && plan.replay().unwrap().frames() > 100);
    assert_eq!(plan.to_json(), PLAN_1);
}

#[test]
fn the_version_rises_only_for_groves_and_turns() {
    let grown = |rows, turns| Plan::grow_with(sample(rows), turns, size(24, 24), 0).unwrap();
    let with_districts = grown(FIRST_WATER_COURT, false);
    assert!(!with_districts.garden.districts.is_empty());
    let cases = [
        (Plan { draft: sample(EVERYTHING), ..with_districts.clone() }, 2, "garden=1."),
        (with_districts, 1, "garden=1."),
        (grown(FIRST_WATER_COURT, true), 2, "garden=2."),
        (grown(EVERYTHING, false), 2, "garden=2."),
    ];
    for (plan, version, link) in cases {
        assert_eq!(serde_json::from_str::<Value>(&plan.to_json()).unwrap()["version"], version);
        assert!(plan.to_link().starts_with(link));
        let linked = Plan::from_link(&plan.to_link()).unwrap();
        assert_eq!((&linked.garden, linked.turns), (&plan.garden, plan.turns));
        assert_eq!(Plan::from_json(plan.to_json().as_bytes()), Ok(plan));
    }
}

#[test]
fn a_file_saved_again_by_an_editor_opens_the_same() {
    let reordered = String::from_utf8(changed(|file| file["note"] = json!("extra"))).unwrap();
    let resaved = format!("\u{feff}{}\r\n\r\n", reordered.replace('\n', "\r\n"));
    assert_eq!(Plan::from_json(resaved.as_bytes()), Plan::from_json(PLAN_1.as_bytes()));
}

#[test]
fn the_fields_of_the_contract_are_enough() {
    let bare = changed(|file| {
        file.as_object_mut()
            .unwrap()
            .retain(|key, _| !["name", "truth", "show_route", "walk", "recording"].contains(&key.as_str()));
        for cell in file["cells"].as_array_mut().unwrap() {
            cell["room"] = json!(7000 - cell["room"].as_i64().unwrap());
        }
    });
    let plan = Plan::from_json(&bare).unwrap();
    assert_eq!((plan.replay(), plan.garden), (None, Plan::from_json(PLAN_1.as_bytes()).unwrap().garden));
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let cases = [
        (Vec::new(), "is empty"),
        (PLAN_1.as_bytes()[..PLAN_1.len() / 2].to_vec(), "cut short"),
        (b"\x89PNG\r\n".to_vec(), "not UTF-8"),
        (b"<svg/>".to_vec(), "not valid JSON"),
        (b"[1, 2]".to_vec(), "not a garden plan"),
        (vec![b' '; (64 << 20) + 1], "64 MiB"),
        (with("/format", json!("shopping list")), "its format is \"shopping list\""),
        (with("/format", json!("illusion-garden-recipe")), "Open it in Sample worlds"),
        (with("/format", json!("illusion-garden-labels")), "Open it in Tiles"),
        (with("/cells/50/material", json!(null)), "null, expected a string"),
        (with("/format", json!("illusion-garden-collection")), "Use Import"),
        (with("/version", json!(4)), "newer version"),
        (changed(|file| file["packed_cells"] = json!("garden=2.AAAA")), "\"packed_cells\" are damaged"),
        (with("/width", json!(4_000_000_000u64)), "128 × 128"),
        (with("/width", json!(11)), "has 99 cells"),
        (with("/exit", json!([0, 0])), "the exit"),
        (with("/sample/2", json!("CPXPP")), "'X' is not a material"),
        (with("/sample", json!(["TTTTT", "TTTTT", "TTTTT", "TTTTT", "TTTTT"])), "not in the sample"),
        (with("/cells/0/doors", json!("N")), "leads off the grid"),
        (with("/cells/50/doors", json!("")), "unmatched"),
        (with("/cells/50/doors", json!("up")), "letters of NESW"),
        (with("/cells/50/context", json!(2)), "context"),
        (with("/cells/50/family", json!("terrace")), "family"),
        (with("/cells/50/room", json!(0)), "room at [2, 4]"),
        (with("/pins/0/at", json!([12, 0])), "off the 12 × 9 grid"),
        (with("/pins/0/material", json!("terrace")), "does not meet its pin"),
        (with("/frozen/0", json!([-1, 0])), "off the 12 × 9 grid"),
        (with("/connections/0", json!([[0, 0], [1, 1]])), "neighbours"),
        (
            changed(|file| file["districts"] = json!([{ "kind": "lake", "centre": [12, 0], "radius": 3 }])),
            "district at [12, 0]",
        ),
        (changed(|file| file["districts"] = json!([{ "kind": "wood", "centre": [1, 0], "radius": 0 }])), "radius of 0"),
        (changed(|file| file["districts"] = json!([{ "kind": "moor", "centre": [1, 0], "radius": 3 }])), "moor"),
        (with("/truth", json!(1.5)), "truth"),
        (with("/walk/at", json!([0, 9])), "walker"),
        (with("/recording", json!("AAAA")), "recording"),
    ];
    for (bytes, cause) in cases {
        let message = Plan::from_json(&bytes).map(drop).expect_err(cause).to_string();
        assert!(message.contains(cause), "expected `{cause}` in: {message}");
    }
}

#[test]
fn a_file_cut_anywhere_is_cut_short() {
    for end in (1..PLAN_1.len() - 1).step_by(37).chain(1..120) {
        assert_eq!(Plan::from_json(&PLAN_1.as_bytes()[..end]), Err(ReadError::CutShort), "at {end}");
    }
}

#[test]
fn an_unchecked_plan_grows_to_meet_requests_that_its_cells_do_not() {
    let bytes = with("/pins/4/material", json!("terrace"));
    let plan = UncheckedPlan::from_json(&bytes).unwrap().regrow(None, false, None, 8).unwrap();
    assert_kept(&plan);
    assert_eq!((plan.garden[Pos::new(9, 6)].material, plan.notebook().rooms_visited), (Material::Terrace, 1));
}

#[test]
fn a_station_for_a_newer_illusion_makes_version_2() {
    let file = PLAN_1.replace("zollner", "hering");
    assert_eq!(Plan::from_json(file.as_bytes()).unwrap().to_json(), file.replace(r#""version":1"#, r#""version":2"#));
}
