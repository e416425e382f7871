//! The walker between rooms, the camera that trails it, and its celebration.

use art::garden::Pose;
use garden::{Command, Pos, Workspace};
use leptos::prelude::*;
use scene::Scene;

use super::Walker;
use crate::platform::prefers_reduced_motion;

/// These are in milliseconds. The steps of a long way are shortened, so that it takes little more than `WAY`.
const STEP: f64 = 220.0;
const WAY: f64 = 2000.0;
const CELEBRATION: f64 = 2400.0;
/// The camera trails the walker by about this, and has caught up after six times as long.
const CAMERA_LAG: f64 = 130.0;

/// Under reduced motion, nothing ever starts.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    /// The pose that the current step began in.
    from: RwSignal<Option<Pose>>,
    /// How far each has got, from 0 to 1.
    pub step: RwSignal<f64>,
    catching_up: RwSignal<f64>,
    celebration: RwSignal<(Pos, f64)>,
}

impl Motion {
    pub fn at_rest() -> Self {
        Self {
            from: RwSignal::new(None),
            step: RwSignal::new(1.0),
            catching_up: RwSignal::new(1.0),
            celebration: RwSignal::new((Pos::default(), 1.0)),
        }
    }

    pub fn moves_camera(self) -> bool {
        self.catching_up.get() < 1.0
    }

    pub fn needs_frames(self) -> bool {
        self.moves_camera() || self.celebration.get().1 < 1.0
    }

    pub fn start_step(self, from: Pose) {
        if !prefers_reduced_motion() {
            self.from.set(Some(from));
            self.step.set(0.0);
            self.catching_up.set(0.0);
        }
    }

    pub fn celebrate(self, at: Pos) {
        if !prefers_reduced_motion() {
            self.celebration.set((at, 0.0));
        }
    }

    pub fn stop(self) {
        self.step.set(1.0);
        self.catching_up.set(1.0);
        self.celebration.set((Pos::default(), 1.0));
    }
}

impl Walker {
    pub fn scene(self) -> Scene {
        let mut scene = art::garden::walker(self.pose());
        if let Some(goal) = self.state.read(Workspace::destination) {
            scene.extend(art::garden::destination(goal).nodes);
        }
        let (at, progress) = self.motion.celebration.get();
        scene.extend(art::garden::celebration(at, progress).nodes);
        scene
    }

    pub(super) fn pose(self) -> Pose {
        let ((at, came_by), Motion { from, step, .. }) = (self.place.get(), self.motion);
        match from.get().filter(|_| step.get() < 1.0) {
            Some(from) => from.towards(at, came_by, step.get()),
            None => Pose::standing(at, came_by),
        }
    }

    pub(super) fn advance(self, elapsed: f64) {
        let Motion { step, catching_up, celebration, .. } = self.motion;
        celebration.update(|(_, progress)| *progress = (*progress + elapsed / CELEBRATION).min(1.0));
        if !self.motion.moves_camera() {
            return;
        }
        let pace = (WAY / self.steps_to_go() as f64).clamp(STEP / 6.0, STEP);
        let done = step.get() + elapsed / pace;
        step.set(done.min(1.0));
        if done >= 1.0 && self.steps_to_go() > 0 {
            self.go(Command::GoOn);
            // What is over goes into the next step, or the walker would falter in every doorway.
            step.update(|next| *next = next.max((done - 1.0).min(0.9)));
        } else if done >= 1.0 {
            catching_up.update(|progress| *progress = (*progress + elapsed / (6.0 * CAMERA_LAG)).min(1.0));
        }
        let centre = self.camera.viewport().area.center();
        self.camera.follow(centre.lerp(self.pose().at, 1.0 - (-elapsed / CAMERA_LAG.min(pace)).exp()));
    }
}
