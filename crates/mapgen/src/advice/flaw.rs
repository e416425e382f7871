//! What is wrong with a result that obeys every rule.

use document::sort::{distinct, ranked};
use document::words::{count, first_few};

use crate::measures::shares;
use crate::{Grid, MapRules, Position, Rule, Value};

/// A result is blank if it has less than this much of what the sample has besides its commonest value.
const BLANK: f64 = 1.0 / 3.0;
/// A value is missed only if its share of the sample would give it so many cells.
const FEWEST_MISSED: f64 = 8.0;
/// Among this many values or fewer, each one matters.
const FEW_VALUES: usize = 8;
/// Among more, rarer ones count too, but this share of them all must be missed.
const MANY_MISSED: f64 = 0.4;
/// The share of its busy windows that a copy has from the sample.
const COPY: f64 = 0.5;
/// About so many windows along each side are looked up.
const PROBES: usize = 24;

/// A result and what it should resemble.
pub struct Comparison {
    /// Every way in which the sample was read.
    pub samples: Vec<Grid<Value>>,
    /// Whether they run on over their edges.
    pub wraps: bool,
    pub output: Grid<Value>,
    /// Values that the output has in another form, in rising order.
    pub also_present: Vec<Value>,
    /// The side of a window that is too large to match the sample by chance.
    pub window: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// One value has this share of the output, and that share of the sample.
    Blank { value: Value, in_output: f64, in_sample: f64 },
    /// The share of its busy windows that are the sample's.
    Copy(f64),
    /// Commonest first, with how many values the sample has.
    Lost(Vec<Value>, usize),
}

impl Flaw {
    /// `names` and `noun` are those of the source.
    pub fn words(&self, names: &[String], noun: &str) -> String {
        let percent = |share: &f64| format!("{:.0} %", 100.0 * share);
        match self {
            Self::Blank { in_output, in_sample, .. } => format!(
                "This result is {}blank: one {noun} fills {} of it, but {} of the sample.",
                if *in_output < 1.0 { "nearly " } else { "" },
                percent(in_output),
                percent(in_sample)
            ),
            Self::Copy(share) => {
                format!("This result only copies the sample: {} of its detail is there as it stands.", percent(share))
            }
            Self::Lost(lost, all) => {
                let named = first_few(&Vec::from_iter(lost.iter().map(|&value| &*names[value as usize])), 3);
                format!("This result has lost {} of the sample's {}: {named}.", lost.len(), count(*all, noun))
            }
        }
    }
}

impl Comparison {
    /// What the `rules` ask for is no flaw.
    pub(crate) fn flaw(&self, rules: &MapRules) -> Option<Flaw> {
        let sets_shares = rules.iter().any(|rule| matches!(rule, Rule::Amount(_) | Rule::Weight(_)));
        let cells = Vec::from_iter(self.samples.iter().flat_map(Grid::filled).map(|(_, value)| Some(value)));
        let (had, has) = (shares(&Grid { width: cells.len(), height: 1, cells }), shares(&self.output));
        let (&top, &in_output) = has.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
        let (area, in_sample) = (self.output.cells.len() as f64, had.get(&top).copied().unwrap_or(0.0));
        let is_blank = 1.0 - in_output < BLANK * (1.0 - in_sample) && (1.0 - in_sample) * area >= 4.0 * FEWEST_MISSED;
        if is_blank && !sets_shares {
            return Some(Flaw::Blank { value: top?, in_output, in_sample });
        }
        if let Some(share) = self.copied(had.len()).filter(|&share| share >= COPY) {
            return Some(Flaw::Copy(share));
        }
        // A small output is only a part of a world.
        let has_room = self.output.cells.len() >= self.samples.first()?.cells.len();
        let (cells, enough) =
            if had.len() <= FEW_VALUES { (FEWEST_MISSED, 1.0) } else { (2.0, MANY_MISSED * had.len() as f64) };
        let is_present =
            |value: &Value| has.contains_key(&Some(*value)) || self.also_present.binary_search(value).is_ok();
        let is_missed = |value: &Value| had[&Some(*value)] * area >= cells && !is_present(value);
        let lost = Vec::from_iter(had.keys().flatten().copied().filter(is_missed));
        (has_room && !sets_shares && lost.len() as f64 >= enough)
            .then(|| Flaw::Lost(ranked(lost, |value| had[&Some(value)]), had.len()))
    }

