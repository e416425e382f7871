//! Work as it is saved, and as the page keeps it between visits: the source's own files, and the map.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use document::Format;
use document::sort::inserted;
use mapgen::{Grid, MapSource, Settings, Unfinished, goes_by};
use serde::{Deserialize, Serialize};

use super::source::{TileSource, View, Work};
use crate::map::NamedMap;
use crate::options::{Matching, Options};
use crate::pictures::Alignment;
use crate::source::{Kind, Reading};
use crate::tile::TileSize;
use crate::tiled::json::is_tiled_json;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// By path, in base64.
    files: BTreeMap<String, String>,
    tile: Option<TileSize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    alignments: BTreeMap<String, Alignment>,
    subset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain_set: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    example: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shades_reachable: bool,
    settings: Settings,
    options: Options,
    result: NamedMap,
    pins: NamedMap,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<Unfinished<Options>>,
}

/// In the lowest version that can hold it.
pub fn save(work: &Work) -> Vec<u8> {
    write(work, needs_version_3(work))
}

/// For the page's own copies. Rather than wait for a trial to say which version is needed, it takes the newest.
pub fn save_at_once(work: &Work) -> Vec<u8> {
    let (settings, options) = work.made_with();
    write(work, !work.is_ready() || !work.source().is_ready(options, settings) || needs_version_3(work))
}

fn write(work: &Work, is_version_3: bool) -> Vec<u8> {
    let (source, (settings, options)) = (work.source(), work.made_with());
    let files = source.files();
    let blank = Grid::empty(settings.width, settings.height);
    let Reading { tile, alignments, subset, terrain_set } = source.reading();
    let is_flush = alignments.values().all(|alignment| *alignment == Alignment::FLUSH);
    let saved = Saved {
        files: inserted(files.iter().map(|(name, file)| (name.to_owned(), BASE64_STANDARD.encode(file)))),
        tile,
        alignments: inserted(alignments.into_iter().filter(|(_, alignment)| *alignment != Alignment::FLUSH)),
        subset,
        terrain_set,
        example: source.is_example,
        shades_reachable: work.view.shades_reachable,
        settings: settings.clone(),
        options: options.clone(),
        result: source.tileset.named(work.result().map_or(&blank, |result| &result.cells)),
        pins: source.tileset.named(work.pins()),
        unfinished: work.unfinished(),
    };
    let mut envelope = Format::TilesWorkspace.wrap(saved);
    // A reader of version 1 knows files by their names alone.
    envelope.version += u32::from(files.has_namesakes());
    // One of version 2 cuts every picture from its corner.
    if !is_flush || is_version_3 || is_newer_tiled(source) {
        envelope.version = 3;
    }
    envelope.to_json().into_bytes()
}

/// Whether it is a Tiled map of a kind that earlier readers refuse.
fn is_newer_tiled(source: &TileSource) -> bool {
    source.tileset.layout().is_isometric
        || matches!(source.kind, Kind::TerrainSet { .. })
        || source.tileset.template.as_ref().is_some_and(|template| !template.is_all_in_files)
        || source.files.iter().any(|(_, file)| is_tiled_json(file))
}

/// Whether it has what earlier readers know nothing of: pooled maps, terrains, a sketch or a level's rules.
fn needs_version_3(work: &Work) -> bool {
    let source = work.source();
    let uses_terrains = |(settings, options): (&Settings, &Options)| {
        let is_group = |name: &mut String| !source.names().iter().any(|known| goes_by(known, name));
        source.chosen(options, settings).matching == Matching::Terrain
            || options.sketch.is_some()
            || !settings.rules.blocked().is_empty()
            || settings.rules.places().next().is_some()
            || settings.rules.clone().names_mut().any(is_group)
    };
    let has_added_tile = work.shown().filled().any(|(_, tile)| tile as usize >= source.tileset.own_tiles().len());
    (source.kind == Kind::Tiled && source.paths.len() > 1)
        || has_added_tile
        || [work.made_with(), (work.settings(), work.options())].into_iter().any(uses_terrains)
}

pub fn restore(file: &[u8]) -> Result<Work> {
    let saved: Saved = Format::TilesWorkspace.read(file)?;
    let flush = saved.files.keys().map(|path| (path.clone(), Alignment::FLUSH));
    let alignments = inserted(flush.chain(saved.alignments));
    let reading = Reading { tile: saved.tile, alignments, subset: saved.subset, terrain_set: saved.terrain_set };
    let unpack = |(name, text): (String, String)| match BASE64_STANDARD.decode(text) {
        Ok(file) => Ok((name, file)),
        Err(_) => Err(anyhow!("The kept copy of {name} is damaged. Open the original again.")),
    };
    let files = saved.files.into_iter().map(unpack).collect::<Result<_>>()?;
    let mut source = TileSource::open(&files, &reading)?;
    source.is_example = saved.example;
    let (result, pins) = (source.tileset.adopt(&saved.result)?.map, source.tileset.adopt(&saved.pins)?.map);
    let mut work = Work::new(source, saved.options, saved.settings)?;
    work.view = View { shades_reachable: saved.shades_reachable };
    work.restored(&result, &pins, saved.unfinished)
}
