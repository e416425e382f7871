use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const LABELS: &str = include_str!("../../../tiles/tests/fixtures/labels-v1.json");

fn with_labels() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("roads.json", LABELS);
    sandbox
}

fn read_json(sandbox: &Sandbox, name: &str) -> Value {
    serde_json::from_slice(&sandbox.read(name)).unwrap()
}

/// The name in each cell of a map, and `""` where it is empty.
fn cells(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let map = read_json(sandbox, name);
    let named =
        |cell: &Value| cell.as_u64().map_or("", |tile| map["tiles"][tile as usize].as_str().unwrap()).to_owned();
    map["cells"].as_array().unwrap().iter().map(named).collect()
}

fn picture(sandbox: &Sandbox, name: &str) -> RgbaImage {
    image::load_from_memory(&sandbox.read(name)).unwrap().into_rgba8()
}

/// A chessboard of 8 × 8 tiles.
fn write_chessboard(sandbox: &Sandbox) {
    let pixel = |x: u32, y: u32| Rgba([(x % 8 * 30) as u8, (y % 8 * 30) as u8, ((x / 8 + y / 8) % 2 * 200) as u8, 255]);
    RgbaImage::from_fn(72, 72, pixel).save(sandbox.path("chess.png")).unwrap();
}

#[test]
fn the_three_formats_hold_the_same_map() {
    let sandbox = with_labels();
    for ending in ["json", "png", "tmx"] {
        sandbox.succeeds(&format!("tiles roads.json --seed 4 --out map.{ending}"));
        sandbox.succeeds(&format!("tiles roads.json --start map.{ending} --no-grow --out again.json"));
        assert_eq!(cells(&sandbox, "again.json"), cells(&sandbox, "map.json"));
    }
    assert_eq!(cells(&sandbox, "map.json").iter().filter(|name| !name.is_empty()).count(), 24 * 24);
    assert_eq!(picture(&sandbox, "map.png").dimensions(), (24 * 16, 24 * 16));
    sandbox.succeeds("tiles map.tmx --size 8x8 --out learnt.png");
}

#[test]
fn pictures_need_a_tile_size_and_give_up_their_tiles() {
    let sandbox = Sandbox::new();
    write_chessboard(&sandbox);
    sandbox.fails("tiles chess.png --out map.png", 2, "--tile 8x8");
    sandbox
        .succeeds("tiles chess.png chess.png --tile 8x8 --match square --unique-tiles unique --size 5x3 --out map.png");
    assert_eq!(picture(&sandbox, "map.png").dimensions(), (40, 24));
    let table = String::from_utf8(sandbox.read("unique/tiles.tsv")).unwrap();
    assert_eq!(Vec::from_iter(table.lines().map(|line| line.rsplit('\t').next().unwrap())), ["count", "82", "80"]);
}

#[test]
fn a_tileset_finds_its_pictures_in_the_folder_of_its_name() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("sets/Rods")).unwrap();
    let xml = r#"<set><tiles><tile name="rod" symmetry="I"/></tiles><neighbors><neighbor left="rod" right="rod 1"/></neighbors></set>"#;
    sandbox.write("sets/Rods.xml", xml);
    sandbox.fails("tiles sets/Rods.xml --out map.json", 2, "sets/Rods/rod.png");
    RgbaImage::new(3, 3).save(sandbox.path("sets/Rods/rod.png")).unwrap();
    sandbox.succeeds("tiles sets/Rods.xml --size 2x1 --border left=rod --out map.json");
    let mut names = cells(&sandbox, "map.json");
    names.sort();
    assert_eq!(names, ["rod 0", "rod 1"]);
    sandbox.fails("tiles sets/Rods.xml --subset Dense --out map.json", 2, "Dense");
}

