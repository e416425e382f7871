//! The large shapes of a new map: which terrain lies at each corner of its cells.

use document::Chance;
use document::sort::ranked;
use mapgen::area::{AROUND, Area, CORNERS, windows};
use mapgen::{Grid, Position};
use raster::Raster;

use super::ground::{Ground, Pattern};
use super::noise::{blurred, hills, hills_over, speckle};

/// How far, in cells, a given terrain draws more of itself, and how strongly, in deviations of the noise.
const PULL_REACH: f32 = 2.0;
const PULL: f32 = 5.0;
/// How much of the ground near a corner must be sketched, on average, for it to be taken too.
const FRINGE: f32 = 0.35;
/// Noise leaves more patches smaller than this than people draw.
const SPECK: usize = 8;
/// Shores are laid this much shorter than the sample's, since refining them adds to their length.
const SMOOTHER: f64 = 0.75;

pub(super) struct Regions<'a> {
    pub ground: &'a Ground,
    /// Of the corners.
    pub area: Area,
    /// Those that a sketch has given. A terrain that is given in any other way draws more of itself.
    is_sketched: &'a Raster<bool>,
    pub terrains: Raster<usize>,
}

impl<'a> Regions<'a> {
    /// Noise with these `shares` and the sample's length of shore, round the corners that are `given`.
    pub fn new(
        ground: &'a Ground,
        area: Area,
        shares: &[f64],
        given: &Grid<usize>,
        is_sketched: &'a Raster<bool>,
        chance: &mut Chance,
    ) -> Self {
        let mut regions = Self { ground, area, is_sketched, terrains: given.converted(|terrain| terrain.unwrap_or(0)) };
        let mut hosts = vec![0];
        while let Some(host) = hosts.pop() {
            for terrain in (0..shares.len()).filter(|&terrain| ground.terrains[terrain].host == Some(host)) {
                regions.lay(terrain, host, shares, given, chance);
                hosts.push(terrain);
            }
        }
        regions
    }

    fn lay(&mut self, terrain: usize, host: usize, shares: &[f64], given: &Grid<usize>, chance: &mut Chance) {
        let Self { ground, area, is_sketched, .. } = *self;
        let is_within =
            |other: usize| std::iter::successors(Some(other), |&it| ground.terrains[it].host).any(|it| it == terrain);
        let share: f64 = (0..shares.len()).filter(|&other| is_within(other)).map(|other| shares[other]).sum();
        let shores = Vec::from_iter((0..shares.len()).map(|other| ground.shore(terrain, Some(other))));
        let outer_shore: f64 = (0..shares.len()).filter(|&other| !is_within(other)).map(|other| shores[other]).sum();
        let in_sample: f64 = (0..shares.len()).filter(|&it| is_within(it)).map(|it| ground.terrains[it].share).sum();
        let shore_per_cell = SMOOTHER * outer_shore / (in_sample * ground.cells());
        let height = noise(area, share, shore_per_cell, chance);

        // It may lie across a shore only if there are tiles for where the three terrains meet.
        let junctions = ground.patterns.iter().filter(|(pattern, (_, seen))| *seen > 0.0 && pattern.contains(&terrain));
        let junctions = Vec::from_iter(junctions.map(|(pattern, _)| pattern));
        let has_room = Raster::from_fn(area.width, area.height, |x, y| {
            let own = self.terrains[(x, y)];
            let may_meet = |other| {
                other == own || is_within(other) || junctions.iter().any(|it| it.contains(&own) && it.contains(&other))
            };
            let near = (-2..=2).flat_map(|y| (-2..=2).map(move |x| (x, y))).filter_map(|step| area.step((x, y), step));
            (own == host || shores[own] > 0.0 || is_within(own)) && near.map(|at| self.terrains[at]).all(may_meet)
        });
        let borders_free = |at| area.steps(at, &AROUND).any(|at| given[at].is_none());
        let pull = Raster::from_fn(area.width, area.height, |x, y| match given[(x, y)] {
            Some(given) if is_sketched[(x, y)] => {
                if is_within(given) {
                    -PULL
                } else {
                    -PULL / 2.0
                }
            }
            Some(_) if !borders_free((x, y)) => 0.0,
            Some(given) => {
                if is_within(given) {
                    3.0 * PULL
                } else {
                    -1.5 * PULL
                }
            }
            None if has_room[(x, y)] => 0.0,
            None => -PULL / 3.0,
        });
        let pull = blurred(&pull, area.wrap, PULL_REACH);
        let is_room = |&at: &Position| given[at].is_none() && has_room[at];
        let room = ranked(area.positions().filter(is_room), |at| f64::from(height[at] + pull[at]));
        let free = given.cells.iter().filter(|terrain| terrain.is_none()).count();
        let mut count = ((share * free as f64).round() as usize).min(room.len());
        if free < area.cells() {
            // A hole in a lake is not owed its share of land.
            let level = level(&height, share);
            count = room.partition_point(|&at| height[at] + pull[at] > level);
        }
        let is_own_sketch = |at: Position| is_sketched[at] && given[at] == Some(terrain);
        let sketched = area.positions().filter(|&at| is_own_sketch(at)).count();
        let mut is_taken = area.filled(false);
        if sketched > 0 {
            // What is sketched counts towards the share. It keeps its shape, but for a ragged fringe.
            count = count.min(((share * area.cells() as f64) as usize).saturating_sub(sketched));
            let depth = Raster::from_fn(area.width, area.height, |x, y| f32::from(u8::from(is_own_sketch((x, y)))));
            let (depth, ripples) = (blurred(&depth, area.wrap, 1.5), hills(&speckle(area, chance), 1.0));
            room.iter().for_each(|&at| is_taken[at] = depth[at] > FRINGE * (1.0 + 0.5 * ripples[at]).max(0.3));
        }
        room[..count].iter().for_each(|&at| is_taken[at] = true);
        let patches = area.regions(&|at| is_taken[at] || given[at] == Some(terrain));
        for patch in patches.iter().filter(|patch| patch.len() >= SPECK || chance.happens(0.25)) {
            patch.iter().for_each(|&at| self.terrains[at] = terrain);
        }
    }

    pub fn pattern(&self, cell: Position) -> Option<Pattern> {
        super::ground::whole(CORNERS.map(|corner| Some(self.terrains[self.area.step(cell, corner)?])))
    }
}

/// Hills whose highest `share` has about so many cells of shore for each of its own.
fn noise(area: Area, share: f64, shore_per_cell: f64, chance: &mut Chance) -> Raster<f32> {
    let trial = Area { width: 96, height: 96, wrap: [true; 2] };
    let (speckle, mut reach) = (speckle(trial, chance), 2.0_f32);
    for _ in 0..4 {
        let (height, share) = (hills(&speckle, reach), share.clamp(0.02, 0.5));
        let level = level(&height, share);
        let is_shore = |window: &[f32; 4]| window.iter().any(|&it| (it > level) != (window[0] > level));
        let found = windows(&height).filter(is_shore).count() as f64 / (share * trial.cells() as f64);
        reach = (reach * (found / shore_per_cell) as f32).clamp(1.0, 12.0);
    }
    hills_over(area, reach, chance)
}

/// The height that this share of a field is above.
fn level(height: &Raster<f32>, share: f64) -> f32 {
    let (mut heights, above) = (height.cells.clone(), (share * height.cells.len() as f64) as usize);
    match above {
        0 => f32::INFINITY,
        _ if above >= heights.len() => f32::NEG_INFINITY,
        _ => *heights.select_nth_unstable_by(above, |a, b| b.total_cmp(a)).1,
    }
}
