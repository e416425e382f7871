//! Pixels, as the back ends take and give them.

use std::ops::Range;

use raster::{Caption, PictureError};

/// Rows from the top, four bytes a pixel, straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Bitmap {
    pub fn to_png(&self, caption: &Caption) -> Result<Vec<u8>, PictureError> {
        self.write_png(caption, &mut |_| ())
    }

    pub(crate) fn write_png(&self, caption: &Caption, progress: &mut dyn FnMut(f32)) -> Result<Vec<u8>, PictureError> {
        let (width, height) = (self.width as usize, self.height as usize);
        let band = |rows: Range<usize>| self.rgba[4 * width * rows.start..4 * width * rows.end].to_vec();
        raster::write_png([width, height], caption, &band, progress)
    }
}
