//! The entropy of slots' options, from a table of sums.

use wide::{f32x4, i32x4, u32x4};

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
    /// Scratch space: Σ w and ½ Σ w·log₂ w for each slot that was asked about.
    sums: Vec<i32>,
    sums_of_logs: Vec<i32>,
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
        Self { table, runs: weights.len().div_ceil(8), sums: Vec::new(), sums_of_logs: Vec::new() }
    }

    /// For each four slots, their entropies in bits, and a mask of those that are decided. Spare lanes mean nothing.
    #[inline]
    pub fn of(&mut self, slots: &[u32], wave: &Wave) -> impl Iterator<Item = (f32x4, u32x4)> {
        let padded = slots.len().next_multiple_of(4);
        self.add_up(slots, wave, padded);
        let fours = self.sums[..padded].as_chunks().0.iter().zip(self.sums_of_logs.as_chunks().0);
        fours.map(|(&sums, &sums_of_logs)| {
            let is_decided = i32x4::from_array(sums).simd_eq(i32x4::splat(DECIDED as i32)).cast_unsigned();
            let (sum, sum_of_logs) =
                (i32x4::from_array(sums).round_float(), i32x4::from_array(sums_of_logs).round_float());
            (log2(sum) - sum_of_logs * 2.0 / sum, is_decided)
        })
    }

    #[inline(never)]
    fn add_up(&mut self, slots: &[u32], wave: &Wave, padded: usize) {
        if self.sums.len() < padded {
            self.sums.resize(padded, DECIDED as i32);
            self.sums_of_logs.resize(padded, 0);
        }
        match self.runs {
            ..=2 => self.add_up_runs(slots, wave, 2),
            3..=4 => self.add_up_runs(slots, wave, 4),
            5..=8 => self.add_up_runs(slots, wave, 8),
            9..=11 => self.add_up_runs(slots, wave, 11),
            12..=16 => self.add_up_runs(slots, wave, 16),
            17..=24 => self.add_up_runs(slots, wave, 24),
            _ => self.add_up_runs(slots, wave, 8 * self.table.len()),
        }
    }

    /// Inlined, so that the loops over a set are unrolled where `runs` is a constant.
    #[inline(always)]
    fn add_up_runs(&mut self, slots: &[u32], wave: &Wave, runs: usize) {
        let words = runs.div_ceil(8);
        let (all, table) = (wave.all_options(), &self.table[..words]);
        for (&slot, (sum, sum_of_logs)) in slots.iter().zip(self.sums.iter_mut().zip(&mut self.sums_of_logs)) {
            let options = &all[slot as usize * words..][..words];
            let mut total = 0;
            for word in 0..runs / 8 {
                total += sum_of_runs(&table[word], options[word]);
            }
            if !runs.is_multiple_of(8) {
                total += sum_of_runs(&table[words - 1][..runs % 8], options[words - 1]);
            }
            let total = std::hint::select_unpredictable(bits::has_several(options), total, DECIDED);
            // As signed numbers, which every vector unit can convert.
            (*sum, *sum_of_logs) = (total as i32, (total >> 33) as i32);
        }
    }
}

#[inline(always)]
fn sum_of_runs(table: &[[u64; SUBSETS]], word: u64) -> u64 {
    let mut sum = 0;
    for (run, sums) in table.iter().enumerate() {
        sum += sums[usize::from((word >> (8 * run)) as u8)];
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
