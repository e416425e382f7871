//! Seeded draws, the same on every platform.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Chance(Xoshiro128PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.seed()) / (1_u64 << 32) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
    }

    pub fn happens(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.fraction()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// `None` if no item has any weight.
    pub fn weighted<T: Copy>(
        &mut self,
        items: impl Iterator<Item = T> + Clone,
        weight: impl Fn(T) -> f64,
    ) -> Option<T> {
        let mut left = self.fraction() * items.clone().map(&weight).sum::<f64>();
        items.into_iter().find(|&item| {
            left -= weight(item);
            left < 0.0
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
