//! Which attempts the material stage makes, and in what order. There are never more than twelve.

use solver::Rules;

use super::Site;
use super::materials::{self, Attempt, Failure};
use crate::dice::{Dice, Purpose};
use crate::field::{Field, Layout};
use crate::replay::Recorder;
use crate::{Garden, Material, Materials, Pos, Sample, Size};

/// How far from an edit the materials may change, attempt by attempt.
const REACHES: [u16; 8] = [1, 2, 3, 4, 6, 9, 14, 24];
const OPEN_ATTEMPTS_OF_AN_EDIT: usize = 2;
const OPEN_ATTEMPTS: usize = 10;

/// Open attempts stop once they have covered this many cells, so a large garden makes only two.
const CELL_BUDGET: usize = 2 * 128 * 128;

/// The share of cells by which a garden's mix of materials may differ from the sample's before another is tried.
const TOLERATED_DRIFT: f64 = 0.12;

type Found = (Layout, Recorder);

pub(super) fn find(site: &Site, progress: &mut dyn FnMut(f32)) -> Result<Found, Failure> {
    let rules = materials::learn(&site.order.sample);
    if let Some(conflict) =
        materials::contradiction(&mut Attempt::new(site, &rules, 0).patch_solver())
    {
        return Err(Failure::Impossible(conflict));
    }
    let mut search = Search {
        site,
        rules: &rules,
        dice: Dice::new(site.order.seed, Purpose::Materials),
        progress,
    };
    let searched = match site.order.edited() {
        Some(garden) => search
            .near_the_edit(garden)
            .map_or_else(|| search.anywhere(OPEN_ATTEMPTS_OF_AN_EDIT), Ok),
        None => search.anywhere(OPEN_ATTEMPTS),
    };
    match searched {
        Err(gave_up @ Failure::GaveUp(_)) => search.fall_back().ok_or(gave_up),
        decided => decided,
    }
}

struct Search<'a> {
    site: &'a Site<'a>,
    rules: &'a Rules,
    dice: Dice,
    progress: &'a mut dyn FnMut(f32),
}

impl Search<'_> {
    fn attempt(
        &mut self,
        allowed: &Field<Materials>,
        needs_a_pond: bool,
    ) -> Result<Found, Failure> {
        Attempt { allowed, needs_a_pond, ..Attempt::new(self.site, self.rules, self.dice.seed()) }
            .run(self.progress)
    }

    /// Holds everything still but a margin round the cells that must change, and widens the margin until it works.
    fn near_the_edit(&mut self, garden: &Garden) -> Option<Found> {
        let Site { size, allowed, order, .. } = self.site;
        let learned = order.sample.patch_set();
        // An accepted offer takes patches out of the sample, and the places that used them must change too.
        let outdated = size.corners().filter(|&corner| !learned.has(garden.patch_at(corner)));
        let unfit = size.positions().filter(|&pos| !allowed[pos].has(garden[pos].material));
        let distances = distances_from(*size, unfit.chain(outdated));
        let furthest = distances.values().iter().copied().max()?;

        REACHES.into_iter().take_while(|&reach| reach < furthest).find_map(|reach| {
            let held = |pos| {
                if distances[pos] > reach {
                    Materials::just(garden[pos].material)
                } else {
                    allowed[pos]
                }
            };
            self.attempt(&Field::from_fn(*size, held), false).ok()
        })
    }

    /// Takes the first layout that resembles the sample, or else the closest. An edit takes any.
    fn anywhere(&mut self, attempts: usize) -> Result<Found, Failure> {
        let Site { size, allowed, order, .. } = self.site;
        let mut best: Result<(f64, Found), Failure> = Err(Failure::GaveUp(size.entrance()));
        for _ in 0..attempts.min(CELL_BUDGET / size.area()) {
            let is_dry = |(_, (layout, _)): &(f64, Found)| layout.count(Material::Pond) == 0;
            let needs_a_pond = order.sample.has(Material::Pond) && best.as_ref().is_ok_and(is_dry);
            match self.attempt(allowed, needs_a_pond) {
                Ok(found) => {
                    let drift = drift(&found.0, &order.sample);
                    if drift <= TOLERATED_DRIFT || order.is_edit() {
                        return Ok(found);
                    } else if !best.as_ref().is_ok_and(|(least, _)| *least <= drift) {
                        best = Ok((drift, found));
                    }
                }
                Err(impossible @ Failure::Impossible(_)) => {
                    return best.map(|(_, found)| found).or(Err(impossible));
                }
                Err(gave_up) => best = best.or(Err(gave_up)),
            }
        }
        best.map(|(_, found)| found)
    }

    /// Tries what is known to work: the sample's own tiling, the existing garden, or no water at all.
    fn fall_back(&mut self) -> Option<Found> {
        let site @ Site { size, allowed, order, .. } = self.site;
        let mut offsets: Vec<Pos> = Sample::positions().collect();
        self.dice.shuffle(&mut offsets);
        let tiling = |by: Pos| {
            Field::from_fn(*size, |pos| order.sample.get(Pos::new(pos.x + by.x, pos.y + by.y)))
        };
        let existing =
            order.previous().map(|garden| Field::from_fn(*size, |pos| garden[pos].material));
        let known = |layout: Layout| {
            site.admits(&layout).then(|| Field::from_fn(*size, |pos| Materials::just(layout[pos])))
        };
        let drained = |pos| {
            if site.may_be_dry(pos) { allowed[pos].and(Materials::WALKABLE) } else { allowed[pos] }
        };

        // The existing garden comes last, so that it never alters what a seed grows afresh.
        (offsets.into_iter().map(tiling).find_map(known))
            .and_then(|held| self.attempt(&held, false).ok())
            .or_else(|| self.attempt(&Field::from_fn(*size, drained), false).ok())
            .or_else(|| self.attempt(&existing.and_then(known)?, false).ok())
    }
}

/// How unlike the sample a layout's mix is: the share of cells that would have to change, plus a penalty for each of
/// the sample's materials that is missing. Missing water outweighs everything else.
fn drift(layout: &Layout, sample: &Sample) -> f64 {
    let drift_of = |material| {
        let share = layout.count(material) as f64 / layout.values().len() as f64;
        let wanted = sample.count(material) as f64 / Sample::CELLS as f64;
        let penalty = if material == Material::Pond { 4.0 } else { 0.5 };
        (share - wanted).abs() / 2.0 + if share == 0.0 && wanted > 0.0 { penalty } else { 0.0 }
    };
    Material::ALL.into_iter().map(drift_of).sum()
}

/// Steps to the nearest of `sources`, diagonal ones included.
pub(super) fn distances_from(size: Size, sources: impl Iterator<Item = Pos>) -> Field<u16> {
    let mut distances = Field::filled(size, u16::MAX);
    let mut ring: Vec<Pos> = sources.collect();
    for distance in 0.. {
        ring.retain(|&pos| {
            distances[pos] == u16::MAX && {
                distances[pos] = distance;
                true
            }
        });
        if ring.is_empty() {
            break;
        }
        ring = ring.iter().flat_map(|&pos| size.around(pos)).collect();
    }
    distances
}
