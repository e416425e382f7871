//! `cargo xtask dist`: an archive that runs wherever it is unpacked.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{licences, page, stamp, target_dir};

/// A draft has a folder of its own, so that it is never taken for the real one.
pub fn pack(sh: &Shell, is_draft: bool) -> Result<()> {
    // The page comes first, because the binary embeds it.
    if !is_draft && stamp::check().is_err() {
        page::build(sh)?;
    }
    let (flag, built, dist) =
        if is_draft { (None, "debug", "dist-draft") } else { (Some("--release"), "release", "dist") };
    cmd!(sh, "cargo build --locked {flag...} --package illusion-garden").run()?;

    let name = format!("illusion-garden-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = target_dir().join(dist);
    sh.remove_path(&dist)?;
    let folder = sh.create_dir(dist.join(&name))?;
    sh.copy_file(target_dir().join(format!("{built}/illusion-garden{EXE_SUFFIX}")), &folder)?;
    sh.copy_file("index.html", &folder)?;
    sh.copy_file("LICENSE", &folder)?;
    sh.write_file(folder.join("NOTICES-binary.txt"), licences::of_binary(sh)?)?;
    sh.write_file(folder.join("NOTICES-page.txt"), licences::of_page(sh)?)?;

    let archive = dist.join(format!("{name}.tar.gz"));
    cmd!(sh, "tar -czf {archive} -C {dist} {name}").run()?;
    println!("Packed {}", archive.display());
    Ok(())
}
