//! Small outputs, side by side with the peer.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use bench::peer::Peer;
use bench::{Case, fingerprint};
use serde::Serialize;

use crate::{REPEATS, SIDE, geometric_mean, mean, seeds, timed};

const SEEDS: usize = 40;

/// What `tests/bench/solver.js` reads. Pairs are ours and the peer's.
#[derive(Serialize)]
struct Row<'a> {
    case: &'a Case,
    side: usize,
    learning: [f64; 2],
    growing: [f64; 2],
    drift: [f64; 2],
    /// Of our output for each seed.
    fingerprints: Vec<u32>,
}

pub fn compare(cases: &[Case], results: &Path) -> Result<()> {
    println!("| Case | Ours, ms | `wfc`, ms | Faster by | With learning | Our drift | `wfc`'s drift |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let mut rows = Vec::new();
    for case in cases {
        let row = measure(case)?;
        print(&case.name, row.growing, row.in_all(), row.drift);
        rows.push(row);
    }
    let growing = [0, 1].map(|who| geometric_mean(rows.iter().map(|row| row.growing[who])));
    let in_all = [0, 1].map(|who| geometric_mean(rows.iter().map(|row| row.in_all()[who])));
    print("**Mean**", growing, in_all, [0, 1].map(|who| mean(rows.iter().map(|row| row.drift[who]))));
    let least = |times: fn(&Row) -> [f64; 2]| {
        rows.iter().map(times).map(|[ours, theirs]| theirs / ours).fold(f64::MAX, f64::min)
    };
    println!("| **Least** | | | {:.1} × | {:.1} × | | |", least(|row| row.growing), least(|row| row.in_all()));
    Ok(fs::write(results, serde_json::to_vec(&rows)?)?)
}

impl Row<'_> {
    fn in_all(&self) -> [f64; 2] {
        [0, 1].map(|who| self.learning[who] + self.growing[who])
    }
}

fn print(name: &str, [ours, theirs]: [f64; 2], in_all: [f64; 2], [our_drift, their_drift]: [f64; 2]) {
    let (faster, with_learning) = (theirs / ours, in_all[1] / in_all[0]);
    println!(
        "| {name} | {ours:.2} | {theirs:.1} | {faster:.1} × | {with_learning:.1} × | {our_drift:.3} | {their_drift:.3} |"
    );
}

fn measure(case: &Case) -> Result<Row<'_>> {
    let ((ours, our_learning), (peer, peer_learning)) = (quickest(|| case.learn()), quickest(|| Peer::learn(case)));
    let (mut growing, mut drifts, mut fingerprints) = ([0.0; 2], [0.0; 2], Vec::new());
    let count = seeds(SEEDS).len() as f64;
    for seed in seeds(SEEDS) {
        let runs = [quickest(|| ours.grow(SIDE, seed)), quickest(|| peer.grow(SIDE, seed))];
        for (who, (output, time)) in runs.into_iter().enumerate() {
            let output = output.with_context(|| format!("{} did not finish {}", ["we", "wfc"][who], case.name))?;
            growing[who] += time / count;
            drifts[who] += drift(&case.pixels, &output) / count;
            fingerprints.extend((who == 0).then(|| fingerprint(&output)));
        }
    }
    Ok(Row { case, side: SIDE, learning: [our_learning, peer_learning], growing, drift: drifts, fingerprints })
}

fn quickest<T>(work: impl Fn() -> T) -> (T, f64) {
    (0..REPEATS).map(|_| timed(&work)).min_by(|a, b| a.1.total_cmp(&b.1)).expect("at least one repeat")
}

/// The share of an output that would have to be repainted to give it the sample's colour shares.
fn drift(sample: &[u32], output: &[u32]) -> f64 {
    let mut surplus = BTreeMap::<u32, f64>::new();
    for (pixels, sign) in [(output, 1.0), (sample, -1.0)] {
        pixels.iter().for_each(|&pixel| *surplus.entry(pixel).or_default() += sign / pixels.len() as f64);
    }
    surplus.values().map(|surplus| surplus.max(0.0)).sum()
}
