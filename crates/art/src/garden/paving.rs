//! The ornament of each floor, which the truth slider leaves alone.

use super::cells::{BuiltCell, Form, VisibleCells};
use super::floor::{COURTYARD_RADIUS, TURN_RADIUS};
use super::looks::{autumn, snow};
use super::view::{CELL, Detail};
use crate::motif::Motif;
use crate::palette::{BEAM, BRONZE, DECK, INLAY, Look, Palette, SHALLOWS, WHITE, WISTERIA};
use crate::shapes::{block, disc, noise, polar, polygon, polyline, scallop, segment, slab, star};
use illusions::ebbinghaus::ring;
use kurbo::{Affine, Arc, BezPath, Circle, CircleSegment, Line, Point, Rect, Vec2};
use scene::{Colour, Scene, Stroke};
use std::f64::consts::{PI, TAU};

pub fn paint(scene: &mut Scene, visible: &VisibleCells) {
    let palette = visible.palette;
    let to_corner = Affine::translate((CELL / 2.0, CELL / 2.0));
    let courts = |is_wanted: &dyn Fn(&BuiltCell) -> bool| {
        Vec::from_iter(
            visible.of_form(Form::GrandCourt).filter(|tile| is_wanted(tile)).map(|tile| tile.place() * to_corner),
        )
    };
    Motif::default().fill_all(palette.kerb, studs(61.0)).stamp(scene, &courts(&|tile| tile.figure.is_some()));
    for context in [0, 1] {
        let places = |form| visible.places_in_context(form, context);
        let courts = courts(&|tile| tile.figure.is_none() && tile.context == context);
        grand_court(palette, context).stamp(scene, &courts);
        bridge(palette, context, visible.detail).stamp(scene, &places(Form::Bridge));
        stairs(palette, context).stamp(scene, &places(Form::Stairs));
        paint_plazas(scene, visible, context);
    }
    arcade(palette, visible.detail).stamp(scene, &visible.places(Form::Arcade));
    dead_end(palette).stamp(scene, &visible.places(Form::DeadEnd));
    if visible.detail == Detail::Full {
        let edging = disc(0.0, 0.0, COURTYARD_RADIUS - 2.6);
        Motif::default().line(palette.sand, 1.2, edging).stamp(scene, &visible.places(Form::Courtyard));
        terrace(palette).stamp(scene, &visible.places(Form::Terrace));
        landing(palette).stamp(scene, &visible.places(Form::Landing));
        turn(palette).stamp(scene, &visible.places(Form::Turn));
    }
}

