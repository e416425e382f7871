//! Ponds: one shoreline round all that touch, and what lives in them.

use super::plants;
use super::site::{Form, Site, Tile};
use super::view::{CELL, Detail, View, centre, on_grid, towards};
use crate::motif::{Motif, at};
use crate::palette::{BANK, FOAM, SHADOW, SHALLOWS, WATER, WHITE};
use crate::shapes::{disc, leaf, noise, polygon, slab};
use garden::{Family, Garden, Pos, Side, Size};
use kurbo::{Affine, Arc, BezPath, Point, Vec2};
use scene::{Colour, Node, Scene, Stroke};
use std::f64::consts::TAU;

pub fn paint(scene: &mut Scene, site: &Site) {
    let garden = site.garden;
    paint_ponds(scene, garden.size, site.view, &|pos| is_wet(garden, pos));
    paint_rills(scene, site);
    paint_life(scene, site);
}

/// Ponds run on under the bridges beside them.
pub fn is_wet(garden: &Garden, pos: Pos) -> bool {
    let cell = &garden[pos];
    let pond_beside =
        |side| garden.neighbour(pos, side).is_some_and(|next| next.family == Family::Pond);
    cell.family == Family::Pond
        || cell.family == Family::Bridge && Side::ALL.into_iter().any(pond_beside)
}

pub fn paint_ponds(scene: &mut Scene, size: Size, view: View, is_wet: &dyn Fn(Pos) -> bool) {
    let shores = shores(size, view, is_wet);
    let contour = |inset| contour(&shores, inset);
    if view.detail() == Detail::Map {
        scene.push(Node::fill(contour(4.0), WATER.mix(SHALLOWS, 0.4)));
        return;
    }
    scene.extend([
        Node::fill(contour(2.5), BANK),
        Node::fill(contour(5.0), SHALLOWS),
        Node::fill(contour(10.5), SHALLOWS.mix(WATER, 0.55)),
        Node::fill(contour(16.0), WATER),
        Node::fill(contour(25.0), WATER.mix(SHADOW, 0.06)),
    ]);
    if view.detail() == Detail::Full {
        scene.push(Node::stroke(contour(5.2), Stroke::round(FOAM.faded(0.55), 0.7)));
    }
}

/// A corner of the grid that a shoreline passes.
struct Bend {
    corner: (i32, i32),
    /// A step this way is one unit farther from the land.
    offshore: Vec2,
}

/// Each shoreline, followed with the water on the right hand.
fn shores(size: Size, view: View, is_wet: &dyn Fn(Pos) -> bool) -> Vec<Vec<Bend>> {
    // Where the window cuts a pond it makes a false shore, too far out to bend the part in view.
    let window = view.window(size, 2);
    let wet_beside = |pos: Pos, side: Side| {
        let (dx, dy) = side.offset();
        let (x, y) = (i32::from(pos.x) + i32::from(dx), i32::from(pos.y) + i32::from(dy));
        on_grid(size, x, y).filter(|&next| window.contains(x, y) && is_wet(next))
    };
    let mut followed = vec![[false; 4]; size.area()];
    let mut shores = Vec::new();
    for start in window.cells().filter(|&pos| is_wet(pos)) {
        for side in Side::ALL.into_iter().filter(|&side| wet_beside(start, side).is_none()) {
            let (mut pos, mut land) = (start, side);
            let mut shore = Vec::new();
            while !std::mem::replace(&mut followed[size.index(pos)][land as usize], true) {
                let (ahead, behind) = (land.clockwise(), land);
                let corner = centre(pos) + (towards(land) + towards(ahead)) * CELL / 2.0;
                (pos, land) = match wet_beside(pos, ahead) {
                    None => (pos, ahead),
                    Some(next) => wet_beside(next, land)
                        .map_or((next, land), |round| (round, ahead.opposite())),
                };
                let turn = if land == behind { Vec2::ZERO } else { towards(land) };
                let corner = ((corner.x / CELL) as i32, (corner.y / CELL) as i32);
                shore.push(Bend { corner, offshore: -towards(behind) - turn });
            }
            if !shore.is_empty() {
                shores.push(shore);
            }
        }
    }
    shores
}

