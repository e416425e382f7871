//! How soon a slot should be chosen.

use crate::{Grid, Heuristic, Settings, bits};

pub(super) struct Ranking {
    is_scanline: bool,
    /// The weights of depth, cost and entropy. They add up to 1, or are all 0.
    by: [f32; 3],
    /// For each subset of each run of eight states, Σ w in the low half and Σ w·log₂ w in the high.
    sums: Vec<[[u64; 256]; 8]>,
    weights: Vec<f32>,
    /// Reshuffles the ties.
    pub salt: u32,
    pub sections: Option<Sections>,
}

/// Squares of the grid that are finished one after another, row by row. The heuristic then only
/// orders the slots within each.
#[derive(Clone, Copy)]
pub(super) struct Sections(pub Grid);

impl Sections {
    const SIDE: usize = 16;

    fn number(self, slot: usize) -> u64 {
        let (x, y) = self.0.position(slot);
        (y / Self::SIDE * self.0.width().div_ceil(Self::SIDE) + x / Self::SIDE) as u64
    }
}

const NOISE_BITS: u32 = 16;
/// Weights are scaled to about this total, at which both sums fit in 32 bits.
const TOTAL_WEIGHT: f64 = (1 << 27) as f64;

impl Ranking {
    /// No ordinary rank is below this.
    const ORDINARY: u64 = 1 << 40;

    pub fn new(settings: &Settings, weights: &[f32], salt: u32) -> Self {
        // With equal weights, the least entropy is the fewest options.
        let counted = |&weight: &f32| {
            if settings.heuristic == Heuristic::Mrv { 1.0 } else { f64::from(weight) }
        };
        let scale = TOTAL_WEIGHT / weights.iter().map(counted).sum::<f64>();
        let mut sums = vec![[[0; 256]; 8]; bits::words_for(weights.len())];
        for (state, weight) in weights.iter().map(counted).enumerate() {
            let weight = libm::ceil(weight * scale);
            let terms = ((weight * libm::log2(weight)) as u64) << 32 | weight as u64;
            let (without, with) = sums[state / 64][state / 8 % 8].split_at_mut(1 << (state % 8));
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + terms);
        }
        let total = settings.ranking.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let by = settings.ranking.map(|weight| (weight / total) as f32);
        Self {
            is_scanline: settings.heuristic == Heuristic::Scanline,
            by,
            sums,
            weights: weights.to_vec(),
            sections: None,
            salt,
        }
    }

    /// `None` for a slot that is decided. `remaining` is the share of the grid that is not.
    #[inline(always)]
    pub fn rank(&self, slot: usize, options: &[u64], remaining: f32) -> Option<u64> {
        let is_open = bits::has_several(options);
        if self.is_scanline {
            return is_open.then_some(Self::ORDINARY);
        }
        let [by_depth, by_cost, by_entropy] = self.by;
        let cost = if by_cost > 0.0 { by_cost * self.cost(options) } else { 0.0 };
        let score = by_depth * remaining + cost + by_entropy * self.entropy(options);
        // From 512 on, a float's low 18 bits count up to 16 in steps of 2⁻¹⁴. No score is above 14.
        let rank = u64::from((score + 513.0).to_bits() & 0x3_FFFF) << NOISE_BITS | self.noise(slot);
        let rank = self.sections.map_or(rank, |sections| sections.number(slot) << 26 | rank >> 8);
        is_open.then_some(Self::ORDINARY | rank)
    }

    #[inline(always)]
    fn entropy(&self, options: &[u64]) -> f32 {
        let mut sums = 0;
        for (runs, word) in self.sums[..options.len()].iter().zip(options) {
            sums += runs.iter().zip(word.to_le_bytes()).map(|(run, subset)| run[usize::from(subset)]).sum::<u64>();
        }
        let (sum, sum_of_logs) = (sums as u32 as f32, (sums >> 32) as u32 as f32);
        log2(sum) - sum_of_logs / sum
    }

    /// The chance that a draw misses the likeliest option.
    fn cost(&self, options: &[u64]) -> f32 {
        let weights = || bits::members(options).map(|state| self.weights[state]);
        1.0 - weights().fold(0.0, f32::max) / weights().sum::<f32>()
    }

    /// A rank before every ordinary one, and the earlier the greater `urgency` is.
    pub fn urgent(&self, slot: usize, urgency: u16) -> u64 {
        u64::from(!urgency) << NOISE_BITS | self.noise(slot)
    }

    fn noise(&self, slot: usize) -> u64 {
        let mixed = (slot as u32 ^ self.salt).wrapping_mul(0x9E37_79B1);
        u64::from((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> (32 - NOISE_BITS))
    }
}

/// Within 0.00002 for numbers from 1 up, from a series about the middle of each octave.
#[inline]
fn log2(number: f32) -> f32 {
    use std::f32::consts::{LOG2_E, SQRT_2};
    let octave = (number.to_bits() >> 23) as i32 - 127;
    let within = f32::from_bits(number.to_bits() & 0x007F_FFFF | 0x3F80_0000);
    let t = (within - SQRT_2) / (within + SQRT_2);
    octave as f32 + 0.5 + t * (2.0 * LOG2_E + t * t * (2.0 / 3.0 * LOG2_E + t * t * (2.0 / 5.0 * LOG2_E)))
}

#[test]
fn the_quick_logarithm_is_close() {
    for number in (1..1 << 28).step_by(9973).map(|number| number as f32) {
        assert!((log2(number) - number.log2()).abs() < 2e-5, "{number}");
    }
}
