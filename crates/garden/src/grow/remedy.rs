//! Finding the least change with which a refused garden grows.

use std::sync::Arc;

use document::sort::Sort;

use super::materials::NoLayout;
use super::search::Aim;
use super::{GrowthSpec, IfStuck, Offer, Restrictions, preview, search};
use crate::field::Layout;
use crate::{Material, Materials, Patch, Pos, Requests, Sample};

/// The search for one square ends after so many trials that came to no verdict, or once they cover so many cells.
const FRUITLESS_TRIALS: usize = 12;
const FRUITLESS_CELLS: usize = 2 * 128 * 128;

/// For an edit, the gentlest is chosen of so many squares that work, or of as many as cover so many cells.
const CHOICES: usize = 12;
const CHOICES_CELLS: usize = 4_000;

/// For a larger garden, a sample must first grow in a preview.
const LARGEST_UNPREVIEWED_AREA: usize = 400;

/// An offer, and a layout that it allows.
pub(super) type Remedy = (Offer, Layout);

/// There is always one, unless the requests that are new clash among themselves.
pub(super) fn find(spec: &GrowthSpec) -> Option<Remedy> {
    let offers_turns = !spec.turns && spec.if_stuck == IfStuck::OfferTurns;
    let switch = || tried(spec, Offer::Turns).ok();
    let needs_another_sample = || spec.requests.is_empty() || grows(&spec.asking(Requests::default())).is_err();
    offers_turns.then(switch).flatten().or_else(|| {
        if spec.requests.is_empty() {
            return one_square(spec, offers_turns).or_else(|| a_way_through(spec, offers_turns));
        }
        (one_square(spec, false))
            .or_else(|| offers_turns.then(|| one_square(spec, true)).flatten())
            .or_else(|| letting_go(spec))
            .or_else(|| needs_another_sample().then(|| a_way_through(spec, offers_turns)).flatten())
    })
}

pub(super) fn grows(spec: &GrowthSpec) -> Result<Layout, Option<NoLayout>> {
    search::layout(&Restrictions::of(spec).map_err(|_| None)?, Aim::Any).map_err(Some)
}

fn tried(spec: &GrowthSpec, offer: Offer) -> Result<Remedy, Option<NoLayout>> {
    let amended = spec.amended(&offer);
    let is_costly = spec.requests.is_empty() && spec.size.area() > LARGEST_UNPREVIEWED_AREA;
    if is_costly
        && offer != Offer::Turns
        && preview::joined_at(amended.sample, amended.turns, preview::size()).is_none()
    {
        return Err(None);
    }
    Ok((offer, grows(&amended)?))
}

/// Every change of one square.
pub(super) fn squares(sample: Sample) -> impl Iterator<Item = (Pos, Sample)> {
    let others = move |at| (!Materials::only(sample.get(at))).iter().map(move |other| (at, sample.with(at, other)));
    Sample::positions().flat_map(others)
}

/// Tries first the changes that take away the fewest of the patches in use.
fn one_square(spec: &GrowthSpec, turns: bool) -> Option<Remedy> {
    let uses = |patch: Patch| match spec.edited() {
        Some(garden) => spec.size.corners().filter(|&corner| garden.patch_at(corner) == patch).count(),
        None => 1,
    };
    let in_use = Vec::from_iter(spec.sample.patches(spec.turns).iter().map(|it| (it.patch, uses(it.patch))));
    // With nothing pinned, only ponds and groves can be in the way.
    let may_help = |&(at, sample): &(Pos, Sample)| !spec.requests.is_empty() || sample.get(at).is_walkable();
    let mut changes: Vec<(Pos, Sample)> = squares(spec.sample).filter(may_help).collect();
    changes.stable_sort_by_key(|&(at, sample)| {
        let kept = sample.patch_set(spec.turns || turns);
        let loss: usize = in_use.iter().filter(|&&(patch, _)| !kept.has(patch)).map(|&(_, uses)| uses).sum();
        let is_unwanted = spec.sample.get(at).is_walkable() || !spec.sample.has(sample.get(at));
        (spec.requests.is_empty() && is_unwanted, loss)
    });

    let (most_fruitless, mut fruitless) = (FRUITLESS_TRIALS.min(FRUITLESS_CELLS / spec.size.area()), 0);
    let results =
        changes.into_iter().map(|(at, sample)| tried(spec, Offer::Repaint { sample, squares: vec![at], turns }));
    let mut remedies = (results.take_while(|result| {
        fruitless += usize::from(matches!(result, Err(Some(NoLayout::GaveUp))));
        fruitless <= most_fruitless
    }))
    .flatten();
    let Some(garden) = spec.edited() else { return remedies.next() };
    (remedies.take((CHOICES_CELLS / spec.size.area()).clamp(1, CHOICES)))
        .min_by_key(|(_, layout)| garden.changes_in(layout))
}

