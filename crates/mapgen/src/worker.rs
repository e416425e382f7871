//! The far side of an editor's run. It works only when asked, a slice at a time.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{CellOptions, Frame, Grown, Growth, Job, MapSource, Model, Position, Progress};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<S: MapSource> {
    /// Replaces any run with one of this number.
    Start(u32, Box<(S::ModelInput, Job)>, Slice),
    Advance(Slice),
    Inspect(Position),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Slice {
    /// So many choices, or as many as fit into a frame.
    Watched(u32),
    /// As much as can be done before a user would miss an answer.
    Unwatched,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) run: u32,
    pub(crate) answer: Answer,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Refused(String),
    Advanced(Progress, Option<Frame>),
    Ended(Progress, Grown),
    Options(Option<CellOptions>),
}

pub struct Worker<S: MapSource> {
    run: u32,
    growth: Option<Growth>,
    /// Most runs differ from the last only in their seed.
    learnt: Option<(S::ModelInput, Model)>,
}

impl<S: MapSource> Default for Worker<S> {
    fn default() -> Self {
        Self { run: 0, growth: None, learnt: None }
    }
}

impl<S: MapSource> Worker<S> {
    const WATCHED_MILLIS: f64 = 6.0;
    const UNWATCHED_MILLIS: f64 = 60.0;
    /// Choices between two looks at the clock.
    const STRIDE: u32 = 32;

    /// `clock` gives milliseconds. It decides where a slice ends, and nothing about the result.
    pub fn handle(&mut self, request: Request<S>, clock: &dyn Fn() -> f64) -> Option<Reply> {
        let answer = match request {
            Request::Start(run, work, slice) => {
                let (input, job) = *work;
                (self.run, self.growth) = (run, None);
                match self.start(input, &job) {
                    Ok(()) => self.advance(slice, clock)?,
                    Err(error) => Answer::Refused(error.to_string()),
                }
            }
            Request::Advance(slice) => self.advance(slice, clock)?,
            Request::Inspect(at) => Answer::Options(self.growth.as_ref()?.options(at)),
        };
        Some(Reply { run: self.run, answer })
    }

    fn start(&mut self, input: S::ModelInput, job: &Job) -> Result<()> {
        let model = match self.learnt.take() {
            Some((known, model)) if known == input => model,
            _ => S::model(&input)?,
        };
        let (_, model) = self.learnt.insert((input, model));
        self.growth = Some(Growth::new(model, job)?);
        Ok(())
    }

    fn advance(&mut self, slice: Slice, clock: &dyn Fn() -> f64) -> Option<Answer> {
        let growth = self.growth.as_mut()?;
        let (mut choices, millis) = match slice {
            Slice::Watched(choices) => (choices, Self::WATCHED_MILLIS),
            Slice::Unwatched => {
                growth.look_away();
                (u32::MAX, Self::UNWATCHED_MILLIS)
            }
        };
        let deadline = clock() + millis;
        while !growth.advance(choices.min(Self::STRIDE)) {
            choices = choices.saturating_sub(Self::STRIDE);
            if choices == 0 || clock() > deadline {
                return Some(Answer::Advanced(growth.progress(), (slice != Slice::Unwatched).then(|| growth.frame())));
            }
        }
        Some(Answer::Ended(growth.progress(), self.growth.take()?.finish()))
    }
}
