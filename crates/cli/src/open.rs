//! `illusion-garden open`: the page travels inside the binary.

use std::{env, fs};

use crate::failure::Failure;
use crate::files;

const PAGE: &[u8] = include_bytes!("../../../index.html");

pub fn run() -> Result<(), Failure> {
    // Always the same path, because Firefox keeps a page's storage by its path.
    let folder = dirs::data_dir().unwrap_or_else(env::temp_dir).join("illusion-garden");
    fs::create_dir_all(&folder).map_err(|error| Failure::in_file(&folder, error))?;
    let page = folder.join("index.html");
    files::write(&page, PAGE)?;

    println!("{}", page.display());
    if !has_display() || opener::open_browser(&page).is_err() {
        eprintln!("No browser could be started here. Open that file in one.");
    }
    Ok(())
}

fn has_display() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].iter().any(|name| env::var_os(name).is_some())
}
