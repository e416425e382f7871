//! Making a structure or a fence longer or shorter, with no two cells side by side that were not so before.
//!
//! A run of equal columns may take any length, and the columns between two equal ones may be repeated or left out.
//! Then the same goes for the rows.

use std::cmp::Ordering;
use std::hash::Hash;

use document::Chance;
use indexmap::IndexSet;
use raster::Raster;

/// The length that is wanted along one axis.
#[derive(Clone, Copy)]
pub(super) enum Length {
    /// The first is aimed at loosely. The second is not passed, if that can be helped.
    About(usize, usize),
    Exactly(usize),
}

/// Equal lines, side by side.
#[derive(Clone, Copy)]
struct Run {
    first: usize,
    /// The same for equal lines.
    id: usize,
    length: usize,
}

/// `is_seen` says whether a 2 × 2 window is allowed, which lets single lines be doubled or left out. The size may still
/// differ from what is asked.
pub(super) fn stretched<T: Copy + Eq + Hash>(
    piece: &Raster<T>,
    lengths: [Length; 2],
    is_seen: &dyn Fn([T; 4]) -> bool,
    chance: &mut Chance,
) -> Raster<T> {
    let mut piece = piece.clone();
    for (axis, length) in lengths.into_iter().enumerate() {
        piece = piece.transposed();
        let lines = Vec::from_iter(piece.cells.chunks(piece.width));
        let may_meet = |first: &Run, second: &Run| {
            let mut pairs = lines[first.first].windows(2).zip(lines[second.first].windows(2));
            pairs.all(|(a, b)| is_seen(if axis == 0 { [a[0], b[0], a[1], b[1]] } else { [a[0], a[1], b[0], b[1]] }))
        };
        let runs = vary(&runs(&lines), length, may_meet, chance);
        let cells: Vec<T> = runs.iter().flat_map(|run| lines[run.first].repeat(run.length)).collect();
        piece = Raster { width: piece.width, height: cells.len() / piece.width, cells };
    }
    piece
}

fn runs<T: Eq + Hash>(lines: &[&[T]]) -> Vec<Run> {
    let (mut distinct, mut runs) = (IndexSet::new(), Vec::<Run>::new());
    for (first, line) in lines.iter().enumerate() {
        let id = distinct.insert_full(line).0;
        match runs.last_mut().filter(|run| run.id == id) {
            Some(run) => run.length += 1,
            None => runs.push(Run { first, id, length: 1 }),
        }
    }
    runs
}

fn vary(runs: &[Run], length: Length, may_meet: impl Fn(&Run, &Run) -> bool, chance: &mut Chance) -> Vec<Run> {
    let (Length::About(aim, _) | Length::Exactly(aim)) = length;
    let own: usize = runs.iter().map(|run| run.length).sum();
    let is_near = matches!(length, Length::Exactly(_)) && aim < 2 * own;
    let mut runs = if is_near { runs.to_vec() } else { spliced(runs, aim, chance) };
    let is_long = Vec::from_iter(runs.iter().map(|run| run.length > 2));
    // Short runs are the widths of roads and walls. They change by one line at most, and all in the same way.
    let thickening = if let Length::About(..) = length { chance.below(3).cmp(&1) } else { Ordering::Equal };
    let mut has_changed = false;
    for index in 0..runs.len() {
        let (run, may_change) = (runs[index], !has_changed);
        let is_spare = || index > 0 && runs.get(index + 1).is_some_and(|next| may_meet(&runs[index - 1], next));
        runs[index].length = match thickening {
            _ if is_long[index] => ((run.length as f64 * chance.between(0.5, 1.5)).round() as usize).max(2),
            Ordering::Greater if may_change && may_meet(&run, &run) => run.length + 1,
            Ordering::Less if may_change && (run.length == 2 && may_meet(&run, &run) || is_spare()) => run.length - 1,
            _ => run.length,
        };
        has_changed = !is_long[index] && runs[index].length != run.length;
    }
    let (least, most) = match length {
        Length::About(aim, most) => ((3 * aim / 4).min(most), (5 * aim).div_ceil(4).min(most)),
        Length::Exactly(length) => (length, length),
    };
    let is_exact = matches!(length, Length::Exactly(_));
    let mut total: usize = runs.iter().map(|run| run.length).sum();
    while total < least || total > most {
        let give = |index: usize| match runs[index].length {
            length if is_long[index] && (total < least || length > 2) => length as f64,
            2.. if is_exact => 0.5,
            _ => 0.0,
        };
        let Some(index) = chance.weighted(0..runs.len(), give) else { break };
        let change = if total < least { 1 } else { -1 };
        runs[index].length = runs[index].length.wrapping_add_signed(change);
        total = total.wrapping_add_signed(change);
    }
    runs
}

/// A walk from the first run to the last, which jumps between equal ones wherever that brings it nearer to `aim`.
fn spliced(runs: &[Run], aim: usize, chance: &mut Chance) -> Vec<Run> {
    let end = runs[runs.len() - 1].first + runs[runs.len() - 1].length;
    // Going back to the first would only set two copies side by side.
    let is_inner = |at: usize| at > 0 && at + 1 < runs.len();
    let twins = |at: usize| {
        (0..runs.len())
            .filter(move |&other| other != at && runs[other].id == runs[at].id && is_inner(other) && is_inner(at))
    };
    let last_way_back = (0..runs.len()).rfind(|&at| twins(at).any(|other| other < at));
    let (mut walk, mut total, mut at) = (Vec::new(), 0, 0);
    while at < runs.len() {
        let miss = |from: usize| (total + end - runs[from].first).abs_diff(aim);
        let better = Vec::from_iter(twins(at).filter(|&other| miss(other) < miss(at)));
        if Some(at) == last_way_back || chance.happens(0.5) {
            at = chance.pick(&better).copied().unwrap_or(at);
        }
        walk.push(runs[at]);
        (total, at) = (total + runs[at].length, at + 1);
    }
    walk
}
