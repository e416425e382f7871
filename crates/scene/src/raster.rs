//! The pixel back end, on tiny-skia.

use crate::{Bitmap, Cap, Colour, GLOW, Node, Paint, PictureError, Scene, Shape, Stroke};
use kurbo::{BezPath, Circle, PathEl, Rect};
use tiny_skia::{self as skia, FillRule, Mask, Pixmap, Transform};

/// The share of a PNG's time that goes on drawing it.
const DRAWING: f32 = 0.6;
/// The most times that drawing tells of its progress.
const REPORTS: usize = 100;

impl Scene {
    /// The bounds as a PNG, at `scale` pixels a unit.
    pub fn to_png(&self, scale: f64) -> Result<Vec<u8>, PictureError> {
        self.write_png(scale, &mut |_| ())
    }

    /// As [`Self::to_png`], while `progress` hears how much is done, from 0 to 1.
    pub fn write_png(&self, scale: f64, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>, PictureError> {
        let bitmap = self.rasterise(scale, &mut |drawn| progress(DRAWING * drawn))?;
        bitmap.write_png(&self.caption, &mut |written| progress(DRAWING + (1.0 - DRAWING) * written))
    }

    /// The bounds as pixels, at `scale` pixels a unit.
    pub fn to_bitmap(&self, scale: f64) -> Result<Bitmap, PictureError> {
        self.rasterise(scale, &mut |_| ())
    }

    /// All at once, not in bands: tiny-skia smooths a curve differently once the edge of its canvas has cut it.
    pub(crate) fn rasterise(&self, scale: f64, progress: &mut dyn FnMut(f32)) -> Result<Bitmap, PictureError> {
        let size = (self.bounds.size() * scale).round();
        raster::check_writable(size.width as usize, size.height as usize)?;
        let (width, height) = (size.width as u32, size.height as u32);
        let mut pixmap = Pixmap::new(width, height).ok_or(PictureError::Empty)?;
        if let Some(background) = self.background {
            pixmap.fill(colour(background));
        }
        let view = Transform::from_scale(scale as f32, scale as f32)
            .pre_translate(-self.bounds.x0 as f32, -self.bounds.y0 as f32);
        let stride = self.nodes.len().div_ceil(REPORTS).max(1);
        for (step, nodes) in self.nodes.chunks(stride).enumerate() {
            progress((step * stride) as f32 / self.nodes.len() as f32);
            draw(&mut pixmap, nodes, view, None);
        }
        Ok(Bitmap { width, height, rgba: pixmap.take_demultiplied() })
    }
}

fn draw(pixmap: &mut Pixmap, nodes: &[Node], view: Transform, mask: Option<&Mask>) {
    for node in nodes {
        // tiny-skia has no value for a shape without extent, and such a shape shows nothing.
        let _: Option<()> = match node {
            Node::Shape { shape, paint: Paint::Glow(light), .. } => {
                shape.discs().into_iter().try_for_each(|disc| draw_glow(pixmap, disc, *light, view, mask))
            }
            Node::Shape { shape: Shape::Copies(path, places), paint, .. } if paint.colour().a == 255 => {
                places.iter().try_for_each(|&place| draw_path(pixmap, &(place * path), paint, view, mask))
            }
            Node::Shape { shape, paint, .. } => draw_path(pixmap, &shape.to_path(), paint, view, mask),
            Node::Group { opacity, clip, nodes } => draw_group(pixmap, *opacity, clip.as_ref(), nodes, view, mask),
            Node::Image { bitmap, rect, smooth } => draw_image(pixmap, bitmap, *rect, *smooth, view, mask),
        };
    }
}

fn draw_path(
    pixmap: &mut Pixmap,
    outline: &BezPath,
    paint: &Paint,
    view: Transform,
    mask: Option<&Mask>,
) -> Option<()> {
    let outline = path(outline)?;
    let mut ink = skia::Paint::default();
    ink.set_color(colour(paint.colour()));
    match paint {
        Paint::Fill(_) | Paint::Glow(_) => pixmap.fill_path(&outline, &ink, FillRule::Winding, view, mask),
        Paint::Stroke(pen) => pixmap.stroke_path(&outline, &ink, &stroke(pen), view, mask),
    }
    Some(())
}

fn draw_glow(pixmap: &mut Pixmap, disc: Circle, light: Colour, view: Transform, mask: Option<&Mask>) -> Option<()> {
    let (middle, radius) = (skia::Point::from_xy(disc.center.x as f32, disc.center.y as f32), disc.radius as f32);
    let stops = GLOW.map(|(reach, left)| skia::GradientStop::new(reach as f32, colour(light.faded(left)))).to_vec();
    let shader =
        skia::RadialGradient::new(middle, 0.0, middle, radius, stops, skia::SpreadMode::Pad, Transform::identity())?;
    let outline = skia::PathBuilder::from_circle(middle.x, middle.y, radius)?;
    pixmap.fill_path(&outline, &skia::Paint { shader, ..Default::default() }, FillRule::Winding, view, mask);
    Some(())
}

fn draw_group(
    pixmap: &mut Pixmap,
    opacity: f64,
    clip: Option<&BezPath>,
    nodes: &[Node],
    view: Transform,
    outer: Option<&Mask>,
) -> Option<()> {
    let mut inner = None;
    if let Some(clip) = clip {
        let clip = path(clip)?;
        match outer {
            Some(outer) => inner.insert(outer.clone()).intersect_path(&clip, FillRule::Winding, true, view),
            None => {
                let blank = Mask::new(pixmap.width(), pixmap.height())?;
                inner.insert(blank).fill_path(&clip, FillRule::Winding, true, view);
            }
        }
    }
    let mask = inner.as_ref().or(outer);
    if opacity >= 1.0 {
        draw(pixmap, nodes, view, mask);
    } else {
        let mut layer = Pixmap::new(pixmap.width(), pixmap.height())?;
        draw(&mut layer, nodes, view, None);
        let paint = skia::PixmapPaint { opacity: opacity as f32, ..Default::default() };
        pixmap.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), mask);
    }
    Some(())
}

