//! How Tiled's maps look. `tests/engines.spec.js` compares more of them with Tiled's own pictures.

use base64::prelude::{BASE64_STANDARD, Engine};
use raster::{Colour, Picture};
use tiles::workspace::{MapExport, TileSource, Work};
use tiles::{Files, Missing, Options, Reading, Source, TileMap, Tileset, Window, isometric_view};

use crate::support::*;

/// Three cells of 4 × 4 each way, with this tile in the middle one.
fn lone(attributes: &str, inside: &str, art: &Picture, gid: u32) -> Tileset {
    let (width, height) = art.size();
    read_tiled(&format!(
        r#"<map width="3" height="3" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="{width}" tileheight="{height}" {attributes}>{inside}
        <image format="png"><data encoding="base64">
        {}
        </data></image></tileset><layer><data encoding="csv">0,0,0,0,{gid},0,0,0,0</data></layer></map>"#,
        BASE64_STANDARD.encode(art.clone().into_png())
    ))
    .unwrap()
}

fn picture_of(tileset: &Tileset) -> Picture {
    tileset.picture(&tileset.sample().unwrap()).unwrap()
}

#[test]
fn a_tile_stands_on_the_bottom_left_of_its_cell() {
    let plain = |width, height| Picture::filled(width, height, Colour::WHITE);
    let (grid, fit) = (r#"tilerendersize="grid""#, r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#);
    let offset = r#"<tileoffset x="-2" y="4"/>"#;
    for (attributes, inside, gid, size, (x, y)) in [
        ("", "", 1, (8, 4), (4, 4)),
        ("", offset, 1, (8, 4), (2, 8)),
        ("", "", 0x2000_0001, (4, 8), (4, 0)),
        (grid, "", 1, (4, 4), (4, 4)),
        (grid, offset, 1, (4, 4), (3, 8)),
        (fit, "", 1, (4, 2), (4, 5)),
        (fit, "", 0x2000_0001, (2, 4), (5, 4)),
    ] {
        let mut expected = Picture::filled(12, 12, Colour::CLEAR);
        expected.paste(&plain(size.0, size.1), x, y);
        assert_eq!(picture_of(&lone(attributes, inside, &plain(8, 4), gid)), expected, "{attributes} {inside} {gid:x}");
    }
}

#[test]
fn an_embedded_picture_is_exported_as_a_file_and_known_again() {
    let tileset = lone("", "", &art(1, [4, 4]), 1);
    let tmx = tileset.to_tmx(&tileset.sample().unwrap(), &[], &[]).unwrap();
    assert_eq!(Picture::decode(&tmx.images[0].contents).unwrap(), art(1, [4, 4]));
    assert!(tmx.map.contains(&format!(r#"<image source="{}" width="4" height="4"/>"#, tmx.images[0].name)));
    for attribute in ["tiledversion", "renderorder", "nextlayerid", "nextobjectid", "tilecount", "columns", "<layer id"]
    {
        assert!(tmx.map.contains(&format!("{attribute}=")), "{attribute}");
    }

    let url = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(tiled_fixtures().read("island.png").unwrap()));
    let map = fixture("island.tmj").replace("island.png", &url);
    let embedded = open(&[("map.tmj", map.as_bytes())]).unwrap().tileset;
    assert_eq!(picture_of(&embedded), picture_of(&read_tiled(&fixture("island.tmx")).unwrap()));
    assert_eq!(Some(embedded.read_state(map.as_bytes(), "", &bundle(&[])).unwrap().map), embedded.sample());
}

#[test]
fn a_tileset_may_be_missing_unless_it_is_used() {
    let map = fixture("village.tmx");
    let with = |tileset: &str| map.replacen(" <layer", &format!("{tileset}<layer"), 1);
    let lost_picture = r#"<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="lost.png"/></tileset>"#;
    for (tileset, missing) in [
        (r#"<tileset firstgid="9" source="lost.tsx"/>"#, Some("lost.tsx")),
        (lost_picture, Some("lost.png")),
        (r#"<tileset firstgid="9" source=":/automap-tiles.tsx"/>"#, None),
    ] {
        assert_eq!(read_tiled(&with(tileset)).unwrap().tiles(), read_tiled(&map).unwrap().tiles());
        let error = read_tiled(&with(tileset).replace(",5,", ",9,")).unwrap_err();
        assert_eq!(error.downcast().ok(), missing.map(|name| Missing(vec![name.into()])));
    }
}

#[test]
fn a_stray_id_is_reported_with_its_layer_and_place() {
    let cause = "Tile 77 is in none of the map's tilesets. It is at (3, 5) in the layer \"Things\".";
    assert_refused(read_tiled(&fixture("village.tmx").replace("0,5,", "0,77,")), cause);
    let chunk = r#"<map infinite="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="village.tsj"/><layer name="Far">
        <data encoding="csv"><chunk x="-16" y="32" width="3" height="3">1,1,1,1,1,9,1,1,1</chunk></data></layer></map>"#;
    assert_refused(read_tiled(chunk), "at (-14, 33) in the layer \"Far\"");
}

#[test]
fn a_png_that_is_drawn_in_bands_has_no_seams() {
    for name in ["village.tmx", "woods.tmx", "island.tmx"] {
        let source = TileSource::new(Source::open(&[name.into()], &Reading::default(), &tiled_fixtures()).unwrap());
        let (tileset, sample) = (source.tileset.clone(), source.tileset.sample().unwrap());
        let repeated = |x, y| sample[(x % sample.width, y % sample.height)].filter(|_| (x + y) % 7 > 0);
        let map = TileMap::from_fn(101, 99, repeated);
        let mut work = Work::new(source, Options::default(), seeded(101, 99, 0)).unwrap();
        work.start_from(&map).unwrap();
        for (what, whole) in [(MapExport::Png, tileset.picture(&map)), (MapExport::Mask, tileset.mask(&map))] {
            let mut bands = 0;
            let file = what.make(&work, &mut |_| bands += 1).unwrap();
            assert!(bands > 1 && Picture::decode(&file).unwrap() == whole.unwrap(), "{name} {what:?}");
        }
    }
}

#[test]
fn an_isometric_map_has_its_cells_in_diamonds() {
    let tileset = read_tiled(&fixture("island.tmx")).unwrap();
    let grass = tileset.sample().unwrap()[(0, 0)];
    let map = TileMap::from_fn(5, 3, |x, y| grass.filter(|_| (x, y) != (4, 0)));
    let (picture, mask) = (tileset.picture(&map).unwrap(), tileset.mask(&map).unwrap());
    assert_eq!([picture.size(), mask.size()], [(64, 32); 2]);
    // The right-hand corner is the cell (4, 0).
    assert_eq!([picture[(0, 0)], picture[(58, 20)], mask[(58, 20)]], [Colour::CLEAR, Colour::BLACK, Colour::WHITE]);
    assert_eq!(mask.cells.iter().filter(|pixel| **pixel == Colour::WHITE).count(), 16 * 8 / 2);
    let mut boxes = Picture::filled(80, 24, Colour::CLEAR);
    boxes.paste(&mask.crop(48, 16, 16, 8), 64, 0);
    assert_eq!(
        isometric_view(&boxes, (5, 3)).converted(|it| it == Colour::WHITE),
        mask.converted(|it| it == Colour::WHITE)
    );
    assert_refused(tileset.read_state(&picture.into_png(), "", &bundle(&[])), "Isometric tiles overlap");
}

#[test]
fn any_window_shows_the_same_pixels_as_the_whole() {
    for name in ["island.tmx", "woods.tmx"] {
        let tileset = read_tiled(&fixture(name)).unwrap();
        let draw = |area, step| {
            tileset.drawing().unwrap().draw(&tileset.sample().unwrap(), &Window { area, step }, Colour::BLACK)
        };
        let whole = draw([-40..240, -40..160], 1).unwrap();
        for (left, top, step) in (0..60).map(|it| (it * 37 % 190, it * 23 % 130, 1 + it % 3)) {
            let area = [left, top].map(|start| start as i64 - 40..start as i64 - 40 + 9 * step as i64);
            let expected = Picture::from_fn(9, 9, |x, y| whole[(left + x * step, top + y * step)]);
            assert_eq!(draw(area, step).unwrap(), expected, "{name} at {left}, {top}");
        }
    }
}

#[test]
fn a_tall_tile_is_listed_whole() {
    let tall = art(1, [4, 4]).scaled(4, 9);
    let tileset = lone("", "", &tall, 1);
    assert_eq!((&tileset.tiles()[1].art, tileset.portrait(1)), (&tall.crop(0, 5, 4, 4), tall.clone()));
}
