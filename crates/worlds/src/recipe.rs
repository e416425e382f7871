//! The recipe file: a whole [`World`] as JSON. docs/worlds.md describes it.

use anyhow::{Result, anyhow, ensure};
use document::Format;
use indexmap::IndexSet;
use mapgen::{Grid, MapSource, Settings, Unfinished};
use raster::Colour;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::{Learning, Look, PixelSource, World};

const EMPTY_CELL: &str = ".";

#[derive(Serialize, Deserialize)]
struct Recipe {
    #[serde(default)]
    name: String,
    rules: Learning,
    output: Settings,
    #[serde(default)]
    look: Look,
    sample: Pixels,
    pins: Option<Pixels>,
    result: Option<Pixels>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<Unfinished<Learning>>,
}

/// Each row lists its pixels as places in `colours`, with spaces between.
#[derive(Serialize, Deserialize)]
struct Pixels {
    colours: Vec<String>,
    rows: Vec<String>,
}

pub fn to_recipe(world: &World) -> Vec<u8> {
    let (sample, (settings, learning)) = (world.source().sample(), world.made_with());
    let recipe = Recipe {
        name: world.source().title().to_owned(),
        rules: *learning,
        output: settings.clone(),
        look: world.view,
        sample: Pixels::new(&sample.converted(Some)),
        pins: (!world.pins().is_blank()).then(|| Pixels::new(world.pins())),
        result: world.result().map(|result| Pixels::new(&result.cells)),
        unfinished: world.unfinished(),
    };
    Format::Recipe.wrap(recipe).to_pretty_json().into_bytes()
}

pub fn from_recipe(file: &[u8]) -> Result<World> {
    let mut recipe: Recipe = Format::Recipe.read(file)?;
    let damaged = |field, cause| anyhow!("The recipe's {field} is damaged: {cause}. Mend it there, or save it again.");
    let grid = |field, pixels: Option<Pixels>| {
        pixels.map_or(Ok(Grid::empty(0, 0)), |pixels| pixels.grid().map_err(|cause| damaged(field, cause)))
    };
    let sample = grid("sample", Some(recipe.sample))?;
    ensure!(sample.is_full(), damaged("sample", anyhow!("it has an empty pixel")));
    let sample = sample.converted(Option::unwrap_or_default);
    for name in recipe.output.rules.names_mut() {
        *name = name.parse::<Colour>()?.to_string();
    }
    let mut world = World::new(PixelSource::new(&recipe.name, sample)?, recipe.rules, recipe.output)?;
    world.view = recipe.look.checked()?;
    let world =
        world.restored(&grid("result", recipe.result)?, &grid("list of pins", recipe.pins)?, recipe.unfinished)?;
    world.source().check_pins(world.pins()).map(|()| world)
}

/// Whether a file is meant as a recipe, and not as a picture.
pub fn is_recipe(name: &str, file: &[u8]) -> bool {
    document::without_bom(file).trim_ascii_start().starts_with(b"{") || name.to_lowercase().ends_with(".json")
}

impl Pixels {
    fn new(grid: &Grid<Colour>) -> Self {
        let mut colours = IndexSet::with_hasher(FxBuildHasher);
        let mut spell =
            |cell: &Option<Colour>| cell.map_or(EMPTY_CELL.into(), |it| colours.insert_full(it).0.to_string());
        let rows = grid.cells.chunks(grid.width).map(|row| Vec::from_iter(row.iter().map(&mut spell)).join(" "));
        Self { rows: rows.collect(), colours: colours.iter().map(Colour::to_string).collect() }
    }

    fn grid(&self) -> Result<Grid<Colour>> {
        let colour = |text: &String| text.parse().map_err(|_| anyhow!("{text:?} is not a colour like #FBF2DC"));
        let colours: Vec<Colour> = self.colours.iter().map(colour).collect::<Result<_>>()?;
        let (width, height) = (self.rows.first().map_or(0, |row| row.split_whitespace().count()), self.rows.len());
        let fits = [width, height].iter().all(|side| (1..=Settings::MAX_SIDE).contains(side));
        ensure!(fits, "it is {width} × {height}, and the limit is 1 to 2,048 a side");
        let mut cells = Vec::new();
        for (number, row) in (1..).zip(&self.rows) {
            let length = row.split_whitespace().count();
            ensure!(length == width, "row {number} has {length} pixels, and the first has {width}");
            for word in row.split_whitespace() {
                let colour = word.parse().ok().and_then(|place: usize| colours.get(place).copied());
                let is_known = colour.is_some() || word == EMPTY_CELL;
                ensure!(is_known, "row {number} has {word:?}, which is no place among its colours");
                cells.push(colour);
            }
        }
        Ok(Grid { width, height, cells })
    }
}
