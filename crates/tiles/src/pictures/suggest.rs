//! Guessing the size of a picture's tiles, where they begin, and the lines between them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use raster::Picture;

use super::{Alignment, Cutting};
use crate::tile::TileSize;

/// Tried first and even if they leave a remainder, since most maps use one of them.
const USUAL: [usize; 7] = [32, 16, 8, 24, 48, 64, 12];
const LARGEST: usize = 128;
/// The sides of the square tiles that are looked for in a cropped picture.
const CROPPED: RangeInclusive<usize> = 6..=64;
/// A corner of this many pixels a side is enough to judge by.
const EXAMINED: usize = 1024;
/// So many rows of pixels are enough to say where the tiles begin.
const ROWS_EXAMINED: usize = 40;

/// The cutting that describes the picture most briefly, as a set of tiles and a grid of their numbers, among those
/// that agree with what is known. `None` if none makes it much shorter than its pixels, and no lines divide it.
pub fn suggest_cutting(picture: &Picture, tile: Option<TileSize>, known: Alignment) -> Option<Cutting> {
    let (width, height) = picture.size();
    let corner = picture.crop(0, 0, width.min(EXAMINED), height.min(EXAMINED));
    let (offset, spacing) = (known.offset.unwrap_or_default(), known.spacing.unwrap_or_default());
    let divisors = |length: usize| (1..=LARGEST).rev().filter(move |n| length.is_multiple_of(*n));
    let exact = divisors(width).flat_map(|w| divisors(height).map(move |h| [w, h]));
    let sizes = USUAL.into_iter().map(|side| [side, side]).chain(exact).filter(|[w, h]| w.max(h) <= &(3 * w.min(h)));
    let fills = |[w, h]: TileSize| width.is_multiple_of(w) && height.is_multiple_of(h);
    let either = |guesses: &mut dyn Iterator<Item = TileSize>| tile.map_or_else(|| guesses.collect(), |it| vec![it]);

    let mut search =
        Search { corner: &corner, size: (width, height), best: None, shortest: corner.cells.len() * 3 / 4 };
    either(&mut { sizes }).into_iter().for_each(|tile| search.consider(Cutting { tile, offset, spacing }, true));

    let turned = corner.transposed();
    let lined = between_lines(&corner, &turned).filter(|lined| {
        // Tiles that have an outline of their own are of a usual size with it, and fill the picture.
        let pitch = lined.tile.map(|side| side + lined.spacing);
        let is_outline = USUAL.contains(&pitch[0]) && !USUAL.contains(&lined.tile[0]) && fills(pitch);
        tile.map_or(!is_outline, |tile| tile == lined.tile) && known.spacing.is_none_or(|it| it == lined.spacing)
    });
    if let Some(lined) = lined.map(|lined| Cutting { offset: known.offset.unwrap_or(lined.offset), ..lined }) {
        search.consider(lined, false);
        if search.best.is_none_or(|best| best == lined) {
            return Some(lined);
        }
    }
    if known.offset.is_none() {
        // A cropped picture has a remainder whatever its tiles, so it must do far better without that counted.
        if let Some(best) = search.best {
            search.shortest = usize::MAX;
            search.consider(best, false);
            search.shortest = search.shortest * if fills(best.tile) { 3 } else { 5 } / 6;
        }
        for tile in either(&mut CROPPED.map(|side| [side, side])) {
            let offset = [first_column(&corner, tile[0], spacing), first_column(&turned, tile[1], spacing)];
            search.consider(Cutting { tile, offset, spacing }, false);
        }
    }
    search.best
}

struct Search<'a> {
    corner: &'a Picture,
    /// Of the whole picture.
    size: (usize, usize),
    best: Option<Cutting>,
    /// The length to beat, counting a pixel as 1 and a grid cell as 2.
    shortest: usize,
}

