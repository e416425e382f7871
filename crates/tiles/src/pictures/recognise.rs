//! Finding a tileset's tiles in a picture.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use mapgen::area::cells_by_value;
use raster::{Colour, Picture};
use solver::{Grid, Outcome, Settings, Solver};

use super::Cutting;
use crate::map::State;
use crate::options::Options;
use crate::tile::TileMap;
use crate::tileset::Tileset;

impl Tileset {
    /// Where several tiles look the same, one that fits its neighbours is taken, or else the heaviest.
    pub fn recognise(&self, picture: &Picture) -> Result<State> {
        let (columns, rows) = self.cells_in(picture.size())?;
        let mut heaviest = HashMap::<&Picture, u32>::new();
        for (index, tile) in (0..).zip(&self.tiles) {
            let best = heaviest.entry(&tile.art).or_insert(index);
            if tile.weight > self.tiles[*best as usize].weight {
                *best = index;
            }
        }
        let is_blank = |art: &Picture| {
            [Colour::BLACK, Colour::CLEAR].iter().any(|blank| art.cells.iter().all(|pixel| pixel == blank))
        };
        let cells = Cutting::flush(self.tile_size())
            .tiles(picture)
            .map(|art| Some(art).filter(|art| !is_blank(art) || heaviest.contains_key(art)));
        let mut state = State::recognise(columns, rows, cells, |art| heaviest.get(art).copied())?;
        if heaviest.len() < self.tiles.len() {
            let looks: Vec<_> = self.tiles.iter().map(|tile| heaviest[&tile.art]).collect();
            let mut fitted =
                [false, true].into_iter().filter_map(|relax| self.fit_lookalikes(&state.map, &looks, relax));
            state.map = fitted.next().unwrap_or(state.map);
        }
        Ok(state)
    }

    /// The size of the map that a picture of so many pixels shows, if a map can have that size.
    pub(crate) fn cells_in(&self, pixels: (usize, usize)) -> Result<(usize, usize)> {
        let [width, height] = self.tile_size();
        let (columns, rows) = (pixels.0 / width, pixels.1 / height);
        ensure!(
            columns.min(rows) > 0,
            "The picture is smaller than one tile of {width} × {height}. Draw the tiles at their own size."
        );
        mapgen::Settings::new(columns, rows).check()?;
        Ok((columns, rows))
    }

    /// The map with tiles that look the same and obey the rules. `looks` has the heaviest lookalike of each tile.
    fn fit_lookalikes(&self, map: &TileMap, looks: &[u32], relax: bool) -> Option<TileMap> {
        let model = self.model_input(&Options { relax, ..Options::default() }).around([map]).model().ok()?;
        let mut solver =
            Solver::new(&model.rules, Grid::new(map.width, map.height), Settings::new(0).effort(0.1)).ok()?;
        for (look, cells) in cells_by_value(map) {
            solver.restrict_values(cells, 0, |tile| looks[tile as usize] == look);
        }
        let fitted = (solver.run() == Outcome::Solved).then(|| solver.values())?;
        let cells = map.cells.iter().zip(fitted).map(|(found, fitted)| found.and(fitted)).collect();
        Some(TileMap { cells, ..*map })
    }
}
