//! Tiled's JSON form. The `.tmj` and `.tsj` fixtures are what Tiled 1.8.2 exports for the XML beside them.

use serde_json::{Value, json};
use tiles::workspace::{TileSource, Work, restore, save};
use tiles::{Files, ObjectLayer, Options, Reading, Source, TileMap, Tileset};

use crate::support::*;

fn parsed(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// The sample as a TMJ export.
fn exported(tileset: &Tileset) -> Value {
    serde_json::from_str(&tileset.to_tmx(&tileset.sample().unwrap(), &[], &[]).unwrap().to_json().unwrap()).unwrap()
}

fn export_of(map: impl ToString) -> Value {
    exported(&read_tiled(&map.to_string()).unwrap())
}

#[test]
fn an_export_from_either_form_is_what_tiled_writes() {
    for name in ["village", "woods", "island"] {
        for form in ["tmx", "tmj"] {
            let tileset = read_tiled(&fixture(&format!("{name}.{form}"))).unwrap();
            let mut ours = exported(&tileset).to_string();
            for image in tileset.to_tmx(&TileMap::empty(1, 1), &[], &[]).unwrap().images {
                ours = ours.replace(&image.name, &format!("{}.png", image.name.split('-').next().unwrap()));
            }
            assert_eq!(serde_json::from_str::<Value>(&ours).unwrap(), parsed(&format!("{name}.tmj")), "{name}.{form}");
        }
    }
}

#[test]
fn maps_and_tilesets_of_both_forms_mix_under_any_name() {
    let expected = read_tiled(&fixture("village.tmx")).unwrap();
    assert_eq!(Vec::from_iter(expected.terrains().map(|it| &*it.title))[..2], ["Grass", "Water"]);
    let png = tiled_fixtures().read("village.png").unwrap();
    for (name, form) in [("set.tsx", "tsx"), ("set.tsj", "tsj"), ("set.json", "tsj"), ("set.xml", "tsx")] {
        let mut json = parsed("village.tmj");
        json["tilesets"] = json!([{"firstgid": 1, "source": name}]);
        for map in [fixture("village.tmx").replace("village.tsx", name), format!("\u{feff}{json}")] {
            let set = fixture(&format!("village.{form}"));
            let tileset =
                open(&[("map.json", map.as_bytes()), (name, set.as_bytes()), ("village.png", &png)]).unwrap().tileset;
            assert_eq!((tileset.tiles(), tileset.features()), (expected.tiles(), expected.features()));
            assert_eq!(exported(&tileset), exported(&expected));
        }
    }
    let pooled = Source::open(&["village.tmx".into(), "village.tmj".into()], &Reading::default(), &tiled_fixtures());
    assert_eq!(pooled.unwrap().tileset.tiles()[0].weight, 2.0 * expected.tiles()[0].weight);
}

#[test]
fn an_export_is_a_start() {
    let tileset = read_tiled(&fixture("woods.tmx")).unwrap();
    let state = tileset.read_state(exported(&tileset).to_string().as_bytes(), "", &bundle(&[])).unwrap();
    assert_eq!(Some(state.map), tileset.sample());
}

#[test]
fn layers_may_be_packed_in_chunks_or_hold_fractions() {
    let plain = parsed("island.tmj");
    let (mut packed, mut chunked, mut fractions) = (plain.clone(), plain.clone(), plain.clone());
    chunked["infinite"] = true.into();
    for layer in 0..2 {
        let data = chunked["layers"][layer]["data"].take();
        let gids: Vec<u32> = serde_json::from_value(data.clone()).unwrap();
        chunked["layers"][layer]["chunks"] = json!([{"x": -16, "y": 16, "width": 12, "height": 10, "data": data}]);
        packed["layers"][layer]["data"] = zlib_base64(&gids).into();
        packed["layers"][layer]["encoding"] = "base64".into();
        packed["layers"][layer]["compression"] = "zlib".into();
        fractions["layers"][layer]["data"] = gids.into_iter().map(f64::from).collect();
    }
    for map in [packed, chunked, fractions] {
        assert_eq!(export_of(map), export_of(&plain));
    }
}

#[test]
fn the_form_before_tiled_1_2_is_read() {
    let mut map = parsed("island.tmj");
    map["version"] = 1.into();
    let set = &mut map["tilesets"][0];
    set["terrains"] = json!([{"name": "Lawn", "tile": 0}, {"name": "Sea", "tile": 1}]);
    set["tiles"] =
        json!({"0": {"terrain": [0, 0, 0, 0]}, "1": {"terrain": [1, 1, 1, 1]}, "2": {"terrain": [-1, 0, -1, 1]}});
    set["tileproperties"] = json!({"1": {"collides": true, "depth": 2}});
    set["tilepropertytypes"] = json!({"1": {"collides": "bool", "depth": "float"}});
    let tileset = read_tiled(&map.to_string()).unwrap();
    assert_eq!(Vec::from_iter(tileset.terrains().map(|it| &*it.title)), ["Lawn", "Sea"]);
    let export = exported(&tileset);
    let tiles = &export["tilesets"][0]["tiles"];
    assert_eq!((&export["version"], &tiles[2]["terrain"]), (&json!("1.2"), &json!([-1, 0, -1, 1])));
    assert_eq!(
        tiles[1]["properties"],
        json!([{"name": "collides", "type": "bool", "value": true}, {"name": "depth", "type": "float", "value": 2}])
    );
}

#[test]
fn classes_and_lists_are_kept() {
    let mut map = parsed("island.tmj");
    map["class"] = "7".into();
    map["properties"] = json!([
        {"name": "boss", "type": "class", "propertytype": "Foe", "value": {"hp": 3, "at": {"x": 0.5}, "flies": false, "cry": "<1>"}},
        {"name": "loot", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "key"}]},
    ]);
    let export = export_of(&map);
    assert_eq!((&export["class"], &export["properties"]), (&map["class"], &map["properties"]));
}

