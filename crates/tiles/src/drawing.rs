//! Drawing a map whose tiles overlap, as Tiled does: a layer at a time, and each tile whole.

use std::ops::Range;

use anyhow::{Result, ensure};
use raster::{Colour, Picture};

use crate::layout::{Layout, Point};
use crate::tile::TileMap;

/// One tile of a tileset, flipped and scaled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sprite {
    pub picture: Picture,
    /// From the corner of its cell.
    pub corner: Point,
}

/// What a layer and its groups do to its tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    /// Factors for red, green, blue and alpha.
    pub tint: [f64; 4],
    pub offset: Point,
}

impl Style {
    pub const PLAIN: Self = Self { tint: [1.0; 4], offset: [0, 0] };
}

/// A part of a map's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    /// Across and down, in the picture's pixels.
    pub area: [Range<i64>; 2],
    /// One pixel in so many is drawn, each way.
    pub step: usize,
}

impl Window {
    pub(crate) fn of(corner: Point, size: [usize; 2]) -> Self {
        Self { area: [0, 1].map(|axis| corner[axis]..corner[axis] + size[axis] as i64), step: 1 }
    }

    pub fn size(&self) -> [usize; 2] {
        self.area.each_ref().map(|span| ((span.end - span.start).max(0) as usize).div_ceil(self.step))
    }

    pub(crate) fn filled(&self, colour: Colour) -> Picture {
        let [width, height] = self.size();
        Picture::filled(width, height, colour)
    }

    /// The pixels of the window that a picture covers.
    fn covered(&self, picture: &Picture, corner: Point) -> [Range<usize>; 2] {
        [(0, picture.width), (1, picture.height)].map(|(axis, side)| {
            let Range { start, end } = self.area[axis];
            let pixel = |at: i64| ((at.min(end) - start).max(0) as usize).div_ceil(self.step);
            pixel(corner[axis])..pixel(corner[axis] + side as i64)
        })
    }

    /// Returns how many pixels had to be blended, which is slow.
    pub(crate) fn paint(&self, canvas: &mut Picture, picture: &Picture, corner: Point, tint: [f64; 4]) -> usize {
        let [across, down] = self.covered(picture, corner);
        let source = |axis: usize, at: usize| (self.area[axis].start + (at * self.step) as i64 - corner[axis]) as usize;
        let (is_plain, mut blended) = (tint == Style::PLAIN.tint, 0);
        for y in down.filter(|_| !across.is_empty()) {
            let row = &picture.cells[source(1, y) * picture.width + source(0, across.start)..];
            for (below, &above) in
                canvas.cells[y * canvas.width..][across.clone()].iter_mut().zip(row.iter().step_by(self.step))
            {
                match above.alpha() {
                    0 => {}
                    255 if is_plain => *below = above,
                    _ => (*below, blended) = (over(above, tint, *below), blended + 1),
                }
            }
        }
        blended
    }
}

fn over(top: Colour, tint: [f64; 4], bottom: Colour) -> Colour {
    let cover = f64::from(top.alpha()) / 255.0 * tint[3];
    let through = f64::from(bottom.alpha()) / 255.0 * (1.0 - cover);
    let mix = |i: usize| (f64::from(top.0[i]) * tint[i] * cover + f64::from(bottom.0[i]) * through) / (cover + through);
    Colour::rgba([mix(0), mix(1), mix(2), 255.0 * (cover + through)].map(|channel| (channel + 0.5) as u8))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub(crate) layout: Layout,
    pub(crate) sprites: Vec<Sprite>,
    /// Those that show, from the bottom, each with its sprite for every tile.
    pub(crate) layers: Vec<(Style, Vec<Option<u32>>)>,
    /// The least and the greatest offset of any layer. The picture has room for them.
    pub(crate) offsets: [Point; 2],
}

impl Drawing {
    /// The pixels that may be painted for any window, and as many more for each of its own.
    const BUDGET: (u64, u64) = (1 << 26, 16);

    /// The picture of a map, which cuts off what stands over its edge.
    pub(crate) fn whole(&self, cells: (usize, usize)) -> Window {
        let ([least, most], pixels) = (self.offsets, self.layout.pixels(cells));
        Window { area: [0, 1].map(|axis| least[axis]..most[axis] + pixels[axis] as i64), step: 1 }
    }

    /// What the tiles may cover, from the corner of their cell.
    pub fn reach(&self) -> [Range<i64>; 2] {
        let ([least, most], spans) = (self.offsets, self.bounds(self.sprites.iter()));
        [0, 1].map(|axis| spans[axis].start + least[axis]..spans[axis].end + most[axis])
    }

