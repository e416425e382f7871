//! The tileset XML of mxgmn/WaveFunctionCollapse: symmetry classes and lists of neighbours.

use anyhow::{Result, anyhow, ensure};
use document::sort::distinct;
use indexmap::IndexSet;
use raster::Picture;
use roxmltree::Node;

use crate::decode::Decoder;
use crate::files::{Files, Missing, gather};
use crate::names::{base_name, beside, stem};
use crate::tile::{Tile, check_room, check_tile};
use crate::tileset::{Grammar, Tileset};
use crate::transform::Transform;
use crate::xml::{self, children, optional, required};

/// The variant that each variant becomes when it is turned, and when it is mirrored.
#[derive(Clone, Copy)]
struct Class {
    turned: &'static [u8],
    mirrored: &'static [u8],
}

impl Class {
    fn named(letter: &str) -> Option<Self> {
        let (turned, mirrored): (&[u8], &[u8]) = match letter {
            "X" => (&[0], &[0]),
            "I" => (&[1, 0], &[0, 1]),
            "\\" => (&[1, 0], &[1, 0]),
            "L" => (&[1, 2, 3, 0], &[1, 0, 3, 2]),
            "T" => (&[1, 2, 3, 0], &[0, 3, 2, 1]),
            "F" => (&[1, 2, 3, 0, 7, 4, 5, 6], &[4, 5, 6, 7, 0, 1, 2, 3]),
            _ => return None,
        };
        Some(Self { turned, mirrored })
    }

    fn variants(self) -> u8 {
        self.turned.len() as u8
    }
}

/// A `<tile>`, which stands for all its variants.
struct Family {
    name: String,
    class: Class,
    weight: f64,
    /// The index of variant 0 in the tileset, unless the subset leaves this tile out.
    first: Option<usize>,
}

#[derive(Clone, Copy)]
struct Variant<'a> {
    family: &'a Family,
    number: u8,
}

impl Variant<'_> {
    fn under(self, transform: Transform) -> Self {
        let Class { turned, mirrored } = self.family.class;
        let number = transform.apply(self.number, |n| turned[n as usize], |n| mirrored[n as usize]);
        Self { number, ..self }
    }

    fn index(self) -> Option<usize> {
        Some(self.family.first? + self.number as usize)
    }
}

/// The names of the subsets of a `<set>`.
pub(crate) fn subset_names(set: Node) -> Vec<String> {
    listed(set, "subsets", "subset").filter_map(|node| node.attribute("name")).map(Into::into).collect()
}

/// Reads the `<set>` of the file at `path`, with its pictures.
pub(crate) fn read(set: Node, path: &str, subset: Option<&str>, files: &dyn Files) -> Result<Tileset> {
    let mut families: Vec<_> = listed(set, "tiles", "tile").map(family).collect::<Result<_>>()?;
    check_room(families.len(), [1, 1])?;
    let mut positions = Positions::new();
    for Family { name, .. } in &families {
        ensure!(positions.insert(name.clone()), "Two tiles are named {name:?}. Rename one.");
    }
    let kept = subset.map(|name| members(set, name, &positions)).transpose()?;
    let mut count = 0;
    for (position, family) in families.iter_mut().enumerate() {
        if kept.as_ref().is_none_or(|kept| kept.contains(&position)) {
            family.first = Some(count);
            count += family.class.variants() as usize;
        }
    }
    ensure!(count > 0, "There are no tiles. List some in <tiles>, and in the subset if you use one.");

    let grammar = pairs(set, &families, &positions)?;
    let unique = set.attribute("unique").map_or("false".into(), |word| word.trim().to_lowercase());
    let unique = unique.parse().map_err(|_| anyhow!("unique={unique:?} must be True or False."))?;
    families.retain(|family| family.first.is_some());
    let tiles = draw(&families, unique, path, files)?;
    Ok(Tileset::new(tiles, grammar))
}

fn listed<'a, 'text>(
    set: Node<'a, 'text>,
    list: &'static str,
    item: &'static str,
) -> impl Iterator<Item = Node<'a, 'text>> {
    children(set, list).flat_map(move |list| children(list, item))
}

fn family(node: Node) -> Result<Family> {
    let name: String = required(node, "name")?;
    let letter = node.attribute("symmetry").unwrap_or("X").trim();
    let class = Class::named(letter)
        .ok_or_else(|| anyhow!("Tile {name:?} has the unknown symmetry class {letter:?}. Use X, I, \\, L, T or F."))?;
    let weight = optional(node, "weight")?.unwrap_or(1.0);
    check_tile(&name, weight)?;
    Ok(Family { name, class, weight, first: None })
}

