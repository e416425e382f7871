//! The project's chores: `cargo xtask --help`.

mod bench;
mod checks;
mod dist;
mod licences;
mod page;
mod setup;
mod stamp;
mod wasm;

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build index.html and open it
    Run,
    /// Build index.html
    Build {
        /// Build target/draft.html instead: larger and slower, but ready in seconds
        #[arg(long)]
        draft: bool,
    },
    /// Run every check and test, installing what they need
    Test,
    /// Check the solver and the readers against other people's files
    Corpus { data: PathBuf },
    /// Measure the solver beside its peers, and the page against its targets
    Bench {
        /// The folder that holds mxgmn/. The built-in samples are used when it is not there
        #[arg(default_value = "../shared/data")]
        data: PathBuf,
    },
    /// Pack the page, the binary and the licences into target/dist
    Dist,
}

fn main() -> Result<()> {
    let chore = Chore::parse();
    let sh = Shell::new()?;
    sh.change_dir(root());
    match chore {
        Chore::Run => open(&page::build(&sh)?),
        Chore::Build { draft: false } => page::build(&sh).map(drop),
        Chore::Build { draft: true } => page::build_draft(&sh).map(drop),
        Chore::Test => checks::run_all(&sh),
        Chore::Corpus { data } => corpus(&sh, &path::absolute(data)?),
        Chore::Bench { data } => bench::run(&sh, &path::absolute(data)?),
        Chore::Dist => dist::pack(&sh),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lives in crates/")
}

fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

fn corpus(sh: &Shell, data: &Path) -> Result<()> {
    Ok(cmd!(sh, "cargo run --package corpus -- {data}").run()?)
}

fn open(page: &Path) -> Result<()> {
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].iter().any(|name| env::var_os(name).is_some());
    if !has_display || opener::open_browser(page).is_err() {
        println!("Open this file in a browser:\n{}", page.display());
    }
    Ok(())
}
