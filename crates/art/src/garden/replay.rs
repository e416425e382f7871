//! A garden part-way through its growth.
//!
//! An undecided cell is a flower with a petal for each material still possible. It becomes a plot, the tree joins the
//! plots, and each then gives way to its finished tile.

use super::cells::{VisibleCells, facing};
use super::editing::paint_conflicts;
use super::floor::{DOOR_WIDTH, SHADOW_OFFSET};
use super::grove::Groves;
use super::plants::Tree;
use super::swatch::emblem;
use super::view::{CELL, Detail, View, centre};
use super::{ViewOptions, gates, water};
use crate::motif::{Motif, at};
use crate::palette::{GOLD, HAT, INK, Palette, SUMMER, WHITE, material as material_colour};
use crate::shapes::{block, disc, leaf, polar, segment, slab};
use garden::{Family, Focus, Frame, FrameCell, Garden, Material, Materials, Pos, Side, Stage};
use kurbo::{Affine, Circle, Point, Vec2};
use scene::Scene;

/// One frame of the recording of `garden`.
pub fn replay(frame: &Frame, garden: &Garden, options: ViewOptions, view: View) -> Scene {
    if frame.stage == Stage::Grown {
        return super::draw(garden, options, view);
    }
    let size = frame.size;
    let cell = |pos| &frame.cells[size.index(pos)];
    let is_built = |pos| frame.stage == Stage::Tiles && cell(pos).options == 1;
    let visible = VisibleCells::new(garden, options.look, view, &is_built);
    let is_pond = |pos| cell(pos).material() == Some(Material::Pond);
    let is_grove = |pos| cell(pos).material() == Some(Material::Grove);
    let unbuilt = view.window(size, 1).cells().filter(|&pos| !visible.is_built(pos) && !is_pond(pos) && !is_grove(pos));
    let plots = Plots { frame, palette: visible.palette, view, cells: unbuilt.map(|pos| (pos, cell(pos))).collect() };

    let mut scene = Scene::new(view.visible);
    let is_wet = |pos| is_pond(pos) || is_built(pos) && water::is_wet(garden, pos);
    super::paint_land(&mut scene, &visible, &Groves::new(garden, visible.palette, view, &is_grove), &is_wet);
    if frame.stage == Stage::Tiles {
        super::paint_built(&mut scene, &visible, ViewOptions { route: false, ..options });
    }
    plots.paint_flowers(&mut scene);
    plots.paint_doors(&mut scene);
    plots.paint_plots(&mut scene, garden);
    plots.paint_options(&mut scene);
    gates::paint(&mut scene, visible.palette, size, view);
    match frame.focus {
        Some(Focus::Chosen(pos)) => {
            let (ring, weight) = (slab(60.0, 60.0, 14.0), view.marker_scale());
            let mut glow = Motif::default();
            glow.line(GOLD.faded(0.3), 9.0 * weight, ring).line(GOLD, 2.6 * weight, ring);
            glow.stamp(&mut scene, &[at(centre(pos))]);
        }
        Some(Focus::Contradiction(pos)) => paint_conflicts(&mut scene, &[pos], view),
        None => {}
    }
    scene
}

/// The walkable cells in view that are not yet finished.
struct Plots<'a> {
    frame: &'a Frame,
    palette: &'static Palette,
    view: View,
    cells: Vec<(Pos, &'a FrameCell)>,
}

