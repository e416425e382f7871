//! The pixel editor's tools.

use document::sort::distinct;

use crate::{Colour, Picture, Position};

/// One change to a picture. Positions outside it are skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Pencil(Vec<Position>, Colour),
    /// Recolours the 4-connected patch of one colour around a pixel.
    Fill(Position, Colour),
    /// Recolours every pixel of the first colour with the second.
    Swap(Colour, Colour),
    /// Crops, or extends with the commonest colour, at the right and at the top, so that whatever
    /// stands on the ground stays there.
    Resize(usize, usize),
}

impl Edit {
    pub fn apply(&self, picture: &mut Picture) {
        let (width, height) = picture.size();
        let inside = |&(x, y): &Position| x < width && y < height;
        match *self {
            Self::Pencil(ref pixels, colour) => {
                pixels.iter().copied().filter(inside).for_each(|at| picture[at] = colour);
            }
            Self::Fill(at, colour) if inside(&at) && picture[at] != colour => {
                let old = picture[at];
                let mut stack = vec![at];
                while let Some((x, y)) = stack.pop() {
                    if inside(&(x, y)) && picture[(x, y)] == old {
                        picture[(x, y)] = colour;
                        stack.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
                    }
                }
            }
            Self::Fill(..) => {}
            Self::Swap(old, new) => {
                *picture = picture.converted(|colour| if colour == old { new } else { colour });
            }
            Self::Resize(new_width, new_height) => {
                let [new_width, new_height] = [new_width, new_height].map(|side| side.clamp(1, Picture::MAX_SIDE_READ));
                let background = picture.palette().first().map_or(Colour::CLEAR, |&(colour, _)| colour);
                *picture = Picture::from_fn(new_width, new_height, |x, y| {
                    let old = (x, (y + height).wrapping_sub(new_height));
                    if inside(&old) { picture[old] } else { background }
                });
            }
        }
    }
}

/// The cells that a round brush `size` cells wide covers on a straight drag, on a grid of `bounds`.
/// The ends may lie off the grid.
pub fn stroke(from: (i32, i32), to: (i32, i32), size: i32, bounds: (usize, usize)) -> Vec<Position> {
    let (across, down) = (f64::from(to.0) - f64::from(from.0), f64::from(to.1) - f64::from(from.1));
    let steps = across.abs().max(down.abs()).max(1.0);
    let reach = size / 2;
    let mut cells = Vec::new();
    for step in 0..=steps as u32 {
        let along = |start: i32, length: f64| start + (length * f64::from(step) / steps).round() as i32;
        let (x, y) = (along(from.0, across), along(from.1, down));
        for (dx, dy) in (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy))) {
            if dx * dx + dy * dy <= reach * (reach + 1)
                && let (Ok(x), Ok(y)) = (usize::try_from(x + dx), usize::try_from(y + dy))
                && x < bounds.0
                && y < bounds.1
            {
                cells.push((x, y));
            }
        }
    }
    distinct(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(rows: &[&str]) -> Picture {
        Picture::from_fn(rows[0].len(), rows.len(), |x, y| ink(rows[y].as_bytes()[x]))
    }

    fn ink(letter: u8) -> Colour {
        Colour::rgb(letter.into())
    }

    fn check(before: &[&str], edit: Edit, after: &[&str]) {
        let mut edited = picture(before);
        edit.apply(&mut edited);
        assert_eq!(edited, picture(after));
    }

    #[test]
    fn fill_does_not_leak_through_corners() {
        check(&["..#", ".#.", "#.."], Edit::Fill((0, 0), ink(b'o')), &["oo#", "o#.", "#.."]);
    }

    #[test]
    fn swap_reaches_every_patch() {
        check(&[".#."], Edit::Swap(ink(b'.'), ink(b'o')), &["o#o"]);
    }

    #[test]
    fn pencil_skips_what_is_outside() {
        check(&["..", ".."], Edit::Pencil(vec![(1, 0), (2, 0)], ink(b'o')), &[".o", ".."]);
    }

    #[test]
    fn resizing_keeps_the_ground() {
        check(&["..", ".#"], Edit::Resize(3, 3), &["...", "...", ".#."]);
        check(&["..", "#."], Edit::Resize(1, 1), &["#"]);
    }

    #[test]
    fn a_quick_drag_leaves_no_gap() {
        assert_eq!(stroke((-1, 0), (3, 0), 1, (3, 3)), [(0, 0), (1, 0), (2, 0)]);
        assert_eq!(stroke((4, 4), (4, 4), 5, (9, 9)).len(), 21);
    }
}
