//! How to search.

use crate::Error;

/// Which undecided cell is chosen next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Heuristic {
    /// The one whose weighted options have the least entropy.
    #[default]
    Entropy,
    /// The one with the fewest options.
    Mrv,
    /// The first, row by row.
    Scanline,
}

/// What follows a contradiction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Strategy {
    /// Take back the last choices. If that fails, clear a block around the spot, larger each time.
    #[default]
    Repair,
    /// Begin a new attempt, as the classic algorithm does.
    Restart,
}

/// How many choices an attempt may make without getting further than it has been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Limit {
    /// A number that suits the size of the grid.
    #[default]
    Automatic,
    /// This many.
    After(u64),
    /// Any number. The work budget still ends the run.
    Never,
}

/// A seed, and the ways in which a search differs from the default.
///
/// [`Solver::new`](crate::Solver::new) refuses numbers outside the ranges given here.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub(crate) seed: u32,
    pub(crate) heuristic: Heuristic,
    pub(crate) strategy: Strategy,
    pub(crate) attempts: u32,
    pub(crate) effort: f64,
    pub(crate) steering: f64,
    pub(crate) shares: Vec<(u32, f64)>,
    /// Start, minimum and maximum.
    pub(crate) temperature: [f64; 3],
    /// Depth, cost and entropy.
    pub(crate) ranking: [f64; 3],
    pub(crate) plateau: Limit,
}

impl Settings {
    /// Entropy order and repair, with up to 20 attempts.
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            heuristic: Heuristic::default(),
            strategy: Strategy::default(),
            attempts: 20,
            effort: 1.0,
            steering: 0.0,
            shares: Vec::new(),
            temperature: [0.0; 3],
            ranking: [0.0, 0.0, 1.0],
            plateau: Limit::default(),
        }
    }

    /// Sets the order of cells.
    pub fn heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// Sets what follows a contradiction.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Sets how often the search may begin from nothing: at least once.
    pub fn attempts(self, attempts: u32) -> Self {
        Self { attempts, ..self }
    }

    /// Multiplies the work budget by a number of 0 or more. The budget grows with the grid and the
    /// rules, and only a run that meets contradictions can exhaust it.
    pub fn effort(self, effort: f64) -> Self {
        Self { effort, ..self }
    }

    /// Steers choices so that each listed value covers its share of the output. The strength and
    /// the shares are from 0 to 1. Shares are aims; use [`Amount`](crate::Amount) for a promise.
    pub fn follow_shares(self, strength: f64, shares: &[(u32, f64)]) -> Self {
        Self { steering: strength, shares: shares.to_vec(), ..self }
    }

    /// Sets the chance, from 0 to 1, that a choice takes the likeliest option and does not draw one.
    /// It moves towards `max` at each contradiction and towards `min` at each choice. All are 0 at first.
    pub fn temperature(self, start: f64, min: f64, max: f64) -> Self {
        Self { temperature: [start, min, max], ..self }
    }

    /// Weighs, each from 0 to 1,000, what brings a cell forward in the order. Scanline order ignores this.
    ///
    /// - `depth`: it was narrowed recently, so the search digs on where it is. 0 at first.
    /// - `cost`: its likeliest option has most of its weight. 0 at first.
    /// - `entropy`: the heuristic's own measure is low. 1 at first.
    pub fn ranking(self, depth: f64, cost: f64, entropy: f64) -> Self {
        Self { ranking: [depth, cost, entropy], ..self }
    }

    /// Sets when an attempt that gets no further is ended.
    pub fn plateau(self, plateau: Limit) -> Self {
        Self { plateau, ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let require = |holds: bool, name, range| holds.then_some(()).ok_or(Error::Setting(name, range));
        let fraction = |number: &f64| (0.0..=1.0).contains(number);
        let [_, min, max] = self.temperature;
        require(self.attempts > 0, "number of attempts", "at 1 or more")?;
        require(self.effort >= 0.0, "effort", "at 0 or more")?;
        require(fraction(&self.steering), "strength of steering", "from 0 to 1")?;
        require(self.shares.iter().all(|(_, share)| fraction(share)), "share of a value", "from 0 to 1")?;
        require(self.temperature.iter().all(fraction), "temperature", "from 0 to 1")?;
        require(min <= max, "minimum temperature", "no higher than the maximum")?;
        require(self.ranking.iter().all(|weight| (0.0..=1000.0).contains(weight)), "ranking", "from 0 to 1,000")
    }
}
