//! How varied a garden is, counted without the product's help.

use std::collections::BTreeSet;

use garden::{Garden, Material, Materials, Pos};

/// The squares of this side whose corners are `step` apart.
fn squares(garden: &Garden, side: u16, step: usize) -> Vec<Vec<Material>> {
    let corners = |length: u16| (0..=length - side).step_by(step);
    let square = |x, y| (0..side * side).map(|n| garden[Pos::new(x + n % side, y + n / side)].material).collect();
    corners(garden.size.height()).flat_map(|y| corners(garden.size.width()).map(move |x| square(x, y))).collect()
}

/// The share of its 4 × 4 windows of materials that are distinct.
pub fn variety(garden: &Garden) -> f64 {
    let windows = squares(garden, 4, 1);
    BTreeSet::from_iter(&windows).len() as f64 / windows.len() as f64
}

/// The mean share of a 12 × 12 block that would have to change for it to have the whole garden's mix of materials.
pub fn unevenness(garden: &Garden) -> f64 {
    let (whole, blocks) = (Vec::from_iter(garden.cells.iter().map(|cell| cell.material)), squares(garden, 12, 12));
    let share = |cells: &[Material], of| cells.iter().filter(|&&it| it == of).count() as f64 / cells.len() as f64;
    let surplus = |block: &[Material], of| (share(block, of) - share(&whole, of)).max(0.0);
    let drift = |block: &Vec<Material>| Materials::all().iter().map(|of| surplus(block, of)).sum::<f64>();
    blocks.iter().map(drift).sum::<f64>() / blocks.len() as f64
}
