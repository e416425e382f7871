//! Installs what a bare machine lacks, or says exactly what to install.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::wasm::TARGET;

pub fn wasm_target(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    if !Path::new(&libraries).exists() {
        cmd!(sh, "rustup target add {TARGET}").run().with_context(|| format!("install Rust's {TARGET} target"))?;
    }
    Ok(())
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}").run().with_context(|| format!("install {component}"))?;
        }
    }
    Ok(())
}

/// Sets `CHROMIUM`, which the browser tests and the benchmarks read.
pub fn chromium(sh: &Shell) -> Result<()> {
    locate(sh, "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"], "chromium")
}

/// Sets `FIREFOX`, which the browser tests read.
pub fn firefox(sh: &Shell) -> Result<()> {
    locate(sh, "FIREFOX", &["firefox-esr", "firefox"], "firefox-esr")
}

/// Sets `WEBKIT_DRIVER`, which the browser tests read. WebKitGTK has no headless mode, so it needs an X server.
pub fn webkit(sh: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("WebKitGTK runs on Linux alone, so its tests are skipped.");
        return Ok(());
    }
    for (name, debian_package) in [("xauth", "xauth"), ("xvfb-run", "xvfb"), ("dbus-launch", "dbus-x11")] {
        program(sh, &[name], debian_package)?;
    }
    locate(sh, "WEBKIT_DRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")
}

/// Sets `TMXRASTERIZER`, Tiled's own renderer, which the tests compare our pictures with.
pub fn tiled(sh: &Shell) -> Result<()> {
    locate(sh, "TMXRASTERIZER", &["tmxrasterizer"], "tiled")
}

/// For libFuzzer. Elsewhere it comes with the linker that Rust needs.
pub fn cpp_compiler(sh: &Shell) -> Result<()> {
    if cfg!(target_os = "linux") {
        program(sh, &["c++"], "g++")?;
    }
    Ok(())
}

fn locate(sh: &Shell, variable: &str, names: &[&str], debian_package: &str) -> Result<()> {
    if env::var_os(variable).is_none() {
        let advice = || format!("install {debian_package}, or set {variable} to the path of {}", names[0]);
        sh.set_var(variable, program(sh, names, debian_package).with_context(advice)?);
    }
    Ok(())
}

fn program(sh: &Shell, names: &[&str], debian_package: &str) -> Result<PathBuf> {
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if find().is_none() {
        let may_install = which::which("apt-get").is_ok() && cmd!(sh, "id -u").read()? == "0";
        ensure!(may_install, "{} is missing (on Debian: sudo apt-get install {debian_package})", names[0]);
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -y -qq --no-install-recommends {debian_package} fonts-liberation")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .ignore_stdout()
            .run()?;
    }
    find().with_context(|| format!("{} is not on PATH", names[0]))
}
