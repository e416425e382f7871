//! Pixels, and their PNG encoding.

use crate::Caption;

/// The longest side of a picture that is written, in pixels.
const MAX_SIDE: u32 = 16_384;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(
        "the picture would be {width} × {height} pixels, and the limit is 16,384 a side; choose a smaller size or scale"
    )]
    TooLarge { width: u64, height: u64 },
    #[error("the picture would have no pixels; choose a larger size or scale")]
    Empty,
    #[error("the PNG could not be encoded: {0}")]
    Encoding(#[from] png::EncodingError),
}

/// Rows from the top, four bytes a pixel, straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Bitmap {
    /// Refuses a size that may not be written. Call it before asking for the memory.
    pub(crate) fn check_size(width: u64, height: u64) -> Result<(), PictureError> {
        if width.max(height) > u64::from(MAX_SIDE) {
            Err(PictureError::TooLarge { width, height })
        } else if width.min(height) == 0 {
            Err(PictureError::Empty)
        } else {
            Ok(())
        }
    }

    /// A PNG of exactly these pixels, with the caption in its text chunks.
    pub fn to_png(&self, caption: &Caption) -> Result<Vec<u8>, PictureError> {
        Self::check_size(self.width.into(), self.height.into())?;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        for (keyword, text) in [("Title", &caption.title), ("Description", &caption.description)] {
            if !text.is_empty() {
                encoder.add_itxt_chunk(keyword.into(), text.clone())?;
            }
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba)?;
        writer.finish()?;
        Ok(bytes)
    }
}
