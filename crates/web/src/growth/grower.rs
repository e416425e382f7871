//! The page's side of a run: starting it, pacing it and taking its result.

use std::sync::Arc;

use leptos::prelude::*;
use worlds::growth::{
    Failure, Grid, LiveView, Options, Outcome, Position, Progress, Regrow, Settings, Value,
};

use super::board::Tool;
use super::cursor::Sheet;
use super::service::{Answer, Nursery, Request, Slice};
use super::{Palette, Plot, Steer};
use crate::platform::worker::Client;
use crate::platform::{fresh_seed, prefers_reduced_motion, time};
use crate::stage::Camera;
use crate::ui::notices;

/// A larger output is grown unwatched, since drawing it would take longer than growing it.
const MOST_CELLS_WATCHED: usize = 512 * 512;
/// A worker that has been silent for this many milliseconds is replaced, not waited for.
const PATIENCE: f64 = 150.0;

#[derive(Clone, PartialEq)]
pub(super) enum Phase {
    Idle,
    Running,
    Paused,
    /// With the milliseconds that it took, if nobody slowed it down.
    Done(Option<f64>),
    Failed(Failure),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Speed {
    Slow,
    Steady,
    Fast,
    AtOnce,
}

impl Speed {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Slow, "Slow"),
        (Self::Steady, "Steady"),
        (Self::Fast, "Fast"),
        (Self::AtOnce, "At once"),
    ];

    fn choices_a_second(self, cells: usize) -> f64 {
        match self {
            Self::Slow => 8.0,
            Self::Steady => (cells as f64 / 10.0).max(90.0),
            Self::Fast | Self::AtOnce => (cells as f64 / 2.0).max(400.0),
        }
    }
}

#[derive(Default)]
struct Run {
    number: u32,
    began: f64,
    is_hurried: bool,
    was_watched: bool,
    /// Whether it opened an undo step, which cancelling it takes back.
    is_a_step: bool,
    /// When the request that is still unanswered was sent.
    asked: Option<f64>,
    /// Choices that are due but not yet asked for.
    owed: f64,
}

#[derive(Clone, Copy)]
pub struct Grower {
    plot: StoredValue<Arc<dyn Plot>>,
    client: Client<Nursery>,
    run: StoredValue<Run>,
    /// Whether the user has set something since the main button was last pressed.
    keeps_seed: StoredValue<bool>,
    pub(super) settings: Memo<Settings>,
    pub(super) sheet: Memo<Sheet>,
    pub(super) camera: Camera,
    pub(super) palette: Memo<Palette>,
    pub(super) shown: Memo<Grid<Value>>,
    pub(super) pins: Memo<Grid<Value>>,
    pub(super) phase: RwSignal<Phase>,
    pub(super) progress: RwSignal<Progress>,
    pub(super) speed: RwSignal<Speed>,
    pub(super) live: RwSignal<Option<LiveView>>,
    /// The cell that is pointed at, and what it can still become.
    pub(super) pointed: RwSignal<Option<Position>>,
    pub(super) options: RwSignal<Option<Options>>,
    pub(super) tool: RwSignal<Tool>,
    pub(super) brush: RwSignal<Value>,
}

impl Grower {
    pub fn new(plot: impl Plot) -> Self {
        Self::of(StoredValue::new(Arc::new(plot)))
    }

    fn of(plot: StoredValue<Arc<dyn Plot>>) -> Self {
        // The client's answers go to the grower, which holds the client.
        let listener = StoredValue::new(None::<Self>);
        let built =
            move || listener.get_value().expect("nothing is asked before the grower is built");
        let settings = Memo::new(move |_| plot.get_value().settings());
        let cells = move || settings.with(|settings| (settings.width, settings.height));
        let sheet =
            Memo::new(move |_| Sheet { cells: cells(), cell_size: plot.get_value().cell_size() });
        let grower = Self {
            plot,
            client: Client::new(
                move |(number, answer)| built().receive(number, answer),
                move || built().end(Phase::Idle),
            ),
            run: StoredValue::default(),
            keeps_seed: StoredValue::new(false),
            settings,
            sheet,
            camera: Camera::new(move || sheet.get().bounds(), 32.0),
            palette: Memo::new(move |_| plot.get_value().palette()),
            shown: Memo::new(move |_| plot.get_value().shown()),
            pins: Memo::new(move |_| plot.get_value().pins()),
            phase: RwSignal::new(Phase::Idle),
            progress: RwSignal::default(),
            speed: RwSignal::new(if prefers_reduced_motion() {
                Speed::AtOnce
            } else {
                Speed::Steady
            }),
            live: RwSignal::new(None),
            pointed: RwSignal::new(None),
            options: RwSignal::new(None),
            tool: RwSignal::new(Tool::Inspect),
            // The commonest value is the background, which is seldom what one wants to paint.
            brush: RwSignal::new(1),
        };
        listener.set_value(Some(grower));
        grower.client.start();
        time::each_frame(
            move || grower.phase.with(|phase| *phase == Phase::Running),
            move |millis| grower.tick(millis),
        );
        Effect::new(move || grower.inspect(grower.pointed.get()));
        grower
    }

