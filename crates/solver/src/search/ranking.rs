//! How soon a slot should be chosen.

use crate::{Heuristic, Settings, bits};

pub(super) struct Ranking {
    heuristic: Heuristic,
    /// The weights of depth, cost and entropy. They add up to 1, or are all 0.
    weights: [f32; 3],
    /// For each state, its weight w and w·log₂ w.
    terms: Vec<[f32; 2]>,
    /// Reshuffles the ties.
    pub salt: u32,
}

const NOISE_BITS: u32 = 16;

impl Ranking {
    /// No ordinary rank is below this.
    pub const ORDINARY: u64 = 1 << 40;

    pub fn new(settings: &Settings, weights: &[f32], salt: u32) -> Self {
        let total = settings.ranking.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let terms = weights.iter().map(|&weight| [weight, weight * libm::log2f(weight)]).collect();
        Self {
            heuristic: settings.heuristic,
            weights: settings.ranking.map(|w| (w / total) as f32),
            terms,
            salt,
        }
    }

    /// `remaining` is the share of the grid that is still undecided.
    pub fn rank(&self, slot: usize, options: &[u64], remaining: f32) -> u64 {
        if self.heuristic == Heuristic::Scanline {
            return Self::ORDINARY;
        }
        let (mut count, mut sum, mut sum_of_logs, mut heaviest) = (0.0, 0.0, 0.0, 0.0);
        for state in bits::members(options) {
            let [weight, log] = self.terms[state];
            count += 1.0;
            sum += weight;
            sum_of_logs += log;
            heaviest = weight.max(heaviest);
        }
        let entropy = match self.heuristic {
            Heuristic::Mrv => libm::log2f(count),
            _ => libm::log2f(sum) - sum_of_logs / sum,
        };
        let [by_depth, by_cost, by_entropy] = self.weights;
        let score = by_depth * remaining + by_cost * (1.0 - heaviest / sum) + by_entropy * entropy;
        Self::ORDINARY | u64::from((score * 65536.0) as u32) << NOISE_BITS | self.noise(slot)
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
