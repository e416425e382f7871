//! What was learnt from a sample, and what to expect of it.

use std::collections::BTreeMap;

use document::sort::ranked;
use mapgen::{MapSource, Model, Value};
use raster::Picture;
use serde::{Deserialize, Serialize};
use solver::Rules;

use crate::{Inks, Learning, World};

/// The vocabulary in brief.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// How many distinct patterns there are.
    pub kinds: usize,
    /// The commonest of them, each with its number of appearances.
    pub patterns: Vec<(Picture, u32)>,
    /// How often a pattern's last pixel is guessed wrongly from its others, against how often
    /// it is with no help: near 0 for structure, and near 1 for noise.
    disorder: f64,
}

impl Study {
    const MOST_PATTERNS: usize = 512;
    /// Patterns times cells: about a second of work.
    const SLOW_WORK: u64 = 150_000_000;

    /// `model` is the one made from `sample`.
    pub fn new(sample: &Picture, model: &Model) -> Self {
        let (rules, inks) = (&model.rules, Inks::of(sample));
        let (n, weights) = (rules.window(), rules.weights());
        let states = ranked(0..rules.states(), |state| weights[state]);
        let pictured = |&state: &usize| {
            let pixel = |x, y| inks.colour(rules.pattern(state)[y * n + x]).unwrap_or_default();
            (Picture::from_fn(n, n, pixel), weights[state] as u32)
        };
        let total: f64 = weights.iter().sum();
        let last = n * n - 1;
        let guessed: f64 = groups(rules, &|i| i != last).iter().map(|group| heaviest(group.iter().copied())).sum();
        let guessed_blind = heaviest(groups(rules, &|i| i == last).iter().map(|group| group.iter().sum()));
        Self {
            kinds: rules.states(),
            patterns: states.iter().take(Self::MOST_PATTERNS).map(pictured).collect(),
            disorder: (total - guessed) / (total - guessed_blind).max(1.0),
        }
    }

    /// Why any output will disappoint, and the setting to change. `world` has the sample that this studied.
    pub fn advice_on_quality(&self, world: &World) -> Option<String> {
        let (n, colours) = (world.options().n, world.source().names().len());
        Some(if colours == 1 {
            "The sample has one colour, so the output has too. Draw something on it.".into()
        } else if self.disorder > 0.55 {
            let remedy =
                if n < *Learning::N.end() { format!("Raise N to {}", n + 1) } else { "Lower the symmetry".into() };
            format!(
                "The output is mostly noise, because almost any {n} × {n} pattern may follow any other. \
                 {remedy}, or draw larger shapes."
            )
        } else {
            return None;
        })
    }

    pub fn advice_on_speed(&self, world: &World) -> Option<String> {
        let (kinds, cells) = (self.kinds, world.pins().cells.len());
        (kinds as u64 * cells as u64 > Self::SLOW_WORK).then(|| {
            format!(
                "This will be slow, because each of {cells} cells chooses among {kinds} patterns. \
                 Choose a smaller size, a lower N or less symmetry."
            )
        })
    }
}

/// The patterns' weights, grouped by the pixels at the places that are `known`.
fn groups(rules: &Rules, known: &dyn Fn(usize) -> bool) -> Vec<Vec<f64>> {
    let mut groups = BTreeMap::<Vec<Value>, Vec<f64>>::new();
    for (state, &weight) in rules.weights().iter().enumerate() {
        let pixels = rules.pattern(state).iter().enumerate().filter(|&(place, _)| known(place));
        groups.entry(pixels.map(|(_, &value)| value).collect()).or_default().push(weight);
    }
    groups.into_values().collect()
}

fn heaviest(weights: impl Iterator<Item = f64>) -> f64 {
    weights.fold(0.0, f64::max)
}