fn terrace(palette: &Palette) -> Motif {
    let corner = |(x, y): (f64, f64)| polyline([(12.0 * x, 16.0 * y), (24.0 * x, 16.0 * y)]);
    let mut motif = Motif::default();
    motif.line_all(palette.kerb, 1.1, [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(corner));
    motif
}

/// Two rows of columns under wisteria.
fn arcade(palette: &Palette, detail: Detail) -> Motif {
    let rows = [-19.0, 19.0];
    let along = |xs: &'static [f64]| rows.into_iter().flat_map(move |y| xs.iter().map(move |&x| (x, y)));
    let mut motif = Motif::default();
    motif.line_all(BEAM, 1.8, rows.map(|y| segment(-26.0, y, 26.0, y)));
    let [shade, lit] = match palette.look {
        Look::Summer | Look::Lanterns => [WISTERIA[1], WISTERIA[0]],
        Look::Autumn => [autumn::LEAVES[0], autumn::LEAVES[1]],
        Look::Snow => [palette.lawn, snow::SNOW],
    };
    let vines = || along(&[-16.0, 0.0, 16.0]);
    if detail < Detail::Full {
        motif.fill_all(shade, vines().map(|(x, y)| disc(x, y, 5.0)));
        return motif;
    }
    let columns = || along(&[-24.0, -8.0, 8.0, 24.0]);
    let bloom = |dx: f64, dy: f64, radius| vines().map(move |(x, y)| scallop(disc(x + dx, y + dy, radius), 5, x));
    motif
        .line_all(BEAM, 1.3, columns().map(|(x, y)| segment(x, y - 4.6, x, y + 4.6)))
        .fill_all(palette.leaves[0], bloom(-2.4, 0.6, 3.7).chain(bloom(2.6, -0.8, 3.5)))
        .fill_all(shade, bloom(0.6, 0.8, 3.7))
        .fill_all(lit, bloom(-0.6, -0.5, 2.3))
        .fill_all(BEAM, columns().map(|(x, y)| disc(x, y, 2.5)))
        .fill_all(WHITE, columns().map(|(x, y)| disc(x, y, 1.6)));
    motif
}

/// Treads that grow lighter as they rise: to the east in context 0, and to the west in context 1.
fn stairs(palette: &Palette, context: u8) -> Motif {
    let rise = if context == 0 { 1.0 } else { -1.0 };
    let middle = |tread: u8| (f64::from(tread) - 3.0) * 6.0 * rise;
    let mut motif = Motif::default();
    for tread in 0..7 {
        let tone = palette.kerb.mix(palette.stone, f64::from(tread) / 6.5);
        motif.fill(tone, block(6.0, 23.0) + Vec2::new(middle(tread), 0.0));
    }
    let risers = (0..7).map(|tread| middle(tread) - 3.0 * rise).map(|x| segment(x, -11.5, x, 11.5));
    let newels = [(-21.5, -12.4), (21.5, -12.4), (-21.5, 12.4), (21.5, 12.4)];
    let wall = palette.kerb.mix(BEAM, 0.45);
    motif
        .line_all(palette.kerb.mix(BEAM, 0.3), 0.7, risers)
        .line_all(wall, 1.8, [-12.4, 12.4].map(|y| segment(-21.0, y, 21.0, y)))
        .fill_all(wall, newels.map(|(x, y)| disc(x, y, 2.4)))
        .fill_all(palette.stone, newels.map(|(x, y)| disc(x, y, 1.3)));
    motif
}

/// A deck as long as its cell, so that one joins the next.
fn bridge(palette: &Palette, context: u8, detail: Detail) -> Motif {
    let mut motif = Motif::default();
    motif.fill(DECK, block(CELL + 0.4, 21.0));
    if detail == Detail::Full {
        let planks = if context == 0 { 16 } else { 8 };
        let width = CELL / f64::from(planks);
        let start = |plank| f64::from(plank) * width - CELL / 2.0;
        let pale = (0..planks).step_by(3).map(|plank| Rect::new(start(plank), -10.5, start(plank + 1), 10.5));
        let joints = (0..=planks).map(|plank| segment(start(plank), -10.0, start(plank), 10.0));
        motif.fill_all(DECK.mix(palette.stone, 0.4), pale).line_all(DECK.mix(BEAM, 0.42), 0.5, joints);
    }
    let posts = [-10.8, 10.8].into_iter().flat_map(|y| [-32.0, 0.0, 32.0].map(|x| disc(x, y, 2.1)));
    motif.line_all(BEAM, 2.2, [-10.8, 10.8].map(|y| segment(-32.0, y, 32.0, y))).fill_all(BRONZE, posts);
    motif
}

/// Plazas are laid in three kinds of stone, so that a row of them does not repeat.
fn paint_plazas(scene: &mut Scene, visible: &VisibleCells, context: u8) {
    let palette = visible.palette;
    let stones = [
        (palette.sand.mix(palette.kerb, 0.45), INLAY[1]),
        (palette.stone.mix(INLAY[0], 0.45), WHITE),
        (palette.stone.mix(SHALLOWS, 0.27), INLAY[0]),
    ];
    for (kind, (tone, accent)) in (0..).zip(stones) {
        let is_of_kind = |tile: &&BuiltCell| {
            tile.context == context && (3.0 * noise(tile.pos.x.into(), tile.pos.y.into(), 50)) as u8 == kind
        };
        let places: Vec<_> = visible.of_form(Form::Plaza).filter(is_of_kind).map(BuiltCell::place).collect();
        plaza(palette, context, tone, accent).stamp(scene, &places);
    }
}

/// Chequers: square in context 0, and diagonal in context 1.
fn plaza(palette: &Palette, context: u8, tone: Colour, accent: Colour) -> Motif {
    let squares = |reach: i32| (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
    let middle = |(x, y): (i32, i32), pitch: f64| Point::new(f64::from(x) * pitch, f64::from(y) * pitch);
    let mut motif = Motif::default();
    if context == 0 {
        let dark = squares(2).filter(|(x, y)| (x + y) % 2 == 0);
        motif.fill_all(tone, dark.map(|square| block(7.2, 7.2) + middle(square, 7.2).to_vec2()));
    } else {
        motif.fill_all(tone, squares(1).map(|square| star(middle(square, 12.0), 2, 6.0, 6.0, 0.0)));
    }
    motif.line(palette.kerb, 0.7, slab(38.6, 38.6, 2.5)).fill(accent, star(Point::ZERO, 4, 4.6, 2.0, 0.0));
    motif
}

/// A compass rose.
fn landing(palette: &Palette) -> Motif {
    let mut motif = Motif::default();
    motif
        .line(palette.kerb, 0.7, disc(0.0, 0.0, 11.0))
        .fill(palette.sand, star(Point::ZERO, 4, 7.5, 3.0, 0.125))
        .fill(palette.kerb, star(Point::ZERO, 4, 9.5, 2.6, 0.0));
    motif
}

/// Flagstones that fan round the bend.
fn turn(palette: &Palette) -> Motif {
    let pivot = Vec2::new(TURN_RADIUS, TURN_RADIUS);
    let joints = (0..=5).map(|joint| {
        let turns = 0.5 + f64::from(joint) / 20.0;
        Line::new(polar(TURN_RADIUS - 6.5, turns) + pivot, polar(TURN_RADIUS + 6.5, turns) + pivot)
    });
    let mut motif = Motif::default();
    motif.line_all(palette.sand.mix(palette.kerb, 0.5), 0.7, joints);
    motif
}

/// A curved bench, and a sundial to look at from it.
fn dead_end(palette: &Palette) -> Motif {
    let bench = Arc::new(Point::ZERO, (12.0, 12.0), PI - 0.95, 1.9, 0.0);
    let mut motif = Motif::default();
    motif
        .line(BEAM, 4.6, bench)
        .line(DECK, 0.6, bench)
        .fill(palette.kerb, disc(1.0, 0.0, 5.2))
        .fill(palette.sand, disc(1.0, 0.0, 4.1))
        .fill(BEAM, polygon([(-1.6, 0.9), (-1.6, -0.9), (4.6, 0.0)]));
    motif
}

/// A star in each corner of a grand court, `reach` from its middle.
fn studs(reach: f64) -> impl Iterator<Item = BezPath> {
    (0..4).map(move |corner| star(polar(reach, 0.125 + f64::from(corner) / 4.0), 4, 4.4, 1.7, 0.0))
}

/// A fountain in a star (context 0) or in chequered rings (context 1).
fn grand_court(palette: &Palette, context: u8) -> Motif {
    let round = |radius| disc(0.0, 0.0, radius);
    let mut motif = Motif::default();
    motif.fill(palette.sand, round(45.0));
    if context == 0 {
        let facet = |ray: u8, side: f64| {
            let turns = f64::from(ray) / 16.0;
            let length = if ray.is_multiple_of(2) { 43.0 } else { 34.0 };
            polygon([Point::ZERO, polar(length, turns), polar(23.0, turns + side / 32.0)])
        };
        motif.fill_all(INLAY[0].mix(palette.stone, 0.3), (0..16).map(|ray| facet(ray, -1.0)));
        motif.fill_all(INLAY[1], (0..16).map(|ray| facet(ray, 1.0)));
    } else {
        let chequers = (0..3_u8).flat_map(|band| {
            let inner = 22.0 + 7.0 * f64::from(band);
            (0..14_u8).map(move |step| {
                let start = f64::from(2 * step + band) * TAU / 28.0;
                CircleSegment::new(Point::ZERO, inner + 7.0, inner, start, TAU / 28.0)
            })
        });
        motif.fill(palette.stone, round(43.0)).fill_all(INLAY[0].mix(palette.stone, 0.15), chequers);
    }
    motif.line(palette.kerb, 0.9, round(45.0)).line(palette.kerb, 0.7, slab(102.0, 102.0, 18.0));
    motif.fill_all(palette.kerb, studs(56.0));
    let basin = |grown: f64| ring(Point::ZERO, 8.0, 4, 9.0 + grown, 0.0);
    motif
        .fill_all(palette.kerb.mix(BEAM, 0.35), basin(3.0))
        .fill_all(WHITE, basin(2.2))
        .fill_all(palette.shallows, basin(0.0))
        .fill_all(palette.water, basin(-2.6))
        .stroke(Stroke::round(palette.foam, 0.7).dashed(3.0, 2.2), round(8.3))
        .fill(palette.shallows, round(5.2))
        .line(WHITE, 1.0, round(5.2))
        .fill(WHITE, scallop(Circle::new(Point::ZERO, 2.7), 6, 0.0));
    motif
}
