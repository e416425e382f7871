//! What has been asked of the plan: pins, drawn paths and frozen cells.

use std::collections::{BTreeMap, BTreeSet};

use document::sort::{distinct, inserted};
use serde::{Deserialize, Serialize};

use crate::{Garden, Material, Pos, Side, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requests {
    pub pins: BTreeMap<Pos, Material>,
    /// Neighbours that must share a door, the western or northern one first.
    pub connections: BTreeSet<(Pos, Pos)>,
    /// Cells that keep their family, doors and context. A grand court is frozen whole.
    pub frozen: BTreeSet<Pos>,
}

impl Requests {
    pub fn is_empty(&self) -> bool {
        self.pins.is_empty() && self.connections.is_empty() && self.frozen.is_empty()
    }

    /// Every cell that a request names, in order.
    pub(crate) fn cells(&self) -> Vec<Pos> {
        let connected = self.connections.iter().flat_map(|&(a, b)| [a, b]);
        distinct(self.pins.keys().chain(&self.frozen).copied().chain(connected))
    }

    pub(crate) fn add(&mut self, other: &Requests) {
        self.pins.extend(&other.pins);
        self.connections.extend(&other.connections);
        self.frozen.extend(&other.frozen);
    }

    pub(crate) fn union<'a>(parts: impl IntoIterator<Item = &'a Requests>) -> Requests {
        let mut all = Requests::default();
        parts.into_iter().for_each(|part| all.add(part));
        all
    }

    /// As in "2 pins, 3 steps of path and 1 frozen tile".
    pub(crate) fn counted(&self) -> String {
        let kinds = [
            (self.pins.len(), "pin", ""),
            (self.connections.len(), "step", " of path"),
            (self.frozen.len(), "frozen tile", ""),
        ];
        let present = kinds.into_iter().filter(|&(number, ..)| number > 0);
        words::list(&Vec::from_iter(present.map(|(number, noun, rest)| words::count(number, noun) + rest)))
    }

    pub(crate) fn includes(&self, other: &Requests) -> bool {
        other.pins.iter().all(|(at, material)| self.pins.get(at) == Some(material))
            && other.connections.iter().all(|door| self.connections.contains(door))
            && other.frozen.iter().all(|at| self.frozen.contains(at))
    }

    /// Each pin, door and frozen room of `garden` alone: first those that are new to it, and frozen rooms last.
    pub(crate) fn parts(&self, garden: &Garden) -> Vec<Requests> {
        let none = Requests::default;
        let pins = self.pins.iter().map(|(&at, &material)| Requests { pins: inserted([(at, material)]), ..none() });
        let doors = self.connections.iter().map(|&door| Requests { connections: inserted([door]), ..none() });
        let rooms = self.frozen.iter().filter(|&&at| garden.room_corner(at) == at);
        let frozen = rooms.map(|&at| Requests { frozen: inserted(garden.room(at)), ..none() });
        let (new, met): (Vec<_>, Vec<_>) = pins.chain(doors).partition(|part| part.unmet(garden).next().is_some());
        new.into_iter().chain(met).chain(frozen).collect()
    }

    /// A pond or a grove has no doors, so it also ends any path drawn through the cell.
    pub(crate) fn pin(&mut self, at: Pos, material: Material) {
        if !material.is_walkable() {
            self.erase(at);
        }
        self.pins.insert(at, material);
    }

    pub(crate) fn erase(&mut self, at: Pos) {
        self.pins.remove(&at);
        for next in Side::ALL.into_iter().filter_map(|side| at.step(side)) {
            self.connections.remove(&(at.min(next), at.max(next)));
        }
    }

    pub(crate) fn connect(&mut self, a: Pos, b: Pos) {
        self.connections.insert((a.min(b), a.max(b)));
    }

    pub(crate) fn connects(&self, a: Pos, b: Pos) -> bool {
        self.connections.contains(&(a.min(b), a.max(b)))
    }

    /// The cells at which `garden` lacks a pinned material or a required door.
    pub(crate) fn unmet(&self, garden: &Garden) -> impl Iterator<Item = Pos> {
        let pins = self.pins.iter().filter(|&(&at, &material)| garden[at].material != material);
        let walled = |&&(a, b): &&(Pos, Pos)| !a.side_towards(b).is_some_and(|side| garden[a].doors.contains(side));
        pins.map(|(&at, _)| at).chain(self.connections.iter().filter(walled).flat_map(|&(a, b)| [a, b]))
    }
}
