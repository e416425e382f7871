//! What every source becomes: named tiles, and what may stand next to what.

use std::fmt::Write;
use std::sync::Arc;

use anyhow::Result;
use mapgen::{Group, Legend, LegendEntry, Value, family, goes_by, values_named};
use raster::Picture;
use serde::{Deserialize, Serialize};

use crate::drawing::Drawing;
use crate::edges::Edges;
use crate::files::File;
use crate::layout::Layout;
use crate::names::safe_name;
use crate::terrain::{self, Analysis, Feature, FeatureKind, GroundTile, Layers, Markings};
use crate::tile::{SampleMap, Tile, TileSize};
use crate::tiled::template::Template;

/// Where the rules come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Grammar {
    Samples(Vec<SampleMap>),
    /// One entry a tile.
    Labels(Vec<Edges>),
    TerrainSet(Markings),
    /// The allowed (left, right) and (upper, lower) tiles.
    Pairs {
        across: Vec<(usize, usize)>,
        down: Vec<(usize, usize)>,
    },
}

/// Tiles of one size, at least one of them, with their rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Tileset {
    /// Those of the source come first. The rest are for matching by terrain, and have no weight.
    pub(crate) tiles: Vec<Tile>,
    pub(crate) grammar: Grammar,
    /// The layers and tile ids to export, when the source is a Tiled map.
    pub(crate) template: Option<Template>,
    /// Present if tiles overlap, so that their art, which is cut to the cell, is not all of them.
    pub(crate) drawing: Option<Arc<Drawing>>,
    /// Absent if the source cannot be matched by terrain.
    pub(crate) analysis: Option<Arc<Analysis>>,
    pub(crate) features: Vec<Feature>,
    /// The groups that Tiled's files name. One takes the place of a feature's with the same name.
    pub(crate) named: Vec<Group>,
}

impl Tileset {
    /// A tile that may stand all round itself is a terrain, unless that is left to a sample to show.
    pub(crate) fn new(tiles: Vec<Tile>, grammar: Grammar) -> Self {
        let fills = |&tile: &usize| match &grammar {
            Grammar::Samples(_) | Grammar::TerrainSet(_) => false,
            Grammar::Labels(edges) => edges[tile].iter().all(|edge| *edge == edges[tile][0]),
            Grammar::Pairs { across, down } => across.contains(&(tile, tile)) && down.contains(&(tile, tile)),
        };
        let mut features = Vec::<Feature>::new();
        for tile in (0..tiles.len()).take(terrain::MOST_TILES).filter(fills).map(|tile| &tiles[tile]) {
            let title = family(&tile.name).unwrap_or(&tile.name);
            if tile.weight > 0.0 && features.iter().all(|it| it.title != title) {
                let values = (0..).zip(&tiles).filter(|(_, it)| goes_by(&it.name, title)).map(|(value, _)| value);
                features.push(Feature::terrain(Some(title), 0, tile, values.collect()));
            }
        }
        Self { tiles, grammar, template: None, drawing: None, analysis: None, features, named: Vec::new() }
    }

    /// Of samples that have one layer, and no terrain set.
    pub(crate) fn of_samples(tiles: Vec<Tile>, samples: Vec<SampleMap>) -> Self {
        if tiles.len() > terrain::MOST_TILES {
            return Self::new(tiles, Grammar::Samples(samples));
        }
        let ground = |tile: &Tile| GroundTile { art: tile.art.clone(), count: tile.weight as usize, marks: None };
        let (grounds, parts) =
            (tiles.iter().map(ground).collect(), (0..tiles.len()).map(|tile| (tile, None)).collect());
        let mut layers = Layers { grounds, overlays: Vec::new(), tiles: parts };
        let analysis = Analysis::new(&mut layers, &samples).map(Arc::new);
        let features = analysis.iter().flat_map(|it| it.features(&layers, &tiles, |_, _| None)).collect();
        Self { analysis, features, ..Self::new(tiles, Grammar::Samples(samples)) }
    }