    pub(super) fn plot(self) -> Arc<dyn Plot> {
        self.plot.get_value()
    }

    /// Whether a run is under way, paused or not.
    pub fn is_running(self) -> bool {
        self.phase.with(|phase| matches!(phase, Phase::Running | Phase::Paused))
    }

    /// What the stage shows in place of the result, while a run is watched or after it has failed.
    pub fn watched(self) -> Option<worlds::Picture> {
        self.live.with_untracked(|live| live.as_ref().map(|live| live.picture().clone()))
    }

    /// At the chosen speed.
    pub fn grow(self, regrow: Regrow) {
        self.start(regrow, self.is_impatient());
    }

    /// Regrows everything at once, to show what a changed setting does.
    pub fn refresh(self) {
        self.keeps_seed.set_value(true);
        self.start(Regrow::Everything, true);
    }

    /// The main button: another output, or the one that was just set up.
    pub fn grow_anew(self) {
        let keeps_seed = self.keeps_seed.get_value();
        self.keeps_seed.set_value(false);
        self.grow_as_step(Regrow::Everything, !keeps_seed, self.is_impatient());
    }

    /// A run that follows from no other change, and so is an undo step of its own.
    pub(super) fn grow_as_step(self, regrow: Regrow, with_fresh_seed: bool, is_hurried: bool) {
        let settings = self.settings.get_untracked();
        let seed = if with_fresh_seed { fresh_seed() % 100_000 } else { settings.seed };
        // It takes the place of such a run that is still under way.
        self.plot().steer(
            Steer::Configure(Settings { seed, ..settings }),
            self.run.with_value(|run| run.is_a_step),
        );
        self.start(regrow, is_hurried);
        self.run.update_value(|run| run.is_a_step = true);
    }

    pub(super) fn is_impatient(self) -> bool {
        self.speed.get_untracked() == Speed::AtOnce
    }

    /// Changes the settings, and shows the effect.
    pub fn configure(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        let (width, height) = (settings.width, settings.height);
        settings
            .rules
            .join
            .take_if(|points| points.iter().any(|&(x, y)| x >= width || y >= height));
        self.plot().steer(Steer::Configure(settings), false);
        self.refresh();
    }

    pub fn undo(self) {
        self.cancel();
        self.plot().steer(Steer::Undo, false);
    }

    pub fn redo(self) {
        self.cancel();
        self.plot().steer(Steer::Redo, false);
    }

    /// Leaves the workspace as it was before the run.
    pub fn cancel(self) {
        if self.run.with_value(|run| run.asked.is_some_and(|asked| time::now() - asked > PATIENCE))
        {
            self.client.cancel();
        }
        if self.phase.with_untracked(|phase| matches!(phase, Phase::Failed(_))) {
            notices::dismiss();
        }
        self.end(Phase::Idle);
    }

    /// The Cancel button, which also frees the worker's time and memory.
    pub(super) fn abandon(self) {
        self.client.cancel();
        if self.run.with_value(|run| run.is_a_step) { self.undo() } else { self.cancel() }
    }

    /// With no run under way, grows the present seed again.
    pub(super) fn play_or_pause(self) {
        match self.phase.get_untracked() {
            Phase::Running => self.phase.set(Phase::Paused),
            Phase::Paused => self.phase.set(Phase::Running),
            _ => self.grow_as_step(Regrow::Everything, false, self.is_impatient()),
        }
    }

    /// Makes one choice. With no run under way, shows the state before the first.
    pub(super) fn step(self) {
        if untrack(|| self.is_running()) {
            self.run.update_value(|run| run.is_hurried = false);
            self.ask(&Request::Advance(self.slice(1)));
        } else {
            self.grow_as_step(Regrow::Everything, false, false);
        }
        self.phase.set(Phase::Paused);
    }

