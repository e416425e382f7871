//! Stage 2: some patches of open floor merge into grand courts.

use super::Site;
use crate::dice::{Dice, Purpose};
use crate::field::{Field, Layout};
use crate::replay::{Deed, Recorder};
use crate::{Families, Family, Material, Patch, Pos, Stage};

const MERGE_PERCENT: u32 = 80;

/// For each cell of a grand court, the court's north-west cell.
pub(super) type Courts = Field<Option<Pos>>;

pub(super) fn merge(site: &Site, layout: &Layout, recorder: &mut Recorder) -> Courts {
    let Site { order, size, .. } = *site;
    for pos in size.positions() {
        let families = order.frozen(pos).map_or(Families::of(layout[pos]), |cell| Families::just(cell.family));
        recorder.update(pos, |known| (known.families, known.doors) = (families, site.edges.doors[pos]));
    }
    recorder.frame(Stage::Rooms, Deed::Began);

    let stands = |&corner: &Pos| {
        order
            .previous()
            .is_some_and(|garden| garden[corner].family == Family::GrandCourt && garden.room(corner)[0] == corner)
            && (order.is_edit() || order.frozen(corner).is_some())
    };
    let is_new_ground = |corner| {
        let cells = Patch::cells(corner);
        cells.iter().all(|&pos| order.frozen(pos).is_none()) && !cells.iter().all(|&pos| site.is_unchanged(layout, pos))
    };
    let (kept, mut candidates): (Vec<Pos>, Vec<Pos>) =
        size.corners().filter(|&corner| layout.patch_at(corner) == Patch([Material::Open; 4])).partition(stands);
    let mut dice = Dice::new(order.seed, Purpose::Rooms);
    dice.shuffle(&mut candidates);
    candidates.retain(|&corner| is_new_ground(corner) && dice.chance(MERGE_PERCENT));

    let mut courts = Courts::filled(size, None);
    for corner in kept.into_iter().chain(candidates) {
        if Patch::cells(corner).iter().all(|&pos| courts[pos].is_none()) {
            for pos in Patch::cells(corner) {
                courts[pos] = Some(corner);
                recorder.update(pos, |known| known.families = Families::just(Family::GrandCourt));
            }
            recorder.moved(Stage::Rooms, corner);
        }
    }
    recorder.end_moves();
    for pos in size.positions().filter(|&pos| layout[pos] == Material::Open && courts[pos].is_none()) {
        recorder.update(pos, |known| known.families = Families::just(Family::Plaza));
    }
    courts
}
