//! Large outputs: whether they finish, how their time grows, and their memory.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use bench::peer::Peer;
use bench::{Case, Learnt};
use solver::Outcome;

use crate::{mean, seeds, timed, tries};

const SEEDS: usize = 10;
/// Each has ten times the cells of the one before.
const SIDES: [usize; 3] = [102, 324, 1024];

struct Runs {
    finished: usize,
    mean_time: f64,
    longest_step: f64,
}

pub fn measure(cases: &[Case], data: &Path) -> Result<()> {
    let all = tries(SEEDS);
    println!("| 256 × 256 | Finished | Mean, ms | Longest step, ms |\n|---|--:|--:|--:|");
    for case in cases {
        let Runs { finished, mean_time, longest_step } = run(&case.learn(), 256);
        println!("| {} | {finished} of {all} | {mean_time:.0} | {longest_step:.0} |", case.name);
    }

    let Case { name, .. } = &cases[0];
    println!("\n| {name} | Finished | Mean, ms | Longest step, ms | Against the row above |\n|---|--:|--:|--:|--:|");
    let mut before = None;
    for side in SIDES {
        let Runs { finished, mean_time, longest_step } = run(&cases[0].learn(), side);
        let growth = before.replace(mean_time).map_or(String::new(), |before| format!("{:.1} ×", mean_time / before));
        println!("| {side} × {side} | {finished} of {all} | {mean_time:.1} | {longest_step:.0} | {growth} |");
    }

    if cfg!(target_os = "linux") {
        let (ours, theirs) = (peak_memory(data, name, None)?, peak_memory(data, name, Some("--peer"))?);
        println!(
            "\nPeak memory of a process that grows {name} at 256 × 256: ours {ours:.1} MiB, `wfc` {theirs:.1} MiB."
        );
    }
    Ok(())
}

fn run(learnt: &Learnt, side: usize) -> Runs {
    let (mut finished, mut longest_step) = (0, 0.0_f64);
    let mean_time = mean(seeds(SEEDS).map(|seed| {
        let (mut solver, mut total) = timed(|| learnt.start(side, seed));
        loop {
            let (outcome, time) = timed(|| solver.step(u32::MAX));
            (total, longest_step) = (total + time, longest_step.max(time));
            if let Some(outcome) = outcome {
                finished += usize::from(outcome == Outcome::Solved);
                return total;
            }
        }
    }));
    Runs { finished, mean_time, longest_step }
}

/// In MiB, of a process of its own.
fn peak_memory(data: &Path, name: &str, flag: Option<&str>) -> Result<f64> {
    let output = Command::new(env::current_exe()?).arg(data).args(["one", name, "256"]).args(flag).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? / 1024.0)
}

pub fn grow_one(cases: &[Case], name: &str, side: usize, peer: bool) -> Result<()> {
    let case = cases.iter().find(|case| case.name == name).with_context(|| format!("there is no case {name}"))?;
    // The peer's memory counts whether or not it finishes.
    if peer {
        Peer::learn(case).grow(side, 0);
    } else {
        case.learn().grow(side, 0).context("it did not finish")?;
    }
    let status = fs::read_to_string("/proc/self/status").context("only Linux tells the peak memory")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    println!("{}", peak.context("the system does not tell the peak memory")?.trim());
    Ok(())
}
