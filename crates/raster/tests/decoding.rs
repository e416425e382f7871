//! Pictures come out as they do through the conversions of `image`.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageEncoder, ImageReader};
use raster::{Colour, Picture};

fn assert_decodes_as_image_does(file: &[u8]) {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format().unwrap().into_decoder().unwrap();
    let orientation = decoder.orientation().unwrap();
    let mut theirs = DynamicImage::from_decoder(decoder).unwrap();
    theirs.apply_orientation(orientation);
    let (width, height) = (theirs.width() as usize, theirs.height() as usize);
    let cells = theirs.into_rgba8().pixels().map(|pixel| Colour::rgba(pixel.0)).collect();
    assert_eq!(Picture::measure(file), Ok((width, height)));
    assert!(Picture::decode(file) == Ok(Picture { width, height, cells }), "{orientation:?}");
}

#[test]
fn every_level_of_every_kind_of_pixel_is_converted() {
    let levels = |x, y| image::LumaA([(256 * y + x) as u16, (256 * x + y) as u16]);
    let grey = DynamicImage::from(ImageBuffer::from_fn(256, 256, levels));
    let others: [DynamicImage; 4] =
        [grey.to_luma16().into(), grey.to_rgb16().into(), grey.to_rgba16().into(), grey.to_luma_alpha8().into()];
    for picture in others.iter().chain([&grey]) {
        let mut file = Vec::new();
        picture.write_with_encoder(PngEncoder::new(&mut file)).unwrap();
        assert_decodes_as_image_does(&file);
    }
}

#[test]
fn a_photograph_is_turned_the_right_way_up() {
    let colour = DynamicImage::from(ImageBuffer::from_fn(21, 10, |x, y| image::Rgb([12 * x as u8, 25 * y as u8, 9])));
    for (picture, orientation) in
        [&colour, &colour.grayscale()].into_iter().flat_map(|it| (1..=8).map(move |n| (it, n)))
    {
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        let exif = [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[orientation], &[0; 7]].concat();
        encoder.set_exif_metadata(exif).unwrap();
        picture.write_with_encoder(encoder).unwrap();
        assert_decodes_as_image_does(&file);
        assert_eq!(Picture::measure(&file), Ok(if orientation > 4 { (10, 21) } else { (21, 10) }));
    }
}