    /// Without those that only matching by terrain has.
    pub fn own_tiles(&self) -> &[Tile] {
        let is_own = |tile: &Tile| tile.weight > 0.0 || !self.is_learnt();
        &self.tiles[..self.tiles.partition_point(is_own)]
    }

    /// Its terrains, and then its kinds of object.
    pub fn features(&self) -> &[Feature] {
        &self.features
    }

    pub fn terrains(&self) -> impl Iterator<Item = &Feature> {
        self.features.iter().filter(|feature| feature.kind == FeatureKind::Terrain)
    }

    pub(crate) fn groups(&self) -> Vec<Group> {
        let own = self.features.iter().map(|feature| &feature.group);
        let is_named = |group: &Group| self.named.iter().any(|it| it.name == group.name);
        self.named.iter().chain(own.filter(|group| !is_named(group))).cloned().collect()
    }

    /// Its features, and the terrains that only a terrain set knows of.
    pub(crate) fn legend(&self) -> Legend {
        let entry = |group: &Group, title: &str, picture| LegendEntry {
            name: group.name.clone(),
            title: title.into(),
            picture,
        };
        let mut legend =
            Legend(self.features.iter().map(|it| entry(&it.group, &it.title, it.picture.clone())).collect());
        for group in &self.named {
            if let (Some(title), Some(&tile), None) =
                (group.name.strip_prefix("terrain:"), group.values.first(), legend.entry(&group.name))
            {
                legend.0.push(entry(group, title, self.portrait(tile as usize)));
            }
        }
        legend
    }

    /// The tiles that go by any of these names, as in a rule.
    pub fn values_named(&self, names: &[String]) -> Result<Vec<Value>> {
        values_named(&self.names(), &self.groups(), "tile", names)
    }

    /// Whether a map can be sketched, and given more or less of each feature.
    pub fn has_terrain_guide(&self) -> bool {
        self.can_match_terrain() || matches!(self.grammar, Grammar::TerrainSet(_))
    }

    pub fn can_match_terrain(&self) -> bool {
        self.analysis.is_some()
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.tiles.iter().map(|tile| tile.name.clone()).collect()
    }

    pub fn tile_size(&self) -> TileSize {
        [self.tiles[0].art.width, self.tiles[0].art.height]
    }

    pub fn layout(&self) -> Layout {
        self.drawing().map_or(Layout::new(self.tile_size(), false), |drawing| drawing.layout)
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        self.drawing.as_deref()
    }

    /// A tile's art, with whatever stands out of its cell.
    pub fn portrait(&self, tile: usize) -> Picture {
        self.drawing().map_or_else(|| self.tiles[tile].art.clone(), |drawing| drawing.portrait(tile))
    }

    /// Whether the rules are learnt from a sample, so that matching applies and weights are counts.
    pub fn is_learnt(&self) -> bool {
        matches!(self.grammar, Grammar::Samples(_))
    }

    /// The labels of a tile, when the rules are edge labels.
    pub fn edges(&self, tile: usize) -> Option<&Edges> {
        match &self.grammar {
            Grammar::Labels(edges) => edges.get(tile),
            _ => None,
        }
    }

    /// A PNG of each tile, and `tiles.tsv`, which lists them with their names and counts.
    pub fn unique_tiles(&self) -> Vec<File> {
        let measure = if self.is_learnt() { "count" } else { "weight" };
        let mut table = format!("file\ttile\t{measure}\n");
        let mut files = Vec::new();
        for (index, tile) in self.own_tiles().iter().enumerate() {
            let name = format!("{index:03}-{}.png", safe_name(&tile.name));
            // A spreadsheet would run a cell that starts like a formula.
            let guard = if tile.name.starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
            _ = writeln!(table, "{name}\t{guard}{}\t{}", tile.name, tile.weight);
            files.push(File { name, contents: self.portrait(index).into_png().into() });
        }
        files.push(File { name: "tiles.tsv".into(), contents: table.into_bytes().into() });
        files
    }
}
