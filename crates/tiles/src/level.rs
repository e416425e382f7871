//! A map as a level: where a player can walk, and the points that are placed there.

use document::Chance;
use document::sort::{Sort, distinct};
use document::words::{count, list, place};
use mapgen::{Position, Settings, reachable};
use raster::Raster;

use crate::tile::TileMap;
use crate::tileset::Tileset;

/// Points are chosen among so many cells at most.
const CANDIDATES: usize = 1 << 14;
/// A point is at least this share as far from the others as it could be, squared. The farthest would be in corners.
const NEARLY_FARTHEST: f64 = 0.7;
/// Only cells in the clear are used, if there are so many for each point.
const CLEAR_CELLS_A_POINT: usize = 16;

/// It follows from the map and its settings, so it is never stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// The largest region of open cells.
    pub reachable: Raster<bool>,
    /// Each one's name and cell. An unfinished map may not have room for all.
    pub points: Vec<(String, Position)>,
}

impl Level {
    /// How much can be reached, and where the first few points are.
    pub fn in_words(&self, listed: usize) -> String {
        let reached = self.reachable.cells.iter().filter(|&&it| it).count();
        let mut points =
            Vec::from_iter(self.points.iter().take(listed).map(|(name, at)| format!("{name} ({})", place(*at))));
        points.extend((self.points.len() > listed).then(|| format!("{} more", self.points.len() - listed)));
        let points = if points.is_empty() { String::new() } else { format!(" Points: {}.", list(&points)) };
        format!("A player can reach {}.{points}", count(reached, "cell"))
    }
}

impl Tileset {
    /// `None` if nothing is blocked and nothing is to be placed.
    pub fn level(&self, map: &TileMap, settings: &Settings) -> Option<Level> {
        let rules = &settings.rules;
        if rules.blocked().is_empty() && rules.places().next().is_none() {
            return None;
        }
        // A tile may have been deleted since the map was grown.
        let blocked = distinct(rules.blocked().chunks(1).flat_map(|name| self.values_named(name)).flatten());

        let reachable = reachable(map, &blocked, settings.wrap);
        let names = rules.places().flat_map(|place| std::iter::repeat_n(&place.name, place.count));
        let names = Vec::from_iter(names.take(mapgen::Place::MOST));

        let mut cells = Vec::from_iter(map.filled().map(|(at, _)| at).filter(|&at| reachable[at]));
        let is_clear = |&(x, y): &Position| {
            let mut around = (0..9).map(|i| ((x + i % 3).wrapping_sub(1), (y + i / 3).wrapping_sub(1)));
            let is_covered = self.analysis.as_ref().zip(map[(x, y)]).is_some_and(|(it, tile)| it.is_covered(tile));
            !is_covered && around.all(|at| reachable.contains(at) && reachable[at])
        };
        if cells.iter().copied().filter(is_clear).count() >= CLEAR_CELLS_A_POINT * names.len() {
            cells.retain(is_clear);
        }
        let cells = candidates(cells, settings.seed);
        let points = names.into_iter().cloned().zip(far_apart(cells, map.size(), settings.wrap)).collect();
        Some(Level { reachable, points })
    }
}

/// Some of the cells, in a random order.
fn candidates(cells: Vec<Position>, seed: u32) -> Vec<Position> {
    let mut chance = Chance::new(seed.into());
    // Twice as many as are needed draw a lot this low, so the rest need no sorting.
    let highest = (2.0 * CANDIDATES as f64 / cells.len() as f64 * f64::from(u32::MAX)) as u32;
    let mut drawn = Vec::from_iter(cells.into_iter().map(|at| (chance.seed(), at)).filter(|it| it.0 <= highest));
    drawn.stable_sort_by_key(|&(lot, _)| lot);
    drawn.into_iter().take(CANDIDATES).map(|(_, at)| at).collect()
}

/// The cells, each far from all that came before it.
fn far_apart(cells: Vec<Position>, size: (usize, usize), wrap: [bool; 2]) -> impl Iterator<Item = Position> {
    let squared = move |a: Position, b: Position| {
        let along = |apart: usize, length: usize, wraps| if wraps { apart.min(length - apart) } else { apart };
        (along(a.0.abs_diff(b.0), size.0, wrap[0]).pow(2) + along(a.1.abs_diff(b.1), size.1, wrap[1]).pow(2)) as f64
    };
    // The first lies far from a cell taken at random, which leaves a long way to the second.
    let mut gaps = Vec::from_iter(cells.iter().map(|&at| 1.0 + squared(at, cells[0])));
    let mut is_first = true;
    std::iter::from_fn(move || {
        let widest = gaps.iter().copied().fold(0.0, f64::max);
        let point = cells[gaps.iter().position(|&gap| gap > NEARLY_FARTHEST * widest)?];
        if std::mem::take(&mut is_first) {
            gaps.fill(f64::INFINITY);
        }
        gaps.iter_mut().zip(&cells).for_each(|(gap, &at)| *gap = gap.min(squared(at, point)));
        Some(point)
    })
}
