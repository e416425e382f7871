//! Walking: what the walker is told to do, and what is said of it.

mod bar;
mod ending;
mod input;
mod motion;
mod notebook;

use art::garden::{CELL, Pose};
use garden::{Command, Guess, Notebook, Pos, Side, Workspace};
use kurbo::Point;
use leptos::{ev, html, prelude::*};

pub use self::bar::{LatestFind, WalkBar, WalkLine};
use self::motion::Motion;
pub use self::notebook::NotebookPanel;
use super::guide::Guide;
use super::state::GardenState;
use crate::notices;
use crate::platform::{fresh_seed, time};
use crate::stage::Camera;
use crate::ui::{Shell, Tab, is_typing};

#[derive(Clone, Copy)]
pub struct Walker {
    pub state: GardenState,
    pub guide: Guide,
    camera: Camera,
    pub stage: NodeRef<html::Div>,
    pub notebook: Memo<Notebook>,
    /// On a phone the notebook is a sheet, which opens when asked or needed.
    pub shows_notebook: RwSignal<bool>,
    pub place: Memo<(Pos, Side)>,
    motion: Motion,
}

impl Walker {
    pub fn new(state: GardenState, guide: Guide, camera: Camera) -> Self {
        let walker = Self {
            state,
            guide,
            camera,
            stage: NodeRef::new(),
            notebook: state.watch(|workspace| workspace.plan().notebook()),
            shows_notebook: RwSignal::new(false),
            place: state.watch(|workspace| workspace.plan().walk.place()),
            motion: Motion::at_rest(),
        };
        let shell = Shell::get();
        window_event_listener(ev::keydown, move |event| {
            if shell.tab.get_untracked() == Tab::Garden && state.is_walking.get_untracked() && !is_typing(&event) {
                untrack(|| walker.key(&event));
            }
        });
        time::each_frame(move || walker.motion.needs_frames(), move |elapsed| untrack(|| walker.advance(elapsed)));
        let scene = state.watch(|workspace| {
            let plan = workspace.plan();
            workspace.is_walking().then(|| (plan.garden.clone(), plan.walk.is_challenge()))
        });
        Effect::new(move |was_walking: Option<bool>| {
            let is_walking = scene.with(Option::is_some);
            if is_walking || was_walking == Some(true) {
                untrack(|| walker.change_scene(is_walking));
            }
            is_walking
        });
        // For a change of place or of the stage's size that comes without movement.
        Effect::new(move || {
            let (at, came_by) = walker.place.get();
            if state.is_walking.get() && !walker.motion.moves_camera() {
                camera.follow(Pose::standing(at, came_by).at);
            }
        });
        walker
    }

    /// Applies a command that may move the walker.
    pub fn go(self, command: Command) {
        let (from, before) = untrack(|| (self.pose(), self.place.get()));
        let sets_out = matches!(command, Command::GoTo(_));
        self.state.apply(command);
        if sets_out {
            self.shows_notebook.set(false);
            // A step that is under way is finished first.
            while self.steps_to_go() > 0 && self.motion.step.get_untracked() >= 1.0 {
                self.go(Command::GoOn);
            }
        } else if self.place.get_untracked() != before {
            self.enter_room(from);
        }
    }

    /// Closes the study, and follows any lights.
    pub fn walk_on(self) {
        let lit_goal = self.notebook.read_untracked().challenge.as_ref().and_then(|progress| progress.lit_goal);
        self.close_notebook();
        lit_goal.into_iter().for_each(|goal| self.go(Command::GoTo(goal)));
    }

    pub fn close_notebook(self) {
        self.state.apply(Command::CloseStudy);
        self.shows_notebook.set(false);
        self.focus();
    }

    pub fn guess(self, guess: Guess) {
        let Some(station) = untrack(|| self.state.read(Workspace::study)) else { return };
        let entry = move || self.notebook.read_untracked().entries[station];
        if entry().guess.is_none() {
            self.state.apply(Command::Guess(guess));
            notices::announce(format!("{} {}", entry().outcome().unwrap_or_default(), self.clue()));
            if !entry().station.missed {
                self.motion.celebrate(entry().station.at);
            }
        }
    }

    pub fn ask_the_way(self) {
        self.state.apply(Command::AskTheWay);
        self.close_notebook();
        notices::announce(self.clue());
    }

    pub fn start_again(self) {
        let is_challenge = self.notebook.read_untracked().challenge.is_some();
        self.state.apply(if is_challenge { Command::NewChallenge(fresh_seed()) } else { Command::RestartWalk });
        untrack(|| self.change_scene(true));
    }

    fn steps_to_go(self) -> usize {
        untrack(|| self.state.read(Workspace::steps_to_go))
    }

    fn enter_room(self, from: Pose) {
        self.guide.observe();
        self.motion.start_step(from);
        if self.steps_to_go() == 0 {
            let has_arrived = self.notebook.read_untracked().has_arrived;
            self.shows_notebook.set(has_arrived);
            has_arrived.then(|| self.motion.celebrate(self.place.get_untracked().0));
            self.announce_room();
        }
    }

    fn announce_room(self) {
        let study = untrack(|| self.state.read(Workspace::study));
        let next = self.notebook.with_untracked(|notebook| match study {
            Some(station) => {
                let words = notebook.entries[station].station.illusion.wording();
                format!("{} {} Press 1 for A, 2 for the same, or 3 for B.", words.picture, words.question)
            }
            None if notebook.has_arrived => notebook.summary.clone(),
            None => self.clue(),
        });
        notices::announce(format!("{} {}{next}", self.state.plan().describe_room(), self.guide.take_news()));
    }

    fn clue(self) -> String {
        self.notebook.read_untracked().challenge.as_ref().map(|progress| progress.clue.clone()).unwrap_or_default()
    }

    fn change_scene(self, is_walking: bool) {
        self.motion.stop();
        self.shows_notebook.set(is_walking && self.notebook.read().has_arrived);
        if is_walking {
            let cell_pixels =
                if window().inner_width().ok().and_then(|width| width.as_f64()) < Some(800.0) { 72.0 } else { 92.0 };
            self.camera.look_at(Point::ZERO, cell_pixels / CELL);
            self.camera.follow(self.pose().at);
            self.guide.observe();
            self.announce_room();
        } else {
            self.camera.reopen();
        }
        self.focus();
    }

    /// So that Enter walks on.
    fn focus(self) {
        if let Some(stage) = self.stage.get_untracked() {
            let _ = stage.focus();
        }
    }
}
