//! The editor's side of a run: starting it, pacing it and taking its result.

use std::mem::take;

use strum::{Display, EnumIter};

use super::{Editor, Effect};
use crate::worker::{Answer, Slice};
use crate::{CellOptions, Grown, LiveView, MapSource, Position, Progress, Regrow, Reply, Request};

/// A larger output is grown unwatched, since drawing it would take longer than growing it.
const MOST_CELLS_WATCHED: usize = 512 * 512;
/// A worker that has been silent for this many milliseconds is replaced, not waited for.
const PATIENCE: f64 = 150.0;
/// How many milliseconds the pencil must rest before its sample is learnt again.
const SETTLING: f64 = 140.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
pub enum Speed {
    Slow,
    Steady,
    Fast,
    #[strum(to_string = "At once")]
    AtOnce,
}

impl Speed {
    fn choices_a_second(self, cells: usize) -> f64 {
        match self {
            Self::Slow => 8.0,
            Self::Steady => (cells as f64 / 10.0).max(90.0),
            Self::Fast | Self::AtOnce => (cells as f64 / 2.0).max(400.0),
        }
    }
}

#[derive(Default)]
pub(super) struct Run {
    regrow: Regrow,
    pub seed: u32,
    /// Whether it follows from no edit. The document then takes its seed only together with its result.
    pub is_step: bool,
    pub is_paused: bool,
    is_hurried: bool,
    /// When the worker was given the job. Before that, when it is to be.
    begins: f64,
    has_begun: bool,
    /// When the request that is still unanswered was sent.
    asked: Option<f64>,
    /// Choices that are due but not yet asked for.
    owed: f64,
    pub progress: Progress,
    pub live: Option<LiveView>,
    /// What the cell that is pointed at can still become.
    pub options: Option<CellOptions>,
}

impl<S: MapSource> Editor<S> {
    /// That of the run under way, if there is one.
    pub(super) fn seed(&self) -> u32 {
        self.run.as_ref().map_or(self.document().settings.seed, |run| run.seed)
    }

    /// Does the run that is due. If none is, and the last one failed, says so.
    pub(super) fn catch_up(&mut self, is_hurried: bool) {
        match (self.state.due, self.document().failure()) {
            (Some(regrow), _) => self.start(regrow, is_hurried),
            (None, Some(failure)) => {
                let remedy = self.document().source.remedy(&self.document().options);
                self.show_failure(remedy.map_or(failure.to_string(), |remedy| format!("{failure} {remedy}")));
            }
            (None, None) => {}
        }
    }

    pub(super) fn start(&mut self, regrow: Regrow, is_hurried: bool) {
        self.prepare(regrow, is_hurried || self.speed == Speed::AtOnce);
        self.ask(0);
    }

    pub(super) fn start_soon(&mut self) {
        self.prepare(Regrow::Everything, true).begins += SETTLING;
    }

    pub(super) fn grow_as_step(&mut self, regrow: Regrow, seed: u32, is_hurried: bool) {
        self.prepare_step(regrow, seed, is_hurried || self.speed == Speed::AtOnce);
        self.ask(0);
    }

    /// A run that an edit is waiting for belongs to that edit's step.
    fn prepare_step(&mut self, regrow: Regrow, seed: u32, is_hurried: bool) -> &mut Run {
        let is_step = self.state.due != Some(regrow) || seed != self.document().settings.seed;
        self.step_notice.take_if(|_| is_step);
        let run = self.prepare(regrow, is_hurried);
        (run.seed, run.is_step) = (seed, is_step);
        run
    }

    fn prepare(&mut self, regrow: Regrow, is_hurried: bool) -> &mut Run {
        self.stop_run();
        self.runs += 1;
        let seed = self.document().settings.seed;
        self.run.insert(Run { regrow, seed, is_hurried, begins: self.now, ..Run::default() })
    }

    /// Asks the worker for so many choices, or for all that it can make if nobody is watching.
    fn ask(&mut self, choices: u32) {
        let (Some(run), document) = (&mut self.run, &self.state.document) else { return };
        let is_watched = !run.is_hurried && document.pins.cells.len() <= MOST_CELLS_WATCHED;
        let slice = if is_watched { Slice::Watched(choices) } else { Slice::Unwatched };
        let request = match (run.has_begun, slice) {
            (true, Slice::Watched(0)) => return,
            (true, _) => Request::Advance(slice),
            // A later tick asks again.
            (false, _) if !document.is_ready() => return,
            (false, _) => {
                let (input, mut job) = document.job(run.regrow);
                (job.settings.seed, run.begins, run.has_begun) = (run.seed, self.now, true);
                Request::Start(self.runs, Box::new((input, job)), slice)
            }
        };
        run.asked = Some(self.now);
        self.effects.push(Effect::Send(request));
    }

