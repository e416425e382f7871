//! Where a garden's districts go, and how large they are.

use std::f32::consts::PI;

use document::Chance;
use document::sort::Sort;
use strum::IntoEnumIterator;

use crate::{District, DistrictArea, Pos, Sample, Size};

/// A smaller or narrower garden is all one place.
const LEAST_AREA: usize = 22 * 22;
const LEAST_SIDE: u16 = 12;
const SPACIOUS_AREA: usize = 56 * 48;

/// A district that needs a larger circle becomes several.
const LARGEST_RADIUS: f32 = 25.0;

/// Each area is the roomiest of so many random places.
const CANDIDATES: usize = 24;

/// Cells between two districts, or between an area and a gate, past which more room is no better.
const ELBOW_ROOM: f32 = 5.0;

/// The share of a spacious garden that a wood takes when it is only planting.
const PLANTED_WOOD: f32 = 0.14;

/// An area for each district whose materials the sample has.
pub(super) fn choose(sample: &Sample, size: Size, chance: &mut Chance) -> Vec<DistrictArea> {
    let painted = District::iter().filter(|district| !district.materials().is_disjoint(sample.materials()));
    let wanted = painted.flat_map(|district| circles(district, ground_taken(district, sample), size));
    place(wanted.collect(), Vec::new(), size, chance)
}

/// For a sample with no groves: trees between the paths, where the other districts leave room.
pub(super) fn with_a_planted_wood(districts: Vec<DistrictArea>, size: Size, chance: &mut Chance) -> Vec<DistrictArea> {
    place(circles(District::Wood, PLANTED_WOOD, size).collect(), districts, size, chance)
}

/// The radii of the circles that give a district its `ground`, the largest first.
fn circles(district: District, ground: f32, size: Size) -> impl Iterator<Item = (District, u8)> {
    let largest = LARGEST_RADIUS.min(0.47 * f32::from(size.width().min(size.height())));
    let cells = ground * (0.33 + 0.67 * spaciousness(size)) * size.area() as f32;
    let parts = (0..(cells / (PI * largest * largest)).ceil() as usize).map(|nth| 1.0 / (2.0 + nth as f32));
    let unit = cells / parts.clone().sum::<f32>();
    parts.map(move |part| (district, (part * unit / PI).sqrt().round() as u8))
}

fn place(
    mut wanted: Vec<(District, u8)>,
    mut placed: Vec<DistrictArea>,
    size: Size,
    chance: &mut Chance,
) -> Vec<DistrictArea> {
    wanted.stable_sort_by_key(|&(_, radius)| u8::MAX - radius);
    for (district, radius) in wanted.into_iter().take(DistrictArea::MOST - placed.len()) {
        let mut anywhere = || size.pos(chance.below(size.area()));
        let candidates = (0..CANDIDATES).map(|_| DistrictArea { district, centre: anywhere(), radius });
        placed.extend(candidates.max_by(|a, b| room(a, &placed, size).total_cmp(&room(b, &placed, size))));
    }
    placed
}

pub(super) fn has_room(size: Size) -> bool {
    size.area() >= LEAST_AREA && size.width().min(size.height()) >= LEAST_SIDE
}

/// From 0 where there is just room for districts, to 1 where they can be as large and as bold as they like.
pub(super) fn spaciousness(size: Size) -> f32 {
    (size.area().saturating_sub(LEAST_AREA) as f32 / (SPACIOUS_AREA - LEAST_AREA) as f32).min(1.0)
}

/// The share of a spacious garden that a district takes. A lake and a wood together leave half of it to walk in.
fn ground_taken(district: District, sample: &Sample) -> f32 {
    let painted = sample.share_of(district.materials());
    match district {
        District::Lake | District::Wood => {
            (1.1 * painted).clamp(0.17, 0.42).min(0.5 * painted / sample.share_of(sample.obstacles()))
        }
        District::FormalQuarter => 0.15,
        District::GreatCourt => (0.4 * painted).clamp(0.05, 0.12),
    }
}

/// The least gap between an area and the others, the gates or the boundary, which it may touch.
fn room(area: &DistrictArea, others: &[DistrictArea], size: Size) -> f32 {
    let Pos { x, y } = area.centre;
    let distance = |to: Pos| f32::from(x.abs_diff(to.x).pow(2) + y.abs_diff(to.y).pow(2)).sqrt();
    let boundary = f32::from(x.min(y).min(size.width() - 1 - x).min(size.height() - 1 - y)) + 2.0;
    let gaps = others.iter().map(|other| distance(other.centre) - f32::from(other.radius));
    let nearest = gaps.chain([size.entrance(), size.exit()].map(distance)).fold(boundary, f32::min);
    (nearest - f32::from(area.radius)).min(ELBOW_ROOM)
}