impl Search<'_> {
    fn consider(&mut self, cutting: Cutting, counts_remainder: bool) {
        let (Cutting { tile: [width, height], spacing, .. }, [columns, rows]) = (cutting, cutting.cells(self.size));
        let cells: usize = cutting.cells(self.corner.size()).iter().product();
        if columns.min(rows) < 3 || cells == 0 {
            return;
        }
        let left = |whole: usize, cells: usize, side: usize| whole.saturating_sub(cells * (side + spacing) + spacing);
        let remainder = left(self.size.0, columns, width) * self.corner.height
            + left(self.size.1, rows, height) * self.corner.width;
        let mut length = 2 * cells + if counts_remainder { remainder / 8 } else { 0 };
        // What is left out is taken to be like the rest, or large tiles would win by leaving out more.
        let (area, covered) = (self.corner.cells.len() as f64, (cells * (width + spacing) * (height + spacing)) as f64);
        let scale = if counts_remainder { 1.0 } else { (area / covered).max(1.0) };
        // Most tiles are square, so others must do clearly better.
        let judged =
            |length: usize| (scale * if width == height { length } else { length + length / 10 } as f64) as usize;
        let mut seen = HashSet::new();
        for tile in cutting.tiles(self.corner) {
            if seen.insert(tile) {
                length += width * height;
            }
            if judged(length) >= self.shortest {
                return;
            }
        }
        (self.best, self.shortest) = (Some(cutting), judged(length));
    }
}

/// The cutting that leaves out evenly spaced lines of one colour, if they cross the picture both ways.
fn between_lines(picture: &Picture, turned: &Picture) -> Option<Cutting> {
    let ([left, width, spacing], [top, height, spacing_down]) = (plain_rows(turned)?, plain_rows(picture)?);
    (spacing == spacing_down && 2 * spacing <= width.min(height)).then_some(Cutting {
        tile: [width, height],
        offset: [left, top],
        spacing,
    })
}

/// Where the first whole band between lines begins, its height, and that of a line.
fn plain_rows(picture: &Picture) -> Option<[usize; 3]> {
    // A frame round the picture may change a line's colour at each end.
    let is_line = |row: &[_]| row.chunk_by(PartialEq::eq).nth(3).is_none();
    let rows = Vec::from_iter(picture.cells.chunks(picture.width).map(is_line));
    let runs = Vec::from_iter(rows.chunk_by(PartialEq::eq).map(<[bool]>::len));
    // The runs at the rims may be cut short.
    let inner = runs.get(1..runs.len() - 1).filter(|inner| inner.len() >= 3)?;
    let (band, line) = if rows[0] { (inner[0], inner[1]) } else { (inner[1], inner[0]) };
    let start = match rows[0] {
        true => runs[0],
        false => runs[0].checked_sub(band).unwrap_or(runs[0] + line),
    };
    inner.windows(3).all(|runs| runs[0] == runs[2]).then_some([start, band, line])
}

/// The first column from which rows of pixels fall into the fewest different pieces of this width.
fn first_column(picture: &Picture, width: usize, spacing: usize) -> usize {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    let pitch = width.saturating_add(spacing);
    if pitch > picture.width / 3 {
        return 0;
    }
    let shift = BASE.wrapping_pow(width as u32);
    let mut pieces = vec![HashSet::new(); pitch];
    for row in picture.cells.chunks(picture.width).step_by((picture.height / ROWS_EXAMINED) | 1) {
        let mut sums = vec![0_u64];
        row.iter().for_each(|pixel| {
            sums.push(sums[sums.len() - 1].wrapping_mul(BASE).wrapping_add(u32::from_le_bytes(pixel.0).into()));
        });
        // Each beginning gets as many pieces as any other.
        for x in 0..(row.len() + 1 - width) / pitch * pitch {
            pieces[x % pitch].insert(sums[x + width].wrapping_sub(sums[x].wrapping_mul(shift)));
        }
    }
    (0..pitch).min_by_key(|&start| pieces[start].len()).unwrap_or(0)
}
