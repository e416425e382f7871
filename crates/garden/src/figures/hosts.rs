//! What each stored illusion can be built on.

use illusions::Illusion;
use strum::VariantArray;

use crate::{Family, Garden, Pos, Side};

/// The most cells of a path that a café wall takes.
const LONGEST_WALL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Host {
    GrandCourt,
    Plaza,
    Stairs,
    Bridge,
    Path,
    Pond,
}

/// How well a place shows its figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Good,
    Fair,
    /// Only for a kind that the garden would otherwise lack.
    Poor,
}

#[derive(Clone, Debug)]
pub(super) struct Place {
    pub cells: Vec<Pos>,
    pub fit: Fit,
}

impl Host {
    pub fn of(illusion: Illusion) -> Option<Host> {
        Host::VARIANTS.iter().copied().find(|host| host.illusions().contains(&illusion))
    }

    pub(super) fn illusions(self) -> &'static [Illusion] {
        match self {
            Host::GrandCourt => &[Illusion::Fraser, Illusion::Drift, Illusion::Hering],
            Host::Plaza => &[Illusion::MunkerWhite, Illusion::Kanizsa],
            Host::Stairs => &[Illusion::Ponzo],
            Host::Bridge => &[Illusion::Poggendorff],
            Host::Path => &[Illusion::CafeWall],
            Host::Pond => &[Illusion::Delboeuf],
        }
    }

    /// The fewest cells between two figures of one kind, across or down.
    pub(super) fn spacing(self) -> u16 {
        match self {
            Host::Plaza | Host::Stairs | Host::Bridge => 3,
            Host::GrandCourt => 4,
            Host::Path | Host::Pond => 5,
        }
    }

    /// How often the first of a kind goes by the route if it can, where a station of the walk may stand at it.
    /// Every route passes paths and ponds, so theirs would otherwise be met on every walk.
    pub(super) fn by_route_share(self) -> f64 {
        if matches!(self, Host::Path | Host::Pond) { 0.25 } else { 1.0 }
    }

    pub fn holds(self, garden: &Garden, pos: Pos) -> bool {
        match (self, garden[pos].family) {
            (Host::Path, Family::Path) => garden.only_axis(pos).is_some(),
            (Host::GrandCourt, Family::GrandCourt)
            | (Host::Plaza, Family::Plaza)
            | (Host::Stairs, Family::Stairs)
            | (Host::Bridge, Family::Bridge)
            | (Host::Pond, Family::Pond) => true,
            _ => false,
        }
    }

    /// Every place of this kind in a garden that has no stored figures. Places may overlap.
    pub(super) fn places(self, garden: &Garden) -> Vec<Place> {
        let cells = || garden.size.positions().filter(|&pos| self.holds(garden, pos));
        let single = |fit| move |pos| Place { cells: vec![pos], fit };
        match self {
            Host::GrandCourt => {
                let corners = garden.rooms().filter(|&pos| self.holds(garden, pos));
                corners.map(|pos| Place { cells: garden.room(pos).collect(), fit: Fit::Good }).collect()
            }
            Host::Plaza | Host::Stairs => cells().map(single(Fit::Good)).collect(),
            Host::Bridge => {
                let is_by_pond = |pos| garden.size.neighbours(pos).any(|(_, next)| Host::Pond.holds(garden, next));
                cells().map(|pos| single(if is_by_pond(pos) { Fit::Good } else { Fit::Fair })(pos)).collect()
            }
            Host::Path => stretches_of_path(garden).into_iter().chain(cells().map(single(Fit::Poor))).collect(),
            Host::Pond => {
                let pairs =
                    cells().flat_map(|pos| [Side::East, Side::South].map(|side| pair_of_ponds(garden, pos, side)));
                pairs.flatten().chain(cells().map(single(Fit::Poor))).collect()
            }
        }
    }
}

/// Short straight paths, and the ends of long ones. A café wall is strongest when it lies level.
fn stretches_of_path(garden: &Garden) -> Vec<Place> {
    let mut places = Vec::new();
    for run in garden.figures().filter(|figure| figure.illusion == Illusion::Zollner) {
        let fit = if garden.run_at(run.cells[0]) == Some(Side::East) { Fit::Good } else { Fit::Fair };
        for cells in run.cells.split(|&pos| !Host::Path.holds(garden, pos)).filter(|cells| cells.len() > 1) {
            if cells.len() <= LONGEST_WALL {
                places.push(Place { cells: cells.to_vec(), fit });
            } else {
                let length = LONGEST_WALL.min(cells.len() - 2);
                let ends = [&cells[..length], &cells[cells.len() - length..]];
                places.extend(ends.map(|end| Place { cells: end.to_vec(), fit }));
            }
        }
    }
    places
}

/// Lilies grow where a walker can see them.
fn pair_of_ponds(garden: &Garden, pos: Pos, side: Side) -> Option<Place> {
    let cells = vec![pos, garden.size.neighbour(pos, side).filter(|&next| Host::Pond.holds(garden, next))?];
    let is_ashore = |&pos: &Pos| garden.size.neighbours(pos).any(|(_, next)| garden[next].material.is_walkable());
    let fit = match side {
        _ if !cells.iter().any(is_ashore) => Fit::Poor,
        Side::East => Fit::Good,
        _ => Fit::Fair,
    };
    Some(Place { cells, fit })
}
