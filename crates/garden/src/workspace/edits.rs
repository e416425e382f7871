//! What each tool and button does to a plan.

use std::sync::Arc;

use document::sort::distinct;

use super::path;
use crate::grow::{GrowthSpec, IfStuck};
use crate::{Offer, Plan, Pos, Refusal, Requests, Sample, Size, Tool, words};

/// A change to the plan. It may have to wait for a running job, and so holds all that it needs.
#[derive(Clone, Debug)]
pub(super) enum PendingEdit {
    /// With `is_exact`, the plan's Turn and mirror is left behind.
    Grow {
        sample: Sample,
        seed: u32,
        is_exact: bool,
    },
    /// With the draft and the seed.
    SetTurns(bool, Sample, u32),
    Regrow(u32),
    /// With the seed that has been typed, if any.
    Resize(Size, Option<u32>),
    Edit(Tool, Vec<Pos>),
    ClearPins,
}

#[derive(Clone, Debug)]
pub(super) enum Effect {
    Grow(GrowthSpec),
    /// The garden already meets the new requests, and stays as it is.
    Request(Requests, String),
    /// With what accepting its offer would do.
    Refuse(Refusal, Box<Effect>),
    Nothing(Option<&'static str>),
}

impl PendingEdit {
    /// Whether doing this straight after `earlier` would leave no trace of it.
    pub fn supersedes(&self, earlier: &PendingEdit) -> bool {
        matches!(
            (earlier, self),
            (PendingEdit::Grow { .. }, PendingEdit::Grow { .. })
                | (PendingEdit::SetTurns(..), PendingEdit::SetTurns(..))
                | (PendingEdit::Regrow(_), PendingEdit::Regrow(_))
                | (PendingEdit::Resize(..), PendingEdit::Resize(..))
        )
    }

