//! What only Tiles does to its work. What it shares with Sample worlds is tested in `mapgen`.

use std::sync::Arc;

use mapgen::{Editor, Effect, Regrow, Settings, Speed, When};
use tiles::workspace::{self, Command, TileSource, Work};
use tiles::{Bundle, Design, Filter, LabelEdit, Matching, Options, Reading, TileMap};

use crate::support::*;

fn sample(name: &str, rows: &[&str]) -> Bundle {
    bundle(&[(name, &picture(rows).into_png())])
}

fn meadow() -> Work {
    let reading = Reading { tile: Some(TILE), ..Reading::default() };
    TileSource::open(&sample("image.png", MEADOW), &reading).unwrap().into_example(6, 5).unwrap()
}

/// With what the user was told.
fn after(work: Work, command: impl FnOnce(&Work) -> anyhow::Result<Command>) -> (Work, String) {
    let command = command(&work).unwrap();
    let (mut editor, _) = Editor::open(work, Speed::AtOnce, 0.0);
    let told = editor.apply_to_source(command, 0.0).into_iter().filter_map(|effect| match effect {
        Effect::Tell(words) | Effect::Offer(words) => Some(words),
        _ => None,
    });
    (editor.document().clone(), told.collect())
}

fn opening(work: Work, files: Bundle) -> Work {
    after(work, |work| workspace::open_files(work, &files)).0
}

fn road_work() -> Work {
    opening(meadow(), bundle(&[("roads.json", roads().to_json().as_bytes())]))
}

#[test]
fn filtered_tiles_stay_pinned_when_another_sample_has_them() {
    let (work, _) = after(meadow(), |work| work.source().start_from("row.png", &picture(&[".ro#"]).into_png()));
    let grass = tile(&work.source().tileset, '.');
    let (work, _) = after(work, |work| Ok(workspace::filter(work, &Filter::Drop(vec![grass]))));
    let work = opening(work, sample("other.png", &["sso.", "sso.", "sso."]));
    assert_eq!(text(&work.source().tileset, work.pins()), ["  o "]);
}

#[test]
fn a_renamed_tile_takes_its_variants_with_it() {
    let mut work = road_work();
    let mut settings = work.settings().clone();
    ["straight", "bend", "straight 1"].into_iter().for_each(|name| settings.rules.set_walkable(name, true));
    work.set_settings(settings).unwrap();
    work.paint(&[(0, 0)], 2);
    work.grow(Regrow::Everything).unwrap();
    let lane = Design { name: "lane".into(), ..roads().designs[1].clone() };
    let (renamed, _) = after(work.clone(), |work| work.source().edit_labels(LabelEdit::Replace(1, lane), false));
    assert_eq!((renamed.shown(), renamed.pins()), (work.shown(), work.pins()));
    assert_eq!(renamed.settings().rules.connect().names, ["lane", "bend", "lane 1"]);
}

#[test]
fn a_subset_keeps_the_pins_of_its_tiles_and_names_the_rest() {
    let xml = br#"<set><tiles><tile name="a"/><tile name="b"/></tiles><neighbors><neighbor left="a" right="b"/>
        <neighbor left="b" right="b"/></neighbors><subsets><subset name="B"><tile name="b"/></subset></subsets></set>"#;
    let png = art(1, [2, 2]).into_png();
    let mut work = opening(meadow(), bundle(&[("Set.xml", xml), ("a.png", &png), ("b.png", &png)]));
    work.paint(&[(0, 0)], 0);
    work.paint(&[(3, 3)], 1);
    let (work, told) =
        after(work, |work| work.source().reread(&Reading { subset: Some("B".into()), ..Reading::default() }));
    assert_eq!(Vec::from_iter(work.pins().filled()), [((3, 3), 0)]);
    assert!(told.contains("1 pin (a 0 at column 1, row 1)"), "{told}");
    let reloaded = workspace::restore(&workspace::save(&work)).unwrap();
    let (whole, _) = after(reloaded, |work| work.source().reread(&Reading::default()));
    assert_eq!(names(&whole.source().tileset), ["a 0", "b 0"]);
}

#[test]
fn art_that_is_scaled_to_fit_is_named() {
    let import = |name: &str, side| LabelEdit::Import(vec![(name.into(), art(1, [side; 2]))]);
    let (work, told) = after(road_work(), |work| work.source().edit_labels(import("first.png", 2), false));
    assert_eq!(told, "");
    let redrawn = Design { art: Some(Arc::new(art(1, [3, 3]))), ..roads().designs[0].clone() };
    for (edit, named) in [(import("big.png", 4), "big.png (4 × 4)"), (LabelEdit::Replace(0, redrawn), "grass (3 × 3)")]
    {
        let (_, told) = after(work.clone(), |work| work.source().edit_labels(edit, false));
        assert!(told.contains(&format!("{named} was scaled to 2 × 2")), "{told}");
    }
}

