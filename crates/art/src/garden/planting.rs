//! Where plants grow: trees and shrubs on the corners of cells, beds and hedges along their walls.

use super::cells::{BuiltCell, VisibleCells, facing};
use super::districts;
use super::floor::clearance;
use super::grove::Kind;
use super::plants;
use super::trees::Trees;
use super::view::{CELL, Detail, on_grid, towards};
use super::water::is_wet;
use crate::motif::at;
use crate::palette::{Palette, SUMMER};
use crate::shapes::noise;
use garden::{District, Family, Pos, Side};
use kurbo::{Affine, Circle, Point};
use scene::Scene;

/// The room that each kind of plant needs, from its middle to the nearest floor.
const TREE_ROOM: f64 = 13.0;
const BORDER_ROOM: f64 = 9.0;
const SHRUB_ROOM: f64 = 9.5;
const HEDGE_ROOM: f64 = 4.5;

/// How many colours flowers come in.
const FLOWERS: usize = SUMMER.flowers.len();

/// The places of each kind of plant.
pub struct Planting {
    palette: &'static Palette,
    detail: Detail,
    trees: Trees,
    /// Young trees between the floors of the wood.
    saplings: Trees,
    shrubs: [Vec<Affine>; FLOWERS],
    borders: [Vec<Affine>; FLOWERS],
    hedges: Vec<Affine>,
}

impl Planting {
    pub fn new(visible: &VisibleCells) -> Self {
        let (trees, saplings, shrubs, borders, hedges) = Default::default();
        let mut planting =
            Self { palette: visible.palette, detail: visible.detail, trees, saplings, shrubs, borders, hedges };
        for (x, y) in visible.view.window(visible.garden.size, 1).corners() {
            planting.plant_corner(visible, x, y);
        }
        let is_planted = |tile: &&BuiltCell| {
            visible.detail == Detail::Full || visible.garden.district(tile.pos) == Some(District::Wood)
        };
        for tile in visible.tiles.iter().filter(is_planted) {
            Side::ALL.into_iter().for_each(|side| planting.plant_wall(visible, tile, side));
        }
        planting
    }

    fn plant_corner(&mut self, visible: &VisibleCells, x: i32, y: i32) {
        let (garden, chance) = (visible.garden, |salt| noise(x, y, salt));
        let cells = [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(dx, dy)| on_grid(garden.size, x + dx, y + dy));
        let cells = || cells.into_iter().flatten();
        let groves = || cells().filter(|&pos| garden[pos].family == Family::Grove).map(|pos| Kind::at(garden, pos));
        // A grove plants its own inner corners, and keeps its rows and beds clear.
        if groves().count() == 4 || groves().any(|kind| matches!(kind, Kind::Orchard | Kind::Knot)) {
            return;
        }
        let district = cells().last().and_then(|pos| garden.district(pos));
        let wooded = chance(30)
            < match district {
                _ if groves().filter(|&kind| kind == Kind::Wood).count() > 1 => 1.0,
                Some(_) => 1.0,
                None if groves().count() > 0 => 0.3,
                None if cells().count() == 4 => 0.6,
                None => 0.5,
            };
        let wet = cells().filter(|&pos| is_wet(garden, pos)).count();
        if wet > 2 || !wooded && self.detail < Detail::Full || !cells().any(|pos| visible.is_built(pos)) {
            return;
        }
        let point = Point::new(f64::from(x) * CELL, f64::from(y) * CELL);
        let room = cells().map(|pos| clearance(garden, &BuiltCell::of(garden, pos), point)).fold(CELL, f64::min);
        if wooded && room >= TREE_ROOM {
            let radius = match district {
                Some(District::FormalQuarter) => 11.0,
                Some(District::GreatCourt) => 13.5,
                Some(District::Wood) => (room + 1.0).min(28.0),
                _ => (room + 2.5).min(23.5) * (0.8 + 0.2 * chance(32)),
            };
            self.trees.plant(districts::tree(district, wet > 0, chance(31)), Circle::new(point, radius), chance(37));
        } else if self.detail == Detail::Full && room >= SHRUB_ROOM && wet < 2 && chance(33) < 0.7 {
            self.shrubs[flower_at(x, y)].push(at(point) * Affine::rotate(chance(34) * 6.0));
        }
    }

    fn plant_wall(&mut self, visible: &VisibleCells, tile: &BuiltCell, side: Side) {
        let garden = visible.garden;
        let next = garden.size.neighbour(tile.pos, side);
        // A wall between two cells is planted once, by the one to its west or north.
        let planted_by_next = matches!(side, Side::North | Side::West) && next.is_some_and(|pos| visible.is_built(pos));
        let is_dry = |pos: Pos| !is_wet(garden, pos) && !matches!(garden[pos].family, Family::Bridge | Family::Grove);
        if planted_by_next || tile.doors.contains(side) || !is_dry(tile.pos) || !next.is_none_or(is_dry) {
            return;
        }
        let point = tile.centre() + towards(side) * CELL / 2.0;
        let beyond = next.map_or(CELL, |pos| clearance(garden, &BuiltCell::of(garden, pos), point));
        let room = clearance(garden, tile, point).min(beyond);
        let (x, y) = ((point.x / 32.0) as i32, (point.y / 32.0) as i32);
        let place = facing(point, if towards(side).x == 0.0 { Side::East } else { Side::South });
        let is_tight = (HEDGE_ROOM..BORDER_ROOM).contains(&room) && next.is_some();
        match garden.district(tile.pos) {
            Some(District::Wood) if room >= BORDER_ROOM => {
                let tree = districts::tree(Some(District::Wood), false, noise(x, y, 38));
                self.saplings.plant(tree, Circle::new(point, room.min(19.0)), 0.0);
            }
            _ if self.detail < Detail::Full => {}
            Some(District::FormalQuarter) if room >= HEDGE_ROOM => self.hedges.push(place),
            _ if is_tight => self.hedges.push(place),
            _ if room >= BORDER_ROOM && noise(x, y, 35) < 0.42 => self.borders[flower_at(x / 2, y / 2)].push(place),
            _ => {}
        }
    }

    /// What lies below the floors: beds, hedges and the shadows of trees.
    pub fn paint_low(&self, scene: &mut Scene) {
        let palette = self.palette;
        plants::box_hedge(palette).stamp(scene, &self.hedges);
        if self.detail == Detail::Full {
            self.trees.paint_litter(scene, palette);
        }
        for index in 0..FLOWERS {
            plants::shrub(palette, index).stamp(scene, &self.shrubs[index]);
            plants::border(palette, index).stamp(scene, &self.borders[index]);
        }
        self.saplings.paint_undergrowth(scene, palette, self.detail);
        self.trees.paint_shadows(scene, palette);
    }

    pub fn paint_crowns(&self, scene: &mut Scene) {
        self.trees.paint_crowns(scene, self.palette, self.detail);
    }
}

/// Flowers of one colour grow together, in drifts a few cells across.
fn flower_at(x: i32, y: i32) -> usize {
    (noise((x + y / 2) / 3, y / 2, 36) * FLOWERS as f64) as usize
}
