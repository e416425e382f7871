//! The names that Tiled's files give to many tiles at once: `property:collides`, `terrain:Water`, `layer:World`.

use std::collections::BTreeMap;

use anyhow::Result;
use document::sort::distinct;
use indexmap::IndexMap;
use mapgen::{Group, Value};
use roxmltree::Node;

use super::gid::Gid;
use super::layers::{Stack, tile_layers};
use super::sheet::Sheets;
use super::terrains::TerrainSet;
use crate::xml::{self, children};

/// Over all groups. A tile with thousands of properties may be in thousands of stacks.
const MOST_MEMBERS: usize = 1 << 23;

/// A stack is in a group if any of its layers is. A group that the map makes no use of is empty.
pub(crate) fn groups(map: Node, sheets: &Sheets, stacks: &[Stack]) -> Result<Vec<Group>> {
    let mut ids = IndexMap::<String, Vec<u32>>::new();
    for sheet in &sheets.0 {
        let document = xml::parse(sheet.xml.as_bytes())?;
        for (name, number) in properties(document.root_element()).into_iter().chain(terrains(document.root_element())) {
            ids.entry(name).or_default().extend(number.and_then(|number| number.checked_add(sheet.first_gid)));
        }
    }
    let mut holders = BTreeMap::<u32, Vec<Value>>::new();
    let (mut groups, mut layers) = (Vec::new(), IndexMap::<String, Vec<Value>>::new());
    for (index, layer) in tile_layers(map).into_iter().enumerate() {
        let in_layer =
            layers.entry(format!("layer:{}", layer.attribute("name").unwrap_or_default().trim())).or_default();
        for (stack, value) in stacks.iter().zip(0..).filter(|(stack, _)| stack[index] != Gid::EMPTY) {
            in_layer.push(value);
            holders.entry(stack[index].id()).or_default().push(value);
        }
    }
    let mut members = 0;
    for (name, ids) in ids {
        let values = distinct(ids).into_iter().filter_map(|id| holders.get(&id));
        members += values.clone().map(Vec::len).sum::<usize>();
        if members <= MOST_MEMBERS {
            groups.push((name, values.flatten().copied().collect()));
        }
    }
    Ok(groups.into_iter().chain(layers).map(|(name, values)| Group { name, values: distinct(values) }).collect())
}

/// Each name, with the number of a tile that has it, if any does.
type Named = Vec<(String, Option<u32>)>;

fn terrains(tileset: Node) -> Named {
    let mut named = Named::new();
    for set in TerrainSet::all_of(tileset) {
        let name = |colour: usize| {
            let (name, _) = set.colours.get(colour.checked_sub(1)?)?;
            (!name.is_empty()).then(|| format!("terrain:{name}"))
        };
        named.extend((1..=set.colours.len()).filter_map(name).map(|name| (name, None)));
        let whole = |&(number, colours)| Some((name(set.places.whole_colour(colours)?)?, Some(number)));
        named.extend(set.tiles.iter().filter_map(whole));
    }
    named
}

fn properties(tileset: Node) -> Named {
    let mut named = Named::new();
    for tile in children(tileset, "tile") {
        let number = tile.attribute("id").and_then(|id| id.trim().parse().ok());
        for property in children(tile, "properties").flat_map(|list| children(list, "property")) {
            let name = property.attribute("name").unwrap_or_default().trim();
            let value = property.attribute("value").or(property.text()).unwrap_or_default().trim();
            if let Ok(is_true) = value.to_ascii_lowercase().parse::<bool>() {
                named.push((format!("property:{name}"), number.filter(|_| is_true)));
            }
            named.push((format!("property:{name}={value}"), number));
        }
    }
    named
}
