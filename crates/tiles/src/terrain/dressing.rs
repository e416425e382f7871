//! Putting objects on a map's ground, whole, as thickly as the sample has them and in the same company.

use std::collections::VecDeque;

use document::sort::Sort;
use mapgen::area::{AROUND, Offset, offset, sum};
use mapgen::{Grid, Position, Value};
use raster::Raster;

use super::Part;
use super::building::draw_corner;
use super::draft::Draft;
use super::objects::Object;
use super::situation::Situation;
use super::stretch::{Length, stretched};
use super::structures::surroundings;

const CANDIDATES: usize = 16;
const TRIES: usize = 300;
const FAILURES: u32 = 6;
/// The least and the most that a group reaches from its first object.
const GROUP_REACH: (f64, f64) = (3.0, 12.0);

/// An object on its way to a place.
struct Piece {
    size: (usize, usize),
    cells: Vec<(Offset, usize)>,
    clear: Vec<Offset>,
}

pub(super) struct Dressing<'a, 'b> {
    draft: &'a mut Draft<'b>,
    map: &'a mut Grid<Value>,
    /// Where an object may yet go.
    is_free: Raster<bool>,
    /// The free cells of each class, as they were at first.
    by_class: Vec<Vec<Position>>,
    /// How many more cells each kind is owed.
    owed: Vec<f64>,
    /// How many more groups each object may begin. Or one fence would stand in for all that found no room.
    copies: Vec<f64>,
}

impl<'a, 'b> Dressing<'a, 'b> {
    pub fn new(draft: &'a mut Draft<'b>, map: &'a mut Grid<Value>) -> Self {
        let (analysis, area) = (draft.analysis, draft.area);
        let mut is_free = draft.given.converted(|tile| tile.is_none());
        let (mut by_class, mut owed) =
            (vec![Vec::new(); analysis.ground.counts.len()], vec![0.0; analysis.objects.kinds]);
        for (at, tile) in map.filled() {
            let Part { class, overlay } = analysis.parts[tile as usize];
            if draft.given[at].is_none() {
                by_class[class].push(at);
                overlay.into_iter().for_each(|overlay| owed[analysis.objects.kind_of[overlay]] -= 1.0);
            }
            // The solver needs room to complete an object of which only a part is given.
            let around = area.steps(at, &AROUND);
            around.chain([at]).filter(|_| overlay.is_some()).for_each(|at| is_free[at] = false);
        }
        let scale = by_class.iter().map(Vec::len).sum::<usize>() as f64 / analysis.ground.cells();
        let mut copies = Vec::new();
        for (object, &Situation { ground, .. }) in analysis.objects.found.iter().zip(&draft.drafter.situations) {
            // More water has more lilies.
            let own_scale = by_class[ground].len() as f64 / analysis.ground.counts[ground];
            let scale = if analysis.ground.terrain_of(ground).is_some() { own_scale.min(4.0 * scale) } else { scale };
            owed[object.kind] += object.size() as f64 * scale * draft.kind_factors[object.kind];
            copies.push(1.2 * scale * draft.kind_factors[object.kind]);
        }
        Self { draft, map, is_free, by_class, owed, copies }
    }

