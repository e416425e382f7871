//! Folds the wasm, the scripts and the styles into one HTML file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use xshell::Shell;

use crate::wasm::{self, Profile};
use crate::{licences, root, stamp, target_dir};

const MAX_PAGE_BYTES: usize = 3_000_000;
const SCRIPTS: [&str; 5] =
    ["www/js/database.js", "www/js/rescue.js", "www/js/folders.js", "www/js/host.js", "www/js/boot.js"];

pub fn build(sh: &Shell) -> Result<PathBuf> {
    let bound = wasm::build(sh, "web", Profile::Page)?;
    let notices = licences::of_page(sh)?;
    let html = assemble(sh, &bound.glue, &gzip_tightly(&bound.wasm)?, &notices)?;
    let page = write(sh, root().join("index.html"), &html)?;
    ensure!(html.len() <= MAX_PAGE_BYTES, "the page is over its limit of {MAX_PAGE_BYTES} bytes");
    Ok(page)
}

pub fn build_draft(sh: &Shell) -> Result<PathBuf> {
    let bound = wasm::build(sh, "web", Profile::Draft)?;
    let html = assemble(sh, &bound.glue, &gzip(&bound.wasm, Compression::fast())?, "A draft page carries no notices.")?;
    write(sh, target_dir().join("draft.html"), &html)
}

fn write(sh: &Shell, page: PathBuf, html: &str) -> Result<PathBuf> {
    sh.write_file(&page, html)?;
    println!("Built {} ({} bytes)", page.display(), html.len());
    Ok(page)
}

fn assemble(sh: &Shell, glue: &str, gzipped_wasm: &[u8], notices: &str) -> Result<String> {
    let style = join(sh, stylesheets(sh)?)?;
    let script = join(sh, SCRIPTS.map(PathBuf::from))?;
    let glue = without_indentation(glue);
    let policy = format!(
        "default-src 'none'; script-src {} {} 'wasm-unsafe-eval'; style-src {}; worker-src blob:; \
         img-src data: blob:; base-uri 'none'; form-action 'none'",
        policy_hash(&glue),
        policy_hash(&script),
        policy_hash(&style),
    );

    let parts = [
        ("policy", policy),
        ("stamp", stamp::of_sources()?),
        ("style", style),
        ("glue", glue),
        ("script", script),
        ("worker", sh.read_file("www/js/worker.js")?),
        ("notices", notices.replace('&', "&amp;").replace('<', "&lt;")),
        ("wasm", BASE64_STANDARD.encode(gzipped_wasm)),
    ];
    let fill = |html: String, (name, part): (&str, String)| html.replacen(&format!("{{{{{name}}}}}"), &part, 1);
    Ok(parts.into_iter().fold(sh.read_file("www/page.html")?, fill))
}

pub fn gzip(wasm: &[u8], effort: Compression) -> Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), effort);
    packer.write_all(wasm)?;
    Ok(packer.finish()?)
}

/// Slower than [`gzip`] at its best, and smaller. Further iterations gain little.
fn gzip_tightly(wasm: &[u8]) -> Result<Vec<u8>> {
    let (options, mut packed) = (zopfli::Options { iteration_count: 3.try_into()?, ..Default::default() }, Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, wasm, &mut packed)?;
    Ok(packed)
}

/// What is shared comes first, so that a workspace's rules win.
fn stylesheets(sh: &Shell) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in ["shared", "garden", "growth", "lab"] {
        files.extend(sh.read_dir(format!("www/css/{folder}"))?);
    }
    files.retain(|path| path.extension().is_some_and(|ending| ending == "css"));
    Ok(files)
}

fn join(sh: &Shell, files: impl IntoIterator<Item = PathBuf>) -> Result<String> {
    files.into_iter().map(|file| Ok(without_indentation(&sh.read_file(file)?))).collect()
}

fn without_indentation(text: &str) -> String {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

fn policy_hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}
