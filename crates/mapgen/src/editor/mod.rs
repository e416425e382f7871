//! The one editor of Sample worlds and Tiles. It is a plain value, with no clock, thread or screen of its own.

mod command;
mod edits;
mod run;
mod status;

use std::mem::take;

use anyhow::Result;
use document::History;

pub use self::command::{Command, CommandKind, Effect, Revision, SourceCommand, SourceCommandKind, When};
use self::run::Run;
pub use self::run::Speed;
pub use self::status::{Phase, Status};
use crate::{Document, Grown, LiveView, MapSource, Position, Progress, Regrow, Settings, Value};

pub struct Editor<S: MapSource> {
    state: State<S>,
    history: History<State<S>>,
    /// The state before the latest step, for as long as a drag may add to that step.
    before_step: Option<State<S>>,
    /// What [`Command::BringBack`] returns to.
    offered: Option<State<S>>,
    /// What was said of the latest step. A failure that follows from the step says it again.
    step_notice: Option<String>,
    shows_failure: bool,
    /// Whether the user has set something since the main button was last pressed.
    keeps_seed: bool,
    brush: Value,
    pointed: Option<Position>,
    speed: Speed,
    run: Option<Run>,
    runs: u32,
    /// How the latest run went, until something else happens. The milliseconds are known if nobody slowed it down.
    just_grown: Option<(Progress, Option<f64>)>,
    /// When the present command came, in milliseconds.
    now: f64,
    effects: Vec<Effect<S>>,
}

/// What Undo returns to.
#[derive(Clone)]
struct State<S: MapSource> {
    document: Document<S>,
    /// The run that edits have called for, until it ends or is cancelled.
    due: Option<Regrow>,
}

impl<S: MapSource> Editor<S> {
    /// With the effects that begin a visit: a first growth, or the failure that the last visit ended on.
    pub fn open(document: Document<S>, speed: Speed, now: f64) -> (Self, Vec<Effect<S>>) {
        let mut editor = Self {
            // The commonest value is the background, which is seldom what one wants to paint.
            brush: Value::from(document.source.names().len() > 1),
            state: State::opened(document),
            history: History::default(),
            before_step: None,
            offered: None,
            step_notice: None,
            shows_failure: false,
            keeps_seed: false,
            pointed: None,
            speed,
            run: None,
            runs: 0,
            just_grown: None,
            now,
            effects: Vec::new(),
        };
        editor.catch_up(false);
        let effects = take(&mut editor.effects);
        (editor, effects)
    }

    /// What is stored. A run changes it only as it ends.
    pub fn document(&self) -> &Document<S> {
        &self.state.document
    }

    /// What the screen shows in place of the result, while a run is watched.
    pub fn live(&self) -> Option<&LiveView> {
        self.run.as_ref()?.live.as_ref()
    }

    /// What every export is made of. While a run is watched, its result is what the run has decided so far.
    pub fn on_screen(&self) -> Document<S> {
        let mut document = self.document().clone();
        if let Some((run, live)) = self.run.as_ref().zip(self.live()) {
            document.settings.seed = run.seed;
            document.accept(Grown { grid: live.decided().clone(), failure: None });
        }
        document
    }

    /// What a file of the whole work holds. A run that is playing has not yet taken the place of the result.
    pub fn to_save(&self) -> Document<S> {
        if self.run.as_ref().is_some_and(|run| run.is_paused) { self.on_screen() } else { self.document().clone() }
    }

