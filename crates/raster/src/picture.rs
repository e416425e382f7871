//! RGBA pictures.

use std::collections::BTreeMap;
use std::ops::Range;

use document::sort::ranked;

use crate::{Caption, Colour, Raster, write_png};

pub type Picture = Raster<Colour>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("This is not a PNG, GIF, BMP or JPEG picture. Save it as PNG and try again.")]
    UnknownFormat,
    #[error("The picture is damaged or cut short ({0}). Save it again as PNG.")]
    Damaged(String),
    #[error("The picture is {0} × {1} pixels, and the limit is 8,192 a side. Crop or shrink it.")]
    TooLargeToRead(usize, usize),
    #[error("The picture would be {0} × {1} pixels, and the limit is 16,384 a side. Choose a smaller size or scale.")]
    TooLargeToWrite(usize, usize),
    #[error("The picture would have no pixels. Choose a larger size or scale.")]
    Empty,
}

impl Picture {
    pub(crate) const MAX_SIDE_READ: usize = 8192;

    pub fn filled(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, cells: vec![colour; width * height] }
    }

    /// A PNG file with no caption.
    ///
    /// # Panics
    /// If the picture's size is one that [`check_writable`](crate::check_writable) refuses.
    pub fn into_png(self) -> Vec<u8> {
        let (width, height, bytes) = (self.width, self.height, self.into_bytes());
        let band = |rows: Range<usize>| bytes[4 * width * rows.start..4 * width * rows.end].to_vec();
        write_png([width, height], &Caption::default(), &band, &mut |_| ()).expect("the size was checked")
    }

    /// Row by row, four bytes a pixel.
    pub fn bytes(&self) -> Vec<u8> {
        self.cells.iter().map(|colour| colour.0).collect::<Vec<_>>().into_flattened()
    }

    /// The same as [`Self::bytes`], without a copy.
    pub fn into_bytes(self) -> Vec<u8> {
        self.cells.into_iter().map(|colour| colour.0).collect::<Vec<_>>().into_flattened()
    }

    /// The part with its top left corner at `(x, y)`, which must lie inside.
    pub fn crop(&self, x: usize, y: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |dx, dy| self[(x + dx, y + dy)])
    }

    /// Each new pixel is the mean of those that it covers.
    pub fn resampled(&self, width: usize, height: usize) -> Self {
        let span = |at: usize, new: usize, old: usize| at * old / new..((at + 1) * old).div_ceil(new);
        Self::from_fn(width, height, |x, y| {
            let row = |row| span(x, width, self.width).map(move |column| (self[(column, row)], 1));
            Colour::blend(span(y, height, self.height).flat_map(row))
        })
    }

    /// Copies `part` over the pixels from `(x, y)`. It must fit.
    pub fn paste(&mut self, part: &Self, x: usize, y: usize) {
        for (dy, row) in part.cells.chunks(part.width).enumerate() {
            let start = (y + dy) * self.width + x;
            self.cells[start..start + part.width].copy_from_slice(row);
        }
    }

    /// Every colour with its number of pixels, commonest first.
    pub fn palette(&self) -> Vec<(Colour, usize)> {
        let mut counts = BTreeMap::new();
        for run in self.cells.chunk_by(|a, b| a == b) {
            *counts.entry(run[0]).or_insert(0) += run.len();
        }
        ranked(counts, |(_, count)| count as f64)
    }
}
