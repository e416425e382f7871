//! Node.js and the npm packages, for the linters, the package and the browser tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::target_dir;

/// Playwright needs 20, and the tests use `crypto.hash`. Debian 12 and Ubuntu 24.04 have 18.
const OLDEST: [u32; 2] = [20, 12];
const ADVICE: &str = "install Node.js 20.12 or later, with npm, from https://nodejs.org/en/download";

/// Installs the npm packages when they are missing or older than the lock file.
pub fn npm_packages(sh: &Shell) -> Result<()> {
    let npm = npm(sh)?;
    let changed = |file| sh.current_dir().join(file).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

/// Leaves a Node.js that is new enough on the shell's path, and returns its `npm`.
pub fn npm(sh: &Shell) -> Result<PathBuf> {
    on_path(sh).or_else(|fault| from_conda_forge(sh, fault)).context(ADVICE)
}

/// The `npm` on the shell's path, if the Node.js there is new enough.
fn on_path(sh: &Shell) -> Result<PathBuf> {
    let find = |name| which::which_in(name, sh.var_os("PATH"), ".").ok().with_context(|| format!("{name} is missing"));
    let node = find("node")?;
    let version = cmd!(sh, "{node} --version").read()?;
    ensure!(is_new_enough(&version), "{} is {version}, which is too old", node.display());
    find("npm")
}

fn is_new_enough(version: &str) -> bool {
    version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok()).ge(OLDEST)
}

/// Puts a Node.js of the project's own first on the shell's path, and leaves the machine's as it is.
fn from_conda_forge(sh: &Shell, fault: anyhow::Error) -> Result<PathBuf> {
    let folder = target_dir().join("node");
    let programs = if cfg!(windows) { folder.clone() } else { folder.join("bin") };
    sh.set_var("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&sh.var("PATH")?)))?);
    on_path(sh).or_else(|_| {
        let conda = ["micromamba", "mamba", "conda"].iter().find_map(|name| which::which(name).ok()).ok_or(fault)?;
        cmd!(sh, "{conda} create --yes --quiet --prefix {folder} --override-channels --channel conda-forge nodejs=22")
            .run()?;
        on_path(sh)
    })
}

#[cfg(test)]
mod tests {
    use super::is_new_enough;

    #[test]
    fn versions_are_compared_as_numbers() {
        let new_enough = ["v20.12.0", "v20.100.1", "v22.0.0", "v100.0.0"];
        assert_eq!(new_enough.map(is_new_enough), [true; 4]);
        assert_eq!(["v18.20.4", "v20.9.0", "v8.17.0", ""].map(is_new_enough), [false; 4]);
    }
}
