//! A tileset's terrain sets: Tiled's Wang sets, and the terrain types that came before them.

use std::collections::BTreeMap;

use document::sort::distinct;
use roxmltree::Node;
use serde::{Deserialize, Serialize};

use super::gid::Gid;
use crate::xml::children;

/// The colours that a terrain set gives a tile, clockwise from its top edge through its corners. 0 is none.
pub(crate) type Colours = [usize; 8];

/// Left to right, or top to bottom.
pub(crate) fn along(colours: Colours, side: usize) -> [usize; 3] {
    [[7, 0, 1], [1, 2, 3], [5, 4, 3], [7, 6, 5]][side].map(|place| colours[place])
}

pub(crate) fn flipped(mut colours: Colours, gid: Gid) -> Colours {
    // Each flip mirrors the places about some axis.
    for (is_flipped, twice_axis) in gid.flips().into_iter().zip([14, 8, 12]) {
        if is_flipped {
            colours = std::array::from_fn(|place| colours[(twice_axis - place) % 8]);
        }
    }
    colours
}

/// What a terrain set marks. A mixed one marks both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Places {
    pub edges: bool,
    pub corners: bool,
}

impl Places {
    fn has(self, place: usize) -> bool {
        [self.edges, self.corners][place % 2]
    }

    /// With 0 in the other places.
    pub fn masked(self, colours: Colours) -> Colours {
        std::array::from_fn(|place| if self.has(place) { colours[place] } else { 0 })
    }

    pub fn marked(self, colours: Colours) -> impl Iterator<Item = usize> {
        (0..8).filter(move |&place| self.has(place)).map(move |place| colours[place])
    }

    /// The colour of a tile that has no other.
    pub fn whole_colour(self, colours: Colours) -> Option<usize> {
        self.marked(colours).next().filter(|&first| self.marked(colours).all(|colour| colour == first))
    }
}

pub(crate) struct TerrainSet {
    pub name: String,
    /// The name and the probability of each, from colour 1.
    pub colours: Vec<(String, f64)>,
    /// By their numbers in the tileset.
    pub tiles: Vec<(u32, Colours)>,
    pub places: Places,
}

impl TerrainSet {
    /// Reads a `<tileset>`. Marks that make no sense are passed over, as the tile can do without.
    pub fn all_of(tileset: Node) -> Vec<Self> {
        let number = |node: Node, attribute| node.attribute(attribute)?.trim().parse().ok();
        let mut all = Vec::new();
        for set in children(tileset, "wangsets").flat_map(|sets| children(sets, "wangset")) {
            // Before Tiled 1.5, corners and edges each had their own colours.
            let mut listed = colours(set, "wangcornercolor");
            let before_edges = listed.len();
            listed.extend(colours(set, "wangedgecolor").into_iter().chain(colours(set, "wangcolor")));
            let tile = |tile: Node| {
                let mut marks = wang_id(tile.attribute("wangid")?)?;
                marks.iter_mut().step_by(2).filter(|it| **it > 0).for_each(|it| *it = it.saturating_add(before_edges));
                Some((number(tile, "tileid")?, marks))
            };
            let name = set.attribute("name").unwrap_or_default();
            all.push(Self::new(name, listed, children(set, "wangtile").filter_map(tile)));
        }
        if let Some(types) = children(tileset, "terraintypes").next() {
            let tiles = children(tileset, "tile")
                .filter_map(|tile| number(tile, "id").zip(old_corners(tile.attribute("terrain")?)));
            // As Tiled names it.
            all.push(Self::new("Terrains", colours(types, "terrain"), tiles));
        }
        all
    }

    fn new(name: &str, colours: Vec<(String, f64)>, tiles: impl Iterator<Item = (u32, Colours)>) -> Self {
        let tiles = Vec::from_iter(tiles.filter(|(_, colours)| *colours != [0; 8]));
        let [edges, corners] =
            [0, 1].map(|first| tiles.iter().any(|(_, colours)| colours[first..].iter().step_by(2).any(|&it| it > 0)));
        Self { name: name.trim().into(), colours, tiles, places: Places { edges, corners } }
    }
}

/// A tile's colours in one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Marks {
    pub set: usize,
    colours: Colours,
}

