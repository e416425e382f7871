//! Samples written as text, with one letter a tile.

use std::collections::BTreeSet;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use mapgen::{Grown, Job, Position, Settings, grow};
use raster::{Colour, Picture};
use tiles::{Bundle, Design, Files, LabelSet, Options, Reading, Source, TileMap, Tileset};

/// Ponds (`o`) with reeds (`r`) round them, and a road (`#`), on grass.
pub const MEADOW: &[&str] = &[
    "................",
    "................",
    "..rrrr....rrr...",
    "..roor....ror...",
    "..roor....rrr...",
    "..roor..........",
    "..rrrr..........",
    "................",
    "....rrrrr...###.",
    "....rooor...#.#.",
    "....rrrrr...###.",
    "................",
    "................",
];

pub const TILE: [usize; 2] = [4, 3];

/// Each letter has its own art, which no turn or mirror leaves the same.
pub fn art(letter: u8, [width, height]: [usize; 2]) -> Picture {
    Picture::from_fn(width, height, |x, y| Colour([letter, 60 * x as u8, 60 * y as u8, 255]))
}

pub fn picture(rows: &[&str]) -> Picture {
    let [width, height] = TILE;
    let mut picture = Picture::filled(rows[0].len() * width, rows.len() * height, Colour::CLEAR);
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.bytes().enumerate().filter(|(_, letter)| *letter != b' ') {
            picture.paste(&art(letter, TILE), x * width, y * height);
        }
    }
    picture
}

pub fn learnt(rows: &[&str]) -> Tileset {
    Tileset::from_pictures(&[picture(rows)], TILE).unwrap()
}

pub fn letter(tileset: &Tileset, tile: u32) -> char {
    tileset.tiles()[tile as usize].art[(0, 0)].0[0].into()
}

pub fn tile(tileset: &Tileset, wanted: char) -> u32 {
    (0..).find(|&tile| letter(tileset, tile) == wanted).unwrap()
}

/// A space is an empty cell.
pub fn text(tileset: &Tileset, map: &TileMap) -> Vec<String> {
    let row = |row: &[Option<u32>]| row.iter().map(|cell| cell.map_or(' ', |tile| letter(tileset, tile))).collect();
    map.cells.chunks(map.width).map(row).collect()
}

/// The letters at these offsets, from every place where they all lie inside.
pub fn shapes(rows: &[impl AsRef<str>], offsets: &[(usize, usize)]) -> BTreeSet<Vec<u8>> {
    let at = |x: usize, y: usize| rows.get(y)?.as_ref().as_bytes().get(x).copied();
    let places = (0..rows.len()).flat_map(|y| (0..rows[0].as_ref().len()).map(move |x| (x, y)));
    places.filter_map(|(x, y)| offsets.iter().map(|(dx, dy)| at(x + dx, y + dy)).collect()).collect()
}

pub const CROSS: &[(usize, usize)] = &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)];

pub fn seeded(width: usize, height: usize, seed: u32) -> Settings {
    Settings { seed, ..Settings::new(width, height) }
}

pub fn attempt(tileset: &Tileset, options: &Options, settings: Settings, start: Option<TileMap>) -> Grown {
    let job = Job { start, tuning: options.tuning(tileset, &settings), ..Job::new(settings) };
    grow(&tileset.model_input(options).around(&job.start).model().unwrap(), &job).unwrap()
}

#[track_caller]
pub fn grown(tileset: &Tileset, options: &Options, settings: Settings) -> TileMap {
    let Grown { grid, failure } = attempt(tileset, options, settings, None);
    assert_eq!(failure, None);
    assert!(grid.is_full());
    grid
}

/// Those of `cells` that steps across their edges lead to.
pub fn flood(cells: &BTreeSet<Position>, from: Position) -> BTreeSet<Position> {
    let (mut reached, mut stack) = (BTreeSet::new(), vec![from]);
    while let Some((x, y)) = stack.pop() {
        if cells.contains(&(x, y)) && reached.insert((x, y)) {
            stack.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
        }
    }
    reached
}

/// Grass, and a road that runs straight or bends.
pub fn roads() -> LabelSet {
    let turning = |name, edges| Design { turns: true, ..Design::new(name, edges) };
    LabelSet::new(vec![
        Design::new("grass", ["A"; 4]),
        turning("straight", ["A", "B", "A", "B"]),
        turning("bend", ["B", "B", "A", "A"]),
    ])
}

pub fn names(tileset: &Tileset) -> Vec<&str> {
    tileset.tiles().iter().map(|tile| tile.name.as_str()).collect()
}

pub fn bundle(files: &[(&str, &[u8])]) -> Bundle {
    files.iter().copied().collect()
}

pub fn open(files: &[(&str, &[u8])]) -> anyhow::Result<Source> {
    Source::open_bundle(&bundle(files), &Reading::default())
}

#[track_caller]
pub fn assert_refused<T>(result: anyhow::Result<T>, cause: &str) {
    let message = result.err().unwrap_or_else(|| panic!("accepted, despite: {cause}")).to_string();
    assert!(message.contains(cause), "expected `{cause}` in: {message}");
}

/// Three maps of our own art, in both of Tiled's forms.
pub fn tiled_fixtures() -> Bundle {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tiled")).unwrap().flatten();
    entries.map(|entry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())).collect()
}

pub fn fixture(name: &str) -> String {
    String::from_utf8(tiled_fixtures().read(name).unwrap().to_vec()).unwrap()
}

/// A map that lies among the [`tiled_fixtures`].
pub fn read_tiled(map: &str) -> anyhow::Result<Tileset> {
    let mut files = tiled_fixtures();
    files.insert("map", map.as_bytes());
    Ok(Source::open(&["map".into()], &Reading::default(), &files)?.tileset)
}

pub fn zlib_base64(gids: &[u32]) -> String {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    gids.iter().try_for_each(|gid| zlib.write_all(&gid.to_le_bytes())).unwrap();
    BASE64_STANDARD.encode(zlib.finish().unwrap())
}
