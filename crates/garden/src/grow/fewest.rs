//! The fewest cells that an edit must change, by branch and bound.
//!
//! It takes a patch that the sample lacks, tries in its place each one that agrees with the cells fixed so far, and
//! goes on to the patches which that has broken.

use document::sort::{Sort, distinct};

use super::Restrictions;
use super::search::Aim;
use crate::field::{Field, Layout};
use crate::sample::PatchSet;
use crate::{Material, Materials, Patch, Pos};

/// How many cells may change besides those that must, round by round.
const ALLOWANCES: [usize; 7] = [2, 4, 6, 9, 13, 20, 32];

/// The patches and cells that one round may look at.
const WORK_PER_ROUND: usize = 60_000;

/// Past this many broken patches, the solver does better.
const MOST_BROKEN: usize = 400;

pub(super) struct Nearest {
    pub layout: Layout,
    /// The search ran to its end, so there is little point in looking further.
    pub is_settled: bool,
}

/// `possible` is what the restrictions leave of each cell.
pub(super) fn changes(
    restrictions: &Restrictions,
    old: &Layout,
    possible: Field<Materials>,
    aim: Aim,
) -> Option<Nearest> {
    let Restrictions { spec, size, .. } = *restrictions;
    let mut search = Search {
        restrictions,
        patches: spec.sample.patches(spec.turns).iter().map(|learned| learned.patch).collect(),
        learned: spec.patch_set(),
        layout: old.clone(),
        possible,
        suspects: Vec::new(),
        best: None,
        limit: 0,
        work: 0,
    };
    search.suspects = size.corners().filter(|&corner| search.is_broken(corner)).collect();
    if search.suspects.len() > MOST_BROKEN {
        return None;
    }
    let unavoidable = size.positions().filter(|&pos| !search.possible[pos].contains(old[pos])).count();
    let mut is_settled = true;
    for allowance in ALLOWANCES {
        (search.limit, search.work) = (unavoidable + allowance + 1, WORK_PER_ROUND + 4 * size.area());
        search.mend(0);
        is_settled &= search.work > 0;
        if aim == Aim::BestIfEasy && !is_settled {
            return None;
        }
        if let Some(layout) = search.best.take() {
            return Some(Nearest { layout, is_settled });
        }
    }
    None
}

struct Search<'a> {
    restrictions: &'a Restrictions<'a>,
    /// The commonest first.
    patches: Vec<Patch>,
    learned: PatchSet,
    layout: Layout,
    /// A cell that has been fixed has one material left, and so changes only once.
    possible: Field<Materials>,
    /// The north-west cells of all the patches that may be broken.
    suspects: Vec<Pos>,
    best: Option<Layout>,
    /// Only layouts with fewer changes are of interest.
    limit: usize,
    work: usize,
}

impl Search<'_> {
    fn is_broken(&self, corner: Pos) -> bool {
        !self.learned.has(self.layout.patch_at(corner))
            || Patch::cells(corner).iter().any(|&pos| !self.possible[pos].contains(self.layout[pos]))
    }

    fn mend(&mut self, changed: usize) {
        if self.work == 0 {
            return;
        }
        self.work = self.work.saturating_sub(self.suspects.len());
        let broken: Vec<Pos> = self.suspects.iter().copied().filter(|&corner| self.is_broken(corner)).collect();
        if changed + count_apart(&broken) >= self.limit {
            return;
        }
        let freedom = |&&corner: &&Pos| Patch::cells(corner).iter().map(|&pos| self.possible[pos].len()).sum::<usize>();
        let Some(&corner) = broken.iter().min_by_key(freedom) else { return self.join_up(changed) };

        self.work = self.work.saturating_sub(self.patches.len());
        let cells = Patch::cells(corner);
        let fits = |patch: &&Patch| (0..4).all(|n| self.possible[cells[n]].contains(patch.0[n]));
        let mut options: Vec<Patch> = self.patches.iter().filter(fits).copied().collect();
        options.stable_sort_by_key(|patch| (0..4).filter(|&n| self.layout[cells[n]] != patch.0[n]).count());
        for patch in options {
            self.try_fixing(&[0, 1, 2, 3].map(|n| (cells[n], patch.0[n])), changed);
        }
    }

    /// Every patch is sound. If rooms are cut off, opens a way to them, or fills them in.
    fn join_up(&mut self, changed: usize) {
        let size = self.restrictions.size;
        self.work = self.work.saturating_sub(size.area());
        let stranded = self.restrictions.cut_off(|pos| self.layout[pos].is_walkable());
        let Some(&first) = stranded.first() else {
            (self.best, self.limit) = (Some(self.layout.clone()), changed);
            return;
        };
        let beside = stranded.iter().flat_map(|&pos| size.neighbours(pos)).map(|(_, next)| next);
        for pos in distinct(beside.filter(|&pos| !self.layout[pos].is_walkable()).chain([first])) {
            let is_walkable = self.layout[pos].is_walkable();
            for material in self.possible[pos].iter().filter(|material| material.is_walkable() != is_walkable) {
                self.try_fixing(&[(pos, material)], changed);
            }
        }
    }

    fn try_fixing(&mut self, cells: &[(Pos, Material)], mut changed: usize) {
        let suspects = self.suspects.len();
        let before = Vec::from_iter(cells.iter().map(|&(pos, _)| (pos, self.layout[pos], self.possible[pos])));
        for &(pos, material) in cells {
            if self.layout[pos] != material {
                changed += 1;
                self.suspects.extend(self.restrictions.size.corners_around(pos));
            }
            (self.layout[pos], self.possible[pos]) = (material, material.into());
        }
        if changed < self.limit {
            self.mend(changed);
        }
        self.suspects.truncate(suspects);
        for (pos, material, possible) in before {
            (self.layout[pos], self.possible[pos]) = (material, possible);
        }
    }
}

/// Counts some patches that share no cell. Each needs a change of its own.
fn count_apart(corners: &[Pos]) -> usize {
    let mut apart: Vec<Pos> = Vec::new();
    for &corner in corners {
        if apart.iter().all(|other| other.x.abs_diff(corner.x) > 1 || other.y.abs_diff(corner.y) > 1) {
            apart.push(corner);
        }
    }
    apart.len()
}
