use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{ImageFormat, RgbImage};
use raster::{Colour, Factor, Picture, PictureError, true_pixels, with_fewer_colours};
use std::collections::BTreeSet;
use worlds::{Import, Preset, Sizing, suggested_colours};

use crate::support::*;

fn sizings(picture: Picture) -> Vec<Sizing> {
    Import::new(picture).sizes.into_iter().map(|(sizing, _)| sizing).collect()
}

#[test]
fn four_formats_are_known_by_their_content() {
    let halves = RgbImage::from_fn(16, 8, |x, _| if x < 8 { [200, 40, 40].into() } else { [250, 250, 250].into() });
    for (format, tolerance) in
        [(ImageFormat::Png, 0), (ImageFormat::Bmp, 0), (ImageFormat::Gif, 0), (ImageFormat::Jpeg, 50)]
    {
        let mut file = Cursor::new(Vec::new());
        halves.write_to(&mut file, format).unwrap();
        let picture = Picture::decode(file.get_ref()).unwrap();
        assert!(picture[(1, 1)].distance(Colour::rgb(0xC82828)) <= tolerance, "{format:?}");
        assert!(Picture::decode(&file.get_ref()[..24]).is_err(), "{format:?}");
    }
    assert_eq!(Picture::decode(b"hello"), Err(PictureError::UnknownFormat));
    let too_wide = Picture::filled(8193, 1, GRASS).into_png();
    assert_eq!(Picture::decode(&too_wide), Err(PictureError::TooLargeToRead(8193, 1)));
}

#[test]
fn an_oversized_start_is_refused_by_its_header() {
    let header = &Picture::filled(2049, 1, GRASS).into_png()[..48];
    assert!(chessboard().source().read_start(header).unwrap_err().to_string().contains("2,048 cells a side"));
}

#[test]
fn upscaled_art_shrinks_to_its_true_pixels_even_when_cropped() {
    for preset in Preset::ALL {
        let sample = preset.sample();
        assert_eq!(true_pixels(&sample), None, "{}", preset.name);
        let large = scaled(&sample, 5.0);
        assert_eq!(true_pixels(&large), Some((Factor(500), sample.clone())));
        assert_eq!(true_pixels(&large.crop(2, 3, large.width - 3, large.height - 4)), Some((Factor(500), sample)));
    }
}

fn through_jpeg(picture: &Picture, quality: u8) -> Picture {
    let pixel = |x, y| <[u8; 3]>::try_from(&picture[(x as usize, y as usize)].0[..3]).unwrap().into();
    let (image, mut file) = (RgbImage::from_fn(picture.width as u32, picture.height as u32, pixel), Vec::new());
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality)).unwrap();
    Picture::decode(&file).unwrap()
}

fn scaled(picture: &Picture, factor: f64) -> Picture {
    let [width, height] = [picture.width, picture.height].map(|side| (side as f64 * factor).round() as usize);
    let old = |at: usize, new: usize, old: usize| (2 * at + 1) * old / (2 * new);
    Picture::from_fn(width, height, |x, y| picture[(old(x, width, picture.width), old(y, height, picture.height))])
}

#[test]
fn art_that_was_scaled_by_a_fraction_shrinks_with_nothing_lost() {
    for (preset, factor) in Preset::ALL.iter().flat_map(|preset| [2.5, 3.3, 7.75].map(|factor| (preset, factor))) {
        let (found, art) = true_pixels(&scaled(&preset.sample(), factor)).unwrap();
        assert!(
            art == preset.sample() && found.0.abs_diff((100.0 * factor) as usize) <= 10,
            "{} {factor}",
            preset.name
        );
    }
}

