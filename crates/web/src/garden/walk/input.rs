//! What taps and keys do on a walk.

use garden::{Command, Guess, Side, Workspace};
use kurbo::Point;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Walker;
use crate::garden::input::{side_of, view_of};
use crate::stage::Input;

impl Walker {
    /// Arrow keys are heard by the window, wherever the focus is.
    pub fn receive(self, input: Input) {
        match input {
            Input::Tap(point) => untrack(|| self.tap(point)),
            Input::Confirm => untrack(|| self.walk_on()),
            _ => {}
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

    pub(super) fn key(self, event: &KeyboardEvent) {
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
        let is_ready = self.motion.step.get() > 0.8 && self.state.read(Workspace::study).is_none();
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
