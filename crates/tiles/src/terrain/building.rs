//! Setting out stretched copies of the sample's structures, as closely as it has them.

use document::Chance;
use document::sort::ranked;
use mapgen::area::{Area, Offset, offset, sum};
use mapgen::measures::varied_windows;
use mapgen::{Grid, Position, Value};
use raster::Raster;

use super::Part;
use super::draft::Draft;
use super::stretch::{Length, stretched};
use super::structures::{Fit, NEAR, Structure, mean, surroundings};

/// Places are tried until so many fit, and the one most like the sample's is taken.
const CANDIDATES: usize = 24;
const TRIES: usize = 400;
/// So many copies of a structure are compared with the sample, unless it has very many cells.
const COPIES: usize = 10;
const LARGEST_COMPARED: usize = 4096;
/// A kind is given up after so many copies in a row have found no room.
const FAILURES: u32 = 8;

impl Draft<'_> {
    /// Adds to `wishes`, on the cells that are `free`. Returns the cells of each structure.
    pub(super) fn build(&mut self, wishes: &mut Grid<Part>, free: &Raster<bool>) -> Vec<Vec<Position>> {
        let structures = &self.drafter.structures;
        match structures.first() {
            Some(rooms) if rooms.fit == Fit::Rooms => {
                let rooms = self.drafter.rooms(&rooms.forms[0], self.area, &mut self.chance);
                rooms.filled().filter(|&(at, _)| free[at]).for_each(|(at, part)| wishes[at] = Some(part));
                return Vec::new();
            }
            Some(network) if network.fit == Fit::Network => {
                self.area.positions().filter(|&at| free[at]).for_each(|at| wishes[at] = None);
                return Vec::new();
            }
            _ => {}
        }
        let scale = free.cells.iter().filter(|&&it| it).count() as f64 / self.analysis.ground.cells();
        let due = Vec::from_iter(structures.iter().map(|it| it.cells * scale * self.factor_of_structure(it)));
        let (mut is_built, mut built) = (self.area.filled(false), Vec::new());
        // Those that need an edge come first, and then mostly the large. What one leaves of its share goes to the next.
        let urgency = |kind: usize| due[kind] * if structures[kind].fit == Fit::Anywhere { 1.0 } else { 1e6 };
        let luck = Vec::from_iter((0..due.len()).map(|kind| urgency(kind) * self.chance.between(0.3, 1.0)));
        let order = ranked((0..due.len()).filter(|&kind| due[kind] > 0.0), |kind| luck[kind]);
        let mut left = 0.0_f64;
        for (turn, &kind) in order.iter().chain(&order).enumerate() {
            let (structure, mut failures) = (&structures[kind], 0);
            let size = structure.forms[0].filled().count() as f64;
            let own = if turn < order.len() { due[kind] } else { 0.0 };
            left += own;
            let mut owed = if turn < order.len() { left.clamp(0.75 * own, 1.25 * own) } else { left.min(due[kind]) };
            while failures < FAILURES
                && (built.is_empty() && structure.fit == Fit::Anywhere || owed > size * self.chance.between(0.2, 0.5))
            {
                let scale = (owed / size).sqrt().min(1.0) * (1.0 - 0.07 * f64::from(failures));
                let piece = self.drafter.copy_of(structure, scale, self.area, &mut self.chance);
                let is_open =
                    |at: Position| !is_built[at] && wishes[at].is_some_and(|part| part.class == structure.host);
                let Some(corner) = self.place(structure, &piece, free, &is_open, &is_built) else {
                    failures += 1;
                    continue;
                };
                let mut cells = Vec::new();
                for (at, part) in
                    piece.filled().filter_map(|(at, part)| Some((self.area.at(sum(corner, offset(at)))?, part)))
                {
                    (wishes[at], is_built[at]) = (Some(part), true);
                    cells.push(at);
                }
                (owed, left, failures) = (owed - cells.len() as f64, left - cells.len() as f64, 0);
                built.push(cells);
            }
        }
        built
    }

    /// Keeps structures off some plain ground for each object that is too large to find room afterwards.
    pub(super) fn reserve_room(&mut self, wishes: &Grid<Part>, free: &mut Raster<bool>) {
        const LARGE: usize = 6;
        let (objects, area) = (&self.analysis.objects, self.area);
        let scale = free.cells.iter().filter(|&&it| it).count() as f64 / self.analysis.ground.cells();
        for (index, object) in
            objects.found.iter().enumerate().filter(|(_, it)| it.overlays.width.min(it.overlays.height) >= LARGE)
        {
            let ground = Some(Part { class: self.drafter.situations[index].ground, overlay: None });
            let (width, height) = object.overlays.size();
            let room = Area::new(width + 2, height + 2);
            let mut wanted = (0.8 * scale * self.kind_factors[object.kind] + self.chance.fraction()) as usize;
            for _ in 0..wanted * TRIES {
                let Some(corner) = draw_corner(area, (width, height), object.cut, usize::MAX, &mut self.chance) else {
                    break;
                };
                let cells = room.positions().filter_map(|at| area.at(sum(sum(corner, (-1, -1)), offset(at))));
                if wanted > 0 && cells.clone().all(|at| free[at] && wishes[at] == ground) {
                    cells.for_each(|at| free[at] = false);
                    self.reserved.push((index, corner));
                    wanted -= 1;
                }
            }
        }
    }

    fn factor_of_structure(&self, structure: &Structure) -> f64 {
        let ground = &self.analysis.ground;
        let parts = || structure.forms[0].filled().map(|(_, part)| part);
        if parts().any(|part| self.class_factors[part.class] == 0.0) {
            return 0.0;
        }
        let own = parts().flat_map(|part| ground.corners[part.class]).flatten().filter(|&it| !ground.is_natural(it));
        let factors = Vec::from_iter(own.map(|terrain| self.class_factors[ground.terrains[terrain].class]));
        let factor = if factors.is_empty() { 1.0 } else { factors.iter().sum::<f64>() / factors.len() as f64 };
        factor / self.mean_factor()
    }

    /// Where its top left cell goes. Up to a third of it may be off the map.
    fn place(
        &mut self,
        structure: &Structure,
        piece: &Grid<Part>,
        free: &Raster<bool>,
        is_open: &dyn Fn(Position) -> bool,
        is_built: &Raster<bool>,
    ) -> Option<Offset> {
        let area = self.area;
        let edges = if let Fit::AtEdges(edges) = structure.fit { edges } else { [false; 4] };
        let (cells, ring) = (Vec::from_iter(piece.filled().map(|(at, _)| offset(at))), surroundings(piece, 1));
        let near = surroundings(piece, NEAR);
        let (mut best, mut found) = (None, 0);
        for _ in 0..TRIES {
            let corner = draw_corner(area, piece.size(), edges, 3, &mut self.chance)?;
            let on_map = |cells: &'_ [Offset]| Vec::from_iter(cells.iter().filter_map(|&at| area.at(sum(corner, at))));
            let passes = |cells: &[Offset], test: &dyn Fn(Position) -> bool| {
                cells.iter().all(|&at| area.at(sum(corner, at)).is_none_or(test))
            };
            if passes(&ring, is_open) && passes(&cells, &|at| free[at] && is_open(at)) && !on_map(&cells).is_empty() {
                let crowding = mean(on_map(&near).into_iter().map(|at| is_built[at]));
                let miss = (20.0 * (crowding - structure.crowding).abs()) as u32;
                best = best.filter(|&(least, _)| least <= miss).or(Some((miss, corner)));
                found += 1;
                if found == CANDIDATES {
                    break;
                }
            }
        }
        best.map(|(_, corner)| corner)
    }
}

