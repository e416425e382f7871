//! Which tile of its class each cell shows, with an eye on the whole-map rules.

use document::sort::Sort;
use mapgen::area::{AROUND, Area, SIDES, bounds, offset, sum};
use mapgen::{Grid, Position, Value};

use super::Part;
use super::draft::Draft;

/// Tufts and stones are copied from the sample in blocks of this side, which keeps their clumps.
const BLOCK: usize = 5;

/// How a draft stands with a rule about a number of cells.
pub(super) struct Count {
    /// For each tile.
    pub is_counted: Vec<bool>,
    /// Those of the tiles that are counted, unless bare ground is too.
    pub overlays: Vec<usize>,
    pub least: usize,
    pub most: usize,
    pub now: usize,
}

impl Count {
    pub fn wants_objects(&self) -> bool {
        self.now < self.least
    }
}

impl Draft<'_> {
    pub(super) fn choose_tiles(&mut self, parts: &Grid<Part>) -> Grid<Value> {
        let (samples, area) = (&self.drafter.samples, self.area);
        let blocks = Grid::from_fn(area.width.div_ceil(BLOCK), area.height.div_ceil(BLOCK), |_, _| {
            let sample = self.chance.weighted(samples.iter(), |sample| sample.cells.len() as f64)?;
            Some((sample, self.chance.below(sample.width), self.chance.below(sample.height)))
        });
        let mut map = area.filled(None);
        for ((x, y), part) in parts.filled() {
            let copied = blocks[(x / BLOCK, y / BLOCK)].map(|(sample, left, top)| {
                self.analysis.bare
                    [sample[((left + x % BLOCK) % sample.width, (top + y % BLOCK) % sample.height)] as usize]
            });
            let is_as_sample = |&tile: &Value| {
                let mut variants = self.drafter.tiles_of(part).iter();
                self.analysis.parts[tile as usize] == part
                    && variants.all(|&other| self.factor((x, y), other) == self.factor((x, y), tile))
            };
            let tile = self.given[(x, y)].or(copied.filter(is_as_sample)).or_else(|| self.draw_tile((x, y), part));
            tile.into_iter().for_each(|tile| self.set(&mut map, (x, y), tile));
        }
        map
    }

    /// What the weights, the borders and the sketch make of a tile in a cell.
    fn factor(&self, at: Position, tile: Value) -> f64 {
        let is_barred = self.borders.iter().any(|(side, tiles)| self.is_on_edge(at, *side) && !tiles.contains(&tile));
        let is_sketched = self.sketched(at).is_some_and(|tiles| tiles.contains(&tile));
        if is_barred { 0.0 } else { self.factors[tile as usize] * if is_sketched { 1e6 } else { 1.0 } }
    }

    pub(super) fn is_on_edge(&self, at: Position, side: usize) -> bool {
        Area { wrap: [false; 2], ..self.area }.step(at, SIDES[side]).is_none()
    }

    pub(super) fn draw_tile(&mut self, at: Position, part: Part) -> Option<Value> {
        let weight = |tile: Value| {
            let is_wanted = self
                .counts
                .iter()
                .any(|it| part.overlay.is_some() && it.wants_objects() && it.is_counted[tile as usize]);
            self.analysis.weights[tile as usize] * self.factor(at, tile) * if is_wanted { 1e9 } else { 1.0 }
        };
        let weights = Vec::from_iter(self.drafter.tiles_of(part).iter().map(|&tile| (tile, weight(tile))));
        self.chance.weighted(weights.into_iter(), |(_, weight)| weight).map(|(tile, _)| tile)
    }

    pub(super) fn set(&mut self, map: &mut Grid<Value>, at: Position, tile: Value) {
        let old = map[at].replace(tile);
        for count in &mut self.counts {
            count.now += usize::from(count.is_counted[tile as usize]);
            count.now -= usize::from(old.is_some_and(|old| count.is_counted[old as usize]));
        }
    }

    /// Whether these new tiles would leave no count further from its bounds, and cut no walk.
    pub(super) fn may_cover(&mut self, map: &Grid<Value>, changes: &[(Position, Value)]) -> bool {
        let keeps = |count: &Count| {
            let among =
                |tiles: &mut dyn Iterator<Item = Value>| tiles.filter(|&tile| count.is_counted[tile as usize]).count();
            let (gained, lost) =
                (among(&mut changes.iter().map(|it| it.1)), among(&mut changes.iter().filter_map(|it| map[it.0])));
            (count.now.min(count.least)..=count.now.max(count.most)).contains(&(count.now + gained - lost))
        };
        let keeps_walks = || {
            self.walkable.is_empty()
                || changes.iter().all(|(at, _)| !self.joined.contains(at))
                    && self.shut_in(map, changes, &self.walkable) == Some(0)
        };
        if !self.counts.iter().all(keeps) || !keeps_walks() {
            return false;
        }
        let shut_in = if self.open.is_empty() { Some(0) } else { self.shut_in(map, changes, &self.open) };
        let left = shut_in.and_then(|cells| self.may_shut_in.checked_sub(cells));
        self.may_shut_in = left.unwrap_or(self.may_shut_in);
        left.is_some()
    }

    /// How many of the cells beside the changes that are `walkable`, which is sorted, would be walled in. `None` if the
    /// others would not be joined nearby.
    fn shut_in(&self, map: &Grid<Value>, changes: &[(Position, Value)], walkable: &[Value]) -> Option<usize> {
        const DETOUR: usize = 2;
        let (corner, (width, height)) = bounds(&Vec::from_iter(changes.iter().map(|it| it.0)));
        let nearby = Area::new(width + 2 * DETOUR, height + 2 * DETOUR);
        let mut tiles = Grid::from_fn(nearby.width, nearby.height, |x, y| {
            map[self.area.step(corner, sum(offset((x, y)), (-(DETOUR as isize), -(DETOUR as isize))))?]
        });
        let mut is_touched = nearby.filled(false);
        for &((x, y), tile) in changes {
            let at = (x + DETOUR - corner.0, y + DETOUR - corner.1);
            tiles[at] = Some(tile);
            nearby.steps(at, &AROUND).for_each(|at| is_touched[at] = true);
        }
        let is_walkable = |at| tiles[at].is_some_and(|tile| walkable.binary_search(&tile).is_ok());
        let mut walks = nearby.regions(&is_walkable);
        walks.retain(|walk| walk.iter().any(|&at| is_touched[at]));
        let is_on_rim = |&at: &Position| nearby.is_on_rim(at);
        walks.stable_sort_by_key(|walk| (walk.iter().any(is_on_rim), walk.len()));
        walks.pop();
        walks.iter().map(|walk| (!walk.iter().any(is_on_rim)).then_some(walk.len())).sum()
    }

    /// Swaps tiles for others of their class, at random, for as long as that brings a count nearer to its bounds.
    pub(super) fn meet_counts(&mut self, map: &mut Grid<Value>) {
        for index in 0..self.counts.len() {
            let mut cells = Vec::from_iter(map.filled().filter(|&(at, _)| self.given[at].is_none()));
            self.chance.shuffle(&mut cells);
            for (at, old) in cells {
                let Count { is_counted, least, most, now, .. } = &self.counts[index];
                let is_short = now < least;
                if (is_short || now > most) && is_counted[old as usize] != is_short {
                    let others = self.drafter.tiles_of(self.analysis.parts[old as usize]).iter().copied();
                    let helps = |&tile: &Value| is_counted[tile as usize] == is_short && self.factor(at, tile) > 0.0;
                    let mut others = Vec::from_iter(others.filter(helps));
                    others.retain(|&tile| self.may_cover(map, &[(at, tile)]));
                    if let Some(tile) =
                        self.chance.weighted(others.into_iter(), |tile| self.analysis.weights[tile as usize])
                    {
                        self.set(map, at, tile);
                    }
                }
            }
        }
    }
}
