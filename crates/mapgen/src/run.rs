//! Doing a job, at once or step by step.

use anyhow::Result;
use document::sort::ranked;
use serde::{Deserialize, Serialize};
use solver::{Conflict, Outcome};

use crate::frame::{Tally, WHOLE, Watch};
use crate::open_ground::Joining;
use crate::pass::Pass;
use crate::setup::{Demand, Prepared};
use crate::{CellOptions, Frame, Grid, Job, Model, Position, Progress, Unsolved, Value};

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grown {
    /// Full on success. After a failure, the best partial result that obeys the local rules.
    pub grid: Grid<Value>,
    pub failure: Option<Unsolved>,
}

/// Does a job with nobody watching.
pub fn grow(model: &Model, job: &Job) -> Result<Grown> {
    Ok(Growth::new(model, job)?.finish())
}

/// A job under way. Its result does not depend on how it is stepped or watched.
pub struct Growth {
    model: Model,
    job: Job,
    pass: Pass,
    joining: Joining,
    run: Prepared,
    ended: Option<Outcome>,
    /// Absent until the first frame is asked for, so that an unwatched run pays nothing.
    watch: Option<Watch>,
}

impl Growth {
    /// Past this many options in the whole grid, blending them would cost more than solving.
    const MOST_OPTIONS_BLENDED: u64 = 1 << 27;
    const PATTERNS_SHOWN: usize = 12;

    pub fn new(model: &Model, job: &Job) -> Result<Self> {
        let (pass, joining) = (Pass::first(job, model), Joining::Free(0));
        let run = job.prepare(model, pass, joining)?;
        Ok(Self { model: model.clone(), job: job.clone(), pass, joining, run, ended: None, watch: None })
    }

    /// Makes at most `steps` choices, and fewer after heavy work. With 0 it only applies the pins
    /// and rules. True once the run has ended.
    pub fn advance(&mut self, steps: u32) -> bool {
        if self.ended.is_none() {
            self.ended = match &mut self.watch {
                Some(watch) => self.run.step(steps, Some(&mut |event| watch.note(event))),
                None => self.run.step(steps, None),
            };
            if let Some(pass) =
                self.ended.and_then(|outcome| self.pass.after(&self.job, &self.model, outcome, self.run.can_loosen))
            {
                self.begin(pass);
            }
            self.retry_open_ground();
        }
        self.ended.is_some()
    }

    /// If the pass cannot be prepared, the run stays as it ended.
    fn begin(&mut self, pass: Pass) {
        if let Ok(run) = self.job.prepare(&self.model, pass, self.joining) {
            (self.pass, self.run, self.ended) = (pass, run, None);
            self.watch.iter_mut().for_each(Watch::touch_all);
        }
    }

    /// Starts the job again, if it has ended without one region of open ground.
    fn retry_open_ground(&mut self) {
        let conflict = match self.ended {
            Some(Outcome::Solved) if self.job.is_cut_apart(&self.model, &self.run.solver) => {
                Conflict { cell: 0, tag: None }
            }
            // The solver was asked for more than the rule does, so this proves nothing.
            Some(Outcome::Impossible(conflict)) if !matches!(self.joining, Joining::Free(_)) => conflict,
            _ => return,
        };
        self.ended = Some(Outcome::OutOfBudget(conflict));
        if let Some(joining) = self.joining.next() {
            // Far from the next seeds of a batch.
            (self.joining, self.job.settings.seed) = (joining, self.job.settings.seed.wrapping_add(0x9E37_79B9));
            self.begin(Pass::first(&self.job, &self.model));
        }
    }

    /// What changed since the last frame. The first has every cell.
    pub fn frame(&mut self) -> Frame {
        let Prepared { solver, rules, .. } = &self.run;
        let (shape, wrap) = (self.job.shape(), self.job.settings.wrap);
        let watch = self.watch.get_or_insert_with(|| Watch::new(shape, wrap, rules.window()));
        let (changed, marks) = watch.take();
        let blends = shape.cells() as u64 * rules.states() as u64 <= Self::MOST_OPTIONS_BLENDED;
        let mut tally = Tally::new(rules.weights(), self.model.names.len());
        let quantise = |(value, share): (Value, f64)| (value, (share * f64::from(WHOLE)).ceil() as u16);
        let change = |(x, y)| {
            let cell = shape.cell(x, y);
            let is_shown = blends || solver.option_count(cell) == 1;
            ((x, y), if is_shown { tally.shares(solver, cell).map(quantise).collect() } else { Vec::new() })
        };
        Frame { changes: changed.into_iter().map(change).collect(), marks }
    }

