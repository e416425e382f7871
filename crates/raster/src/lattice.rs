//! Where the pixels of enlarged art lie, when the factor is not whole or the picture is not clean.

use std::f64::consts::TAU;
use std::ops::Range;

use document::sort::ranked;

use crate::shade::Shade;
use crate::{Colour, Picture};

/// The fewest and the most true pixels along the longer side that are looked for.
const FEWEST_CELLS: f64 = 7.5;
const MOST_CELLS: f64 = 600.0;
/// Frequencies tried for each further cell along the longer side.
const FINENESS: f64 = 12.0;
const MOST_TRIED: usize = 3;
/// A step in shade below this is taken for noise.
const FAINT: f32 = 12.0;

/// How art was enlarged.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scaling {
    /// Into blocks, so the picture steps at the lines between them.
    Sharp,
    /// By interpolation, so it bends most at their centres.
    Smooth,
}

impl Scaling {
    /// How well the edges must keep in step, from 0 to 1. Rounding alone brings sharp ones down to 0.64.
    fn least_coherence(self) -> f64 {
        if self == Self::Sharp { 0.45 } else { 0.25 }
    }

    /// How strong an edge the second of three pixels in a line is, and 0 for noise.
    fn strength(self, [before, here, after]: [Colour; 3]) -> f64 {
        if before == here && here == after {
            return 0.0;
        }
        let [before, here, after] = [before, here, after].map(Shade::from);
        let step = match self {
            Self::Sharp => here.step_to(before) - FAINT,
            Self::Smooth => here.step_to(Shade(std::array::from_fn(|i| (before.0[i] + after.0[i]) / 2.0))) - 1.5,
        };
        step.max(0.0).powi(2).into()
    }
}

/// Evenly spaced lines across one axis of a picture.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    pub pitch: f64,
    /// Where the first cell begins, which may be outside the picture.
    start: f64,
    pub cells: usize,
    length: usize,
    scaling: Scaling,
}

impl Lines {
    fn new(pitch: f64, phase: f64, length: usize, scaling: Scaling) -> Self {
        let phase = if scaling == Scaling::Smooth { phase + 0.5 + pitch / 2.0 } else { phase };
        // A sliver at the rim is an error of the fit.
        let sliver = (pitch / 5.0).max(0.8);
        let start = (phase - sliver).rem_euclid(pitch) + sliver - pitch;
        Self {
            pitch,
            start,
            cells: ((length as f64 - sliver - start) / pitch).ceil().max(1.0) as usize,
            length,
            scaling,
        }
    }

    /// The pixels in the middle of a cell, which blur reaches least. There is at least one.
    pub fn middle(self, cell: usize) -> Range<usize> {
        let (centre, reach) = (
            self.start + (cell as f64 + 0.5) * self.pitch,
            (self.pitch / if self.scaling == Scaling::Sharp { 4.0 } else { 12.0 }).max(0.5),
        );
        let first = ((centre - reach).round() as usize).min(self.length - 1);
        first..((centre + reach).round() as usize).clamp(first + 1, self.length)
    }

    /// The two cells whose centres a pixel lies between, each with its part in the pixel.
    pub fn blend_at(self, pixel: usize) -> [(usize, f32); 2] {
        let place = ((pixel as f64 + 0.5 - self.start) / self.pitch - 0.5).clamp(0.0, (self.cells - 1) as f64);
        [(place as usize, 1.0 - place.fract() as f32), (place.ceil() as usize, place.fract() as f32)]
    }

    /// The cells that a pixel lies in: the same one twice, unless a line runs through it or within `slack` of it.
    pub fn cells_at(self, pixel: usize, slack: f64) -> [usize; 2] {
        [-slack, 1.0 + slack]
            .map(|part| (((pixel as f64 + part - self.start) / self.pitch) as usize).min(self.cells - 1))
    }
}

/// The grids that the picture's edges keep in step with, best first: the lines across, and those down.
pub(crate) fn lattices(picture: &Picture, scaling: Scaling) -> Vec<[Lines; 2]> {
    let edges = edges(picture, scaling);
    let longer = picture.width.max(picture.height) as f64;
    let frequency = |step: usize| step as f64 / (FINENESS * longer);
    let steps = (FINENESS * (longer / 2.0).min(MOST_CELLS)) as usize;
    let waves = edges.each_ref().map(|edges| Vec::from_iter((0..=steps + 1).map(|step| wave(edges, frequency(step)))));
    let coherence = |step: usize| (waves[0][step].0 + waves[1][step].0) / 2.0;
    let is_peak =
        |&step: &usize| coherence(step) >= coherence(step - 1).max(coherence(step + 1)).max(scaling.least_coherence());
    let fitted = |step: usize| {
        [(0, picture.width), (1, picture.height)].map(|(axis, length)| {
            // Each side was rounded to whole pixels, so the two factors may differ a little.
            let near = (-16..=16).map(|nudge| frequency(step) * (1.0 + f64::from(nudge) / 16.0 / length as f64));
            let fits = near.map(|frequency| (frequency, wave(&edges[axis], frequency)));
            let (frequency, (_, turn)) = fits.max_by(|a, b| a.1.0.total_cmp(&b.1.0)).expect("some are tried");
            Lines::new(1.0 / frequency, turn / frequency, length, scaling)
        })
    };
    // A grid that is twice too fine fits as well, so the coarser is favoured.
    let merit = |step: usize| coherence(step) * libm::pow(step as f64, -0.1);
    let peaks = Vec::from_iter(((FEWEST_CELLS * FINENESS) as usize..=steps).filter(is_peak));
    ranked(peaks, merit).into_iter().take(MOST_TRIED).map(fitted).collect()
}

/// The strength of the edges in each column, and in each row.
fn edges(picture: &Picture, scaling: Scaling) -> [Vec<f64>; 2] {
    let mut sums = [vec![0.0; picture.width], vec![0.0; picture.height]];
    let three = |at: usize, side: usize| [at.saturating_sub(1), at, (at + 1).min(side - 1)];
    for y in 0..picture.height {
        for x in 0..picture.width {
            sums[0][x] += scaling.strength(three(x, picture.width).map(|x| picture[(x, y)]));
            sums[1][y] += scaling.strength(three(y, picture.height).map(|y| picture[(x, y)]));
        }
    }
    sums
}

/// How well the edges keep in step with a wave, from 0 to 1, and by what part of a turn they follow it.
fn wave(edges: &[f64], frequency: f64) -> (f64, f64) {
    let (sin, cos) = libm::sincos(TAU * frequency);
    let (mut x, mut y, mut total) = (0.0, 0.0, f64::MIN_POSITIVE);
    for strength in edges.iter().rev() {
        (x, y) = (x * cos - y * sin + strength, x * sin + y * cos);
        total += strength;
    }
    (libm::hypot(x, y) / total, libm::atan2(y, x) / TAU)
}
