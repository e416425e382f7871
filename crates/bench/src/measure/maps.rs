//! The time from a Tiled map's files to a new map, with no flags.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use mapgen::{Regrow, Settings};
use tiles::workspace::{TileSource, Work};
use tiles::{Files, Options, Reading, Source};

use crate::{mean, seeds, timed, tries};

const MAPS: [&str; 4] =
    ["tiled/orthogonal-outside.tmx", "tiled/sewers.tmx", "tiled/desert.tmx", "tuxemon/tilemaps/tuxemon-town.tmx"];
const OWN_MAP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tiles/tests/fixtures/village.tmx");
const SEEDS: usize = 3;

struct Disk;

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>> {
        Ok(fs::read(path)?.into())
    }
}

pub fn measure(data: &Path) -> Result<()> {
    println!("| From its files, with no flags | 64 × 64, ms | 256 × 256, ms |\n|---|--:|--:|");
    let paths = MAPS.iter().map(|path| data.join(path)).filter(|path| path.exists()).chain([OWN_MAP.into()]);
    for path in paths.take(tries(MAPS.len() + 1)) {
        let millis = |side| -> Result<f64> {
            let runs = seeds(SEEDS).map(|seed| timed(|| grow(&path, side, seed))).map(|(grown, ms)| grown.map(|()| ms));
            runs.collect::<Result<Vec<_>>>().map(mean)
        };
        println!("| {} | {:.0} | {:.0} |", path.file_name().unwrap_or_default().display(), millis(64)?, millis(256)?);
    }
    Ok(())
}

fn grow(path: &Path, side: usize, seed: u32) -> Result<()> {
    let source = TileSource::new(Source::open(&[path.to_string_lossy().into()], &Reading::default(), &Disk)?);
    let mut work = Work::new(source, Options::automatic(), Settings { seed, ..Settings::new(side, side) })?;
    work.grow(Regrow::Everything)?;
    ensure!(work.is_complete(), "{} is unfinished with seed {seed}", path.display());
    Ok(())
}
