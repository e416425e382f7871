//! Writing PNG files.

use std::io::Write;
use std::ops::Range;

use crate::PictureError;

const MAX_SIDE: usize = 16_384;
/// About so many pixels are asked for at a time.
const BAND_PIXELS: usize = 1 << 18;
/// A picture of more pixels is packed less hard, which takes up to a quarter less time for a twentieth more file.
const LARGE: usize = 1 << 22;
/// The most bytes in one of the file's chunks.
const CHUNK_BYTES: usize = 1 << 16;

/// Words that an exported file carries, such as its seed and settings. They always stay text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: String,
    pub description: String,
}

/// Whether a picture of this size may be written. Ask before drawing it.
pub fn check_writable(width: usize, height: usize) -> Result<(), PictureError> {
    match (width.min(height), width.max(height)) {
        (_, longer) if longer > MAX_SIDE => Err(PictureError::TooLargeToWrite(width, height)),
        (0, _) => Err(PictureError::Empty),
        _ => Ok(()),
    }
}

/// Holds only the file and one band of the picture. `band` gives some of its rows, at four bytes a pixel, and
/// `progress` hears how much is done, from 0 to 1. The caption goes into text chunks.
pub fn write_png(
    [width, height]: [usize; 2],
    caption: &Caption,
    band: &dyn Fn(Range<usize>) -> Vec<u8>,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<u8>, PictureError> {
    check_writable(width, height)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    // Our pictures are flat and repeat exactly, which deflate finds best, and soonest, in unfiltered rows.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(if width * height > LARGE { 3 } else { 6 }));
    let write = || {
        for (keyword, text) in [("Title", &caption.title), ("Description", &caption.description)] {
            if !text.is_empty() {
                encoder.add_itxt_chunk(keyword.into(), text.clone())?;
            }
        }
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
        let rows = BAND_PIXELS.div_ceil(width);
        for top in (0..height).step_by(rows) {
            progress(top as f32 / height as f32);
            stream.write_all(&band(top..height.min(top + rows)))?;
        }
        stream.finish()?;
        writer.finish()
    };
    write().expect("there are four bytes for each pixel");
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Colour, Picture};

    #[test]
    fn a_picture_is_asked_for_in_small_bands_and_reads_back_whole() {
        let picture = Picture::from_fn(700, 801, |x, y| Colour::rgba([x as u8, y as u8, (y >> 8) as u8, 255]));
        let band = |rows: Range<usize>| {
            assert!(rows.len() < 400);
            picture.crop(0, rows.start, 700, rows.len()).into_bytes()
        };
        let mut heard = Vec::new();
        let file = write_png([700, 801], &Caption::default(), &band, &mut |done| heard.push(done)).unwrap();
        assert!(Picture::decode(&file).unwrap() == picture);
        assert!(heard.len() > 2 && heard.is_sorted() && heard.iter().all(|done| (0.0..1.0).contains(done)));
    }
}
