//! The native half of `cargo xtask bench`. It prints the tables of `docs/performance.md`.

mod cases;
mod command;
mod large;
mod maps;
mod small;

use std::env;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Of a small output.
const SIDE: usize = 48;
/// Each seed is timed this often and its least time kept, which leaves out the machine's other work.
const REPEATS: usize = 3;

#[derive(Parser)]
struct Arguments {
    /// The folder that holds mxgmn/. The built-in samples are used when it is not there
    data: PathBuf,
    #[command(subcommand)]
    part: Part,
}

#[derive(Subcommand)]
enum Part {
    /// Time 48 × 48 outputs beside the peer, and write what the browser needs to do likewise
    Small { results: PathBuf },
    /// Time whole commands on the other samples. `illusion-garden` and `peer-command` must lie beside this program
    Command,
    /// Measure large outputs
    Large,
    /// Time new maps from Tiled maps
    Maps,
    /// Grow one output and print the peak memory in KiB. Also the thing to run under a profiler
    One {
        case: String,
        side: usize,
        #[arg(long)]
        peer: bool,
    },
}

fn main() -> Result<()> {
    let Arguments { data, part } = Arguments::parse();
    let mut cases = cases::load(&data)?;
    cases.truncate(tries(cases.len()));
    match part {
        Part::Small { results } => small::compare(&cases, &results),
        Part::Command => command::compare(&data),
        Part::Large => large::measure(&cases, &data),
        Part::Maps => maps::measure(&data),
        Part::One { case, side, peer } => large::grow_one(&cases, &case, side, peer),
    }
}

/// How many of some cases, seeds or repeats to take: all, or one in a draft.
fn tries(all: usize) -> usize {
    if env::var_os("BENCH_DRAFT").is_some() { all.min(1) } else { all }
}

/// Seeds from 0.
fn seeds(all: usize) -> Range<u32> {
    0..tries(all) as u32
}

/// A result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1000.0)
}

fn mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = numbers.into_iter().fold((0.0, 0.0), |(sum, count), number| (sum + number, count + 1.0));
    sum / count
}

fn geometric_mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    mean(numbers.into_iter().map(f64::ln)).exp()
}