#[test]
fn an_impossible_map_is_written_only_when_partial_is_asked_for() {
    let sandbox = Sandbox::new();
    write_chessboard(&sandbox);
    sandbox.write("map.json", "earlier");
    let line = "tiles chess.png --tile 8x8 --size 7x7 --wrap-output --mask mask.png --out map.json";
    sandbox.fails(line, 1, "Impossible");
    assert_eq!(sandbox.read("map.json"), b"earlier");

    assert!(sandbox.succeeds(&format!("{line} --partial")).stderr.contains("unfinished"));
    let (cells, mask) = (cells(&sandbox, "map.json"), picture(&sandbox, "mask.png"));
    assert!((1..25).contains(&cells.iter().filter(|name| name.is_empty()).count()), "{cells:?}");
    for (cell, name) in (0..).zip(cells) {
        assert_eq!(mask[(cell % 7 * 8, cell / 7 * 8)][0] == 255, name.is_empty());
    }
}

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
fn every_setting_has_a_flag() {
    let sandbox = with_labels();
    sandbox.succeeds(
        "tiles roads.json --match square --relax --follow-frequencies 0.5 --temperature 0.2,0.1,0.9 --ranking 2,3,4 \
         --plateau never --border top=grass --exactly bend=8 --size 9x9 --out map.json",
    );
    let expected = json!({"matching": "square", "relax": true, "follow_frequencies": 0.5, "temperature": [0.2, 0.1, 0.9],
        "ranking": [2.0, 3.0, 4.0], "plateau": "never"});
    assert_eq!(read_json(&sandbox, "map.json")["options"], expected);
    let cells = cells(&sandbox, "map.json");
    assert_eq!(cells[..9], ["grass 0"; 9]);
    assert_eq!(cells.iter().filter(|name| name.starts_with("bend")).count(), 8);
}

