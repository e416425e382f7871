//! `tiles` from a map that is there already, or from saved work.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::tiles::{LABELS, cells, with_labels};

#[test]
fn a_filtered_start_keeps_its_tiles_and_regrows_the_rest() {
    let sandbox = with_labels();
    sandbox.succeeds("tiles roads.json --size 12x12 --out first.json");
    sandbox.succeeds("tiles roads.json --start first.json --drop bend,straight --no-grow --out grass.json");
    sandbox.succeeds("tiles roads.json --start first.json --keep grass --seed 1 --out second.json");
    let [first, grass, second] = ["first.json", "grass.json", "second.json"].map(|name| cells(&sandbox, name));
    assert_ne!(first, second);
    for cell in 0..144 {
        assert_eq!(grass[cell], if first[cell] == "grass 0" { "grass 0" } else { "" });
        assert!(grass[cell].is_empty() || second[cell] == "grass 0");
    }
}

#[test]
fn a_batch_over_starts_and_seeds_does_not_depend_on_the_jobs() {
    let sandbox = with_labels();
    for (name, width) in [("a.json", 3), ("b.json", 5)] {
        sandbox.write(
            name,
            json!({"width": width, "height": 4, "tiles": [], "cells": vec![Value::Null; width * 4]}).to_string(),
        );
    }
    let line = "tiles roads.json --start a.json --start b.json --seed 7 --count 2";
    sandbox.fails(&format!("{line} --out {{seed}}.json"), 2, "{start}");
    for jobs in [1, 3] {
        sandbox.succeeds(&format!("{line} --jobs {jobs} --out {jobs}{{start}}{{seed}}.json"));
    }
    for name in ["a7", "a8", "b7", "b8"] {
        assert_eq!(sandbox.read(&format!("1{name}.json")), sandbox.read(&format!("3{name}.json")));
    }
    assert_eq!([cells(&sandbox, "1a8.json").len(), cells(&sandbox, "1b8.json").len()], [12, 20]);
}

#[test]
fn a_map_of_other_tiles_is_no_start() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("tiles --preset islands --size 6x6 --out islands.tmx");
    sandbox.fails("tiles --preset canals --start islands.tmx --out map.json", 2, "another tileset");
    sandbox.succeeds("tiles --preset canals --size 6x6 --out canals.tmx");
    sandbox.fails("tiles canals.tmx --start islands.tmx --out map.json", 2, "another tileset");
}

#[test]
fn saved_work_is_exported_as_it_stands_until_a_flag_changes_it() {
    let sandbox = Sandbox::new();
    let files = tiles::Bundle::from_iter([("roads.json", LABELS.as_bytes())]);
    let mut work = tiles::workspace::TileSource::open(&files, &Default::default()).unwrap().into_example(9, 7).unwrap();
    work.grow(mapgen::Regrow::Everything).unwrap();
    work.paint(&[(4, 3)], 5);
    work.grow(mapgen::Regrow::AroundHoles).unwrap();
    sandbox.write("work.json", tiles::workspace::save(&work));

    sandbox.succeeds("tiles work.json --out same.json");
    assert_eq!(sandbox.read("same.json"), tiles::workspace::map_json(&work));
    sandbox.succeeds("tiles work.json --seed 3 --out other.json");
    let [same, other] = ["same.json", "other.json"].map(|name| cells(&sandbox, name));
    assert!(same != other && same[3 * 9 + 4] == other[3 * 9 + 4]);
    assert!(sandbox.succeeds("tiles work.json --size 3x3 --out small.png").stderr.contains("at column 5, row 4"));
    sandbox.fails("tiles work.json --out work.json", 2, "would overwrite");
}

#[test]
fn a_matching_takes_the_place_of_the_relaxing_of_saved_work() {
    let sandbox = Sandbox::new();
    let mut work = tiles::presets::Preset::TulipFields.work();
    work.set_options(tiles::Options { relax: true, ..Default::default() }).unwrap();
    sandbox.write("work.json", tiles::workspace::save(&work));
    for (flag, is_relaxed) in [("", true), ("--match cross", false)] {
        sandbox.succeeds(&format!("tiles work.json --size 8x8 {flag} --out map.json"));
        assert_eq!(sandbox.json("map.json")["options"]["relax"], is_relaxed);
    }
}

/// Godot reads every number as a fraction, and writes it so.
#[test]
fn our_files_are_read_with_fractions_for_whole_numbers() {
    fn with_fractions(value: Value) -> Value {
        match value {
            Value::Number(number) => number.as_f64().into(),
            Value::Array(items) => items.into_iter().map(with_fractions).collect(),
            Value::Object(fields) => fields.into_iter().map(|(key, it)| (key, with_fractions(it))).collect(),
            other => other,
        }
    }
    let sandbox = with_labels();
    for (first, again) in [
        ("garden", "garden --from"),
        ("world --preset flowers --size 12x12", "world"),
        ("tiles roads.json", "tiles roads.json --no-grow --start"),
    ] {
        sandbox.succeeds(&format!("{first} --out ours.json"));
        let godots = with_fractions(sandbox.json("ours.json")).to_string();
        assert!(godots.contains("\"version\":1.0") || godots.contains("\"version\":2.0"));
        sandbox.write("godots.json", godots);
        ["ours", "godots"]
            .iter()
            .for_each(|it| _ = sandbox.succeeds(&format!("{again} {it}.json --out {it}-again.json")));
        assert_eq!(sandbox.read("ours-again.json"), sandbox.read("godots-again.json"), "{first}");
    }
}
