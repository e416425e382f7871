//! What a spec asks of each cell and each edge, before any choice is made.

use super::{GrowthSpec, Refusal};
use crate::field::{Field, Layout, UNREACHED};
use crate::{Doors, Material, Materials, Pos, Side, Size};

/// The edges that are settled, seen from both sides. The others may become either.
#[derive(Clone, Debug)]
pub(super) struct Edges {
    size: Size,
    pub doors: Field<Doors>,
    pub walls: Field<Doors>,
}

impl Edges {
    /// Walls round the grid, and nothing inside it.
    fn new(size: Size) -> Edges {
        let boundary = |pos| Side::ALL.into_iter().filter(|&side| size.neighbour(pos, side).is_none()).collect();
        Edges { size, doors: Field::filled(size, Doors::empty()), walls: Field::from_fn(size, boundary) }
    }

    pub fn settle(&mut self, pos: Pos, side: Side, is_door: bool) {
        let settled = if is_door { &mut self.doors } else { &mut self.walls };
        if let Some(next) = self.size.neighbour(pos, side) {
            settled[pos] |= side;
            settled[next] |= side.opposite();
        }
    }

    pub fn is_free(&self, pos: Pos, side: Side) -> bool {
        !self.doors[pos].contains(side) && !self.walls[pos].contains(side)
    }
}

pub(super) struct Restrictions<'a> {
    pub spec: &'a GrowthSpec,
    pub size: Size,
    pub allowed: Field<Materials>,
    pub edges: Edges,
}

impl<'a> Restrictions<'a> {
    /// Refuses requests that clash with each other, whatever the sample.
    pub fn of(spec: &'a GrowthSpec) -> Result<Restrictions<'a>, Refusal> {
        let size = spec.size;
        let mut restrictions =
            Restrictions { spec, size, allowed: Field::filled(size, Materials::all()), edges: Edges::new(size) };
        restrictions.keep_frozen();
        restrictions.add_connections()?;
        restrictions.add_pins()?;
        restrictions.keep_walkable()?;
        restrictions.fill_the_unreachable()?;
        Ok(restrictions)
    }

    fn keep_frozen(&mut self) {
        for (pos, cell) in self.spec.requests.frozen.iter().filter_map(|&pos| Some((pos, self.spec.frozen(pos)?))) {
            self.allowed[pos] = Materials::only(cell.material);
            Side::ALL.into_iter().for_each(|side| self.edges.settle(pos, side, cell.doors.contains(side)));
        }
    }

    fn add_connections(&mut self) -> Result<(), Refusal> {
        for &(a, b) in &self.spec.requests.connections {
            let side = a.side_towards(b).filter(|&side| !self.edges.walls[a].contains(side));
            self.edges.settle(a, side.ok_or_else(|| Refusal::frozen_wall(a, b))?, true);
        }
        Ok(())
    }

    fn add_pins(&mut self) -> Result<(), Refusal> {
        for (&pos, &material) in &self.spec.requests.pins {
            if !self.allowed[pos].contains(material) {
                return Err(Refusal::frozen(vec![pos]));
            }
            self.allowed[pos] = Materials::only(material);
        }
        Ok(())
    }

    /// Keeps ponds and groves away from the gates and from required doors.
    fn keep_walkable(&mut self) -> Result<(), Refusal> {
        for pos in self.size.positions() {
            if self.size.is_gate(pos) || !self.edges.doors[pos].is_empty() {
                if !self.may_be_walkable(pos) {
                    let beyond = self.edges.doors[pos].iter().find_map(|side| self.size.neighbour(pos, side));
                    return Err(match beyond.filter(|_| !self.size.is_gate(pos)) {
                        Some(beyond) => {
                            Refusal::blocked_door(pos, self.allowed[pos], beyond, self.spec.frozen(beyond).is_some())
                        }
                        None => Refusal::blocked_gate(pos, self.allowed[pos]),
                    });
                }
                self.allowed[pos] &= Material::walkable();
            }
        }
        Ok(())
    }

    /// A cell that pins and frozen walls shut in can only be a pond or a grove.
    fn fill_the_unreachable(&mut self) -> Result<(), Refusal> {
        let shut_in = self.cut_off(|pos| self.may_be_walkable(pos));
        let stranded: Vec<Pos> =
            shut_in.iter().copied().filter(|&pos| self.allowed[pos].is_subset(Material::walkable())).collect();
        if !stranded.is_empty() {
            return Err(Refusal::stranded(stranded, !self.spec.requests.frozen.is_empty()));
        }
        shut_in.into_iter().for_each(|pos| self.allowed[pos] -= Material::walkable());
        Ok(())
    }

    pub fn may_be_walkable(&self, pos: Pos) -> bool {
        self.allowed[pos].iter().any(Material::is_walkable)
    }

    /// The walkable cells to which no doors could lead from the entrance.
    pub fn cut_off(&self, is_walkable: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let (size, is_walkable) = (self.size, &Field::from_fn(self.size, is_walkable));
        // The grid has walls all round.
        let open = |pos: Pos| (!self.edges.walls[pos]).into_iter().filter_map(move |side| pos.step(side));
        let entrance = Some(size.entrance()).filter(|&pos| is_walkable[pos]);
        let distances = Field::flood(size, entrance, |pos| open(pos).filter(move |&next| is_walkable[next]));
        size.positions().filter(|&pos| is_walkable[pos] && distances[pos] == UNREACHED).collect()
    }

    /// Whether a garden that meets the spec can be built on these materials.
    pub fn admits(&self, layout: &Layout) -> bool {
        let learned = self.spec.patch_set();
        self.size.positions().all(|pos| self.allowed[pos].contains(layout[pos]))
            && layout.patches().all(|patch| learned.has(patch))
            && self.cut_off(|pos| layout[pos].is_walkable()).is_empty()
    }

    /// Whether an edit has left this cell's material as it was.
    pub fn is_unchanged(&self, layout: &Layout, pos: Pos) -> bool {
        self.spec.edited().is_some_and(|garden| garden[pos].material == layout[pos])
    }

    pub fn is_old_edge(&self, layout: &Layout, a: Pos, b: Pos) -> bool {
        self.is_unchanged(layout, a) && self.is_unchanged(layout, b)
    }
}
