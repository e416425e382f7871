//! The entropy of slots' options, from a table of sums.

use wide::{f32x4, u32x4};

use super::halves;
use crate::bits;
use crate::wave::Wave;

/// Weights are scaled to about this total, at which both sums fit in 32 bits.
const TOTAL_WEIGHT: f64 = (1 << 27) as f64;
/// Stands for the sums of a slot with one option. Those of two are greater.
const DECIDED: u64 = 1;
/// Those of eight states, and a cache line more, so that the runs do not all begin in the same set of the cache.
const SUBSETS: usize = 256 + 8;

pub(super) struct Entropy {
    /// For each subset of each run of eight states, Σ w in the low half and Σ w·log₂ w in the high.
    table: Vec<[[u64; SUBSETS]; 8]>,
    runs: usize,
}

impl Entropy {
    pub fn new(weights: &[f64]) -> Self {
        let scale = TOTAL_WEIGHT / weights.iter().sum::<f64>();
        let mut table = vec![[[0; SUBSETS]; 8]; bits::words_for(weights.len())];
        for (state, weight) in weights.iter().enumerate() {
            let weight = libm::ceil(weight * scale);
            let terms = ((weight * libm::log2(weight)) as u64) << 32 | weight as u64;
            let (without, with) = table[state / 64][state / 8 % 8].split_at_mut(1 << (state % 8));
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + terms);
        }
        Self { table, runs: weights.len().div_ceil(8) }
    }

    /// Writes each slot's sums, for [`entropies`].
    #[inline(never)]
    pub fn add_up(&self, slots: &[u32], wave: &Wave, sums: &mut [u64]) {
        match self.runs {
            ..=2 => self.add_up_runs(slots, wave, sums, 2),
            3..=4 => self.add_up_runs(slots, wave, sums, 4),
            5..=7 => self.add_up_runs(slots, wave, sums, 7),
            8 => self.add_up_runs(slots, wave, sums, 8),
            9 => self.add_up_runs(slots, wave, sums, 9),
            10..=11 => self.add_up_runs(slots, wave, sums, 11),
            12..=13 => self.add_up_runs(slots, wave, sums, 13),
            14..=16 => self.add_up_runs(slots, wave, sums, 16),
            17..=24 => self.add_up_runs(slots, wave, sums, 24),
            _ => self.add_up_runs(slots, wave, sums, 8 * self.table.len()),
        }
    }

    /// Inlined, so that the loops over a set are unrolled where `runs` is a constant.
    #[inline(always)]
    fn add_up_runs(&self, slots: &[u32], wave: &Wave, sums: &mut [u64], runs: usize) {
        let words = runs.div_ceil(8);
        let (all, table) = (wave.all_options(), &self.table[..words]);
        for (&slot, sums) in slots.iter().zip(sums) {
            let options = &all[slot as usize * words..slot as usize * words + words];
            let mut total = 0;
            for word in 0..runs / 8 {
                total += sum_of_runs(&table[word], &options[word]);
            }
            if !runs.is_multiple_of(8) {
                total += sum_of_runs(&table[words - 1][..runs % 8], &options[words - 1]);
            }
            *sums = std::hint::select_unpredictable(bits::has_several(options), total, DECIDED);
        }
    }
}

/// The entropies in bits of four slots, and a mask of those that are decided.
#[inline(always)]
pub(super) fn entropies(sums: [u64; 4]) -> (f32x4, u32x4) {
    let [low, high] = halves::split(sums);
    // As signed numbers, which every vector unit can convert.
    let (sum, half_sum_of_logs) = (low.cast_signed().round_float(), (high >> 1_u32).cast_signed().round_float());
    (log2(sum) - half_sum_of_logs * 2.0 / sum, low.simd_eq(u32x4::splat(DECIDED as u32)))
}

#[inline(always)]
fn sum_of_runs(table: &[[u64; SUBSETS]], word: &u64) -> u64 {
    let mut sum = 0;
    for (run, sums) in table.iter().enumerate() {
        sum += sums[bits::run(word, run)];
    }
    sum
}

/// Within 0.00002 for numbers from 1 up, from a series about the middle of each octave.
#[inline]
fn log2(number: f32x4) -> f32x4 {
    use std::f32::consts::{LOG2_E, SQRT_2};
    let octave = (number.to_bits() >> 23_u32).cast_signed() - 127;
    let within = f32x4::from_bits(number.to_bits() & u32x4::splat(0x007F_FFFF) | u32x4::splat(0x3F80_0000));
    let t = (within - SQRT_2) / (within + SQRT_2);
    octave.round_float() + 0.5 + t * (2.0 * LOG2_E + t * t * (2.0 / 3.0 * LOG2_E + t * t * (2.0 / 5.0 * LOG2_E)))
}

#[test]
fn the_quick_logarithm_is_close() {
    for number in (1..1 << 28).step_by(9973).map(|number| number as f32) {
        assert!((log2(f32x4::splat(number)).to_array()[0] - number.log2()).abs() < 2e-5, "{number}");
    }
}
