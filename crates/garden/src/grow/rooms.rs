//! Stage 2: some patches of open floor merge into grand courts.

use super::Restrictions;
use crate::field::{Field, Layout};
use crate::purpose::Purpose;
use crate::replay::{Recorder, ReplayEvent};
use crate::{Families, Family, Material, Patch, Pos, Stage};

const MERGE_SHARE: f64 = 0.8;

/// For each cell of a grand court, the court's north-west cell.
pub(super) type Courts = Field<Option<Pos>>;

pub(super) fn merge(restrictions: &Restrictions, layout: &Layout, recorder: &mut Recorder) -> Courts {
    let Restrictions { spec, size, .. } = *restrictions;
    for pos in size.positions() {
        let families = spec.frozen(pos).map_or(layout[pos].families(), |cell| Families::only(cell.family));
        recorder.update(pos, |known| (known.families, known.doors) = (families, restrictions.edges.doors[pos]));
    }
    recorder.frame(Stage::Rooms, ReplayEvent::Began);

    let stands = |&corner: &Pos| {
        spec.previous()
            .is_some_and(|garden| garden[corner].family == Family::GrandCourt && garden.room_corner(corner) == corner)
            && (spec.is_edit() || spec.frozen(corner).is_some())
    };
    let is_new_ground = |corner| {
        let cells = Patch::cells(corner);
        cells.iter().all(|&pos| spec.frozen(pos).is_none())
            && !cells.iter().all(|&pos| restrictions.is_unchanged(layout, pos))
    };
    let (kept, mut candidates): (Vec<Pos>, Vec<Pos>) =
        size.corners().filter(|&corner| layout.patch_at(corner) == Patch([Material::Open; 4])).partition(stands);
    let mut chance = Purpose::Rooms.chance(spec.seed);
    chance.shuffle(&mut candidates);
    // A new garden that has room for a grand court gets one.
    let mut is_owed = !spec.is_edit() && kept.is_empty();
    candidates.retain(|&corner| is_new_ground(corner) && (std::mem::take(&mut is_owed) || chance.happens(MERGE_SHARE)));

    let mut courts = Courts::filled(size, None);
    for corner in kept.into_iter().chain(candidates) {
        if Patch::cells(corner).iter().all(|&pos| courts[pos].is_none()) {
            for pos in Patch::cells(corner) {
                courts[pos] = Some(corner);
                recorder.update(pos, |known| known.families = Families::only(Family::GrandCourt));
            }
            recorder.moved(Stage::Rooms, corner);
        }
    }
    recorder.end_moves();
    for pos in size.positions().filter(|&pos| layout[pos] == Material::Open && courts[pos].is_none()) {
        recorder.update(pos, |known| known.families = Families::only(Family::Plaza));
    }
    courts
}
