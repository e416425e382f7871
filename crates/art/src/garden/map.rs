//! The garden from so far off that it is drawn as a map: masses of trees and water, with fine paths among them.
//!
//! Floors at their true width would cover half the ground and drown everything else.

use super::cells::{Form, VisibleCells};
use super::districts;
use super::looks::lanterns;
use super::trees::Trees;
use super::view::{CELL, centre, towards};
use super::water::is_wet;
use super::zones::{scatter, zone};
use crate::motif::{Motif, at, united};
use crate::palette::{INLAY, Look, MEDALLION};
use crate::shapes::{block, disc, noise, slab};
use document::sort::Sort;
use garden::{District, Garden, Pos};
use kurbo::{Circle, Line, ParamCurve, PathSeg, Point, QuadBez, Vec2};
use scene::{Scene, Stroke};

/// The width of each rank of path, and how far it fades into the grass: footpaths, walks, the paths of the laid-out
/// districts, and avenues.
const PATHS: [(f64, f64); 4] = [(6.5, 0.56), (9.0, 0.36), (12.0, 0.1), (19.0, 0.0)];

/// How the map draws a cell.
#[derive(Clone, Copy)]
struct Junction {
    /// Where its paths meet.
    hub: Point,
    /// An index into `PATHS`.
    rank: usize,
}

pub fn paint(scene: &mut Scene, visible: &VisibleCells) {
    let palette = visible.palette;
    let (size, junctions) = (visible.garden.size, junctions(visible.garden));
    let junction = |pos| junctions[size.index(pos)];
    let mut paths = [const { Vec::new() }; PATHS.len()];
    for tile in &visible.tiles {
        let Junction { hub, rank } = junction(tile.pos);
        let door = |side| match size.neighbour(tile.pos, side).map(junction) {
            Some(next) => (rank.min(next.rank), hub.midpoint(next.hub)),
            None => (rank, hub + towards(side) * CELL * 0.8),
        };
        join(hub, tile.doors.iter().map(door).collect(), &mut paths);
    }
    trees(visible).paint_canopy(scene, palette);
    if palette.look == Look::Lanterns {
        let lamps =
            visible.tiles.iter().filter(|tile| junction(tile.pos).rank == 3 && (tile.pos.x + tile.pos.y) % 4 == 0);
        let places = lamps.map(|tile| at(junction(tile.pos).hub)).chain(visible.places(Form::GrandCourt));
        Motif::default()
            .glow(lanterns::LIGHT.faded(0.5), disc(0.0, 0.0, 2.0 * CELL))
            .stamp(scene, &Vec::from_iter(places));
    }
    for ((width, greenness), paths) in PATHS.into_iter().zip(paths) {
        Motif::default()
            .stroke(Stroke::butt(palette.sand.mix(palette.meadow[0], greenness), width), united(paths))
            .paint(scene);
    }
    let places = |form| Vec::from_iter(visible.of_form(form).map(|tile| at(junction(tile.pos).hub)));
    Motif::default()
        .fill(palette.sand, disc(0.0, 0.0, 16.0))
        .fill(MEDALLION, disc(0.0, 0.0, 7.0))
        .stamp(scene, &places(Form::Courtyard));
    Motif::default().fill(INLAY[0], block(32.0, 22.0)).stamp(scene, &places(Form::Terrace));
    Motif::default()
        .fill(palette.sand, block(32.0, 32.0))
        .stamp(scene, &[places(Form::Plaza), places(Form::WidePlaza)].concat());
    let middle = Vec2::new(CELL, CELL) / 2.0;
    Motif::default()
        .fill(palette.stone, slab(98.0, 98.0, 30.0) + middle)
        .fill(palette.shallows, disc(0.0, 0.0, 17.0) + middle)
        .stamp(scene, &visible.places(Form::GrandCourt));
}

