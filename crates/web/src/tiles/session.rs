//! The editor of Tiles, and how its work is kept.

use tiles::presets::Preset;
use tiles::workspace::{self, TileSource};

use crate::growth::Storage;

pub type Session = crate::growth::Session<TileSource>;

pub static STORAGE: Storage<TileSource> = Storage {
    key: "tiles",
    file_name: "tiles-work.json",
    button: "Save work",
    read: workspace::restore,
    write: workspace::save_at_once,
    first: || Preset::Islands.work(),
};
