//! The two ways to walk a garden: past three stations on its route, or as a challenge.

mod challenge;
mod day;
mod notebook;
mod score;
mod stations;
mod tour;
mod view;

use std::collections::BTreeSet;

pub use challenge::ASKING_STEPS;
pub(crate) use challenge::{Challenge, Lean, MOST_STATIONS, Question};
pub use day::Day;
use document::sort::inserted;
use illusions::Illusion;
pub use notebook::{Notebook, NotebookEntry, Progress};
pub use score::{Ending, Score};
pub use view::{Sight, Station, WalkView};

use crate::{Garden, Guess, Pos, Side};

/// How far a walk has got. Each way to walk keeps its own progress while the other is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) trail: Trail,
    /// In their order along the route.
    pub(crate) experiments: Vec<Experiment>,
    pub(crate) challenge: Option<Challenge>,
}

/// Where the walker is, and has been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trail {
    pub at: Pos,
    pub came_by: Side,
    pub visited: BTreeSet<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Experiment {
    pub at: Pos,
    pub illusion: Illusion,
    pub guess: Option<Guess>,
}

impl Trail {
    pub fn new(garden: &Garden) -> Trail {
        Trail { at: garden.entrance(), came_by: Side::West, visited: inserted([garden.entrance()]) }
    }

    fn step(&mut self, next: Pos, side: Side) {
        (self.at, self.came_by) = (next, side.opposite());
        self.visited.insert(next);
    }
}

impl Walk {
    pub(crate) fn new(garden: &Garden) -> Walk {
        Walk::with_stations(garden, stations::place(garden))
    }

    /// A walk that has not yet left the entrance, with its stations given.
    pub(crate) fn with_stations(garden: &Garden, experiments: Vec<Experiment>) -> Walk {
        Walk { trail: Trail::new(garden), experiments, challenge: None }
    }

    /// The walker's cell, and the side by which they came into it.
    pub fn place(&self) -> (Pos, Side) {
        (self.trail().at, self.trail().came_by)
    }

    pub fn is_challenge(&self) -> bool {
        self.challenge().is_some()
    }

    /// Whether a reader of version 1 knows the illusions of all three stations.
    pub(crate) fn is_classic(&self) -> bool {
        self.experiments.iter().all(|experiment| Illusion::CLASSIC.contains(&experiment.illusion))
    }

    /// The challenge, if it is on.
    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref().filter(|challenge| challenge.is_on)
    }

    pub(crate) fn challenge_mut(&mut self) -> Option<&mut Challenge> {
        self.challenge.as_mut().filter(|challenge| challenge.is_on)
    }

    pub(crate) fn trail(&self) -> &Trail {
        self.challenge().map_or(&self.trail, |challenge| &challenge.trail)
    }

    /// Goes through the door on `side`, and says whether there was one.
    pub(crate) fn step(&mut self, garden: &Garden, side: Side) -> bool {
        let Some(next) = garden.through(self.trail().at, side) else { return false };
        match self.challenge_mut() {
            Some(challenge) => {
                challenge.trail.step(next, side);
                challenge.count_step(garden);
            }
            None => self.trail.step(next, side),
        }
        true
    }

    pub(crate) fn station_here(&self) -> Option<usize> {
        self.stations().iter().position(|station| station.at == self.trail().at)
    }

    pub(crate) fn unanswered_here(&self) -> Option<usize> {
        self.station_here().filter(|&station| !self.stations()[station].answered)
    }

    /// Of a challenge, only those that are answered and the next.
    pub(crate) fn stations(&self) -> Vec<Station> {
        let station = |&Experiment { at, illusion, guess }| Station {
            at,
            illusion,
            reached: self.trail.visited.contains(&at) || guess.is_some(),
            answered: guess.is_some(),
            missed: guess.is_some_and(|guess| guess != Guess::Same),
        };
        self.challenge().map_or_else(|| self.experiments.iter().map(station).collect(), Challenge::stations)
    }

    /// Only the first guess counts.
    pub(crate) fn guess(&mut self, station: usize, guess: Guess) {
        match self.challenge_mut() {
            Some(challenge) => challenge.guess(station, guess),
            None => _ = self.experiments[station].guess.get_or_insert(guess),
        }
    }
}

impl Garden {
    /// The illusions that a walker on `pos` comes upon: the tile's own, and those on a pond or a grove beside it.
    pub fn illusions_by(&self, pos: Pos) -> impl Iterator<Item = Illusion> {
        let beside = self.size.neighbours(pos).map(|(_, next)| next).filter(|&next| !self[next].material.is_walkable());
        self.room(pos).chain(beside).filter_map(|cell| self.illusion_at(cell))
    }

    pub fn stands_by(&self, pos: Pos, illusion: Illusion) -> bool {
        self.illusions_by(pos).any(|it| it == illusion)
    }
}