    pub fn dress(mut self) {
        let objects = &self.draft.analysis.objects;
        let mut kinds = vec![Vec::new(); objects.kinds];
        objects.found.iter().enumerate().for_each(|(index, object)| kinds[object.kind].push(index));
        for kind in &mut kinds {
            let is_whole = |&index: &usize| objects.found[index].cut == [false; 4];
            if kind.iter().any(is_whole) {
                kind.retain(is_whole);
            }
        }
        kinds.stable_sort_by_key(|kind| std::cmp::Reverse(kind.iter().map(|&index| objects.found[index].size()).max()));
        let mut placed = Vec::new();
        for (index, corner) in std::mem::take(&mut self.draft.reserved) {
            let piece = self.piece(index, false);
            if self.fits(&piece, corner) && self.put(objects.found[index].kind, &piece, corner) {
                placed.push((index, corner));
            }
        }
        placed.into_iter().for_each(|(index, corner)| self.bring_company(index, corner));
        for count in 0..self.draft.counts.len() {
            let is_counted = |&&index: &&usize| {
                let mut overlays = objects.found[index].overlays.filled();
                overlays.any(|(_, overlay)| self.draft.counts[count].overlays.contains(&overlay))
            };
            let counted = Vec::from_iter(kinds.iter().flatten().filter(is_counted).copied());
            self.keep_placing(&counted, |this, _| this.draft.counts[count].wants_objects(), false);
        }
        for kind in &mut kinds {
            let Draft { drafter, kind_factors, .. } = &self.draft;
            kind.retain(|&index| {
                !drafter.situations[index].is_attached || kind_factors[objects.found[index].kind] > 1.0
            });
            let rounding = self.draft.chance.between(0.1, 0.7);
            self.keep_placing(kind, |this, object| this.owed[object.kind] > rounding * object.size() as f64, true);
        }
    }

    fn keep_placing(&mut self, objects: &[usize], is_wanted: impl Fn(&Self, &Object) -> bool, in_company: bool) {
        // A mounted object has few places, and must be stretched to suit one.
        let is_mounted = objects.iter().any(|&index| self.draft.drafter.situations[index].mounting.is_some());
        let (mut failures, patience) = (0, if is_mounted { 5 * FAILURES } else { FAILURES });
        while let Some(&index) = self.draft.chance.pick(objects).filter(|_| failures < patience) {
            let object = &self.draft.analysis.objects.found[index];
            if !is_wanted(self, object) || in_company && self.copies[index] <= 0.0 {
                failures += 1;
                continue;
            }
            let piece = self.piece(index, true);
            match self.best_place(index, &piece).filter(|&corner| self.put(object.kind, &piece, corner)) {
                Some(corner) if in_company => self.bring_company(index, corner),
                Some(_) => {}
                None => {
                    failures += 1;
                    continue;
                }
            }
            self.copies[index] -= 1.0;
            failures = 0;
        }
    }

    /// Adds the neighbours that an object has in the sample, and theirs: a house's letter box, a line of trees.
    fn bring_company(&mut self, first: usize, corner: Offset) {
        let (found, situations) = (&self.draft.analysis.objects.found, &self.draft.drafter.situations);
        let reach = self.draft.chance.between(GROUP_REACH.0, GROUP_REACH.1) as usize;
        let (mut tried, mut queue) = (vec![first], VecDeque::from([first]));
        while let Some(from) = queue.pop_front() {
            for &index in &situations[from].neighbours {
                if tried.contains(&index) {
                    continue;
                }
                tried.push(index);
                let (object, origin) = (&found[index], offset(found[first].at));
                let apart = sum(offset(object.at), (-origin.0, -origin.1));
                let is_near = from == first || apart.0.unsigned_abs().max(apart.1.unsigned_abs()) <= reach;
                if is_near
                    && object.cut == [false; 4]
                    && situations[index].mounting.is_none()
                    && self.owed[object.kind] > object.size() as f64 / 2.0
                {
                    let (piece, corner) = (self.piece(index, false), sum(corner, apart));
                    if self.fits(&piece, corner) && self.put(object.kind, &piece, corner) {
                        queue.push_back(index);
                    }
                }
            }
        }
    }

    fn piece(&mut self, index: usize, may_stretch: bool) -> Piece {
        let (own, Draft { chance, area, .. }) = (&self.draft.analysis.objects.found[index].overlays, &mut *self.draft);
        let mut about =
            |own: usize, room| Length::About((own as f64 * chance.between(0.5, 1.3)).round() as usize, room);
        let lengths = [about(own.width, area.width), about(own.height, area.height)];
        let changed = may_stretch.then(|| stretched(own, lengths, &|_| false, chance)).filter(|it| it != own);
        let clear = changed
            .as_ref()
            .map_or_else(|| self.draft.drafter.situations[index].clear.clone(), |it| surroundings(it, 1));
        let overlays = changed.as_ref().unwrap_or(own);
        Piece {
            size: overlays.size(),
            cells: overlays.filled().map(|(at, overlay)| (offset(at), overlay)).collect(),
            clear,
        }
    }

