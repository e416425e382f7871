//! The search: choose, spread, and recover from contradictions.

mod choose;
mod culprits;
mod entropy;
mod halves;
mod preferences;
mod priority_queue;
mod problem;
mod ranking;
mod recover;
mod regrow;
mod repair;
mod salvage;
mod sampler;
mod start;

use preferences::PreferenceOrder;
pub(crate) use preferences::Preferences;
use priority_queue::PriorityQueue;
pub(crate) use problem::{Problem, Restriction};
use ranking::Ranking;
use recover::Recovery;
use repair::Repairs;
use sampler::Sampler;
use start::Stage;

use crate::random::Random;
use crate::report::Observer;
use crate::wave::{Spread, Wave};
use crate::{Conflict, Event, Map, Outcome, Progress, Rules, bits};

/// The work of one step: a few milliseconds.
const SLICE: u64 = 1 << 22;

pub(crate) struct Search {
    pub problem: Problem,
    pub wave: Wave,
    pub outcome: Option<Outcome>,
    stage: Stage,
    queue: PriorityQueue,
    ranking: Ranking,
    sampler: Sampler,
    preference_order: PreferenceOrder,
    random: Random,
    recovery: Recovery,
    repairs: Repairs,
    /// Cells whose change the constraints have yet to accept.
    unchecked_cells: Vec<usize>,
    /// Tags that are left out while culprits are sought, in rising order.
    ignored_tags: Vec<u32>,
    progress: Progress,
    /// Scratch space: for the slots that have changed, and for the options that suit the preferences best.
    changed: Vec<u32>,
    best_options: Vec<usize>,
}

/// Why the wave is not settled.
enum Unsettled {
    Paused,
    Failed(Conflict),
}

impl Search {
    pub fn bytes_per_cell(rules: &Rules) -> u64 {
        Wave::bytes_per_cell(rules) + PriorityQueue::BYTES_PER_CELL + Recovery::BYTES_PER_CELL + Repairs::BYTES_PER_CELL
    }

    pub fn new(problem: Problem) -> Self {
        let Problem { rules, layout, settings, .. } = &problem;
        let mut random = Random::new(settings.seed);
        let sampler = Sampler::new(rules, settings);
        Self {
            wave: Wave::new(rules, layout),
            outcome: None,
            stage: Stage::Fresh,
            queue: PriorityQueue::new(layout.grid.cells()),
            ranking: Ranking::new(settings, &sampler.plain, random.bits()),
            sampler,
            preference_order: PreferenceOrder::default(),
            random,
            recovery: Recovery::new(&problem),
            repairs: Repairs::default(),
            changed: Vec::new(),
            unchecked_cells: Vec::new(),
            ignored_tags: Vec::new(),
            progress: Progress { total: layout.slot_count(), attempt: 1, ..Progress::default() },
            best_options: Vec::new(),
            problem,
        }
    }

    /// Goes back to before the first step.
    pub fn rewind(&mut self) {
        if self.stage != Stage::Fresh {
            *self = self.take_problem();
        }
    }

