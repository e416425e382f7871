//! What a drawn path asks for: passages, the doors between them, and a door into the room at each end.

use std::sync::Arc;

use document::sort::inserted;

use crate::grow::GrowthSpec;
use crate::{Material, Plan, Pos, Requests};

/// Each of `cells` is beside the one before. Where the sample has no patch for a passage beside a room, the passage
/// gives way, and the path's doors lead through whatever fits there. A room that it only brushes gives way instead.
pub(super) fn spec(plan: &Plan, cells: &[Pos]) -> GrowthSpec {
    let (mut rooms, mut brushed, mut kept) = (Vec::new(), Vec::new(), Vec::new());
    let backwards: Vec<Pos> = cells.iter().rev().copied().collect();
    for way in [cells, &backwards] {
        let (end, beside) = (way[0], room_beside(plan, way, &kept));
        for at in plan.is_room(end).then_some(end).into_iter().chain(beside) {
            let mut room = Requests::default();
            for part in plan.garden.room(at) {
                room.pin(part, plan.garden[part].material);
                kept.push(part);
            }
            if at != end {
                room.connect(at, end);
            }
            let is_meant = at == end || plan.is_pinned_room(at) || is_ahead(way, at);
            if is_meant { &mut rooms } else { &mut brushed }.push(room);
        }
    }

    let mut required = Requests::clone(&plan.requests);
    let mut passages = Vec::new();
    for &pos in cells.iter().filter(|&&pos| !kept.contains(&pos) && !plan.is_pinned_room(pos)) {
        let touches = |room: &Requests| room.pins.keys().any(|&part| pos.side_towards(part).is_some());
        if rooms.iter().any(touches) && !required.pins.contains_key(&pos) {
            passages.push(Requests { pins: inserted([(pos, Material::Passage)]), ..Requests::default() });
        } else {
            required.pin(pos, Material::Passage);
        }
    }
    cells.windows(2).for_each(|pair| required.connect(pair[0], pair[1]));
    kept.retain(|&pos| !plan.is_pinned_room(pos));
    GrowthSpec {
        optional: [rooms, passages, brushed].concat(),
        held: kept,
        ..GrowthSpec::edit(plan, Arc::new(required))
    }
}

fn is_ahead(way: &[Pos], pos: Pos) -> bool {
    way.get(1).is_some_and(|before| before.side_towards(way[0]) == way[0].side_towards(pos))
}

/// The room that a path stops just short of, at `way[0]`: a pinned one if there is one, or else the one straight ahead.
fn room_beside(plan: &Plan, way: &[Pos], kept: &[Pos]) -> Option<Pos> {
    let end = way[0];
    let is_meant = |pos| if plan.is_room(end) { plan.is_pinned_room(pos) } else { plan.is_room(pos) };
    let is_free = |pos| plan.garden.room(pos).all(|part| !way.contains(&part) && !kept.contains(&part));
    (plan.garden.size.neighbours(end).filter(|_| !plan.is_pinned_room(end)))
        .filter(|&(_, pos)| is_meant(pos) && is_free(pos) && !plan.requests.frozen.contains(&pos))
        .min_by_key(|&(_, pos)| (!plan.is_pinned_room(pos), !is_ahead(way, pos)))
        .map(|(_, pos)| pos)
}

impl Plan {
    /// A place that paths lead to: walkable, and not a passage.
    pub(crate) fn is_room(&self, pos: Pos) -> bool {
        let material = self.garden[pos].material;
        material.is_walkable() && material != Material::Passage
    }

    pub(crate) fn is_pinned_room(&self, pos: Pos) -> bool {
        self.is_room(pos) && self.requests.pins.contains_key(&pos)
    }
}
