//! Stage 4: the simple tiled model picks each cell's family, doors and context.

use std::sync::LazyLock;

use document::Chance;
use solver::{Outcome, Rules, Settings, Solver};

use super::restrictions::Edges;
use super::rooms::Courts;
use super::{Restrictions, materials};
use crate::field::{Field, Layout};
use crate::grid::is_straight;
use crate::purpose::Purpose;
use crate::replay::Recorder;
use crate::{Cell, Doors, Families, Family, FrameCell, Material, Pos, Side, Stage};

/// The odds that an edge which the tree did not need becomes a door, and so makes a loop.
const LOOP_ODDS: f64 = 0.12;

/// A run this long can spare an end for stairs or an arcade, and still show its Zöllner.
const LONG_RUN: u16 = 4;

/// How often the middle of a very long run is left open to stairs or an arcade.
const VERY_LONG_RUN: u16 = 7;
const INTERRUPTION_SHARE: f64 = 0.25;

#[derive(Clone, Copy, PartialEq, Eq)]
struct TileShape {
    family: Family,
    doors: Doors,
    context: u8,
}

static TILES: LazyLock<Vec<TileShape>> = LazyLock::new(|| {
    let tiles = |family: Family| {
        let doors = (0..16).map(Doors::from_u8).filter(move |&doors| family.takes(doors));
        doors.flat_map(move |doors| [0, 1].map(|context| TileShape { family, doors, context }))
    };
    Families::all().iter().flat_map(tiles).collect()
});

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let (weights, labels): (Vec<f64>, Vec<[u32; 4]>) = TILES.iter().map(|tile| (tile.weight(), tile.labels())).unzip();
    Rules::from_labels(&weights, &labels).expect("the tiles are within the solver's limits")
});

impl TileShape {
    fn weight(self) -> f64 {
        let liking = match self.family {
            Family::Path if self.doors.len() == 1 => 0.04,
            Family::Path if is_straight(self.doors) => 2.0,
            Family::Arcade => 2.0,
            Family::Stairs => 1.6,
            Family::Bridge => 0.3,
            _ => 1.0,
        };
        self.doors.iter().fold(liking, |weight, _| weight * LOOP_ODDS)
    }

    /// Facing labels are equal when a door meets a door and the contexts differ.
    fn labels(self) -> [u32; 4] {
        Side::ALL.map(|side| {
            let flip = u8::from(matches!(side, Side::North | Side::West));
            u32::from(self.doors.contains(side)) << 1 | u32::from(self.context ^ flip)
        })
    }
}

/// The tiles that one cell may take.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TileFilter {
    families: Families,
    /// The families for a tile that runs straight north to south, and straight east to west.
    if_straight: [Families; 2],
    doors: Doors,
    walls: Doors,
    context: u8,
}

impl TileFilter {
    fn allows(&self, tile: TileShape) -> bool {
        let families = match tile.doors {
            doors if doors == Side::South.axis() => self.if_straight[0],
            doors if doors == Side::East.axis() => self.if_straight[1],
            _ => self.families,
        };
        families.contains(tile.family)
            && tile.context == self.context
            && tile.doors.is_superset(self.doors)
            && tile.doors.is_disjoint(self.walls)
    }
}

