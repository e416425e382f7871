//! The promises that every garden keeps, whether it was just grown or read from a file.

use illusions::Illusion;

use crate::field::UNREACHED;
use crate::figures::Host;
use crate::{Family, Garden, Patch, Pos, Sample, Side};

/// A broken promise, with positions as a plan file gives them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the family of the cell at {0} does not belong to its material")]
    WrongFamily(Pos),
    #[error("the {} at {} cannot have the doors that it is given", .1.name(), .0)]
    WrongDoors(Pos, Family),
    #[error("the {} door at {} leads off the grid", .1.name(), .0)]
    DoorOffGrid(Pos, Side),
    #[error("the {} door at {} is unmatched: it meets a wall", .1.name(), .0)]
    UnmatchedDoor(Pos, Side),
    #[error("the context at {0} must be 0 or 1, and differ from its neighbours'")]
    Context(Pos),
    #[error("the room at {0} is neither one cell nor a 2 × 2 grand court with doors inside it")]
    BrokenRoom(Pos),
    #[error("a pond or a grove covers the entrance or the exit at {0}")]
    BlockedGate(Pos),
    #[error("the room at {0} cannot be reached from the entrance")]
    CutOff(Pos),
    #[error("the figure \"{}\" cannot stand on the {} at {}", .1.slug(), .2.name(), .0)]
    WrongHost(Pos, Illusion, Family),
    #[error("the figure at {0} must fill its grand court, or lie on one pond or two")]
    BrokenFigure(Pos),
    #[error("the patch {1} at {0} is not in the sample")]
    ForeignPatch(Pos, Patch),
}

impl Garden {
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        self.size.positions().try_for_each(|pos| self.check_edges(pos))?;
        self.size.positions().try_for_each(|pos| self.check_tile(pos))?;
        self.size.positions().try_for_each(|pos| self.check_figure(pos))?;
        let distances = self.distances(self.entrance());
        self.rooms().find(|&pos| distances[pos] == UNREACHED).map_or(Ok(()), |pos| Err(Flaw::CutOff(pos)))
    }

    pub(crate) fn check_patches(&self, sample: &Sample, turns: bool) -> Result<(), Flaw> {
        let learned = sample.patch_set(turns);
        match self.size.corners().find(|&corner| !learned.has(self.patch_at(corner))) {
            Some(corner) => Err(Flaw::ForeignPatch(corner, self.patch_at(corner))),
            None => Ok(()),
        }
    }

    fn check_edges(&self, pos: Pos) -> Result<(), Flaw> {
        let cell = &self[pos];
        for side in Side::ALL {
            match self.neighbour(pos, side) {
                None if cell.doors.contains(side) => return Err(Flaw::DoorOffGrid(pos, side)),
                Some(next) if cell.doors.contains(side) && !next.doors.contains(side.opposite()) => {
                    return Err(Flaw::UnmatchedDoor(pos, side));
                }
                Some(next) if cell.context > 1 || next.context == cell.context => {
                    return Err(Flaw::Context(pos));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_tile(&self, pos: Pos) -> Result<(), Flaw> {
        let cell = &self[pos];
        if cell.family.material() != cell.material {
            Err(Flaw::WrongFamily(pos))
        } else if self.size.is_gate(pos) && !cell.material.is_walkable() {
            Err(Flaw::BlockedGate(pos))
        } else if !cell.family.takes(cell.doors) {
            Err(Flaw::WrongDoors(pos, cell.family))
        } else if !self.room_is_whole(pos) {
            Err(Flaw::BrokenRoom(pos))
        } else {
            Ok(())
        }
    }

    fn check_figure(&self, pos: Pos) -> Result<(), Flaw> {
        let cell = &self[pos];
        let Some(figure) = cell.figure else { return Ok(()) };
        let shares = |next: Pos| self[next].figure == cell.figure;
        let partners = self.size.neighbours(pos).filter(|&(_, next)| shares(next)).count();
        if !Host::of(figure).is_some_and(|host| host.holds(self, pos)) {
            Err(Flaw::WrongHost(pos, figure, cell.family))
        } else if !self.room(pos).all(shares) || cell.family == Family::Pond && partners > 1 {
            Err(Flaw::BrokenFigure(pos))
        } else {
            Ok(())
        }
    }

    fn room_is_whole(&self, pos: Pos) -> bool {
        let cell = &self[pos];
        if cell.family != Family::GrandCourt {
            return cell.room as usize == self.size.index(pos);
        }
        let court = Patch::cells(self.room_corner(pos));
        let belongs = |&part: &Pos| {
            self.size.contains(part) && self[part].family == Family::GrandCourt && self[part].room == cell.room
        };
        court.contains(&pos)
            && court.iter().all(belongs)
            && court.iter().filter_map(|&part| pos.side_towards(part)).all(|side| cell.doors.contains(side))
    }
}
