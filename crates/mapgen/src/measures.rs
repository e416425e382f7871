//! How like its sample an output is. Both are grids of values, or stacks of such layers from the bottom up.

use std::collections::BTreeMap;

use document::sort::distinct;

use crate::{Grid, Value};

/// The side of the windows in which copying is looked for.
const WINDOW: usize = 6;
/// A window with fewer values than this would be found in the sample by chance.
const FEWEST_VALUES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    pub drift: f64,
    pub kinds: f64,
    pub copied: f64,
    /// `None` when the sample has nothing above its bottom layer.
    pub dressed: Option<f64>,
}

impl Measures {
    /// Each stack has at least one layer.
    pub fn of(sample: &[Grid<Value>], output: &[Grid<Value>]) -> Self {
        Self {
            drift: drift(&sample[0], &output[0]),
            kinds: kinds(sample, output),
            copied: copied(&sample[0], &output[0]),
            dressed: dressed(sample, output),
        }
    }
}

/// The share of the cells that each value has. Being empty counts as a value.
pub fn shares(layer: &Grid<Value>) -> BTreeMap<Option<Value>, f64> {
    let mut counts = BTreeMap::new();
    layer.cells.chunk_by(PartialEq::eq).for_each(|run| *counts.entry(run[0]).or_insert(0.0) += run.len() as f64);
    counts.values_mut().for_each(|count| *count /= layer.cells.len() as f64);
    counts
}

/// The share of the output that would have to change for it to have the sample's mix.
pub fn drift(sample: &Grid<Value>, output: &Grid<Value>) -> f64 {
    let had = shares(sample);
    shares(output).iter().map(|(value, share)| (share - had.get(value).unwrap_or(&0.0)).max(0.0)).sum()
}

/// The share of the sample's distinct values that the output uses, in any layer.
fn kinds(sample: &[Grid<Value>], output: &[Grid<Value>]) -> f64 {
    let values = |layers: &[Grid<Value>]| distinct(layers.iter().flat_map(shares).filter_map(|it| it.0));
    let (had, has) = (values(sample), values(output));
    had.iter().filter(|value| has.binary_search(value).is_ok()).count() as f64 / had.len().max(1) as f64
}

/// Of the output's 6 × 6 windows with four or more distinct values, the share found as they are in the sample.
pub fn copied(sample: &Grid<Value>, output: &Grid<Value>) -> f64 {
    let known = distinct(varied_windows(sample));
    let (mut found, mut all) = (0, 0);
    for window in varied_windows(output) {
        found += u32::from(known.binary_search(&window).is_ok());
        all += 1;
    }
    f64::from(found) / f64::from(all.max(1))
}

/// The share of the output's cells that have something above the bottom layer, over that share in the sample.
fn dressed(sample: &[Grid<Value>], output: &[Grid<Value>]) -> Option<f64> {
    let covered = |layers: &[Grid<Value>]| {
        let cells = layers[0].cells.len();
        let is_covered = |cell: &usize| layers[1..].iter().any(|layer| layer.cells[*cell].is_some());
        (0..cells).filter(is_covered).count() as f64 / cells as f64
    };
    Some(covered(sample)).filter(|&had| had > 0.0).map(|had| covered(output) / had)
}

/// The windows in which copying is looked for.
pub fn varied_windows(layer: &Grid<Value>) -> impl Iterator<Item = [Option<Value>; WINDOW * WINDOW]> {
    let starts = |side: usize| 0..(side + 1).saturating_sub(WINDOW);
    let window = |x, y| std::array::from_fn(|i| layer[(x + i % WINDOW, y + i / WINDOW)]);
    let windows = starts(layer.height).flat_map(move |y| starts(layer.width).map(move |x| window(x, y)));
    windows.filter(|window| {
        (0..window.len()).filter(|&i| !window[..i].contains(&window[i])).nth(FEWEST_VALUES - 1).is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Six equal rows. A dot is an empty cell.
    fn stripes(row: &str) -> Grid<Value> {
        Grid::from_fn(row.len(), WINDOW, |x, _| char::from(row.as_bytes()[x]).to_digit(10))
    }

    #[test]
    fn a_sample_is_a_copy_of_itself() {
        let sample = [stripes("00112233"), stripes("4.......")];
        assert_eq!(
            Measures::of(&sample, &sample),
            Measures { drift: 0.0, kinds: 1.0, copied: 1.0, dressed: Some(1.0) }
        );
    }

    #[test]
    fn each_measure_is_as_counted_on_paper() {
        let sample = [stripes("00012300"), stripes("44......"), stripes(".56.....")];
        let output = [stripes("0001231111111111"), stripes("4..............."), stripes("......55........")];
        // Of the windows 000123, 001231 and 012311, the sample has the first. The others have too few values.
        let expected = Measures { drift: 9.0 / 16.0, kinds: 6.0 / 7.0, copied: 1.0 / 3.0, dressed: Some(0.5) };
        assert_eq!(Measures::of(&sample, &output), expected);
    }

    #[test]
    fn a_blank_output_copies_nothing() {
        let blank = Measures::of(&[stripes("01230123")], &[stripes("0000")]);
        assert_eq!(blank, Measures { drift: 0.75, kinds: 0.25, copied: 0.0, dressed: None });
    }
}