impl Marks {
    /// Left to right, or top to bottom.
    pub fn along(self, side: usize) -> [usize; 3] {
        along(self.colours, side)
    }

    /// Top left, top right, bottom left and bottom right.
    pub fn corners(self) -> [usize; 4] {
        [7, 1, 5, 3].map(|place| self.colours[place])
    }

    /// The colour of all its corners, if it has no other.
    pub fn whole_colour(self) -> Option<usize> {
        let colour = self.colours[1];
        (colour > 0 && self.corners() == [colour; 4] && self.colours.iter().all(|&it| it == 0 || it == colour))
            .then_some(colour)
    }
}

/// Those of all a map's tilesets.
#[derive(Default)]
pub(crate) struct TerrainSets {
    /// Each set's names for its colours, from colour 1.
    names: Vec<Vec<String>>,
    /// By tile id. A tile that is in several sets counts in the first.
    marks: BTreeMap<u32, Marks>,
    /// The ids that Tiled never paints with.
    unused: Vec<u32>,
}

impl TerrainSets {
    /// Reads a `<tileset>`.
    pub fn add(&mut self, tileset: Node, first_gid: u32) {
        let id = |node: Node, attribute| first_gid.checked_add(node.attribute(attribute)?.trim().parse().ok()?);
        for set in TerrainSet::all_of(tileset) {
            for (number, colours) in set.tiles {
                self.marks.entry(first_gid.saturating_add(number)).or_insert(Marks { set: self.names.len(), colours });
            }
            self.names.push(set.colours.into_iter().map(|(name, _)| name).collect());
        }
        let is_unused = |tile: &Node| tile.attribute("probability").is_some_and(|it| it.parse() == Ok(0.0));
        self.unused.extend(children(tileset, "tile").filter(is_unused).filter_map(|tile| id(tile, "id")));
    }

    pub fn marks(&self, gid: Gid) -> Option<Marks> {
        self.marks.get(&gid.id()).map(|&marks| Marks { colours: flipped(marks.colours, gid), ..marks })
    }

    pub fn colour_name(&self, set: usize, colour: usize) -> Option<&str> {
        self.names[set].get(colour - 1).map(String::as_str)
    }

    /// One tile for each marking that these lack, of the sets that they are in.
    pub fn missing_from(&self, known: &[Marks]) -> Vec<Gid> {
        let is_missing = |marks: &Marks| !known.contains(marks) && known.iter().any(|known| known.set == marks.set);
        let missing = self.marks.iter().filter(|(id, marks)| !self.unused.contains(id) && is_missing(marks));
        let mut missing = distinct(missing.map(|(&id, marks)| (marks, id)));
        missing.dedup_by_key(|(marks, _)| *marks);
        missing.into_iter().map(|(_, id)| Gid::new(id)).collect()
    }
}

fn colours(parent: Node, tag: &'static str) -> Vec<(String, f64)> {
    let read = |colour: Node| {
        let probability = colour.attribute("probability").and_then(|it| it.trim().parse().ok());
        let probability = probability.filter(|it| (0.0..=1e9).contains(it)).unwrap_or(1.0);
        (colour.attribute("name").unwrap_or_default().trim().to_owned(), probability)
    };
    children(parent, tag).map(read).collect()
}

/// Eight numbers or, before Tiled 1.5, eight hexadecimal digits from last to first.
pub(super) fn wang_id(text: &str) -> Option<[usize; 8]> {
    if let Some(digits) = text.strip_prefix("0x") {
        let packed = u32::from_str_radix(digits, 16).ok()?;
        return Some(std::array::from_fn(|place| (packed >> (4 * place) & 15) as usize));
    }
    text.split(',').map(|colour| colour.trim().parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Four corners row by row, counted from 0, and empty where there is no terrain.
fn old_corners(text: &str) -> Option<[usize; 8]> {
    let colours = text.split(',').map(|colour| colour.trim().parse::<u16>().map_or(0, |index| usize::from(index) + 1));
    let [top_left, top_right, bottom_left, bottom_right] = Vec::from_iter(colours).try_into().ok()?;
    Some([0, top_right, 0, bottom_right, 0, bottom_left, 0, top_left])
}
