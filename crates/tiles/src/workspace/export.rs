//! The files that a map becomes. Each carries the seed and the settings that made it.

use anyhow::Result;
use mapgen::MapSource;
use raster::Caption;
use serde::{Deserialize, Serialize};

use super::source::Work;
use crate::archive::zip;
use crate::files::File;
use crate::map_picture::{MapPicture, Subject};
use crate::tiled::template::{ObjectLayer, Tmx};

/// What the page offers. Each is one file, because a browser drops or holds back a second download.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum MapExport {
    Png,
    Mask,
    Json,
    ZippedTmx,
    ZippedTmj,
    UniqueTiles,
}

impl MapExport {
    pub fn file_name(self, work: &Work) -> String {
        let ending = match self {
            Self::Png => ".png",
            Self::Mask => "-mask.png",
            Self::Json => ".json",
            Self::ZippedTmx => ".zip",
            Self::ZippedTmj => "-tmj.zip",
            Self::UniqueTiles => return format!("{}-tiles.zip", work.source().name()),
        };
        stem(work) + ending
    }

    /// `progress` hears how much is done, from 0 to 1.
    pub fn make(self, work: &Work, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
        match self {
            Self::Png => map_png(work, progress),
            Self::Mask => mask_png(work, progress),
            Self::Json => Ok(map_json(work)),
            Self::ZippedTmx => zipped(work, ".tmx", |tmx| Ok(tmx.map.clone())),
            Self::ZippedTmj => zipped(work, ".tmj", Tmx::to_json),
            Self::UniqueTiles => Ok(zip(&work.source().tileset.unique_tiles())),
        }
    }
}

pub fn map_png(work: &Work, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
    let caption = Caption { title: work.source().title().to_owned(), description: summary(work) };
    MapPicture::new(&work.source().tileset, &work.shown(), Subject::Tiles)?.to_png(&caption, progress)
}

pub fn mask_png(work: &Work, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
    MapPicture::new(&work.source().tileset, &work.shown(), Subject::Mask)?.to_png(&Caption::default(), progress)
}

pub fn map_json(work: &Work) -> Vec<u8> {
    let (settings, options) = work.made_with();
    work.source().tileset.to_json(&work.shown(), settings, &work.source().chosen(options, settings)).into_bytes()
}

pub fn map_tmx(work: &Work) -> Result<Tmx> {
    let seed = work.result().map(|result| ("seed", result.settings.seed.to_string()));
    let notes = Vec::from_iter(seed.into_iter().chain([("settings", summary(work))]));
    let (tileset, map) = (&work.source().tileset, work.shown());
    let points = tileset.level(&map, work.made_with().0).map(|level| level.points).filter(|points| !points.is_empty());
    tileset.to_tmx(&map, &notes, points.map(|points| ObjectLayer { name: "Objects".into(), points }).as_slice())
}

fn zipped(work: &Work, ending: &str, write: fn(&Tmx) -> Result<String>) -> Result<Vec<u8>> {
    let tmx = map_tmx(work)?;
    let map = File { name: stem(work) + ending, contents: write(&tmx)?.into_bytes().into() };
    Ok(zip(&[vec![map], tmx.images].concat()))
}

fn stem(work: &Work) -> String {
    format!("{}-{}", work.source().name(), work.made_with().0.seed)
}

fn summary(work: &Work) -> String {
    work.summary(|settings, options| {
        let options = work.source().chosen(options, settings);
        let matching = if options.relax { "relaxed".into() } else { format!("{} matching", options.matching) };
        let matching = work.source().tileset.is_learnt().then_some(matching);
        matching.into_iter().chain([settings.search_words()]).chain(settings.wrap_words()).collect()
    })
}
