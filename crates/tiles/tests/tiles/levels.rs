//! Tiles named by property, terrain and layer; open ground in one region; and points on it.

use std::collections::BTreeSet;

use mapgen::{Place, Position, Regrow, Settings};
use raster::{Colour, Picture};
use tiles::workspace::{TileSource, Work, map_json, map_tmx, restore, save};
use tiles::{Matching, Options};

use crate::support::{assert_refused, flood, open, seeded};
use crate::village::{MAP, WATER, sound, work_of};

/// Grass, rocks that collide, flowers that do not, and a pond.
fn rocky_field() -> TileSource {
    let layer = |name: &str, id: &dyn Fn(usize, usize) -> u32| {
        let ids = Vec::from_iter((0..400).map(|cell| id(cell % 20, cell / 20).to_string())).join(",");
        format!(r#"<layer name="{name}" width="20" height="20"><data encoding="csv">{ids}</data></layer>"#)
    };
    let is_pond = |x, y| x < 4 && y < 4;
    let things = |x: usize, y: usize| match (x * x * 7 + y * y * 13 + x * y * 5 + x + 3 * y) % 17 {
        _ if is_pond(x, y) => 0,
        0..7 => 3,
        7 => 4,
        _ => 0,
    };
    let map = format!(
        r#"<map width="20" height="20" tilewidth="2" tileheight="2">
        <tileset firstgid="1" name="field" tilewidth="2" tileheight="2"><image source="field.png"/>
        <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
        <tile id="3"><properties><property name="collides" type="bool" value="false"/>
        <property name="kind" value="flower"/></properties></tile>
        <tile id="4"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
        <wangsets><wangset name="Land"><wangcolor name="Water"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
        </wangset></wangsets></tileset>{}{}</map>"#,
        layer("Ground", &|x, y| 1 + u32::from(is_pond(x, y))),
        layer("World", &things),
    );
    let sheet = Picture::from_fn(10, 2, |x, _| Colour([50 * (x / 2) as u8, 0, 0, 255])).into_png();
    TileSource::new(open(&[("field.tmx", map.as_bytes()), ("field.png", &sheet)]).unwrap())
}

fn grown(options: &Options, settings: Settings) -> Work {
    let mut work = Work::new(rocky_field(), options.clone(), settings).unwrap();
    work.grow(Regrow::Everything).unwrap();
    work
}

fn level_settings(side: usize, seed: u32, chests: usize) -> Settings {
    let mut settings = seeded(side, side, seed);
    settings.rules.set_blocked("property:collides", true);
    settings.rules.set(Place { name: "<spawn>".into(), count: 1 });
    settings.rules.set(Place { name: "chest".into(), count: chests });
    settings
}

/// The cells with no rock, by the names of their tiles.
fn open_cells(work: &Work) -> BTreeSet<Position> {
    let is_open = |tile: u32| !work.source().tileset.tiles()[tile as usize].name.ends_with("+3");
    work.shown().filled().filter(|&(_, tile)| is_open(tile)).map(|(at, _)| at).collect()
}

fn points(work: &Work) -> Vec<Position> {
    let level = work.source().tileset.level(&work.shown(), work.settings()).unwrap();
    level.points.into_iter().map(|(_, at)| at).collect()
}

#[test]
fn tiles_go_by_property_terrain_and_layer() {
    let tileset = &rocky_field().tileset;
    let named = |name: &str| {
        let tiles = tileset.values_named(&[name.into()]).unwrap().into_iter();
        Vec::from_iter(BTreeSet::from_iter(tiles.map(|tile| &*tileset.tiles()[tile as usize].name))).join(" ")
    };
    assert_eq!([named("property:collides"), named("property:collides=true")], ["1+3"; 2]);
    assert_eq!([named("property:collides=false"), named("property:kind=flower")], ["1+4"; 2]);
    assert_eq!([named("terrain:Water"), named("layer:World"), named("property:hurts")], ["2", "1+3 1+4", ""]);
    assert_refused(tileset.values_named(&["layer:Sky".into()]), "Choose from layer:Ground, layer:World");
}

#[test]
fn a_player_can_walk_from_the_spawn_to_every_point_under_any_matching() {
    for options in
        [Options { matching: Matching::Terrain, ..Options::default() }, Options { relax: true, ..Options::default() }]
    {
        let mut settings = seeded(32, 32, 0);
        settings.rules.set_weight("property:collides", 1.5);
        let free = open_cells(&grown(&options, settings.clone()));
        let is_cut = free.iter().step_by(9).all(|&at| 100 * flood(&free, at).len() < 95 * free.len());
        assert!(is_cut || !options.relax, "the rule would have nothing to do");
        for seed in 0..4 {
            let mut settings = level_settings(32, seed, 4);
            settings.rules.set_weight("property:collides", 1.5);
            let work = grown(&options, settings);
            assert_eq!(work.failure(), None);
            let (open, points) = (open_cells(&work), points(&work));
            let reached = flood(&open, points[0]);
            assert!(100 * reached.len() >= 95 * open.len() && reached.len() > 32 * 32 * 3 / 10, "seed {seed}");
            assert!(open.len() < 32 * 32 * 8 / 10, "seed {seed} has lost its rocks");
            assert_eq!(points.iter().filter(|at| reached.contains(at)).count(), 5);
            for (index, a) in points.iter().enumerate() {
                assert!(points[..index].iter().all(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) >= 10), "{points:?}");
            }
        }
    }
}

