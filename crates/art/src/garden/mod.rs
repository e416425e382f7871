//! A garden seen from above, and everything that is drawn over it.
//!
//! A cell is 64 units square, and cell `[0, 0]` has its north-west corner at the origin. Ornament depends on a
//! cell's place and its neighbours alone, so nothing jumps when the view moves or a distant cell is edited. Only the
//! map looks further, to rank its paths.

mod cells;
mod comparison;
mod districts;
mod draft;
mod editing;
mod exhibits;
mod figures;
mod floor;
mod gates;
mod grove;
mod lawn;
mod looks;
mod map;
mod night;
mod outline;
mod paving;
mod place_names;
mod planting;
mod plants;
mod pond_life;
mod replay;
mod route;
mod scenery;
mod swatch;
mod trees;
mod trick;
mod view;
mod walker;
mod water;
mod zones;

pub use comparison::{Target, chosen, slide};
pub use draft::draft_preview;
pub use editing::{Pointers, changes, pointers};
pub use night::{night, station_at};
pub use replay::replay;
pub use scenery::{Mode, Scenery};
pub use swatch::{look_swatch, patch, sample, swatch};
pub use trick::Comparison;
pub use view::{CELL, View, bounds, cell_at, cell_rect, centre, nearest_cell};
pub use walker::{Pose, celebration, destination, walker};

use crate::motif::translucent;
use crate::palette::Look;
use cells::VisibleCells;
use garden::{Family, Garden, Plan, Pos, Size};
use grove::Groves;
use scene::{Caption, Scene};
use serde::{Deserialize, Serialize};
use view::Detail;

/// How a garden is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ViewOptions {
    /// From 0, the illusions, to 1, their measurements.
    pub truth: f64,
    /// Whether the way from entrance to exit is marked.
    pub route: bool,
    pub look: Look,
}

impl ViewOptions {
    pub fn of(plan: &Plan) -> Self {
        Self { truth: plan.truth, route: plan.show_route, look: plan.look }
    }
}

/// The part of the garden that `view` shows, in the detail that suits its scale.
pub fn draw(garden: &Garden, options: ViewOptions, view: View) -> Scene {
    by_day(&VisibleCells::new(garden, options.look, view, &|_| true), options)
}

/// The whole garden with every target, captioned with what grew it. Past 48 × 48 cells the ornament is plainer, or
/// the file would be too large to open.
pub fn export(plan: &Plan, options: ViewOptions) -> Scene {
    let garden = &plan.garden;
    let view = View::whole(garden.size, if garden.size.area() <= 48 * 48 { 1.0 } else { 0.5 });
    let mut visible = VisibleCells::new(garden, options.look, view, &|_| true);
    visible.target_detail = Detail::Full;
    Scene { background: Some(visible.palette.paper), caption: caption(plan, options), ..by_day(&visible, options) }
}

pub fn caption(Plan { garden, sample, turns, .. }: &Plan, options: ViewOptions) -> Caption {
    let (seed, size, turns) = (garden.seed, garden.size, if *turns { " with turns" } else { "" });
    let look = if options.look == Look::Summer { String::new() } else { format!(", look {}", options.look.name()) };
    let description = format!("Seed {seed}, size {size}, sample {sample}{turns}, truth {}{look}.", options.truth);
    Caption { title: "Illusion Garden".into(), description }
}

/// Pixels a unit for an exported PNG: 128 a cell, and fewer as the picture passes about 4,000 a side.
pub fn png_scale(size: Size) -> f64 {
    match size.width().max(size.height()) {
        ..=32 => 2.0,
        33..=64 => 1.0,
        _ => 0.5,
    }
}

/// Upright, at 300 dots an inch.
pub(crate) const A3_PIXELS: [f64; 2] = [3508.0, 4961.0];

/// Pixels a unit for a PNG that fills A3 at 300 to the inch.
pub fn print_scale(size: Size) -> f64 {
    let kurbo::Size { width, height } = bounds(size).size();
    (A3_PIXELS[1] / width.max(height)).min(A3_PIXELS[0] / width.min(height)).max(png_scale(size))
}

fn by_day(visible: &VisibleCells, options: ViewOptions) -> Scene {
    let mut scene = Scene::new(visible.view.visible);
    paint(&mut scene, visible, options);
    if visible.detail == Detail::Map {
        place_names::paint(&mut scene, visible.garden, visible.view);
    }
    gates::paint(&mut scene, visible.palette, visible.garden.size, visible.view);
    scene
}

fn paint(scene: &mut Scene, visible: &VisibleCells, options: ViewOptions) {
    let (garden, view) = (visible.garden, visible.view);
    let groves = Groves::new(garden, visible.palette, view, &|pos| garden[pos].family == Family::Grove);
    paint_land(scene, visible, &groves, &|pos| water::is_wet(garden, pos));
    paint_built(scene, visible, options);
}

/// Grass, water, and what lives in each.
fn paint_land(scene: &mut Scene, visible: &VisibleCells, groves: &Groves, is_wet: &dyn Fn(Pos) -> bool) {
    lawn::paint(scene, visible.palette, visible.garden.size, visible.view);
    districts::paint_ground(scene, visible.palette, visible.garden, visible.view);
    groves.paint_ground(scene);
    water::paint(scene, visible, is_wet);
    groves.paint_life(scene);
}

/// Everything that stands on the lawn and over the water, back to front.
fn paint_built(scene: &mut Scene, visible: &VisibleCells, options: ViewOptions) {
    let route = if options.route { visible.garden.route() } else { Vec::new() };
    if visible.detail == Detail::Map {
        map::paint(scene, visible);
        route::paint_arrows(scene, visible, &route);
        return;
    }
    let planting = planting::Planting::new(visible);
    planting.paint_low(scene);
    let has_lamps = options.look == Look::Lanterns;
    if has_lamps {
        looks::lanterns::paint_spill(scene, visible);
    }
    floor::paint_shadows(scene, visible);
    exhibits::paint_beds(scene, visible, options.truth);
    route::paint_glow(scene, visible, &route);
    floor::paint(scene, visible);
    let figures = figures::Figures::new(visible);
    figures.paint(scene, options.truth);
    paving::paint(scene, visible);
    if has_lamps {
        looks::lanterns::paint_lamps(scene, visible);
    }
    exhibits::paint(scene, visible, options.truth);
    planting.paint_crowns(scene);
    route::paint_arrows(scene, visible, &route);
    translucent(scene, options.truth, |scene| {
        exhibits::paint_measures(scene, visible);
        figures.paint_measures(scene);
    });
}
