//! Reading picture files.
//!
//! `image` also offers JPEG, and conversions between all kinds of pixel, but those would add some 80 KB to the page.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::{Colour, Picture, PictureError};

impl Picture {
    /// The size that [`Self::decode`] would give, from the header alone, so that a picture can be refused unread.
    pub fn measure(file: &[u8]) -> Result<(usize, usize), PictureError> {
        let Opened { size: (width, height), image, .. } = Opened::new(file)?;
        Ok(if (image / 2).is_multiple_of(2) { (width, height) } else { (height, width) })
    }

    /// Reads a PNG, GIF (its first frame), BMP or JPEG, known by its content. The size is checked
    /// from the header, before any pixel is allocated.
    pub fn decode(file: &[u8]) -> Result<Self, PictureError> {
        let Opened { size: (width, height), image, decoder } = Opened::new(file)?;
        let (kind, bytes) = match decoder {
            Decoder::Jpeg(mut decoder) => (ColorType::Rgb8, decoder.decode()?),
            Decoder::Other(decoder) => {
                let (kind, mut bytes) = (decoder.color_type(), vec![0; decoder.total_bytes() as usize]);
                decoder.read_image_boxed(&mut bytes)?;
                (kind, bytes)
            }
        };
        let picture = Self { width, height, cells: colours(bytes, kind) };
        if picture.cells.len() != width * height {
            return Err(PictureError::UnknownFormat);
        }
        Ok(if image == 0 { picture } else { picture.image(image) })
    }
}

/// A file whose header has been read.
struct Opened<'a> {
    size: (usize, usize),
    /// The [`Picture::image`] that is the right way up.
    image: usize,
    decoder: Decoder<'a>,
}

enum Decoder<'a> {
    Jpeg(Box<JpegDecoder<ZCursor<&'a [u8]>>>),
    Other(Box<dyn ImageDecoder + 'a>),
}

impl<'a> Opened<'a> {
    fn new(file: &'a [u8]) -> Result<Self, PictureError> {
        let ((width, height), orientation, decoder) = match image::guess_format(file)? {
            ImageFormat::Jpeg => {
                let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
                let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options.set_strict_mode(false));
                decoder.decode_headers()?;
                let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
                (decoder.dimensions().unwrap_or_default(), orientation, Decoder::Jpeg(Box::new(decoder)))
            }
            format => {
                let mut decoder = decoder_of(file, format)?;
                let (width, height) = decoder.dimensions();
                ((width as usize, height as usize), Some(decoder.orientation()?), Decoder::Other(Box::new(decoder)))
            }
        };
        if width.max(height) > Picture::MAX_SIDE_READ {
            return Err(PictureError::TooLargeToRead(width, height));
        }
        if width.min(height) == 0 {
            return Err(PictureError::Damaged("it has no pixels".into()));
        }
        let image = match orientation {
            None | Some(Orientation::NoTransforms) => 0,
            Some(Orientation::FlipHorizontal) => 1,
            Some(Orientation::Rotate270) => 2,
            Some(Orientation::Rotate270FlipH) => 3,
            Some(Orientation::Rotate180) => 4,
            Some(Orientation::FlipVertical) => 5,
            Some(Orientation::Rotate90) => 6,
            Some(Orientation::Rotate90FlipH) => 7,
        };
        Ok(Self { size: (width, height), image, decoder })
    }
}

fn decoder_of(file: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, ImageError> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    if format == ImageFormat::Png {
        // This bounds what is unpacked beside the pixels. A colour profile that exceeds it is passed over.
        let mut limits = Limits::default();
        limits.max_alloc = Some(4 * file.len() as u64 + (1 << 20));
        reader.limits(limits);
    }
    reader.into_decoder()
}

/// From grey or RGB, with or without alpha, in 8 or 16 bits.
fn colours(mut bytes: Vec<u8>, kind: ColorType) -> Vec<Colour> {
    if kind.bytes_per_pixel() > kind.channel_count() {
        let narrowed = |&wide| ((u32::from(u16::from_ne_bytes(wide)) + 128) / 257) as u8;
        bytes = bytes.as_chunks().0.iter().map(narrowed).collect();
    }
    let colour = |pixel: &[u8]| match *pixel {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    };
    bytes.chunks_exact(kind.channel_count().into()).map(colour).map(Colour::rgba).collect()
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::UnknownFormat,
            error => Self::Damaged(error.to_string()),
        }
    }
}

impl From<DecodeErrors> for PictureError {
    fn from(error: DecodeErrors) -> Self {
        match error {
            DecodeErrors::Unsupported(_) => Self::UnknownFormat,
            error => Self::Damaged(error.to_string().trim().to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_colour_profile_is_not_unpacked() {
        let mut info = png::Info::with_size(1, 1);
        info.icc_profile = Some(vec![0; 8 << 20].into());
        let mut file = Vec::new();
        png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap().write_image_data(&[255]).unwrap();
        assert!(decoder_of(&file, ImageFormat::Png).unwrap().icc_profile().unwrap().is_none());
        assert_eq!(Picture::decode(&file).unwrap().cells, [Colour::WHITE]);
    }
}
