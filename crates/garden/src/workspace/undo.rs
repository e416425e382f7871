//! Undo and Redo, which move through the edits and leave the view and the walk alone.

use std::sync::Arc;

use document::History;

use super::Workspace;
use crate::Plan;

#[derive(Clone, Debug)]
pub(super) struct Step {
    plan: Plan,
    /// How many plans had been opened. One that is opened brings a view of its own.
    opened: u32,
}

type Move = fn(&mut History<Step>, &mut Step);

impl Workspace {
    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.is_busy()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() && !self.is_busy()
    }

    pub(super) fn undo(&mut self) {
        self.travel(History::undo, History::redo);
    }

    pub(super) fn redo(&mut self) {
        self.travel(History::redo, History::undo);
    }

    /// Makes the present plan the one that Undo returns to.
    pub(super) fn remember(&mut self) {
        self.is_naming = false;
        self.history.record(self.step_here(), self.plan.garden.size.area());
    }

    fn step_here(&self) -> Step {
        Step { plan: self.plan.clone(), opened: self.opened }
    }

    fn travel(&mut self, go: Move, go_back: Move) {
        let mut step = self.step_here();
        go(&mut self.history, &mut step);
        let is_same_plan = step.opened == self.opened;
        let is_same_garden = is_same_plan && Arc::ptr_eq(&step.plan.garden, &self.plan.garden);
        if self.is_walking && !is_same_garden {
            go_back(&mut self.history, &mut step);
            self.notice = Some("That would change the garden under your feet. Leave the walk first.".to_owned());
            return;
        }
        if is_same_plan {
            (step.plan.truth, step.plan.show_route) = (self.plan.truth, self.plan.show_route);
        }
        if is_same_garden {
            step.plan.walk = self.plan.walk.clone();
        } else {
            self.typed_seed = None;
        }
        self.opened = step.opened;
        self.show(step.plan);
    }
}
