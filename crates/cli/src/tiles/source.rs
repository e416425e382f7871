//! Where the tiles and their rules come from.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use document::Format;
use mapgen::Settings;
use strum::IntoEnumIterator;
use tiles::presets::Preset;
use tiles::workspace::{self, TileSource, Work};
use tiles::{Alignment, Cutting, Files, Kind, Missing, Options, Reading, Source};

use crate::disk;
use crate::inputs::Inputs;
use crate::settings::{parse_point, parse_size};
use crate::terminal::report;

const DEFAULT_SIDE: usize = 24;

#[derive(clap::Args)]
pub struct SourceFlags {
    /// One or more pictures made of tiles, one or more MAP.tmx or MAP.tmj with the same tilesets, or one SET.tsx or SET.tsj with a terrain set, TILESET.xml, LABELS.json or file from "Save work"
    #[arg(value_name = "SOURCE", required_unless_present = "preset")]
    paths: Vec<String>,

    /// A built-in source: islands, canals, ribbons or tulip-fields
    #[arg(long, value_name = "NAME", value_parser = preset, conflicts_with_all = ["paths", "tile", "subset"])]
    preset: Option<Preset>,

    /// The size of a tile in the pictures, in pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    tile: Option<(usize, usize)>,

    /// Where the first whole tile begins in the pictures, in pixels [default: found from each]
    #[arg(long, value_name = "X,Y", value_parser = parse_point, conflicts_with = "preset")]
    tile_offset: Option<(usize, usize)>,

    /// The width of the lines between the tiles in the pictures [default: found from each]
    #[arg(long, value_name = "N", conflicts_with = "preset")]
    tile_spacing: Option<u16>,

    /// Use only this subset of a TILESET.xml
    #[arg(long, value_name = "NAME")]
    subset: Option<String>,

    /// Which terrain set of a SET.tsx or SET.tsj to use [default: its first]
    #[arg(long, value_name = "NAME", conflicts_with = "preset")]
    terrain_set: Option<String>,
}

impl SourceFlags {
    pub fn open(&self, inputs: &Inputs) -> Result<Work> {
        let source = match (self.preset, &self.paths[..]) {
            (Some(preset), _) => preset.work().source().clone(),
            // A pipe can be read only once.
            (_, [path]) if disk::is_file(Path::new(path)) && is_work(&Files::read(inputs, path)?) => {
                let is_unflagged = self.tile.is_none()
                    && self.subset.is_none()
                    && self.terrain_set.is_none()
                    && self.alignment() == Alignment::default();
                ensure!(
                    is_unflagged,
                    "{path}: saved work has its own tile size and subset. Leave --tile, its offset and spacing, --terrain-set and --subset out"
                );
                return workspace::restore(&Files::read(inputs, path)?).map_err(|error| anyhow!("{path}: {error}"));
            }
            _ => TileSource::new(self.read(inputs)?),
        };
        Work::new(source, Options::automatic(), Settings::new(DEFAULT_SIDE, DEFAULT_SIDE))
    }

    fn read(&self, inputs: &Inputs) -> Result<Source> {
        let alignments = self.paths.iter().map(|path| (path.clone(), self.alignment())).collect();
        let reading = Reading {
            tile: self.tile.map(Into::into),
            alignments,
            subset: self.subset.clone(),
            terrain_set: self.terrain_set.clone(),
        };
        let source = Source::open(&self.paths, &reading, inputs)?;
        let Source { kind, tileset, .. } = &source;
        let ([width, height], path) = (tileset.tile_size(), &self.paths[0]);
        match self.tile {
            Some(size) => {
                ensure!(size == (width, height), "{path}: its tiles are {width} × {height}. Leave --tile out")
            }
            None if *kind == Kind::Pictures => match source.sheet_warning() {
                Some(sheet) => bail!("{path}: no size of tile stands out. {sheet}"),
                None => bail!("{path}: give the size of its tiles. The best guess is {}", flags(source.cuttings[0])),
            },
            None => {}
        }
        let is_aligned = *kind == Kind::Pictures || self.alignment() == Alignment::default();
        ensure!(is_aligned, "{path}: only pictures are cut into tiles. Leave --tile-offset and --tile-spacing out");
        if let Some(subset) = self.subset.as_ref().filter(|_| !matches!(kind, Kind::Neighbours { .. })) {
            bail!("{path}: there is no subset {subset:?}, as only tileset XML has any. Leave --subset out");
        }
        match (kind, &self.terrain_set) {
            (Kind::TerrainSet { sets, chosen }, None) if sets.len() > 1 => {
                report(format_args!("note: using the terrain set {chosen:?}. --terrain-set chooses another"));
            }
            (Kind::TerrainSet { .. }, _) | (_, None) => {}
            _ => bail!("{path}: only a Tiled tileset by itself is grown from a terrain set. Leave --terrain-set out"),
        }
        for (path, &cutting) in self.paths.iter().zip(&source.cuttings) {
            let is_found = |offset, spacing| {
                (self.tile_offset.is_none() && offset != [0, 0]) || (self.tile_spacing.is_none() && spacing > 0)
            };
            if is_found(cutting.offset, cutting.spacing) {
                report(format_args!("note: {path} was cut where its tiles were found: {}", flags(cutting)));
            }
        }
        source.warnings().into_iter().for_each(|warning| report(format_args!("warning: {warning}")));
        Ok(source)
    }

    fn alignment(&self) -> Alignment {
        Alignment { offset: self.tile_offset.map(Into::into), spacing: self.tile_spacing.map(Into::into) }
    }
}

fn flags(Cutting { tile: [width, height], offset: [x, y], spacing }: Cutting) -> String {
    let offset = if x + y > 0 { format!(" --tile-offset {x},{y}") } else { String::new() };
    let spacing = if spacing > 0 { format!(" --tile-spacing {spacing}") } else { String::new() };
    format!("--tile {width}x{height}{offset}{spacing}")
}

fn is_work(file: &[u8]) -> bool {
    Format::of(file) == Some(Format::TilesWorkspace)
}

fn preset(name: &str) -> Result<Preset, String> {
    let wanted = name.to_lowercase().replace([' ', '_'], "-");
    let found = Preset::iter().find(|preset| preset.name() == wanted);
    found.ok_or_else(|| format!("choose from {}", Vec::from_iter(Preset::iter().map(Preset::name)).join(", ")))
}

impl Files for Inputs {
    fn read(&self, path: &str) -> Result<Arc<[u8]>> {
        ensure!(disk::exists(Path::new(path)), Missing(vec![path.to_owned()]));
        Inputs::read(self, Path::new(path)).map(Into::into)
    }
}
