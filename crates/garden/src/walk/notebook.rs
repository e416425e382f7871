//! The record of a walker's guesses.

use document::sort::distinct;
use illusions::Figure;
use illusions::lab::FreePlay;

use super::{Challenge, Day, Ending};
use crate::purpose::Purpose;
use crate::{Guess, Plan, Pos, Station, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NotebookEntry {
    pub station: Station,
    pub guess: Option<Guess>,
    /// What its study shows. Outside a challenge, the targets are equal.
    pub figure: Figure,
    /// From the walker, by the shortest way.
    pub steps_away: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notebook {
    /// Of a challenge, only those that are answered and the next.
    pub entries: Vec<NotebookEntry>,
    pub stations: usize,
    pub rooms_visited: usize,
    pub rooms: usize,
    /// The walker is at the exit, with any challenge finished.
    pub has_arrived: bool,
    /// The walk so far, in two or three sentences.
    pub summary: String,
    pub challenge: Option<Progress>,
}

/// How a challenge stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub day: Option<Day>,
    pub right: usize,
    pub steps: u32,
    /// The next station or the exit, if the way there is lit or the walker is there.
    pub lit_goal: Option<Pos>,
    /// What to do next, in a sentence.
    pub clue: String,
    pub ending: Option<Ending>,
}

impl NotebookEntry {
    /// How the guess went, and what is really there.
    pub fn outcome(&self) -> Option<String> {
        let Figure { illusion, difference, swapped, .. } = self.figure;
        let truth = FreePlay { difference, swapped, ..FreePlay::default() }.truth(illusion);
        Some(match self.guess? {
            _ if !self.station.missed => format!("You saw through it. {truth}"),
            Guess::Same => format!("You guessed the same, and it is {}. {truth}", self.figure.answer().label()),
            guess => format!("You guessed {}. {truth}", guess.label()),
        })
    }
}

impl Plan {
    pub fn notebook(&self) -> Notebook {
        let (garden, walk) = (&self.garden, &self.walk);
        let (trail, challenge) = (walk.trail(), walk.challenge());
        let distances = garden.distances(trail.at);
        let steps_to = |pos| u32::from(distances[pos]);
        let sides = Purpose::Notebook.chance(garden.seed).seed();
        let entry = |(n, station): (usize, Station)| {
            let swapped = sides >> station.illusion as u32 & 1 == 1;
            let (guess, figure) = match challenge {
                Some(challenge) => (challenge.guesses.get(n).copied(), challenge.figure(n)),
                None => (walk.experiments[n].guess, Figure::classic(station.illusion, swapped)),
            };
            NotebookEntry { station, guess, figure, steps_away: steps_to(station.at) }
        };
        let entries: Vec<_> = walk.stations().into_iter().enumerate().map(entry).collect();
        let stations = challenge.map_or(entries.len(), |challenge| challenge.questions.len());
        let rooms = garden.rooms().count();
        let rooms_visited = distinct(trail.visited.iter().map(|&pos| garden.room_corner(pos))).len();
        Notebook {
            summary: format!("You visited {rooms_visited} of {rooms} rooms. {}", verdict(&entries, stations)),
            challenge: challenge.map(|challenge| self.progress(challenge, steps_to(challenge.goal(garden)))),
            has_arrived: trail.at == garden.exit() && challenge.is_none_or(|challenge| challenge.is_finished),
            entries,
            stations,
            rooms_visited,
            rooms,
        }
    }

    fn progress(&self, challenge: &Challenge, steps_away: u32) -> Progress {
        let (goal, next) = (challenge.goal(&self.garden), challenge.guesses.len());
        let name = if next < challenge.questions.len() { format!("station {}", next + 1) } else { "the exit".into() };
        let away = words::count(steps_away as usize, "step");
        let clue = match challenge.lit_from {
            _ if challenge.is_finished => "The challenge is over. Wander as you please.".to_owned(),
            _ if steps_away == 0 => format!("You are at {name}."),
            Some(_) => format!("Follow the lights to {name}, {away} away."),
            None => format!("Find {name}: {away} away, to the {}.", words::bearing(challenge.trail.at, goal)),
        };
        Progress {
            day: challenge.day,
            right: challenge.narrowed(next),
            steps: challenge.steps,
            lit_goal: Some(goal).filter(|_| challenge.lit_from.is_some() || steps_away == 0 && !challenge.is_finished),
            clue,
            ending: challenge.ending(self),
        }
    }
}

fn verdict(entries: &[NotebookEntry], all: usize) -> String {
    let answered = entries.iter().filter(|entry| entry.station.answered).count();
    let fooled = entries.iter().filter(|entry| entry.station.missed).count();
    let tried = words::count(answered, "experiment");
    match (answered, fooled) {
        (0, _) => "Every experiment is still waiting along the route.".to_owned(),
        _ if fooled == all => "Every illusion fooled your eye.".to_owned(),
        (_, 0) if answered == all => "You saw through every illusion.".to_owned(),
        _ if answered == all => format!("Your eye was fooled by {fooled} of the {all} illusions."),
        (_, 0) => format!("You tried {tried} of {all}, and were not fooled. There is more to find along the route."),
        _ => format!("You tried {tried} of {all}, and were fooled by {fooled}. There is more to find along the route."),
    }
}
