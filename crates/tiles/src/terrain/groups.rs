//! The terrains and the kinds of object, as people choose them: by name and by picture.

use document::sort::{Sort, ranked};
use indexmap::IndexSet;
use mapgen::{Grid, Group, Value};
use raster::{Colour, Picture};

use super::{Analysis, Layers};
use crate::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureKind {
    Terrain,
    Object,
}

/// Something that a map can have more or less of.
#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    pub kind: FeatureKind,
    /// Its tiles, under the name that rules know them by: `terrain:Water`, `object:160`.
    pub group: Group,
    /// "Water", "Terrain 2", "Object 5"
    pub title: String,
    pub picture: Picture,
}

/// A ground tile stands out as a plant or a rock if so many of its pixels are far from any colour of the usual one.
const STRIKING_SHARE: f64 = 0.08;
const FAR: u32 = 48 * 48;

impl Feature {
    pub(crate) fn terrain(title: Option<&str>, number: usize, tile: &Tile, values: Vec<Value>) -> Self {
        Self {
            kind: FeatureKind::Terrain,
            group: Group { name: format!("terrain:{}", title.unwrap_or(&tile.name)), values },
            title: title.map_or_else(|| format!("Terrain {number}"), str::to_owned),
            picture: tile.art.clone(),
        }
    }

    /// The mean colour of its picture.
    pub fn colour(&self) -> Colour {
        Colour::blend(self.picture.cells.iter().map(|&colour| (colour, 1)))
    }
}

impl Analysis {
    /// `colour_name` is told a terrain set and one of its colours.
    pub(crate) fn features<'a>(
        &self,
        layers: &Layers,
        tiles: &[Tile],
        colour_name: impl Fn(usize, usize) -> Option<&'a str>,
    ) -> Vec<Feature> {
        let values = |is_meant: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..tiles.len() as Value).filter(|&it| is_meant(it as usize)))
        };
        let (mut features, mut objects, mut titles) = (Vec::new(), Vec::new(), IndexSet::new());
        for terrain in &self.ground.terrains {
            let all = values(&|tile| self.parts[tile].class == terrain.class);
            let bare = Vec::from_iter(all.iter().map(|&it| it as usize).filter(|&it| self.parts[it].overlay.is_none()));
            let bare = ranked(bare, |tile| self.weights[tile]);
            let mut marks = bare.iter().filter_map(|&tile| layers.grounds[layers.tiles[tile].0].marks);
            let title = marks.find_map(|marks| colour_name(marks.set, marks.whole_colour()?));
            let title = title.filter(|title| !title.is_empty() && titles.insert((*title).to_owned()));
            features.push(Feature::terrain(title, features.len() + 1, &tiles[bare[0]], all));
            for &tile in bare[1..].iter().filter(|&&tile| stands_out(&tiles[tile].art, &tiles[bare[0]].art)) {
                objects.push((tiles[tile].name.clone(), vec![tile as Value], tiles[tile].art.clone()));
            }
        }
        for kind in 0..self.objects.kinds {
            let of_kind = self.objects.found.iter().filter(|object| object.kind == kind);
            let Some(shown) = of_kind.max_by_key(|object| (object.cut == [false; 4], object.size())) else { continue };
            let is_part = |&overlay: &usize| self.objects.kind_of[overlay] == kind;
            let id = (0..layers.overlays.len()).filter(is_part).map(|it| layers.overlays[it].id).min().unwrap_or(0);
            let all = values(&|tile| self.parts[tile].overlay.as_ref().is_some_and(is_part));
            objects.push((id.to_string(), all, picture(&shown.overlays, layers)));
        }
        objects.stable_sort_by_key(|(_, tiles, _)| std::cmp::Reverse(tiles.len()));
        features.extend(objects.into_iter().zip(1..).map(|((id, values, picture), number)| Feature {
            kind: FeatureKind::Object,
            group: Group { name: format!("object:{id}"), values },
            title: format!("Object {number}"),
            picture,
        }));
        features
    }
}

fn stands_out(art: &Picture, usual: &Picture) -> bool {
    let small = |art: &Picture| art.resampled(art.width.min(16), art.height.min(16));
    let (art, usual) = (small(art), small(usual).palette());
    let strange = art.cells.iter().filter(|colour| usual.iter().all(|(usual, _)| colour.distance(*usual) > FAR));
    strange.count() as f64 > STRIKING_SHARE * art.cells.len() as f64
}

/// No larger than a button needs.
fn picture(overlays: &Grid<usize>, layers: &Layers) -> Picture {
    const MOST_PIXELS_A_SIDE: usize = 128;
    let (across, down) = layers.overlays[0].art.size();
    let (width, height) = (overlays.width * across, overlays.height * down);
    let step = width.max(height).div_ceil(MOST_PIXELS_A_SIDE);
    Picture::from_fn(width.div_ceil(step), height.div_ceil(step), |x, y| {
        let (x, y) = (x * step, y * step);
        overlays[(x / across, y / down)].map_or(Colour::CLEAR, |it| layers.overlays[it].art[(x % across, y % down)])
    })
}