impl super::Drafter {
    /// At about this `scale`: of a few, the one that has least in common with the sample.
    fn copy_of(&self, structure: &Structure, scale: f64, area: Area, chance: &mut Chance) -> Grid<Part> {
        let in_host = |part: Option<Part>| part.unwrap_or(Part { class: structure.host, overlay: None });
        let form = &structure.forms[chance.below(structure.forms.len())];
        let copy = |_| {
            let lengths = [(0, form.width, area.width), (1, form.height, area.height)].map(|(axis, own, room)| {
                match structure.fit {
                    Fit::AtEdges(edges) if edges[1 - axis] && edges[3 - axis] => Length::Exactly(room),
                    _ => Length::About(
                        (own as f64 * scale * chance.between(0.6, 1.4)).round() as usize,
                        room.saturating_sub(2),
                    ),
                }
            });
            stretched(form, lengths, &|window| self.windows.contains(&window.map(in_host)), chance)
        };
        let copied = |piece: &Grid<Part>| {
            let class = |x: usize, y: usize| in_host(piece.get((x.wrapping_sub(4), y.wrapping_sub(4)))).class as Value;
            let classes = Grid::from_fn(piece.width + 8, piece.height + 8, |x, y| Some(class(x, y)));
            (100.0 * mean(varied_windows(&classes).map(|window| self.views.binary_search(&hash(window)).is_ok())))
                as u32
        };
        let copies = (0..if form.cells.len() > LARGEST_COMPARED { 1 } else { COPIES }).map(copy);
        copies.min_by_key(copied).unwrap_or_else(|| form.clone())
    }
}

/// Tells the windows of a sample apart well enough to count copies.
pub(super) fn hash(window: impl IntoIterator<Item = Option<Value>>) -> u64 {
    window
        .into_iter()
        .flatten()
        .fold(0, |hash: u64, class| (hash.rotate_left(5) ^ u64::from(class)).wrapping_mul(0x517c_c1b7_2722_0a95))
}

/// A place for the top left of a piece that must run off the map at these `edges`. It may hang over any other by
/// one part in `overhang`. `None` if the edges are joined, or it would run into itself.
pub(super) fn draw_corner(
    area: Area,
    size: (usize, usize),
    edges: [bool; 4],
    overhang: usize,
    chance: &mut Chance,
) -> Option<Offset> {
    let mut along = |own: usize, room: usize, wraps: bool, [low, high]: [bool; 2]| {
        let (spare, over) = (room as isize - own as isize, (own / overhang) as isize);
        match (low, high) {
            _ if wraps => (!low && !high && spare > 0).then(|| chance.below(room) as isize),
            (true, true) => (spare <= 0).then_some(0),
            (true, false) => Some(0),
            (false, true) => Some(spare),
            _ => Some(spare.min(0) - over + chance.below(spare.unsigned_abs() + 2 * over as usize + 1) as isize),
        }
    };
    let x = along(size.0, area.width, area.wrap[0], [edges[3], edges[1]])?;
    Some((x, along(size.1, area.height, area.wrap[1], [edges[0], edges[2]])?))
}
