//! Tiles with a label on each edge. Facing labels must be equal.

mod edit;
mod file;

use std::sync::Arc;

use anyhow::{Result, ensure};
use document::sort::distinct;
use indexmap::IndexSet;
use mapgen::SIDE_NAMES;
use mapgen::area::opposite;
use raster::{Colour, Picture};

pub use edit::LabelEdit;

use crate::edges::{self, Edges, undirected};
use crate::tile::{Tile, TileSize, check_room, check_tile};
use crate::tileset::{Grammar, Tileset};
use crate::transform::Transform;

/// Told apart with any colour vision, and all dark enough for a white letter.
const COLOURS: [u32; 10] =
    [0x2E6B4F, 0xB8482A, 0x2563B0, 0x8A6410, 0x7B4397, 0x17757D, 0xAD356F, 0x555E66, 0x5C6E14, 0x6B4214];

/// A tile as its author drew it. It stands for its turned and mirrored variants too.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub name: String,
    pub edges: Edges,
    /// Of each variant. 0 turns the tile off.
    pub weight: f64,
    pub turns: bool,
    pub mirrors: bool,
    /// Without any, the tile shows the colours of its labels.
    pub art: Option<Arc<Picture>>,
}

impl Design {
    /// A tile of weight 1 with no art and no variants.
    pub fn new(name: &str, edges: [&str; 4]) -> Self {
        let (name, edges) = (name.to_owned(), edges.map(str::to_owned));
        Self { name, edges, weight: 1.0, turns: false, mirrors: false, art: None }
    }

    fn transforms(&self) -> impl Iterator<Item = Transform> {
        let allowed = |k: &u8| (self.turns || k.is_multiple_of(4)) && (self.mirrors || *k < 4);
        (0..8).filter(allowed).map(Transform)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LabelSet {
    pub tile_size: TileSize,
    /// The labels on offer, without directions. Their order gives them their colours.
    pub labels: Vec<String>,
    pub designs: Vec<Design>,
}

/// An edge that no tile can stand against, so that its tile only fits at the border of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unmatched {
    pub design: usize,
    /// An index into its [`Edges`].
    pub side: usize,
}

impl LabelSet {
    /// A set that offers the labels of its designs, at the size of their art.
    pub fn new(designs: Vec<Design>) -> Self {
        let drawn = designs.iter().find_map(|design| design.art.as_ref());
        let tile_size = drawn.map_or([16, 16], |art| [art.width, art.height]);
        let mut set = Self { tile_size, labels: Vec::new(), designs };
        set.offer_used_labels();
        set
    }

    fn offer_used_labels(&mut self) {
        let used = self.designs.iter().flat_map(|design| &design.edges);
        let labels: IndexSet<_> = self.labels.iter().chain(used).map(|label| undirected(label).to_owned()).collect();
        self.labels = Vec::from_iter(labels);
    }

    pub fn colour(&self, label: &str) -> Colour {
        let position = self.labels.iter().position(|offered| offered == undirected(label));
        colour_at(position)
    }

    /// The design's own art, or else four triangles in the colours of its labels.
    pub fn art(&self, design: &Design) -> Picture {
        design
            .art
            .as_deref()
            .cloned()
            .unwrap_or_else(|| self.triangles(design.edges.each_ref().map(|label| self.colour(label))))
    }

    fn triangles(&self, colours: [Colour; 4]) -> Picture {
        let [width, height] = self.tile_size;
        Picture::from_fn(width, height, |x, y| {
            let distances = [y * width, (width - 1 - x) * height, (height - 1 - y) * width, x * height];
            colours[(0..4).min_by_key(|&side| distances[side]).unwrap_or(0)]
        })
    }

    pub fn unmatched(&self) -> Vec<Unmatched> {
        let mut edges = Vec::new();
        for (index, design) in self.designs.iter().enumerate().filter(|(_, d)| d.weight > 0.0) {
            for transform in design.transforms() {
                let labels = edges::transformed(&design.edges, transform);
                for (side, (label, origin)) in labels.into_iter().zip(edges::origins(transform)).enumerate() {
                    edges.push((side, label, Unmatched { design: index, side: origin }));
                }
            }
        }
        let offered = distinct(edges.iter().map(|(side, label, _)| (*side, label)));
        let lonely = edges.iter().filter(|(side, label, _)| offered.binary_search(&(opposite(*side), label)).is_err());
        distinct(lonely.map(|(.., edge)| *edge))
    }

    /// One sentence about an unmatched edge.
    pub fn explain(&self, Unmatched { design, side }: Unmatched) -> String {
        let Design { name, edges, turns, mirrors, .. } = &self.designs[design];
        let (label, facing) = (&edges[side], SIDE_NAMES[opposite(side)]);
        let advice = if *turns || *mirrors {
            format!("Give a tile that turns or mirrors the label {label}.")
        } else {
            format!("Give a tile the label {label} on its {facing}.")
        };
        format!("Nothing matches {label} on the {} of {name:?}. {advice}", SIDE_NAMES[side])
    }

    /// Every distinct variant of every design.
    pub fn tileset(&self) -> Result<Tileset> {
        self.check()?;
        let (mut tiles, mut labels) = (Vec::<Tile>::new(), Vec::new());
        let positions = IndexSet::<String>::from_iter(self.labels.clone());
        let colour = |label: &String| colour_at(positions.get_index_of(undirected(label)));
        for design in &self.designs {
            let first = tiles.len();
            for transform in design.transforms() {
                let edges = edges::transformed(&design.edges, transform);
                let art = match &design.art {
                    Some(art) => transform.picture(art),
                    None => self.triangles(edges.each_ref().map(colour)),
                };
                if !(first..tiles.len()).any(|i| labels[i] == edges && alike(&tiles[i].art, &art)) {
                    let name = format!("{} {}", design.name, transform.0);
                    tiles.push(Tile { name, art, weight: design.weight });
                    labels.push(edges);
                }
            }
        }
        Ok(Tileset::new(tiles, Grammar::Labels(labels)))
    }

    fn check(&self) -> Result<()> {
        let [width, height] = self.tile_size;
        ensure!(!self.designs.is_empty(), "There are no tiles. Add one.");
        check_room(self.designs.iter().flat_map(Design::transforms).count(), self.tile_size)?;
        let mut names = IndexSet::new();
        for Design { name, edges, weight, turns, art, .. } in &self.designs {
            check_tile(name, *weight)?;
            ensure!(names.insert(name.clone()), "Two tiles are named {name:?}. Rename one.");
            ensure!(
                edges.iter().all(|label| !undirected(label).is_empty()),
                "Tile {name:?} has an edge with no label. Label all four."
            );
            ensure!(
                !turns || width == height,
                "Tile {name:?} cannot turn, as it is {width} × {height}. Use square tiles."
            );
            let size = art.as_ref().map_or(self.tile_size, |art| [art.width, art.height]);
            ensure!(
                size == self.tile_size,
                "The art of {name:?} is {} × {}. Make every tile {width} × {height}.",
                size[0],
                size[1]
            );
        }
        Ok(())
    }
}

/// That of the label at this position among those on offer.
fn colour_at(position: Option<usize>) -> Colour {
    Colour::rgb(COLOURS[position.unwrap_or(0) % COLOURS.len()])
}

/// Whether two pictures are the same to the eye. Smooth-edged art is never exactly symmetric.
fn alike(a: &Picture, b: &Picture) -> bool {
    a.cells.iter().zip(&b.cells).all(|(a, b)| a.distance(*b) <= 24 * 24)
}
