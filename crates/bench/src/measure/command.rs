//! Whole processes, from a PNG file to a PNG file, beside the peer's.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, ensure};
use raster::Picture;
use wait_timeout::ChildExt;

use crate::cases::{self, Source};
use crate::{REPEATS, SIDE, geometric_mean, mean, seeds, timed, tries};

const SEEDS: usize = 5;
/// A process is ended after this many milliseconds, and counts as having taken them.
const CAP: f64 = 5000.0;
/// A run of more milliseconds than this is not repeated.
const LONG: f64 = 500.0;

pub fn compare(data: &Path) -> Result<()> {
    let sources = cases::others(data)?;
    if sources.is_empty() {
        println!("There are no other samples in {}.", data.display());
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let out = folder.path().join("out.png");
    println!("| Sample | N | Symmetry | Patterns | Ours, ms | `wfc`, ms | Faster by |\n|---|--:|--:|--:|--:|--:|--:|");
    let mut rows = Vec::new();
    for source @ Source { name, n, symmetry, .. } in &sources[..tries(sources.len())] {
        let mut times = [Vec::new(), Vec::new()];
        for seed in seeds(SEEDS) {
            times[0].push(quickest(&mut our_command(source, seed, &out)?, &out)?);
            times[1].push(quickest(&mut peer_command(source, seed, &out)?, &out)?);
        }
        let [our_mark, their_mark] = times.each_ref().map(|times| if times.contains(&CAP) { "> " } else { "" });
        let ([ours, theirs], patterns) = (times.map(mean), source.read()?.learn().rules.states());
        let times = format!("{our_mark}{ours:.1} | {their_mark}{theirs:.0} | {:.1} ×", theirs / ours);
        println!("| {name} | {n} | {symmetry} | {patterns} | {times} |");
        rows.push([ours, theirs]);
    }
    let [ours, theirs] = [0, 1].map(|who| geometric_mean(rows.iter().map(|row| row[who])));
    println!("| **Mean** | | | | {ours:.1} | {theirs:.0} | {:.1} × |", theirs / ours);
    println!("| **Least** | | | | | | {:.1} × |", rows.iter().map(|row| row[1] / row[0]).fold(f64::MAX, f64::min));
    Ok(())
}

fn our_command(Source { path, n, symmetry, ground, .. }: &Source, seed: u32, out: &Path) -> Result<Command> {
    let mut command = built("illusion-garden")?;
    command.arg("world").arg(path).arg("--out").arg(out).args(ground.then_some("--ground"));
    command.args(format!("--n {n} --symmetry {symmetry} --size {SIDE}x{SIDE} --wrap both --seed {seed}").split(' '));
    Ok(command)
}

fn peer_command(Source { path, n, symmetry, ground, .. }: &Source, seed: u32, out: &Path) -> Result<Command> {
    let mut command = built("peer-command")?;
    command.arg(path).arg(out).args(format!("{n} {symmetry} {ground} {SIDE} {seed}").split(' '));
    Ok(command)
}

/// A program that Cargo has put beside this one.
fn built(name: &str) -> Result<Command> {
    let path = env::current_exe()?.with_file_name(name).with_extension(env::consts::EXE_EXTENSION);
    ensure!(path.exists(), "{} is not built", path.display());
    Ok(Command::new(path))
}

fn quickest(command: &mut Command, out: &Path) -> Result<f64> {
    let first = run(command, out)?;
    let repeats = if first > LONG { 1 } else { REPEATS };
    (1..repeats).try_fold(first, |least, _| Ok(least.min(run(command, out)?)))
}

/// The milliseconds from the start of a process to its end. It must write a picture of the right size.
fn run(command: &mut Command, out: &Path) -> Result<f64> {
    let (ended, time) = timed(|| -> Result<_> {
        let mut child = command.stderr(Stdio::null()).spawn()?;
        Ok((child.wait_timeout(Duration::from_secs_f64(CAP / 1000.0))?, child))
    });
    let (status, mut child) = ended?;
    let Some(status) = status else {
        child.kill()?;
        child.wait()?;
        return Ok(CAP);
    };
    ensure!(status.success() && Picture::measure(&fs::read(out)?)? == (SIDE, SIDE), "{command:?} failed");
    fs::remove_file(out)?;
    Ok(time)
}
