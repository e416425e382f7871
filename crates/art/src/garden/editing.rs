//! What is drawn over a garden while it is edited.

use super::swatch::token;
use super::view::{CELL, Detail, View, cell_rect, centre};
use crate::motif::{Motif, at, united};
use crate::palette::{self, BRICK, COAT, GOLD, HAT, ICE, INK, NIGHT, SHADOW, WHITE};
use crate::shapes::{PIN_HEAD, disc, map_pin, polar, polyline, segment, slab};
use document::sort::inserted;
use garden::{Material, Materials, Pos, Requests, Side};
use kurbo::{Affine, BezPath, Circle, Line, Point, Vec2};
use scene::{Scene, Stroke};
use std::collections::BTreeSet;

/// Frozen cells under frost, required doors as a thread, and a pin for each pinned cell.
pub fn requests(requests: &Requests, view: View) -> Scene {
    let mut scene = Scene::new(view.visible);
    paint_frost(&mut scene, &requests.frozen, view);
    let doors = requests.connections.iter().filter(|(from, _)| view.shows(*from));
    let threads = united(doors.map(|&(from, to)| Line::new(centre(from), centre(to))));
    let weight = view.marker_scale().min(4.0);
    Motif::default()
        .line(WHITE.faded(0.9), 5.4 * weight, &threads)
        .stroke(Stroke::round(COAT, 2.6 * weight).dashed(3.0 * weight, 5.0 * weight), &threads)
        .paint(&mut scene);
    for material in Materials::all() {
        let pinned = requests.pins.iter().filter(|&(&pos, &pin)| pin == material && view.shows(pos));
        // A pin stands to one side, and leaves the cell's illusion in view.
        let places: Vec<_> = pinned.map(|(&pos, _)| at(centre(pos) + Vec2::new(-19.0, -8.0))).collect();
        paint_pins(&mut scene, material, &places, view);
    }
    scene
}

fn paint_pins(scene: &mut Scene, material: Material, places: &[Affine], view: View) {
    let scale = 0.88 * view.marker_scale().min(2.2);
    let mut pin = Motif::default();
    pin.fill(SHADOW.faded(0.35), Affine::translate((1.6, 2.0)) * map_pin())
        .line(WHITE, 2.6, map_pin())
        .fill(COAT, map_pin())
        .fill(palette::material(material), Circle::new(PIN_HEAD, 8.2));
    pin.scaled(scale).stamp(scene, places);
    if view.detail() > Detail::Map {
        let to_head = Affine::translate(PIN_HEAD.to_vec2() * scale);
        let heads: Vec<_> = places.iter().map(|&place| place * to_head).collect();
        token(material).scaled(0.33 * scale).stamp(scene, &heads);
    }
}

fn paint_frost(scene: &mut Scene, frozen: &BTreeSet<Pos>, view: View) {
    let cells = || frozen.iter().copied().filter(|&pos| view.shows(pos));
    let edge = outline(cells(), |pos| frozen.contains(&pos));
    let weight = view.marker_scale();
    Motif::default()
        .fill_all(ICE.faded(0.42), cells().map(cell_rect))
        .line(COAT.faded(0.75), 3.6 * weight, &edge)
        .line(ICE, 2.0 * weight, &edge)
        .paint(scene);
    if view.detail() > Detail::Map {
        let arms = (0..6).flat_map(|arm| {
            let turns = 0.25 + f64::from(arm) / 6.0;
            let twigs = [polar(5.2, turns - 0.055), polar(3.2, turns), polar(5.2, turns + 0.055)];
            [polyline([Point::ZERO, polar(5.8, turns)]), polyline(twigs)]
        });
        let corners: Vec<_> = cells().map(|pos| at(centre(pos) + Vec2::new(21.5, -21.5))).collect();
        Motif::default().fill(WHITE, disc(0.0, 0.0, 8.0)).line_all(COAT, 0.85, arms).stamp(scene, &corners);
    }
}

/// The sides of `cells` that have no fellow beyond them.
fn outline(cells: impl Iterator<Item = Pos>, is_fellow: impl Fn(Pos) -> bool) -> BezPath {
    let sides = cells.flat_map(|pos| Side::ALL.map(|side| (pos, side)));
    let is_outer = |&(pos, side): &(Pos, Side)| {
        let (dx, dy) = side.offset();
        !is_fellow(Pos::new(pos.x.wrapping_add_signed(dx), pos.y.wrapping_add_signed(dy)))
    };
    let east_side = segment(CELL / 2.0, -CELL / 2.0, CELL / 2.0, CELL / 2.0);
    united(sides.filter(is_outer).map(|(pos, side)| super::cells::facing(centre(pos), side) * east_side))
}

