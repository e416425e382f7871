//! Weighted states, what they show, and which may be neighbours.

mod adjacency;
mod learn;
mod losses;
mod numbering;
mod table;
mod tiles;

use std::sync::Arc;

pub(crate) use adjacency::Adjacency;
pub use learn::{Learning, Sample};
pub(crate) use losses::Losses;
pub(crate) use table::Table;
pub use tiles::{TileDesign, Variant};

use crate::{Error, MAX_STATES, Side};

/// One word of four sets, one for each side. A plain array is not vectorised in a program that is linked for size, as
/// the page is.
pub(crate) type Quad = wide::u64x4;

/// What may stand next to what, and how likely it is. Clones are cheap, and can go to other threads.
#[derive(Clone)]
pub struct Rules {
    pub(crate) adjacency: Arc<Adjacency>,
    pub(crate) patterns: Arc<Patterns>,
    weights: Arc<[f64]>,
    /// How much of the sample each value of the palette covers.
    shares: Arc<[f64]>,
}

/// What the states show.
pub(crate) struct Patterns {
    window: usize,
    /// Every state's pattern, end to end.
    pub values: Vec<u32>,
    /// The distinct values, in rising order.
    pub palette: Vec<u32>,
    /// `values` as indices into the palette.
    indexed: Vec<u32>,
}

impl Patterns {
    fn new(window: usize, values: Vec<u32>) -> Self {
        let mut palette = values.clone();
        palette.sort_unstable();
        palette.dedup();
        let indexed = values.iter().map(|value| palette.partition_point(|known| known < value) as u32).collect();
        Self { window, values, palette, indexed }
    }

    fn numbered(states: usize) -> Self {
        Self::new(1, (0..states as u32).collect())
    }

    /// Where a value is in the palette.
    pub fn index(&self, value: u32) -> Option<usize> {
        self.palette.binary_search(&value).ok()
    }

    /// Each state's pattern, as indices into the palette.
    pub fn indexed(&self) -> impl Iterator<Item = &[u32]> {
        self.indexed.chunks(self.window * self.window)
    }
}

impl Rules {
    /// Tiles, one for each weight, that may touch only as listed: `across` has (left, right) pairs
    /// and `down` has (upper, lower) pairs. Each tile shows its own number.
    pub fn from_pairs(weights: &[f64], across: &[(usize, usize)], down: &[(usize, usize)]) -> Result<Self, Error> {
        let states = within_limit(weights.len())?;
        if let Some(unknown) = across.iter().chain(down).map(|&(a, b)| a.max(b)).find(|&state| state >= states) {
            return Err(Error::UnknownState(unknown));
        }
        Self::assemble(Adjacency::from_pairs(states, across, down).into(), Patterns::numbered(states).into(), weights)
    }

    /// Tiles with a label on each side, in the order of [`Side::ALL`]. Facing labels must be equal.
    /// Each tile shows its own number.
    pub fn from_labels(weights: &[f64], labels: &[[u32; 4]]) -> Result<Self, Error> {
        let states = within_limit(labels.len())?;
        Self::assemble(Adjacency::from_labels(labels).into(), Patterns::numbered(states).into(), weights)
    }

    /// The same rules as tiles, in which each state shows the given value. Several may show the same.
    pub fn with_values(&self, values: &[u32]) -> Result<Self, Error> {
        if values.len() != self.states() {
            return Err(Error::Length(values.len(), self.states()));
        }
        Self::assemble(self.adjacency.clone(), Patterns::new(1, values.to_vec()).into(), &self.weights)
    }

    /// The same rules with a new weight for each state. A weight of 0 bans its state.
    pub fn with_weights(&self, weights: &[f64]) -> Result<Self, Error> {
        Self::assemble(self.adjacency.clone(), self.patterns.clone(), weights)
    }

    fn assemble(adjacency: Arc<Adjacency>, patterns: Arc<Patterns>, weights: &[f64]) -> Result<Self, Error> {
        if weights.len() != adjacency.states() {
            return Err(Error::Length(weights.len(), adjacency.states()));
        }
        if let Some(&weight) = weights.iter().find(|weight| !(0.0..=f64::MAX).contains(*weight)) {
            return Err(Error::Weight(weight));
        }
        let heaviest = weights.iter().copied().fold(0.0, f64::max);
        if heaviest == 0.0 {
            return Err(Error::NoStates);
        }
        let mut amounts = vec![0.0; patterns.palette.len()];
        for (pattern, weight) in patterns.indexed().zip(weights) {
            pattern.iter().for_each(|&value| amounts[value as usize] += weight / heaviest);
        }
        Ok(Self { adjacency, patterns, weights: weights.into(), shares: shares(&amounts) })
    }

    /// Patterns undercount the edges of a sample that does not wrap, so count its cells instead.
    fn measure_shares(&mut self, samples: &[Sample]) {
        let mut amounts = vec![0.0; self.patterns.palette.len()];
        let values = samples.iter().flat_map(|sample| sample.values);
        values.filter_map(|&value| self.patterns.index(value)).for_each(|value| amounts[value] += 1.0);
        self.shares = shares(&amounts);
    }

    /// The number of states.
    pub fn states(&self) -> usize {
        self.weights.len()
    }

    /// Each state's weight.
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// The side of a pattern: N for learnt rules, and 1 for tiles.
    pub fn window(&self) -> usize {
        self.patterns.window
    }

    /// The values of a state, row by row.
    pub fn pattern(&self, state: usize) -> &[u32] {
        let area = self.window() * self.window();
        &self.patterns.values[state * area..][..area]
    }

    /// Whether `next` may stand on that side of `state`.
    pub fn allows(&self, state: usize, side: Side, next: usize) -> bool {
        let allowed = self.adjacency.allowed(self.adjacency.groups(state)[side as usize]);
        allowed.iter().any(|part| part.word as usize == next / 64 && part.bits >> (next % 64) & 1 == 1)
    }

    #[inline]
    pub(crate) fn table(&self) -> &Table {
        self.adjacency.table.get_or_init(|| Table::new(&self.adjacency))
    }

    /// Only with edge labels.
    #[inline]
    pub(crate) fn losses(&self) -> &Losses {
        self.adjacency.losses.get_or_init(|| Losses::new(&self.adjacency))
    }

    /// How much of the sample some values cover, from 0 to 1. For tiles, their share of the weight.
    pub fn share(&self, values: &[u32]) -> f64 {
        let shares = self.patterns.palette.iter().zip(self.shares.iter());
        shares.filter(|(value, _)| values.contains(value)).map(|(_, share)| share).sum()
    }
}

fn within_limit(states: usize) -> Result<usize, Error> {
    if states > MAX_STATES { Err(Error::TooManyStates) } else { Ok(states) }
}

fn shares(amounts: &[f64]) -> Arc<[f64]> {
    let total: f64 = amounts.iter().sum();
    amounts.iter().map(|amount| amount / total).collect()
}
