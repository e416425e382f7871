//! Zöllner: parallel rails under strokes that slant one way and then the other.

use illusions::context::crossings;
use kurbo::{BezPath, Line, Rect};
use scene::{Colour, Node, Stroke, append};

use super::sites::Field;
use super::{DARK, Figures, PALE};

const RAILS: u8 = 4;
const LENGTH: f64 = 128.0;
const SPACING: f64 = 15.0;
/// The effect is strongest at 10 to 30 degrees.
const SLANT: f64 = 24.0;
const SLAT: Colour = Colour::hex(0xA25A35);

pub fn figures(field: &Field) -> Figures {
    let grain = field.grain(LENGTH + 32.0);
    let (along, panel) =
        (grain.along(), grain.size(LENGTH + 14.0, f64::from(RAILS) * SPACING + 8.0));
    let (mut panels, mut slats, mut targets) = (BezPath::new(), BezPath::new(), Vec::new());
    for site in field.sites(&field.runs(grain, LENGTH), &|_| panel + kurbo::Size::new(20.0, 20.0)) {
        append(&mut panels, Rect::from_center_size(site.centre, panel).to_rounded_rect(6.0));
        for index in 0..RAILS {
            let middle = site.centre
                + along.turn_90() * SPACING * (f64::from(index) - f64::from(RAILS - 1) / 2.0);
            let reaching = |reach: f64| Line::new(middle - along * reach, middle + along * reach);
            let slant = if (index % 2 == 0) == site.context { SLANT } else { -SLANT };
            crossings(reaching(LENGTH / 2.0 - 10.0), 15, 26.0, slant)
                .for_each(|slat| append(&mut slats, slat));
            targets
                .push(Node::stroke(reaching(LENGTH / 2.0), Stroke::butt(DARK, 1.8)).class("rail"));
        }
    }
    Figures {
        backing: vec![
            Node::fill(panels.clone(), PALE.faded(0.8)),
            Node::stroke(panels, Stroke::round(SLAT, 1.2)),
        ],
        context: vec![Node::stroke(slats, Stroke::round(SLAT, 1.2))],
        targets,
    }
}
