//! Small gardens of materials alone, grown in a few milliseconds to see what a sample does.

use solver::Rules;

use super::materials::{Attempt, NoLayout};
use super::{GrowthSpec, Restrictions, fallback, misfit};
use crate::field::Layout;
use crate::purpose::Purpose;
use crate::{Material, Materials, Sample, Size, words};

const ATTEMPTS_PER_SIZE: u32 = 2;

/// The preview is the best of so many more attempts, as a garden is. Those that fail are slow, so they end it sooner.
const FURTHER_ATTEMPTS: u32 = 9;
const FURTHER_FAILURES: usize = 2;

/// From this area on, failing is so slow that a few attempts at 32 × 24 decide whether to try.
const AREA_TO_FORETELL: usize = 80 * 80;
const FORETELLING_ATTEMPTS: u32 = 6;

/// At 32 × 24, a garden with less variety is wallpaper.
pub(super) const LEAST_VARIETY: f64 = 0.45;

/// A glimpse of what a draft would grow, cheap enough to follow every square that is painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftPreview {
    pub size: Size,
    /// Row by row. Empty if the draft cannot grow.
    pub materials: Vec<Material>,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Varied,
    Repeats,
    /// Much of what was painted has not grown, and these materials not at all.
    LosesPaint(Materials),
    /// It grew only with Turn and mirror, which is what the preview shows, and without these materials.
    NeedsTurns(Materials),
    CannotGrow,
}

impl Outlook {
    /// A few words to stand under the preview. Another size or seed may do better, so they claim only what it shows.
    pub fn caption(self) -> String {
        let without = |absent: Materials| match absent.is_empty() {
            true => String::new(),
            false => format!(", with {}", words::none_of(absent)),
        };
        match self {
            Outlook::Varied => "It grows like this.".to_owned(),
            Outlook::Repeats => "It mostly repeats, like wallpaper.".to_owned(),
            Outlook::LosesPaint(absent) if absent.is_empty() => "Here it loses much of what is painted.".to_owned(),
            Outlook::LosesPaint(absent) => format!("Here it grows {}.", words::none_of(absent)),
            Outlook::NeedsTurns(absent) => {
                format!("It may need Turn and mirror, and then grows like this{}.", without(absent))
            }
            Outlook::CannotGrow => "A quick try found no garden. Paint a way across it to walk on.".to_owned(),
        }
    }
}

impl DraftPreview {
    pub fn of(sample: Sample, turns: bool) -> DraftPreview {
        let judge = |layout: &Layout| match layout.loss(&sample) {
            Some(_) => Outlook::LosesPaint(layout.absent(&sample)),
            None if variety(sample, turns) < LEAST_VARIETY => Outlook::Repeats,
            None => Outlook::Varied,
        };
        let turned = || typical(sample, true).map(|layout| (Outlook::NeedsTurns(layout.absent(&sample)), layout));
        match typical(sample, turns).map(|layout| (judge(&layout), layout)).or_else(|| (!turns).then(turned)?) {
            Some((outlook, layout)) => {
                DraftPreview { size: layout.size(), materials: layout.values().to_vec(), outlook }
            }
            None => DraftPreview { size: size(), materials: Vec::new(), outlook: Outlook::CannotGrow },
        }
    }
}

pub(super) fn size() -> Size {
    Size::new(16, 12).expect("it is within the limits")
}

fn standard_size() -> Size {
    Size::new(32, 24).expect("it is within the limits")
}

/// Whether the garden is large, and ponds or groves defeat the search even in a much smaller one.
pub(super) fn is_hopeless(spec: &GrowthSpec, rules: &Rules) -> bool {
    let smaller = GrowthSpec::fresh(spec.sample, spec.turns, standard_size(), 0);
    let gives_up = |restrictions: &Restrictions, seed| {
        let attempt = Attempt::new(restrictions, rules, seed);
        matches!(attempt.solve(attempt.solver()), Err(NoLayout::GaveUp))
    };
    spec.size.area() >= AREA_TO_FORETELL
        && spec.requests.is_empty()
        && Restrictions::of(&smaller).is_ok_and(|it| (0..FORETELLING_ATTEMPTS).all(|seed| gives_up(&it, seed)))
}

/// The variety that the patches allow. One seed may be unlucky, so wallpaper gets a second.
pub(super) fn variety(sample: Sample, turns: bool) -> f64 {
    let previewed = |seed| loose(sample, turns, standard_size(), seed).map_or(0.0, |layout| layout.variety());
    let first = previewed(0);
    if first < LEAST_VARIETY { first.max(previewed(1)) } else { first }
}

/// The first layout found is often a freak, so this is the one of several that is most varied and most like the sample.
fn typical(sample: Sample, turns: bool) -> Option<Layout> {
    let first = joined(sample, turns).or_else(|| last_resort(sample, turns))?;
    let spec = GrowthSpec::fresh(sample, turns, first.size(), 0);
    let (restrictions, rules) = (Restrictions::of(&spec).ok()?, spec.rules());
    let (mut layouts, mut failures) = (vec![first], 0);
    for seed in ATTEMPTS_PER_SIZE..ATTEMPTS_PER_SIZE + FURTHER_ATTEMPTS {
        let attempt = Attempt::brief(&restrictions, &rules, seed);
        match attempt.solve(attempt.solver()) {
            Ok(layout) => layouts.push(layout),
            Err(_) if failures + 1 == FURTHER_FAILURES => break,
            Err(_) => failures += 1,
        }
    }
    let scored = layouts.into_iter().map(|layout| (misfit::of(&spec, &rules, &layout) - layout.variety(), layout));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, layout)| layout)
}

/// Walkable ground alone, on which a growth falls back too.
fn last_resort(sample: Sample, turns: bool) -> Option<Layout> {
    let spec = GrowthSpec::fresh(sample, turns, size(), 0);
    let (restrictions, rules) = (Restrictions::of(&spec).ok()?, spec.rules());
    let attempt = Attempt { allowed: &fallback::cleared(&restrictions), ..Attempt::brief(&restrictions, &rules, 0) };
    attempt.solve(attempt.solver()).ok()
}

/// One in which every room can be reached, and if possible one that keeps what was painted.
pub(super) fn joined(sample: Sample, turns: bool) -> Option<Layout> {
    joined_at(sample, turns, size()).or_else(|| joined_at(sample, turns, Size::default()))
}

pub(super) fn joined_at(sample: Sample, turns: bool, size: Size) -> Option<Layout> {
    let spec = GrowthSpec::fresh(sample, turns, size, 0);
    let (restrictions, rules) = (Restrictions::of(&spec).ok()?, spec.rules());
    let mut last = None;
    for seed in 0..ATTEMPTS_PER_SIZE {
        let attempt = Attempt::brief(&restrictions, &rules, seed);
        match attempt.solve(attempt.solver()) {
            Ok(layout) if layout.loss(&sample).is_none() => return Some(layout),
            Ok(layout) => last = Some(layout),
            Err(NoLayout::Impossible) => return None,
            Err(NoLayout::GaveUp) => {}
        }
    }
    last.or_else(|| fallback::tiling(&restrictions, &mut Purpose::Materials.chance(0)))
}

/// What the patches alone make, whether or not its rooms can be reached.
pub(super) fn loose(sample: Sample, turns: bool, size: Size, seed: u32) -> Option<Layout> {
    let spec = GrowthSpec::fresh(sample, turns, size, seed);
    let (restrictions, rules) = (Restrictions::of(&spec).ok()?, spec.rules());
    let attempt = Attempt::brief(&restrictions, &rules, seed);
    attempt.solve(attempt.patch_solver()).ok()
}