#[test]
fn points_go_into_the_layer_of_their_name_or_a_new_one() {
    let layer = |name: &str| ObjectLayer { name: name.into(), points: vec![("<spawn>".into(), (2, 1))] };
    // An isometric map measures both axes in heights of a tile.
    for (map, layers, next_layer_id) in [("village.tmx", [2, 3], 6), ("island.tmx", [3, 2], 5)] {
        let tileset = read_tiled(&fixture(map)).unwrap();
        let tmx = tileset.to_tmx(&TileMap::empty(3, 3), &[], &[layer("Places"), layer("More")]).unwrap();
        let export: Value = serde_json::from_str(&tmx.to_json().unwrap()).unwrap();
        assert_eq!((&export["nextlayerid"], &export["nextobjectid"]), (&json!(next_layer_id), &json!(3)));
        for (id, layer) in (1..).zip(layers) {
            let point = json!({"id": id, "name": "<spawn>", "type": "", "point": true, "x": 20, "y": 12,
                "width": 0, "height": 0, "rotation": 0, "visible": true});
            assert_eq!(export["layers"][layer]["objects"], json!([point]), "{map}");
        }
    }
}

#[test]
fn faults_are_named_in_the_terms_of_json() {
    let map = parsed("island.tmj").to_string();
    assert_refused(read_tiled(&map[..map.len() / 2]), "not valid JSON (EOF");
    for (good, bad, cause) in [
        ("\"data\":[1,", "\"data\":[", "The data of the layer \"Ground\" does not hold its 120 tiles"),
        ("\"isometric\",\"render", "\"hexagonal\",\"render", "is hexagonal"),
        ("\"tilelayer\"", "\"tiles\"", "unknown type \"tiles\""),
        ("\"tilesets\":[", "\"tilesets\":[3,", "\"tilesets\" lacks an object"),
        ("\"firstgid\":1", "\"firstgid\":-1", "The tileset \"island\" has firstgid=\"-1\""),
    ] {
        assert_refused(read_tiled(&map.replace(good, bad)), cause);
    }
    let deep = format!("{}{}", r#"{"type":"group","layers":["#.repeat(5000), "]}".repeat(5000));
    assert_refused(read_tiled(&deep), "nest deeper");
}

#[test]
fn saved_work_opens_again_and_warns_off_the_readers_that_would_refuse_it() {
    let lacking = fixture("village.tmx").replacen(" <layer", r#"<tileset firstgid="9" source="lost.tsx"/><layer"#, 1);
    for (map, version) in
        [(fixture("village.tmx"), 1), (fixture("village.tmj"), 3), (fixture("island.tmx"), 3), (lacking, 3)]
    {
        let mut files = tiled_fixtures();
        files.insert("map", map.as_bytes());
        let source = TileSource::new(Source::open(&["map".into()], &Reading::default(), &files).unwrap());
        let saved = save(&Work::new(source.clone(), Options::default(), seeded(4, 4, 0)).unwrap());
        assert_eq!(serde_json::from_slice::<Value>(&saved).unwrap()["version"], version);
        assert!(restore(&saved).unwrap().source().tileset == source.tileset);
    }
}
