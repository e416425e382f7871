//! From a sample to the solver's rules.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Result, ensure};
use indexmap::IndexSet;
use mapgen::{Ground, Model, Value};
use raster::{Colour, Picture, Raster};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use solver::{Rules, Side};

/// The most pixels a side that a sample may have.
pub const MAX_SAMPLE_SIDE: usize = 512;

/// How a sample is read. Recipes hold this as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learning {
    /// The side of a pattern.
    pub n: usize,
    /// How many of a window's eight turns and mirrors are learnt: 1 is as drawn, 2 adds its mirror.
    pub symmetry: usize,
    /// Whether windows run over the sample's edges and come back on the other side.
    pub wrap_input: bool,
    /// Whether the output stands on the sample's bottom row.
    pub ground: bool,
}

impl Default for Learning {
    fn default() -> Self {
        Self { n: 3, symmetry: 8, wrap_input: true, ground: false }
    }
}

impl Learning {
    pub const N: RangeInclusive<usize> = 2..=6;

    /// What stands on the ground has an up and a down, so it is mirrored at most.
    pub fn grounded(self) -> Self {
        Self { ground: true, symmetry: self.symmetry.min(2), ..self }
    }

    pub fn check(self) -> Result<()> {
        let Self { n, symmetry, .. } = self;
        ensure!(Self::N.contains(&n), "N is {n}, and the limit is 2 to 6. Choose one of those.");
        ensure!(
            (1..=8).contains(&symmetry),
            "The symmetry is {symmetry}, and the limit is 1 to 8. Choose one of those."
        );
        Ok(())
    }
}

pub fn check_sample((width, height): (usize, usize)) -> Result<()> {
    let fits = [width, height].iter().all(|side| (1..=MAX_SAMPLE_SIDE).contains(side));
    ensure!(fits, "The sample is {width} × {height} pixels, and the limit is 512 a side. Crop or shrink it.");
    Ok(())
}

/// A sample's colours, commonest first. A colour's place is its [`Value`] in the model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inks {
    pub names: Vec<String>,
    colours: IndexSet<Colour, FxBuildHasher>,
}

impl Inks {
    pub fn of(sample: &Picture) -> Self {
        let colours: IndexSet<_, _> = sample.palette().into_iter().map(|(colour, _)| colour).collect();
        Self { names: colours.iter().map(Colour::to_string).collect(), colours }
    }

    pub fn colour(&self, value: Value) -> Option<Colour> {
        self.colours.get_index(value as usize).copied()
    }

    pub fn value(&self, colour: Colour) -> Option<Value> {
        self.colours.get_index_of(&colour).map(|place| place as Value)
    }

    /// `sample` is the picture that these are of.
    pub fn values(&self, sample: &Picture) -> Raster<Value> {
        sample.converted(|colour| self.value(colour).unwrap_or_default())
    }
}

/// All that the rules are made from, which is what a worker is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelInput {
    pub sample: Arc<Picture>,
    pub learning: Learning,
}

impl ModelInput {
    /// A model whose values are the sample's colours, commonest first.
    pub fn model(&self) -> Result<Model> {
        let Self { sample, learning } = self;
        learning.check()?;
        check_sample(sample.size())?;
        let inks = Inks::of(sample);
        let values = inks.values(sample);
        let sample = solver::Sample { width: sample.width, height: sample.height, values: &values.cells };
        let reading = solver::Learning { window: learning.n, symmetry: learning.symmetry, wrap: learning.wrap_input };
        let mut model = Model::new(Rules::learn(std::slice::from_ref(&sample), reading)?, inks.names, "colour");
        if !learning.ground {
            return Ok(model.keeping_shapes(&values, reading));
        }
        model.ground = Some(ground(&model.rules, &sample, learning.wrap_input));
        Ok(model)
    }
}

/// In the reference implementation the ground is the last pattern learnt. Where that one is a turned
/// copy, or cannot stand beside itself, as on uneven soil, any window of the sample's bottom row will do.
fn ground(rules: &Rules, sample: &solver::Sample, across_seam: bool) -> Ground {
    let (states, n) = (0..rules.states(), rules.window());
    let overhang = if across_seam { 0 } else { n - 1 };
    let (columns, bottom) = (sample.width - overhang, sample.height - 1 - overhang);
    let windows = |rows: std::ops::Range<usize>| {
        let mut found = BTreeSet::new();
        for (x, y) in rows.flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let at = |dx, dy| sample.values[(y + dy) % sample.height * sample.width + (x + dx) % sample.width];
            found.insert((0..n * n).map(|i| at(i % n, i / n)).collect::<Vec<_>>());
            found.insert((0..n * n).map(|i| at(n - 1 - i % n, i / n)).collect::<Vec<_>>());
        }
        states.clone().map(|state| found.contains(rules.pattern(state))).collect::<Vec<_>>()
    };
    let allowed = windows(bottom..bottom + 1);
    let last = states.end - 1;
    if allowed[last] && rules.allows(last, Side::East, last) {
        let only_last: Vec<_> = states.map(|state| state == last).collect();
        return Ground { allowed: only_last.clone(), reserved: only_last, across_seam };
    }
    let reserved = allowed.iter().zip(windows(0..bottom)).map(|(&low, high)| low && !high).collect();
    Ground { allowed, reserved, across_seam }
}
