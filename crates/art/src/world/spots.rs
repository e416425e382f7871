//! Finding the places in a picture where figures belong.

use std::collections::BTreeMap;

use document::sort::ranked;
use kurbo::{Point, Rect, Size, Vec2};
use raster::{Colour, Picture};

/// Of the places within a square this many units wide, only the best is a candidate.
const BLOCK: f64 = 8.0;

/// A picture, laid out in scene units.
pub struct Field<'a> {
    pixels: &'a Picture,
    unit: f64,
}

pub struct Spot {
    pub centre: Point,
    /// The pixel under the centre.
    pub pixel: (isize, isize),
    /// Which of the illusion's two contexts it has: if it fits, the other from that of the nearest spot.
    pub context: bool,
}

/// Which way straight figures lie.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Across,
    Down,
}

impl Grain {
    pub fn along(self) -> Vec2 {
        if self == Self::Across { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) }
    }

    pub fn size(self, length: f64, breadth: f64) -> Size {
        if self == Self::Across { Size::new(length, breadth) } else { Size::new(breadth, length) }
    }
}

impl<'a> Field<'a> {
    pub fn new(pixels: &'a Picture, unit: f64) -> Self {
        Self { pixels, unit }
    }

    /// Off the picture, its nearest pixel.
    pub fn at(&self, x: isize, y: isize) -> Colour {
        let within = |at: isize, length: usize| at.clamp(0, length as isize - 1) as usize;
        self.pixels[(within(x, self.pixels.width), within(y, self.pixels.height))]
    }

    /// Scores a pixel by how much it looks like the heart of a flower: a rare, bright colour, unlike
    /// its neighbours, and best of all in an even ring of them.
    pub fn blossoms(&self) -> impl Fn(isize, isize) -> f64 {
        let total = self.pixels.cells.len() as f64;
        let mut rarity = BTreeMap::new();
        for (colour, count) in self.pixels.palette() {
            rarity.insert(colour, 1.0 - (count as f64 / total).sqrt());
        }
        move |x, y| {
            let colour = self.at(x, y);
            let ring = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| self.at(x + dx, y + dy));
            let unlike = ring.iter().filter(|&&next| next != colour).count() as f64;
            let is_heart = ring.iter().all(|&next| next == ring[0]);
            let setting = if is_heart { 1.0 + 2.0 * rarity[&ring[0]] } else { 1.0 };
            rarity[&colour] * (1.0 + f64::from(colour.0[0]) / 255.0) * unlike * setting
        }
    }

    /// Scores a pixel by the straight line or edge, `length` units long, that runs through it.
    pub fn runs(&self, grain: Grain, length: f64) -> impl Fn(isize, isize) -> f64 {
        let (dx, dy) = if grain == Grain::Across { (1, 0) } else { (0, 1) };
        let reach = (length / self.unit / 2.0).ceil().min(12.0) as isize;
        move |x, y| {
            let colour = self.at(x, y);
            let edges = |step: isize| {
                let (x, y) = (x + dx * step, y + dy * step);
                let flanks = [self.at(x + dy, y + dx), self.at(x - dy, y - dx)];
                if self.at(x, y) == colour { flanks.iter().filter(|&&flank| flank != colour).count() } else { 0 }
            };
            (-reach..=reach).map(edges).sum::<usize>() as f64
        }
    }

    /// The way in which more of the picture's edges run, if it is long enough that way for `length`.
    pub fn grain(&self, length: f64) -> Grain {
        let (width, height) = self.pixels.size();
        let edges = |step: usize| {
            self.pixels.cells.iter().zip(self.pixels.cells.iter().skip(step)).filter(|(a, b)| a != b).count()
        };
        let has_room = |side: usize| side as f64 * self.unit >= length;
        if !has_room(width) || (has_room(height) && edges(1) > edges(width)) { Grain::Down } else { Grain::Across }
    }

    /// Takes places in order of `score` while their figures keep clear of each other, until the
    /// scores turn poor. There are always some, even in a blank picture. `size` is a figure's, by context.
    pub fn spots(&self, score: &dyn Fn(isize, isize) -> f64, size: &dyn Fn(bool) -> Size) -> Vec<Spot> {
        let bounds = Rect::new(0.0, 0.0, self.pixels.width as f64 * self.unit, self.pixels.height as f64 * self.unit);
        let candidates = self.candidates(score);
        let good = candidates.first().map_or(0.0, |(best, _)| best * 0.5);
        let enough = (bounds.area() / size(true).area().max(size(false).area()) / 4.0).max(2.0);
        let mut taken: Vec<(Rect, Spot)> = Vec::new();
        for (score, pixel) in candidates {
            if score <= good && taken.len() as f64 >= enough {
                break;
            }
            let centre = Point::new((pixel.0 as f64 + 0.5) * self.unit, (pixel.1 as f64 + 0.5) * self.unit);
            let distance = |spot: &&Spot| spot.centre.distance_squared(centre);
            let nearest = taken.iter().map(|(_, spot)| spot).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let wanted = nearest.is_none_or(|spot| !spot.context);
            let is_free = |&context: &bool| {
                let room = Rect::from_center_size(centre, size(context));
                self.spans(room.x0, room.x1, bounds.x1)
                    && self.spans(room.y0, room.y1, bounds.y1)
                    && !taken.iter().any(|(other, _)| other.overlaps(room))
            };
            // A fine spot is not given up for want of room, while both contexts stay common.
            let can_swap = taken.iter().filter(|(_, spot)| spot.context != wanted).count() * 3 < taken.len() * 2;
            if let Some(context) = [Some(wanted), can_swap.then_some(!wanted)].into_iter().flatten().find(is_free) {
                taken.push((Rect::from_center_size(centre, size(context)), Spot { centre, pixel, context }));
            }
        }
        taken.into_iter().map(|(_, spot)| spot).collect()
    }

    /// Whether a side holds the stretch from `low` to `high`. A side too short for that is overhung.
    fn spans(&self, low: f64, high: f64, side: f64) -> bool {
        (low >= 0.0 && high <= side) || high - low + 2.0 * BLOCK.max(self.unit) > side
    }

    /// Best first. Equal scores are shuffled, so that figures do not crowd into the first rows.
    fn candidates(&self, score: &dyn Fn(isize, isize) -> f64) -> Vec<(f64, (isize, isize))> {
        let (width, height) = (self.pixels.width as isize, self.pixels.height as isize);
        let block = (BLOCK / self.unit).max(1.0) as isize;
        let starts = |length: isize| (0..length).step_by(block as usize);
        let best_in = |left: isize, top: isize| {
            // In a very large picture, one pixel of each row and column stands for the block.
            let places = (0..block * block).step_by(if block > 4 { block as usize + 1 } else { 1 });
            let pixels = places.map(|i| (left + i % block, top + i / block));
            let seen = pixels.filter(|&(x, y)| x < width && y < height && self.at(x, y).alpha() > 0);
            seen.map(|(x, y)| (score(x, y), (x, y))).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let candidates: Vec<_> =
            starts(height).flat_map(|top| starts(width).filter_map(move |left| best_in(left, top))).collect();
        let shuffled = |(x, y): (isize, isize)| ((y * width + x) as u32).wrapping_mul(0x9E37_79B1);
        ranked(ranked(candidates, |(_, pixel)| shuffled(pixel).into()), |(score, _)| score)
    }
}
