//! The sign of each material. They differ in shape as well as in colour.

use super::view::{CELL, centre};
use crate::motif::{Motif, at, translucent};
use crate::palette::{self, BRONZE, KERB, MEDALLION, PLANTER, RAIL, STONE};
use crate::shapes::{block, disc, segment, slab, star, wave};
use garden::{Material, Patch, Pos, Sample};
use illusions::context::{crossings, ring};
use kurbo::{Point, Rect, Vec2};
use scene::Scene;

/// A material as a rounded tile, 64 units square.
pub fn swatch(material: Material) -> Scene {
    let mut scene = Scene::new(block(CELL, CELL));
    Motif::default().fill(palette::material(material), slab(CELL, CELL, 8.0)).paint(&mut scene);
    emblem(material).paint(&mut scene);
    scene
}

/// Four swatches, with bolder emblems to suit their small size.
pub fn patch(Patch(materials): Patch) -> Scene {
    mosaic(2, 1.15, |pos| (materials[usize::from(2 * pos.y + pos.x)], true))
}

/// Five rows of five swatches. If any cells are `lit`, the others are faded.
pub fn sample(sample: &Sample, lit: &[Pos]) -> Scene {
    mosaic(5, 1.0, |pos| (sample.get(pos), lit.is_empty() || lit.contains(&pos)))
}

fn mosaic(side: u16, emblem_scale: f64, cell: impl Fn(Pos) -> (Material, bool)) -> Scene {
    let extent = f64::from(side) * CELL;
    let mut scene = Scene::new(Rect::new(0.0, 0.0, extent, extent));
    let cells = || (0..side * side).map(|index| Pos::new(index % side, index / side));
    for (is_lit, opacity) in [(false, 0.25), (true, 1.0)] {
        translucent(&mut scene, opacity, |scene| {
            for material in Material::ALL {
                let places: Vec<_> = cells()
                    .filter(|&pos| cell(pos) == (material, is_lit))
                    .map(|pos| at(centre(pos)))
                    .collect();
                Motif::default()
                    .fill(palette::material(material), slab(61.0, 61.0, 8.0))
                    .stamp(scene, &places);
                emblem(material).scaled(emblem_scale).stamp(scene, &places);
            }
        });
    }
    scene
}

/// What is drawn on a material's colour, within 24 of the origin.
pub(super) fn emblem(material: Material) -> Motif {
    let mut emblem = Motif::default();
    match material {
        Material::Courtyard => emblem
            .fill(STONE, disc(0.0, 0.0, 22.0))
            .fill_all(PLANTER, ring(Point::ZERO, 15.5, 10, 2.9, 0.0))
            .fill(MEDALLION, disc(0.0, 0.0, 9.5)),
        Material::Passage => {
            let marks = [(-9.0, 40.0), (9.0, -40.0)]
                .into_iter()
                .flat_map(|(y, slant)| crossings(segment(-13.5, y, 13.5, y), 4, 17.0, slant));
            let rails = [-9.0, 9.0].map(|y| segment(-22.0, y, 22.0, y));
            emblem.line_all(STONE, 2.2, marks).line_all(RAIL, 3.2, rails)
        }
        Material::Terrace => emblem.fill(STONE, star(Point::ZERO, 2, 22.0, 17.0, 0.0)).line(
            BRONZE,
            4.4,
            segment(-20.0, 0.0, 20.0, 0.0),
        ),
        Material::Open => {
            let squares = [(0.0, 0.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
            let tone = KERB.mix(BRONZE, 0.12);
            emblem.fill_all(tone, squares.map(|(x, y)| block(12.0, 12.0) + Vec2::new(x, y) * 12.0))
        }
        Material::Pond => emblem.line_all(
            STONE,
            3.0,
            [-11.0, 0.0, 11.0].map(|y| wave(Point::new(-19.0, y), 4, 9.5)),
        ),
    };
    emblem
}
