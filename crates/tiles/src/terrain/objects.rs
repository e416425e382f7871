//! The objects in a sample's upper layers: which tiles belong together, and what they may stand on.

use document::sort::distinct;
use indexmap::IndexSet;
use mapgen::area::{Area, SIDES, bounds, neighbours, opposite};
use mapgen::{Grid, Position};
use raster::Raster;
use serde::{Deserialize, Serialize};

use super::classes::edge;
use super::ground::{Ground, commonest, counted};
use super::sets::Sets;
use super::{Overlay, Part};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Objects {
    /// An overlay, a side, and an overlay that continues it there, in rising order.
    bonds: Vec<(usize, usize, usize)>,
    /// For each overlay, the sides on which an object may end.
    ends: Vec<[bool; 4]>,
    /// For each overlay, the classes of ground that it may stand on.
    pub grounds: Vec<Vec<usize>>,
    pub found: Vec<Object>,
    /// The kind that each overlay is part of. Objects that share a tile are of one kind.
    pub kind_of: Vec<usize>,
    pub kinds: usize,
}

/// One object, where the sample has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Object {
    pub kind: usize,
    pub sample: usize,
    pub at: Position,
    pub overlays: Grid<usize>,
    /// The sides on which the sample's rim cuts it.
    pub cut: [bool; 4],
}

impl Objects {
    pub fn new(overlays: &[Overlay], samples: &[Raster<Part>], ground: &Ground) -> Self {
        let mut objects = Self { grounds: vec![Vec::new(); overlays.len()], ..Self::default() };
        objects.find_bonds(overlays, samples);
        objects.sort_into_kinds(overlays);
        for (index, sample) in samples.iter().enumerate() {
            let (area, overlay) = (Area::of(sample), |at| sample[at].overlay.unwrap_or_default());
            let is_bonded = |from, side, to| objects.is_bonded(overlay(from), side, overlay(to));
            for cells in area.joined_regions(&|at| sample[at].overlay.is_some(), &SIDES, &is_bonded) {
                let (at, (width, height)) = bounds(&cells);
                let mut overlays = Grid::empty(width, height);
                cells.iter().for_each(|&(x, y)| overlays[(x - at.0, y - at.1)] = Some(overlay((x, y))));
                let cut = [0, 1, 2, 3].map(|side| {
                    cells.iter().any(|&at| area.step(at, SIDES[side]).is_none() && !objects.ends[overlay(at)][side])
                });
                let object = Object { kind: objects.kind_of[overlay(cells[0])], sample: index, at, overlays, cut };
                let footing = object.footing(sample, ground);
                for &at in &cells {
                    objects.grounds[overlay(at)].extend([sample[at].class].into_iter().chain(footing));
                }
                objects.found.push(object);
            }
        }
        objects.grounds = objects.grounds.into_iter().map(distinct).collect();
        objects
    }

    fn is_bonded(&self, overlay: usize, side: usize, next: usize) -> bool {
        self.bonds.binary_search(&(overlay, side, next)).is_ok()
    }

    /// A side that the sample never leaves bare needs what stands there. So does one that mostly carries a line on.
    fn find_bonds(&mut self, overlays: &[Overlay], samples: &[Raster<Part>]) {
        let pairs = samples.iter().flat_map(neighbours);
        let pairs = counted(pairs.filter_map(|(part, side, next)| Some((part.overlay?, side, next.overlay))));
        let mut totals = vec![[0.0; 4]; overlays.len()];
        pairs.iter().for_each(|(&(overlay, side, _), count)| totals[overlay][side] += count);
        let is_open = |overlay: usize, side: usize| {
            let is_line = pairs.get(&(overlay, side, Some(overlay))).is_some_and(|n| 2.0 * n >= totals[overlay][side]);
            is_line || !pairs.contains_key(&(overlay, side, None))
        };
        let painted = |overlay: usize, side| edge(&overlays[overlay].art, side, 0).map(|colour| colour.alpha() > 0);
        let runs_into = |overlay: usize, side: usize, next: usize| {
            let met = painted(overlay, side).zip(painted(next, opposite(side))).filter(|&(own, other)| own && other);
            is_open(overlay, side) && 3 * met.count() > 2 * painted(overlay, side).filter(|&own| own).count()
        };
        self.ends = vec![[false; 4]; overlays.len()];
        for &(overlay, side, next) in pairs.keys() {
            let back = opposite(side);
            let continues = |&next: &usize| {
                is_open(overlay, side) && is_open(next, back)
                    || runs_into(overlay, side, next)
                    || runs_into(next, back, overlay)
            };
            match next.filter(continues) {
                Some(next) => self.bonds.push((overlay, side, next)),
                None => self.ends[overlay][side] = true,
            }
        }
        // Of a side that is only seen on the rim, the art must tell.
        for (overlay, side) in (0..overlays.len()).flat_map(|overlay| (0..4).map(move |side| (overlay, side))) {
            self.ends[overlay][side] |= totals[overlay][side] == 0.0 && !overlays[overlay].goes_on[side];
        }
    }

    fn sort_into_kinds(&mut self, overlays: &[Overlay]) {
        let (mut sets, mut kinds) = (Sets::new(overlays.len()), IndexSet::new());
        self.bonds.iter().for_each(|&(overlay, _, next)| sets.join(overlay, next));
        for (index, overlay) in overlays.iter().enumerate() {
            // A flipped tile is of the same kind.
            sets.join(overlays.iter().position(|other| other.id == overlay.id).unwrap_or(index), index);
        }
        self.kind_of = (0..overlays.len()).map(|overlay| kinds.insert_full(sets.find(overlay)).0).collect();
        self.kinds = kinds.len();
    }

    /// Whether `next` may stand on that side of `overlay`, with nothing cut.
    pub fn fits(&self, overlay: Option<usize>, side: usize, next: Option<usize>) -> bool {
        let may_end = |overlay: Option<usize>, side: usize| overlay.is_none_or(|it| self.ends[it][side]);
        may_end(overlay, side) && may_end(next, opposite(side))
            || overlay.zip(next).is_some_and(|(overlay, next)| self.is_bonded(overlay, side, next))
    }
}

impl Object {
    pub fn size(&self) -> usize {
        self.overlays.filled().count()
    }

    /// The plain ground that it could stand on as a whole: a tree's crown hangs over a shore only by chance. A bridge
    /// or a pier, which repeats a tile, lies where it does for a reason.
    fn footing(&self, sample: &Raster<Part>, ground: &Ground) -> Option<usize> {
        let repeats = neighbours(&self.overlays).any(|(overlay, _, next)| overlay.is_some() && overlay == next);
        let foot = self.overlays.filled().filter(|&((_, y), _)| y + 1 == self.overlays.height);
        let corners =
            Vec::from_iter(foot.flat_map(|((x, y), _)| ground.corners[sample[(self.at.0 + x, self.at.1 + y)].class]));
        let terrain = commonest(corners.iter().flatten().copied())?;
        let is_mostly = 10 * corners.iter().filter(|&&it| it == Some(terrain)).count() >= 7 * corners.len();
        (is_mostly && !repeats && !self.cut[2]).then(|| ground.terrains[terrain].class)
    }
}