#[test]
fn bad_input_is_named_and_writes_nothing() {
    let sandbox = with_labels();
    sandbox.write("hex.tmx", r#"<map orientation="hexagonal"/>"#);
    for (arguments, cause) in [
        ("hex.tmx", "hexagonal"),
        ("absent.tmx", "absent.tmx"),
        ("--preset atlantis", "islands"),
        ("roads.json hex.tmx", "by itself"),
        ("roads.json --subset Dense", "Dense"),
        ("roads.json --size 2049x1", "2,048"),
        ("roads.json --size 2048x1", "16,384"),
        ("roads.json --connect moat", "moat"),
        ("roads.json --follow-frequencies -1", "0 to 1"),
        ("roads.json --temperature 0,1", "three numbers"),
        ("roads.json --mask map.png", "twice"),
    ] {
        sandbox.fails(&format!("tiles {arguments} --out map.png"), 2, cause);
        assert!(!sandbox.path("map.png").exists());
    }
}

#[test]
fn a_name_that_xml_cannot_hold_still_gives_a_tmx_that_parses() {
    let sandbox = Sandbox::new();
    sandbox.write("roads.json", LABELS.replace("grass", r#"a\uffff<\"&\ufffe>z"#));
    sandbox.succeeds("tiles roads.json --out map.tmx");
    let text = String::from_utf8(sandbox.read("map.tmx")).unwrap();
    let map = roxmltree::Document::parse(&text).unwrap();
    let tile = map.descendants().find(|node| node.attribute("name") == Some("name")).unwrap();
    assert_eq!(tile.attribute("value"), Some("a <\"& >z 0"));
}

#[test]
fn a_png_and_a_tmx_carry_their_seed() {
    let sandbox = with_labels();
    for out in ["map.png", "map.tmx"] {
        sandbox.succeeds(&format!("tiles roads.json --seed 4071 --size 4x4 --out {out}"));
        assert!(String::from_utf8_lossy(&sandbox.read(out)).contains("Seed 4071, 4 × 4"), "{out}");
    }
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
fn a_map_of_other_tiles_is_no_start() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("tiles --preset islands --size 6x6 --out islands.tmx");
    sandbox.fails("tiles --preset canals --start islands.tmx --out map.json", 2, "another tileset");
    sandbox.succeeds("tiles --preset canals --size 6x6 --out canals.tmx");
    sandbox.fails("tiles canals.tmx --start islands.tmx --out map.json", 2, "another tileset");
}

#[test]
fn a_data_xml_finds_its_pictures_beside_it() {
    let sandbox = Sandbox::new();
    let set =
        r#"<set><tiles><tile name="rod"/></tiles><neighbors><neighbor left="rod" right="rod"/></neighbors></set>"#;
    sandbox.write("Rods/data.xml", set);
    sandbox.fails("tiles Rods/data.xml --out map.png", 2, "Cannot find Rods/rod.png");
    RgbaImage::from_pixel(2, 2, Rgba([0, 90, 0, 255])).save(sandbox.path("Rods/rod.png")).unwrap();
    sandbox.succeeds("tiles Rods/data.xml --size 3x3 --out map.png");
    assert_eq!(picture(&sandbox, "map.png"), RgbaImage::from_pixel(6, 6, Rgba([0, 90, 0, 255])));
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
        let godots = with_fractions(read_json(&sandbox, "ours.json")).to_string();
        assert!(godots.contains("\"version\":1.0") || godots.contains("\"version\":2.0"));
        sandbox.write("godots.json", godots);
        ["ours", "godots"]
            .iter()
            .for_each(|it| _ = sandbox.succeeds(&format!("{again} {it}.json --out {it}-again.json")));
        assert_eq!(sandbox.read("ours-again.json"), sandbox.read("godots-again.json"), "{first}");
    }
}

#[test]
fn a_sketch_steers_pooled_maps_and_a_note_says_what_was_chosen() {
    let sandbox = Sandbox::new();
    for name in ["north.tmx", "south.tmx"] {
        sandbox.write(name, include_str!("../../../tiles/tests/fixtures/village.tmx"));
    }
    sandbox.write("village.png", include_bytes!("../../../tiles/tests/fixtures/village.png"));
    let top_half = RgbaImage::from_fn(10, 10, |_, y| Rgba([255, 0, 255, if y < 5 { 255 } else { 0 }]));
    top_half.save(sandbox.path("plan.png")).unwrap();
    let line = "tiles north.tmx south.tmx --size 20x20 --sketch plan.png --out map.json --sketch-colour";
    let note = sandbox.succeeds(&format!("{line} FF00FF=terrain:Water")).stderr;
    assert_eq!(note, "note: Chose terrain matching, to follow the sketch.\n");
    assert!(cells(&sandbox, "map.json")[..160].iter().all(|name| name.starts_with("16")));
    sandbox.fails(&format!("{line} FF00FF=terrain:Lava"), 2, "Choose from terrain:Grass");
    sandbox.fails(&format!("{line} FF00FF"), 2, "a colour and its tiles");
    sandbox.fails("tiles north.tmx --sketch north.tmx --out map.json", 2, "north.tmx: ");
}

#[test]
fn a_level_has_its_points_and_a_tileset_needs_no_map() {
    let sandbox = Sandbox::new();
    sandbox.write("village.tsj", include_str!("../../../tiles/tests/fixtures/tiled/village.tsj"));
    sandbox.write("village.png", include_bytes!("../../../tiles/tests/fixtures/tiled/village.png"));
    let line = "tiles village.tsj --size 9x9 --out map.json --blocked property:collides";
    sandbox.succeeds(&format!("{line} --terrain-set Land --place spawn --place chest=2 --place chest"));
    let map: serde_json::Value = serde_json::from_slice(&sandbox.read("map.json")).unwrap();
    let names = Vec::from_iter(map["points"].as_array().unwrap().iter().map(|point| &point["name"]));
    assert_eq!(names, ["spawn", "chest", "chest", "chest"]);
    sandbox.fails(&format!("{line} --place chest=many"), 2, "such as chest=5");
    sandbox.fails(&format!("{line} --place =2"), 2, "cannot name a point");
    sandbox.fails(&format!("{line} --terrain-set Sea"), 2, "Choose from Land");
    sandbox.fails(&format!("{line} --at-least property:cost=7=1"), 2, "no tile property:cost=7 ");
}

#[test]
fn a_group_is_weighted_alike_however_it_is_spelt() {
    let sandbox = Sandbox::new();
    sandbox.write("village.tmx", include_str!("../../../tiles/tests/fixtures/village.tmx"));
    sandbox.write("village.png", include_bytes!("../../../tiles/tests/fixtures/village.png"));
    for matching in ["", "--relax"] {
        let [own, lower] = ["terrain:Water", "terrain:water"].map(|name| {
            let line = format!("tiles village.tmx --size 12x12 {matching} --weight {name}=4 --out map.json");
            (sandbox.succeeds(&line).stderr, cells(&sandbox, "map.json"))
        });
        assert_eq!(own, lower);
    }
}

#[test]
fn a_matching_takes_the_place_of_the_relaxing_of_saved_work() {
    let sandbox = Sandbox::new();
    let mut work = tiles::presets::Preset::TulipFields.work();
    work.set_options(tiles::Options { relax: true, ..Default::default() }).unwrap();
    sandbox.write("work.json", tiles::workspace::save(&work));
    for (flag, is_relaxed) in [("", true), ("--match cross", false)] {
        sandbox.succeeds(&format!("tiles work.json --size 8x8 {flag} --out map.json"));
        assert_eq!(read_json(&sandbox, "map.json")["options"]["relax"], is_relaxed);
    }
}
