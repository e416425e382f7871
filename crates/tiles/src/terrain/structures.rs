//! What is built into the ground layer: walls, roads, platforms and houses. Each is cut out of the sample whole.

use document::sort::{Sort, distinct};
use indexmap::IndexMap;
use mapgen::area::{AROUND, Area, SIDES, offset, sum};
use mapgen::{Grid, Position};
use solver::Rules;

use super::forms::{finished, with_holes_filled};
use super::ground::{Ground, commonest};
use super::{Analysis, Part};

/// More kinds than this are left out, the smallest first.
const MOST: usize = 256;
/// How far round a structure its neighbours count.
pub(super) const NEAR: isize = 3;

pub(super) struct Structure {
    /// As it was found, and then turned and mirrored, as far as there are tiles for that.
    pub forms: Vec<Grid<Part>>,
    /// The plain class all round it.
    pub host: usize,
    /// How many cells of the sample it has, wherever it occurs.
    pub cells: f64,
    /// The share of the cells near it that are of other structures.
    pub crowding: f64,
    pub fit: Fit,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fit {
    Anywhere,
    /// There are no tiles to end it with on these sides, so it runs off the map there.
    AtEdges([bool; 4]),
    /// It goes all round its sample, as the outer wall of some rooms does.
    Rooms,
    /// It fills most of its sample and runs off every side, so there is no piece to set out.
    Network,
}

impl Analysis {
    /// The largest first. Each is finished under the first of the `rules` for classes that allows it.
    pub(super) fn structures(&self, rules: &[Rules]) -> Vec<Structure> {
        let natural = self.ground.natural_classes();
        let mut found = IndexMap::<_, (f64, f64)>::new();
        for (index, sample) in self.samples.iter().enumerate() {
            let area = Area::of(sample);
            let is_built = |at: Position| !natural[sample[at].class];
            let (mut owners, mut cut_out) = (area.filled(None), Vec::new());
            let joins = |from: Position, way: usize, _| !self.ground.ends(sample[from].class, AROUND[way]);
            for cells in area.joined_regions(&is_built, &AROUND, &joins) {
                // What lies inside another came with it.
                if owners[cells[0]].is_none() {
                    let (at, mask) = with_holes_filled(&cells);
                    let inside = Area::of(&mask).positions().filter(|&it| mask[it]);
                    inside.for_each(|(x, y)| owners[(at.0 + x, at.1 + y)] = Some(cut_out.len()));
                    cut_out.push((at, mask));
                }
            }
            let mut parts = sample.converted(|part| Part { overlay: None, ..part });
            for object in self.objects.found.iter().filter(|object| object.sample == index) {
                let cells = || object.overlays.filled().map(|((x, y), _)| (object.at.0 + x, object.at.1 + y));
                if distinct(cells().map(|at| owners[at])).len() == 1 && !self.is_framed() {
                    cells().for_each(|at| parts[at] = sample[at]);
                }
            }
            for (owner, (at, mask)) in cut_out.into_iter().enumerate() {
                let piece =
                    Grid::from_fn(mask.width, mask.height, |x, y| mask[(x, y)].then(|| parts[(at.0 + x, at.1 + y)]));
                let near = |reach| surroundings(&piece, reach).into_iter().filter_map(|it| area.step(at, it));
                let host =
                    commonest(near(1).map(|it| sample[it].class).filter(|&it| self.ground.terrain_of(it).is_some()));
                let crowding = mean(near(NEAR).map(|it| owners[it].is_some_and(|other| other != owner)));
                let cut = [at.1 == 0, at.0 + mask.width == area.width, at.1 + mask.height == area.height, at.0 == 0];
                let cells = piece.filled().count() as f64;
                found
                    .entry((piece, host.unwrap_or(self.ground.terrains[0].class), cut))
                    .or_insert((0.0, crowding))
                    .0 += cells;
            }
        }
        let mut found = Vec::from_iter(found);
        found.stable_sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
        let mut structures = Vec::new();
        for ((piece, host, cut), (mut cells, crowding)) in found.into_iter().take(MOST) {
            let is_rooms = piece.is_full() && self.is_framed();
            if cut == [true; 4] && (is_rooms || 2 * piece.filled().count() > piece.cells.len()) {
                let fit = if is_rooms { Fit::Rooms } else { Fit::Network };
                structures.push(Structure { forms: vec![piece], host, cells, crowding, fit });
                continue;
            }
            let whole = self.without_cut_objects(&piece);
            if let Some(finished) = rules.iter().find_map(|rules| finished(&whole, host, cut, rules)) {
                // An object that the rim has cut can only be shown at the map's edge.
                let share = if whole == piece { 1.0 } else { 0.5 };
                let grown = finished.filled().count() as f64 / piece.filled().count() as f64;
                let forms = self.ground.forms(finished, host);
                structures.push(Structure { forms, host, cells: share * grown * cells, crowding, fit: Fit::Anywhere });
                cells *= 1.0 - share;
            }
            if cells > 0.0 && cut.contains(&true) {
                structures.push(Structure { forms: vec![piece], host, cells, crowding, fit: Fit::AtEdges(cut) });
            }
        }
        structures
    }