/// Paints passage over ponds and groves: along a row, down a column, and then over more, until it grows.
/// A sample with neither always does.
fn a_way_through(spec: &GrowthSpec, turns: bool) -> Option<Remedy> {
    let mut blocked: Vec<Pos> = Sample::positions().filter(|&at| !spec.sample.get(at).is_walkable()).collect();
    let clearest = |line: fn(&Pos) -> u16| {
        (0..Sample::SIDE).min_by_key(|&nth| blocked.iter().filter(|at| line(at) == nth).count()).unwrap_or(0)
    };
    let (column, row) = (clearest(|at| at.x), clearest(|at| at.y));
    blocked.stable_sort_by_key(|at| (at.y != row, at.x != column));
    let in_the_row = blocked.iter().filter(|at| at.y == row).count();
    let in_the_cross = blocked.iter().filter(|at| at.y == row || at.x == column).count();
    let mut counts = vec![in_the_row, in_the_cross, in_the_cross.midpoint(blocked.len()), blocked.len()];
    counts.dedup();
    counts.into_iter().filter(|&count| count > 0).find_map(|count| {
        let squares = blocked[..count].to_vec();
        let sample = squares.iter().fold(spec.sample, |sample, &at| sample.with(at, Material::Passage));
        let offer = Offer::Repaint { sample, squares, turns };
        if count == blocked.len() {
            grows(&spec.amended(&offer)).ok().map(|it| (offer, it))
        } else {
            tried(spec, offer).ok()
        }
    })
}

/// Keeps what an edit has just asked for, and as many of the earlier requests as can stand beside it.
pub(super) fn letting_go(spec: &GrowthSpec) -> Option<Remedy> {
    let garden = spec.previous()?;
    let (mut asked, mut earlier) = (Requests::default(), Vec::new());
    for part in spec.requests.parts(garden) {
        if spec.is_edit() && !spec.earlier_requests.includes(&part) { asked.add(&part) } else { earlier.push(part) }
    }
    let kept: Arc<Requests> = GrowthSpec { optional: earlier.clone(), ..spec.asking(asked) }.with_what_fits().requests;
    let dropped = Arc::new(Requests::union(earlier.iter().filter(|part| !kept.includes(part))));
    let cells = dropped.cells();
    (!cells.is_empty()).then(|| tried(spec, Offer::LetGo { cells, dropped, kept }).ok())?
}

/// For an edit whose own pins cover a gate or cut the garden in two, leaves out one of them, from the middle outwards.
pub(super) fn all_but_one(spec: &GrowthSpec) -> Option<Remedy> {
    let is_new = |&(at, material): &(&Pos, &Material)| spec.earlier_requests.pins.get(at) != Some(material);
    let mut pins = Vec::from_iter(spec.requests.pins.iter().filter(is_new).map(|(&at, _)| at).enumerate());
    let count = Some(pins.len()).filter(|&count| count > 1 && spec.is_edit())?;
    pins.stable_sort_by_key(|&(nth, _)| nth.abs_diff(count / 2));
    let may_help = |&at: &Pos| Restrictions::of(&spec.amended(&Offer::AllBut { at, turns: false })).is_ok();
    let gaps = pins.into_iter().map(|(_, at)| at).take(4 * FRUITLESS_CELLS / spec.size.area()).filter(may_help);
    let gaps = Vec::from_iter(gaps.take(FRUITLESS_TRIALS.min(FRUITLESS_CELLS / spec.size.area())));
    let with = |turns| gaps.iter().find_map(|&at| tried(spec, Offer::AllBut { at, turns }).ok());
    with(false).or_else(|| (!spec.turns).then(|| with(true))?)
}
