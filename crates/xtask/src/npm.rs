//! `cargo xtask npm`: the command line's code, packed as an ES module.

use std::path::PathBuf;

use anyhow::Result;
use base64::prelude::*;
use flate2::Compression;
use serde_json::json;
use xshell::{Shell, cmd};

use crate::wasm::{self, Profile};
use crate::{licences, node, page, target_dir};

const NAME: &str = "illusion-garden";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Asks the WebAssembly for the types of its flags.
const PRINT_DECLARATIONS: &str = "import { gunzipSync } from 'node:zlib'; import { bindings, packed } from './wasm.js'; \
     const wasm = bindings({}); wasm.initSync({ module: gunzipSync(Buffer.from(packed, 'base64')) }); \
     console.log(wasm.declarations());";

/// The packed file. A draft has a folder of its own, so that it is never taken for the real one.
pub fn archive(profile: Profile) -> PathBuf {
    target_dir().join(if profile == Profile::Draft { "npm-draft" } else { "npm" }).join(format!("{NAME}-{VERSION}.tgz"))
}

pub fn pack(sh: &Shell, profile: Profile) -> Result<()> {
    let npm = node::npm(sh)?;
    let wasm::Bound { glue, wasm } = wasm::build(sh, NAME, profile)?;
    let effort = if profile == Profile::Draft { Compression::fast() } else { Compression::best() };
    let packed = BASE64_STANDARD.encode(page::gzip(&wasm, effort)?);

    let staging = sh.create_temp_dir()?;
    let place = |name| staging.path().join(name);
    for file in ["npm/index.js", "npm/index.d.ts", "npm/files.d.ts", "LICENSE"] {
        sh.copy_file(file, staging.path())?;
    }
    sh.copy_file("docs/package.md", place("README.md"))?;
    sh.write_file(place("NOTICES.txt"), licences::of_package(sh)?)?;
    sh.write_file(place("package.json"), format!("{:#}\n", manifest()))?;
    // Inside a function, the glue makes a new instance at each call, and finds its imports in `host`.
    let bindings = format!("export function bindings(host) {{\n{glue}\nreturn wasm_bindgen;\n}}");
    sh.write_file(place("wasm.js"), format!("{bindings}\nexport const packed = \"{packed}\";\n"))?;

    let archive = archive(profile);
    let destination = archive.parent().expect("it lies in a folder");
    sh.remove_path(destination)?;
    sh.create_dir(destination)?;
    let _inside = sh.push_dir(staging.path());
    sh.write_file("flags.d.ts", cmd!(sh, "node --input-type=module --eval {PRINT_DECLARATIONS}").read()? + "\n")?;
    cmd!(sh, "{npm} pack --silent --pack-destination {destination}").read()?;
    println!("Packed {} ({} bytes)", archive.display(), archive.metadata()?.len());
    Ok(())
}

fn manifest() -> serde_json::Value {
    json!({
        "name": NAME,
        "version": VERSION,
        "description": "Grow gardens, pixel worlds and tile maps with Wave Function Collapse, in Node and browsers",
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "main": "./index.js",
        "types": "./index.d.ts",
        "exports": "./index.js",
        "sideEffects": false,
        "engines": { "node": ">=20" },
    })
}
