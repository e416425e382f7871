//! What follows a contradiction: undo, then clear a block, then begin again, then give up.

use super::{Problem, Search};
use crate::report::Observer;
use crate::wave::Wave;
use crate::{Conflict, Event, Limit, Outcome, Progress, Strategy};

pub(super) struct Recovery {
    choices: Vec<Choice>,
    /// Whether the wave follows from the problem and `choices` alone. Only then is running out of
    /// choices to take back a proof.
    exhaustive: bool,
    /// Choices taken back since the search last got further than `mark` decided slots.
    undone: u64,
    mark: usize,
    /// The most slots that this attempt has decided, and the step at which it did.
    peak: (usize, u64),
    /// The work after which a contradiction ends the run.
    pub budget: u64,
    /// The decided slots of the fullest wave that was given up, and how many they are.
    pub best: Vec<Option<u16>>,
    best_count: usize,
}

struct Choice {
    slot: usize,
    state: usize,
    checkpoint: usize,
}

impl Recovery {
    pub const BYTES_PER_CELL: u64 = 4;

    pub fn new(Problem { rules, layout, settings, .. }: &Problem) -> Self {
        let one_pass = layout.slot_count() as f64 * (1000.0 + 16.0 * rules.states() as f64);
        Self {
            choices: Vec::new(),
            exhaustive: true,
            undone: 0,
            mark: 0,
            peak: (0, 0),
            budget: (settings.effort * (1e9 + 40.0 * one_pass)) as u64,
            best: Vec::new(),
            best_count: 0,
        }
    }

    pub fn forget_choices(&mut self, wave: &mut Wave) {
        wave.forget();
        self.choices.clear();
        (self.exhaustive, self.undone, self.mark) = (false, 0, 0);
    }

    pub fn note_choice(&mut self, slot: usize, state: usize, wave: &mut Wave, progress: Progress) {
        if progress.decided > self.mark {
            (self.mark, self.undone) = (progress.decided, 0);
        }
        if progress.decided > self.peak.0 {
            self.peak = (progress.decided, progress.steps);
        }
        self.choices.push(Choice { slot, state, checkpoint: wave.checkpoint() });
        // Older choices are forgotten, half at a time. A short trail stays in the cache.
        let remembered = undo_limit(progress).saturating_mul(32).min(256) as usize;
        if self.choices.len() > remembered || wave.checkpoint() > progress.total.max(1 << 14) {
            self.choices.drain(..self.choices.len() / 2);
            let oldest = self.choices[0].checkpoint;
            wave.forget_before(oldest);
            self.choices.iter_mut().for_each(|choice| choice.checkpoint -= oldest);
            self.exhaustive = false;
        }
    }
}

/// How many choices to take back before clearing a block. On a tiny grid it doubles with each attempt, until the
/// search is exhaustive.
fn undo_limit(progress: Progress) -> u64 {
    2 + (4096 << progress.attempt.min(32)) / (progress.total as u64).pow(2)
}

impl Search {
    pub(super) fn recover(&mut self, conflict: Conflict, observer: &mut Observer) {
        self.progress.contradictions += 1;
        self.sampler.heat();
        observer.emit(Event::Contradiction(conflict));
        let last = self.recovery.choices.pop();
        if last.is_none() && self.recovery.exhaustive {
            self.outcome = Some(Outcome::Impossible(conflict));
            return;
        }
        if let Some(Choice { slot, state, .. }) = last {
            observer.emit(Event::Undone { cell: slot, state });
        }
        let checkpoint = last.as_ref().map_or(0, |choice| choice.checkpoint);
        self.wave.roll_back(checkpoint, |cell| observer.emit(Event::Reopened { cell }));

        let restarts = self.problem.settings.strategy == Strategy::Restart;
        // Ruling out a first choice is progress under any strategy, and may prove that nothing works.
        let was_first = self.recovery.exhaustive && self.recovery.choices.is_empty();
        if self.wave.work > self.recovery.budget {
            self.give_up(conflict);
        } else if !was_first && (restarts || self.is_on_plateau()) {
            self.restart(conflict, observer);
        } else if let Some(choice) = last.filter(|_| was_first || self.recovery.undone < undo_limit(self.progress)) {
            self.recovery.undone += 1;
            // The slot had other options, or it would not have been chosen.
            _ = self.wave.keep_state(choice.slot, choice.state, false);
        } else {
            self.repair(conflict, observer);
        }
    }

    fn is_on_plateau(&self) -> bool {
        let limit = match self.problem.settings.plateau {
            Limit::Automatic => 20_000 + 8 * self.progress.total as u64 + 4 * undo_limit(self.progress),
            Limit::After(choices) => choices,
            Limit::Never => u64::MAX,
        };
        self.progress.steps - self.recovery.peak.1 >= limit
    }

    pub(super) fn restart(&mut self, conflict: Conflict, observer: &mut Observer) {
        if self.progress.attempt == self.problem.settings.attempts {
            return self.give_up(conflict);
        }
        self.keep_if_best();
        self.progress.attempt += 1;
        self.wave.restart();
        self.ranking.salt = self.random.bits();
        self.repairs.begin_attempt();
        let recovery = &mut self.recovery;
        recovery.choices.clear();
        (recovery.exhaustive, recovery.undone, recovery.mark, recovery.peak) = (true, 0, 0, (0, self.progress.steps));
        observer.emit(Event::Restarted { attempt: self.progress.attempt });
    }

    fn give_up(&mut self, conflict: Conflict) {
        self.keep_if_best();
        self.outcome = Some(Outcome::OutOfBudget(conflict));
    }

    pub(super) fn keep_if_best(&mut self) {
        if self.progress.decided > self.recovery.best_count {
            let states = (0..self.problem.layout.grid.cells()).map(|slot| Some(self.wave.state(slot)? as u16));
            self.recovery.best = states.collect();
            self.recovery.best_count = self.progress.decided;
        }
    }
}
