//! Internal to Illusion Garden: a display list, aids for drawing one, and its SVG and PNG back ends.
//!
//! Everything is drawn once, as a [`Scene`]. Coordinates are scene units with x to the right and y down; colours
//! are sRGB with straight alpha.
//!
//! ```
//! use kurbo::{Circle, Rect};
//! use scene::{Colour, Node, Scene};
//!
//! let mut scene = Scene::new(Rect::new(0.0, 0.0, 64.0, 64.0));
//! scene.push(Node::fill(Circle::new((32.0, 32.0), 8.0), Colour::hex(0xD6482B)).class("medallion"));
//! assert!(scene.to_svg().contains(r#"<circle class="medallion" cx="32" cy="32" r="8""#));
//! assert!(scene.to_png(2.0).is_ok());
//! ```

mod bitmap;
mod colour;
mod cutting;
mod extent;
mod lettering;
mod measure;
pub mod motif;
mod node;
mod page;
pub mod palette;
mod raster;
pub mod shapes;
mod svg;

pub use ::raster::{Caption, PictureError};
pub use bitmap::Bitmap;
pub use colour::Colour;
pub use lettering::lettering;
pub use node::{Cap, GLOW, Node, Paint, Shape, Stroke, append};
pub use page::{Align, Face, Page, Text};
pub use svg::{escape_xml, path_data};

use kurbo::Rect;

/// A picture: nodes in painting order, back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// What an export shows. Nodes may reach beyond it.
    pub bounds: Rect,
    /// Fills the bounds first; without it they are transparent.
    pub background: Option<Colour>,
    pub caption: Caption,
    pub nodes: Vec<Node>,
}

impl Scene {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, ..Self::default() }
    }

    /// Paints `node` over what is there. A node that would show nothing is dropped.
    pub fn push(&mut self, node: Node) {
        if !node.is_blank() {
            self.nodes.push(node);
        }
    }
}

impl Extend<Node> for Scene {
    fn extend<I: IntoIterator<Item = Node>>(&mut self, nodes: I) {
        nodes.into_iter().for_each(|node| self.push(node));
    }
}