    /// A fresh search that has taken over this one's problem.
    fn take_problem(&mut self) -> Self {
        let problem = &mut self.problem;
        Self::new(Problem {
            rules: problem.rules.clone(),
            layout: problem.layout,
            settings: problem.settings.clone(),
            restrictions: std::mem::take(&mut problem.restrictions),
            constraints: std::mem::take(&mut problem.constraints),
            preferences: std::mem::take(&mut problem.preferences),
            cell_weights: std::mem::take(&mut problem.cell_weights),
        })
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The wave must be settled.
    pub fn next_slot(&mut self) -> Option<usize> {
        self.queue.first().filter(|_| self.outcome.is_none())
    }

    pub fn step(&mut self, mut choices: u32, observer: &mut Observer) -> Option<Outcome> {
        let deadline = self.wave.work + SLICE;
        while self.outcome.is_none() && self.wave.work <= deadline {
            match self.settle(deadline, observer).map(|()| self.queue.first()) {
                Err(Unsettled::Paused) => break,
                Err(Unsettled::Failed(conflict)) => self.recover(conflict, observer),
                Ok(None) => self.outcome = Some(Outcome::Solved),
                Ok(Some(_)) if choices == 0 => break,
                Ok(Some(slot)) => {
                    choices -= 1;
                    self.steer();
                    let state = self.pick(slot);
                    self.decide(slot, state, observer);
                }
            }
        }
        self.outcome
    }

    /// Steps until there is nothing to do but choose.
    pub fn propagate(&mut self, observer: &mut Observer) {
        while self.step(0, observer).is_none() && !self.is_propagated() {}
    }

    fn is_propagated(&self) -> bool {
        self.stage == Stage::Choosing && self.wave.is_settled() && self.unchecked_cells.is_empty()
    }

    /// Brings neighbours, the queue and the constraints up to date with every change.
    fn settle(&mut self, deadline: u64, observer: &mut Observer) -> Result<(), Unsettled> {
        self.apply_restrictions(deadline)?;
        loop {
            match self.wave.propagate(deadline) {
                Spread::Settled => {}
                Spread::Paused => return Err(Unsettled::Paused),
                Spread::Failed(wipeout) => {
                    return Err(Unsettled::Failed(Conflict { cell: wipeout.slot, tag: None }));
                }
            }
            self.note_changes(deadline, observer)?;
            self.enforce().map_err(Unsettled::Failed)?;
            if self.stage == Stage::Starting && self.wave.is_settled() {
                self.end_start(deadline)?;
            }
            if self.wave.is_settled() {
                return Ok(());
            }
        }
    }

    fn note_changes(&mut self, deadline: u64, observer: &mut Observer) -> Result<(), Unsettled> {
        let mut changed = std::mem::take(&mut self.changed);
        let mut paused = false;
        while !paused && self.wave.take_changed(&mut changed) {
            self.rank(&changed);
            let slots = changed.iter().map(|&slot| slot as usize);
            if observer.0.is_some() {
                slots.clone().for_each(|cell| observer.emit(Event::Narrowed { cell }));
            }
            if !self.problem.constraints.is_empty() {
                slots.for_each(|slot| self.unchecked_cells.extend(self.problem.layout.owned(slot)));
            }
            paused = self.wave.work > deadline && !self.wave.is_settled();
        }
        self.changed = changed;
        if paused {
            return Err(Unsettled::Paused);
        }
        self.progress.decided = self.progress.total - self.queue.waiting();
        Ok(())
    }

    fn enforce(&mut self) -> Result<(), Conflict> {
        if self.unchecked_cells.is_empty() {
            return Ok(());
        }
        let Problem { rules, layout, constraints, .. } = &mut self.problem;
        let mut map = Map { rules, layout, wave: &mut self.wave };
        for (tag, constraint) in constraints {
            if tag.is_none_or(|tag| self.ignored_tags.binary_search(&tag).is_err()) {
                constraint.enforce(&mut map, &self.unchecked_cells).map_err(|cell| Conflict { cell, tag: *tag })?;
            }
        }
        self.unchecked_cells.clear();
        Ok(())
    }

    fn rank(&mut self, slots: &[u32]) {
        let remaining = 1.0 - self.progress.decided as f32 / self.progress.total as f32;
        self.ranking.rank(slots, &self.wave, remaining, &mut self.queue);
        self.wave.work += (slots.len() * (16 + 8 * self.wave.words())) as u64;
        let Problem { rules, layout, preferences, .. } = &self.problem;
        if preferences.is_empty() {
            return;
        }
        for slot in slots.iter().map(|&slot| slot as usize) {
            if let Some(urgency) = self.preference_order.urgency(slot)
                && bits::has_several(self.wave.options(slot))
                && preferences.best(rules, layout, &self.wave, slot, &mut self.best_options)
            {
                self.queue.set(&[slot as u32], &[self.ranking.urgent(slot as u32, urgency)]);
            }
        }
        self.wave.work += (slots.len() * (64 + rules.states())) as u64;
    }

    fn pick(&mut self, slot: usize) -> usize {
        let Problem { rules, layout, preferences, cell_weights, .. } = &self.problem;
        self.wave.work += (cell_weights.len() * rules.states()) as u64;
        if self.preference_order.is_followed(slot, &mut self.random) {
            preferences.best(rules, layout, &self.wave, slot, &mut self.best_options);
            return self.sampler.draw(slot, self.best_options.iter().copied(), cell_weights, &mut self.random);
        }
        self.sampler.draw(slot, bits::members(self.wave.options(slot)), cell_weights, &mut self.random)
    }

    /// Asks the constraints what they need more of: seldom enough that it costs little.
    fn steer(&mut self) {
        let Problem { rules, constraints, .. } = &self.problem;
        if constraints.is_empty() || !self.progress.steps.is_multiple_of(4 + rules.states() as u64 / 64) {
            return;
        }
        let mut leans = vec![0.0; rules.patterns.palette.len()];
        for (_, constraint) in constraints {
            constraint.steer(&mut |value, lean| {
                if let Some(index) = rules.patterns.index(value).filter(|_| lean.is_finite()) {
                    leans[index] += lean.clamp(-64.0, 64.0) as f32;
                }
            });
        }
        self.sampler.steer(rules, &leans);
        self.wave.work += 32 * rules.states() as u64;
    }

    /// The wave must be settled, and `state` one of the slot's options.
    fn decide(&mut self, slot: usize, state: usize, observer: &mut Observer) {
        self.progress.steps += 1;
        self.recovery.note_choice(slot, state, &mut self.wave, self.progress);
        _ = self.wave.keep_state(slot, state, true);
        observer.emit(Event::Chosen { cell: slot, state });
    }
}
