//! `cargo xtask bench`: prints the tables of `docs/performance.md`.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::wasm::{self, Profile};
use crate::{node, setup, target_dir};

pub fn run(sh: &Shell, data: &Path, draft: bool) -> Result<()> {
    node::npm_packages(sh)?;
    setup::chromium(sh)?;
    let folder = target_dir().join(if draft { "bench-draft" } else { "bench" });
    let bound = wasm::build(sh, "bench", if draft { Profile::Draft } else { Profile::Page })?;
    sh.write_file(folder.join("glue.js"), bound.glue)?;
    sh.write_file(folder.join("solver.wasm"), bound.wasm)?;

    // The draft's binaries are built as the tests are, so as to share their dependencies.
    let (profile, targets) = match draft {
        true => ("debug", "--workspace --exclude web --tests --bin measure --bin peer-command --bin illusion-garden"),
        false => ("release", "--release --package bench --package illusion-garden"),
    };
    cmd!(sh, "cargo build --locked").args(targets.split(' ')).quiet().run()?;
    let measure = target_dir().join(profile).join("measure");
    let _draft = draft.then(|| sh.push_env("BENCH_DRAFT", "1"));
    let results = folder.join("native.json");
    let parts = [
        ("Small outputs", cmd!(sh, "{measure} {data} small {results}")),
        ("In the browser", cmd!(sh, "node tests/bench/solver.js {folder}")),
        ("As a whole command", cmd!(sh, "{measure} {data} command")),
        ("Large outputs", cmd!(sh, "{measure} {data} large")),
        ("Maps from Tiled maps", cmd!(sh, "{measure} {data} maps")),
        ("The page", cmd!(sh, "node tests/bench/page.js")),
    ];
    for (title, part) in parts {
        println!("\n## {title}\n");
        part.quiet().run()?;
    }
    Ok(())
}
