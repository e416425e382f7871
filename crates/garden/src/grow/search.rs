//! Which attempts the material stage makes, and in what order.

use document::Chance;
use solver::Rules;

use super::guide::Guide;
use super::materials::{self, Attempt, NoLayout};
use super::{Restrictions, fallback, fewest, misfit, preview};
use crate::field::{Field, Layout};
use crate::purpose::Purpose;
use crate::replay::Recorder;
use crate::{DistrictArea, Garden, Materials};

const MOST_ATTEMPTS: usize = 10;

/// The attempts that follow the guide, which come first: whether each insists on solid districts and no streaks.
const GUIDED_ATTEMPTS: [bool; 3] = [true, true, false];

/// How far from an edit the materials may change, attempt by attempt.
const REACHES: [u16; 8] = [1, 2, 3, 4, 6, 9, 14, 24];

/// Attempts stop once they have covered so many cells: those that look for any layout, and for a better one.
const CELLS_TO_FIND: usize = 2 * 128 * 128;
const CELLS_TO_IMPROVE: usize = 8_000;

/// The share of its patches by which a garden's mix may differ from the sample's before another is tried.
const TOLERATED_DRIFT: f64 = 0.17;

pub(super) struct Found {
    pub layout: Layout,
    pub districts: Vec<DistrictArea>,
    pub recorder: Recorder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The first layout. If there is one, `Best` finds one too.
    Any,
    /// The layout that is most like the sample, or that changes least in an edit.
    Best,
    /// The same as `Best`, but it gives up as soon as a part of the search does.
    BestIfEasy,
}

/// The materials alone, for a trial.
pub(super) fn layout(restrictions: &Restrictions, aim: Aim) -> Result<Layout, NoLayout> {
    find(restrictions, aim, &mut |_| ()).map(|found| found.layout)
}

pub(super) fn find(restrictions: &Restrictions, aim: Aim, progress: &mut dyn FnMut(f32)) -> Result<Found, NoLayout> {
    let rules = restrictions.spec.rules();
    let mut narrowed = Attempt::new(restrictions, &rules, 0).patch_solver();
    if materials::contradiction(&mut narrowed).is_some() {
        return Err(NoLayout::Impossible);
    }
    let (size, chance) = (restrictions.size, Purpose::Materials.chance(restrictions.spec.seed));
    let mut search = Search { restrictions, rules: &rules, aim, chance, attempts: 0, progress };
    let guide = (aim != Aim::Any && !restrictions.spec.is_edit()).then(|| Guide::new(restrictions, &rules)).flatten();
    let searched = match restrictions.spec.edited() {
        Some(garden) => {
            search.nearest_to(garden, Field::from_fn(size, |pos| materials::possible(&narrowed, size.index(pos))))
        }
        None if preview::is_hopeless(restrictions.spec, &rules) => Err(NoLayout::GaveUp),
        None => search.likest_the_sample(guide.as_ref()),
    };
    let found = match searched {
        Err(gave_up @ NoLayout::GaveUp) if aim != Aim::BestIfEasy => search.fall_back().ok_or(gave_up),
        decided => decided,
    }?;
    Ok(Found { districts: guide.map(|guide| guide.districts_in(&found.layout)).unwrap_or_default(), ..found })
}

struct Search<'a> {
    restrictions: &'a Restrictions<'a>,
    rules: &'a Rules,
    aim: Aim,
    chance: Chance,
    attempts: usize,
    progress: &'a mut dyn FnMut(f32),
}

