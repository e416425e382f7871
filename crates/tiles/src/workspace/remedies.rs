//! What a map should resemble, and the changes that may help when it does not.

use document::sort::distinct;
use mapgen::measures::shares;
use mapgen::{Comparison, Remedy, Value};

use super::{TileSource, Work};
use crate::options::{Matching, Options};
use crate::tile::TileMap;
use crate::tileset::{Grammar, Tileset};

const WINDOW: usize = 6;

/// A sheet has its own warning, and a map that is told to follow a sketch, or to ignore the sample's shares, need not
/// be like it.
pub(super) fn comparison(source: &TileSource, options: &Options, output: TileMap) -> Option<Comparison> {
    let Grammar::Samples(samples) = &source.tileset.grammar else { return None };
    let is_judged = options.follow_frequencies > 0.0 && options.sketch.is_none() && source.sheet_warning().is_none();
    is_judged.then(|| Comparison {
        samples: samples.iter().map(|sample| sample.converted(Some)).collect(),
        wraps: false,
        also_present: restacked(&source.tileset, &output),
        output,
        window: WINDOW,
    })
}

/// The stacks whose tiles the map has, if only on other ground or flipped.
fn restacked(tileset: &Tileset, map: &TileMap) -> Vec<Value> {
    let Some(template) = &tileset.template else { return Vec::new() };
    let ids = |tile: &Value| template.stacks[*tile as usize].iter().map(|gid| gid.id());

    let used = distinct(shares(map).keys().flatten().flat_map(ids).chain([0]));
    (0..template.stacks.len() as Value).filter(|tile| ids(tile).all(|id| used.binary_search(&id).is_ok())).collect()
}

/// The likeliest to help come first.
pub(super) fn remedies(work: &Work) -> Vec<Remedy<TileSource>> {
    let options = work.source().chosen(work.options(), work.settings());
    let mut remedies = Vec::new();
    let mut add = |label, flags, matching, relax| {
        remedies.push(work.remedy_with(label, flags, Options { matching, relax, ..options.clone() }));
    };
    if !options.matches_terrain() && work.source().tileset.can_match_terrain() {
        let flags = if options.relax { "use --match terrain in place of --relax" } else { "use --match terrain" };
        add("Match its terrains", flags, Matching::Terrain, false);
    }
    if options.matching != Matching::Cross && !options.relax {
        add("Match 4 neighbours", "use --match cross", Matching::Cross, false);
    }
    if options.matching != Matching::Terrain && !options.relax {
        add("Relax the matching", "add --relax", options.matching, true);
    }
    remedies
}
