//! The plans before and after the current one.

use std::collections::VecDeque;
use std::mem::replace;

use crate::Plan;

const MAX_STEPS: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    past: VecDeque<Plan>,
    future: Vec<Plan>,
}

impl History {
    /// Makes `plan` the one that Undo returns to.
    pub fn remember(&mut self, plan: Plan) {
        if self.past.len() == MAX_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(plan);
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, current: &mut Plan) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(replace(current, earlier));
        }
    }

    pub fn redo(&mut self, current: &mut Plan) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(replace(current, later));
        }
    }
}
