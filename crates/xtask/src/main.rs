//! The project's chores: `cargo xtask --help`.

mod bench;
#[path = "../../cli/src/browser.rs"]
mod browser;
mod checks;
mod chore;
mod dist;
mod licences;
mod node;
mod npm;
mod page;
mod project;
mod setup;
mod stamp;
mod steps;
mod wasm;

use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use cargo_metadata::Metadata;
use clap::Parser;
use xshell::{Shell, cmd};

use crate::chore::Chore;
use crate::wasm::Profile;

static PROJECT: LazyLock<Metadata> = LazyLock::new(|| {
    let sh = Shell::new().expect("there is a current folder");
    project::metadata(&sh, &["--no-deps"]).expect("Cargo has just read this project")
});

fn main() -> Result<()> {
    let chore = Chore::parse();
    let sh = Shell::new()?;
    sh.change_dir(root());
    run(&sh, chore)
}

fn run(sh: &Shell, chore: Chore) -> Result<()> {
    match chore {
        Chore::Run { draft } => {
            build(sh, draft).map(|page| browser::open(&page).unwrap_or_else(|advice| eprintln!("{advice}")))
        }
        Chore::Build { draft } => build(sh, draft).map(drop),
        Chore::Test => checks::run_all(sh),
        Chore::Corpus { data } => corpus(sh, &path::absolute(data)?),
        Chore::Bench { data, draft } => bench::run(sh, &path::absolute(data)?, draft),
        Chore::Dist { draft } => dist::pack(sh, draft),
        Chore::Npm { draft } => npm::pack(sh, if draft { Profile::Draft } else { Profile::Page }),
    }
}

fn build(sh: &Shell, draft: bool) -> Result<PathBuf> {
    if draft { page::build_draft(sh) } else { page::build(sh) }
}

fn root() -> &'static Path {
    PROJECT.workspace_root.as_std_path()
}

fn target_dir() -> &'static Path {
    PROJECT.target_directory.as_std_path()
}

fn corpus(sh: &Shell, data: &Path) -> Result<()> {
    Ok(cmd!(sh, "cargo run --package corpus -- {data}").run()?)
}
