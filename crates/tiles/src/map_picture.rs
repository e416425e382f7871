//! A map as a picture, which can be drawn a band of rows at a time: the whole of a large one takes a gigabyte.

use std::ops::Range;

use anyhow::Result;
use raster::{Caption, Colour, Picture};

use crate::tile::TileMap;
use crate::tileset::Tileset;

#[derive(Clone, Copy)]
pub(crate) enum Subject {
    /// The tiles at their own size, and black where a cell is empty.
    Tiles,
    /// White on the empty cells, and black elsewhere.
    Mask,
}

impl Tileset {
    /// Whether a map of this many cells can be drawn. Ask before growing it.
    pub fn check_drawable(&self, columns: usize, rows: usize) -> Result<()> {
        let [width, height] = self.picture_size((columns, rows));
        Ok(raster::check_writable(width, height)?)
    }

    /// The tiles at their own size, and black where a cell is empty.
    pub fn picture(&self, map: &TileMap) -> Result<Picture> {
        Ok(MapPicture::new(self, map, Subject::Tiles)?.whole())
    }

    /// A picture of the same size that is white on the empty cells and black elsewhere.
    pub fn mask(&self, map: &TileMap) -> Result<Picture> {
        Ok(MapPicture::new(self, map, Subject::Mask)?.whole())
    }

    fn picture_size(&self, cells: (usize, usize)) -> [usize; 2] {
        self.drawing().map_or(self.layout().pixels(cells), |drawing| drawing.whole(cells).size())
    }
}

/// A picture that is within the limits, and is not drawn yet.
pub(crate) struct MapPicture<'a> {
    tileset: &'a Tileset,
    map: &'a TileMap,
    subject: Subject,
    size: [usize; 2],
}

impl<'a> MapPicture<'a> {
    pub fn new(tileset: &'a Tileset, map: &'a TileMap, subject: Subject) -> Result<Self> {
        tileset.check_drawable(map.width, map.height)?;
        if let (Some(drawing), Subject::Tiles) = (tileset.drawing(), subject) {
            drawing.check_overlap(map, &drawing.whole(map.size()))?;
        }
        Ok(Self { tileset, map, subject, size: tileset.picture_size(map.size()) })
    }

    /// `progress` hears how much is done, from 0 to 1.
    pub fn to_png(&self, caption: &Caption, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>> {
        Ok(raster::write_png(self.size, caption, &|rows| self.band(rows).into_bytes(), progress)?)
    }

    fn whole(&self) -> Picture {
        self.band(0..self.size[1])
    }

    fn band(&self, rows: Range<usize>) -> Picture {
        let Some(drawing) = self.tileset.drawing() else { return self.side_by_side(rows) };
        let mut window = drawing.whole(self.map.size());
        let top = window.area[1].start;
        window.area[1] = top + rows.start as i64..top + rows.end as i64;
        match self.subject {
            Subject::Tiles => drawing.paint(self.map, &window, Colour::BLACK),
            Subject::Mask => drawing.empty_cells(self.map, &window, Colour::WHITE, Colour::BLACK),
        }
    }

    fn side_by_side(&self, rows: Range<usize>) -> Picture {
        let [width, height] = self.tileset.tile_size();
        let [black, white] = [Colour::BLACK, Colour::WHITE].map(|colour| vec![colour; width]);
        let mut cells = Vec::with_capacity(self.size[0] * rows.len());
        for y in rows.clone() {
            for &cell in &self.map.cells[y / height * self.map.width..][..self.map.width] {
                cells.extend_from_slice(match (self.subject, cell) {
                    (Subject::Tiles, Some(tile)) => {
                        &self.tileset.tiles[tile as usize].art.cells[y % height * width..][..width]
                    }
                    (Subject::Tiles, None) | (Subject::Mask, Some(_)) => &black,
                    (Subject::Mask, None) => &white,
                });
            }
        }
        Picture { width: self.size[0], height: rows.len(), cells }
    }
}
