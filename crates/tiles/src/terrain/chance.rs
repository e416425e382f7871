//! Seeded chance and smooth noise, the same on every platform.

use mapgen::area::{Area, Offset};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use raster::Raster;

pub(super) struct Chance(Xoshiro128PlusPlus);

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed.into()))
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1_u64 << 32) as f64
    }

    pub fn happens(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.fraction()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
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

    /// A place for the top left of a piece that must run off the map at these `edges`. It may hang over any other by
    /// one part in `overhang`. `None` if the edges are joined, or it would run into itarea.
    pub fn corner(&mut self, area: Area, size: (usize, usize), edges: [bool; 4], overhang: usize) -> Option<Offset> {
        let mut along = |own: usize, room: usize, wraps: bool, [low, high]: [bool; 2]| {
            let (spare, over) = (room as isize - own as isize, (own / overhang) as isize);
            match (low, high) {
                _ if wraps => (!low && !high && spare > 0).then(|| self.below(room) as isize),
                (true, true) => (spare <= 0).then_some(0),
                (true, false) => Some(0),
                (false, true) => Some(spare),
                _ => Some(spare.min(0) - over + self.below(spare.unsigned_abs() + 2 * over as usize + 1) as isize),
            }
        };
        let x = along(size.0, area.width, area.wrap[0], [edges[3], edges[1]])?;
        Some((x, along(size.1, area.height, area.wrap[1], [edges[0], edges[2]])?))
    }

    /// [`hills`] whose opposite edges are alike only where those of `area` are joined.
    pub fn hills(&mut self, area: Area, reach: f32) -> Raster<f32> {
        const MARGIN: usize = 16;
        let [across, down] = area.wrap.map(|wraps| if wraps { 0 } else { MARGIN });
        let height = hills(&self.speckle(Area::new(area.width + across, area.height + down)), reach);
        Raster::from_fn(area.width, area.height, |x, y| height[(x, y)])
    }

    /// Static, which [`hills`] makes smooth.
    pub fn speckle(&mut self, area: Area) -> Raster<f32> {
        Raster::from_fn(area.width, area.height, |_, _| self.fraction() as f32 - 0.5)
    }
}

/// Hills some `reach` cells in radius, with a mean of 0 and a deviation of 1. They run on over every edge.
///
/// What is much broader is taken out, or one hill might fill the map.
pub(super) fn hills(speckle: &Raster<f32>, reach: f32) -> Raster<f32> {
    let mut field = blurred(&blurred(speckle, [true; 2], reach), [true; 2], reach / 2.0);
    let broad = blurred(&field, [true; 2], 2.5 * reach);
    field.cells.iter_mut().zip(broad.cells).for_each(|(height, broad)| *height -= broad);
    let variance = field.cells.iter().map(|height| height * height).sum::<f32>() / field.cells.len() as f32;
    field.converted(|height| height / variance.sqrt().max(f32::MIN_POSITIVE))
}

/// Each value fades by a constant factor at every step, to about a third after `reach`.
pub(super) fn blurred(field: &Raster<f32>, wrap: [bool; 2], reach: f32) -> Raster<f32> {
    let (mut field, keep) = (field.clone(), reach / (reach + 1.0));
    let (width, height) = field.size();
    for (lines, apart, length, stride, wraps) in
        [(height, width, width, 1, wrap[0]), (width, 1, height, width, wrap[1])]
    {
        for (line, is_backwards) in (0..lines).flat_map(|line| [(line, false), (line, true)]) {
            let cell = |step: usize| line * apart + stride * if is_backwards { length - 1 - step } else { step };
            let fade = |mean: f32, value: f32| keep * mean + (1.0 - keep) * value;
            let lap = (0..if wraps { length } else { 0 }).map(|step| field.cells[cell(step)]);
            let mut mean = lap.fold(if wraps { 0.0 } else { field.cells[cell(0)] }, fade);
            for step in 0..length {
                mean = fade(mean, field.cells[cell(step)]);
                field.cells[cell(step)] = mean;
            }
        }
    }
    field
}