impl Search<'_> {
    fn attempt(&mut self, allowed: &Field<Materials>, needed: Materials) -> Result<Found, NoLayout> {
        self.attempts += 1;
        let attempt = Attempt { allowed, needed, ..Attempt::new(self.restrictions, self.rules, self.chance.seed()) };
        attempt.run(attempt.solver(), self.progress)
    }

    /// Has the solver lay a layout that is known to be sound.
    fn lay(&mut self, layout: &Layout) -> Result<Found, NoLayout> {
        let allowed = &Field::from_fn(layout.size(), |pos| layout[pos].into());
        let attempt = Attempt { allowed, ..Attempt::new(self.restrictions, self.rules, 0) };
        attempt.run(attempt.patch_solver(), self.progress)
    }

    fn can_afford_another(&self, cells: usize) -> bool {
        self.attempts < MOST_ATTEMPTS.min(cells / self.restrictions.size.area())
    }

    /// A small edit has its fewest changes worked out. For a large one, the solver may do better.
    fn nearest_to(&mut self, garden: &Garden, possible: Field<Materials>) -> Result<Found, NoLayout> {
        let Some(nearest) = fewest::changes(self.restrictions, &garden.layout(), possible, self.aim) else {
            return if self.aim == Aim::BestIfEasy { Err(NoLayout::GaveUp) } else { self.within_a_margin(garden) };
        };
        let solved = (self.aim != Aim::Any && !nearest.is_settled).then(|| self.within_a_margin(garden).ok()).flatten();
        match solved {
            Some(found) if garden.changes_in(&found.layout) < garden.changes_in(&nearest.layout) => Ok(found),
            _ => self.lay(&nearest.layout),
        }
    }

    /// Holds everything still but a margin round the cells that must change, and widens the margin until it works.
    /// Any attempts that are left look for a layout that changes fewer cells.
    fn within_a_margin(&mut self, garden: &Garden) -> Result<Found, NoLayout> {
        let Restrictions { size, allowed, spec, .. } = self.restrictions;
        let learned = spec.patch_set();
        // An accepted offer takes patches out of the sample, and the places that used them must change too.
        let outdated = size.corners().filter(|&corner| !learned.has(garden.patch_at(corner)));
        let unfit = size.positions().filter(|&pos| !allowed[pos].contains(garden[pos].material));
        let distances = Field::distances_from(*size, unfit.chain(outdated));
        let within = |reach: u16| {
            Field::from_fn(*size, |pos| if distances[pos] > reach { garden[pos].material.into() } else { allowed[pos] })
        };

        let margins =
            REACHES.into_iter().take_while(|&reach| distances.values().iter().any(|&distance| distance > reach));
        let mut reaches = margins.chain([u16::MAX; 2]);
        let (reach, mut best) = loop {
            let reach = reaches.next().ok_or(NoLayout::GaveUp)?;
            match self.attempt(&within(reach), Materials::empty()) {
                Ok(found) => break (reach, found),
                Err(impossible @ NoLayout::Impossible) if reach == u16::MAX => return Err(impossible),
                Err(_) => {}
            }
        };

        while self.aim != Aim::Any && self.can_afford_another(CELLS_TO_IMPROVE) {
            let found = self.attempt(&within(reach.saturating_add(self.attempts as u16 % 3)), Materials::empty());
            best = found
                .ok()
                .filter(|found| garden.changes_in(&found.layout) < garden.changes_in(&best.layout))
                .unwrap_or(best);
        }
        Ok(best)
    }

    /// The first layout with districts that has no faults, or else the one with the fewest.
    fn with_districts(&mut self, guide: &Guide) -> Option<(f64, Found)> {
        let spec = self.restrictions.spec;
        // Failing is slow in a large garden, and the guide is no help to a sample that fails in a small one.
        preview::joined(spec.sample, spec.turns)?;
        let mut chance = Purpose::GuidedMaterials.chance(spec.seed);
        let mut best: Option<(f64, Found)> = None;
        for insists in GUIDED_ATTEMPTS {
            let attempt = Attempt { is_guided: true, ..Attempt::new(self.restrictions, self.rules, chance.seed()) };
            let mut solver = attempt.solver();
            guide.weigh(&mut solver);
            if insists {
                guide.fill_districts(&mut solver);
                guide.stop_streaks(&mut solver, attempt.seed);
            }
            let Ok(found) = attempt.run(solver, self.progress) else { continue };
            let faults = misfit::faults(spec, &found.layout);
            if best.as_ref().is_none_or(|(least, _)| faults < *least) {
                best = Some((faults, found));
            }
            if faults == 0.0 {
                break;
            }
        }
        best
    }

    /// Takes the first layout that resembles the sample, or else the closest.
    fn likest_the_sample(&mut self, guide: Option<&Guide>) -> Result<Found, NoLayout> {
        let Restrictions { allowed, spec, .. } = self.restrictions;
        let mut best = guide.and_then(|guide| self.with_districts(guide)).ok_or(NoLayout::GaveUp);
        loop {
            let absent = |found: &Found| spec.sample.obstacles().iter().filter(|&it| !found.layout.has(it)).collect();
            let needed = best.as_ref().map_or(Materials::empty(), |(_, found)| absent(found));
            let cells = match best {
                Ok((misfit, _)) if misfit <= TOLERATED_DRIFT || self.aim == Aim::Any => break,
                Ok((misfit, _)) if misfit < 1.0 => CELLS_TO_IMPROVE,
                _ => CELLS_TO_FIND,
            };
            if !self.can_afford_another(cells) {
                break;
            }
            let found = self.attempt(allowed, needed);
            match found.map(|found| (misfit::of(spec, self.rules, &found.layout), found)) {
                Ok((misfit, _)) if best.as_ref().is_ok_and(|(least, _)| *least <= misfit) => {}
                Ok(better) => best = Ok(better),
                Err(gave_up @ NoLayout::GaveUp) if self.aim == Aim::BestIfEasy => return Err(gave_up),
                Err(gave_up @ NoLayout::GaveUp) => best = best.or(Err(gave_up)),
                Err(impossible) => return best.map(|(_, found)| found).or(Err(impossible)),
            }
        }
        best.map(|(_, found)| found)
    }

    /// Tries what is likely to work: the sample's own tiling, a small garden stretched, nothing but walkable ground,
    /// or the existing garden.
    fn fall_back(&mut self) -> Option<Found> {
        let restrictions @ Restrictions { spec, .. } = self.restrictions;
        let repeated = fallback::tiling(restrictions, &mut self.chance)
            .or_else(|| fallback::stretched(restrictions, self.rules, &mut self.chance));
        let existing = spec.previous().map(Garden::layout).filter(|layout| restrictions.admits(layout));

        // The existing garden comes last, so that it never alters what a seed grows afresh.
        (repeated.and_then(|layout| self.lay(&layout).ok()))
            .or_else(|| self.attempt(&fallback::cleared(restrictions), Materials::empty()).ok())
            .or_else(|| self.lay(&existing?).ok())
    }
}
