//! `cargo xtask test`: gets the machine ready, and runs the steps.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

use crate::chore::Chore;
use crate::steps::{CORPUS_STEPS, STEPS};
use crate::wasm::Profile;
use crate::{node, npm, root, setup, stamp, target_dir, wasm};

const CORPUS: &str = "../shared/data";

pub fn run_all(sh: &Shell) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::rust_linters(sh)?;
    node::npm_packages(sh)?;
    setup::chromium(sh)?;
    setup::firefox(sh)?;
    setup::webkit(sh)?;
    setup::tiled(sh)?;
    setup::cpp_compiler(sh)?;
    stamp::check()?;

    sh.set_var("RUSTDOCFLAGS", "-D warnings");
    sh.set_var("PAGE", root().join("index.html"));
    sh.set_var("PACKAGE", npm::archive(Profile::Draft));
    sh.set_var("ILLUSION_GARDEN", target_dir().join(format!("installed/bin/illusion-garden{EXE_SUFFIX}")));
    // Where a step installs its tools.
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths(env::split_paths(&path).chain([target_dir().join("installed/bin")]))?);
    sh.create_dir("fuzz/corpus/plan")?;
    STEPS.iter().try_for_each(|step| run(sh, step))?;

    if !root().join(CORPUS).is_dir() {
        println!("There is no {CORPUS}, so the corpus is skipped.");
        return Ok(());
    }
    CORPUS_STEPS.iter().try_for_each(|step| run(sh, step))
}

fn run(sh: &Shell, step: &str) -> Result<()> {
    let argument = |word: &&str| match (*word, word.strip_prefix("TARGET/")) {
        ("DIR", _) => root().join(CORPUS),
        (_, Some(folder)) => target_dir().join(folder),
        _ => Path::new(word).to_owned(),
    };
    match Vec::from_iter(step.split(' '))[..] {
        // In a process of its own, so that it can be kept from opening a window.
        ["cargo", "xtask", "run", ref rest @ ..] => {
            Ok(cmd!(sh, "cargo xtask run {rest...}").env("BROWSER", "echo").run()?)
        }
        ["cargo", ref chore @ ..] if chore[0] == "xtask" => {
            crate::run(sh, Chore::parse_from(chore.iter().map(argument)))
        }
        ["cargo", command, "--target", wasm::TARGET, ref rest @ ..] => Ok(wasm::cargo(sh, command).args(rest).run()?),
        ref words => {
            // The shell's path may lead to a Node.js of the project's own.
            let program = which::which_in(words[0], sh.var_os("PATH"), ".").with_context(|| step.to_owned())?;
            Ok(sh.cmd(program).args(words[1..].iter().map(argument)).run()?)
        }
    }
}
