//! The files that may take long to make, each as a value that can cross to a worker.
//!
//! Each holds a copy of its work, mostly as the text of the work's own file, so no later edit changes it.

use anyhow::Result;
use garden::Plan;
use illusions::Illusion;
use illusions::lab::{FreePlay, Pool, class_plot};
use kurbo::Rect;
use raster::Picture;
use scene::{Caption, Scene};
use serde::{Deserialize, Serialize};
use tiles::workspace::{self, MapExport, Work};
use worlds::World;

use crate::garden::{A3_PIXELS, Mode, Scenery, View, ViewOptions, caption, print_scale};
use crate::palette::{NIGHT, Palette};
use crate::poster::Poster;
use crate::world;

/// Pixels a unit, which makes the Lab's pictures 1,600 wide.
const LAB_SCALE: f64 = 4.0;

#[derive(Serialize, Deserialize)]
pub enum Export {
    Garden(GardenExport, String),
    GardenView(GardenView),
    World(WorldExport, String),
    Map(MapExport, String),
    FigurePng(Illusion, FreePlay),
    /// With the text of the pooled class.
    ClassPlotPng(Illusion, String),
}

#[derive(Serialize, Deserialize)]
pub enum GardenExport {
    Svg,
    PrintPng,
    PosterSvg(Poster),
    /// An SVG that a browser shows at once, since all but its words are pixels: so many on its longer side.
    PosterPreview(Poster, u32),
    /// All but its words, as a PNG for print.
    PosterPicture(Poster),
}

/// What is on the stage, as a PNG of twice its size.
#[derive(Serialize, Deserialize)]
pub struct GardenView {
    scenery: Scenery,
    visible: [f64; 4],
    scale: f64,
    title: String,
    description: String,
}

#[derive(Serialize, Deserialize)]
pub enum WorldExport {
    Svg,
    ViewPng,
    /// The view while a run is watched, with the picture of that run.
    LivePng(Picture),
    RawPng,
    SamplePng,
}

impl Export {
    pub fn garden(what: GardenExport, plan: &Plan) -> Self {
        Self::Garden(what, Plan { recording: None, ..plan.clone() }.to_json())
    }

    pub fn garden_view(plan: &Plan, scenery: Scenery, View { visible: Rect { x0, y0, x1, y1 }, scale }: View) -> Self {
        let Caption { title, description } = caption(plan, ViewOptions::of(plan));
        Self::GardenView(GardenView { scenery, visible: [x0, y0, x1, y1], scale, title, description })
    }

    pub fn world(what: WorldExport, world: &World) -> Self {
        Self::World(what, text(worlds::to_recipe(world)))
    }

    pub fn map(what: MapExport, work: &Work) -> Self {
        Self::Map(what, text(workspace::save_at_once(work)))
    }

    /// The file's bytes. `progress` hears how much is done, from 0 to 1.
    pub fn make(&self, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
        match self {
            Self::Garden(what, plan) => what.make(&Plan::from_json(plan.as_bytes())?, progress),
            Self::GardenView(view) => view.make(progress),
            Self::World(what, recipe) => what.make(&worlds::from_recipe(recipe.as_bytes())?, progress),
            Self::Map(what, work) => what.make(&workspace::restore(work.as_bytes())?, progress),
            Self::FigurePng(illusion, settings) => Ok(settings.draw(*illusion).write_png(LAB_SCALE, progress)?),
            Self::ClassPlotPng(illusion, class) => {
                let plot = class_plot(&Pool::from_json(class)?.groups_to_show(*illusion), None);
                Ok(plot.write_png(LAB_SCALE, progress)?)
            }
        }
    }
}

/// Text crosses to a worker in one copy, and bytes one by one.
fn text(json: Vec<u8>) -> String {
    String::from_utf8(json).expect("JSON is text")
}

impl GardenExport {
    fn make(&self, plan: &Plan, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
        let whole = || crate::garden::export(plan, ViewOptions::of(plan));
        Ok(match self {
            Self::Svg => whole().to_compact_svg().into_bytes(),
            Self::PrintPng => whole().write_png(print_scale(plan.garden.size), progress)?,
            Self::PosterSvg(poster) => poster.of(plan).to_svg().into_bytes(),
            Self::PosterPreview(poster, pixels) => poster.of(plan).flattened(*pixels, progress)?.to_svg().into_bytes(),
            Self::PosterPicture(poster) => {
                let scene = poster.of(plan).scene;
                scene.write_png(A3_PIXELS[1] / scene.bounds.size().max_side(), progress)?
            }
        })
    }
}

impl GardenView {
    fn make(&self, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
        let Self { ref scenery, visible: [x0, y0, x1, y1], scale, .. } = *self;
        let is_night = matches!(scenery.mode, Mode::Night(_));
        let scene = Scene {
            background: Some(if is_night { NIGHT } else { Palette::of(scenery.options.look).paper }),
            caption: Caption { title: self.title.clone(), description: self.description.clone() },
            ..scenery.draw(View { visible: Rect::new(x0, y0, x1, y1), scale })
        };
        Ok(scene.write_png(2.0 * scale, progress)?)
    }
}

impl WorldExport {
    fn make(&self, world: &World, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Svg => world::scene(world).to_svg().into_bytes(),
            Self::ViewPng => world::view_png(world, progress)?,
            Self::LivePng(pixels) => world::enlarged_png(world, pixels, progress)?,
            Self::RawPng => world::raw_png(world)?,
            Self::SamplePng => world.source().sample().clone().into_png(),
        })
    }
}