/// Every filter leaves a tile for any doors that its neighbours choose, so this is `None` only after a fault.
pub(super) fn lay(
    restrictions: &Restrictions,
    layout: &Layout,
    courts: &Courts,
    edges: &Edges,
    recorder: &mut Recorder,
    progress: &mut dyn FnMut(f32),
) -> Option<Vec<Cell>> {
    let size = restrictions.size;
    let mut chance = Purpose::Tiles.chance(restrictions.spec.seed);
    let mut solver = Solver::new(&RULES, materials::grid(size), Settings::new(chance.seed())).ok()?;
    let runs = [Side::South, Side::East].map(|side| {
        Field::line_lengths(size, side, |pos| {
            let passes = layout[pos] == Material::Passage && edges.doors[pos].is_superset(side.axis());
            passes && !lies_between_ponds(layout, pos, side)
        })
    });
    for (filter, cells) in (Suitability { restrictions, layout, courts, edges, chance, runs }).filters() {
        solver.restrict(cells, 0, |state| filter.allows(TILES[state]));
    }
    for (index, cell) in restrictions.spec.edited().into_iter().flat_map(|garden| garden.cells.iter().enumerate()) {
        let old = TileShape { family: cell.family, doors: cell.doors, context: cell.context };
        solver.prefer(index, TILES.iter().position(|&tile| tile == old)?);
    }

    let read = |solver: &Solver, cell: usize, known: &mut FrameCell| {
        let tiles = || solver.options(cell).map(|state| TILES[state]);
        known.families = tiles().map(|tile| tile.family).collect();
        known.doors = tiles().fold(Doors::all(), |certain, tile| certain & tile.doors);
        known.options = solver.option_count(cell) as u8;
    };
    let Outcome::Solved = recorder.follow(Stage::Tiles, &mut solver, &read, progress) else {
        return None;
    };
    let cell = |(pos, state): (Pos, Option<usize>)| {
        let TileShape { family, doors, context } = TILES[state?];
        let room = size.index(courts[pos].unwrap_or(pos)) as u32;
        Some(Cell { material: family.material(), family, doors, context, room, figure: None })
    };
    size.positions().zip(solver.states()).map(cell).collect()
}

/// What suits each cell.
struct Suitability<'a> {
    restrictions: &'a Restrictions<'a>,
    layout: &'a Layout,
    courts: &'a Courts,
    edges: &'a Edges,
    chance: Chance,
    /// The runs of through-passages at each cell, bridges left out: north to south, then east to west.
    runs: [Field<u16>; 2],
}

impl Suitability<'_> {
    /// Each distinct filter, with the cells that have it.
    fn filters(mut self) -> Vec<(TileFilter, Vec<usize>)> {
        let Restrictions { spec, size, .. } = *self.restrictions;
        let kept = spec.previous().filter(|_| spec.is_edit() || !spec.requests.frozen.is_empty());
        let first_context = kept.map_or(0, |garden| garden.cells[0].context);

        materials::grouped(size.positions().map(|pos| {
            let families = self.families(pos);
            let filter = TileFilter {
                families,
                if_straight: [Side::South, Side::East].map(|side| self.if_straight(pos, side, families)),
                doors: self.edges.doors[pos],
                walls: self.edges.walls[pos],
                context: ((pos.x + pos.y) % 2) as u8 ^ first_context,
            };
            (filter, size.index(pos))
        }))
    }

    fn families(&self, pos: Pos) -> Families {
        match (self.restrictions.spec.frozen(pos), self.layout[pos]) {
            (Some(cell), _) => Families::only(cell.family),
            (None, Material::Open) if self.courts[pos].is_some() => Families::only(Family::GrandCourt),
            (None, Material::Open) => Families::only(Family::Plaza),
            (None, material) => material.families(),
        }
    }

    /// What suits a passage that runs straight towards `side`.
    fn if_straight(&mut self, pos: Pos, side: Side, families: Families) -> Families {
        let Restrictions { spec, size, .. } = *self.restrictions;
        if families.len() == 1 {
            return families;
        }
        let old = spec.edited().map(|garden| garden[pos]);
        if let Some(old) = old.filter(|old| families.contains(old.family) && old.doors == side.axis()) {
            return Families::only(old.family);
        }
        let runs = &self.runs[side as usize % 2];
        let is_end =
            [side, side.opposite()].iter().any(|&way| size.neighbour(pos, way).is_none_or(|next| runs[next] == 0));
        match runs[pos] {
            _ if lies_between_ponds(self.layout, pos, side) => Family::Bridge.into(),
            0 => Family::Path | Family::Stairs | Family::Arcade,
            1 => Family::Bridge | Family::Stairs | Family::Arcade,
            LONG_RUN.. if is_end => Family::Path | Family::Stairs | Family::Arcade,
            VERY_LONG_RUN.. if self.chance.happens(INTERRUPTION_SHARE) => Family::Stairs | Family::Arcade,
            _ => Family::Path.into(),
        }
    }
}

fn lies_between_ponds(layout: &Layout, pos: Pos, heading: Side) -> bool {
    let is_pond = |flank| layout.size().neighbour(pos, flank).is_some_and(|next| layout[next] == Material::Pond);
    heading.clockwise().axis().iter().all(is_pond)
}
