//! Joining the patches of a terrain by winding channels. Left to the solver, they would be joined by ruin.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use document::Chance;
use mapgen::Position;
use mapgen::area::{AROUND, Area, SIDES};
use raster::Raster;

use super::noise::{hills, speckle};

/// `terrains` are those of the corners in `area`. Channels run through `host`, and keep clear of all else.
pub(super) fn join_up(terrains: &mut Raster<usize>, area: Area, terrain: usize, host: usize, chance: &mut Chance) {
    let within = |at, reach: isize| {
        (-reach..=reach).flat_map(move |y| (-reach..=reach).filter_map(move |x| area.step(at, (x, y))))
    };
    let is_deep = |at| within(at, 1).all(|at| terrains[at] == terrain);
    let patches = area.regions(&is_deep);
    let Some(largest) = patches.iter().max_by_key(|patch| patch.len()) else { return };
    let relief = hills(&speckle(area, chance), 1.5);
    let cost = |at: Position| match is_deep(at) {
        true => Some(1),
        false => within(at, 2)
            .all(|at| [terrain, host].contains(&terrains[at]))
            .then(|| 4 + (8.0 * (relief[at] + 1.0)).max(0.0) as u32),
    };
    let (mut came_from, mut queue) = (area.filled(None), BinaryHeap::from([Reverse((0, largest[0], largest[0]))]));
    while let Some(Reverse((distance, at, from))) = queue.pop() {
        if came_from[at].is_none() {
            came_from[at] = Some(from);
            let onward = area.steps(at, &SIDES).filter(|&next| came_from[next].is_none());
            queue.extend(onward.filter_map(|next| Some(Reverse((distance + cost(next)?, next, at)))));
        }
    }
    for patch in &patches {
        let mut at = patch[0];
        while let Some(from) = came_from[at].take() {
            area.steps(at, &AROUND).chain([at]).for_each(|at| terrains[at] = terrain);
            at = from;
        }
    }
}
