//! From a tileset to the solver's rules.

use std::hash::Hash;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use indexmap::{IndexMap, IndexSet};
use mapgen::area::Area;
use mapgen::{Group, Guide, Model};
use serde::{Deserialize, Serialize};
use solver::Rules;

use crate::edges::Edges;
use crate::options::{Matching, Options};
use crate::sketch::SketchedTiles;
use crate::terrain::{Analysis, Drafter, MarkedDrafter};
use crate::tile::{SampleMap, TileMap, pairs};
use crate::tileset::{Grammar, Tileset};

/// All that the rules are made from. It has no art, so it is cheap to send to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelInput {
    names: Vec<String>,
    weights: Vec<f64>,
    grammar: Grammar,
    /// `None` when relaxed to pairs.
    matching: Option<Matching>,
    /// Whether the arrangements on the rim of a sample may stand on the rim of the map.
    rims: bool,
    groups: Vec<Group>,
    /// Only when matching by terrain.
    analysis: Option<Arc<Analysis>>,
    sketch: Option<SketchedTiles>,
}

impl Tileset {
    pub fn model_input(&self, options: &Options) -> ModelInput {
        let tiles = if options.matches_terrain() { &self.tiles } else { self.own_tiles() };
        ModelInput {
            names: self.names(),
            weights: tiles.iter().map(|tile| tile.weight).collect(),
            grammar: self.grammar.clone(),
            matching: (!options.relax).then_some(options.matching),
            rims: false,
            groups: self.groups(),
            analysis: self.analysis.clone().filter(|_| options.matches_terrain()),
            sketch: options.sketch.as_ref().map(|sketch| sketch.tiles(self)),
        }
    }
}

impl ModelInput {
    /// Makes room for cells that are given. On the rim of the map they may come from the rim of the
    /// sample, so that a sample with a hole in it can be mended.
    pub fn around<'a>(self, given: impl IntoIterator<Item = &'a TileMap>) -> Self {
        let touches_rim = |map: &TileMap| map.filled().any(|(at, _)| Area::of(map).is_on_rim(at));
        Self { rims: given.into_iter().any(touches_rim), ..self }
    }

    /// Whether so few of the sample's arrangements recur that a map can only copy parts of it.
    pub fn will_copy(&self) -> bool {
        let (Grammar::Samples(samples), Some(matching @ (Matching::Cross | Matching::Square))) =
            (&self.grammar, self.matching)
        else {
            return false;
        };
        arrangements(samples, matching, false).is_ok_and(|(_, counts)| 2.0 * counts.len() as f64 > counts.iter().sum())
    }

    /// A model whose values are the indices of the tiles.
    pub fn model(&self) -> Result<Model> {
        ensure!(
            self.weights.iter().any(|weight| *weight > 0.0),
            "Every tile is turned off. Give one a weight above 0."
        );
        let mut guide = self.sketch.clone().map(|sketch| Arc::new(sketch) as Arc<dyn Guide>);
        let rules = match (&self.grammar, self.matching) {
            (Grammar::Labels(edges), _) => {
                Rules::from_labels(&self.weights, &numbered(edges.iter().map(Edges::each_ref)))
            }
            (Grammar::TerrainSet(markings), _) => {
                guide = Some(Arc::new(MarkedDrafter { markings: markings.clone(), sketch: self.sketch.clone() }));
                Rules::from_labels(&self.weights, &numbered(markings.labels()))
            }
            (Grammar::Pairs { across, down }, _) => Rules::from_pairs(&self.weights, across, down),
            (Grammar::Samples(samples), None) => {
                Rules::from_pairs(&self.weights, &pairs(samples, 1), &pairs(samples, 2))
            }
            (Grammar::Samples(samples), Some(Matching::Terrain)) => {
                let analysis = self.analysis.as_ref().context(
                    "The sample cannot be matched by terrain: no tile of it fills an area, or it has more than 2,048 \
                     different tiles or 262,144 cells. Choose another matching.",
                )?;
                guide = Some(Arc::new(Drafter::new(analysis.clone(), samples.clone(), self.sketch.clone())?));
                let weights = Vec::from_iter(self.weights.iter().copied().map(Analysis::weight));
                Rules::from_pairs(&weights, &analysis.pairs(1, samples), &analysis.pairs(2, samples))
            }
            (Grammar::Samples(samples), Some(matching)) => {
                let (windows, counts) = arrangements(samples, matching, self.rims)?;
                let labels = numbered(windows.iter().map(|window| overlaps(window, matching)));
                let centres: Vec<_> = windows.iter().map(|window| window[4]).collect();
                Rules::from_labels(&counts, &labels).and_then(|rules| rules.with_values(&centres))
            }
        };
        let mut model = Model::new(rules?, self.names.clone(), "tile");
        (model.groups, model.guide) = (self.groups.clone(), guide);
        Ok(model)
    }
}

/// Gives equal labels equal numbers.
fn numbered<Label: Hash + Eq>(edges: impl Iterator<Item = [Label; 4]>) -> Vec<[u32; 4]> {
    let mut labels = IndexSet::new();
    edges.map(|edges| edges.map(|label| labels.insert_full(label).0 as u32)).collect()
}

/// A tile with its neighbours, row by row. A cross leaves the corners at 0.
type Window = [u32; 9];

/// Beyond the rim of a sample. No window has it for a centre, so none can stand on that side.
const OUTSIDE: u32 = u32::MAX;

/// The distinct arrangements around the inner cells of the samples, and how often each occurs.
/// Those on the `rims` count for so little that they are only taken when nothing else fits.
fn arrangements(samples: &[SampleMap], matching: Matching, rims: bool) -> Result<(Vec<Window>, Vec<f64>)> {
    let counts_in = |i: usize| matching == Matching::Square || i % 2 == 1 || i == 4;
    let mut counts = IndexMap::<Window, f64>::new();
    for sample @ &SampleMap { width, height, .. } in samples {
        let at = |x, y| if sample.contains((x, y)) { sample[(x, y)] } else { OUTSIDE };
        let margin = usize::from(!rims);
        for (x, y) in (margin..height - margin).flat_map(|y| (margin..width - margin).map(move |x| (x, y))) {
            let window: Window = std::array::from_fn(|i| {
                if counts_in(i) { at((x + i % 3).wrapping_sub(1), (y + i / 3).wrapping_sub(1)) } else { 0 }
            });
            *counts.entry(window).or_default() += if window.contains(&OUTSIDE) { 1e-9 } else { 1.0 };
            ensure!(
                counts.len() <= solver::MAX_STATES,
                "The sample has more arrangements than the limit of 16,384 patterns. Relax the matching, or use a \
                 smaller sample."
            );
        }
    }
    Ok(counts.into_iter().unzip())
}

/// The cells that a window shares with that of its neighbour above, right, below and left. Two
/// windows fit when these are equal, so they serve as edge labels.
fn overlaps(window: &Window, matching: Matching) -> [Vec<u32>; 4] {
    let shared: [&[usize]; 4] = match matching {
        Matching::Cross => [&[1, 4], &[4, 5], &[4, 7], &[3, 4]],
        _ => [&[0, 1, 2, 3, 4, 5], &[1, 2, 4, 5, 7, 8], &[3, 4, 5, 6, 7, 8], &[0, 1, 3, 4, 6, 7]],
    };
    shared.map(|cells| cells.iter().map(|&cell| window[cell]).collect())
}
