//! Choosing how to match a sample when nobody has said.

use std::sync::Arc;

use mapgen::measures::{Measures, copied};
use mapgen::{Grid, Growth, Job, Settings, Tuning, Value};
use serde::{Deserialize, Serialize};

use crate::model::ModelInput;
use crate::options::Options;
use crate::terrain::Analysis;
use crate::tile::{SampleMap, TileMap};
use crate::tileset::{Grammar, Tileset};

/// Why cross matching gives no good map of a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Shortcoming {
    #[strum(to_string = "cannot fill a map")]
    Fails,
    #[strum(to_string = "would copy the sample")]
    Copies,
    #[strum(to_string = "would lose much of the sample")]
    Loses,
    #[strum(to_string = "would break up the sample's rooms")]
    BreaksRooms,
    #[strum(to_string = "would draw shores unlike the sample's")]
    SpoilsShores,
}

const TRIAL_SIDE: usize = 64;
const TRIAL_SEEDS: u32 = 2;
/// A sample with more arrangements than this is slow to try, and few of them recur.
const MOST_STATES: usize = 1500;

/// All that it takes to try cross matching. It has no art, so it is cheap to send to a worker.
#[derive(Serialize, Deserialize)]
pub struct Trial {
    input: ModelInput,
    tuning: Option<Tuning>,
    analysis: Arc<Analysis>,
    reference: Reference,
}

/// What a map is measured against.
#[derive(Serialize, Deserialize)]
struct Reference {
    samples: Vec<SampleMap>,
    /// For each tile of a Tiled map, its tile id in each layer, without flips.
    ids: Option<Vec<Vec<Value>>>,
}

impl Tileset {
    /// `None` if there is no other way to match it.
    pub fn trial(&self) -> Option<Trial> {
        let options = Options::default();
        Some(Trial {
            analysis: self.analysis.clone()?,
            reference: self.reference()?,
            input: self.model_input(&options),
            tuning: options.tuning(self, &Settings::new(TRIAL_SIDE, TRIAL_SIDE)),
        })
    }

    /// How like the sample a map is, if there is a sample.
    pub fn measures(&self, map: &TileMap) -> Option<Measures> {
        Some(self.reference()?.measures(map))
    }

    fn reference(&self) -> Option<Reference> {
        let Grammar::Samples(samples) = &self.grammar else { return None };
        let stacks = self.template.as_ref().map(|template| template.stacks.iter());
        let ids = stacks.map(|stacks| stacks.map(|stack| stack.iter().map(|gid| gid.id()).collect()).collect());
        Some(Reference { samples: samples.clone(), ids })
    }
}

impl Trial {
    /// Found by growing maps of a fixed size from fixed seeds, so it depends on the sample alone.
    pub fn shortcoming(&self) -> Option<Shortcoming> {
        let Self { input, tuning, analysis, reference } = self;
        if analysis.is_framed() {
            return Some(Shortcoming::BreaksRooms);
        }
        let Some(model) = input.model().ok().filter(|it| it.rules.states() <= MOST_STATES) else {
            return Some(Shortcoming::Copies);
        };
        (0..TRIAL_SEEDS).find_map(|seed| {
            let settings = Settings { seed, ..Settings::new(TRIAL_SIDE, TRIAL_SIDE) };
            let mut growth = Growth::new(&model, &Job { tuning: tuning.clone(), ..Job::new(settings) }).ok()?;
            while !growth.advance(256) {
                if growth.progress().steps > 2 * growth.progress().total as u64 {
                    return Some(Shortcoming::Fails);
                }
            }
            let grown = growth.finish();
            match reference.measures(&grown.grid) {
                _ if grown.failure.is_some() => Some(Shortcoming::Fails),
                Measures { copied, .. } if copied > 0.25 => Some(Shortcoming::Copies),
                Measures { drift, kinds, dressed, .. } => {
                    let is_like = drift <= 0.2 && kinds >= 0.75 && dressed.is_none_or(|it| (0.6..=1.5).contains(&it));
                    let spoils = analysis.drift_of_shores(&grown.grid) > 0.15;
                    (!is_like).then_some(Shortcoming::Loses).or(spoils.then_some(Shortcoming::SpoilsShores))
                }
            }
        })
    }
}

impl Reference {
    fn measures(&self, map: &TileMap) -> Measures {
        let cells = Vec::from_iter(self.samples.iter().flat_map(|sample| &sample.cells).copied().map(Some));
        let (pooled, layers) = (Grid { width: cells.len(), height: 1, cells }, self.layers(map));
        let copies = self.samples.iter().map(|sample| copied(&self.layers(&sample.converted(Some))[0], &layers[0]));
        Measures { copied: copies.fold(0.0, f64::max), ..Measures::of(&self.layers(&pooled), &layers) }
    }

    /// From the bottom up.
    fn layers(&self, map: &TileMap) -> Vec<Grid<Value>> {
        let Some(ids) = &self.ids else { return vec![map.clone()] };
        let layer = |layer: usize| map.map(|tile| Some(ids[tile as usize][layer]).filter(|&id| id > 0));
        (0..ids[0].len()).map(layer).collect()
    }
}