/// Shade over the cells where the current tool cannot work.
pub fn dimmed(cells: &[Pos], view: View) -> Scene {
    let mut scene = Scene::new(view.visible);
    let cells = || cells.iter().copied().filter(|&pos| view.shows(pos));
    Motif::default().fill_all(NIGHT.faded(0.5), cells().map(cell_rect)).paint(&mut scene);
    if view.detail() > Detail::Map {
        let hatching = [16.0, 48.0].into_iter().flat_map(|reach| {
            [1.0, -1.0].map(|way| segment(-32.0 * way, (reach - 32.0) * way, (reach - 32.0) * way, -32.0 * way))
        });
        let places: Vec<_> = cells().map(|pos| at(centre(pos))).collect();
        Motif::default().stroke(Stroke::butt(NIGHT.faded(0.3), 1.4), united(hatching)).stamp(&mut scene, &places);
    }
    scene
}

/// Sunlight on the cells that an edit changed. It fades as `strength` falls from 1 to 0.
pub fn changes(cells: &[Pos], strength: f64, view: View) -> Scene {
    let mut scene = Scene::new(view.visible);
    let changed: BTreeSet<Pos> = inserted(cells.iter().copied());
    let shown = || changed.iter().copied().filter(|&pos| view.shows(pos));
    let (edge, weight) = (outline(shown(), |pos| changed.contains(&pos)), view.marker_scale());
    Motif::default()
        .fill_all(GOLD.faded(0.3 * strength), shown().map(cell_rect))
        .line(HAT.faded(0.35 * strength), 11.0 * weight, &edge)
        .line(HAT.faded(strength), 4.4 * weight, &edge)
        .line(WHITE.faded(strength), 1.6 * weight, &edge)
        .paint(&mut scene);
    scene
}

/// The cells that the page is pointing at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointers<'a> {
    /// Where the rules clash.
    pub conflicts: &'a [Pos],
    pub inspected: &'a [Pos],
    pub hover: Option<Pos>,
    /// The keyboard's cursor.
    pub cursor: Option<Pos>,
    /// The cells that a drag has crossed so far, in order.
    pub drag: &'a [Pos],
    /// Two opposite corners of the rectangle that is being dragged out.
    pub area: Option<(Pos, Pos)>,
}

/// A light scene, for every frame.
pub fn pointers(pointers: &Pointers, view: View) -> Scene {
    let mut scene = Scene::new(view.visible);
    let weight = view.marker_scale();
    let frame = |pos: Pos| cell_rect(pos).inset(-1.5).to_rounded_rect(8.0);
    let inspected = outline(pointers.inspected.iter().copied(), |pos| pointers.inspected.contains(&pos));
    let trail = polyline(pointers.drag.iter().map(|&pos| centre(pos)));
    let steps = |radius| pointers.drag.iter().map(move |&pos| Circle::new(centre(pos), radius));
    let area = pointers.area.map(|(from, to)| cell_rect(from).union(cell_rect(to)));
    Motif::default()
        .fill_all(ICE.faded(0.42), area)
        .line_all(WHITE, 5.4 * weight, area)
        .line_all(COAT, 2.6 * weight, area)
        .fill_all(WHITE.faded(0.14), pointers.hover.map(frame))
        .line_all(WHITE.faded(0.9), 1.6 * weight, pointers.hover.map(frame))
        .line(INK, 5.4 * weight, &inspected)
        .line(GOLD, 3.0 * weight, &inspected)
        .fill_all(COAT.faded(0.2), pointers.drag.iter().map(|&pos| frame(pos)))
        .line(WHITE, 11.0, &trail)
        .fill_all(WHITE, steps(9.0))
        .line(COAT, 6.5, &trail)
        .fill_all(COAT, steps(6.8))
        .paint(&mut scene);
    paint_conflicts(&mut scene, pointers.conflicts, view);
    if let Some(pos) = pointers.cursor {
        brackets(weight).stamp(&mut scene, &[at(centre(pos))]);
    }
    scene
}

pub(super) fn paint_conflicts(scene: &mut Scene, cells: &[Pos], view: View) {
    let places: Vec<_> = cells.iter().filter(|&&pos| view.shows(pos)).map(|&pos| at(centre(pos))).collect();
    let (frame, weight) = (slab(59.0, 59.0, 8.0), view.marker_scale());
    Motif::default()
        .fill(BRICK.faded(0.3), frame)
        .line(WHITE, 5.4 * weight, frame)
        .line(BRICK, 3.0 * weight, frame)
        .fill(WHITE, disc(0.0, 0.0, 12.5))
        .fill(BRICK, disc(0.0, 0.0, 10.8))
        .line_all(WHITE, 2.4, [segment(-4.0, -4.0, 4.0, 4.0), segment(-4.0, 4.0, 4.0, -4.0)])
        .stamp(scene, &places);
}

/// Four corners, dark within pale, which show on any ground.
fn brackets(weight: f64) -> Motif {
    let corner = |(x, y): (f64, f64)| polyline([(15.0 * x, 30.0 * y), (30.0 * x, 30.0 * y), (30.0 * x, 15.0 * y)]);
    let corners = united([(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(corner));
    let mut brackets = Motif::default();
    brackets.line(WHITE, 7.0 * weight, &corners).line(COAT, 3.6 * weight, &corners);
    brackets
}