#[test]
fn only_an_edit_that_changes_what_may_grow_regrows_the_map() {
    let regrow = |design| match road_work().source().edit_labels(LabelEdit::Replace(0, design), false) {
        Ok(Command::Revise(revision)) => revision.regrow,
        other => panic!("{other:?}"),
    };
    let grass = roads().designs[0].clone();
    assert_eq!(regrow(Design { art: Some(Arc::new(art(1, [3, 3]))), ..grass.clone() }), When::Never);
    assert_eq!(regrow(Design { weight: 3.0, ..grass }), When::AtCatchUp);
}

#[test]
fn an_added_picture_is_pooled_even_under_the_same_name() {
    let (work, _) = after(meadow(), |work| work.source().pool(&sample("image.png", &["sss"; 3])));
    assert_eq!(work.source().tileset.tiles().len(), 5);
}

#[test]
fn an_exported_map_opens_as_a_start_and_saved_work_as_itself() {
    let map = TileMap::from_fn(3, 2, |x, _| Some(x as u32));
    let file = meadow().source().tileset.to_json(&map, &Settings::new(3, 2), &Options::default());
    let work = opening(meadow(), bundle(&[("map.json", file.as_bytes())]));
    assert_eq!(work.pins(), &map);
    assert_eq!(opening(road_work(), bundle(&[("work.json", &workspace::save(&work))])), work);
}

#[test]
fn a_tmx_carries_its_own_seed_beside_the_properties_of_its_source() {
    let [(name, tmx), (sheet, png)] = crate::tmx::example();
    let own = r#"<properties><property name="seed" value="poppy"/></properties><tileset"#;
    let tmx = String::from_utf8(tmx).unwrap().replacen("<tileset", own, 1);
    let mut files = bundle(&[(name, tmx.as_bytes()), (sheet, &png)]);
    for seed in [4_000_000_000, 7] {
        let mut work = opening(meadow(), files);
        work.set_settings(seeded(3, 3, seed)).unwrap();
        work.set_options(Options { relax: true, ..Options::default() }).unwrap();
        work.grow(Regrow::Everything).unwrap();
        let tmx = workspace::map_tmx(&work).unwrap();
        let xml = roxmltree::Document::parse(&tmx.map).unwrap();
        let seeds = xml.descendants().filter(|node| node.attribute("name").is_some_and(|name| name.ends_with("seed")));
        assert_eq!(Vec::from_iter(seeds.filter_map(|node| node.attribute("value"))), ["poppy", &seed.to_string()]);
        files = tmx.images.iter().map(|image| (&image.name, image.contents.clone())).collect();
        files.insert(name, tmx.map.into_bytes());
    }
}

#[test]
fn work_saved_at_version_1_opens() {
    let work = workspace::restore(include_bytes!("../fixtures/workspace-v1.json")).unwrap();
    assert_eq!(text(&work.source().tileset, &work.shown()), ["ab ", " ba"]);
    assert_eq!(text(&work.source().tileset, work.pins()), ["a  ", "   "]);
    assert_eq!((work.settings().seed, work.options().matching), (7, Matching::Square));
}

#[test]
fn a_map_is_added_to_the_pool_without_its_tileset_and_stays_in_saved_work() {
    let map = |cells: &str| {
        format!(
            r#"<map width="3" height="3" tilewidth="1" tileheight="1">
            <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="../art/sheet.png"/></tileset>
            <layer><data encoding="csv">{cells},1,1,1,1,1</data></layer></map>"#
        )
    };
    let (first, sheet) = (map("1,1,1,2"), picture(&["s"]).into_png());
    let work = opening(meadow(), bundle(&[("game/maps/a.tmx", first.as_bytes()), ("game/art/sheet.png", &sheet)]));
    assert_refused(work.source().pool(&bundle(&[("a.tmx", first.as_bytes())])), "no Tiled map that the sample lacks");
    assert_refused(work.source().pool(&sample("more.png", MEADOW)), "no Tiled map that the sample lacks");

    let (work, _) = after(work, |work| work.source().pool(&bundle(&[("b.tmx", map("1,3,3,3").as_bytes())])));
    assert_eq!(Vec::from_iter(work.source().tileset.tiles().iter().map(|tile| tile.weight)), [14.0, 1.0, 3.0]);
    assert_eq!(workspace::restore(&workspace::save(&work)).unwrap(), work);
}
