//! Finding a sample's filled shapes.

use raster::Raster;

use crate::area::{Area, Offset, SIDES, offset, sum};
use crate::{Grid, Value};

/// Each part of the sample that is not `background`, is somewhere plain for a whole window, and does not span the
/// sample. Whatever is thinner than a window, such as a path between two ponds, is left off.
pub(super) fn filled_shapes(sample: &Raster<Value>, background: Value, window: usize, wraps: bool) -> Vec<Grid<Value>> {
    let area = Area { wrap: [wraps; 2], ..Area::of(sample) };
    let drawn = |at| area.at(at).map(|at| sample[at]).filter(|&value| value != background);
    let square = |corner: Offset, side| Area::new(side, side).positions().map(move |at| sum(corner, offset(at)));
    let mut unclaimed = area.filled(false);
    for at in area.positions().map(offset).filter(|&at| square(at, window).all(|at| drawn(at).is_some())) {
        // A round shape's tips lie just outside the squares that fit in it.
        let near = square(sum(at, (-1, -1)), window + 2).filter(|&at| drawn(at).is_some());
        near.filter_map(|at| area.at(at)).for_each(|at| unclaimed[at] = true);
    }
    // Where each cell lies once a shape that runs over an edge is laid out flat.
    let mut flat = Raster::from_fn(area.width, area.height, |x, y| offset((x, y)));
    let mut shapes = Vec::new();
    for start in area.positions() {
        let lay_flat = |from, way: usize, to| {
            flat[to] = sum(flat[from], SIDES[way]);
            true
        };
        let Some(region) = area.flood(&mut unclaimed, start, &SIDES, lay_flat) else { continue };
        let cells = Vec::from_iter(region.into_iter().map(|at| flat[at]));
        let least = cells.iter().fold(cells[0], |(left, top), &(x, y)| (left.min(x), top.min(y)));
        let within = |(x, y): Offset| (x.abs_diff(least.0), y.abs_diff(least.1));
        let size = cells.iter().copied().map(within).fold((0, 0), |(w, h), (x, y)| (w.max(x + 1), h.max(y + 1)));
        let is_plain = |&at: &Offset| square(at, window).all(|other| drawn(other) == drawn(at));
        if size.0 < area.width && size.1 < area.height && cells.iter().any(is_plain) {
            let mut shape = Grid::empty(size.0, size.1);
            cells.iter().for_each(|&at| shape[within(at)] = drawn(at));
            shapes.push(shape);
        }
    }
    shapes
}
