//! The overlapping model: rules from the patterns of a sample.

use super::adjacency::Adjacency;
use super::numbering::Numbering;
use super::{Patterns, Rules};
use crate::{Error, MAX_STATES};

/// A grid of values to learn from.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Row by row from the top left.
    pub values: &'a [u32],
}

/// How patterns are cut from a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learning {
    /// N, the side of a pattern: 2 to 6.
    pub window: usize,
    /// How many of a pattern's images count: 1 (as drawn), 2 (and mirrored), up to 8 (every quarter
    /// turn anticlockwise, each followed by its mirror image).
    pub symmetry: usize,
    /// Whether patterns run over the sample's edges and come back on the other side.
    pub wrap: bool,
}

impl Rules {
    /// Learns the patterns of some samples. Two may be neighbours when they agree where they overlap.
    ///
    /// States are numbered by first appearance, and their weights are their counts.
    pub fn learn(samples: &[Sample], learning: Learning) -> Result<Self, Error> {
        let Learning { window, symmetry, .. } = learning;
        if !(2..=6).contains(&window) {
            return Err(Error::Window(window));
        }
        if !(1..=8).contains(&symmetry) {
            return Err(Error::Symmetry(symmetry));
        }
        let mut drawn = PatternCounts::default();
        for sample in samples {
            drawn.cut(sample, learning)?;
        }
        let PatternCounts { patterns, counts, .. } = drawn.with_images(learning)?;
        let adjacency = Adjacency::from_labels(&overlaps(&patterns, window));
        let mut rules = Self::assemble(adjacency.into(), Patterns::new(window, patterns).into(), &counts)?;
        rules.measure_shares(samples);
        Ok(rules)
    }
}

/// Distinct patterns, end to end, and how often each was seen.
#[derive(Default)]
struct PatternCounts {
    numbering: Numbering,
    patterns: Vec<u32>,
    counts: Vec<f64>,
}

impl PatternCounts {
    fn add(&mut self, pattern: &[u32], count: f64) -> Result<(), Error> {
        match self.numbering.number(pattern) {
            MAX_STATES => return Err(Error::TooManyStates),
            known if known < self.counts.len() => self.counts[known] += count,
            _ => {
                self.patterns.extend(pattern);
                self.counts.push(count);
            }
        }
        Ok(())
    }

    fn cut(&mut self, sample: &Sample, Learning { window, wrap, .. }: Learning) -> Result<(), Error> {
        let &Sample { width, height, values } = sample;
        if values.len() != width.saturating_mul(height) {
            return Err(Error::Length(values.len(), width.saturating_mul(height)));
        }
        let overhang = if wrap { 0 } else { window - 1 };
        if width.min(height) <= overhang {
            return Err(Error::SampleTooSmall(window));
        }
        let mut pattern = Vec::new();
        for top in 0..height - overhang {
            for left in 0..width - overhang {
                pattern.clear();
                for y in top..top + window {
                    let row = &values[y % height * width..][..width];
                    match row.get(left..left + window) {
                        Some(within) => pattern.extend(within),
                        None => pattern.extend(row.iter().cycle().skip(left).take(window)),
                    }
                }
                self.add(&pattern, 1.0)?;
            }
        }
        Ok(())
    }

    fn with_images(&self, Learning { window: n, symmetry, .. }: Learning) -> Result<PatternCounts, Error> {
        let turned = |old: &[u32]| (0..n * n).map(|at| old[at % n * n + n - 1 - at / n]).collect::<Vec<_>>();
        let mirrored = |old: &[u32]| (0..n * n).map(|at| old[at / n * n + n - 1 - at % n]).collect::<Vec<_>>();
        let mut all = PatternCounts::default();
        for (pattern, &count) in self.patterns.chunks(n * n).zip(&self.counts) {
            let mut pattern = pattern.to_vec();
            for image in 0..symmetry {
                if image % 2 == 0 {
                    all.add(&pattern, count)?;
                } else {
                    all.add(&mirrored(&pattern), count)?;
                    pattern = turned(&pattern);
                }
            }
        }
        Ok(all)
    }
}

/// The strips that each pattern shares with its neighbours. They serve as its edge labels.
fn overlaps(patterns: &[u32], n: usize) -> Vec<[u32; 4]> {
    let mut numbering = Numbering::default();
    let mut strip = Vec::new();
    let labels = patterns.chunks(n * n).map(|pattern| {
        [(0..n, 0..n - 1), (1..n, 0..n), (0..n, 1..n), (0..n - 1, 0..n)].map(|(columns, rows)| {
            strip.clear();
            rows.for_each(|y| strip.extend(&pattern[y * n..][columns.clone()]));
            numbering.number(&strip) as u32
        })
    });
    labels.collect()
}
