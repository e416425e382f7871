//! An export holds its work as a saved file. What it makes of that must be what the work itself gives.

use art::export::{Export, GardenExport, WorldExport};
use art::garden::{Mode, Scenery, View, ViewOptions};
use art::poster::{Paper, Poster};
use garden::{IllusionSet, Look, Plan};
use kurbo::Rect;
use mapgen::{Regrow, Settings};
use tiles::presets::Preset;
use tiles::workspace::MapExport;

use crate::support::plans;

const POSTER: Poster = Poster { answers: true, paper: Paper::A4 };

fn made(export: Export) -> Vec<u8> {
    let mut heard = Vec::new();
    let file = export.make(&mut |done| heard.push(done)).unwrap();
    assert!(heard.is_sorted() && heard.iter().all(|done| (0.0..=1.0).contains(done)));
    file
}

#[test]
fn a_garden_keeps_its_look_and_its_truth() {
    let plan = plans().next().unwrap().with_illusions(IllusionSet::All);
    let plan = Plan { look: Look::Snow, truth: 0.4, show_route: true, name: Some("Room 12".into()), ..plan };
    let svg = art::garden::export(&plan, ViewOptions::of(&plan)).to_compact_svg();
    assert!(made(Export::garden(GardenExport::Svg, &plan)) == svg.as_bytes());
    assert!(made(Export::garden(GardenExport::PosterSvg(POSTER), &plan)) == POSTER.of(&plan).to_svg().as_bytes());
}

#[test]
fn a_view_is_twice_its_size_on_the_paper_or_the_night() {
    let plan = plans().next().unwrap();
    let view = View { visible: Rect::new(-44.0, -32.0, 256.0, 168.0), scale: 0.5 };
    let [day, night] = [Mode::Day, Mode::Night(plan.walk_view())].map(|mode| {
        let scenery = Scenery { garden: plan.garden.clone(), options: ViewOptions::of(&plan), mode };
        raster::Picture::decode(&made(Export::garden_view(&plan, scenery, view))).unwrap()
    });
    assert_eq!([day.size(), night.size()], [(300, 200); 2]);
    assert!(day[(0, 0)].0[0] > 200 && night[(0, 0)].0[0] < 60 && night[(0, 0)].alpha() == 255);
}

#[test]
fn a_preview_has_the_words_of_its_poster_over_one_picture() {
    let plan = plans().next().unwrap();
    let preview = String::from_utf8(made(Export::garden(GardenExport::PosterPreview(POSTER, 200), &plan))).unwrap();
    let lines = |svg: &str, tag| Vec::from_iter(svg.lines().filter(|line| line.starts_with(tag)).map(String::from));
    assert_eq!(lines(&preview, "<text"), lines(&POSTER.of(&plan).to_svg(), "<text"));
    assert_eq!((lines(&preview, "<image").len(), lines(&preview, "<circle").len()), (1, 0));
}

#[test]
fn a_world_keeps_its_layer_its_holes_and_the_seed_that_grew_it() {
    let mut world = worlds::Preset::ALL[0].world();
    world.grow(Regrow::Everything).unwrap();
    world.erase(&[(3, 3)]);
    world.view.layer = Some(worlds::Layer::Blooms);
    world.set_settings(Settings { seed: 99, ..world.settings().clone() }).unwrap();
    assert!(made(Export::world(WorldExport::ViewPng, &world)) == art::world::view_png(&world, &mut |_| ()).unwrap());
    assert!(made(Export::world(WorldExport::RawPng, &world)) == art::world::raw_png(&world).unwrap());
}

#[test]
fn a_map_keeps_its_holes_and_the_settings_that_grew_it() {
    use MapExport::{Json, Mask, Png, UniqueTiles, ZippedTmj, ZippedTmx};
    for mut work in [Preset::Islands.work(), Preset::TulipFields.work()] {
        work.set_settings(Settings::new(6, 5)).unwrap();
        work.grow(Regrow::Everything).unwrap();
        work.erase(&[(3, 3)]);
        work.set_settings(Settings { seed: 99, ..work.settings().clone() }).unwrap();
        for what in [Png, Mask, Json, ZippedTmx, ZippedTmj, UniqueTiles] {
            assert!(made(Export::map(what, &work)) == what.make(&work, &mut |_| ()).unwrap(), "{what:?}");
        }
    }
}