/// A smooth line `inset` out from each shore, waved a little.
fn contour(shores: &[Vec<Bend>], inset: f64) -> BezPath {
    let control = |&Bend { corner: (x, y), offshore }: &Bend| {
        let wave = |salt| (noise(x, y, salt) - 0.5) * 9.0;
        Point::new(f64::from(x) * CELL + wave(10), f64::from(y) * CELL + wave(11))
            + offshore * inset
    };
    let mut path = BezPath::new();
    for shore in shores {
        let points: Vec<Point> = shore.iter().map(control).collect();
        path.move_to(points[points.len() - 1].midpoint(points[0]));
        for (&point, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            path.quad_to(point, point.midpoint(next));
        }
        path.close_path();
    }
    path
}

/// A bridge with no pond beside it crosses water of its own.
pub fn paint_rills(scene: &mut Scene, site: &Site) {
    let dry = site.of_form(Form::Bridge).filter(|tile| !is_wet(site.garden, tile.pos));
    Motif::default()
        .fill(BANK, slab(30.0, 59.0, 15.0))
        .fill(SHALLOWS, slab(25.0, 54.0, 12.5))
        .fill(WATER, slab(16.0, 45.0, 8.0))
        .stamp(scene, &dry.map(Tile::place).collect::<Vec<_>>());
}

/// Lilies in one context and fish in the other, with bare ripples here and there.
pub fn paint_life(scene: &mut Scene, site: &Site) {
    if site.detail == Detail::Map {
        return;
    }
    let motifs = [plants::lilies(true), plants::lilies(false), fish(1), fish(2), ripples()];
    let mut places = [const { Vec::new() }; 5];
    for tile in site.of_form(Form::Pond) {
        let chance = |salt| noise(tile.pos.x.into(), tile.pos.y.into(), salt);
        let place = at(tile.centre() + Vec2::new(chance(20) - 0.5, chance(21) - 0.5) * 12.0);
        if chance(22) < 0.22 {
            places[4].push(place);
        } else {
            let kind = usize::from(tile.context) * 2 + usize::from(chance(23) < 0.4);
            places[kind].push(place * Affine::rotate(chance(24) * TAU));
        }
    }
    for (motif, places) in motifs.iter().zip(&places) {
        motif.stamp(scene, places);
    }
}

/// Carp that circle the origin.
fn fish(count: usize) -> Motif {
    const ORANGE: Colour = Colour::hex(0xF29B62);
    let mut motif = Motif::default();
    let wakes = [(13.0, 0.3, 1.5), (13.0, 3.5, 1.2), (16.0, 3.8, 0.6)];
    let wakes = wakes
        .map(|(radius, start, sweep)| Arc::new(Point::ZERO, (radius, radius), start, sweep, 0.0));
    motif.line_all(WATER.mix(FOAM, 0.45), 0.6, wakes);
    for (turn, skin, patch) in [(0.0, ORANGE, WHITE), (3.0, WHITE, ORANGE)].into_iter().take(count)
    {
        let place = Affine::rotate(turn) * Affine::translate((0.0, -5.0));
        let mut body = BezPath::new();
        body.move_to((7.0, 1.0));
        body.curve_to((6.5, 3.4), (0.0, 1.6), (-6.0, 2.0));
        body.curve_to((-1.0, -2.8), (7.5, -2.6), (7.0, 1.0));
        let tail = polygon([(-5.0, 1.6), (-8.0, 5.4), (-7.8, 2.9), (-10.0, 1.4)]);
        let fins = [(1.0, 4.6), (1.6, -4.0)].map(|tip| leaf(Point::new(3.8, 0.3), tip.into(), 1.4));
        motif.fill_all(skin.mix(WATER, 0.3), fins.into_iter().chain([tail]).map(|fin| place * fin));
        motif
            .fill(skin, place * body)
            .fill_all(patch, [disc(3.6, 0.3, 1.3), disc(-0.6, 0.3, 0.9)].map(|spot| place * spot));
    }
    motif
}

fn ripples() -> Motif {
    let mut motif = Motif::default();
    let waves = [(-9.0, -4.0), (-2.0, 3.0)].map(|(x, y)| wave(Point::new(x, y), 4, 3.0));
    motif.line_all(WATER.mix(FOAM, 0.45), 0.8, waves);
    motif
}

/// A wavy line of `humps`, each `length` long.
pub fn wave(start: Point, humps: u32, length: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(start);
    for hump in 0..humps {
        let height = if hump % 2 == 0 { -0.55 } else { 0.55 };
        let from = start + Vec2::new(f64::from(hump) * length, 0.0);
        path.quad_to(from + Vec2::new(0.5, height) * length, from + Vec2::new(length, 0.0));
    }
    path
}
