//! Smooth noise, the same on every platform.

use document::Chance;
use mapgen::area::Area;
use raster::Raster;

/// Static, which [`hills`] makes smooth.
pub(super) fn speckle(area: Area, chance: &mut Chance) -> Raster<f32> {
    Raster::from_fn(area.width, area.height, |_, _| chance.fraction() as f32 - 0.5)
}

/// [`hills`] whose opposite edges are alike only where those of `area` are joined.
pub(super) fn hills_over(area: Area, reach: f32, chance: &mut Chance) -> Raster<f32> {
    const MARGIN: usize = 16;
    let [across, down] = area.wrap.map(|wraps| if wraps { 0 } else { MARGIN });
    let height = hills(&speckle(Area::new(area.width + across, area.height + down), chance), reach);
    Raster::from_fn(area.width, area.height, |x, y| height[(x, y)])
}

/// Hills some `reach` cells in radius, with a mean of 0 and a deviation of 1. They run on over every edge.
///
/// What is much broader is taken out, or one hill might fill the map.
pub(super) fn hills(speckle: &Raster<f32>, reach: f32) -> Raster<f32> {
    let mut field = blurred(&blurred(speckle, [true; 2], reach), [true; 2], reach / 2.0);
    let broad = blurred(&field, [true; 2], 2.5 * reach);
    field.cells.iter_mut().zip(broad.cells).for_each(|(height, broad)| *height -= broad);
    let variance = field.cells.iter().map(|height| height * height).sum::<f32>() / field.cells.len() as f32;
    field.converted(|height| height / variance.sqrt().max(f32::MIN_POSITIVE))
}

/// Each value fades by a constant factor at every step, to about a third after `reach`.
pub(super) fn blurred(field: &Raster<f32>, wrap: [bool; 2], reach: f32) -> Raster<f32> {
    let (mut field, keep) = (field.clone(), reach / (reach + 1.0));
    let (width, height) = field.size();
    for (lines, apart, length, stride, wraps) in
        [(height, width, width, 1, wrap[0]), (width, 1, height, width, wrap[1])]
    {
        for (line, is_backwards) in (0..lines).flat_map(|line| [(line, false), (line, true)]) {
            let cell = |step: usize| line * apart + stride * if is_backwards { length - 1 - step } else { step };
            let fade = |mean: f32, value: f32| keep * mean + (1.0 - keep) * value;
            let lap = (0..if wraps { length } else { 0 }).map(|step| field.cells[cell(step)]);
            let mut mean = lap.fold(if wraps { 0.0 } else { field.cells[cell(0)] }, fade);
            for step in 0..length {
                mean = fade(mean, field.cells[cell(step)]);
                field.cells[cell(step)] = mean;
            }
        }
    }
    field
}
