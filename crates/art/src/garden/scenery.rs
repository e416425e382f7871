//! What the stage shows of a garden, as a value that can cross to a worker.

use std::sync::Arc;

use garden::{Frame, Garden, Pos, Requests, WalkView};
use scene::Scene;
use serde::{Deserialize, Serialize};

use super::{View, ViewOptions, editing, night, replay};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenery {
    pub garden: Arc<Garden>,
    pub options: ViewOptions,
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Day,
    /// By day, with the requests marked, and shade where the tool cannot work.
    Editing {
        requests: Arc<Requests>,
        dimmed: Vec<Pos>,
    },
    Night(WalkView),
    Replay(Frame),
}

impl Scenery {
    pub fn draw(&self, view: View) -> Scene {
        let Self { garden, options, mode } = self;
        match mode {
            Mode::Day => super::draw(garden, *options, view),
            Mode::Editing { requests, dimmed } => {
                let mut scene = super::draw(garden, *options, view);
                scene.extend(editing::dimmed(dimmed, view).nodes);
                scene.extend(editing::requests(requests, view).nodes);
                scene
            }
            Mode::Night(walk) => night(garden, walk, *options, view),
            Mode::Replay(frame) => replay(frame, garden, *options, view),
        }
    }

    #[must_use]
    pub fn with_truth(&self, truth: f64) -> Self {
        Self { options: ViewOptions { truth, ..self.options }, ..self.clone() }
    }

    pub fn differs_only_in_truth(&self, other: &Self) -> bool {
        self.options.truth != other.options.truth && self.with_truth(other.options.truth) == *other
    }
}
