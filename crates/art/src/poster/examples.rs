//! One example of each illusion in a garden, and the pin that marks it.

use super::sheet::Sheet;
use crate::garden::{CELL, bounds, cell_at, cell_rect};
use crate::motif::{Motif, at};
use crate::palette::{INK, WHITE};
use crate::shapes::{disc, polygon};
use document::sort::Sort;
use garden::{Garden, PlacedFigure};
use illusions::Illusion;
use kurbo::{Point, Rect, Vec2};

/// In millimetres.
const PIN_RADIUS: f64 = 3.1;
/// How far from the corner of a cell a pin may reach without touching a target, in the garden's units.
const FREE_CORNER: f64 = 11.0;

#[derive(Clone, Copy)]
pub struct Example {
    pub illusion: Illusion,
    /// Its cells.
    pub area: Rect,
    /// The corner of them at which its pin stands, as a step of one unit each way from their middle.
    corner: Vec2,
}

/// The figures of each illusion that the garden has, in the catalogue's order.
pub fn by_illusion(garden: &Garden) -> Vec<Vec<PlacedFigure>> {
    let figures = Vec::from_iter(garden.figures());
    let of = |illusion| Vec::from_iter(figures.iter().filter(|figure| figure.illusion == illusion).cloned());
    Illusion::all().map(of).filter(|figures| !figures.is_empty()).collect()
}

/// Good examples, whose pins are spread out and cover little. The rarest illusions choose first.
pub fn choose(garden: &Garden, mut kinds: Vec<Vec<PlacedFigure>>, millimetre: f64) -> Vec<Example> {
    kinds.stable_sort_by_key(Vec::len);
    let (whole, radius) = (bounds(garden.size), PIN_RADIUS * millimetre);
    let mut chosen = Vec::<Example>::new();
    for figures in kinds {
        let merit = |figure: &PlacedFigure, example: &Example| {
            let head = example.head(radius);
            let gap = chosen.iter().map(|other| other.head(radius).distance(head)).fold(20.0 * radius, f64::min);
            let is_inside = whole.inset(-radius.max(CELL / 2.0 + 1.0)).contains(head);
            let beneath =
                [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|step| head + Vec2::from(step) * radius);
            let crowd = beneath.iter().filter_map(|&point| garden.illusion_at(cell_at(garden.size, point)?)).count();
            // A long walk shows its illusion better than a short one, and large planters better than small.
            let is_weak = match figure.illusion {
                Illusion::Zollner | Illusion::CafeWall => !(2..=4).contains(&figure.cells.len()),
                Illusion::Ebbinghaus => garden[figure.cells[0]].context == 1,
                _ => false,
            };
            let faults = [(gap < 2.4 * radius, 100.0), (!is_inside, 12.0), (is_weak, 8.0)];
            gap / radius - 3.0 * crowd as f64 - faults.iter().filter(|fault| fault.0).map(|fault| fault.1).sum::<f64>()
        };
        let candidates = figures.iter().flat_map(|figure| {
            let area = figure.cells.iter().fold(cell_rect(figure.cells[0]), |area, &pos| area.union(cell_rect(pos)));
            [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|corner| {
                let example = Example { illusion: figure.illusion, area, corner: corner.into() };
                (merit(figure, &example), example)
            })
        });
        let best = candidates.max_by(|one, other| one.0.total_cmp(&other.0));
        chosen.extend(best.map(|(_, example)| example));
    }
    chosen.stable_sort_by_key(|example| example.illusion as usize);
    chosen
}

impl Example {
    /// The middle of a pin of `radius`. One that is too large for the corner stands back from it.
    fn head(&self, radius: f64) -> Point {
        let corner =
            self.area.center() + Vec2::new(self.corner.x * self.area.width(), self.corner.y * self.area.height()) / 2.0;
        corner + self.corner * 1.2 * (radius - FREE_CORNER).max(0.0)
    }

    pub fn pin(&self, sheet: &mut Sheet, number: usize) {
        let millimetre = sheet.millimetre();
        // Where a pin is as large as a cell, only a frame tells which cell it means.
        if PIN_RADIUS * millimetre > CELL / 3.0 {
            let frame = self.area.inflate(0.3 * millimetre, 0.3 * millimetre).to_rounded_rect(CELL / 5.0);
            Motif::default()
                .line(WHITE, 0.8 * millimetre, frame)
                .line(INK, 0.4 * millimetre, frame)
                .paint(&mut sheet.scene);
        }
        let pin = badge(number, Some(-self.corner.normalize())).scaled(PIN_RADIUS * millimetre);
        pin.stamp(&mut sheet.scene, &[at(self.head(PIN_RADIUS * millimetre))]);
    }
}

/// A number on a disc of radius 1, which may point one way.
pub fn badge(number: usize, pointing: Option<Vec2>) -> Motif {
    // It is drawn large, since a curve is only made as true as its size needs.
    const RADIUS: f64 = 20.0;
    let point = pointing.map(|way| {
        let (ahead, aside) = (way * RADIUS, way.turn_90() * RADIUS);
        polygon([ahead * 0.6 - aside * 0.8, ahead * 1.66, ahead * 0.6 + aside * 0.8].map(Vec2::to_point))
    });
    let mut badge = Motif::default();
    badge.line_all(WHITE, 0.3 * RADIUS, &point).line(WHITE, 0.3 * RADIUS, disc(0.0, 0.0, RADIUS));
    badge.fill_all(INK, &point).fill(INK, disc(0.0, 0.0, RADIUS));
    badge.text(WHITE, &number.to_string(), Point::ZERO, 0.92 * RADIUS);
    badge.scaled(1.0 / RADIUS)
}
