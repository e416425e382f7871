//! Drafting a map: its ground, then its tiles, then its objects.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use document::Chance;
use document::sort::{distinct, inserted};
use mapgen::area::{Area, Offset, windows};
use mapgen::measures::varied_windows;
use mapgen::{Grid, Guide, Model, Position, Rule, Settings, Value};
use solver::Rules;

use super::building::hash;
use super::dressing::Dressing;
use super::ground::commonest;
use super::situation::Situation;
use super::structures::Structure;
use super::variants::Count;
use super::{Analysis, Part, UNSEEN};
use crate::sketch::SketchedTiles;
use crate::tile::{SampleMap, pairs};

/// What all the drafts from one sample have in common.
pub(crate) struct Drafter {
    pub(super) analysis: Arc<Analysis>,
    /// Of tiles.
    pub(super) samples: Vec<SampleMap>,
    pub(super) sketch: Option<SketchedTiles>,
    /// Of the classes.
    pub(super) rules: Rules,
    tiles: BTreeMap<Part, Vec<Value>>,
    pub(super) windows: BTreeSet<[Part; 4]>,
    /// The hashes of the sample's larger windows of classes, in rising order.
    pub(super) views: Vec<u64>,
    pub(super) structures: Vec<Structure>,
    pub(super) situations: Vec<Situation>,
}

impl Drafter {
    pub fn new(analysis: Arc<Analysis>, samples: Vec<SampleMap>, sketch: Option<SketchedTiles>) -> Result<Self> {
        let ground = &analysis.ground;
        let weights = Vec::from_iter(ground.counts.iter().map(|&count| count.max(UNSEEN)));
        let rules = Rules::from_pairs(&weights, &ground.classes.pairs(1), &ground.classes.pairs(2))?;
        let mut tiles = BTreeMap::<_, Vec<_>>::new();
        analysis.parts.iter().zip(0..).for_each(|(&part, tile)| tiles.entry(part).or_default().push(tile));
        let classes = Vec::from_iter(analysis.samples.iter().map(|it| it.converted(|part| part.class as Value)));
        let as_seen = Rules::from_pairs(&ground.counts, &pairs(&classes, 1), &pairs(&classes, 2))?;
        let structures = analysis.structures(&[as_seen, rules.with_weights(&ground.counts)?]);
        let hashes = |sample: &SampleMap| Vec::from_iter(varied_windows(&sample.converted(Some)).map(hash));
        let views = distinct(classes.iter().filter(|_| !structures.is_empty()).flat_map(hashes));
        let (windows, situations) = (inserted(analysis.samples.iter().flat_map(windows)), analysis.situations());
        Ok(Self { analysis, samples, sketch, rules, tiles, windows, views, structures, situations })
    }

    pub(super) fn tiles_of(&self, part: Part) -> &[Value] {
        self.tiles.get(&part).map_or(&[], Vec::as_slice)
    }
}

impl Guide for Drafter {
    fn draft(&self, model: &Model, settings: &Settings, given: &Grid<Value>) -> Result<Grid<Value>> {
        let mut draft = Draft::new(self, model, settings, given)?;
        let parts = draft.lay_ground(settings.seed)?;
        let mut map = draft.choose_tiles(&parts);
        Dressing::new(&mut draft, &mut map).dress();
        draft.meet_counts(&mut map);
        // Tiles of no terrain, such as a tree's, can be sketched too.
        for at in draft.area.positions().filter(|&at| given[at].is_none()) {
            if let Some(tiles) = draft.sketched(at).filter(|tiles| draft.terrain_among(tiles).is_none()) {
                map[at] = draft.chance.pick(tiles).copied();
            }
        }
        Ok(map)
    }
}

