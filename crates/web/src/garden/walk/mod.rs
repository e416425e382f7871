//! Walking: keys, taps and buttons become steps, and steps become a moving figure and a following camera.

use art::garden::{CELL, Pose};
use garden::{Command, Guess, Notebook, Pos, Side, Workspace};
use kurbo::Point;
use leptos::{ev, html, prelude::*};
use scene::Scene;
use web_sys::KeyboardEvent;

use super::guide::Guide;
use super::input::{side_of, view_of};
use super::state::GardenState;
use crate::notices;
use crate::platform::{fresh_seed, prefers_reduced_motion, time};
use crate::stage::{Camera, Input};
use crate::ui::{Shell, Tab, is_typing};

/// These are in milliseconds. The steps of a long way are shortened, so that it takes little more than `WAY`.
const STEP: f64 = 220.0;
const WAY: f64 = 2000.0;
const CELEBRATION: f64 = 2400.0;
/// The camera trails the walker by about this, and has caught up after six times as long.
const CAMERA_LAG: f64 = 130.0;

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
    /// The pose that the current step began in.
    from: RwSignal<Option<Pose>>,
    /// How far each has got, from 0 to 1.
    step: RwSignal<f64>,
    catching_up: RwSignal<f64>,
    celebration: RwSignal<(Pos, f64)>,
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
            from: RwSignal::new(None),
            step: RwSignal::new(1.0),
            catching_up: RwSignal::new(1.0),
            celebration: RwSignal::new((Pos::default(), 1.0)),
        };
        let shell = Shell::get();
        window_event_listener(ev::keydown, move |event| {
            if shell.tab.get_untracked() == Tab::Garden && state.is_walking.get_untracked() && !is_typing(&event) {
                untrack(|| walker.key(&event));
            }
        });
        let is_moving = move || walker.catching_up.get() < 1.0 || walker.celebration.get().1 < 1.0;
        time::each_frame(is_moving, move |elapsed| untrack(|| walker.advance(elapsed)));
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
            if state.is_walking.get() && walker.catching_up.get() >= 1.0 {
                camera.follow(Pose::standing(at, came_by).at);
            }
        });
        walker
    }

    pub fn scene(self) -> Scene {
        let mut scene = art::garden::walker(self.pose());
        if let Some(goal) = self.state.read(Workspace::destination) {
            scene.extend(art::garden::destination(goal).nodes);
        }
        let (at, progress) = self.celebration.get();
        scene.extend(art::garden::celebration(at, progress).nodes);
        scene
    }

    /// Arrow keys are heard by the window, wherever the focus is.
    pub fn receive(self, input: Input) {
        match input {
            Input::Tap(point) => untrack(|| self.tap(point)),
            Input::Confirm => untrack(|| self.walk_on()),
            _ => {}
        }
    }

    /// Applies a command that may move the walker.
    pub fn go(self, command: Command) {
        let (from, before) = untrack(|| (self.pose(), self.place.get()));
        let sets_out = matches!(command, Command::GoTo(_));
        self.state.apply(command);
        if sets_out {
            self.shows_notebook.set(false);
            // A step that is under way is finished first.
            while self.steps_to_go() > 0 && self.step.get_untracked() >= 1.0 {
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
                self.celebrate(entry().station.at);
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

    fn pose(self) -> Pose {
        let (at, came_by) = self.place.get();
        match self.from.get().filter(|_| self.step.get() < 1.0) {
            Some(from) => from.towards(at, came_by, self.step.get()),
            None => Pose::standing(at, came_by),
        }
    }

    fn steps_to_go(self) -> usize {
        untrack(|| self.state.read(Workspace::steps_to_go))
    }

    fn advance(self, elapsed: f64) {
        self.celebration.update(|(_, progress)| *progress = (*progress + elapsed / CELEBRATION).min(1.0));
        if self.catching_up.get() >= 1.0 {
            return;
        }
        let pace = (WAY / self.steps_to_go() as f64).clamp(STEP / 6.0, STEP);
        let step = self.step.get() + elapsed / pace;
        self.step.set(step.min(1.0));
        if step >= 1.0 && self.steps_to_go() > 0 {
            self.go(Command::GoOn);
            // What is over goes into the next step, or the walker would falter in every doorway.
            self.step.update(|next| *next = next.max((step - 1.0).min(0.9)));
        } else if step >= 1.0 {
            self.catching_up.update(|progress| *progress = (*progress + elapsed / (6.0 * CAMERA_LAG)).min(1.0));
        }
        let centre = self.camera.viewport().area.center();
        self.camera.follow(centre.lerp(self.pose().at, 1.0 - (-elapsed / CAMERA_LAG.min(pace)).exp()));
    }

    fn enter_room(self, from: Pose) {
        self.guide.observe();
        if !prefers_reduced_motion() {
            self.from.set(Some(from));
            self.step.set(0.0);
            self.catching_up.set(0.0);
        }
        if self.steps_to_go() == 0 {
            let has_arrived = self.notebook.read_untracked().has_arrived;
            self.shows_notebook.set(has_arrived);
            has_arrived.then(|| self.celebrate(self.place.get_untracked().0));
            self.announce_room();
        }
    }

    fn celebrate(self, at: Pos) {
        if !prefers_reduced_motion() {
            self.celebration.set((at, 0.0));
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
        self.step.set(1.0);
        self.catching_up.set(1.0);
        self.celebration.set((Pos::default(), 1.0));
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

    /// For when the button that was pressed is about to go.
    fn focus(self) {
        if let Some(stage) = self.stage.get_untracked() {
            let _ = stage.focus();
        }
    }

    /// A tap on what has not been seen, or cannot be walked on, is one step towards it.
    fn tap(self, point: Point) {
        let (plan, way) = (self.state.plan(), point - art::garden::centre(self.place.get().0));
        let pin = art::garden::station_at(&plan.walk_view(), view_of(self.camera.viewport()), point);
        let room = pin.or_else(|| art::garden::nearest_cell(plan.garden.size, point));
        match room.filter(|&room| plan.known_way(room).is_some()) {
            Some(room) => self.go(Command::GoTo(room)),
            None => self.go(Command::Step(side_of(way.x, way.y))),
        }
    }

    fn key(self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        // By position, so that the four keys stay a cluster on any keyboard layout.
        let side = match event.code().as_str() {
            "ArrowUp" | "KeyW" => Side::North,
            "ArrowRight" | "KeyD" => Side::East,
            "ArrowDown" | "KeyS" => Side::South,
            "ArrowLeft" | "KeyA" => Side::West,
            "Digit1" | "Numpad1" => return self.guess(Guess::A),
            "Digit2" | "Numpad2" => return self.guess(Guess::Same),
            "Digit3" | "Numpad3" => return self.guess(Guess::B),
            "Escape" => return self.back_out(),
            _ => return,
        };
        event.prevent_default();
        // A held key walks at the walker's pace, and stops at a station.
        let is_ready = self.step.get() > 0.8 && self.state.read(Workspace::study).is_none();
        if !event.repeat() || is_ready {
            self.go(Command::Step(side));
        }
    }

    fn back_out(self) {
        if document().query_selector(":popover-open").is_ok_and(|menu| menu.is_some()) {
            return;
        }
        match self.state.read(Workspace::study) {
            _ if self.steps_to_go() > 0 => self.state.apply(Command::GoTo(self.place.get().0)),
            Some(_) => self.close_notebook(),
            None => self.state.apply(Command::LeaveWalk),
        }
    }
}
