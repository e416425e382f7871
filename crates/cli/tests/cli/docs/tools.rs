//! Commands that build, test or install cannot run inside a Rust test, so each must be one that `cargo xtask test` runs.
//! Its arguments must also parse, and what they name must exist.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use clap::Parser;
use serde_json::Value;

use super::chore::Chore;
use super::manual::{ROOT, files, read};
use super::steps::{BROWSER_TESTS, CORPUS_STEPS, RUST_TESTS, STEPS};
use crate::sandbox::{Finished, Sandbox};

static WORKSPACE: LazyLock<Metadata> = LazyLock::new(|| metadata("."));

pub fn check(words: &[&str], sandbox: &Sandbox) -> Result<()> {
    check_names(words, sandbox)?;
    ensure!(is_run(words), "`cargo xtask test` does not run this: add it to xtask/src/steps.rs");
    Ok(())
}

/// Whether a step is this command, perhaps with more arguments such as `--draft`, or runs all that it would.
fn is_run(words: &[&str]) -> bool {
    let includes = |step: &&str| {
        let step = Vec::from_iter(step.split(' '));
        step[..2] == words[..2] && words.iter().all(|word| step.contains(word) || *word == "--open")
    };
    match *words {
        ["cargo", "xtask", "test"] => true,
        ["cargo", "test", ..] => {
            let leaves_out_web = words.windows(2).any(|pair| pair == ["--exclude", "web"]);
            let has_web = !leaves_out_web && (words.contains(&"web") || words.contains(&"--workspace"));
            STEPS.contains(&RUST_TESTS) && !has_web && !words.contains(&"--ignored")
        }
        ["cargo", "run", "-p", name, "--example", example] => {
            STEPS.contains(&RUST_TESTS) && target(package(name).ok(), example).is_ok_and(|it| it.test)
        }
        // `tests/package.spec.js` installs the draft of the package.
        ["npx", "playwright", "test", _] | ["npm", "install", _] => STEPS.contains(&BROWSER_TESTS),
        _ => STEPS.iter().chain(CORPUS_STEPS).any(includes),
    }
}

fn check_names(words: &[&str], sandbox: &Sandbox) -> Result<()> {
    match *words {
        ["cargo", "xtask", ..] => _ = Chore::try_parse_from(&words[1..])?,
        ["cargo", "fuzz", "run", ref arguments @ ..] => fuzz(arguments, sandbox)?,
        ["cargo", ref arguments @ ..] => cargo(arguments)?,
        ["npm", "run", script] => {
            let manifest: Value = serde_json::from_str(&read("package.json"))?;
            ensure!(manifest["scripts"][script].is_string(), "there is no such script");
        }
        ["npm", "install", file] => {
            let packed = concat!("target/npm/illusion-garden-", env!("CARGO_PKG_VERSION"), ".tgz");
            ensure!(file.ends_with(packed), "the file is {packed}");
        }
        ["npx", "playwright", "test", name] => exists(&format!("tests/{name}.spec.js"))?,
        _ => bail!("no test knows how to run this"),
    }
    Ok(())
}

fn cargo(arguments: &[&str]) -> Result<()> {
    let (own, passed_on) = arguments.split_at(arguments.iter().take_while(|&&word| word != "--").count());
    // Cargo parses all that comes before `--help`, and then does nothing.
    let parsed = Finished::from(Command::new(env!("CARGO")).args(own).arg("--help").current_dir(*ROOT));
    ensure!(parsed.code == Some(0), "{}", parsed.stderr);

    let value = |flags: &[&str]| own.windows(2).find(|pair| flags.contains(&pair[0])).map(|pair| pair[1]);
    let named = value(&["-p", "--package"]).map(package).transpose()?;
    if let Some(folder) = value(&["--path"]) {
        let there = WORKSPACE.packages.iter().find(|it| it.manifest_path == ROOT.join(folder).join("Cargo.toml"));
        ensure!(there.is_some_and(|it| it.targets.iter().any(Target::is_bin)), "{folder} has no binary");
    }
    let target = value(&["--test", "--example", "--bin"]).map(|name| target(named, name)).transpose()?;
    if own[0] == "test" {
        let folder = target.map(|it| &it.src_path).or(named.map(|it| &it.manifest_path)).and_then(|it| it.parent());
        let names = test_names(folder.map_or(Path::new("crates"), |it| it.as_std_path().strip_prefix(*ROOT).unwrap()));
        let takes_value = |word| ["-p", "--package", "--test", "--exclude"].contains(&word);
        let filters = own.windows(2).filter(|pair| !takes_value(pair[0])).map(|pair| &pair[1]).chain(passed_on);
        for filter in filters.filter(|word| !word.starts_with('-')) {
            ensure!(names.iter().any(|name| name.contains(filter)), "no test is called {filter}");
        }
    }
    Ok(())
}

fn fuzz(arguments: &[&str], sandbox: &Sandbox) -> Result<()> {
    let arguments = arguments.strip_prefix(&["--sanitizer", "none"]).unwrap_or(arguments);
    let (name, folders) = arguments.split_first().context("it names no target")?;
    target(metadata("fuzz").packages.first(), name)?;
    let folders = folders.iter().take_while(|&&word| word != "--");
    folders.filter(|folder| !sandbox.path(folder).exists()).try_for_each(|folder| exists(folder))
}

fn metadata(folder: &str) -> Metadata {
    MetadataCommand::new().cargo_path(env!("CARGO")).current_dir(ROOT.join(folder)).no_deps().exec().unwrap()
}

fn package(name: &str) -> Result<&'static Package> {
    WORKSPACE.packages.iter().find(|it| it.name == name).with_context(|| format!("there is no package {name}"))
}

fn target<'a>(package: Option<&'a Package>, name: &str) -> Result<&'a Target> {
    let mut targets = package.context("it names no package")?.targets.iter();
    targets.find(|it| it.name == name && !it.is_lib()).with_context(|| format!("there is no target {name}"))
}

/// Each as `module::function`.
fn test_names(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for path in files(folder, "rs") {
        let (module, source) = (path.file_stem().unwrap().display(), read(path));
        let functions = source.split("#[test]").skip(1).filter_map(|rest| rest.split_once("fn ")?.1.split_once('('));
        names.extend(functions.map(|(function, _)| format!("{module}::{function}")));
    }
    names
}

fn exists(path: &str) -> Result<()> {
    ensure!(ROOT.join(path).exists(), "there is no {path}");
    Ok(())
}
