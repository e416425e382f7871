//! The rules of a challenge: what each station asks, and what an answer does.

use illusions::lab::FreePlay;
use illusions::{Figure, Illusion, Placement};
use serde::{Deserialize, Serialize};

use super::{Day, Station, Trail, tour};
use crate::field::UNREACHED;
use crate::purpose::Purpose;
use crate::{Garden, Guess, Pos};

/// A garden with fewer rooms has fewer.
pub(crate) const MOST_STATIONS: usize = 7;
/// What it costs to have the way lit after a wrong answer.
pub const ASKING_STEPS: u32 = 10;

/// The first difference, as a share of the illusion's reach in free play, and what a right answer leaves of it.
const WIDEST: f64 = 0.56;
const NARROWING: f64 = 0.75;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub seed: u32,
    /// The date whose garden this is.
    pub day: Option<Day>,
    /// Otherwise it waits while the garden is walked the other way.
    pub is_on: bool,
    pub questions: Vec<Question>,
    /// One for each question so far. The stations are taken in order, and each appears when the one before is answered.
    pub guesses: Vec<Guess>,
    pub trail: Trail,
    pub steps: u32,
    /// Where the lights begin that lead to the next station, or after the last to the exit.
    pub lit_from: Option<Pos>,
    /// The walker has answered everything and reached the exit.
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub at: Pos,
    pub illusion: Illusion,
    pub swapped: bool,
    pub lean: Lean,
}

/// How the targets really differ, beside how the illusion makes them look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lean {
    With,
    Equal,
    Against,
}

impl Question {
    /// Whether an illusion has a difference that a still picture shows, and troubles nobody's eyes.
    pub fn suits(illusion: Illusion) -> bool {
        illusion.adjustment().is_some() && !illusion.spins() && illusion.wording().caution.is_none()
    }

    /// As it is put to someone who has been right `narrowed` times.
    pub fn figure(self, narrowed: usize) -> Figure {
        let share = (0..narrowed).fold(WIDEST, |share, _| share * NARROWING);
        Figure {
            difference: [-1.0, 0.0, 1.0][self.lean as usize] * share * FreePlay::reach(self.illusion),
            // Targets that line up could be compared edge to edge.
            placement: Placement { stagger: -0.8, ..Placement::default() },
            ..Figure::classic(self.illusion, self.swapped)
        }
    }

    pub fn answer(self) -> Guess {
        self.figure(0).answer()
    }
}

impl Challenge {
    pub fn new(garden: &Garden, seed: u32) -> Challenge {
        let mut chance = Purpose::Challenge.chance(seed);
        let stations = tour::place(garden, &mut chance);
        let mut draw = || {
            let mut ask = |&(at, illusion)| {
                let lean = [Lean::With, Lean::Equal, Lean::Against][chance.below(3)];
                Question { at, illusion, swapped: chance.happens(0.5), lean }
            };
            Vec::from_iter(stations.iter().map(&mut ask))
        };
        // Drawn one by one, not dealt, so that counting the answers so far says next to nothing of the next.
        let questions = std::iter::repeat_with(&mut draw).find(|drawn| is_mixed(drawn)).expect("the draws never end");
        Challenge::unplayed(garden, seed, questions)
    }

    pub fn unplayed(garden: &Garden, seed: u32, questions: Vec<Question>) -> Challenge {
        Challenge {
            seed,
            day: None,
            is_on: true,
            questions,
            guesses: Vec::new(),
            trail: Trail::new(garden),
            steps: 0,
            lit_from: Some(garden.entrance()),
            is_finished: false,
        }
    }

    /// The next station or, after the last, the exit.
    pub fn goal(&self, garden: &Garden) -> Pos {
        self.questions.get(self.guesses.len()).map_or(garden.exit(), |question| question.at)
    }

    pub fn lights(&self, garden: &Garden) -> Vec<Pos> {
        self.lit_from.map(|from| garden.way(from, &garden.distances(self.goal(garden)))).unwrap_or_default()
    }

    /// For each guess, whether it was right.
    pub fn marks(&self) -> impl Iterator<Item = bool> {
        self.questions.iter().zip(&self.guesses).map(|(question, &guess)| guess == question.answer())
    }

    /// How many right answers came before `station`.
    pub fn narrowed(&self, station: usize) -> usize {
        self.marks().take(station).filter(|&is_right| is_right).count()
    }

    pub fn figure(&self, station: usize) -> Figure {
        self.questions[station].figure(self.narrowed(station))
    }

    pub fn stations(&self) -> Vec<Station> {
        let marks = self.marks().map(Some).chain([None]);
        let station = |(&Question { at, illusion, .. }, mark): (_, Option<bool>)| Station {
            at,
            illusion,
            reached: mark.is_some() || at == self.trail.at,
            answered: mark.is_some(),
            missed: mark == Some(false),
        };
        self.questions.iter().zip(marks).map(station).collect()
    }

    pub fn guess(&mut self, station: usize, guess: Guess) {
        if station == self.guesses.len() {
            self.guesses.push(guess);
            self.lit_from = (guess == self.questions[station].answer()).then_some(self.trail.at);
        }
    }

    pub fn count_step(&mut self, garden: &Garden) {
        if !self.is_finished {
            self.steps = self.steps.saturating_add(1);
        }
        if self.guesses.len() == self.questions.len() && self.trail.at == garden.exit() {
            (self.is_finished, self.lit_from) = (true, None);
        }
    }

    pub fn ask_the_way(&mut self, garden: &Garden) {
        if self.lit_from.is_none() && !self.is_finished && self.trail.at != self.goal(garden) {
            self.lit_from = Some(self.trail.at);
            self.steps = self.steps.saturating_add(ASKING_STEPS);
        }
    }

    /// Moves each station that is lost, and not yet answered, to the nearest figure that is free.
    pub fn move_stations(&mut self, garden: &Garden, is_lost: impl Fn(Pos, Illusion) -> bool) {
        for station in self.guesses.len()..self.questions.len() {
            let question = self.questions[station];
            if !is_lost(question.at, question.illusion) {
                continue;
            }
            let is_free = |at| at == question.at || self.questions.iter().all(|other| other.at != at);
            let distances = garden.distances(question.at);
            let places = garden.size.positions().filter(|&at| distances[at] != UNREACHED);
            let figures = (places.filter(|&at| is_free(at) && !garden.size.is_gate(at)))
                .filter_map(|at| Some((distances[at], at, garden.illusions_by(at).find(|&it| Question::suits(it))?)));
            if let Some((_, at, illusion)) = figures.min() {
                self.questions[station] = Question { at, illusion, ..question };
                self.day = None;
            }
        }
    }

    /// The steps of a walker who never strays.
    pub fn fewest_steps(&self, garden: &Garden) -> u32 {
        let stops = self.questions.iter().map(|question| question.at);
        let legs = [garden.entrance()].into_iter().chain(stops.clone()).zip(stops.chain([garden.exit()]));
        legs.map(|(from, to)| u32::from(garden.distances(from)[to])).sum()
    }
}

/// No one answer, and no one way to lean, holds at more than four stations in seven.
fn is_mixed(questions: &[Question]) -> bool {
    let most = questions.len() / 2 + 1;
    questions.iter().all(|one| {
        questions.iter().filter(|other| other.lean == one.lean).count() <= most
            && questions.iter().filter(|other| other.answer() == one.answer()).count() <= most
    })
}
