//! From a pointer's drag to the cells under it.

use crate::{Pos, Size};

/// The cells that a drag through `points` crosses, each a neighbour of the one before, however fast or slanted the
/// drag. Points are in cells. A drag that strays off the grid runs along its edge; one that never touches it is empty.
pub fn trace(points: &[(f64, f64)], size: Size) -> Vec<Pos> {
    let (width, height) = (f64::from(size.width()), f64::from(size.height()));
    let is_inside = |&(x, y): &(f64, f64)| (0.0..width).contains(&x) && (0.0..height).contains(&y);
    let (Some(first), Some(last)) = (points.iter().position(is_inside), points.iter().rposition(is_inside)) else {
        return Vec::new();
    };
    // The nearest points outside show where a fast drag entered and left the grid.
    let on_grid = points[first.saturating_sub(1)..points.len().min(last + 2)]
        .iter()
        .filter(|(x, y)| x.is_finite() && y.is_finite())
        .map(|&(x, y)| Pos::new(x.clamp(0.0, width - 1.0) as u16, y.clamp(0.0, height - 1.0) as u16));

    let mut cells: Vec<Pos> = Vec::new();
    for to in on_grid {
        match cells.last() {
            Some(&from) => cells.extend(staircase(from, to)),
            None => cells.push(to),
        }
    }
    cells
}

/// The steps after `from` that stay closest to the straight line to `to`.
fn staircase(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (across, down) = (u32::from(from.x.abs_diff(to.x)), u32::from(from.y.abs_diff(to.y)));
    let towards = |at: u16, goal: u16| if at < goal { at + 1 } else { at - 1 };
    let step = move |&at: &Pos| {
        let (gone_across, gone_down) = (u32::from(at.x.abs_diff(from.x)), u32::from(at.y.abs_diff(from.y)));
        if at == to {
            None
        } else if (2 * gone_across + 1) * down <= (2 * gone_down + 1) * across {
            Some(Pos::new(towards(at.x, to.x), at.y))
        } else {
            Some(Pos::new(at.x, towards(at.y, to.y)))
        }
    };
    std::iter::successors(Some(from), step).skip(1)
}
