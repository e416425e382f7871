//! Layouts that repeat, for samples whose ponds and groves defeat the search.

use document::Chance;
use solver::Rules;

use super::materials::Attempt;
use super::{GrowthSpec, Restrictions};
use crate::field::{Field, Layout};
use crate::{Material, Materials, Pos, Sample, Size};

/// How many small gardens are grown to be stretched, and the least of their sides.
const SMALL_GARDENS: usize = 24;
const SMALL_SIDE: usize = 7;

/// The sample itself, side by side, shifted so that every room can be reached.
pub(super) fn tiling(restrictions: &Restrictions, chance: &mut Chance) -> Option<Layout> {
    let mut offsets: Vec<Pos> = Sample::positions().collect();
    chance.shuffle(&mut offsets);
    let Restrictions { spec, size, .. } = *restrictions;
    let shifted = |by: Pos| Field::from_fn(size, |pos| spec.sample.get(Pos::new(pos.x + by.x, pos.y + by.y)));
    offsets.into_iter().map(shifted).find(|layout| restrictions.admits(layout))
}

/// What each cell may be in a garden with no pond or grove but those that it must have.
pub(super) fn cleared(restrictions: &Restrictions) -> Field<Materials> {
    Field::from_fn(restrictions.size, |pos| {
        let allowed = restrictions.allowed[pos];
        if restrictions.may_be_walkable(pos) { allowed & Material::walkable() } else { allowed }
    })
}

/// The search seldom misses a small garden. Where two of its columns or rows are alike, what lies between can repeat.
pub(super) fn stretched(restrictions: &Restrictions, rules: &Rules, chance: &mut Chance) -> Option<Layout> {
    let Restrictions { spec, size, .. } = *restrictions;
    let is_worth_it = spec.requests.is_empty() && size.width().max(size.height()) > 2 * SMALL_SIDE as u16;
    (0..SMALL_GARDENS).take_while(|_| is_worth_it).find_map(|_| {
        let mut side = |most: u16| (SMALL_SIDE + chance.below(SMALL_SIDE)).min(most.into()) as u64;
        let small = Size::new(side(size.width()), side(size.height())).ok()?;
        let small_spec = GrowthSpec::fresh(spec.sample, spec.turns, small, 0);
        let small_restrictions = Restrictions::of(&small_spec).ok()?;
        let attempt = Attempt::brief(&small_restrictions, rules, chance.seed());
        let layout = attempt.solve(attempt.solver()).ok()?;

        let (across, down) = (small.width(), small.height());
        let same_columns = |a, b| (0..down).all(|y| layout[Pos::new(a, y)] == layout[Pos::new(b, y)]);
        let same_rows = |a, b| (0..across).all(|x| layout[Pos::new(x, a)] == layout[Pos::new(x, b)]);
        let (columns, rows) = (lengthen(across, size.width(), same_columns), lengthen(down, size.height(), same_rows));
        let stretch = |columns: &[u16], rows: &[u16]| {
            Field::from_fn(size, |pos| layout[Pos::new(columns[usize::from(pos.x)], rows[usize::from(pos.y)])])
        };
        let mut layouts = columns.iter().flat_map(|columns| rows.iter().map(|rows| stretch(columns, rows)));
        layouts.find(|layout| restrictions.admits(layout))
    })
}

/// A few ways to make `long` lines of `short` ones by repeating a band of them, the widest bands first.
fn lengthen(short: u16, long: u16, are_alike: impl Fn(u16, u16) -> bool) -> Vec<Vec<u16>> {
    if short == long {
        return vec![(0..short).collect()];
    }
    let extra = long - short;
    let widths = (1..short).rev().filter(|&width| extra.is_multiple_of(width));
    let bands = widths.flat_map(|width| (0..short - width).map(move |start| start..start + width));
    (bands.filter(|band| are_alike(band.start, band.end)).take(2))
        .map(|band| (0..band.start).chain(band.clone().cycle().take(extra.into())).chain(band.start..short).collect())
        .collect()
}