    fn without_cut_objects(&self, piece: &Grid<Part>) -> Grid<Part> {
        let (area, mut piece) = (Area::of(piece), piece.clone());
        loop {
            let overlay = |at: Option<Position>| piece[at?]?.overlay;
            let is_cut = |&(at, part): &(Position, Part)| {
                part.overlay.is_some()
                    && !(0..4).all(|side| self.objects.fits(part.overlay, side, overlay(area.step(at, SIDES[side]))))
            };
            let cut = Vec::from_iter(piece.filled().filter(is_cut));
            if cut.is_empty() {
                return piece;
            }
            cut.into_iter().for_each(|(at, part)| piece[at] = Some(Part { overlay: None, ..part }));
        }
    }

    /// Whether something built goes all round every sample.
    pub(crate) fn is_framed(&self) -> bool {
        let natural = self.ground.natural_classes();
        self.samples.iter().all(|sample| {
            let area = Area::of(sample);
            area.positions().filter(|&at| area.is_on_rim(at)).all(|at| !natural[sample[at].class])
        })
    }
}

/// The share that are true.
pub(super) fn mean(answers: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    f64::from(yes) / f64::from(all.max(1))
}

/// The cells outside a piece that are within so many steps of it, straight or diagonal.
pub(super) fn surroundings<T: Copy>(piece: &Grid<T>, reach: isize) -> Vec<(isize, isize)> {
    let is_inside = |at| Area::of(piece).at(at).is_some_and(|at| piece[at].is_some());
    let padded = Area::new(piece.width + 2 * reach as usize, piece.height + 2 * reach as usize);
    let mut is_near = padded.filled(false);
    for (at, _) in piece.filled().filter(|&(at, _)| !AROUND.iter().all(|&step| is_inside(sum(offset(at), step)))) {
        (0..=2 * reach as usize)
            .for_each(|y| is_near.cells[(at.1 + y) * padded.width + at.0..][..=2 * reach as usize].fill(true));
    }
    let near = padded.positions().filter(|&at| is_near[at]).map(|at| sum(offset(at), (-reach, -reach)));
    near.filter(|&at| !is_inside(at)).collect()
}

impl Ground {
    /// Whether a class is plain natural ground on a side that this step leads through. What lies beyond only touches it.
    fn ends(&self, class: usize, (x, y): (isize, isize)) -> bool {
        let sides = (0..4).filter(|&side| SIDES[side] == (x, 0) || SIDES[side] == (0, y));
        let natural = || (0..self.terrains.len()).filter(|&it| self.is_natural(it)).map(|it| self.terrains[it].class);
        sides.into_iter().any(|side| natural().any(|plain| self.classes.share_side(class, plain, side)))
    }
}
