//! Where a tool is sure to be refused, worked out before it is used.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use solver::Rules;

use super::materials::{self, Attempt, NoLayout};
use super::{GrowthSpec, Restrictions};
use crate::field::Field;
use crate::{Garden, Material, Plan, Pos, Requests, Sample, Tool};

/// Up to this area each doubtful cell is tried out. Past it, only what the patches rule out at once is dimmed.
const LARGEST_TRIED_AREA: usize = 400;

/// All that decides where a tool is dimmed. It can cross to a worker, since the answer may take hundreds of solves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DimmingJob {
    pub tool: Tool,
    garden: Arc<Garden>,
    sample: Sample,
    turns: bool,
    requests: Arc<Requests>,
}

impl DimmingJob {
    /// The cells to shade. Frozen ones are left out, since their frost already says that they are out of bounds.
    pub fn run(self) -> Vec<Pos> {
        let Self { tool, garden, sample, turns, requests } = self;
        let plan = Plan { turns, requests, ..Plan::around(Arc::unwrap_or_clone(garden), sample) };
        let cells = plan.garden.size.positions().zip(plan.dimmed(tool));
        cells.filter_map(|(pos, is_dim)| (is_dim && !plan.requests.frozen.contains(&pos)).then_some(pos)).collect()
    }
}

impl Plan {
    /// `None` for a tool that shades nothing.
    pub fn dimming_job(&self, tool: Tool) -> Option<DimmingJob> {
        let Plan { garden, sample, turns, requests, .. } = self.clone();
        matches!(tool, Tool::DrawPath | Tool::Pin(_)).then_some(DimmingJob { tool, garden, sample, turns, requests })
    }

    /// For each cell, row by row, whether `tool` is sure to be refused there, even with Turn and mirror.
    /// Where only the exact rule stands in the way, the refusal offers the switch.
    pub fn dimmed(&self, tool: Tool) -> Vec<bool> {
        let size = self.garden.size;
        let material = match tool {
            Tool::Inspect | Tool::Freeze => return vec![false; size.area()],
            Tool::Erase => None,
            Tool::DrawPath => Some(Material::Passage),
            Tool::Pin(material) => Some(material),
        };
        let hopeful = material.map_or_else(|| Field::filled(size, true), |material| self.can_pin(material));
        let is_kept = |pos| tool == Tool::DrawPath && self.is_pinned_room(pos);
        size.positions().map(|pos| self.requests.frozen.contains(&pos) || !(hopeful[pos] || is_kept(pos))).collect()
    }

    fn can_pin(&self, material: Material) -> Field<bool> {
        let (size, rules) = (self.garden.size, materials::learn(&self.sample, true));
        // A new pin may replace a request, which must then not count against it.
        let is_requested = |pos| {
            self.requests.pins.contains_key(&pos)
                || size.neighbours(pos).any(|(_, next)| self.requests.connects(pos, next))
        };
        let frozen_only = Requests { frozen: self.requests.frozen.clone(), ..Requests::default() };
        let [beside_requests, over_a_request] =
            [self.requests.clone(), Arc::new(frozen_only)].map(|requests| self.survives(material, requests, &rules));
        let mut hopeful =
            Field::from_fn(size, |pos| if is_requested(pos) { over_a_request[pos] } else { beside_requests[pos] });

        if size.area() <= LARGEST_TRIED_AREA {
            let mut proven = Field::from_fn(size, |pos| self.garden[pos].material == material);
            for pos in size.positions().filter(|pos| !self.requests.frozen.contains(pos)) {
                if hopeful[pos] && !proven[pos] {
                    hopeful[pos] = self.try_pin(pos, material, &rules, &mut proven);
                }
            }
        }
        hopeful
    }

    /// The cells in which `material` is left once the patches have been matched to `requests`.
    fn survives(&self, material: Material, requests: Arc<Requests>, rules: &Rules) -> Field<bool> {
        let (size, spec) = (self.garden.size, GrowthSpec::edit(self, requests));
        let solver = Restrictions::of(&spec).ok().and_then(|restrictions| {
            let mut solver = Attempt::new(&restrictions, rules, 0).patch_solver();
            materials::contradiction(&mut solver).is_none().then_some(solver)
        });
        Field::from_fn(size, |pos| {
            solver.as_ref().is_some_and(|solver| materials::possible(solver, size.index(pos)).contains(material))
        })
    }

    /// `false` if the pin is impossible. A layout that has it also proves every other cell where it has the material.
    fn try_pin(&self, at: Pos, material: Material, rules: &Rules, proven: &mut Field<bool>) -> bool {
        let mut requests = Requests::clone(&self.requests);
        requests.pin(at, material);
        let spec = GrowthSpec::edit(self, Arc::new(requests));
        let Ok(restrictions) = Restrictions::of(&spec) else { return false };
        let attempt = Attempt::new(&restrictions, rules, restrictions.size.index(at) as u32);
        match attempt.solve(attempt.solver()) {
            Ok(layout) => restrictions.size.positions().for_each(|pos| proven[pos] |= layout[pos] == material),
            Err(NoLayout::Impossible) => return false,
            Err(NoLayout::GaveUp) => {}
        }
        true
    }
}