#[test]
fn patches_of_open_ground_are_joined_and_keep_their_size() {
    let water = |blocked: Option<&str>| {
        let mut settings = seeded(48, 48, 2);
        blocked.into_iter().for_each(|name| settings.rules.set_blocked(name, true));
        let ids = sound(&mut work_of(MAP, settings), Regrow::Everything);
        // Id 1 is plain grass.
        let regions = ids.regions(|id| id != 1);
        (ids.count(WATER), *regions.iter().max().unwrap() as f64 / regions.iter().sum::<usize>() as f64)
    };
    let ((free_water, free_share), (water, share)) = (water(None), water(Some("terrain:Grass")));
    assert!(free_share < 0.8 && share >= 0.95, "{free_share} and {share}");
    assert!(2 * water > free_water, "{water} of {free_water}");
}

#[test]
fn points_are_exported_and_survive_saving() {
    let mut work = grown(&Options::automatic(), level_settings(16, 3, 2));
    work.view.shades_reachable = true;
    let (x, y) = points(&work)[0];
    let file: serde_json::Value = serde_json::from_str(&map_tmx(&work).unwrap().to_json().unwrap()).unwrap();
    let objects = file["layers"][2]["objects"].as_array().unwrap();
    assert_eq!(Vec::from_iter(objects.iter().map(|it| &it["name"])), ["<spawn>", "chest", "chest"]);
    assert_eq!(
        [&objects[0]["x"], &objects[0]["y"]].map(|it| it.as_f64()),
        [x, y].map(|it| Some(2.0 * it as f64 + 1.0))
    );
    let file: serde_json::Value = serde_json::from_slice(&map_json(&work)).unwrap();
    assert_eq!(file["points"][0], serde_json::json!({"name": "<spawn>", "x": x, "y": y}));

    let saved = save(&work);
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&saved).unwrap()["version"], 3);
    let kept = restore(&saved).unwrap();
    assert_eq!((points(&kept), kept.view), (points(&work), work.view));
}

#[test]
fn a_level_with_no_room_is_a_failure() {
    let failure = |settings| grown(&Options::automatic(), settings).failure().unwrap().to_string();
    assert!(failure(level_settings(4, 0, 16)).contains("room for 17 points"));
    let mut settings = seeded(8, 8, 0);
    settings.rules.set_blocked("layer:Ground", true);
    assert!(failure(settings).contains("blocked by layer:Ground"));
}

/// With so many rocks that only the solver can join the open ground, and a ring of them pinned round pinned grass.
fn with_yard(side: usize, seed: u32) -> Work {
    let mut settings = level_settings(32, seed, 4);
    settings.rules.set_weight("property:collides", 1.5);
    let mut work = Work::new(rocky_field(), Options { relax: true, ..Options::default() }, settings).unwrap();
    for (name, span) in [("1+3", 6..8 + side), ("1", 7..7 + side)] {
        let tile = work.source().tileset.values_named(&[name.into()]).unwrap()[0];
        work.paint(&Vec::from_iter(span.clone().flat_map(|y| span.clone().map(move |x| (x, y)))), tile);
    }
    work.paint(&[(30, 30)], work.pins()[(7, 7)].unwrap());
    work.grow(Regrow::Everything).unwrap();
    work
}

#[test]
fn a_small_pinned_yard_may_be_out_of_reach() {
    for seed in 0..4 {
        let work = with_yard(3, seed);
        assert_eq!(work.failure(), None);
        let open = open_cells(&work);
        assert_eq!(flood(&open, (7, 7)).len(), 9);
        assert!(100 * flood(&open, (30, 30)).len() >= 95 * open.len(), "seed {seed}");
    }
}

#[test]
fn a_yard_that_is_too_large_fails_with_no_claim_of_a_proof() {
    for side in [7, 12] {
        let failure = with_yard(side, 0).failure().unwrap().clone();
        assert!(!failure.impossible && failure.to_string().contains("the pinned cells"), "{failure}");
    }
}