    /// Of some places where it fits, the one whose outlook is most like the one that it has in the sample.
    fn best_place(&mut self, index: usize, piece: &Piece) -> Option<Offset> {
        let (objects, situation, area) =
            (&self.draft.analysis.objects, &self.draft.drafter.situations[index], self.draft.area);
        let room =
            |overlay: usize| objects.grounds[overlay].iter().map(|&class| self.by_class[class].len()).sum::<usize>();
        let &(choosiest, overlay) = piece.cells.iter().min_by_key(|&&(_, overlay)| room(overlay))?;
        let (cut, mut candidates) = (objects.found[index].cut, Vec::new());
        for _ in 0..TRIES {
            let chance = &mut self.draft.chance;
            let mut corner = draw_corner(area, piece.size, cut, usize::MAX, chance)?;
            if cut == [false; 4] {
                let class =
                    chance.weighted(objects.grounds[overlay].iter(), |&class| self.by_class[class].len() as f64)?;
                corner = sum(offset(*chance.pick(&self.by_class[*class])?), (-choosiest.0, -choosiest.1));
            }
            let is_right =
                self.fits(piece, corner) && situation.lines_up(piece.size, &|by| self.part(area.at(sum(corner, by))?));
            candidates.extend(is_right.then_some(corner));
            if candidates.len() == CANDIDATES {
                break;
            }
        }
        let miss = |corner| Some((situation.distance(piece.size, &|by| self.part(area.at(sum(corner, by))?))?, corner));
        candidates.into_iter().filter_map(miss).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, corner)| corner)
    }

    fn part(&self, at: Position) -> Option<Part> {
        Some(self.draft.analysis.parts[self.map[at]? as usize])
    }

    /// The map's edge may cut off a quarter of it.
    fn fits(&self, piece: &Piece, corner: Offset) -> bool {
        let (area, grounds) = (self.draft.area, &self.draft.analysis.objects.grounds);
        let cell = |by| area.at(sum(corner, by));
        let stands = |at: Position, overlay: usize| {
            self.is_free[at] && self.part(at).is_some_and(|it| grounds[overlay].contains(&it.class))
        };
        let meets_itself = area.wrap[0] && piece.size.0 >= area.width || area.wrap[1] && piece.size.1 >= area.height;
        !meets_itself
            && piece.cells.iter().all(|&(by, overlay)| cell(by).is_none_or(|at| stands(at, overlay)))
            && piece.clear.iter().filter_map(|&by| self.part(cell(by)?)).all(|part| part.overlay.is_none())
            && 4 * piece.cells.iter().filter(|&&(by, _)| cell(by).is_none()).count() <= piece.cells.len()
    }

    /// False if a whole-map rule is against it.
    fn put(&mut self, kind: usize, piece: &Piece, corner: Offset) -> bool {
        let area = self.draft.area;
        let mut changes = Vec::new();
        for (at, overlay) in piece.cells.iter().filter_map(|&(by, overlay)| Some((area.at(sum(corner, by))?, overlay)))
        {
            let part = self.part(at).map(|part| Part { overlay: Some(overlay), ..part });
            let Some(tile) = part.and_then(|part| self.draft.draw_tile(at, part)) else { return false };
            changes.push((at, tile));
        }
        if !self.draft.may_cover(self.map, &changes) {
            return false;
        }
        self.owed[kind] -= changes.len() as f64;
        for (at, tile) in changes {
            self.draft.set(self.map, at, tile);
            self.is_free[at] = false;
        }
        piece.clear.iter().filter_map(|&by| area.at(sum(corner, by))).for_each(|at| self.is_free[at] = false);
        true
    }
}