    pub(super) fn finish_now(self) {
        self.run.update_value(|run| run.is_hurried = true);
        self.phase.set(Phase::Running);
        self.tick(0.0);
    }

    pub(super) fn start(self, regrow: Regrow, is_hurried: bool) {
        self.cancel();
        let order = Box::new(untrack(|| self.plot().order(regrow)));
        self.run.update_value(|run| (run.began, run.is_hurried) = (time::now(), is_hurried));
        self.progress.set(Progress::default());
        self.phase.set(Phase::Running);
        self.ask(&Request::Start(self.run.with_value(|run| run.number), order, self.slice(0)));
    }

    fn cells(self) -> usize {
        self.settings.with_untracked(|settings| settings.width * settings.height)
    }

    fn slice(self, choices: u32) -> Slice {
        let is_watched =
            !self.run.with_value(|run| run.is_hurried) && self.cells() <= MOST_CELLS_WATCHED;
        if is_watched { Slice::Watched(choices) } else { Slice::Unwatched }
    }

    fn ask(self, request: &Request) {
        self.run.update_value(|run| run.asked = Some(time::now()));
        self.client.send(request);
    }

    fn tick(self, millis: f64) {
        let due = self.speed.get_untracked().choices_a_second(self.cells()) * millis / 1000.0;
        // Time that the worker could not use is not made up for.
        let owed = self.run.with_value(|run| run.owed.min(1.0) + due);
        let slice = self.slice(owed as u32);
        let asks =
            self.run.with_value(|run| run.asked.is_none()) && !matches!(slice, Slice::Watched(0));
        self.run.update_value(|run| run.owed = if asks { owed.fract() } else { owed });
        if asks {
            self.ask(&Request::Advance(slice));
        }
    }

    fn inspect(self, at: Option<Position>) {
        match at.filter(|_| untrack(|| self.is_running())) {
            Some(at) => self.client.send(&Request::Inspect(at)),
            None => self.options.set(None),
        }
    }

    fn receive(self, number: u32, answer: Answer) {
        if number != self.run.with_value(|run| run.number) {
            return;
        }
        match answer {
            Answer::Options(options) => self.options.set(options),
            Answer::Refused(cause) => {
                self.end(Phase::Idle);
                notices::warn(cause);
            }
            Answer::Advanced(progress, frame) => {
                self.run.update_value(|run| {
                    (run.asked, run.was_watched) = (None, run.was_watched || frame.is_some())
                });
                self.progress.set(progress);
                match frame {
                    Some(frame) => self
                        .live
                        .update(|live| live.get_or_insert_with(|| self.blank_view()).apply(&frame)),
                    None if self.phase.get_untracked() == Phase::Running => return self.tick(0.0),
                    None => {}
                }
                self.inspect(self.pointed.get_untracked());
            }
            Answer::Ended(progress, outcome) => {
                self.progress.set(progress);
                self.conclude(outcome);
            }
        }
    }

    fn conclude(self, Outcome { grid, failure }: Outcome) {
        let Some(failure) = failure else {
            self.plot().steer(Steer::Grown(grid), false);
            notices::announce("Grown.");
            return self.end(Phase::Done(
                self.run.with_value(|run| (!run.was_watched).then(|| time::now() - run.began)),
            ));
        };
        let mut view = self.blank_view();
        view.show(&grid);
        let words = failure.to_string();
        self.end(Phase::Failed(failure));
        self.live.set(Some(view));
        if grid.is_blank() {
            return notices::warn(words);
        }
        notices::offer(words, "Keep the unfinished result", move || {
            self.plot().steer(Steer::Grown(grid.clone()), false);
            self.end(Phase::Idle);
        });
    }

    fn blank_view(self) -> LiveView {
        let Settings { width, height, .. } = self.settings.get_untracked();
        self.palette.with_untracked(|palette| LiveView::new(width, height, &palette.art))
    }

    /// Answers about the run that was under way are ignored from here on.
    fn end(self, phase: Phase) {
        self.run.update_value(|run| *run = Run { number: run.number + 1, ..Run::default() });
        self.phase.set(phase);
        self.options.set(None);
        self.live.maybe_update(|live| live.take().is_some());
    }
}
