//! The large shapes of a new map: which terrain lies at each corner of its cells.

use std::collections::BTreeMap;

use document::sort::ranked;
use mapgen::{Grid, Position};
use raster::Raster;

use super::area::{AROUND, Area, CORNERS, SIDES, bounds};
use super::chance::{Chance, blurred, hills};
use super::ground::{Ground, Pattern};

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
    ground: &'a Ground,
    /// Of the corners.
    area: Area,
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
        let shore_per_cell = SMOOTHER * outer_shore / (in_sample * ground.counts.iter().sum::<f64>());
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
        let borders_free = |at| AROUND.iter().filter_map(|&step| area.step(at, step)).any(|at| given[at].is_none());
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
            let (depth, ripples) = (blurred(&depth, area.wrap, 1.5), hills(&chance.speckle(area), 1.0));
            room.iter().for_each(|&at| is_taken[at] = depth[at] > FRINGE * (1.0 + 0.5 * ripples[at]).max(0.3));
        }
        room[..count].iter().for_each(|&at| is_taken[at] = true);
        let patches = area.regions(&SIDES, |at| is_taken[at] || given[at] == Some(terrain), |_, _, _| true);
        for patch in patches.iter().filter(|patch| patch.len() >= SPECK || chance.happens(0.25)) {
            patch.iter().for_each(|&at| self.terrains[at] = terrain);
        }
    }

    pub fn pattern(&self, cell: Position) -> Option<Pattern> {
        super::ground::whole(CORNERS.map(|corner| Some(self.terrains[self.area.step(cell, corner)?])))
    }

    /// Moves shores by a corner here and there, until they have tiles, and turn as often as the sample's do.
    pub fn refine(
        &mut self,
        is_fixed: impl Fn(Position) -> bool,
        has_tile: impl Fn(usize) -> bool,
        chance: &mut Chance,
    ) {
        const SWEEPS: usize = 4;
        const NO_TILE: f64 = 100.0;
        const MOVING: f64 = 0.3;
        let (area, first) = (self.area, self.terrains.clone());
        let mut tally = self.tally(has_tile);
        for _ in 0..SWEEPS {
            let differs =
                |at: Position, step| Some(self.terrains[area.step(at, step)?]).filter(|&it| it != self.terrains[at]);
            let is_on_shore = |&at: &Position| !is_fixed(at) && AROUND.iter().any(|&step| differs(at, step).is_some());
            let mut shore = Vec::from_iter(area.positions().filter(is_on_shore));
            chance.shuffle(&mut shore);
            for at in shore {
                let old = self.terrains[at];
                let beside = SIDES.iter().filter_map(|&step| Some(self.terrains[area.step(at, step)?]));
                let Some(&new) = chance.pick(&Vec::from_iter(beside.filter(|&other| other != old))) else { continue };
                let mut change = |from: usize, to: usize| {
                    let mut cost = 0.0;
                    for (terrain, by) in [(from, -1.0), (to, 1.0)] {
                        self.terrains[at] = terrain;
                        let patterns = CORNERS.iter().filter_map(|&(x, y)| self.pattern(area.step(at, (-x, -y))?));
                        for pattern in patterns.filter(|pattern| *pattern != [pattern[0]; 4]) {
                            cost += tally.get_mut(&pattern).map_or(by * NO_TILE, |(count, due)| {
                                *count += by;
                                by * (2.0 * (*count - *due) - by) / (*due + 2.0)
                            });
                        }
                    }
                    cost
                };
                if change(old, new) + if new == first[at] { -MOVING } else { MOVING } > 0.0 {
                    change(new, old);
                }
            }
        }
    }

    /// For each pattern with a tile, how many cells have it, and how many would if each shore were like the sample's.
    fn tally(&self, has_tile: impl Fn(usize) -> bool) -> BTreeMap<Pattern, (f64, f64)> {
        let between = |pattern: &Pattern| (pattern.iter().min().copied(), pattern.iter().max().copied());
        let counts = super::ground::counted(self.area.positions().filter_map(|cell| self.pattern(cell)));
        let mut lengths = BTreeMap::<_, (f64, f64)>::new();
        counts.iter().for_each(|(pattern, count)| lengths.entry(between(pattern)).or_default().0 += count);
        self.ground.patterns.iter().for_each(|(it, (_, count))| lengths.entry(between(it)).or_default().1 += count);
        let drawn = self.ground.patterns.iter().filter(|(_, (class, _))| has_tile(*class));
        let entries = drawn.map(|(pattern, (_, seen))| {
            let ((here, in_sample), count) = (lengths[&between(pattern)], counts.get(pattern).copied().unwrap_or(0.0));
            (*pattern, (count, if in_sample > 0.0 { seen * here / in_sample } else { count }))
        });
        entries.collect()
    }
}

/// Hills whose highest `share` has about so many cells of shore for each of its own.
fn noise(area: Area, share: f64, shore_per_cell: f64, chance: &mut Chance) -> Raster<f32> {
    const MARGIN: usize = 16;
    let trial = Area { width: 96, height: 96, wrap: [true; 2] };
    let (speckle, mut reach) = (chance.speckle(trial), 2.0_f32);
    for _ in 0..4 {
        let (height, share) = (hills(&speckle, reach), share.clamp(0.02, 0.5));
        let level = level(&height, share);
        let is_shore = |window: &[f32; 4]| window.iter().any(|&it| (it > level) != (window[0] > level));
        let found = super::area::windows(&height).filter(is_shore).count() as f64 / (share * trial.cells() as f64);
        reach = (reach * (found / shore_per_cell) as f32).clamp(1.0, 12.0);
    }
    // The margin keeps opposite edges that are not joined from being alike.
    let [across, down] = area.wrap.map(|wraps| if wraps { 0 } else { MARGIN });
    let height = hills(&chance.speckle(Area { width: area.width + across, height: area.height + down, ..area }), reach);
    Raster::from_fn(area.width, area.height, |x, y| height[(x, y)])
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

/// Straightens the blobs of a sketch that are of a terrain which the sample only has with straight sides.
pub(super) fn square_off(sketch: &mut Grid<usize>, ground: &Ground) {
    const BLOCK: usize = 3;
    let drawn = sketch.clone();
    let is_built = |at: Position| drawn[at].is_some_and(|terrain| !ground.is_natural(terrain));
    let blobs = Area::of(&drawn).regions(&SIDES, is_built, |from, _, to| drawn[from] == drawn[to]);
    for (blob, terrain) in blobs.iter().filter_map(|blob| Some((blob, drawn[blob[0]]?))) {
        let ((left, top), (width, height)) = bounds(blob);
        // A stroke that is thinner than a block would be lost.
        if blob.len() < BLOCK * (width + height) {
            continue;
        }
        // With no tiles for its inner corners, it can only be a rectangle.
        let bays = ground.patterns.keys().filter(|pattern| pattern.iter().filter(|&&it| it == terrain).count() == 3);
        let (across, down) =
            if bays.count() < 4 && 3 * blob.len() > 2 * width * height { (width, height) } else { (BLOCK, BLOCK) };
        let block = |(x, y): Position| ((x - left) / across, (y - top) / down);
        let filled = super::ground::counted(blob.iter().map(|&at| block(at)));
        for at in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            if filled.get(&block(at)).is_some_and(|&cells| 2.0 * cells > (across * down) as f64) {
                sketch[at] = drawn[at].or(Some(terrain));
            } else if drawn[at] == Some(terrain) {
                sketch[at] = None;
            }
        }
    }
}
