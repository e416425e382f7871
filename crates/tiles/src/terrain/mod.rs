//! Matching by terrain: a new map with the ground, the structures and the objects of a real one.
//!
//! Most arrangements of a real map occur once, so matching them can only copy it. Here the sample is taken apart
//! instead, and a [`Drafter`] lays its parts out afresh. The solver then keeps as much of that draft as the pins and
//! the whole-map rules allow, under rules that let no seam show and no object be cut.

mod building;

mod channels;
mod classes;
mod draft;
mod dressing;
mod forms;
mod ground;
mod groups;
mod layout;
mod marked;
mod noise;
mod objects;
mod regions;
mod rooms;
mod sets;
mod shores;
mod situation;
mod stretch;
mod structures;
mod variants;

use std::collections::BTreeSet;

use document::sort::{inserted, ranked};
use raster::{Picture, Raster};
use serde::{Deserialize, Serialize};

pub(crate) use self::draft::Drafter;
use self::ground::Ground;
pub use self::groups::{Feature, FeatureKind};
pub(crate) use self::marked::{MarkedDrafter, Markings};
use self::objects::Objects;
use crate::tile::{SampleMap, TileMap, pairs};
use crate::tiled::terrains::Marks;

/// A sample with more tiles or more cells than this is only matched by its arrangements.
pub(crate) const MOST_TILES: usize = 2048;
const MOST_CELLS: usize = 512 * 512;

/// The weight of a tile that the sample lacks, where each of its cells counts 1.
const UNSEEN: f64 = 1e-4;

/// The tiles of a source, each split into its ground and what stands on that.
pub(crate) struct Layers {
    pub grounds: Vec<GroundTile>,
    pub overlays: Vec<Overlay>,
    /// For each tile, its places in those lists.
    pub tiles: Vec<(usize, Option<usize>)>,
}

pub(crate) struct GroundTile {
    pub art: Picture,
    /// In the sample, bare or not.
    pub count: usize,
    pub marks: Option<Marks>,
}

/// What the upper layers hold in one cell.
pub(crate) struct Overlay {
    pub art: Picture,
    /// That of its lowest tile, whatever the flips.
    pub id: u32,
    /// The sides on which its art goes on in the next tile of its sheet, or may do.
    pub goes_on: [bool; 4],
}

/// A tile, but for which of its class its ground is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
struct Part {
    class: usize,
    overlay: Option<usize>,
}

/// A sample, taken apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    ground: Ground,
    objects: Objects,
    /// One for each tile.
    parts: Vec<Part>,
    /// For each tile, the one that has its ground and nothing on it.
    bare: Vec<u32>,
    /// How often the sample has each tile. For a bare one, covered ground counts too.
    weights: Vec<f64>,
    samples: Vec<Raster<Part>>,
}

impl Analysis {
    /// `None` if the sample has no terrain, or is too large. Adds to `layers` the tiles that a new map needs: each ground by itself, and
    /// each object on the ground that it may be moved to.
    pub fn new(layers: &mut Layers, samples: &[SampleMap]) -> Option<Self> {
        if samples.iter().map(|sample| sample.cells.len()).sum::<usize>() > MOST_CELLS {
            return None;
        }
        let Layers { grounds, overlays, tiles } = layers;
        let ground_maps = samples.iter().map(|sample| sample.converted(|tile| tiles[tile as usize].0 as u32));
        let ground = Ground::new(grounds, &Vec::from_iter(ground_maps))?;
        let part = |(tile, overlay): (usize, _)| Part { class: ground.classes.of_tile[tile], overlay };
        let part_maps = Vec::from_iter(samples.iter().map(|it| it.converted(|tile| part(tiles[tile as usize]))));
        let objects = Objects::new(overlays, &part_maps, &ground);

        let mut all = indexmap::IndexSet::<_>::from_iter(tiles.iter().copied());
        let mut known: BTreeSet<_> = inserted(all.iter().copied().map(part));
        all.extend((0..grounds.len()).map(|tile| (tile, None)));
        for tile in ranked(0..grounds.len(), |tile| grounds[tile].count as f64) {
            let stands = |&overlay: &usize| objects.grounds[overlay].contains(&ground.classes.of_tile[tile]);
            let stacks = (0..overlays.len()).filter(stands).map(|overlay| (tile, Some(overlay)));
            all.extend(stacks.filter(|&stack| known.insert(part(stack))));
        }
        let bare = Vec::from_iter(all.iter().filter_map(|&(tile, _)| Some(all.get_index_of(&(tile, None))? as u32)));
        let mut weights = vec![UNSEEN; all.len()];
        for &tile in samples.iter().flat_map(|sample| &sample.cells) {
            let (tile, bare) = (tile as usize, bare[tile as usize] as usize);
            weights[tile] += 1.0;
            weights[bare] += f64::from(bare != tile);
        }
        *tiles = all.into_iter().collect();
        let parts = tiles.iter().copied().map(part).collect();
        Some(Self { ground, objects, parts, bare, weights, samples: part_maps })
    }

    /// The tiles that may stand side by side, with the second on that side of the first. `samples` are of tiles.
    pub fn pairs(&self, side: usize, samples: &[SampleMap]) -> Vec<(usize, usize)> {
        let mut of_class = vec![Vec::new(); self.ground.classes.count()];
        self.parts.iter().enumerate().for_each(|(tile, part)| of_class[part.class].push(tile));
        let mut pairs = pairs(samples, side);
        for (class, next) in self.ground.classes.pairs(side) {
            for &tile in &of_class[class] {
                let fits =
                    |&&next: &&usize| self.objects.fits(self.parts[tile].overlay, side, self.parts[next].overlay);
                pairs.extend(of_class[next].iter().filter(fits).map(|&next| (tile, next)));
            }
        }
        pairs
    }

    /// How far a map's mix of shore tiles is from the sample's, as drift is measured. Long straight shores and
    /// speckle both raise it. 0 if the sample has no winding shores.
    pub fn drift_of_shores(&self, map: &TileMap) -> f64 {
        let natural = self.ground.natural_classes();
        let is_shore = |class: &usize| natural[*class] && self.ground.terrain_of(*class).is_none();
        let shores = |parts: &mut dyn Iterator<Item = Part>| {
            let cells = Vec::from_iter(parts.map(|part| part.class).filter(is_shore).map(|class| Some(class as u32)));
            Raster { width: cells.len(), height: 1, cells }
        };
        let in_sample = shores(&mut self.samples.iter().flat_map(|sample| &sample.cells).copied());
        mapgen::measures::drift(&in_sample, &shores(&mut map.filled().map(|(_, tile)| self.parts[tile as usize])))
    }

    /// Whether a tile has something on its ground.
    pub fn is_covered(&self, tile: u32) -> bool {
        self.parts[tile as usize].overlay.is_some()
    }

    /// The weight in a model of a tile that the sample has so often.
    pub fn weight(count: f64) -> f64 {
        count.max(UNSEEN)
    }
}
