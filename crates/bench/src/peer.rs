//! The same cases on the `wfc` crate.

use std::num::NonZeroU32;

use peer_image::{DynamicImage, RgbaImage};
use peer_rand::rngs::SmallRng;
use peer_rand::{Rng, SeedableRng};
use wfc::retry::NumTimes;
use wfc::{Coord, ForbidInterface, ForbidPattern, GlobalStats, Orientation, PatternId, RunOwn, Size, Wrap};
use wfc_image::{ImagePatterns, WrapXY, orientation};

use crate::Case;

const RETRIES: usize = 100;

pub struct Peer {
    patterns: ImagePatterns,
    stats: GlobalStats,
    ground: Ground,
}

impl Peer {
    pub fn learn(case: &Case) -> Self {
        let bytes = case.pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
        let image = RgbaImage::from_raw(case.width as u32, case.height as u32, bytes).expect("four bytes a pixel");
        Self::new(&image.into(), case.n, case.symmetry, case.ground)
    }

    /// `symmetry` is 1, 2 or 8.
    pub fn new(image: &DynamicImage, n: usize, symmetry: usize, ground: bool) -> Self {
        let as_drawn_and_mirrored = [Orientation::Original, Orientation::DiagonallyFlippedClockwise90];
        let orientations = as_drawn_and_mirrored.get(..symmetry).unwrap_or(&orientation::ALL);
        let n = NonZeroU32::new(n as u32).expect("N is at least 2");
        let patterns = ImagePatterns::new(image, n, orientations);
        let corner = Coord::new(0, image.height() as i32 - 1);
        let ground = Ground(ground.then(|| *patterns.id_grid_original_orientation().get_checked(corner)));
        Self { stats: patterns.global_stats(), patterns, ground }
    }

    pub fn grow(&self, side: usize, seed: u32) -> Option<Vec<u32>> {
        Some(self.image(side, seed, RETRIES)?.into_rgba8().pixels().map(|pixel| u32::from_le_bytes(pixel.0)).collect())
    }

    pub fn image(&self, side: usize, seed: u32, retries: usize) -> Option<DynamicImage> {
        let mut random = SmallRng::seed_from_u64(seed.into());
        let size = Size::new(side as u32, side as u32);
        let run = RunOwn::new_wrap_forbid(size, &self.stats, WrapXY, self.ground, &mut random);
        let wave = run.collapse_retrying(NumTimes(retries), &mut random).ok()?;
        Some(self.patterns.image_from_wave(&wave))
    }
}

#[derive(Clone, Copy)]
struct Ground(Option<PatternId>);

impl ForbidPattern for Ground {
    fn forbid<W: Wrap, R: Rng>(&mut self, wave: &mut ForbidInterface<W>, random: &mut R) {
        let Some(ground) = self.0 else { return };
        let side = wave.wave_size().width() as i32;
        for at in (0..side).rev().flat_map(|y| (0..side).map(move |x| Coord::new(x, y))) {
            let placed = match at.y == side - 1 {
                true => wave.forbid_all_patterns_except(at, ground, random),
                false => wave.forbid_pattern(at, ground, random),
            };
            placed.expect("the ground fits");
        }
    }
}
