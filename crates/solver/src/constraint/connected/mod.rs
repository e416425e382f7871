//! Walkable cells that must be joined.

mod network;
mod pieces;

use self::network::Network;
use self::pieces::Pieces;
use super::{Amount, Constraint, Map, STRONGEST_LEAN};
use crate::Side;

/// Joins the cells that show some values, by steps across their sides and over wrapped edges.
///
/// So that a stub of road in an empty field is no answer, the values must also cover at least half
/// their share of the sample.
#[derive(Clone)]
pub struct Connected {
    values: Vec<u32>,
    /// `None` when every walkable cell is a stop.
    points: Option<Vec<usize>>,
    min_share: f64,
    walls: Vec<(usize, Side)>,
    along_paths: bool,
    run: Option<(Amount, Pieces)>,
}

impl Connected {
    /// All the cells that show these values form one region.
    pub fn region(values: &[u32]) -> Self {
        Self { values: values.to_vec(), points: None, min_share: 0.5, walls: Vec::new(), along_paths: false, run: None }
    }

    /// These cells show these values, and a walk over such cells joins them. Other regions may exist.
    pub fn points(values: &[u32], cells: &[usize]) -> Self {
        Self { points: Some(cells.to_vec()), ..Self::region(values) }
    }

    /// Sets how much of their share of the sample the values must keep, in place of 0.5. For tiles,
    /// that share is their share of the weight.
    pub fn min_share(self, of_sample: f64) -> Self {
        Self { min_share: of_sample, ..self }
    }

    /// Forbids steps across these sides of these cells, in both directions.
    pub fn walls(self, walls: &[(usize, Side)]) -> Self {
        Self { walls: walls.to_vec(), ..self }
    }

    /// Where the values are tiles of a road or a river, forbids steps from one to another that only
    /// lies alongside. The rules show where a path runs out of a tile: on that side, only one that
    /// carries it on may stand. If some of the tiles have no such side, this changes nothing.
    pub fn along_paths(self) -> Self {
        Self { along_paths: true, ..self }
    }
}

impl Constraint for Connected {
    fn begin(&mut self, map: &Map) {
        let least = libm::ceil(self.min_share * map.rules.share(&self.values) * map.grid().cells() as f64);
        let mut amount = Amount::at_least(&self.values, least as usize);
        amount.begin(map);
        let network = Network::new(map, &self.values, self.along_paths);
        self.run = Some((amount, Pieces::new(network, &self.walls, self.points.is_none())));
    }

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        let Some((amount, pieces)) = &mut self.run else { return Ok(()) };
        self.points.iter().flatten().try_for_each(|&cell| pieces.require_stop(map, cell))?;
        amount.enforce(map, changed)?;
        pieces.admit(map, changed)
    }

    fn steer(&self, lean: &mut dyn FnMut(u32, f64)) {
        let Some((amount, pieces)) = &self.run else { return };
        amount.steer(lean);
        // More of the values are easier to join, so ask for more when cuts are unusually many.
        let strain = pieces.strain() - 1.0;
        if strain > 0.0 {
            self.values.iter().for_each(|&value| lean(value, strain.min(STRONGEST_LEAN)));
        }
    }
}