    pub(super) fn tick(&mut self, millis: f64) {
        let due = self.speed.choices_a_second(self.document().pins.cells.len()) * millis / 1000.0;
        let Some(run) = self.run.as_mut().filter(|run| !run.is_paused && self.now >= run.begins) else { return };
        // Time that the worker could not use is not made up for.
        run.owed = run.owed.min(1.0) + due;
        if run.asked.is_none() {
            let choices = run.owed as u32;
            run.owed = run.owed.fract();
            self.ask(choices);
        }
    }

    pub(super) fn play_or_pause(&mut self) {
        match &mut self.run {
            Some(run) => run.is_paused = !run.is_paused,
            None => self.grow_as_step(Regrow::Everything, self.seed(), false),
        }
    }

    pub(super) fn step(&mut self) {
        let (run, choices) = match &mut self.run {
            Some(run) => (run, 1),
            None => (self.prepare_step(Regrow::Everything, self.seed(), false), 0),
        };
        (run.is_hurried, run.is_paused) = (false, true);
        self.ask(choices);
    }

    pub(super) fn finish(&mut self) {
        if let Some(run) = &mut self.run {
            (run.is_hurried, run.is_paused) = (true, false);
            self.tick(0.0);
        }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if speed == Speed::AtOnce && self.run.as_ref().is_some_and(|run| !run.is_paused) {
            self.finish();
        }
    }

    /// It also frees the worker's time and memory.
    pub(super) fn cancel(&mut self) {
        self.stop_run();
        self.state.due = None;
        self.effects.push(Effect::StopWorker);
    }

    /// Replies about the run that was under way are ignored from here on.
    pub(super) fn stop_run(&mut self) {
        self.just_grown = None;
        if take(&mut self.shows_failure) {
            self.effects.push(Effect::Dismiss);
        }
        if let Some(Run { asked, live, .. }) = self.run.take() {
            self.effects.extend(asked.filter(|asked| self.now - asked > PATIENCE).map(|_| Effect::StopWorker));
            self.effects.extend(live.map(|_| Effect::Draw));
        }
    }

    pub(super) fn point(&mut self, at: Option<Position>) {
        self.pointed = at;
        let at = at.filter(|_| self.live().is_some());
        self.effects.extend(at.map(|at| Effect::Send(Request::Inspect(at))));
    }

    pub(super) fn receive(&mut self, Reply { run, answer }: Reply) {
        let Some(run) = self.run.as_mut().filter(|_| run == self.runs) else { return };
        match answer {
            Answer::Options(options) => run.options = options,
            Answer::Advanced(progress, None) => {
                (run.asked, run.progress) = (None, progress);
                self.tick(0.0);
            }
            Answer::Advanced(progress, Some(frame)) => {
                (run.asked, run.progress) = (None, progress);
                let document = &self.state.document;
                let (width, height) = document.settings.size();
                run.live.get_or_insert_with(|| LiveView::new(width, height, &document.source.all_art())).apply(&frame);
                self.effects.push(Effect::Draw);
                self.point(self.pointed);
            }
            Answer::Refused(cause) => {
                run.asked = None;
                self.stop_run();
                self.state.due = None;
                self.show_failure(cause);
            }
            Answer::Ended(progress, grown) => {
                run.asked = None;
                let millis = run.live.is_none().then_some(self.now - run.begins);
                let (regrow, seed, is_step) = (run.regrow, run.seed, run.is_step);
                self.conclude(regrow, seed, is_step, grown);
                if self.document().failure().is_none() {
                    self.just_grown = Some((progress, millis));
                    self.effects.push(Effect::Announce("Grown.".into()));
                }
            }
        }
    }

    fn conclude(&mut self, regrow: Regrow, seed: u32, is_step: bool, grown: Grown) {
        let mut next = self.draft(!is_step);
        next.settings.seed = seed;
        match &mut next.result {
            // The run let go of the whole map in trying to meet the pins. Taking them away must bring it back.
            Some(result) if regrow == Regrow::AroundHoles && grown.failure.is_some() => result.failure = grown.failure,
            _ => next.accept(grown),
        }
        if is_step {
            self.commit(next);
            self.before_step = None;
        } else {
            self.state.document = next;
        }
        self.stop_run();
        self.state.due = None;
        self.catch_up(true);
    }

    fn show_failure(&mut self, words: String) {
        self.shows_failure = true;
        let words = self.document().source.legend().titled(&words);
        self.effects.push(match &self.step_notice {
            Some(notice) => Effect::Offer(format!("{notice} {words}")),
            None => Effect::Warn(words),
        });
    }
}