#[test]
fn art_that_went_through_jpeg_gets_back_its_pixels_and_its_number_of_colours() {
    for preset in Preset::ALL {
        for (factor, quality) in [(4.0, 90), (6.5, 85), (8.0, 60)] {
            let sample = preset.sample();
            let (_, art) = true_pixels(&through_jpeg(&scaled(&sample, factor), quality)).unwrap();
            let pairs = BTreeSet::from_iter(art.cells.iter().zip(&sample.cells));
            let (found, had) = ((art.size(), art.palette().len(), pairs.len()), sample.palette().len());
            assert_eq!(found, (sample.size(), had, had), "{} {factor}", preset.name);
            assert!(pairs.iter().all(|(new, old)| new.distance(**old) < 300), "{} {factor}", preset.name);
        }
    }
}

#[test]
fn art_that_was_smoothed_gets_back_its_pixels() {
    for (name, filter) in [("flowers", FilterType::Triangle), ("hamlet", FilterType::CatmullRom)] {
        let sample = Preset::named(name).unwrap().sample();
        let small = image::load_from_memory(&sample.clone().into_png()).unwrap();
        let mut file = Cursor::new(Vec::new());
        small.resize(7 * small.width(), 7 * small.height(), filter).write_to(&mut file, ImageFormat::Png).unwrap();
        assert_eq!(true_pixels(&Picture::decode(file.get_ref()).unwrap()), Some((Factor(700), sample)), "{name}");
    }
}

#[test]
fn compressed_art_and_photographs_are_not_taken_for_enlarged() {
    let clouds = scaled(&Dice(5).noise(12, 200), 17.0).resampled(31, 31).resampled(53, 53).resampled(200, 200);
    let wave = |x: usize, y: usize| (128.0 + 120.0 * (x as f64 / 9.0 + (y as f64 / 14.0).sin() * 3.0).sin()) as u8;
    let waves = Picture::from_fn(200, 200, |x, y| Colour([wave(x, y), wave(y, x), clouds[(x, y)].0[0], 255]));
    for picture in Preset::ALL.iter().map(Preset::sample).chain([waves, Dice(6).noise(90, 200)]) {
        assert!([20, 60, 95].iter().all(|&quality| true_pixels(&through_jpeg(&picture, quality)).is_none()));
    }
}

#[test]
fn a_reduction_suggests_the_true_number_of_colours_or_else_eight() {
    let islands = Preset::named("islands").unwrap().sample();
    assert_eq!(suggested_colours(&through_jpeg(&islands, 97)), islands.palette().len());
    assert_eq!(suggested_colours(&Picture::from_fn(40, 40, |x, y| Colour([6 * x as u8, 6 * y as u8, 90, 255]))), 8);
}

#[test]
fn a_picture_is_offered_only_at_sizes_that_a_sample_may_have() {
    let sample = Preset::ALL[0].sample();
    assert_eq!(Import::new(sample.clone()).ready(), Some(&sample));
    assert_eq!(sizings(scaled(&sample, 4.0)), [Sizing::TruePixels(Factor(400)), Sizing::AsItIs]);
    assert_eq!(sizings(scaled(&sample, 30.0)), [Sizing::TruePixels(Factor(3000))]);
    assert_eq!(sizings(Dice(1).noise(600, 200)), [Sizing::ScaledDown]);
    assert_eq!(Import::new(Dice(1).noise(20, 200)).ready(), None);
}

#[test]
fn reducing_colours_recovers_art_from_under_noise() {
    let (sample, mut dice) = (Preset::named("stained glass").unwrap().sample(), Dice(4));
    let mut shaken = |level: u8| level.saturating_add(dice.below(6) as u8);
    let noisy = sample.converted(|Colour([r, g, b, a])| Colour([shaken(r), shaken(g), shaken(b), a]));
    let reduced = with_fewer_colours(&noisy, sample.palette().len());
    assert_eq!(reduced.palette().len(), sample.palette().len());
    assert!(reduced.cells.iter().zip(&sample.cells).all(|(new, old)| new.distance(*old) < 75));
    assert_eq!(with_fewer_colours(&sample, 24), sample);
}
