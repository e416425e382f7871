//! What `cargo xtask` accepts. The manual's tests parse its commands with this too.

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Chore {
    /// Build index.html and open it
    Run {
        /// Build and open target/draft.html instead
        #[arg(long)]
        draft: bool,
    },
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
    /// Measure the solver beside its peers, and the page
    Bench {
        /// The folder that holds mxgmn/. The built-in samples are used when it is not there
        #[arg(default_value = "../shared/data")]
        data: PathBuf,
        /// Only see that it works: debug builds, and one try of a few cases
        #[arg(long)]
        draft: bool,
    },
    /// Pack the page, the binary and the licences into target/dist
    Dist {
        /// Pack a debug binary and the page as it stands into target/dist-draft instead
        #[arg(long)]
        draft: bool,
    },
    /// Pack the ES module for Node and browsers into target/npm
    Npm {
        /// Pack it into target/npm-draft instead: larger and slower, but quick to build
        #[arg(long)]
        draft: bool,
    },
}
