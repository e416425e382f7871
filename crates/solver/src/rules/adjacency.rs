//! Which states may stand side by side.

use std::sync::OnceLock;

use super::numbering::Numbering;
use super::{Losses, Quad, Table};
use crate::{Side, bits};

/// On each side, the states that allow the same neighbours form a *group*.
#[derive(Default)]
pub(crate) struct Adjacency {
    /// Each state's group on each side. No two sides share a group.
    groups: Vec<[u16; 4]>,
    /// Where each group's run of `allowed` begins, and at last where the final one ends.
    starts: Vec<u32>,
    allowed: Vec<Part>,
    /// With edge labels, the group that faces each one. It allows exactly that one's members. Otherwise empty.
    facing: Vec<u16>,
    /// Made when they are first needed.
    pub(super) table: OnceLock<Table>,
    pub(super) losses: OnceLock<Losses>,
}

/// One word of a set of states. Most words of most groups are empty, and are left out.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub word: u32,
    pub bits: u64,
}

impl Adjacency {
    pub(super) fn from_labels(labels: &[[u32; 4]]) -> Self {
        let mut adjacency = Self::empty(labels.len());
        for side in Side::ALL {
            let sorted = |side: Side| {
                let keyed = (0..).zip(labels).map(|(state, labels)| u64::from(labels[side as usize]) << 32 | state);
                let mut keyed: Vec<u64> = keyed.collect();
                keyed.sort_unstable();
                keyed
            };
            let facing = sorted(side.opposite());
            for group in sorted(side).chunk_by(|a, b| a >> 32 == b >> 32) {
                let label = group[0] >> 32;
                let from = &facing[facing.partition_point(|key| key >> 32 < label)..];
                let allowed = from.iter().take_while(|&key| key >> 32 == label).map(|&key| key as u32);
                let number = adjacency.add_group(allowed);
                for &key in group {
                    adjacency.groups[key as u32 as usize][side as usize] = number;
                }
            }
        }
        let mut facing = vec![0; adjacency.group_count()];
        for groups in &adjacency.groups {
            for (side, &group) in groups.iter().enumerate() {
                // A group that allows nothing has nothing to strike out, so any answer will do.
                let other = adjacency.allowed_states(group.into()).next();
                facing[usize::from(group)] = other.map_or(group, |other| adjacency.groups[other][side ^ 2]);
            }
        }
        Self { facing, ..adjacency }
    }

    pub(super) fn from_pairs(states: usize, across: &[(usize, usize)], down: &[(usize, usize)]) -> Self {
        let mut adjacency = Self::empty(states);
        for side in Side::ALL {
            let mut neighbours = vec![Vec::new(); states];
            for &(first, second) in if matches!(side, Side::East | Side::West) { across } else { down } {
                match side {
                    Side::East | Side::South => neighbours[first].push(second as u32),
                    Side::West | Side::North => neighbours[second].push(first as u32),
                }
            }
            let (mut numbering, earlier) = (Numbering::default(), adjacency.group_count());
            for (state, allowed) in neighbours.iter_mut().enumerate() {
                allowed.sort_unstable();
                allowed.dedup();
                let group = earlier + numbering.number(allowed);
                if group == adjacency.group_count() {
                    adjacency.add_group(allowed.iter().copied());
                }
                adjacency.groups[state][side as usize] = group as u16;
            }
        }
        adjacency
    }

    fn empty(states: usize) -> Self {
        Self { groups: vec![[0; 4]; states], starts: vec![0], ..Self::default() }
    }

    /// `allowed` is in rising order.
    fn add_group(&mut self, allowed: impl Iterator<Item = u32>) -> u16 {
        let start = self.allowed.len();
        for state in allowed {
            let (word, bit) = (state / 64, 1 << (state % 64));
            match self.allowed[start..].last_mut() {
                Some(part) if part.word == word => part.bits |= bit,
                _ => self.allowed.push(Part { word, bits: bit }),
            }
        }
        self.starts.push(self.allowed.len() as u32);
        (self.group_count() - 1) as u16
    }

    pub fn states(&self) -> usize {
        self.groups.len()
    }

    pub fn group_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn groups(&self, state: usize) -> [usize; 4] {
        self.groups[state].map(usize::from)
    }

    #[inline]
    pub fn allowed(&self, group: usize) -> &[Part] {
        &self.allowed[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    pub fn has_labels(&self) -> bool {
        !self.facing.is_empty()
    }

    /// Known only with edge labels.
    #[inline]
    pub fn members(&self, group: usize) -> &[Part] {
        self.allowed(self.facing[group].into())
    }

    /// Adds what a state allows to four sets, one for each side, that lie end to end.
    pub fn add_support(&self, state: usize, support: &mut [u64]) {
        for (group, set) in self.groups(state).into_iter().zip(support.chunks_mut(support.len() / 4)) {
            self.allowed(group).iter().for_each(|part| set[part.word as usize] |= part.bits);
        }
    }

    /// Writes a set for each of a state's four groups into an empty row.
    pub(super) fn lay_out(&self, state: usize, set: fn(&Self, usize) -> &[Part], row: &mut [Quad]) {
        for (side, group) in self.groups(state).into_iter().enumerate() {
            set(self, group).iter().for_each(|part| row[part.word as usize].as_mut_array()[side] = part.bits);
        }
    }

    pub fn allowed_states(&self, group: usize) -> impl Iterator<Item = usize> {
        let parts = self.allowed(group).iter();
        parts.flat_map(|part| bits::members(std::slice::from_ref(&part.bits)).map(|bit| part.word as usize * 64 + bit))
    }
}