    /// `now` is in milliseconds, from any beginning. A command that is refused changes nothing.
    pub fn apply(&mut self, command: Command, now: f64) -> Vec<Effect<S>> {
        self.respond(now, |editor| {
            match command {
                Command::Configure(settings) => editor.configure(settings, false)?,
                Command::SetSeed(seed) => {
                    editor.configure(Settings { seed, ..editor.document().settings.clone() }, true)?;
                }
                Command::ChooseBrush(value) if editor.document().source.cell(value).is_some() => editor.brush = value,
                Command::ChooseBrush(_) => {}
                Command::Paint { cells, continues } => editor.paint(&cells, continues),
                Command::Erase { cells, continues } => editor.erase(&cells, continues),
                Command::ClearPins => editor.clear_pins(),
                Command::Retract if editor.before_step.is_some() => editor.travel(History::retract),
                Command::Retract => {}
                // A run that is a step of its own has changed nothing yet, so stopping it undoes it.
                Command::Undo if editor.run.as_ref().is_some_and(|run| run.is_step) => editor.travel(|_, _| ()),
                Command::Undo if editor.history.can_undo() => editor.travel(History::undo),
                Command::Redo if editor.history.can_redo() => editor.travel(History::redo),
                Command::Undo | Command::Redo => {}
                Command::BringBack => editor.bring_back(),
                Command::CatchUp if editor.run.is_none() && editor.state.due.is_some() => editor.catch_up(true),
                Command::CatchUp => {}
                Command::Grow(fresh) => {
                    editor.effects.push(Effect::Dismiss);
                    let seed = if take(&mut editor.keeps_seed) { editor.seed() } else { fresh };
                    editor.grow_as_step(Regrow::Everything, seed, false);
                }
                Command::RegrowErased(fresh) => editor.grow_as_step(Regrow::Holes, fresh, false),
                Command::PlayOrPause => editor.play_or_pause(),
                Command::Step => editor.step(),
                Command::Finish => editor.finish(),
                Command::Cancel => editor.cancel(),
                Command::SetSpeed(speed) => editor.set_speed(speed),
                Command::Point(at) => editor.point(at),
                Command::Tick(millis) => editor.tick(millis),
                Command::Reply(reply) => editor.receive(reply),
            }
            Ok(())
        })
    }

    /// As [`Self::apply`].
    pub fn apply_to_source(&mut self, command: SourceCommand<S>, now: f64) -> Vec<Effect<S>> {
        self.respond(now, |editor| {
            match command {
                SourceCommand::Open(document, name) => editor.open_work(*document, &name),
                SourceCommand::Replace(document) => editor.replace(*document)?,
                SourceCommand::Adopt(document) => editor.adopt(*document),
                SourceCommand::Revise(revision) => editor.revise(revision),
                SourceCommand::SetOptions { options, continues } => editor.set_options(options, continues)?,
                SourceCommand::SetView(view) => editor.state.document.view = view,
                SourceCommand::Start { pins, regrow, note } => editor.start_from(&pins, regrow, note)?,
            }
            Ok(())
        })
    }

    fn respond(&mut self, now: f64, act: impl FnOnce(&mut Self) -> Result<()>) -> Vec<Effect<S>> {
        let before = self.document().clone();
        self.now = now;
        if let Err(error) = act(self) {
            self.effects.push(Effect::Warn(error.to_string()));
        }
        if *self.document() != before {
            self.brush = same_value(self.brush, before.source.names(), self.document().source.names());
            self.effects.insert(0, Effect::Store);
        }
        take(&mut self.effects)
    }

    /// Moves through the history, and does any run that was cut short in the state that it comes to.
    fn travel(&mut self, go: fn(&mut History<State<S>>, &mut State<S>)) {
        self.stop_run();
        let view = self.document().view.clone();
        go(&mut self.history, &mut self.state);
        self.state.document.view = view;
        (self.before_step, self.keeps_seed) = (None, false);
        if self.step_notice.take().is_some() {
            self.effects.push(Effect::Dismiss);
        }
        self.catch_up(true);
    }
}

impl<S: MapSource> State<S> {
    /// Saved work may have been caught before its first growth, or just after a stroke.
    fn opened(document: Document<S>) -> Self {
        let shown = document.shown();
        let due = match document.result() {
            None => shown.is_blank().then_some(Regrow::Everything),
            Some(result) if result.failure.is_some() => None,
            Some(result) => (shown.is_full() && !result.cells.is_full()).then_some(Regrow::AroundHoles),
        };
        Self { document, due }
    }
}

/// Values are numbered afresh when a source changes. One whose name has gone is taken to have been renamed.
fn same_value(value: Value, old: &[String], new: &[String]) -> Value {
    let place = value as usize;
    let is_fresh = |place: &usize| new.get(*place).is_some_and(|name| !old.contains(name));
    let found = new.iter().position(|name| *name == old[place]);
    found.or_else(|| [place].into_iter().chain(0..new.len().min(256)).find(is_fresh)).unwrap_or(0) as Value
}