/// Each family's place in the file, by name.
type Positions = IndexSet<String>;

fn position(name: &str, node: Node, positions: &Positions) -> Result<usize> {
    positions
        .get_index_of(name)
        .ok_or_else(|| anyhow!("{} names the unknown tile {name:?}. Add it to <tiles>.", xml::place(node)))
}

fn members(set: Node, subset: &str, positions: &Positions) -> Result<Vec<usize>> {
    let found = listed(set, "subsets", "subset").find(|node| node.attribute("name") == Some(subset));
    let found = found.ok_or_else(|| match subset_names(set).as_slice() {
        [] => anyhow!("There is no subset {subset:?}: this tileset has none. Use the whole set."),
        names => anyhow!("There is no subset {subset:?}. Choose from {}.", names.join(", ")),
    })?;
    let member = |node| position(&required::<String>(node, "name")?, node, positions);
    children(found, "tile").map(member).collect()
}

fn pairs(set: Node, families: &[Family], positions: &Positions) -> Result<Grammar> {
    let variant = |node, side| -> Result<Variant> {
        let text: String = required(node, side)?;
        let numbered = text.rsplit_once(' ').filter(|_| !positions.contains(&text));
        let numbered = numbered.and_then(|(name, k)| Some((name.trim(), k.parse::<u8>().ok()?)));
        let (name, transform) = numbered.unwrap_or((&text, 0));
        ensure!(transform < 8, "{} names {text:?}. Number variants 0 to 7.", xml::place(node));
        let family = &families[position(name, node, positions)?];
        Ok(Variant { family, number: 0 }.under(Transform(transform)))
    };
    let (mut across, mut down) = (Vec::new(), Vec::new());
    for node in listed(set, "neighbors", "neighbor") {
        let (left, right) = (variant(node, "left")?, variant(node, "right")?);
        let (upper, lower) = (right.under(Transform::TURN), left.under(Transform::TURN));
        across.extend(copies(left, right, Transform::UPSIDE_DOWN, Transform::MIRROR));
        down.extend(copies(upper, lower, Transform::MIRROR, Transform::UPSIDE_DOWN));
    }
    Ok(Grammar::Pairs { across: distinct(across), down: distinct(down) })
}

/// A pair and its images along the same axis. One mirror keeps the two in order; the other mirror
/// and the half turn swap them.
fn copies(
    a: Variant,
    b: Variant,
    keeping: Transform,
    swapping: Transform,
) -> impl Iterator<Item = (usize, usize)> + use<> {
    let half = Transform::HALF_TURN;
    let images = [
        (a, b),
        (a.under(keeping), b.under(keeping)),
        (b.under(swapping), a.under(swapping)),
        (b.under(half), a.under(half)),
    ];
    images.map(|(a, b)| a.index().zip(b.index())).into_iter().flatten()
}

/// Whether this is the older layout, `Name/data.xml`.
pub(crate) fn is_data_xml(path: &str) -> bool {
    base_name(path).eq_ignore_ascii_case("data.xml")
}

/// Every variant with its picture, from the folder that is named after the file, or from beside a `data.xml`.
fn draw(families: &[Family], unique: bool, path: &str, files: &dyn Files) -> Result<Vec<Tile>> {
    let variants = || families.iter().flat_map(|f| (0..f.class.variants()).map(move |k| (f, k)));
    let mut decoder = Decoder::default();
    let pictures = gather(variants().filter(|(_, k)| unique || *k == 0).map(|(family, k)| {
        let number = if unique { format!(" {k}") } else { String::new() };
        let name = format!("{}{number}.png", family.name);
        match decoder.load(&beside(path, &format!("{}/{name}", stem(path))), files) {
            Err(error) if error.is::<Missing>() && is_data_xml(path) => decoder.load(&beside(path, &name), files),
            loaded => loaded,
        }
    }))?;
    let side = pictures[0].width;
    check_room(variants().count(), [side, side])?;

    let mut pictures = pictures.into_iter();
    let mut tiles: Vec<Tile> = Vec::new();
    for (family, k) in variants() {
        let name = format!("{} {k}", family.name);
        let art: Picture = if unique || k == 0 {
            Picture::clone(&pictures.next().expect("one was read for each of these"))
        } else {
            Transform(k).picture(&tiles[tiles.len() - k as usize].art)
        };
        let (width, height) = art.size();
        ensure!(
            (width, height) == (side, side),
            "The picture of {name:?} is {width} × {height}. Make every tile {side} × {side}."
        );
        tiles.push(Tile { name, art, weight: family.weight });
    }
    Ok(tiles)
}
