//! The `walk` of a plan file, with its challenge. Reading trusts none of it.

use document::sort::distinct;
use illusions::Illusion;
use serde::{Deserialize, Serialize};

use super::plan_file::{Position, by_name, position, positions};
use super::reading::on_grid;
use crate::walk::{Challenge, Experiment, Lean, MOST_STATIONS, Question, Trail};
use crate::{Day, Garden, Guess, Pos, Side, Walk};

#[derive(Serialize, Deserialize)]
pub(super) struct WalkFile {
    at: Position,
    #[serde(deserialize_with = "by_name")]
    came_by: Side,
    visited: Vec<Position>,
    stations: Vec<StationFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<ChallengeFile>,
}

#[derive(Serialize, Deserialize)]
struct StationFile {
    at: Position,
    #[serde(deserialize_with = "by_name")]
    illusion: Illusion,
    guess: Option<Guess>,
}

/// It repeats the fields that it shares with a walk, since `#[serde(flatten)]` would add a second reader to the page.
#[derive(Serialize, Deserialize)]
pub(crate) struct ChallengeFile {
    seed: u32,
    day: Option<Day>,
    on: bool,
    at: Position,
    #[serde(deserialize_with = "by_name")]
    came_by: Side,
    visited: Vec<Position>,
    stations: Vec<QuestionFile>,
    steps: u32,
    lit_from: Option<Position>,
    pub finished: bool,
}

#[derive(Serialize, Deserialize)]
struct QuestionFile {
    at: Position,
    #[serde(deserialize_with = "by_name")]
    illusion: Illusion,
    guess: Option<Guess>,
    swapped: bool,
    #[serde(deserialize_with = "by_name")]
    lean: Lean,
}

impl From<&Walk> for WalkFile {
    fn from(walk: &Walk) -> WalkFile {
        let station = |&Experiment { at, illusion, guess }| StationFile { at: position(at), illusion, guess };
        WalkFile {
            at: position(walk.trail.at),
            came_by: walk.trail.came_by,
            visited: positions(&walk.trail.visited),
            stations: walk.experiments.iter().map(station).collect(),
            challenge: walk.challenge.as_ref().map(ChallengeFile::from),
        }
    }
}

impl From<&Challenge> for ChallengeFile {
    fn from(challenge: &Challenge) -> ChallengeFile {
        let question = |(n, &Question { at, illusion, swapped, lean }): (usize, _)| {
            let guess = challenge.guesses.get(n).copied();
            QuestionFile { at: position(at), illusion, guess, swapped, lean }
        };
        ChallengeFile {
            seed: challenge.seed,
            day: challenge.day,
            on: challenge.is_on,
            at: position(challenge.trail.at),
            came_by: challenge.trail.came_by,
            visited: positions(&challenge.trail.visited),
            stations: challenge.questions.iter().enumerate().map(question).collect(),
            steps: challenge.steps,
            lit_from: challenge.lit_from.map(position),
            finished: challenge.is_finished,
        }
    }
}

impl WalkFile {
    pub(super) fn to_walk(&self, garden: &Garden) -> Result<Walk, String> {
        let trail = trail(self.at, self.came_by, &self.visited, garden)?;
        let experiments: Vec<_> = (self.stations.iter())
            .map(|it| {
                on_foot("station", it.at, garden).map(|at| Experiment { at, illusion: it.illusion, guess: it.guess })
            })
            .collect::<Result<_, _>>()?;
        let cells = distinct(experiments.iter().map(|it| it.at));
        let illusions = distinct(experiments.iter().map(|it| it.illusion));
        if [experiments.len(), cells.len(), illusions.len()] != [3; 3] {
            return Err("the three stations need three different cells and illusions".to_owned());
        }
        let challenge = self.challenge.as_ref().map(|file| file.to_challenge(garden)).transpose()?;
        Ok(Walk { trail, experiments, challenge })
    }
}

impl ChallengeFile {
    pub(crate) fn to_challenge(&self, garden: &Garden) -> Result<Challenge, String> {
        if !(1..=MOST_STATIONS).contains(&self.stations.len()) {
            return Err(format!("a challenge has 1 to {MOST_STATIONS} stations"));
        }
        let mut questions: Vec<Question> = Vec::new();
        for &QuestionFile { at, illusion, swapped, lean, .. } in &self.stations {
            let at = on_foot("station", at, garden)?;
            if garden.size.is_gate(at) || questions.iter().any(|earlier| earlier.at == at) {
                return Err(format!("the challenge's station at {at} shares its cell with another, or with a gate"));
            }
            if !Question::suits(illusion) {
                return Err(format!("a challenge cannot ask about {}", illusion.slug()));
            }
            questions.push(Question { at, illusion, swapped, lean });
        }
        let guesses = Vec::from_iter(self.stations.iter().map_while(|it| it.guess));
        let waiting = &self.stations[guesses.len()..];
        if waiting.iter().any(|it| self.finished || it.guess.is_some()) {
            return Err(format!("the challenge goes on past station {}, which has no guess", guesses.len() + 1));
        }
        Ok(Challenge {
            seed: self.seed,
            day: self.day,
            is_on: self.on,
            questions,
            guesses,
            trail: trail(self.at, self.came_by, &self.visited, garden)?,
            steps: self.steps,
            lit_from: self.lit_from.map(|at| on_foot("first light", at, garden)).transpose()?,
            is_finished: self.finished,
        })
    }
}

fn trail(at: Position, came_by: Side, visited: &[Position], garden: &Garden) -> Result<Trail, String> {
    let mut trail = Trail { at: on_foot("walker", at, garden)?, came_by, ..Trail::new(garden) };
    trail.visited.insert(trail.at);
    for &cell in visited {
        trail.visited.insert(on_foot("visited cell", cell, garden)?);
    }
    Ok(trail)
}

fn on_foot(what: &str, at: Position, garden: &Garden) -> Result<Pos, String> {
    let at = on_grid(what, at, garden.size)?;
    match garden[at].material {
        material if material.is_walkable() => Ok(at),
        material => Err(format!("the {what} at {at} is in a {}", material.name())),
    }
}
