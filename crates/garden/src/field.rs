//! One value for each cell of a garden.

use std::collections::VecDeque;
use std::iter::successors;
use std::ops::{Index, IndexMut};

use crate::{Material, Patch, Pos, Side, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field<T> {
    size: Size,
    values: Vec<T>,
}

/// The material of each cell.
pub(crate) type Layout = Field<Material>;

/// The distance of a cell to which there is no way.
pub(crate) const UNREACHED: u16 = u16::MAX;

impl<T> Field<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Field<T> {
        Field { size, values: size.positions().map(value).collect() }
    }

    pub fn filled(size: Size, value: T) -> Field<T>
    where
        T: Clone,
    {
        Field { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl Field<u16> {
    /// The fewest steps from any of `sources`, where a step leads from a cell to those that are `onward` of it.
    pub fn flood<Onward: Iterator<Item = Pos>>(
        size: Size,
        sources: impl IntoIterator<Item = Pos>,
        onward: impl Fn(Pos) -> Onward,
    ) -> Field<u16> {
        let (mut distances, mut queue) = (Field::filled(size, UNREACHED), VecDeque::from_iter(sources));
        queue.iter().for_each(|&pos| distances[pos] = 0);
        while let Some(pos) = queue.pop_front() {
            let steps = distances[pos] + 1;
            for next in onward(pos) {
                if distances[next] == UNREACHED {
                    distances[next] = steps;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Steps to the nearest of `sources`, diagonal ones included.
    pub fn distances_from(size: Size, sources: impl IntoIterator<Item = Pos>) -> Field<u16> {
        Field::flood(size, sources, |pos| size.around(pos))
    }

    /// For each cell, the length of the unbroken line of cells that `belong` and run through it towards `side`
    /// (south or east), or 0.
    pub fn line_lengths(size: Size, side: Side, belongs: impl Fn(Pos) -> bool) -> Field<u16> {
        let mut lengths = Field::filled(size, 0);
        for start in size.positions() {
            if lengths[start] == 0 {
                let line = successors(Some(start), |&pos| size.neighbour(pos, side)).take_while(|&pos| belongs(pos));
                let length = line.clone().count() as u16;
                line.for_each(|pos| lengths[pos] = length);
            }
        }
        lengths
    }
}

impl Layout {
    pub fn patch_at(&self, corner: Pos) -> Patch {
        Patch(Patch::cells(corner).map(|pos| self[pos]))
    }

    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.size.corners().map(|corner| self.patch_at(corner))
    }

    pub fn has(&self, material: Material) -> bool {
        self.values.contains(&material)
    }
}

impl<T> Index<Pos> for Field<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.values[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Field<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.values[self.size.index(pos)]
    }
}