/// One draft, and what its job asks for.
pub(super) struct Draft<'a> {
    pub drafter: &'a Drafter,
    pub analysis: &'a Analysis,
    pub area: Area,
    pub given: &'a Grid<Value>,
    pub chance: Chance,
    /// What the weights make of each tile, of each class of ground and of each kind of object.
    pub factors: Vec<f64>,
    pub class_factors: Vec<f64>,
    pub kind_factors: Vec<f64>,
    /// A side of the map, and the tiles allowed along it.
    pub borders: Vec<(usize, Vec<Value>)>,
    pub counts: Vec<Count>,
    pub walkable: Vec<Value>,
    /// The tiles that are not blocked, if any is, and how many more of their cells may be shut in.
    pub open: Vec<Value>,
    pub may_shut_in: usize,
    /// The cells that a walk must join.
    pub joined: Vec<Position>,
    /// Large objects, each with the place that is kept for it.
    pub reserved: Vec<(usize, Offset)>,
}

impl<'a> Draft<'a> {
    fn new(drafter: &'a Drafter, model: &Model, settings: &Settings, given: &'a Grid<Value>) -> Result<Self> {
        let analysis = &*drafter.analysis;
        let factors = model.factors(&settings.rules)?;
        let mut classes = vec![(0.0, 0.0); analysis.ground.counts.len()];
        let mut kinds = vec![(0.0, 0.0); analysis.objects.kinds];
        for (tile, (part, &weight)) in analysis.parts.iter().zip(&analysis.weights).enumerate() {
            let (sums, factor) = match part.overlay {
                None => (&mut classes[part.class], factors[tile]),
                Some(overlay) => {
                    let of_ground = factors[analysis.bare[tile] as usize].max(f64::MIN_POSITIVE);
                    (&mut kinds[analysis.objects.kind_of[overlay]], (factors[tile] / of_ground).min(100.0))
                }
            };
            *sums = (sums.0 + weight * factor, sums.1 + weight);
        }
        let [class_factors, kind_factors] =
            [classes, kinds].map(|sums| sums.iter().map(|(sum, all)| sum / all).collect());

        let (mut borders, mut counts, connect) = (Vec::new(), Vec::new(), settings.rules.connect());
        for rule in settings.rules.iter() {
            match rule {
                Rule::Border(border) => borders.push((border.edge as usize, model.values_named(&border.names)?)),
                Rule::Amount(amount) => {
                    let tiles = model.values_named(std::slice::from_ref(&amount.name))?;
                    let overlays = tiles.iter().map(|&tile| analysis.parts[tile as usize].overlay);
                    counts.push(Count {
                        is_counted: (0..factors.len() as Value).map(|tile| tiles.contains(&tile)).collect(),
                        overlays: overlays.collect::<Option<_>>().unwrap_or_default(),
                        least: amount.at_least.unwrap_or(0),
                        most: amount.at_most.unwrap_or(usize::MAX),
                        now: 0,
                    });
                }
                _ => {}
            }
        }
        Ok(Self {
            drafter,
            analysis,
            area: Area::of_output(settings),
            given,
            chance: Chance::new(settings.seed.into()),
            factors,
            class_factors,
            kind_factors,
            borders,
            counts,
            walkable: model.values_named(&connect.names)?,
            open: if settings.rules.blocked().is_empty() { Vec::new() } else { model.open_values(&settings.rules)? },
            may_shut_in: settings.width * settings.height / 100,
            reserved: Vec::new(),
            joined: connect.join.into_iter().flatten().collect(),
        })
    }

    pub fn sketched(&self, at: Position) -> Option<&'a [Value]> {
        self.drafter.sketch.as_ref()?.at(at, (self.area.width, self.area.height))
    }

    /// The terrain that most of the bare ones among some tiles are wholly of.
    pub fn terrain_among(&self, tiles: &[Value]) -> Option<usize> {
        let parts = tiles.iter().map(|&tile| self.analysis.parts[tile as usize]);
        commonest(
            parts.filter(|part| part.overlay.is_none()).filter_map(|part| self.analysis.ground.terrain_of(part.class)),
        )
    }

    /// What the weights make of the sample's ground as a whole.
    pub fn mean_factor(&self) -> f64 {
        let terrains = || self.analysis.ground.terrains.iter();
        let weighted: f64 = terrains().map(|it| it.share * self.class_factors[it.class]).sum();
        (weighted / terrains().map(|it| it.share).sum::<f64>()).max(1e-3)
    }
}
