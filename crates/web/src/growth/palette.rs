//! What a cell can show, by [`Value`].

use kurbo::{Rect, Size};
use mapgen::{Group, Legend, Value};
use raster::{Colour, Picture};
use scene::{Node, Scene};

#[derive(Clone, PartialEq)]
pub struct Palette {
    /// "colour" or "tile".
    pub noun: &'static str,
    pub names: Vec<String>,
    pub groups: Vec<Group>,
    pub legend: Legend,
    pub art: Vec<Picture>,
}

impl Palette {
    pub fn of_colours(colours: &[Colour]) -> Self {
        Self {
            noun: "colour",
            names: colours.iter().map(Colour::to_string).collect(),
            groups: Vec::new(),
            legend: Legend::default(),
            art: colours.iter().map(|&colour| Picture::filled(1, 1, colour)).collect(),
        }
    }

    /// Some of this art, or a grid of it, over `rect`. Small art is pixel art, and stays sharp.
    pub fn scene(&self, picture: &Picture, rect: Rect) -> Scene {
        let smooth = self.art.first().is_some_and(|art| art.width > 32);
        Scene { nodes: vec![Node::Image { bitmap: art::picture::bitmap(picture), rect, smooth }], ..Scene::new(rect) }
    }

    pub fn swatch(&self, value: Value, rect: Rect) -> Option<Scene> {
        let art = self.art.get(value as usize)?;
        let size = Size::new(art.width as f64, art.height as f64);
        let fitted = Rect::from_center_size(rect.center(), size * (rect.size().min_side() / size.max_side()));
        Some(Scene { bounds: rect, ..self.scene(art, fitted) })
    }

    pub fn name(&self, value: Value) -> &str {
        self.names.get(value as usize).map_or("", String::as_str)
    }
}
