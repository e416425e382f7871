//! A rough picture of where the terrains should go. It is a wish, where a pin is a demand.

use anyhow::{Result, bail, ensure};
use document::sort::ranked;
use mapgen::{Grid, Guide, Model, Position, Settings, Value};
use raster::{Colour, Picture};
use serde::{Deserialize, Serialize};

use crate::tileset::Tileset;

/// It is stretched over the map, whatever their sizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Sketch {
    /// What each of its colours stands for, named as in a rule.
    colours: Vec<Vec<String>>,
    /// Places in that list. An empty cell is free.
    cells: Grid<u16>,
}

/// Spelt out, since reading with `flatten` adds 40 KB to the page.
#[derive(Serialize, Deserialize)]
struct Stored {
    colours: Vec<Vec<String>>,
    width: usize,
    height: usize,
    cells: Vec<Option<u16>>,
}

impl From<Stored> for Sketch {
    fn from(Stored { colours, width, height, cells }: Stored) -> Self {
        Self { colours, cells: Grid { width, height, cells } }
    }
}

impl From<Sketch> for Stored {
    fn from(Sketch { colours, cells: Grid { width, height, cells } }: Sketch) -> Self {
        Self { colours, width, height, cells }
    }
}

impl Sketch {
    /// Reads a picture for a map of this size. A colour stands for the tiles that `meanings` give it, or else for the
    /// terrain most like it.
    pub fn from_picture(
        picture: &Picture,
        size: (usize, usize),
        meanings: &[(Colour, Vec<String>)],
        tileset: &Tileset,
    ) -> Result<Self> {
        /// A soft brush or a lossy file leaves a colour this far off, squared.
        const NEARLY: u32 = 24 * 24;
        meanings.iter().try_for_each(|(_, names)| tileset.values_named(names).map(drop))?;
        let terrains = tileset.terrains().map(|terrain| (terrain.colour(), vec![terrain.group.name.clone()]));
        let all = Vec::from_iter(meanings.iter().cloned().chain(terrains));
        ensure!(all.len() <= u16::MAX.into(), "A sketch may have at most 65,535 colours. Give fewer.");
        let picture = picture.scaled(size.0, size.1);
        let mut places = std::collections::HashMap::new();
        for (colour, _) in picture.palette().into_iter().filter(|(colour, _)| colour.alpha() >= 128) {
            let solid = Colour::rgba([colour.0[0], colour.0[1], colour.0[2], 255]);
            let given = (0..meanings.len()).rev().min_by_key(|&place| solid.distance(all[place].0));
            let given = given.filter(|&place| solid.distance(all[place].0) <= NEARLY);
            let Some(place) =
                given.or((meanings.len()..all.len()).min_by_key(|&place| unlikeness(solid, all[place].0)))
            else {
                bail!(
                    "These tiles have no terrain for the colour {solid} of the sketch. Say which tiles it stands for."
                );
            };
            places.insert(colour, place as u16);
        }
        let cells = picture.converted(|colour| places.get(&colour).copied());
        Ok(Self { colours: all.into_iter().map(|(_, names)| names).collect(), cells })
    }

    /// A sketch with these cells of a map of this size painted with `name`, or freed. `None` if it is then blank.
    pub fn painted(old: Option<&Self>, size: (usize, usize), cells: &[Position], name: Option<&str>) -> Option<Self> {
        let mut colours = old.map(|old| old.colours.clone()).unwrap_or_default();
        let colour = name.map(|name| {
            colours.iter().position(|names| names == &[name]).unwrap_or_else(|| {
                colours.push(vec![name.to_owned()]);
                colours.len() - 1
            }) as u16
        });
        let mut grid = old.map_or_else(|| Grid::empty(size.0, size.1), |old| old.cells.scaled(size.0, size.1));
        cells.iter().filter(|at| at.0 < size.0 && at.1 < size.1).for_each(|&at| grid[at] = colour);
        (!grid.is_blank()).then_some(Self { colours, cells: grid })
    }

    /// The names that a cell of a map of this size is sketched with.
    pub fn at(&self, at: Position, size: (usize, usize)) -> Option<&[String]> {
        Some(&self.colours[usize::from(self.cells.stretched_at(at, size)?)])
    }

    pub(crate) fn check(&self) -> Result<()> {
        let Grid { width, height, cells } = &self.cells;
        let is_known = cells.iter().flatten().all(|&colour| usize::from(colour) < self.colours.len());
        ensure!(
            !cells.is_empty() && width.checked_mul(*height) == Some(cells.len()) && is_known,
            "The sketch is damaged. It needs a cell for each place, and each cell must be null or one of its colours."
        );
        Ok(())
    }

    /// Colours whose tiles the tileset lacks are left free.
    pub(crate) fn tiles(&self, tileset: &Tileset) -> SketchedTiles {
        let tiles = self.colours.iter().map(|names| tileset.values_named(names).unwrap_or_default()).collect();
        SketchedTiles { tiles, cells: self.cells.clone() }
    }
}

/// People paint water a bright blue, however murky the tiles are, so hue counts for more than lightness or strength.
fn unlikeness(a: Colour, b: Colour) -> u32 {
    let place = |Colour([red, green, blue, _]): Colour| {
        let [red, green, blue] = [red, green, blue].map(f64::from);
        let (warmth, yellowness) = (red - green, 0.58 * (red + green) - 1.15 * blue);
        let strength = (warmth * warmth + yellowness * yellowness).sqrt() + 20.0;
        [200.0 * warmth / strength, 200.0 * yellowness / strength, (red + green + blue) / 3.0]
    };
    place(a).into_iter().zip(place(b)).map(|(a, b)| (a - b) * (a - b)).sum::<f64>() as u32
}

/// A sketch whose colours stand for the tiles of one tileset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SketchedTiles {
    pub tiles: Vec<Vec<Value>>,
    cells: Grid<u16>,
}

impl SketchedTiles {
    pub fn at(&self, at: Position, size: (usize, usize)) -> Option<&[Value]> {
        Some(&self.tiles[usize::from(self.cells.stretched_at(at, size)?)][..]).filter(|tiles| !tiles.is_empty())
    }
}

/// Under any matching but by terrain, each sketched cell asks for the commonest of its tiles.
impl Guide for SketchedTiles {
    fn draft(&self, model: &Model, settings: &Settings, _: &Grid<Value>) -> Result<Grid<Value>> {
        let commonest = |tiles: &Vec<Value>| ranked(tiles.clone(), |tile| model.rules.share(&[tile])).first().copied();
        let tiles = Vec::from_iter(self.tiles.iter().map(commonest));
        Ok(self.cells.scaled(settings.width, settings.height).map(|colour| tiles[usize::from(colour)]))
    }
}