/// Row by row. Outside the laid-out districts of a large garden the paths sway, as footpaths do on a map.
fn junctions(garden: &Garden) -> Vec<Junction> {
    let many = garden.size.area() as u32 / 30;
    let junction = |(pos, served): (Pos, u32)| {
        let is_laid_out = matches!(garden.district(pos), Some(District::FormalQuarter | District::GreatCourt));
        let (x, y) = (f64::from(pos.x), f64::from(pos.y));
        let sway = Vec2::new((1.15 * y + 0.5 * x).sin(), (1.15 * x - 0.6 * y).sin()) * 15.0;
        let rank = match served {
            _ if served >= many => 3,
            _ if is_laid_out => 2,
            _ if served >= many / 16 => 1,
            _ => 0,
        };
        Junction { hub: centre(pos) + if is_laid_out || garden.districts.is_empty() { Vec2::ZERO } else { sway }, rank }
    };
    garden.size.positions().zip(traffic(garden)).map(junction).collect()
}

/// For each cell, how many others are reached through it by the shortest ways from the entrance.
fn traffic(garden: &Garden) -> Vec<u32> {
    let size = garden.size;
    let mut served = vec![0; size.area()];
    served[size.index(garden.entrance())] = 1;
    let (mut steps, mut next) = (vec![(garden.entrance(), garden.entrance())], 0);
    while let Some(&(_, pos)) = steps.get(next) {
        for onward in garden[pos].doors.iter().filter_map(|side| garden.through(pos, side)) {
            if std::mem::replace(&mut served[size.index(onward)], 1) == 0 {
                steps.push((pos, onward));
            }
        }
        next += 1;
    }
    // The way out is an avenue too.
    served[size.index(garden.exit())] += size.area() as u32;
    for &(from, to) in steps[1..].iter().rev() {
        served[size.index(from)] += served[size.index(to)];
    }
    served
}

/// Curves between a cell's two chief doors, each given with its rank, and branches off to the others.
fn join(mut hub: Point, mut doors: Vec<(usize, Point)>, paths: &mut [Vec<PathSeg>]) {
    doors.stable_sort_by_key(|&(rank, _)| rank);
    if let [.., (rank, from), (_, to)] = doors[..] {
        let curve = QuadBez::new(from, hub, to);
        paths[rank].push(curve.into());
        hub = curve.eval(0.5);
        doors.truncate(doors.len() - 2);
    }
    for (rank, door) in doors {
        paths[rank].push(Line::new(hub, door).into());
    }
}

/// Trees in clumps, with open grass between, and all over the wood.
fn trees(visible: &VisibleCells) -> Trees {
    let (garden, mut trees) = (visible.garden, Trees::default());
    for tile in visible.tiles.iter().filter(|tile| garden[tile.pos].material.is_walkable()) {
        let (x, y) = (tile.pos.x.into(), tile.pos.y.into());
        let is_lakeside = || garden.district_strength(District::Lake, (tile.centre().to_vec2() / CELL).into()) > 0.0;
        let district = garden.district(tile.pos).or_else(|| is_lakeside().then_some(District::Lake));
        let (share, radius) = match district {
            _ if is_wet(garden, tile.pos) => continue,
            Some(District::Wood) => (1.0, 38.0),
            Some(District::Lake) => (0.6, 26.0),
            Some(District::FormalQuarter) => (1.0, 12.0),
            Some(District::GreatCourt) => continue,
            None => (if zone(x, y, 5, 150) < 0.22 { 1.0 } else { 0.05 }, 34.0),
        };
        if noise(x, y, 30) < share {
            let is_clipped = district == Some(District::FormalQuarter);
            let corner = tile.centre() - Vec2::new(CELL, CELL) / 2.0;
            let spot = corner + scatter(x, y, 153, if is_clipped { 0.0 } else { 10.0 });
            let chance = if noise(x, y, 155) < 0.55 { noise(x, y, 31) } else { zone(x, y, 4, 66) };
            trees.plant(districts::tree(district, false, chance), Circle::new(spot, radius), 0.0);
        }
    }
    trees
}
