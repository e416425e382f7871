//! Laying out a draft's ground: its regions, its structures, and the shores between them.

use std::collections::BTreeMap;

use anyhow::Result;
use document::sort::{distinct, inserted};
use mapgen::area::{CORNERS, cells_by_value};
use mapgen::{Grid, Value};
use raster::Raster;
use solver::{Outcome, Solver};

use super::Part;
use super::channels::join_up;
use super::draft::Draft;
use super::regions::Regions;
use super::shores::square_off;
use super::structures::Fit;

impl Draft<'_> {
    /// The share of the map that each terrain should have.
    fn shares(&self) -> Vec<f64> {
        let (terrains, cells) = (&self.analysis.ground.terrains, self.area.cells() as f64);
        let mut shares =
            Vec::from_iter(terrains.iter().map(|it| it.share * self.class_factors[it.class] / self.mean_factor()));
        for (index, terrain) in terrains.iter().enumerate() {
            let tiles = self.drafter.tiles_of(Part { class: terrain.class, overlay: None });
            for count in self.counts.iter().filter(|count| tiles.iter().all(|&tile| count.is_counted[tile as usize])) {
                // Its shores are not counted, and are longest when it has half of the map.
                let ground = &self.analysis.ground;
                let shore = 1.0 - (ground.counts[terrain.class] / ground.cells() / terrain.share).max(0.5);
                let with_shores =
                    |count: f64| (count / cells / (1.0 - shore)).min((count / cells + shore) / (1.0 + shore));
                let share = shares[index]
                    .max(with_shores(1.1 * count.least as f64))
                    .min(with_shores(0.9 * count.most as f64))
                    .min(1.0);
                let others = (1.0 - share) / (1.0 - shares[index]).max(1e-3);
                shares.iter_mut().for_each(|other| *other *= others);
                shares[index] = share;
            }
        }
        shares
    }

    /// The terrain of each corner that the sketch, a border or a walk asks for.
    fn wished_corners(&self) -> Grid<usize> {
        let (area, corners) = (self.area, self.area.corners());
        let sketch = self.drafter.sketch.iter().flat_map(|sketch| &sketch.tiles);
        let terrains: BTreeMap<_, _> = inserted(sketch.map(|tiles| (&tiles[..], self.terrain_among(tiles))));
        let mut cells = Grid::from_fn(area.width, area.height, |x, y| terrains[self.sketched((x, y))?]);
        square_off(&mut cells, &self.analysis.ground);
        for (side, tiles) in &self.borders {
            let terrain = self.terrain_among(tiles);
            area.positions().filter(|&at| self.is_on_edge(at, *side)).for_each(|at| cells[at] = terrain);
        }
        if let ([from, to], Some(terrain)) = (&self.joined[..], self.terrain_among(&self.walkable)) {
            let [from, to] = [from, to].map(|&(x, y)| (x as i32, y as i32));
            raster::stroke(from, to, 3, (area.width, area.height)).into_iter().for_each(|at| cells[at] = Some(terrain));
        }
        let mut wished = corners.filled(None);
        for corner in CORNERS.into_iter().rev() {
            cells
                .filled()
                .filter_map(|(at, terrain)| corners.step(at, corner).zip(Some(terrain)))
                .for_each(|(at, terrain)| wished[at] = Some(terrain));
        }
        wished
    }

    pub(super) fn lay_ground(&mut self, seed: u32) -> Result<Grid<Part>> {
        let (ground, area, corners) = (&self.analysis.ground, self.area, self.area.corners());
        let given = self.given.map(|tile| Some(self.analysis.parts[tile as usize]));
        let (mut wished, mut is_fixed) = (self.wished_corners(), corners.filled(false));
        for (corner, step) in CORNERS.into_iter().enumerate().rev() {
            for (at, part) in given.filled().filter_map(|(at, part)| corners.step(at, step).zip(Some(part))) {
                (wished[at], is_fixed[at]) = (ground.corners[part.class][corner], true);
            }
        }
        // Tiles that the sample lacks are for what it has no example of.
        let has_tile = |class: usize| ground.counts[class] > 0.0 || self.drafter.sketch.is_some();
        let is_sketched = Raster::from_fn(corners.width, corners.height, |x, y| {
            let is_on_border = self
                .borders
                .iter()
                .any(|border| self.is_on_edge((x.min(area.width - 1), y.min(area.height - 1)), border.0));
            wished[(x, y)].is_some() && !is_fixed[(x, y)] && !is_on_border
        });
        let mut regions = Regions::new(ground, corners, &self.shares(), &wished, &is_sketched, &mut self.chance);
        if let Some(terrain) = self.terrain_among(&self.walkable).filter(|_| self.joined.is_empty())
            && let Some(host) = ground.terrains[terrain].host
        {
            join_up(&mut regions.terrains, corners, terrain, host, &mut self.chance);
        }
        for (terrain, own) in ground.terrains.iter().enumerate().filter(|_| !self.open.is_empty()) {
            let is_open = |class| {
                self.drafter.tiles_of(Part { class, overlay: None }).iter().any(|tile| self.open.contains(tile))
            };
            // Islands get causeways.
            if let Some(host) = own.host.filter(|&host| is_open(own.class) && !is_open(ground.terrains[host].class)) {
                join_up(&mut regions.terrains, corners, terrain, host, &mut self.chance);
            }
        }
        regions.refine(|at| is_fixed[at], has_tile, &mut self.chance);

        let patterns = Grid::from_fn(area.width, area.height, |x, y| regions.pattern((x, y)));
        let drawn = |pattern| ground.patterns.get(&pattern).filter(|(class, _)| has_tile(*class));
        let mut wishes = patterns.map(|pattern| drawn(pattern).map(|&(class, _)| Part { class, overlay: None }));
        let mut free =
            Raster::from_fn(area.width, area.height, |x, y| wished[(x, y)].is_none() && given[(x, y)].is_none());
        given.filled().for_each(|(at, part)| wishes[at] = Some(part));
        self.reserve_room(&wishes, &mut free);
        let structures = self.build(&mut wishes, &free);

        let mut parts = self.solve(&wishes, patterns, seed)?.map(|class| Some(Part { class, overlay: None }));
        for cells in structures {
            if cells.iter().all(|&at| parts[at].map(|part| part.class) == wishes[at].map(|part| part.class)) {
                cells.into_iter().for_each(|at| parts[at] = wishes[at]);
            }
        }
        given.filled().for_each(|(at, part)| parts[at] = Some(part));
        Ok(parts)
    }

    /// Classes that fit together. A cell that cannot have its wish gets a class with much the same corners.
    fn solve(&self, wishes: &Grid<Part>, patterns: Grid<[usize; 4]>, seed: u32) -> Result<Grid<usize>> {
        let (shape, analysis) = (self.area.shape(), self.drafter.analysis.clone());
        let mut search = solver::Settings::new(seed).attempts(2).effort(0.05);
        let is_network = self.drafter.structures.first().is_some_and(|it| it.fit == Fit::Network);
        if is_network {
            let weights = Vec::from_iter(
                analysis.ground.counts.iter().zip(&self.class_factors).map(|(count, factor)| count * factor),
            );
            let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            search = search.follow_shares(1.0, &Vec::from_iter((0..).zip(weights.iter().map(|weight| weight / total))));
        }
        let mut solver = Solver::new(&self.drafter.rules, shape, search)?;
        let class = |tile: &Value| self.analysis.parts[*tile as usize].class;
        for (own, cells) in cells_by_value(&self.given.map(|tile| Some(class(&tile) as Value))) {
            solver.restrict(cells, 0, |class| class == own as usize);
        }
        for (side, tiles) in &self.borders {
            solver.restrict(shape.edge(solver::Side::ALL[*side]), 0, |own| tiles.iter().any(|tile| class(tile) == own));
        }
        solver.restrict(0..shape.cells(), 0, |class| self.class_factors[class] > 0.0);
        wishes.filled().for_each(|((x, y), part)| solver.prefer(shape.cell(x, y), part.class));
        let drawn = distinct(analysis.ground.patterns.values().map(|&(class, _)| class));
        solver.weigh(move |cell, class| {
            let corners = analysis.ground.corners[class].into_iter().zip(patterns.cells[cell].unwrap_or_default());
            let likeness: f64 = corners.map(|(own, wished)| if own == Some(wished) { 1.0 } else { 0.02 }).product();
            if is_network { 1.0 } else { likeness * if drawn.binary_search(&class).is_ok() { 1.0 } else { 0.01 } }
        });
        if solver.run() != Outcome::Solved {
            solver.salvage();
        }
        Ok(Grid { width: shape.width(), height: shape.height(), cells: solver.states() })
    }
}
