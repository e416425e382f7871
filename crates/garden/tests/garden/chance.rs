//! Random cells, samples and paths.

use garden::{Material, Materials, PRESETS, Pos, Sample, Side, Size};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::support::{PLAIN, sample, size};

pub struct Chance(Xoshiro128PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Chance {
        Chance(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn below(&mut self, limit: u16) -> u16 {
        (self.seed() % u32::from(limit)) as u16
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[usize::from(self.below(items.len() as u16))]
    }

    pub fn material(&mut self) -> Material {
        self.pick(&Vec::from_iter(Materials::all()))
    }

    pub fn cell(&mut self, size: Size) -> (u16, u16) {
        (self.below(size.width()), self.below(size.height()))
    }

    /// Random dry materials, with exactly this many pond cells.
    pub fn sample(&mut self, ponds: usize) -> Sample {
        let mut sample = Sample::positions().fold(PRESETS[0].sample, |sample, at| {
            sample.with(
                at,
                self.pick(&Materials::all().iter().filter(|material| material.is_walkable()).collect::<Vec<_>>()),
            )
        });
        while Sample::positions().filter(|&at| sample.get(at) == Material::Pond).count() < ponds {
            sample = sample.with(Pos::new(self.below(5), self.below(5)), Material::Pond);
        }
        sample
    }

    /// Three to five blobs of three to six squares, on passage.
    pub fn blobs(&mut self) -> Sample {
        let mut sample = sample(PLAIN);
        for _ in 0..3 + self.below(3) {
            let material = self.pick(&Vec::from_iter(!Materials::only(Material::Passage)));
            let (mut blob, squares) = (vec![Pos::from(self.cell(size(5, 5)))], 3 + usize::from(self.below(4)));
            while blob.len() < squares {
                let beside = size(5, 5).neighbour(self.pick(&blob), self.pick(&Side::ALL));
                blob.extend(beside.filter(|next| !blob.contains(next)));
            }
            sample = blob.into_iter().fold(sample, |sample, at| sample.with(at, material));
        }
        sample
    }

    /// A path of this many cells that turns at random and never crosses itself.
    pub fn path(&mut self, size: Size, length: usize) -> Vec<(u16, u16)> {
        let mut path = vec![self.cell(size)];
        while path.len() < length {
            let last = Pos::from(path[path.len() - 1]);
            let onward: Vec<(u16, u16)> =
                size.neighbours(last).map(|(_, next)| next.into()).filter(|next| !path.contains(next)).collect();
            if onward.is_empty() {
                return self.path(size, length);
            }
            path.push(self.pick(&onward));
        }
        path
    }
}
