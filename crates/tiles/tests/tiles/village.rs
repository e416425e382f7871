//! The map in `fixtures/village.tmx`, and checks on what grows from it that go by its tile ids alone.
//!
//! Ids 1 to 16 are grass with water at the corners whose bits are set, and 17 to 32 the same with road.

use std::collections::BTreeSet;

use mapgen::{Regrow, Settings};
use raster::Raster;
use tiles::Options;
use tiles::workspace::{TileSource, Work};

use crate::support::{flood, open};

pub const MAP: &str = include_str!("../fixtures/village.tmx");
pub const SHEET: &[u8] = include_bytes!("../fixtures/village.png");

pub const WATER: u32 = 16;
pub const ROAD: u32 = 32;
/// The top left of each.
pub const TREE: u32 = 33;
pub const HOUSE: u32 = 36;
pub const LILY: u32 = 40;
pub const FENCE: u32 = 49;

pub fn work_of(map: &str, settings: Settings) -> Work {
    let source = open(&[("village.tmx", map.as_bytes()), ("village.png", SHEET)]).unwrap();
    Work::new(TileSource::new(source), Options::automatic(), settings).unwrap()
}

/// The ground and the upper id of each cell.
pub struct Ids(pub Raster<(u32, u32)>);

/// Grows the work, and checks that no seam shows, no object is cut and nothing stands on the wrong ground.
#[track_caller]
pub fn sound(work: &mut Work, regrow: Regrow) -> Ids {
    work.grow(regrow).unwrap();
    assert_eq!(work.failure(), None);
    let ids = work.shown().converted(|tile| {
        let name = &work.source().tileset.tiles()[tile.unwrap() as usize].name;
        let (ground, upper) = name.split_once('+').unwrap_or((name, "0"));
        (ground.parse().unwrap(), upper.parse().unwrap())
    });
    let corners = |id: u32| [0, 1, 2, 3].map(|bit| ((id - 1) >> bit & 1) * (1 + (id - 1) / 16));
    let [across, down] = work.settings().wrap;
    for (x, y) in (0..ids.height).flat_map(|y| (0..ids.width).map(move |x| (x, y))) {
        let (ground, upper) = ids[(x, y)];
        assert!(upper == 0 || corners(ground) == [u32::from(upper == LILY); 4], "{upper} on {ground} at {x},{y}");
        if across || x + 1 < ids.width {
            let (next_ground, next) = ids[((x + 1) % ids.width, y)];
            let ([_, a, _, b], [c, _, d, _]) = (corners(ground), corners(next_ground));
            assert_eq!((a, b), (c, d), "a seam right of {x},{y}");
            let is_open = [33, 41, 36, 37, 44, 45].contains(&upper) || [34, 42, 37, 38, 45, 46].contains(&next);
            assert!(!is_open || next == upper + 1, "{upper} and {next} at {x},{y}");
            assert_eq!([49, 50].contains(&upper), [50, 51].contains(&next), "a cut fence at {x},{y}");
        }
        if down || y + 1 < ids.height {
            let (next_ground, next) = ids[(x, (y + 1) % ids.height)];
            assert_eq!(corners(ground)[2..], corners(next_ground)[..2], "a seam below {x},{y}");
            let is_open = (33..=38).contains(&upper) || (41..=46).contains(&next);
            assert!(!is_open || next == upper + 8, "{upper} over {next} at {x},{y}");
        }
    }
    Ids(ids)
}

impl Ids {
    pub fn count(&self, id: u32) -> usize {
        self.0.cells.iter().filter(|cell| cell.0 == id || cell.1 == id).count()
    }

    /// The sizes of the regions, joined by edges, whose ground passes.
    pub fn regions(&self, is_inside: impl Fn(u32) -> bool) -> Vec<usize> {
        let all = (0..self.0.height).flat_map(|y| (0..self.0.width).map(move |x| (x, y)));
        let (mut left, mut sizes) = (BTreeSet::from_iter(all.filter(|&at| is_inside(self.0[at].0))), Vec::new());
        while let Some(&first) = left.first() {
            let region = flood(&left, first);
            left = &left - &region;
            sizes.push(region.len());
        }
        sizes
    }
}
