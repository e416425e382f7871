//! Giving the shores of a new map the shapes that the sample's have.

use std::collections::BTreeMap;

use document::Chance;
use document::sort::inserted;
use mapgen::area::{AROUND, Area, CORNERS, SIDES, bounds};
use mapgen::{Grid, Position};

use super::ground::{Ground, Pattern, counted};
use super::regions::Regions;

impl Regions<'_> {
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
        let counts = counted(self.area.positions().filter_map(|cell| self.pattern(cell)));
        let mut lengths = BTreeMap::<_, (f64, f64)>::new();
        counts.iter().for_each(|(pattern, count)| lengths.entry(between(pattern)).or_default().0 += count);
        self.ground.patterns.iter().for_each(|(it, (_, count))| lengths.entry(between(it)).or_default().1 += count);
        let drawn = self.ground.patterns.iter().filter(|(_, (class, _))| has_tile(*class));
        let entries = drawn.map(|(pattern, (_, seen))| {
            let ((here, in_sample), count) = (lengths[&between(pattern)], counts.get(pattern).copied().unwrap_or(0.0));
            (*pattern, (count, if in_sample > 0.0 { seen * here / in_sample } else { count }))
        });
        inserted(entries)
    }
}

/// Straightens the blobs of a sketch that are of a terrain which the sample only has with straight sides.
pub(super) fn square_off(sketch: &mut Grid<usize>, ground: &Ground) {
    const BLOCK: usize = 3;
    let drawn = sketch.clone();
    let is_built = |at: Position| drawn[at].is_some_and(|terrain| !ground.is_natural(terrain));
    let blobs = Area::of(&drawn).joined_regions(&is_built, &SIDES, &|from, _, to| drawn[from] == drawn[to]);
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
        let filled = counted(blob.iter().map(|&at| block(at)));
        for at in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            if filled.get(&block(at)).is_some_and(|&cells| 2.0 * cells > (across * down) as f64) {
                sketch[at] = drawn[at].or(Some(terrain));
            } else if drawn[at] == Some(terrain) {
                sketch[at] = None;
            }
        }
    }
}