    /// Those of a cell and these sprites in it.
    fn bounds<'a>(&self, sprites: impl Iterator<Item = &'a Sprite>) -> [Range<i64>; 2] {
        sprites.fold(Window::of([0, 0], self.layout.cell).area, |all, Sprite { picture, corner }| {
            let own = Window::of(*corner, [picture.width, picture.height]).area;
            [0, 1].map(|axis| all[axis].start.min(own[axis].start)..all[axis].end.max(own[axis].end))
        })
    }

    pub(crate) fn keeps_to_cells(&self) -> bool {
        !self.layout.is_isometric && self.reach() == Window::of([0, 0], self.layout.cell).area
    }

    pub fn draw(&self, map: &TileMap, window: &Window, empty: Colour) -> Result<Picture> {
        self.check_overlap(map, window)?;
        Ok(self.paint(map, window, empty))
    }

    pub(crate) fn check_overlap(&self, map: &TileMap, window: &Window) -> Result<()> {
        let mut work = 0;
        self.visit(map, window, |picture, corner, _| {
            work += window.covered(picture, corner).iter().map(|span| span.len() as u64).product::<u64>();
        });
        ensure!(
            work <= Self::BUDGET.0 + Self::BUDGET.1 * window.size().iter().product::<usize>() as u64,
            "The tiles are so much larger than their grid that they would cover the picture more than the limit of {} \
             times. Check the tileset's tile size, or export the map as TMX or TMJ.",
            Self::BUDGET.1
        );
        Ok(())
    }

    /// For any part of a window that has passed [`Self::check_overlap`].
    pub(crate) fn paint(&self, map: &TileMap, window: &Window, empty: Colour) -> Picture {
        let mut canvas = self.empty_cells(map, window, empty, Colour::CLEAR);
        self.visit(map, window, |picture, corner, tint| _ = window.paint(&mut canvas, picture, corner, tint));
        canvas
    }

    pub(crate) fn empty_cells(&self, map: &TileMap, window: &Window, colour: Colour, background: Colour) -> Picture {
        let (mut canvas, floor) = (window.filled(background), self.layout.floor(colour));
        self.layout.visit(map.size(), &self.corners_near(window), |at| {
            if map[at].is_none() {
                window.paint(&mut canvas, &floor, self.layout.corner(at, map.height), Style::PLAIN.tint);
            }
        });
        canvas
    }

    /// Each picture that may show in the window, with its corner and tint, from the bottom.
    fn visit(&self, map: &TileMap, window: &Window, mut visit: impl FnMut(&Picture, Point, [f64; 4])) {
        let near = self.corners_near(window);
        for (style, sprites) in &self.layers {
            self.layout.visit(map.size(), &near, |at| {
                if let Some(sprite) = map[at].and_then(|tile| sprites[tile as usize]) {
                    let (Sprite { picture, corner }, cell) =
                        (&self.sprites[sprite as usize], self.layout.corner(at, map.height));
                    visit(picture, [0, 1].map(|axis| cell[axis] + corner[axis] + style.offset[axis]), style.tint);
                }
            });
        }
    }

    fn corners_near(&self, Window { area, .. }: &Window) -> [Range<i64>; 2] {
        let reach = self.reach();
        [0, 1].map(|axis| area[axis].start - reach[axis].end..area[axis].end - reach[axis].start)
    }

    /// One tile by itself and uncut. It is shrunk if there are too many large ones.
    pub(crate) fn portrait(&self, tile: usize) -> Picture {
        let parts =
            || self.layers.iter().filter_map(|(style, sprites)| Some((style, &self.sprites[sprites[tile]? as usize])));
        let room = ((1 << 25) / self.layers.iter().map(|(_, tiles)| tiles.len()).sum::<usize>().max(1)).isqrt();
        let mut window = Window { area: self.bounds(parts().map(|(_, sprite)| sprite)), step: 1 };
        window.step = window.size()[0].max(window.size()[1]).div_ceil(room.max(1));
        let mut canvas = window.filled(Colour::CLEAR);
        parts().for_each(|(style, sprite)| _ = window.paint(&mut canvas, &sprite.picture, sprite.corner, style.tint));
        canvas
    }
}

/// The isometric view of a picture that has the boxes of its `cells` in plain rows.
pub fn isometric_view(boxes: &Picture, cells: (usize, usize)) -> Picture {
    let layout = Layout::new([boxes.width / cells.0, boxes.height / cells.1], true);
    let (window, [width, height]) = (Window::of([0, 0], layout.pixels(cells)), layout.cell);
    let mut canvas = window.filled(Colour::CLEAR);
    layout.visit(cells, &window.area, |(x, y)| {
        let art = boxes.crop(x * width, y * height, width, height);
        window.paint(&mut canvas, &art, layout.corner((x, y), cells.1), Style::PLAIN.tint);
    });
    canvas
}
