//! A Tiled tileset by itself. One of its terrain sets says which tiles fit together.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use document::sort::{distinct, ranked};
use document::words::first_few;
use roxmltree::Node;
use scene::escape_xml;

use crate::files::Files;
use crate::names::base_name;
use crate::source::Kind;
use crate::terrain::{Feature, Markings};
use crate::tile::{Tile, check_room, check_tile};
use crate::tiled::gid::Gid;
use crate::tiled::groups::groups;
use crate::tiled::painter::{Painter, layout};
use crate::tiled::sheet::Sheets;
use crate::tiled::template::Template;
use crate::tiled::terrains::{Colours, TerrainSet, flipped};
use crate::tileset::{Grammar, Tileset};
use crate::xml::{self, children, optional, required};

const NO_TERRAIN_SET: &str = "This TSX or TSJ file has no terrain set, so it has tiles but no arrangement to \
    learn. Mark one in Tiled, or open it together with a Tiled map that uses it.";

/// Those that mark any tile.
pub(crate) fn usable_sets(tileset: Node) -> Vec<TerrainSet> {
    TerrainSet::all_of(tileset).into_iter().filter(|set| !set.tiles.is_empty()).collect()
}

/// Reads the `<tileset>` of the file at `path`, with the terrain set that is `wanted` or else its first.
pub(crate) fn read(root: Node, path: &str, wanted: Option<&str>, files: &dyn Files) -> Result<(Kind, Tileset)> {
    let sets = usable_sets(root);
    ensure!(!sets.is_empty(), NO_TERRAIN_SET);
    let names = Vec::from_iter(sets.iter().map(|set| set.name.clone()));
    let wanted = wanted.map_or(&*names[0], str::trim);
    let set = sets.iter().find(|set| set.name == wanted);
    let set = set
        .or_else(|| sets.iter().find(|set| set.name.eq_ignore_ascii_case(wanted)))
        .ok_or_else(|| anyhow!("There is no terrain set {wanted:?}. Choose from {}.", first_few(&names, 16)))?;

    let text = blank_map(root, path)?;
    let document = xml::parse(text.as_bytes())?;
    let (map, grid) = (document.root_element(), layout(document.root_element())?);
    let variants = variants(root, set, grid.cell[0] == grid.cell[1])?;
    check_room(variants.len(), grid.cell)?;
    let stacks = Vec::from_iter(variants.iter().map(|it| vec![it.gid]));
    let sheets = Sheets::read(map, path, &stacks, files)?;
    let painter = Painter::new(map, grid, &sheets)?;
    let mut tiles = Vec::new();
    for (&Variant { gid, weight, .. }, stack) in variants.iter().zip(&stacks) {
        let is_there = gid == Gid::EMPTY || sheets.tile(gid).is_some();
        ensure!(is_there, "The terrain set marks tile {}, which the tileset lacks. Check its picture.", gid.id() - 1);
        check_tile(&gid.to_string(), weight)?;
        tiles.push(Tile { name: gid.to_string(), art: painter.art(stack)?, weight });
    }

    let markings = Markings {
        places: set.places,
        tiles: variants.iter().map(|it| it.colours).collect(),
        probabilities: [1.0].into_iter().chain(set.colours.iter().map(|&(_, probability)| probability)).collect(),
    };
    let feature = |(colour, values): (usize, Vec<u32>)| {
        let shown = ranked(values.clone(), |tile| tiles[tile as usize].weight)[0];
        let title = colour.checked_sub(1).map(|index| &*set.colours[index].0).filter(|name| !name.is_empty());
        Feature::terrain(title, colour, &tiles[shown as usize], values)
    };
    let tileset = Tileset {
        features: markings.whole_tiles().into_iter().map(feature).collect(),
        named: groups(map, &sheets, &stacks)?,
        drawing: painter.into_drawing(&stacks).map(Arc::new),
        template: Some(Template::of_map(map, sheets, stacks)),
        ..Tileset::new(tiles, Grammar::TerrainSet(markings))
    };
    Ok((Kind::TerrainSet { chosen: set.name.clone(), sets: names }, tileset))
}

/// The map that Tiled would make for the tileset, with one layer and no cells.
fn blank_map(tileset: Node, path: &str) -> Result<String> {
    let diamonds = children(tileset, "grid").find(|grid| grid.attribute("orientation") == Some("isometric"));
    let (orientation, width, height): (_, u16, u16) = match diamonds {
        Some(grid) => ("isometric", required(grid, "width")?, required(grid, "height")?),
        None => ("orthogonal", required(tileset, "tilewidth")?, required(tileset, "tileheight")?),
    };
    let file = escape_xml(base_name(path));
    Ok(format!(
        r#"<map orientation="{orientation}" tilewidth="{width}" tileheight="{height}">
        <tileset firstgid="1" source="{file}"/><layer name="Ground"/></map>"#
    ))
}

/// A tile, flipped in one of the ways that the tileset allows.
struct Variant {
    gid: Gid,
    colours: Colours,
    weight: f64,
}

fn variants(tileset: Node, set: &TerrainSet, is_square: bool) -> Result<Vec<Variant>> {
    let allows = |name| children(tileset, "transformations").any(|it| matches!(it.attribute(name), Some("1" | "true")));
    let (across, down, turns) = (allows("hflip"), allows("vflip"), allows("rotate"));
    let is_allowed = |&[diagonal, horizontal, vertical]: &[bool; 3]| {
        let is_mirror = diagonal ^ horizontal ^ vertical;
        let by_turning = turns && (is_square || !diagonal) && (!is_mirror || across || down);
        by_turning || (!diagonal && (across || !horizontal) && (down || !vertical))
    };
    let mut probabilities = BTreeMap::<u32, f64>::new();
    for tile in children(tileset, "tile") {
        probabilities.insert(required(tile, "id")?, optional(tile, "probability")?.unwrap_or(1.0));
    }
    let probability = |number| probabilities.get(&number).copied().unwrap_or(1.0);
    let is_preferred = allows("preferuntransformed");
    let drawn = distinct(set.tiles.iter().filter(|it| is_preferred && probability(it.0) > 0.0).map(|it| it.1));
    let mut variants = Vec::new();
    for flips in (0..8).map(|bits| [4, 1, 2].map(|bit| bits & bit != 0)).filter(is_allowed) {
        for &(number, colours) in &set.tiles {
            let of_colour = |&colour: &usize| match colour.checked_sub(1) {
                None => Ok(1.0),
                Some(index) => set.colours.get(index).map(|&(_, probability)| probability).ok_or_else(|| {
                    anyhow!("Tile {number} has colour {colour}, which its terrain set lacks. Correct it in Tiled.")
                }),
            };
            let weight = probability(number) * colours.iter().map(of_colour).product::<Result<f64>>()?;
            let gid = Gid::new(number.saturating_add(1)).with_flips(flips);
            let colours = flipped(colours, gid);
            if flips == [false; 3] || drawn.binary_search(&colours).is_err() {
                variants.push(Variant { gid, colours, weight: weight.min(1e9) });
            }
        }
    }
    // A lone terrain is painted on nothing.
    if set.colours.len() == 1 && set.tiles.iter().any(|&(_, colours)| set.places.whole_colour(colours).is_none()) {
        variants.push(Variant { gid: Gid::EMPTY, colours: [0; 8], weight: 1.0 });
    }
    Ok(variants)
}
