//! Stage 3: a spanning tree of doors spreads from the entrance, always by the cheapest edge.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use document::Chance;

use super::Restrictions;
use super::restrictions::Edges;
use super::rooms::Courts;
use crate::field::{Field, Layout};
use crate::purpose::Purpose;
use crate::replay::{Recorder, ReplayEvent};
use crate::{Material, Pos, Side, Stage};

/// What a door would cost, cheapest first. Chance decides between equals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Required,
    /// Along a straight line of this many passages. Long lines come first, for the Zöllner's sake.
    Avenue(Reverse<u16>),
    Ordinary,
    /// Into the side of an avenue, which interrupts its rails.
    SideDoor,
    /// Through a wall that an edit should leave standing, this far from what the edit changed.
    Breach(u16),
}

/// Shorter lines of passages are left to chance.
const SHORTEST_AVENUE: u16 = 3;

/// Of the doors into the side of an avenue, those that cost no more than any other.
const SIDE_DOOR_SHARE: f64 = 0.35;

/// Returns the edges that the tiles must respect: the tree's doors, and whatever was settled before.
pub(super) fn span(restrictions: &Restrictions, layout: &Layout, courts: &Courts, recorder: &mut Recorder) -> Edges {
    let size = restrictions.size;
    let mut edges = settled_edges(restrictions, layout, courts);
    let mut costs = Costs::new(restrictions, layout);
    recorder.frame(Stage::Tree, ReplayEvent::Began);

    let mut reached = Field::filled(size, false);
    let mut frontier = BinaryHeap::new();
    let mut newest = Some(size.entrance());
    while let Some(pos) = newest {
        reached[pos] = true;
        for (side, next) in
            size.neighbours(pos).filter(|&(side, next)| !reached[next] && !edges.walls[pos].contains(side))
        {
            let cost = if edges.doors[pos].contains(side) { Cost::Required } else { costs.of(pos, side, next) };
            frontier.push(Reverse((cost, costs.chance.seed(), next, side as usize, pos)));
        }
        let mut cheapest = std::iter::from_fn(|| frontier.pop());
        newest = cheapest.find(|&Reverse((_, _, next, ..))| !reached[next]).map(|Reverse((_, _, next, side, from))| {
            let side = Side::ALL[side];
            edges.settle(from, side, true);
            for (end, side) in [(from, side), (next, side.opposite())] {
                recorder.update(end, |known| (known.tree, known.doors) = (known.tree | side, known.doors | side));
            }
            recorder.moved(Stage::Tree, next);
            next
        });
    }
    recorder.end_moves();

    // The walls of an edited garden that the tree did not need to breach stay walls.
    for pos in size.positions() {
        for (side, next) in size.neighbours(pos) {
            if edges.is_free(pos, side) && restrictions.is_old_edge(layout, pos, next) {
                edges.settle(pos, side, false);
            }
        }
    }
    edges
}

/// Settles too the edges of ponds and groves, the insides of grand courts, and the doors that an edit leaves alone.
fn settled_edges(restrictions: &Restrictions, layout: &Layout, courts: &Courts) -> Edges {
    let mut edges = restrictions.edges.clone();
    for pos in restrictions.size.positions() {
        for (side, next) in restrictions.size.neighbours(pos) {
            let is_old_door = restrictions.spec.edited().is_some_and(|garden| garden[pos].doors.contains(side))
                && restrictions.is_old_edge(layout, pos, next);
            if !layout[pos].is_walkable() {
                edges.settle(pos, side, false);
            } else if is_old_door || courts[pos].is_some() && courts[pos] == courts[next] {
                edges.settle(pos, side, true);
            }
        }
    }
    edges
}

struct Costs<'a> {
    restrictions: &'a Restrictions<'a>,
    layout: &'a Layout,
    chance: Chance,
    /// The lines of passages through each cell: north to south, then east to west.
    lines: [Field<u16>; 2],
    from_the_edit: Option<Field<u16>>,
}

impl<'a> Costs<'a> {
    fn new(restrictions: &'a Restrictions<'a>, layout: &'a Layout) -> Costs<'a> {
        let changed = restrictions.size.positions().filter(|&pos| !restrictions.is_unchanged(layout, pos));
        Costs {
            restrictions,
            layout,
            chance: Purpose::Tree.chance(restrictions.spec.seed),
            lines: [Side::South, Side::East]
                .map(|side| Field::line_lengths(restrictions.size, side, |pos| layout[pos] == Material::Passage)),
            from_the_edit: restrictions.spec.is_edit().then(|| Field::distances_from(restrictions.size, changed)),
        }
    }

    fn of(&mut self, pos: Pos, side: Side, next: Pos) -> Cost {
        let (along, across) = (&self.lines[side as usize % 2], &self.lines[1 - side as usize % 2]);
        let (line, crossing) = (along[pos].min(along[next]), across[pos].max(across[next]));
        match &self.from_the_edit {
            Some(distances) if self.restrictions.is_old_edge(self.layout, pos, next) => Cost::Breach(distances[pos]),
            _ if line >= SHORTEST_AVENUE => Cost::Avenue(Reverse(line)),
            _ if crossing >= SHORTEST_AVENUE && !self.chance.happens(SIDE_DOOR_SHARE) => Cost::SideDoor,
            _ => Cost::Ordinary,
        }
    }
}
