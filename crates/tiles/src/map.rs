//! Maps, finished or not, and their JSON.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use document::Format;
use mapgen::{Grid, Settings};
use serde::{Deserialize, Serialize};

use crate::options::Options;
use crate::tile::TileMap;
use crate::tileset::{Grammar, Tileset};

/// A map that was read from a file.
#[derive(Debug, PartialEq, Eq)]
pub struct State {
    pub map: TileMap,
    /// How many cells were left empty because the tileset does not have their tile.
    pub unknown: usize,
}

impl State {
    pub(crate) fn recognise<T>(
        width: usize,
        height: usize,
        cells: impl Iterator<Item = Option<T>>,
        tile_of: impl Fn(&T) -> Option<u32>,
    ) -> Result<Self> {
        Settings::new(width, height).check()?;
        let mut unknown = 0;
        let cells = cells.map(|cell| {
            let tile = tile_of(&cell?);
            unknown += usize::from(tile.is_none());
            tile
        });
        Ok(Self { map: Grid { width, height, cells: cells.collect() }, unknown })
    }

    pub fn warning(&self) -> Option<String> {
        let cells = if self.unknown == 1 { "1 cell holds".into() } else { format!("{} cells hold", self.unknown) };
        (self.unknown > 0).then(|| format!("{cells} none of these tiles, and will be grown afresh."))
    }
}

/// Which tiles of a map stay for the next layer. The other cells are emptied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filter {
    Keep(Vec<u32>),
    Drop(Vec<u32>),
}

impl Filter {
    pub fn apply(&self, map: &TileMap) -> TileMap {
        let stays = |tile: &u32| match self {
            Self::Keep(tiles) => tiles.contains(tile),
            Self::Drop(tiles) => !tiles.contains(tile),
        };
        map.map(|tile| Some(tile).filter(stays))
    }
}

/// A map with its tiles named, so that it does not depend on their order in a tileset.
#[derive(Serialize, Deserialize)]
pub(crate) struct NamedMap {
    width: usize,
    height: usize,
    tiles: Vec<String>,
    cells: Vec<Option<u32>>,
}

#[derive(Serialize)]
struct MapFile<'a> {
    seed: u32,
    #[serde(flatten)]
    map: NamedMap,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    points: Vec<PlacedPoint>,
    settings: &'a Settings,
    options: &'a Options,
}

/// By its column and row.
#[derive(Serialize)]
struct PlacedPoint {
    name: String,
    x: usize,
    y: usize,
}

impl Tileset {
    /// The first sample, if the rules are learnt.
    pub fn sample(&self) -> Option<TileMap> {
        let Grammar::Samples(samples) = &self.grammar else { return None };
        Some(samples.first()?.converted(Some))
    }

    /// The map, with the settings that grew it.
    pub fn to_json(&self, map: &TileMap, settings: &Settings, options: &Options) -> String {
        let points = self.level(map, settings).into_iter().flat_map(|level| level.points);
        let points = points.map(|(name, (x, y))| PlacedPoint { name, x, y }).collect();
        let file = MapFile { seed: settings.seed, map: self.named(map), points, settings, options };
        Format::TileMap.wrap(file).to_json() + "\n"
    }

    pub(crate) fn named(&self, map: &TileMap) -> NamedMap {
        let (mut tiles, own) = (self.names(), self.own_tiles().len());
        if map.filled().all(|(_, tile)| (tile as usize) < own) {
            tiles.truncate(own);
        }
        NamedMap { width: map.width, height: map.height, tiles, cells: map.cells.clone() }
    }

    /// Takes over a map, which may have been made with other tiles, by the names of its tiles.
    pub(crate) fn adopt(&self, NamedMap { width, height, tiles, cells }: &NamedMap) -> Result<State> {
        ensure!(
            width.checked_mul(*height) == Some(cells.len()),
            "The map is {width} × {height} but has {} cells. Give one for each place, and null where it is empty.",
            cells.len()
        );
        if let Some(index) = cells.iter().flatten().find(|index| **index as usize >= tiles.len()) {
            bail!("A cell holds {index}, but there are {} tiles. Count them from 0.", tiles.len());
        }
        let known: HashMap<_, _> = self.tiles.iter().map(|tile| tile.name.as_str()).zip(0..).collect();
        let own: Vec<_> = tiles.iter().map(|name| known.get(name.trim()).copied()).collect();
        State::recognise(*width, *height, cells.iter().copied(), |index| own[*index as usize])
    }
}
