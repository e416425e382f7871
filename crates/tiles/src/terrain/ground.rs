//! The terrains of a sample, and the classes of tile that draw their shores.

use std::collections::BTreeMap;

use document::sort::ranked;
use mapgen::area::windows;
use raster::Raster;
use serde::{Deserialize, Serialize};

use super::GroundTile;
use super::classes::Classes;
use crate::tile::SampleMap;

/// The terrain at each corner of a cell.
pub(super) type Pattern = [usize; 4];

/// A natural shore turns in at least this share of its cells, and is at least so long.
const TURNS_OF_A_NATURAL_SHORE: f64 = 0.3;
const SHORTEST_NATURAL_SHORE: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ground {
    pub classes: Classes,
    /// How many cells of the sample each class has.
    pub counts: Vec<f64>,
    /// Each class's terrain at its corners. The inside of a wall or a house has none.
    pub corners: Vec<[Option<usize>; 4]>,
    /// The commonest first. That is the background.
    pub terrains: Vec<Terrain>,
    /// The class that draws each pattern, and how often the sample has the pattern.
    pub patterns: BTreeMap<Pattern, (usize, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terrain {
    /// The class that is wholly of it.
    pub class: usize,
    pub share: f64,
    /// For a terrain with winding shores, the one that it lies in. Any other is only found in structures.
    pub host: Option<usize>,
}

impl Ground {
    /// `None` if no tile can fill an area. `samples` are of ground tiles.
    pub fn new(tiles: &[GroundTile], samples: &[SampleMap]) -> Option<Self> {
        let classes = Classes::new(tiles, samples);
        let samples = Vec::from_iter(samples.iter().map(|it| it.converted(|tile| classes.of_tile[tile as usize])));
        let mut counts = vec![0.0; classes.count()];
        samples.iter().flat_map(|sample| &sample.cells).for_each(|&class| counts[class] += 1.0);
        let seen = counted(samples.iter().flat_map(windows));
        let mut marks = vec![None; classes.count()];
        tiles.iter().zip(&classes.of_tile).for_each(|(tile, &class)| marks[class] = marks[class].or(tile.marks));

        let mut plain = ranked(0..classes.count(), |class| counts[class]);
        let commonest = plain[0];
        plain.retain(|&class| {
            let is_whole = marks[class].is_some_and(|marks| marks.whole_colour().is_some());
            let fills = class == commonest || is_whole || seen.contains_key(&[class; 4]);
            fills && classes.fits(class, 1, class) && classes.fits(class, 2, class)
        });
        plain.first().filter(|&&class| counts[class] > 0.0)?;

        // Corners that a terrain set gives one colour are voted on together.
        let slot = |class: usize, corner: usize| match marks[class].map(|marks| (marks.set, marks.corners()[corner])) {
            Some((set, colour)) if colour > 0 => (Some(set), colour),
            _ => (None, 4 * class + corner),
        };
        let mut terrain_at = BTreeMap::new();
        for (terrain, &class) in plain.iter().enumerate().rev() {
            terrain_at.extend((0..4).map(|corner| (slot(class, corner), terrain)));
        }
        let meetings =
            seen.iter().map(|(window, &count)| ([0, 1, 2, 3].map(|cell| slot(window[cell], 3 - cell)), count));
        spread_by_votes(&mut terrain_at, &Vec::from_iter(meetings));
        let corners_of = |class| [0, 1, 2, 3].map(|corner| terrain_at.get(&slot(class, corner)).copied());
        let corners = Vec::from_iter((0..classes.count()).map(corners_of));

        let terrains = plain.iter().map(|&class| Terrain { class, share: 0.0, host: None }).collect();
        let mut ground = Self { classes, counts, corners, terrains, patterns: BTreeMap::new() };
        ground.count_patterns(&samples, |class| marks[class].is_some());
        ground.find_hosts();
        Some(ground)
    }

    fn count_patterns(&mut self, samples: &[Raster<usize>], is_marked: impl Fn(usize) -> bool) {
        let cells = self.cells();
        for (class, corners) in self.corners.iter().enumerate() {
            corners
                .iter()
                .flatten()
                .for_each(|&terrain| self.terrains[terrain].share += self.counts[class] / cells / 4.0);
        }
        for class in ranked(0..self.counts.len(), |class| self.counts[class]) {
            if let Some(pattern) = whole(self.corners[class]).filter(|_| self.counts[class] > 0.0 || is_marked(class)) {
                let is_plain = pattern == [pattern[0]; 4];
                self.patterns
                    .entry(pattern)
                    .or_insert((if is_plain { self.terrains[pattern[0]].class } else { class }, 0.0));
            }
        }
        for window in samples.iter().flat_map(windows) {
            let Some(pattern) = whole(window.map(|class| self.corners[class][0])) else { continue };
            // Terrains with no shore tiles meet at the edge of a cell, which then goes by its first corner.
            if window.iter().all(|&class| self.terrain_of(class).is_some()) {
                self.patterns.entry(pattern).or_insert((window[0], 0.0));
            }
            self.patterns.entry(pattern).and_modify(|(_, count)| *count += 1.0);
        }
    }

    /// Works outwards from the background, so that an island comes after its lake.
    fn find_hosts(&mut self) {
        let mut waiting = Vec::from_iter((1..self.terrains.len()).filter(|&terrain| self.winds(terrain)));
        let mut laid = vec![0];
        while let Some(next) = waiting.iter().position(|&it| laid.iter().any(|&host| self.shore(it, Some(host)) > 0.0))
        {
            let terrain = waiting.remove(next);
            let shore = |host| self.shore(terrain, Some(host));
            let on_background = shore(0) > 0.15 * self.shore(terrain, None);
            self.terrains[terrain].host = Some(if on_background { 0 } else { ranked(laid.clone(), shore)[0] });
            laid.push(terrain);
        }
    }

    /// Whether its shore turns often, and both ways. That of a small rectangle turns often too.
    fn winds(&self, terrain: usize) -> bool {
        let mut by_corners = [0.0; 5];
        for (pattern, (_, count)) in &self.patterns {
            by_corners[pattern.iter().filter(|&&it| it == terrain).count()] += count;
        }
        let [_, capes, straight, bays, _] = by_corners;
        let shore = capes + straight + bays;
        shore >= SHORTEST_NATURAL_SHORE && capes + bays > TURNS_OF_A_NATURAL_SHORE * shore && 4.0 * bays > capes
    }

    /// How many cells of the sample have some of a terrain, and some of `other` or else of any other.
    pub fn shore(&self, terrain: usize, other: Option<usize>) -> f64 {
        let is_other = |&it: &usize| other.map_or(it != terrain, |other| it == other);
        let shores = self.patterns.iter().filter(|(it, _)| it.contains(&terrain) && it.iter().any(is_other));
        shores.map(|(_, (_, count))| count).sum()
    }

    /// The terrain that a class is wholly of.
    pub fn terrain_of(&self, class: usize) -> Option<usize> {
        self.corners[class][0].filter(|&terrain| self.terrains[terrain].class == class)
    }

    pub fn is_natural(&self, terrain: usize) -> bool {
        terrain == 0 || self.terrains[terrain].host.is_some()
    }

    /// For each class, whether it draws natural terrains. All others belong to structures.
    pub fn natural_classes(&self) -> Vec<bool> {
        let mut natural = vec![false; self.counts.len()];
        for (pattern, &(class, _)) in &self.patterns {
            natural[class] |= pattern.iter().all(|&it| self.is_natural(it));
        }
        natural
    }

    /// How many the sample has.
    pub fn cells(&self) -> f64 {
        self.counts.iter().sum()
    }
}

pub(super) fn whole([a, b, c, d]: [Option<usize>; 4]) -> Option<Pattern> {
    Some([a?, b?, c?, d?])
}

pub(super) fn counted<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, f64> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1.0);
    counts
}

/// The first of the items that come most often.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    counted(items).into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}

/// Gives each corner the terrain of those that it most often meets.
fn spread_by_votes<Slot: Ord + Copy>(terrain_at: &mut BTreeMap<Slot, usize>, meetings: &[([Slot; 4], f64)]) {
    loop {
        let mut votes = BTreeMap::<(Slot, usize), f64>::new();
        for (slots, count) in meetings {
            for slot in slots.iter().filter(|slot| !terrain_at.contains_key(slot)) {
                let terrains = slots.iter().filter_map(|other| terrain_at.get(other));
                terrains.for_each(|&terrain| *votes.entry((*slot, terrain)).or_default() += count);
            }
        }
        if votes.is_empty() {
            return;
        }
        for ((slot, terrain), _) in ranked(votes, |(_, count)| count) {
            terrain_at.entry(slot).or_insert(terrain);
        }
    }
}
