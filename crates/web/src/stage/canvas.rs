//! The Canvas 2D back end of a scene.

use std::cell::RefCell;

use js_sys::Array;
use kurbo::{Affine, BezPath, Circle, Rect};
use scene::{Bitmap, Cap, Colour, GLOW, Node, Paint, Scene, Shape};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData, Path2d};

use super::OffscreenCanvas;

type Drawn = Result<(), JsValue>;

/// Replaces what `canvas` shows with `area` of the scene, at `density` pixels to a unit.
pub fn paint(canvas: &HtmlCanvasElement, scene: &Scene, area: Rect, density: f64) {
    let pixels = (area.size() * density).round();
    let transform = Affine::scale(density) * Affine::translate(-area.origin().to_vec2());
    // A canvas only refuses when the browser is out of memory, and then the next paint tries again.
    let _ = cleared(canvas, pixels.width as u32, pixels.height as u32).and_then(|context| {
        set_transform(&context, transform)?;
        if let Some(colour) = scene.background {
            context.set_fill_style_str(&colour.to_string());
            context.fill_rect(scene.bounds.x0, scene.bounds.y0, scene.bounds.width(), scene.bounds.height());
        }
        Painter { context, transform }.nodes(&scene.nodes)
    });
}

struct Painter {
    context: Context,
    transform: Affine,
}

impl Painter {
    fn nodes(&self, nodes: &[Node]) -> Drawn {
        nodes.iter().try_for_each(|node| match node {
            Node::Shape { shape: Shape::Copies(path, places), paint: Paint::Fill(colour), .. } if colour.a == 255 => {
                self.copies(path, places, *colour)
            }
            Node::Shape { shape, paint: Paint::Glow(colour), .. } => self.glows(&shape.discs(), *colour),
            Node::Shape { shape, paint, .. } => self.shape(shape, paint),
            Node::Group { opacity, clip, nodes } => self.group(*opacity, clip.as_ref(), nodes),
            Node::Image { bitmap, rect, smooth } => self.image(bitmap, *rect, *smooth),
        })
    }

    fn shape(&self, shape: &Shape, paint: &Paint) -> Drawn {
        let context = &self.context;
        let path = match shape {
            Shape::Circle(circle) => {
                let path = Path2d::new()?;
                path.arc(circle.center.x, circle.center.y, circle.radius.abs(), 0.0, std::f64::consts::TAU)?;
                path
            }
            _ => path_2d(&shape.to_path())?,
        };
        match paint {
            Paint::Fill(colour) | Paint::Glow(colour) => {
                context.set_fill_style_str(&colour.to_string());
                context.fill_with_path_2d(&path);
            }
            Paint::Stroke(stroke) => {
                context.set_stroke_style_str(&stroke.colour.to_string());
                context.set_line_width(stroke.width);
                context.set_line_cap(if stroke.cap == Cap::Round { "round" } else { "butt" });
                context.set_line_dash(&stroke.dash.into_iter().flatten().map(JsValue::from).collect::<Array>())?;
                context.stroke_with_path(&path);
            }
        }
        Ok(())
    }

    fn copies(&self, path: &BezPath, places: &[Affine], colour: Colour) -> Drawn {
        let path = path_2d(path)?;
        self.context.set_fill_style_str(&colour.to_string());
        for &place in places {
            set_transform(&self.context, self.transform * place)?;
            self.context.fill_with_path_2d(&path);
        }
        set_transform(&self.context, self.transform)
    }

    fn glows(&self, discs: &[Circle], colour: Colour) -> Drawn {
        let light = self.context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0)?;
        for (reach, left) in GLOW {
            light.add_color_stop(reach as f32, &colour.faded(left).to_string())?;
        }
        self.context.set_fill_style_canvas_gradient(&light);
        for disc in discs {
            let place = Affine::scale(disc.radius).then_translate(disc.center.to_vec2());
            set_transform(&self.context, self.transform * place)?;
            self.context.fill_rect(-1.0, -1.0, 2.0, 2.0);
        }
        set_transform(&self.context, self.transform)
    }

    fn group(&self, opacity: f64, clip: Option<&BezPath>, nodes: &[Node]) -> Drawn {
        let context = &self.context;
        let clip = clip.map(path_2d).transpose()?;
        context.save();
        if let Some(clip) = clip {
            context.clip_with_path_2d(&clip);
        }
        context.set_global_alpha(context.global_alpha() * opacity);
        let can_overlap = context.global_alpha() < 1.0 && nodes.len() > 1;
        let drawn = if can_overlap { self.as_one_layer(nodes) } else { self.nodes(nodes) };
        context.restore();
        drawn
    }

    fn as_one_layer(&self, nodes: &[Node]) -> Drawn {
        let canvas = self.context.canvas().ok_or(JsValue::NULL)?;
        with_scratch(canvas.width(), canvas.height(), |layer, context| {
            set_transform(&context, self.transform)?;
            Painter { context, transform: self.transform }.nodes(nodes)?;
            self.context.reset_transform()?;
            self.context.draw_image_with_html_canvas_element(layer, 0.0, 0.0)
        })
    }

    fn image(&self, bitmap: &Bitmap, rect: Rect, smooth: bool) -> Drawn {
        with_scratch(bitmap.width, bitmap.height, |source, context| {
            let pixels = ImageData::new_with_u8_clamped_array(Clamped(&bitmap.rgba), bitmap.width)?;
            context.put_image_data(&pixels, 0.0, 0.0)?;
            // Sharp squares shimmer once they are smaller than the screen's own.
            let is_shrunk = rect.width() * self.transform.as_coeffs()[0] < f64::from(bitmap.width);
            self.context.set_image_smoothing_enabled(smooth || is_shrunk);
            self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                source,
                rect.x0,
                rect.y0,
                rect.width(),
                rect.height(),
            )
        })
    }
}

/// Lends a blank canvas. They are reused, since the collector is slow to free a canvas's memory.
fn with_scratch(width: u32, height: u32, draw: impl FnOnce(&HtmlCanvasElement, Context) -> Drawn) -> Drawn {
    thread_local!(static SPARE: RefCell<Vec<HtmlCanvasElement>> = const { RefCell::new(Vec::new()) });
    let canvas = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| OffscreenCanvas::new(1, 1).into());
    let drawn = draw(&canvas, cleared(&canvas, width, height)?);
    SPARE.with_borrow_mut(|spare| spare.push(canvas));
    drawn
}

/// Setting even the same size would make the browser allocate afresh.
pub(super) fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

fn cleared(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<Context, JsValue> {
    let (width, height) = (width.max(1), height.max(1));
    resize(canvas, width, height);
    let context: Context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.reset_transform()?;
    context.clear_rect(0.0, 0.0, width.into(), height.into());
    context.set_line_join("round");
    Ok(context)
}

fn set_transform(context: &Context, transform: Affine) -> Drawn {
    let [a, b, c, d, e, f] = transform.as_coeffs();
    context.set_transform(a, b, c, d, e, f)
}

/// Through text, because one call across the boundary is far quicker than one for each segment.
fn path_2d(path: &BezPath) -> Result<Path2d, JsValue> {
    Path2d::new_with_path_string(&scene::path_data(path))
}
