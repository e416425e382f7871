//! The illusions that are stored with the cells, each built as a piece of the garden.

mod brick_walk;
mod lilies;
mod mosaics;
mod piece;
mod plazas;
mod rope;
mod stair;

use document::sort::distinct;
use garden::{Pos, Side};
use illusions::Illusion;
use kurbo::Affine;
use piece::{Layer, Piece};
use scene::Scene;
use strum::VariantArray;

use super::cells::{BuiltCell, VisibleCells, facing};
use super::view::{Detail, centre};
use crate::motif::{Motif, at, translucent};

/// Each piece in view, with the places of its copies.
pub struct Figures {
    pieces: Vec<(Piece, Vec<Affine>)>,
    has_labels: bool,
}

impl Figures {
    pub fn new(visible: &VisibleCells) -> Self {
        // Each figure's kind and number of cells, with its first and last cell.
        let mut found = Vec::new();
        for tile in visible.tiles.iter().filter(|tile| tile.figure.is_some()) {
            let Some(figure) = visible.garden.figure_at(tile.pos) else { continue };
            // On a walk, a wall is laid only as far as its floor has been seen.
            let is_unseen = |&pos: &Pos| figure.illusion == Illusion::CafeWall && !visible.is_built(pos);
            for cells in figure.cells.split(is_unseen).filter(|cells| !cells.is_empty()) {
                found.push(((figure.illusion, cells.len()), [cells[0], cells[cells.len() - 1]]));
            }
        }
        let build = |alike: &[((Illusion, usize), [Pos; 2])]| {
            let (illusion, cells) = alike[0].0;
            (piece(visible, illusion, cells), alike.iter().map(|&(_, ends)| place(visible, ends)).collect())
        };
        let pieces = distinct(found).chunk_by(|one, next| one.0 == next.0).map(build).collect();
        Self { pieces, has_labels: visible.target_detail == Detail::Full }
    }

    /// Layer by layer, so that all the context fades in a few groups.
    pub fn paint(&self, scene: &mut Scene, truth: f64) {
        for &layer in Layer::VARIANTS.iter().filter(|_| !self.pieces.is_empty()) {
            translucent(scene, layer.opacity(truth), |scene| {
                self.pieces.iter().for_each(|(piece, places)| piece.stamp(layer, scene, places));
            });
        }
    }

    pub fn paint_measures(&self, scene: &mut Scene) {
        for (piece, places) in &self.pieces {
            piece.proof.stamp(scene, places);
            // The lines turn with their piece, and the writing stays upright.
            for (text, point) in piece.labels.iter().filter(|_| self.has_labels) {
                let places: Vec<_> = places.iter().map(|&place| at(place * *point)).collect();
                Motif::default().figure(text, kurbo::Point::ZERO, 6.2).stamp(scene, &places);
            }
        }
    }
}

fn piece(visible: &VisibleCells, illusion: Illusion, cells: usize) -> Piece {
    let (palette, detail) = (visible.palette, visible.detail);
    match illusion {
        Illusion::Fraser => mosaics::coiled_rope(palette, detail),
        Illusion::Drift => mosaics::dahlia(),
        Illusion::Hering => mosaics::sunburst(palette, detail),
        Illusion::CafeWall => brick_walk::brick_walk(cells),
        Illusion::MunkerWhite => plazas::butterfly(palette, visible.view.scale),
        Illusion::Kanizsa => plazas::yews(palette, detail),
        Illusion::Ponzo => stair::long_stair(palette),
        Illusion::Poggendorff => rope::mooring_rope(palette),
        Illusion::Delboeuf => lilies::lilies(palette, cells),
        // Gardens do not store the others.
        _ => Piece::default(),
    }
}

fn place(visible: &VisibleCells, [first, last]: [Pos; 2]) -> Affine {
    let tile = BuiltCell::of(visible.garden, first);
    let side = match tile.figure {
        // A yew stands on the side that the figure faces, so that had best have no door.
        Some(Illusion::Kanizsa) => {
            Side::ALL.into_iter().find(|&side| !tile.doors.contains(side)).unwrap_or(Side::North)
        }
        Some(Illusion::Delboeuf) if tile.context == 1 => tile.facing.opposite(),
        _ => tile.facing,
    };
    facing(centre(first).midpoint(centre(last)), side)
}