impl Plots<'_> {
    fn places(&self, keep: impl Fn(&FrameCell) -> bool) -> Vec<Affine> {
        self.cells.iter().filter(|(_, cell)| keep(cell)).map(|&(pos, _)| at(centre(pos))).collect()
    }

    /// Each material has its own place on the flower, and the flower opens as the choice narrows.
    fn paint_flowers(&self, scene: &mut Scene) {
        let palette = self.palette;
        let undecided = |cell: &FrameCell| cell.material().is_none();
        if self.view.detail() == Detail::Map {
            for left in 2..=Materials::variant_count() {
                let seed = block(1.0, 1.0).scale_from_origin(44.0 - 6.0 * f64::from(left));
                let places = self.places(|cell| cell.materials.len() == left as usize);
                Motif::default().fill(palette.lawn.mix(palette.stone, 0.5), seed).stamp(scene, &places);
            }
            return;
        }
        Motif::default()
            .fill(palette.lawn.mix(palette.shadow, 0.22), disc(0.0, 0.0, 27.0))
            .stamp(scene, &self.places(undecided));
        for material in Materials::all() {
            let possible = self.cells.iter().filter(|(_, cell)| undecided(cell) && cell.materials.contains(material));
            let opening = |cell: &FrameCell| Affine::scale(1.34 - 0.055 * cell.materials.len() as f64);
            let places: Vec<_> = possible.map(|&(pos, cell)| at(centre(pos)) * opening(cell)).collect();
            let tip = polar(21.0, f64::from(material as u8) / f64::from(Materials::variant_count()) - 0.25);
            // The grove's own green would be lost on the lawn.
            let colour =
                if material == Material::Grove { Tree::Pine.tones(&SUMMER)[1] } else { material_colour(material) };
            Motif::default().fill(colour, leaf(Point::ZERO, tip, 12.0)).stamp(scene, &places);
        }
        Motif::default().fill(HAT, disc(0.0, 0.0, 3.2)).stamp(scene, &self.places(undecided));
    }

    /// Stone for every door that is certain, with a golden vein where it is a branch of the tree.
    fn paint_doors(&self, scene: &mut Scene) {
        let palette = self.palette;
        let places = |keep: &dyn Fn(&FrameCell, Side) -> bool| -> Vec<Affine> {
            let sides = self.cells.iter().flat_map(|&(pos, cell)| Side::ALL.map(|side| (pos, cell, side)));
            sides.filter(|&(_, cell, side)| keep(cell, side)).map(|(pos, _, side)| facing(centre(pos), side)).collect()
        };
        let strip = |width| block(CELL / 2.0 + 1.0, width) + Vec2::new(CELL / 4.0, 0.0);
        let doors = places(&|cell, side| cell.doors.contains(side));
        if self.view.detail() > Detail::Map {
            let shadows: Vec<_> = doors.iter().map(|&door| Affine::translate(SHADOW_OFFSET) * door).collect();
            Motif::default().fill(palette.shadow.faded(0.35), strip(DOOR_WIDTH)).stamp(scene, &shadows);
        }
        Motif::default().fill(palette.stone, strip(DOOR_WIDTH)).stamp(scene, &doors);
        let branches = places(&|cell, side| cell.tree.contains(side));
        Motif::default().line(HAT, 6.0, segment(0.0, 0.0, CELL / 2.0, 0.0)).stamp(scene, &branches);
    }

    /// Plots shrink to make way for the tree, and stay in shade until it reaches them.
    fn paint_plots(&self, scene: &mut Scene, garden: &Garden) {
        let palette = self.palette;
        let side = if self.frame.stage < Stage::Tree { 54.0 } else { 40.0 };
        let is_court = |cell: &FrameCell| cell.family() == Some(Family::GrandCourt);
        let is_waiting = |cell: &FrameCell| self.frame.stage == Stage::Tree && cell.doors.is_empty();
        let mut paint = |material, side: f64, places: Vec<Affine>, waiting: bool| {
            let shade = if waiting { 0.55 } else { 0.0 };
            let mut plot = Motif::default();
            if self.view.detail() == Detail::Map {
                plot.fill(material_colour(material).mix(palette.lawn, shade), block(side, side)).stamp(scene, &places);
                return;
            }
            let outline = slab(side, side, 11.0);
            plot.fill(palette.shadow.faded(0.35), outline + SHADOW_OFFSET).fill(material_colour(material), outline);
            plot.stamp(scene, &places);
            emblem(material).scaled(side / CELL).stamp(scene, &places);
            Motif::default().fill(palette.lawn.faded(shade), outline).stamp(scene, &places);
        };
        for material in Materials::all() {
            for waiting in [false, true] {
                let is_plot = |cell: &FrameCell| cell.material() == Some(material) && !is_court(cell);
                paint(material, side, self.places(|cell| is_plot(cell) && is_waiting(cell) == waiting), waiting);
            }
        }
        let anchors = self.cells.iter().filter(|&&(pos, cell)| is_court(cell) && garden.room_corner(pos) == pos);
        let courts = anchors.map(|&(pos, _)| at(centre(pos) + Vec2::new(CELL, CELL) / 2.0)).collect();
        paint(Material::Open, CELL + side, courts, false);
    }

    /// A bead for each tile that a plot could still become.
    fn paint_options(&self, scene: &mut Scene) {
        if self.frame.stage != Stage::Tiles || self.view.detail() == Detail::Map {
            return;
        }
        let beads = |radius| {
            self.cells.iter().flat_map(move |&(pos, cell)| {
                let step = 1.0 / f64::from(cell.options.max(20));
                let first = -0.375 - step * f64::from(cell.options.saturating_sub(1)) / 2.0;
                (0..cell.options).map(move |bead| {
                    Circle::new(centre(pos) + polar(27.0, first + step * f64::from(bead)).to_vec2(), radius)
                })
            })
        };
        Motif::default().fill_all(INK, beads(3.4)).fill_all(WHITE, beads(2.3)).paint(scene);
    }
}
