use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub const LABELS: &str = include_str!("../../../tiles/tests/fixtures/labels-v1.json");

pub fn with_labels() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("roads.json", LABELS);
    sandbox
}

/// The name in each cell of a map, and `""` where it is empty.
pub fn cells(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let map = sandbox.json(name);
    let named =
        |cell: &Value| cell.as_u64().map_or("", |tile| map["tiles"][tile as usize].as_str().unwrap()).to_owned();
    map["cells"].as_array().unwrap().iter().map(named).collect()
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
    assert_eq!(sandbox.picture("map.png").dimensions(), (24 * 16, 24 * 16));
    sandbox.succeeds("tiles map.tmx --size 8x8 --out learnt.png");
}

#[test]
fn pictures_need_a_tile_size_and_give_up_their_tiles() {
    let sandbox = Sandbox::new();
    write_chessboard(&sandbox);
    sandbox.fails("tiles chess.png --out map.png", 2, "--tile 8x8");
    sandbox
        .succeeds("tiles chess.png chess.png --tile 8x8 --match square --unique-tiles unique --size 5x3 --out map.png");
    assert_eq!(sandbox.picture("map.png").dimensions(), (40, 24));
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
    let (cells, mask) = (cells(&sandbox, "map.json"), sandbox.picture("mask.png"));
    assert!((1..25).contains(&cells.iter().filter(|name| name.is_empty()).count()), "{cells:?}");
    for (cell, name) in (0..).zip(cells) {
        assert_eq!(mask[(cell % 7 * 8, cell / 7 * 8)][0] == 255, name.is_empty());
    }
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
    assert_eq!(sandbox.json("map.json")["options"], expected);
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
fn a_data_xml_finds_its_pictures_beside_it() {
    let sandbox = Sandbox::new();
    let set =
        r#"<set><tiles><tile name="rod"/></tiles><neighbors><neighbor left="rod" right="rod"/></neighbors></set>"#;
    sandbox.write("Rods/data.xml", set);
    sandbox.fails("tiles Rods/data.xml --out map.png", 2, "Cannot find Rods/rod.png");
    RgbaImage::from_pixel(2, 2, Rgba([0, 90, 0, 255])).save(sandbox.path("Rods/rod.png")).unwrap();
    sandbox.succeeds("tiles Rods/data.xml --size 3x3 --out map.png");
    assert_eq!(sandbox.picture("map.png"), RgbaImage::from_pixel(6, 6, Rgba([0, 90, 0, 255])));
}
