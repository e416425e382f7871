//! The record of a walker's guesses.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, Purpose};
use crate::{Plan, Station, words};

/// An answer to a study's question. The targets are always equal, so `Same` is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guess {
    A,
    Same,
    B,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotebookEntry {
    pub station: Station,
    pub guess: Option<Guess>,
    /// Whether the study's two contexts change sides. It depends on the seed.
    pub swapped: bool,
    /// From the walker, by the shortest way.
    pub steps_away: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    pub entries: [NotebookEntry; 3],
    pub rooms_visited: usize,
    pub rooms: usize,
    pub at_exit: bool,
    /// The walk so far, in two or three sentences.
    pub summary: String,
}

impl Plan {
    pub fn notebook(&self) -> Notebook {
        let (garden, walk) = (&self.garden, &self.walk);
        let distances = garden.distances(walk.at);
        let sides = Dice::new(garden.seed, Purpose::Notebook).seed();
        let stations = walk.stations();
        let entries = [0, 1, 2].map(|n| NotebookEntry {
            station: stations[n],
            guess: walk.experiments[n].guess,
            swapped: sides >> stations[n].illusion as u32 & 1 == 1,
            steps_away: distances[garden.size.index(stations[n].at)].unwrap_or_default(),
        });
        let rooms = garden.rooms().count();
        let rooms_visited =
            garden.rooms().filter(|&pos| garden.room(pos).iter().any(|part| walk.visited.contains(part))).count();
        let summary = format!("You visited {rooms_visited} of {rooms} rooms. {}", verdict(&entries));
        Notebook { entries, rooms_visited, rooms, at_exit: walk.at == garden.exit(), summary }
    }
}

fn verdict(entries: &[NotebookEntry; 3]) -> String {
    let answered = entries.iter().filter(|entry| entry.guess.is_some()).count();
    let fooled = entries.iter().filter(|entry| matches!(entry.guess, Some(Guess::A | Guess::B))).count();
    let tried = words::count(answered, "experiment");
    match (answered, fooled) {
        (0, _) => "All three experiments are still waiting along the route.".to_owned(),
        (3, 0) => "You saw through all three illusions.".to_owned(),
        (3, 3) => "All three illusions fooled your eye.".to_owned(),
        (3, _) => format!("Your eye was fooled by {fooled} of the 3 illusions."),
        (_, 0) => format!("You tried {tried} of 3, and were not fooled. There is more to find along the route."),
        _ => format!("You tried {tried} of 3, and were fooled by {fooled}. There is more to find along the route."),
    }
}
