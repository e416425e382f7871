//! Pixel worlds, and the illusions that are drawn over them.
//!
//! An illusion's figures have one size in scene units, the same as in a garden. It is the pixels
//! that are larger in a small world and smaller in a large one.

mod blooms;
mod gates;
mod spots;
#[cfg(test)]
mod tests;
mod trellis;

use kurbo::Rect;
use mapgen::MapSource;
use raster::Picture;
use scene::{Caption, Node, PictureError, Scene};
use worlds::{Layer, World};

use self::spots::Field;
use crate::picture::bitmap;

/// A layer's figures. Finding their spots is the slow part, so this is kept while the context fades.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Sets the figures off from the pixels.
    backing: Vec<Node>,
    context: Vec<Node>,
    targets: Vec<Node>,
}

impl Figures {
    pub fn find(pixels: &Picture, layer: Option<Layer>) -> Self {
        let Some(layer) = layer else { return Self::default() };
        let field = Field::new(pixels, pixel_size(pixels.width, pixels.height));
        match layer {
            Layer::Blooms => blooms::figures(&field),
            Layer::Trellis => trellis::figures(&field),
            Layer::Gates => gates::figures(&field),
        }
    }

    /// The pixels that these were found in, with the context at an opacity from 0 to 1.
    pub fn over(&self, pixels: &Picture, context: f64) -> Scene {
        let unit = pixel_size(pixels.width, pixels.height);
        let mut scene = Scene::new(Rect::new(0.0, 0.0, pixels.width as f64 * unit, pixels.height as f64 * unit));
        scene.push(Node::pixels(bitmap(pixels), scene.bounds));
        scene.extend(self.backing.iter().cloned());
        scene.push(Node::faded(context, self.context.clone()));
        scene.extend(self.targets.iter().cloned());
        scene
    }
}

/// Scene units to a pixel: a power of two that makes a world 256 to 1,024 units long.
pub fn pixel_size(width: usize, height: usize) -> f64 {
    let side = width.max(height).next_power_of_two() as f64;
    if side < 64.0 { 512.0 / side } else { (1024.0 / side).min(8.0) }
}

/// The world as its look shows it.
pub fn scene(world: &World) -> Scene {
    let (pixels, look) = (worlds::pixels(world), world.view);
    Scene { caption: caption(world), ..Figures::find(&pixels, look.layer).over(&pixels, look.context_opacity()) }
}

/// [`scene`] as a PNG, with a whole number of its pixels to each of the world's.
pub fn view_png(world: &World, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>, PictureError> {
    scene(world).write_png(png_scale(world), progress)
}

/// Other pixels of the world's size, such as those of a run in progress, as large as [`view_png`].
pub fn enlarged_png(world: &World, pixels: &Picture, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>, PictureError> {
    Scene { caption: caption(world), ..Figures::default().over(pixels, 0.0) }.write_png(png_scale(world), progress)
}

fn png_scale(world: &World) -> f64 {
    let (width, height) = world.made_with().0.size();
    (2.0 / pixel_size(width, height)).max(2.0)
}

/// The result alone, one pixel a cell.
pub fn raw_png(world: &World) -> Result<Vec<u8>, PictureError> {
    bitmap(&worlds::pixels(world)).to_png(&caption(world))
}

fn caption(world: &World) -> Caption {
    Caption { title: world.source().title().to_owned(), description: worlds::summary(world) }
}
