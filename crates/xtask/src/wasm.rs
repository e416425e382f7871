//! Compiles a crate to WebAssembly and generates its script bindings.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{root, setup, target_dir};

pub const TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Page,
    Draft,
}

pub struct Bound {
    /// A classic script that defines the global `wasm_bindgen`.
    pub glue: String,
    pub wasm: Vec<u8>,
}

pub fn build(sh: &Shell, package: &str, profile: Profile) -> Result<Bound> {
    bind(&compile(sh, package, profile)?, profile)
}

/// Compiles the library of `package` as a `cdylib` alone, since Cargo skips link-time optimisation for an `rlib`.
pub fn compile(sh: &Shell, package: &str, profile: Profile) -> Result<PathBuf> {
    setup::wasm_target(sh)?;
    let (name, config) = match profile {
        Profile::Page => ("page", Some(without_local_paths())),
        Profile::Draft => ("draft", None),
    };
    cmd!(sh, "cargo rustc --package {package} --lib --crate-type cdylib")
        .args(["--target", TARGET, "--profile", name])
        .args(config)
        .quiet()
        .run()?;
    Ok(target_dir().join(TARGET).join(name).join(package.replace('-', "_")).with_extension("wasm"))
}

/// Panic messages name source files. This keeps the builder's folders out of them.
fn without_local_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries =
        cargo_home.and_then(|home| home.join("registry/src").read_dir().ok()).into_iter().flatten().flatten();
    let folders = [root().to_owned()].into_iter().chain(registries.map(|registry| registry.path()));
    let flags: Vec<_> = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    format!("--config=target.{TARGET}.rustflags={}", serde_json::json!(flags))
}

fn bind(compiled: &Path, profile: Profile) -> Result<Bound> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(profile == Profile::Page)
        .remove_producers_section(true)
        .generate_output()?;

    // A Leptos dependency names an export after its own path, which would differ from checkout to checkout.
    let exports = &mut output.wasm_mut().exports;
    let markers = exports.iter().filter(|export| export.name.contains("WASM_SPLIT_MARKER")).map(|export| export.id());
    for marker in markers.collect::<Vec<_>>() {
        exports.delete(marker);
    }
    Ok(Bound { glue: output.js().to_owned(), wasm: output.wasm_mut().emit_wasm() })
}
