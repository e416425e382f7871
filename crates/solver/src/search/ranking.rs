//! How soon a slot should be chosen.

use wide::{f32x4, u32x4};

use super::entropy::{Entropy, entropies};
use super::halves;
use super::priority_queue::{ABSENT, PriorityQueue};
use crate::wave::Wave;
use crate::{Grid, Heuristic, Settings, bits};

pub(super) struct Ranking {
    is_scanline: bool,
    /// The weights of depth, cost and entropy. They add up to 1, or are all 0.
    by: [f32; 3],
    entropy: Entropy,
    weights: Vec<f32>,
    /// Reshuffles the ties.
    pub salt: u32,
    pub sections: Option<Sections>,
    /// Scratch space: the sums of some slots, which are then turned into their ranks.
    ranks: Vec<u64>,
}

/// Squares of the grid that are finished one after another, row by row. The heuristic then only
/// orders the slots within each.
#[derive(Clone, Copy)]
pub(super) struct Sections(pub Grid);

impl Sections {
    const SIDE: usize = 16;

    fn number(self, slot: u32) -> u64 {
        let (x, y) = self.0.position(slot as usize);
        (y / Self::SIDE * self.0.width().div_ceil(Self::SIDE) + x / Self::SIDE) as u64
    }
}

/// No ordinary rank is below this.
const ORDINARY: u64 = 1 << 40;
const NOISE_BITS: u32 = 16;

impl Ranking {
    pub fn new(settings: &Settings, weights: &[f32], salt: u32) -> Self {
        // With equal weights, the least entropy is the fewest options.
        let counted = |&weight: &f32| if settings.heuristic == Heuristic::Mrv { 1.0 } else { f64::from(weight) };
        let total = settings.ranking.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        Self {
            is_scanline: settings.heuristic == Heuristic::Scanline,
            by: settings.ranking.map(|weight| (weight / total) as f32),
            entropy: Entropy::new(&Vec::from_iter(weights.iter().map(counted))),
            weights: weights.to_vec(),
            sections: None,
            salt,
            ranks: Vec::new(),
        }
    }

    /// Puts the open slots in the queue and takes the others out. `remaining` is the share of the grid that is open.
    pub fn rank(&mut self, slots: &[u32], wave: &Wave, remaining: f32, queue: &mut PriorityQueue) {
        let padded = slots.len().next_multiple_of(4);
        if self.ranks.len() < padded {
            self.ranks.resize(padded, 1);
        }
        self.entropy.add_up(slots, wave, &mut self.ranks);
        self.score(slots, wave, remaining);
        let ranks = &mut self.ranks[..slots.len()];
        let kind = |rank: u64| rank & (ABSENT | ORDINARY);
        if self.is_scanline {
            ranks.iter_mut().for_each(|rank| *rank = kind(*rank));
        } else if let Some(sections) = self.sections {
            for (rank, &slot) in ranks.iter_mut().zip(slots) {
                *rank = kind(*rank) | sections.number(slot) << 26 | (*rank % ORDINARY) >> 8;
            }
        }
        queue.set(slots, ranks);
    }

    /// Turns sums into ranks, four slots at a time. Spare lanes mean nothing.
    #[inline(never)]
    fn score(&mut self, slots: &[u32], wave: &Wave, remaining: f32) {
        let ([by_depth, by_cost, by_entropy], salt) = (self.by, self.salt);
        let (fours, rest) = slots.as_chunks();
        let last = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(0));
        for (at, ranks) in self.ranks.as_chunks_mut().0[..slots.len().div_ceil(4)].iter_mut().enumerate() {
            let slots: &[u32; 4] = fours.get(at).unwrap_or(&last);
            let (entropy, is_decided) = entropies(*ranks);
            let mut score = by_depth * remaining + by_entropy * entropy;
            if by_cost > 0.0 {
                score += by_cost * f32x4::from_array(costs(&self.weights, wave, slots));
            }
            // From 512 on, a float's low 18 bits count up to 16 in steps of 2⁻¹⁴. No score is above 14.
            let steps = (score + 513.0).to_bits() & 0x3_FFFF;
            let low = steps << NOISE_BITS | noise(u32x4::from_array(*slots), salt);
            let high = steps >> (32 - NOISE_BITS) | (ORDINARY >> 32) as u32 | is_decided & (ABSENT >> 32) as u32;
            *ranks = halves::join([low, high]);
        }
    }

    /// A rank before every ordinary one, and the earlier the greater `urgency` is.
    pub fn urgent(&self, slot: u32, urgency: u16) -> u64 {
        u64::from(!urgency) << NOISE_BITS | u64::from(noise(u32x4::splat(slot), self.salt).to_array()[0])
    }
}

/// For each slot, the chance that a draw misses its likeliest option.
#[inline(never)]
fn costs(weights: &[f32], wave: &Wave, slots: &[u32; 4]) -> [f32; 4] {
    slots.map(|slot| {
        let weights = || bits::members(wave.options(slot as usize)).map(|state| weights[state]);
        1.0 - weights().fold(0.0, f32::max) / weights().sum::<f32>()
    })
}

#[inline]
fn noise(slots: u32x4, salt: u32) -> u32x4 {
    let mixed = (slots ^ salt) * 0x9E37_79B1;
    ((mixed ^ mixed >> 15_u32) * 0x85EB_CA6B) >> (32 - NOISE_BITS)
}
