//! Tiles, grids of them, and their limits.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use mapgen::area::{Area, SIDES};
use mapgen::{Grid, Settings};
use raster::{Picture, Raster};

/// Each cell is empty, or an index into the tiles of a [`Tileset`](crate::Tileset).
pub type TileMap = Grid<u32>;

/// A tile's width and height in pixels.
pub type TileSize = [usize; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub name: String,
    pub art: Picture,
    /// For a tile of a sample, how often it occurs there.
    pub weight: f64,
}

/// A sample, as the index of the tile in each cell.
pub(crate) type SampleMap = Raster<u32>;

/// Each pair of values that the samples have side by side, once, with the second on that side of the first.
pub(crate) fn pairs(samples: &[SampleMap], side: usize) -> Vec<(usize, usize)> {
    let mut pairs = BTreeSet::new();
    for sample in samples {
        let area = Area::of(sample);
        pairs.extend(
            area.positions().filter_map(|at| Some((sample[at] as usize, sample[area.step(at, SIDES[side])?] as usize))),
        );
    }
    Vec::from_iter(pairs)
}

/// Whether this many tiles of this size are within the limits. Ask before drawing them.
pub(crate) fn check_room(count: usize, [width, height]: TileSize) -> Result<()> {
    ensure!(width > 0 && height > 0, "A tile must be at least 1 × 1 pixels. Give a larger size.");
    ensure!(
        count <= solver::MAX_STATES,
        "There are more different tiles than the limit of 16,384. Use fewer, or check the tile size."
    );
    let pixels = count.max(1).saturating_mul(width).saturating_mul(height);
    ensure!(
        pixels <= 8192 * 8192 && width.max(height) <= 8192,
        "The tiles hold more than the limit of 8,192 × 8,192 pixels in all. Use fewer or smaller \
         tiles."
    );
    Ok(())
}

/// Whether a sample of this many cells can be learnt from.
pub(crate) fn check_sample(width: usize, height: usize) -> Result<()> {
    ensure!(
        width.min(height) >= 3,
        "A sample is {width} × {height} tiles, and needs at least 3 × 3. Use a larger sample or \
         a smaller tile size."
    );
    ensure!(
        width.max(height) <= Settings::MAX_SIDE,
        "The sample is {width} × {height} tiles, and the limit is 2,048 a side. Crop it."
    );
    Ok(())
}

/// Whether a person's name and weight for a tile can be used.
pub(crate) fn check_tile(name: &str, weight: f64) -> Result<()> {
    ensure!(
        !name.trim().is_empty() && !name.contains(char::is_control),
        "{name:?} cannot name a tile. Give it a name of one line."
    );
    ensure!((0.0..=1e9).contains(&weight), "Tile {name:?} has weight {weight}. Use 0 (off) up to 1,000,000,000.");
    Ok(())
}