    /// The share of the output's busy windows that the sample has, unless few are busy.
    fn copied(&self, values: usize) -> Option<f64> {
        let (side, output) = (self.window, &self.output);
        let starts = |length: usize| (0..(length + 1).saturating_sub(side)).step_by((length / PROBES) | 1);
        let places = Vec::from_iter(starts(output.height).flat_map(|y| starts(output.width).map(move |x| (x, y))));
        let rows = |&(x, y): &Position| {
            output.cells[y * output.width..].chunks(output.width).take(side).map(move |row| &row[x..x + side])
        };
        let mut counts = vec![0; output.cells.iter().map(counter).max()? + 1];
        let busy = places.iter().filter(|place| is_busy(rows(place), values, &mut counts));
        let busy = Vec::from_iter(busy.map(|place| fingerprint(rows(place).map(row_fingerprint))));
        if busy.len() < (places.len() / 8).max(2 * side).min(places.len()).max(1) {
            return None;
        }
        let (prints, mut is_found) = (distinct(busy.iter().copied()), vec![false; busy.len()]);
        let place = |print: &u64| prints.binary_search(print).ok();
        for sample in &self.samples {
            let (overhang, (width, height)) = (if self.wraps { side - 1 } else { 0 }, sample.size());
            let sample = Grid::from_fn(width + overhang, height + overhang, |x, y| sample[(x % width, y % height)]);
            fingerprints(&sample, side).iter().filter_map(place).for_each(|place| is_found[place] = true);
        }
        let copied = busy.iter().filter_map(place).filter(|&place| is_found[place]).count();
        Some(copied as f64 / busy.len() as f64)
    }
}

/// Whether a window has a good few of the sample's `values`, and none of them nearly fills it. `counts` are 0 before
/// and after.
fn is_busy<'a>(rows: impl Iterator<Item = &'a [Option<Value>]> + Clone, values: usize, counts: &mut [usize]) -> bool {
    let (mut area, mut kinds, mut most) = (0, 0, 0);
    rows.clone().flatten().for_each(|cell| {
        let count = &mut counts[counter(cell)];
        *count += 1;
        (area, kinds, most) = (area + 1, kinds + usize::from(*count == 1), most.max(*count));
    });
    rows.flatten().for_each(|cell| counts[counter(cell)] = 0);
    kinds >= (values / 2 + 1).min(4) && 5 * most < 4 * area
}

/// Where a cell is counted.
fn counter(cell: &Option<Value>) -> usize {
    cell.map_or(0, |value| value as usize + 1)
}

/// The fingerprint of every window, which is that of its rows' fingerprints.
fn fingerprints(grid: &Grid<Value>, side: usize) -> Vec<u64> {
    let of_row = |row: &[Option<Value>]| Vec::from_iter(row.windows(side).map(row_fingerprint));
    let rows = Vec::from_iter(grid.cells.chunks(grid.width).map(of_row));
    let of_band =
        |band: &[Vec<u64>]| Vec::from_iter((0..band[0].len()).map(|x| fingerprint(band.iter().map(|row| row[x]))));
    rows.windows(side).flat_map(of_band).collect()
}

fn row_fingerprint(row: &[Option<Value>]) -> u64 {
    fingerprint(row.iter().map(|cell| cell.map_or(u64::MAX, u64::from)))
}

/// A number that tells a list from others.
fn fingerprint(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(1, |sum, next| (sum.rotate_left(23) ^ next).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
