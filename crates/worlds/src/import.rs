//! Making a sample of a picture that is too large or has too many colours.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Colour, MAX_SAMPLE_SIDE, Picture};

/// With more colours than this, few windows repeat and little can be recombined.
pub const MANY_COLOURS: usize = 24;
/// The longer side of a photograph that is scaled down to be a sample.
const SCALED_SIDE: usize = 48;

/// The ways in which a picture can become a sample, best first. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub sizes: Vec<(Sizing, Picture)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sizing {
    /// Upscaled pixel art, shrunk by this factor with nothing lost.
    TruePixels(usize),
    AsItIs,
    ScaledDown,
}

impl Import {
    pub fn new(picture: Picture) -> Self {
        let side = |picture: &Picture| picture.width().max(picture.height());
        let shrunk = true_pixels(&picture).filter(|(_, shrunk)| side(shrunk) <= MAX_SAMPLE_SIDE);
        let fits = side(&picture) <= MAX_SAMPLE_SIDE;
        let is_photograph = || side(&picture) > 2 * SCALED_SIDE && picture.palette().len() > MANY_COLOURS;
        let scaled = (shrunk.is_none() && (!fits || is_photograph())).then(|| {
            let scale = |length: usize| (length * SCALED_SIDE).div_ceil(side(&picture));
            (Sizing::ScaledDown, picture.resampled(scale(picture.width()), scale(picture.height())))
        });
        let shrunk = shrunk.map(|(factor, shrunk)| (Sizing::TruePixels(factor), shrunk));
        Self { sizes: [shrunk, scaled, fits.then_some((Sizing::AsItIs, picture))].into_iter().flatten().collect() }
    }

    /// The picture, if there is nothing to ask about it.
    pub fn ready(&self) -> Option<&Picture> {
        match &self.sizes[..] {
            [(Sizing::AsItIs, picture)] if picture.palette().len() <= MANY_COLOURS => Some(picture),
            _ => None,
        }
    }
}

/// The factor by which pixel art was upscaled, and the art at its true size. Its outermost pixels
/// may have been cut short, as in a screenshot.
pub fn true_pixels(picture: &Picture) -> Option<(usize, Picture)> {
    let (width, height) = (picture.width(), picture.height());
    let rows: Vec<_> = picture.pixels().chunks(width).collect();
    let row_edges: Vec<_> = (1..height).filter(|&y| rows[y] != rows[y - 1]).collect();
    let differs = |x: usize| row_edges.iter().chain([&0]).any(|&y| rows[y][x] != rows[y][x - 1]);
    let column_edges: Vec<_> = (1..width).filter(|&x| differs(x)).collect();

    let gaps =
        || [&column_edges, &row_edges].into_iter().flat_map(|edges| edges.windows(2).map(|pair| pair[1] - pair[0]));
    let whole = column_edges.iter().chain(&row_edges).copied().chain([width, height]).fold(0, gcd);
    // A few equal gaps are chance, not a grid.
    let factor = if whole == 1 && gaps().count() >= 8 { gaps().fold(0, gcd) } else { whole };
    if factor < 2 || (column_edges.is_empty() && row_edges.is_empty()) {
        return None;
    }
    let starts = |edges: &[usize], length: usize| -> Vec<usize> {
        let phase = edges.first().map_or(0, |edge| edge % factor);
        (0..length).filter(|at| *at == 0 || at % factor == phase).collect()
    };
    let (xs, ys) = (starts(&column_edges, width), starts(&row_edges, height));
    Some((factor, Picture::from_fn(xs.len(), ys.len(), |x, y| picture[(xs[x], ys[y])])))
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The picture in at most `count` colours. The group of colours that strays most from its mean is
/// split in two until there are enough.
pub fn with_fewer_colours(picture: &Picture, count: usize) -> Picture {
    let mut groups = vec![Group::new(picture.palette())];
    while groups.len() < count {
        let divisible = (0..groups.len()).filter(|&index| groups[index].members.len() > 1);
        let Some(worst) = divisible.max_by_key(|&index| groups[index].error) else { break };
        let halves = groups.swap_remove(worst).split();
        groups.extend(halves);
    }
    let mut replacements = BTreeMap::new();
    for group in groups {
        replacements.extend(group.members.iter().map(|&(colour, _)| (colour, group.mean)));
    }
    picture.recoloured(|colour| replacements[&colour])
}

struct Group {
    /// Colours, with their numbers of pixels.
    members: Vec<(Colour, usize)>,
    mean: Colour,
    error: u64,
}

impl Group {
    fn new(members: Vec<(Colour, usize)>) -> Self {
        let mean = Colour::blend(members.iter().map(|&(colour, pixels)| (colour, pixels as u32)));
        let error = members.iter().map(|&(colour, pixels)| u64::from(colour.distance(mean)) * pixels as u64).sum();
        Self { members, mean, error }
    }

    /// Between its two extremes, and then between the means of the halves until they settle.
    fn split(self) -> [Self; 2] {
        let farthest_from = |from: Colour| {
            let colours = self.members.iter().map(|&(colour, _)| colour);
            colours.max_by_key(|colour| colour.distance(from)).unwrap_or(from)
        };
        let between = |first: Colour, second: Colour| -> [Self; 2] {
            let is_first = |(colour, _): &&(Colour, usize)| colour.distance(first) < colour.distance(second);
            <[_; 2]>::from(self.members.iter().partition(is_first)).map(Self::new)
        };
        let extreme = farthest_from(self.mean);
        let mut halves = between(extreme, farthest_from(extreme));
        for _ in 0..4 {
            let settled = between(halves[0].mean, halves[1].mean);
            if settled.iter().all(|half| !half.members.is_empty()) {
                halves = settled;
            }
        }
        halves
    }
}
