//! How far a scene's paint reaches.

use kurbo::{Rect, Shape as _};

use crate::{Node, Paint, Scene, Shape};

impl Scene {
    /// A box outside which nothing is painted, or `None` if the scene is blank.
    pub fn extent(&self) -> Option<Rect> {
        union(self.background.map(|_| self.bounds).into_iter().chain(self.nodes.iter().filter_map(Node::extent)))
    }
}

impl Node {
    pub(crate) fn extent(&self) -> Option<Rect> {
        match self {
            Self::Shape { shape, paint, .. } => {
                let reach = if let Paint::Stroke(stroke) = paint { stroke.width / 2.0 } else { 0.0 };
                shape.extent().map(|outline| outline.inflate(reach, reach))
            }
            Self::Group { nodes, .. } => union(nodes.iter().filter_map(Self::extent)),
            Self::Image { rect, .. } => Some(*rect),
        }
    }
}

impl Shape {
    fn extent(&self) -> Option<Rect> {
        match self {
            Self::Circle(circle) => Some(circle.bounding_box()),
            Self::Line(line) => Some(line.bounding_box()),
            Self::Path(path) => Some(path.control_box()),
            Self::Copies(path, places) => {
                let one = path.control_box();
                union(places.iter().map(|place| place.transform_rect_bbox(one)))
            }
        }
    }
}

fn union(boxes: impl Iterator<Item = Rect>) -> Option<Rect> {
    boxes.reduce(|all, next| all.union(next))
}
