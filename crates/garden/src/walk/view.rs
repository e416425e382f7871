//! What a walker can see, ready to draw.

use illusions::Illusion;
use serde::{Deserialize, Serialize};

use crate::field::{Field, UNREACHED};
use crate::{Plan, Pos, Side, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Sight {
    Hidden,
    /// One door away from a visited room, or on a way that is lit.
    Previewed,
    /// A visited room, or a pond or a grove beside one.
    Visited,
}

/// Where a question is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Station {
    pub at: Pos,
    pub illusion: Illusion,
    /// The walker has been here, so the study can be opened.
    pub reached: bool,
    /// A guess has been recorded.
    pub answered: bool,
    /// The guess was wrong.
    pub missed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WalkView {
    /// Row by row.
    pub sight: Vec<Sight>,
    /// In their order. Of a challenge, those that are answered, and the next once its room has been seen.
    pub stations: Vec<Station>,
    /// The way that is lit, cell by cell.
    pub lights: Vec<Pos>,
}

impl Plan {
    pub fn walk_view(&self) -> WalkView {
        let (garden, size) = (&self.garden, self.garden.size);
        let mut sight = vec![Sight::Hidden; size.area()];
        let mut reveal = |pos, level: Sight| sight[size.index(pos)] = level.max(sight[size.index(pos)]);
        for pos in self.walk.trail().visited.iter().flat_map(|&pos| garden.room(pos)) {
            reveal(pos, Sight::Visited);
            garden.onward(pos).flat_map(|next| garden.room(next)).for_each(|part| reveal(part, Sight::Previewed));
            size.around(pos)
                .filter(|&near| !garden[near].material.is_walkable())
                .for_each(|near| reveal(near, Sight::Visited));
        }
        let lights = self.walk.challenge().map(|challenge| challenge.lights(garden)).unwrap_or_default();
        lights.iter().flat_map(|&pos| garden.room(pos)).for_each(|pos| reveal(pos, Sight::Previewed));
        let mut stations = self.walk.stations();
        stations
            .pop_if(|next| self.walk.is_challenge() && !next.reached && sight[size.index(next.at)] == Sight::Hidden);
        WalkView { sight, stations, lights }
    }

    /// The shortest way from the walker to `goal` through rooms that have been seen, both ends included.
    pub fn known_way(&self, goal: Pos) -> Option<Vec<Pos>> {
        let (garden, at, sight) = (&self.garden, self.walk.trail().at, self.walk_view().sight);
        let is_seen = |pos| garden.size.contains(pos) && sight[garden.size.index(pos)] > Sight::Hidden;
        let onward = |pos| garden.onward(pos).filter(|&next| is_seen(next));
        let distances = is_seen(goal).then(|| Field::flood(garden.size, [goal], onward))?;
        (distances[at] != UNREACHED).then(|| garden.way(at, &distances))
    }

    /// The walker's room and its doors, for a screen reader.
    pub fn describe_room(&self) -> String {
        let (garden, trail, stations) = (&self.garden, self.walk.trail(), self.walk.stations());
        let (at, challenge) = (trail.at, self.walk.challenge());
        let all = challenge.map_or(stations.len(), |challenge| challenge.questions.len());
        let lights = challenge.map(|challenge| challenge.lights(garden)).unwrap_or_default();
        let lit = lights.into_iter().skip_while(|&pos| pos != at).nth(1);
        let landmark = match self.walk.station_here() {
            Some(n) => format!(" Station {} of {all}: the {} illusion.", n + 1, stations[n].illusion.name()),
            None if at == garden.exit() => " This is the exit.".to_owned(),
            None if at == garden.entrance() => " This is the entrance.".to_owned(),
            None => String::new(),
        };
        let mut text = format!("{}, {}.{landmark}", garden[at].family.label(), words::place(at));
        for (side, next) in Side::ALL.into_iter().filter_map(|side| Some((side, garden.through(at, side)?))) {
            let visited = if trail.visited.contains(&next) { ", visited" } else { "" };
            let lit = if lit == Some(next) { ", lit" } else { "" };
            text += &format!(" Door {} to {}{visited}{lit}.", side.name(), garden[next].family.name());
        }
        text
    }
}
