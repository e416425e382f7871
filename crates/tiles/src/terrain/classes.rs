//! Merging the ground tiles that can stand in for one another.
//!
//! Two sides are the same if a terrain set says so, or if they look alike and the sample has one side facing both.
//! Facing alone is not enough: where there is no shore tile, grass faces both grass and water.

use std::collections::{BTreeMap, BTreeSet};

use document::sort::distinct;
use indexmap::IndexSet;
use mapgen::area::{neighbours, opposite, windows};
use raster::{Colour, Picture};
use serde::{Deserialize, Serialize};

use super::GroundTile;
use super::sets::Sets;
use crate::tile::SampleMap;

/// The most by which the channels of two sides that look alike differ, on average.
const ALIKE: f64 = 14.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Classes {
    /// The class of each ground tile.
    pub of_tile: Vec<usize>,
    /// Each class's labels, for its four sides.
    sides: Vec<[usize; 4]>,
    /// The labels that may face each other, both ways round, in rising order.
    facing: Vec<(usize, usize)>,
}

/// What keeps a side from being taken for another, however alike they look.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Known {
    /// By its terrain set, and the colours along it.
    Marked(usize, [usize; 3]),
    /// It is of this tile, which fills areas by itself.
    Solid(usize),
}

impl Classes {
    /// `samples` are of ground tiles.
    pub fn new(tiles: &[GroundTile], samples: &[SampleMap]) -> Self {
        let mut known = known_sides(tiles, samples);
        let (mut sets, mut facing) = (Sets::new(4 * tiles.len()), BTreeSet::new());
        let mut marked = BTreeMap::new();
        for (node, &mark) in known.iter().enumerate().filter(|(_, it)| matches!(it, Some(Known::Marked(..)))) {
            sets.join(*marked.entry((mark, node % 4)).or_insert(node), node);
        }
        facing.extend(
            marked.iter().filter_map(|(&(mark, side), &node)| Some((node, *marked.get(&(mark, opposite(side)))?))),
        );
        for (tile, side, next) in samples.iter().flat_map(neighbours) {
            let pair = (4 * tile as usize + side, 4 * next as usize + opposite(side));
            // Its author's slip is no rule.
            let is_seam = matches!((known[pair.0], known[pair.1]),
                (Some(Known::Marked(a, these)), Some(Known::Marked(b, those))) if a == b && these != those);
            if !is_seam {
                facing.insert(pair);
            }
        }

        let looks = Vec::from_iter(tiles.iter().flat_map(|tile| [0, 1, 2, 3].map(|side| look(&tile.art, side))));
        let mut facing = Vec::from_iter(facing);
        loop {
            facing = distinct(facing.iter().map(|&(a, b)| (sets.find(a), sets.find(b))));
            let mut has_joined = false;
            for faced in facing.chunk_by(|a, b| a.0 == b.0) {
                let mut unlike = Vec::<usize>::new();
                for &(_, node) in faced {
                    let node = sets.find(node);
                    let is_same = |&&other: &&usize| {
                        other == node
                            || (known[node].is_none() || known[other].is_none())
                                && are_alike(&looks[node], &looks[other])
                    };
                    match unlike.iter().find(is_same) {
                        None => unlike.push(node),
                        Some(&other) if other == node => {}
                        Some(&other) => {
                            sets.join(other, node);
                            (known[other], has_joined) = (known[other].or(known[node]), true);
                        }
                    }
                }
            }
            if !has_joined {
                break;
            }
        }
        let mut sides = IndexSet::new();
        let class = |tile: usize| sides.insert_full([0, 1, 2, 3].map(|side| sets.find(4 * tile + side))).0;
        let of_tile = (0..tiles.len()).map(class).collect();
        Self { of_tile, sides: sides.into_iter().collect(), facing }
    }

    pub fn count(&self) -> usize {
        self.sides.len()
    }

    /// Whether `next` may stand on that side of `class`.
    pub fn fits(&self, class: usize, side: usize, next: usize) -> bool {
        self.facing.binary_search(&(self.sides[class][side], self.sides[next][opposite(side)])).is_ok()
    }

    /// Whether two classes are the same along a side.
    pub fn share_side(&self, a: usize, b: usize, side: usize) -> bool {
        self.sides[a][side] == self.sides[b][side]
    }

    /// All that fit, each with the second on that side of the first.
    pub fn pairs(&self, side: usize) -> Vec<(usize, usize)> {
        let all = (0..self.count()).flat_map(|class| (0..self.count()).map(move |next| (class, next)));
        all.filter(|&(class, next)| self.fits(class, side, next)).collect()
    }
}

/// An entry for each side of each tile.
fn known_sides(tiles: &[GroundTile], samples: &[SampleMap]) -> Vec<Option<Known>> {
    let mut blocks = vec![0; tiles.len()];
    for window in samples.iter().flat_map(windows).filter(|window| *window == [window[0]; 4]) {
        blocks[window[0] as usize] += 1;
    }
    let known = |node: usize| match &tiles[node / 4] {
        GroundTile { marks: Some(marks), .. } => Some(Known::Marked(marks.set, marks.along(node % 4))),
        GroundTile { count, .. } => (3 * blocks[node / 4] > *count).then_some(Known::Solid(node / 4)),
    };
    (0..4 * tiles.len()).map(known).collect()
}

/// The pixels along a side, so far in from it, left to right or top to bottom.
pub(crate) fn edge(art: &Picture, side: usize, inset: usize) -> impl Iterator<Item = Colour> {
    let (right, bottom) = (art.width - 1, art.height - 1);
    (0..if side.is_multiple_of(2) { art.width } else { art.height }).map(move |along| match side {
        0 => art[(along, inset.min(bottom))],
        1 => art[(right.saturating_sub(inset), along)],
        2 => art[(along, bottom.saturating_sub(inset))],
        _ => art[(inset.min(right), along)],
    })
}

/// The pixels along a side, and a row a little further in.
fn look(art: &Picture, side: usize) -> Vec<Colour> {
    edge(art, side, 0).zip(edge(art, side, art.width.min(art.height) / 16)).flat_map(<[Colour; 2]>::from).collect()
}

/// Each third of one has much the mean colour of the other's, which evens out texture, and it is not the same
/// drawing in another tint.
fn are_alike(a: &[Colour], b: &[Colour]) -> bool {
    let mean_of = |part: &[i32]| f64::from(part.iter().sum::<i32>()) / part.len() as f64;
    let (mut apart, mut is_tinted) = (0.0, false);
    for channel in 0..4 {
        let gaps = Vec::from_iter(a.iter().zip(b).map(|(a, b)| i32::from(a.0[channel]) - i32::from(b.0[channel])));
        apart += gaps.chunks(gaps.len().div_ceil(3)).map(|third| mean_of(third).abs()).sum::<f64>();
        let tint = mean_of(&gaps);
        is_tinted |= tint.abs() > 2.0 && gaps.iter().all(|&gap| (f64::from(gap) - tint).abs() < tint.abs() / 2.0);
    }
    apart <= 9.0 * ALIKE && !is_tinted
}