    pub fn progress(&self) -> Progress {
        self.run.solver.progress()
    }

    /// What a cell can still become. `None` off the grid.
    pub fn options(&self, (x, y): Position) -> Option<CellOptions> {
        let Prepared { solver, rules, .. } = &self.run;
        let shape = self.job.shape();
        let cell = (x < shape.width() && y < shape.height()).then(|| shape.cell(x, y))?;
        let weights = rules.weights();
        let values: Vec<_> = Tally::new(weights, self.model.names.len()).shares(solver, cell).collect();
        let values = ranked(values, |(_, chance)| chance);
        let states = ranked(solver.options(cell), |state| weights[state]);
        let likeliest = states.iter().take(Self::PATTERNS_SHOWN);
        let patterns = likeliest.map(|&state| rules.pattern(state).to_vec()).collect();
        Some(CellOptions { at: (x, y), count: states.len(), values, window: rules.window(), patterns })
    }

    /// Stops keeping track of changes. A later frame has every cell.
    pub fn look_away(&mut self) {
        self.watch = None;
    }

    /// Runs to the end.
    pub fn finish(mut self) -> Grown {
        self.look_away();
        while !self.advance(u32::MAX) {}
        let failure = self.failure();
        if failure.is_some() {
            self.run.solver.salvage();
        }
        let (width, height) = (self.job.settings.width, self.job.settings.height);
        Grown { grid: Grid { width, height, cells: self.run.solver.values() }, failure }
    }

    /// The output, unless the first attempt fails.
    pub(crate) fn finish_if_easy(mut self) -> Option<Grid<Value>> {
        while !self.advance(u32::MAX) && self.progress().attempt <= 1 {}
        (self.ended == Some(Outcome::Solved)).then(|| self.finish().grid)
    }

    fn failure(&mut self) -> Option<Unsolved> {
        let (shape, settings) = (self.job.shape(), &self.job.settings);
        let place = |run: &Prepared, conflict: Conflict| {
            let is_count = conflict.tag.is_some_and(|tag| run.demands[tag as usize].is_count);
            (!is_count).then(|| shape.position(conflict.cell))
        };
        Some(match (self.ended?, &self.run.clash) {
            (Outcome::Solved, _) => return None,
            (_, Some(clash)) => Unsolved::impossible(None, &[clash], settings),
            (Outcome::OutOfBudget(conflict), _) => {
                let (demands, attempts) = (words(self.run.demands.iter()), self.progress().attempt);
                Unsolved::gave_up(place(&self.run, conflict), attempts, &demands, self.model.rules.window(), settings)
            }
            (Outcome::Impossible(conflict), _) => {
                let mut blaming = self.blaming();
                let (run, conflict) = blaming.as_mut().map_or((&mut self.run, conflict), |(run, at)| (run, *at));
                let tags = run.solver.culprits();
                let culprits = || tags.iter().map(|&tag| &run.demands[tag as usize]);
                let at = place(run, conflict).filter(|_| !culprits().any(|demand| demand.is_count));
                Unsolved::impossible(at, &words(culprits()), settings)
            }
        })
    }

    /// The job proved impossible again, with a tag on each weight of 0. That search cannot be watched or paused, so
    /// it gets only a few times the choices that the first proof took.
    fn blaming(&self) -> Option<(Prepared, Conflict)> {
        self.job.settings.rules.weights().find(|weight| weight.factor == 0.0)?;
        let mut run = self.job.prepare(&self.model, Pass::Blaming, self.joining).ok()?;
        let most_choices = 4 * self.progress().steps + 256;
        while run.solver.progress().steps < most_choices && run.solver.step(16).is_none() {}
        let Outcome::Impossible(conflict) = run.solver.step(0)? else { return None };
        Some((run, conflict))
    }
}

/// One rule may make two demands.
fn words<'a>(demands: impl Iterator<Item = &'a Demand>) -> Vec<&'a str> {
    let mut words: Vec<_> = demands.map(|demand| &*demand.words).collect();
    words.dedup();
    words
}
