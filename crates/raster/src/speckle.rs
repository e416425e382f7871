//! Giving art back its own few colours, after compression has made many of each.

use document::sort::ranked;

use crate::shade::Shade;
use crate::{Colour, Picture, Raster};

/// Art that seems to have more is a painting.
const MOST_COLOURS: usize = 128;
/// The squared error that even a pixel in a plain area may have.
const LEAST_DOUBT: f32 = 16.0;

/// A pixel of the art as it was measured.
#[derive(Clone, Copy)]
struct Reading {
    colour: Colour,
    shade: Shade,
    /// The square of how far its brightness, and its hue, may be from the truth.
    doubt: [f32; 2],
}

impl Reading {
    /// Below 1 if `shade` may be the truth.
    fn surprise(self, shade: Shade) -> f32 {
        let gaps = self.shade.gaps(shade);
        gaps[0] / self.doubt[0] + gaps[1] / self.doubt[1]
    }

    /// The place of the least surprising of `shades`, other than the one to `skip`, and its surprise.
    fn nearest(self, shades: &[Shade], skip: Option<usize>) -> (usize, f32) {
        let others = shades.iter().map(|&shade| self.surprise(shade)).enumerate().filter(|it| Some(it.0) != skip);
        others.fold((0, f32::MAX), |best, next| if next.1 < best.1 { next } else { best })
    }
}

/// `noise` is the squared error, in brightness and in hue, that a pixel may have for each unit of squared contrast with
/// its neighbours.
pub(crate) fn without_speckle(art: &Picture, noise: [f32; 2]) -> Option<Picture> {
    let readings = readings(art, noise);
    // The surest pixels, which lie in plain areas, say what the colours are.
    let mut shades = Vec::new();
    for reading in ranked(readings.cells.iter().copied(), |reading| -f64::from(reading.doubt[0] * reading.doubt[1])) {
        if reading.nearest(&shades, None).1 > 1.0 {
            shades.push(reading.shade);
        }
        if shades.len() > MOST_COLOURS {
            return None;
        }
    }
    loop {
        let mut groups = vec![Vec::new(); shades.len()];
        readings.cells.iter().for_each(|&reading| groups[reading.nearest(&shades, None).0].push(reading));
        groups.retain(|group| !group.is_empty());
        let colours = Vec::from_iter(groups.iter().map(|group| mean(group)));
        shades = colours.iter().map(|&colour| colour.into()).collect();
        // A colour goes if its pixels would do as well with another. One with few pixels needs better grounds.
        let need = |own: usize| {
            let surprise: f32 = groups[own].iter().map(|reading| reading.nearest(&shades, Some(own)).1).sum();
            surprise / (groups[own].len() + 2) as f32
        };
        match (0..shades.len()).map(need).enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((spare, need)) if need < 1.0 => _ = shades.remove(spare),
            _ => return Some(readings.converted(|reading| colours[reading.nearest(&shades, None).0])),
        }
    }
}

/// A pixel is the more doubtful, the more its neighbours differ from it.
fn readings(art: &Picture, noise: [f32; 2]) -> Raster<Reading> {
    let shades = art.converted(Shade::from);
    let near = |at: usize, side: usize| at.saturating_sub(1)..(at + 2).min(side);
    Raster::from_fn(art.width, art.height, |x, y| {
        let shade = shades[(x, y)];
        let around = || near(y, art.height).flat_map(|y| near(x, art.width).map(move |x| (x, y)));
        let contrast = |part: usize| around().map(|at| shades[at].gaps(shade)[part]).fold(0.0, f32::max);
        Reading { colour: art[(x, y)], shade, doubt: [0, 1].map(|part| LEAST_DOUBT + noise[part] * contrast(part)) }
    })
}

fn mean(readings: &[Reading]) -> Colour {
    Colour::blend(readings.iter().map(|it| (it.colour, (1e6 / (it.doubt[0] + it.doubt[1])) as u32 + 1)))
}
