//! Filling a map with stretched copies of a sample that has a wall all round it.

use std::ops::Range;

use document::Chance;
use mapgen::area::{Area, windows};
use mapgen::{Grid, Position};

use super::stretch::{Length, stretched};
use super::{Drafter, Part};

impl Drafter {
    /// Copies share their outer walls where those are alike, and such a wall gets a doorway.
    pub(super) fn rooms(&self, sample: &Grid<Part>, area: Area, chance: &mut Chance) -> Grid<Part> {
        let shares_wall =
            |piece: &Grid<Part>| piece.cells[..piece.width] == piece.cells[piece.cells.len() - piece.width..];
        let (shares_across, shares_down) = (shares_wall(&sample.transposed()), shares_wall(sample));
        let (mut map, mut walls) = (area.filled(None), Vec::new());
        for rows in divided(area.height, sample.height, shares_down, chance) {
            for columns in divided(area.width, sample.width, shares_across, chance) {
                let lengths = [columns.len(), rows.len()].map(Length::Exactly);
                let copy = stretched(&self.turned(sample, chance), lengths, &|_| false, chance);
                for ((x, y), part) in copy.filled().filter(|&((x, y), _)| x < columns.len() && y < rows.len()) {
                    map[(columns.start + x, rows.start + y)] = Some(part);
                }
                walls.push((Vec::from_iter(rows.clone().map(|y| (columns.start, y))), (1, 0)));
                walls.push((Vec::from_iter(columns.map(|x| (x, rows.start))), (0, 1)));
            }
        }
        for (mut wall, through) in walls {
            chance.shuffle(&mut wall);
            _ = wall.into_iter().any(|at| self.open_door(&mut map, area, at, through));
        }
        map
    }

    /// Mirrored at random, wherever the sample has all the windows that this makes.
    fn turned(&self, sample: &Grid<Part>, chance: &mut Chance) -> Grid<Part> {
        let (across, down) = (chance.happens(0.5), chance.happens(0.5));
        let turned = if across { sample.mirrored() } else { sample.clone() };
        let turned = if down { turned.upside_down() } else { turned };
        if self.is_as_seen(&turned) { turned } else { sample.clone() }
    }

    fn open_door(&self, map: &mut Grid<Part>, area: Area, at: Position, (x, y): (isize, isize)) -> bool {
        let part = |by| map[area.step(at, by)?];
        let is_floor = |part: &Part| self.analysis.ground.terrain_of(part.class).is_some();
        let floor =
            part((x, y)).filter(is_floor).filter(|&floor| part((-x, -y)) == Some(floor) && map[at] != Some(floor));
        let opened =
            Grid::from_fn(3, 3, |x, y| if (x, y) == (1, 1) { floor } else { part((x as isize - 1, y as isize - 1)) });
        let is_open = self.is_as_seen(&opened);
        if is_open {
            map[at] = floor;
        }
        is_open
    }

    fn is_as_seen(&self, piece: &Grid<Part>) -> bool {
        windows(piece).all(
            |window| matches!(window, [Some(a), Some(b), Some(c), Some(d)] if self.windows.contains(&[a, b, c, d])),
        )
    }
}

/// Parts of about `own` cells that cover `length`, and have a cell in common if they `overlap`.
fn divided(length: usize, own: usize, overlap: bool, chance: &mut Chance) -> Vec<Range<usize>> {
    let (overlap, step) = (usize::from(overlap), (own - usize::from(overlap)) as f64);
    let count = (((length - overlap) as f64 / step + 0.25) as usize).max(1);
    let even = (length - overlap) as f64 / count as f64;
    let mut cut = |part: usize| {
        (even * (part as f64 + if part.is_multiple_of(count) { 0.0 } else { chance.between(-0.08, 0.08) })).round()
            as usize
    };
    let cuts = Vec::from_iter((0..=count).map(&mut cut));
    cuts.windows(2).map(|pair| pair[0]..pair[1] + overlap).collect()
}