    pub fn effect(self, plan: &Plan) -> Effect {
        let grow = |spec: GrowthSpec| Effect::Grow(GrowthSpec { if_stuck: IfStuck::UseTurns, ..spec });
        match self {
            PendingEdit::Grow { sample, seed, is_exact } => grow(GrowthSpec {
                turns: plan.turns && !is_exact,
                is_new_garden: true,
                ..GrowthSpec::new_sample(plan, sample, seed)
            }),
            PendingEdit::SetTurns(turns, sample, _) if (turns, sample) == (plan.turns, plan.sample) => {
                Effect::Nothing(None)
            }
            PendingEdit::SetTurns(turns, sample, seed) => Effect::Grow(GrowthSpec {
                turns,
                if_stuck: IfStuck::StayExact,
                ..GrowthSpec::new_sample(plan, sample, seed)
            }),
            PendingEdit::Regrow(seed) => grow(GrowthSpec::regrowth(plan, plan.sample, seed)),
            PendingEdit::Resize(size, _) if size == plan.garden.size => Effect::Nothing(None),
            PendingEdit::Resize(size, typed_seed) => {
                grow(GrowthSpec::fresh(plan.sample, plan.turns, size, typed_seed.unwrap_or(plan.garden.seed)))
            }
            PendingEdit::ClearPins if plan.requests.is_empty() => {
                Effect::Nothing(Some("This plan has no pins, drawn paths or frozen tiles to clear."))
            }
            PendingEdit::ClearPins => Effect::Request(
                Requests::default(),
                "Cleared every pin, drawn path and frozen tile. The plan is free to regrow.".to_owned(),
            ),
            PendingEdit::Edit(tool, cells) => edit(plan, tool, &cells),
        }
    }
}

fn edit(plan: &Plan, tool: Tool, cells: &[Pos]) -> Effect {
    // The garden may have shrunk while this edit waited.
    if cells.is_empty() || !cells.iter().all(|&pos| plan.garden.size.contains(pos)) {
        return Effect::Nothing(None);
    }
    let frozen = cells.iter().filter(|pos| plan.requests.frozen.contains(pos));
    let frozen = distinct(frozen.flat_map(|&pos| plan.garden.room(pos)));
    match tool {
        Tool::Inspect => Effect::Nothing(None),
        Tool::Freeze => freeze(plan, cells),
        _ if !frozen.is_empty() => offer_to_unfreeze(plan, tool, cells, frozen),
        Tool::Erase => erase(plan, cells),
        Tool::Pin(material) => {
            let mut requests = Requests::clone(&plan.requests);
            cells.iter().for_each(|&pos| requests.pin(pos, material));
            require(plan, GrowthSpec::edit(plan, Arc::new(requests)), "Pinned")
        }
        Tool::DrawPath if cells.len() == 1 && plan.is_room(cells[0]) => {
            Effect::Nothing(Some("A path keeps the room that it starts in. Drag from here to where it should lead."))
        }
        Tool::DrawPath => require(plan, path::spec(plan, cells), "Pinned the path"),
    }
}

/// Refuses an edit that touches the frozen cells of `rooms`. If the edit needs the solver, a job tries it before it is offered.
fn offer_to_unfreeze(plan: &Plan, tool: Tool, cells: &[Pos], rooms: Vec<Pos>) -> Effect {
    let mut thawed = Requests::clone(&plan.requests);
    rooms.iter().for_each(|pos| _ = thawed.frozen.remove(pos));
    let (requests, notice) = match edit(&Plan { requests: Arc::new(thawed.clone()), ..plan.clone() }, tool, cells) {
        Effect::Grow(spec) => return Effect::Grow(GrowthSpec { to_unfreeze: rooms, ..spec }),
        Effect::Request(requests, notice) => (requests, notice),
        Effect::Nothing(notice) => (thawed, notice.unwrap_or_default().to_owned()),
        Effect::Refuse(..) => unreachable!("none of the cells is frozen now"),
    };
    let notice = format!("Unfroze {}. {notice}", words::count(rooms.len(), "tile"));
    let offer = Some(Offer::Unfreeze { tiles: rooms.len(), and: None });
    let refusal = Refusal { offer, ..Refusal::frozen(rooms) };
    Effect::Refuse(refusal, Box::new(Effect::Request(requests, notice)))
}

fn require(plan: &Plan, spec: GrowthSpec, done: &str) -> Effect {
    let requests = Arc::unwrap_or_clone(spec.lasting(spec.all_requests()));
    if requests == *plan.requests {
        Effect::Nothing(Some("That is already pinned. Erase removes a pin."))
    } else if requests.unmet(&plan.garden).next().is_none() {
        Effect::Request(requests, format!("{done}. The garden already fits, so nothing had to change."))
    } else {
        Effect::Grow(spec)
    }
}

fn erase(plan: &Plan, cells: &[Pos]) -> Effect {
    let mut requests = Requests::clone(&plan.requests);
    cells.iter().for_each(|&pos| requests.erase(pos));
    if requests == *plan.requests {
        return Effect::Nothing(Some("There is no pin or drawn path here. Erase removes only those."));
    }
    Effect::Request(requests, "Erased. The tiles there are free to change when the garden regrows.".to_owned())
}

/// The first cell decides whether the whole stroke freezes or unfreezes.
fn freeze(plan: &Plan, cells: &[Pos]) -> Effect {
    let mut requests = Requests::clone(&plan.requests);
    let thaws = requests.frozen.contains(&cells[0]);
    for pos in cells.iter().flat_map(|&pos| plan.garden.room(pos)) {
        if thaws {
            requests.frozen.remove(&pos);
        } else {
            requests.frozen.insert(pos);
        }
    }
    let tiles = words::count(requests.frozen.len().abs_diff(plan.requests.frozen.len()), "tile");
    let notice =
        if thaws { format!("Unfroze {tiles}.") } else { format!("Froze {tiles}. Regrow unfrozen rebuilds the rest.") };
    Effect::Request(requests, notice)
}
