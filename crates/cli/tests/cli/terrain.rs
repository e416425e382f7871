//! `tiles` on Tiled maps and tilesets: sketches, levels and groups of tiles.

use image::{Rgba, RgbaImage};

use crate::sandbox::Sandbox;
use crate::tiles::cells;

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
    let map = sandbox.json("map.json");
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