fn draw_image(
    pixmap: &mut Pixmap,
    bitmap: &Bitmap,
    rect: Rect,
    smooth: bool,
    view: Transform,
    mask: Option<&Mask>,
) -> Option<()> {
    let mut source = Pixmap::new(bitmap.width, bitmap.height)?;
    for (pixel, &[r, g, b, a]) in source.pixels_mut().iter_mut().zip(bitmap.rgba.as_chunks().0) {
        *pixel = skia::ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    let quality = if smooth { skia::FilterQuality::Bilinear } else { skia::FilterQuality::Nearest };
    let place = view
        .pre_translate(rect.x0 as f32, rect.y0 as f32)
        .pre_scale(rect.width() as f32 / bitmap.width as f32, rect.height() as f32 / bitmap.height as f32);
    pixmap.draw_pixmap(0, 0, source.as_ref(), &skia::PixmapPaint { quality, ..Default::default() }, place, mask);
    Some(())
}

fn colour(Colour { r, g, b, a }: Colour) -> skia::Color {
    skia::Color::from_rgba8(r, g, b, a)
}

fn stroke(pen: &Stroke) -> skia::Stroke {
    skia::Stroke {
        width: pen.width as f32,
        line_cap: match pen.cap {
            Cap::Butt => skia::LineCap::Butt,
            Cap::Round => skia::LineCap::Round,
        },
        line_join: skia::LineJoin::Round,
        dash: pen.dash.and_then(|[dash, gap]| skia::StrokeDash::new(vec![dash as f32, gap as f32], 0.0)),
        ..Default::default()
    }
}

fn path(outline: &BezPath) -> Option<skia::Path> {
    let mut builder = skia::PathBuilder::new();
    for element in outline.elements() {
        match *element {
            PathEl::MoveTo(p) => builder.move_to(p.x as f32, p.y as f32),
            PathEl::LineTo(p) => builder.line_to(p.x as f32, p.y as f32),
            PathEl::QuadTo(a, p) => builder.quad_to(a.x as f32, a.y as f32, p.x as f32, p.y as f32),
            PathEl::CurveTo(a, b, p) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, p.x as f32, p.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
