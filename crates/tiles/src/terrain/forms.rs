//! The forms that a structure can take: finished where its sample's rim has cut it, turned and mirrored.

use mapgen::area::{Area, bounds, neighbours};
use mapgen::{Grid, Position};
use raster::Raster;
use solver::{Outcome, Rules, Solver};

use super::Part;
use super::ground::{Ground, whole};

/// The room that a structure is given to be finished in.
const MARGIN: usize = 4;

/// The top left of some cells, and a mask of them with all that they enclose.
pub(super) fn with_holes_filled(cells: &[Position]) -> (Position, Raster<bool>) {
    let (at, (width, height)) = bounds(cells);
    let padded = Area::new(width + 2, height + 2);
    let mut mask = padded.filled(false);
    cells.iter().for_each(|&(x, y)| mask[(x + 1 - at.0, y + 1 - at.1)] = true);
    let gaps = padded.regions(&|at| !mask[at]);
    gaps[1..].iter().flatten().for_each(|&at| mask[at] = true);
    (at, Raster::from_fn(width, height, |x, y| mask[(x + 1, y + 1)]))
}

/// A piece with as little added as lets it stand in plain `host`. The solver draws that.
pub(super) fn finished(piece: &Grid<Part>, host: usize, cut: [bool; 4], rules: &Rules) -> Option<Grid<Part>> {
    const TRIES: u32 = 6;
    let area = Area::new(piece.width + 2 * MARGIN, piece.height + 2 * MARGIN);
    let given = |(x, y): Position| piece.get((x.wrapping_sub(MARGIN), y.wrapping_sub(MARGIN)));
    let shape = area.shape();
    let attempt = |seed| {
        let mut solver = Solver::new(rules, shape, solver::Settings::new(seed).attempts(1).effort(0.001)).ok()?;
        solver.restrict(solver::Side::ALL.into_iter().flat_map(|side| shape.edge(side)), 0, |class| class == host);
        for at in area.positions() {
            match given(at) {
                Some(part) => solver.restrict([shape.cell(at.0, at.1)], 0, |class| class == part.class),
                None => solver.prefer(shape.cell(at.0, at.1), host),
            }
        }
        (solver.run() == Outcome::Solved).then(|| Grid {
            width: area.width,
            height: area.height,
            cells: solver.states(),
        })
    };
    let added = |classes: &Grid<usize>| classes.filled().filter(|&(_, class)| class != host).count();
    let classes = (0..if cut.contains(&true) { TRIES } else { 1 }).map_while(attempt).min_by_key(added)?;
    let cells = Vec::from_iter(area.positions().filter(|&at| given(at).is_some() || classes[at] != Some(host)));
    let (corner, mask) = with_holes_filled(&cells);
    Some(Grid::from_fn(mask.width, mask.height, |x, y| {
        let at = (corner.0 + x, corner.1 + y);
        given(at).or(classes[at].filter(|_| mask[(x, y)]).map(|class| Part { class, overlay: None }))
    }))
}

impl Ground {
    /// A piece, and those of its turns and mirrors that there are tiles for.
    pub fn forms(&self, piece: Grid<Part>, host: usize) -> Vec<Grid<Part>> {
        let (mut turned, mut order) = (piece.clone(), [0, 1, 2, 3]);
        let mut forms = vec![piece];
        for step in 0..7 {
            let [a, b, c, d] = order;
            (turned, order) =
                if step % 2 == 0 { (turned.mirrored(), [b, a, d, c]) } else { (turned.transposed(), [a, c, b, d]) };
            forms.extend(self.redrawn(&turned, order, host));
        }
        forms
    }

    /// Bare, and with the sample's class for each cell's corners, once those are put in this `order`.
    fn redrawn(&self, piece: &Grid<Part>, order: [usize; 4], host: usize) -> Option<Grid<Part>> {
        let redraw = |part: Part| {
            let corners = whole(self.corners[part.class])?;
            self.patterns.get(&corners).filter(|(class, _)| *class == part.class)?;
            let &(class, _) = self.patterns.get(&order.map(|corner| corners[corner]))?;
            (self.counts[class] > 0.0).then_some(Part { class, overlay: None })
        };
        let redrawn = piece.map(redraw);
        let class =
            |x: usize, y: usize| redrawn.get((x.wrapping_sub(1), y.wrapping_sub(1))).map_or(host, |part| part.class);
        let in_host = Raster::from_fn(piece.width + 2, piece.height + 2, class);
        let fits = neighbours(&in_host).all(|(class, side, next)| self.classes.fits(class, side, next));
        (fits && redrawn.filled().count() == piece.filled().count()).then_some(redrawn)
    }
}
