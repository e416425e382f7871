//! Small pieces of English for messages and captions.

pub(crate) use document::words::{capitalised, count, excerpt, list};

use crate::{Doors, Material, Materials, Pos, Sample, Side};

/// Counted from 1, as people do.
pub fn place(pos: Pos) -> String {
    document::words::place((pos.x.into(), pos.y.into()))
}

/// The nearest of the eight points of the compass.
pub(crate) fn bearing(from: Pos, to: Pos) -> String {
    let (east, south) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    let down = (2 * south.abs() >= east.abs()).then_some(if south > 0 { "south" } else { "north" });
    let across = (2 * east.abs() >= south.abs()).then_some(if east > 0 { "east" } else { "west" });
    Vec::from_iter(down.into_iter().chain(across)).join("-")
}

/// What a sample has that cannot be walked on.
pub(crate) fn obstacles(sample: &Sample) -> &'static str {
    match (sample.has(Material::Pond), sample.has(Material::Grove)) {
        (true, true) => "water or groves",
        (false, true) => "groves",
        (_, false) => "water",
    }
}

pub(crate) fn materials(materials: Materials) -> String {
    list(&Vec::from_iter(materials.iter().map(Material::name)))
}

/// As in "no courtyard and no pond".
pub(crate) fn none_of(materials: Materials) -> String {
    list(&Vec::from_iter(materials.iter().map(|material| format!("no {}", material.name()))))
}

pub(crate) fn doors(doors: Doors) -> String {
    let sides = list(&doors.iter().map(Side::name).collect::<Vec<_>>());
    match doors.len() {
        0 => "No doors".to_owned(),
        1 => format!("One door, {sides}"),
        _ => format!("Doors {sides}"),
    }
}
