//! Tiles in an editor: opening files, the edits that only tiles have, and saving.

mod export;
mod remedies;
mod saved;
mod source;
mod steering;

use anyhow::Result;
use document::Format;
use mapgen::{MapSource, Settings, When};
use strum::IntoEnumIterator;

pub use self::export::{MapExport, map_json, map_png, map_tmx, mask_png};
pub use self::saved::{restore, save, save_at_once};
pub use self::source::{Command, TileSource, View, Work};
pub use self::steering::{sketch, sketched_terrains};
use crate::files::Bundle;
use crate::map::Filter;
use crate::options::{Matching, Options};
use crate::presets::Preset;
use crate::source::Reading;

/// Opens files that came together: saved work, a map to start from, or another source.
pub fn open_files(work: &Work, files: &Bundle) -> Result<Command> {
    let only = files.only().map(|(name, file)| (name, file, Format::of(file)));
    match only {
        Some((name, file, Some(Format::TilesWorkspace))) => Ok(Command::Open(Box::new(restore(file)?), name.into())),
        Some((name, file, Some(Format::TileMap))) => work.source().start_from(name, file),
        _ => {
            let source = TileSource::open(files, &Reading::default())?;
            source.files.check_distinct()?;
            let options = options_for(&source, work);
            let settings = settings_for(&source, work);
            Ok(Command::Replace(Box::new(Work::new(source, options, settings)?)))
        }
    }
}

/// A sketch stays with its source, and another source has its matching chosen afresh, unless that was square or relaxed.
fn options_for(source: &TileSource, work: &Work) -> Options {
    let options = work.options().clone();
    if source.title() == work.source().title() {
        options
    } else if options.matching == Matching::Square {
        Options { sketch: None, ..options }
    } else {
        Options { sketch: None, automatic: true, matching: Matching::Cross, ..options }
    }
}

/// The size stays, but one that only came with a preset gives way to that of a larger sample.
fn settings_for(source: &TileSource, work: &Work) -> Settings {
    const LARGEST: usize = 128;
    let settings = work.settings().clone();
    let is_presets = |preset: Preset| preset.name() == work.source().title() && preset.size() == settings.size();
    match source.tileset.sample().filter(|_| work.source().is_example() && Preset::iter().any(is_presets)) {
        Some(sample) => {
            let (width, height) =
                (sample.width.clamp(settings.width, LARGEST), sample.height.clamp(settings.height, LARGEST));
            Settings { width, height, ..settings }
        }
        None => settings,
    }
}

/// Pins the tiles on screen that pass, and empties the other cells.
pub fn filter(work: &Work, filter: &Filter) -> Command {
    let pins = filter.apply(&work.shown());
    let note =
        "What is left is pinned. Grow a map fills the rest, or open another sample of these tiles for the next layer.";
    Command::Start { note: (!pins.is_blank()).then(|| note.to_owned()), pins, regrow: When::Never }
}
