//! Groves and districts, as the eye sees them.

use crate::support::lightness;
use art::garden::{View, ViewOptions, cell_rect, centre, draw};
use art::palette::{LAWN, MEDALLION, STONE};
use garden::{Cell, District, DistrictArea, Doors, Family, Garden, Material, Plan, Pos, Size};
use kurbo::Rect;
use scene::{Colour, Node, Paint, Scene};

/// Half of it is grove, and it is large enough for districts.
fn wooded(seed: u32) -> Garden {
    let sample = "TCPPT/PGPPC/GGPGG/GPPGG/GGPGG".parse().unwrap();
    (*Plan::grow(sample, Size::new(28, 20).unwrap(), seed).unwrap().garden).clone()
}

/// The pixels of `area`, drawn in the detail of `scale`.
fn pixels(garden: &Garden, area: Rect, scale: f64) -> Vec<u8> {
    draw(garden, ViewOptions::default(), View { visible: area, scale }).to_bitmap(1.0).unwrap().rgba
}

fn is(pixel: &[u8], colour: Colour, tolerance: u8) -> bool {
    pixel.iter().zip([colour.r, colour.g, colour.b]).all(|(found, wanted)| found.abs_diff(wanted) <= tolerance)
}

fn groves(garden: &Garden) -> impl Iterator<Item = Pos> {
    garden.iter().filter(|(_, cell)| cell.material == Material::Grove).map(|(pos, _)| pos)
}

#[test]
fn a_grove_is_neither_pale_nor_plain_lawn_at_any_level_of_detail() {
    let garden = wooded(2);
    // At the last, the map is too small to have names lettered over it.
    for scale in [1.0, 0.4, 0.04] {
        for pos in groves(&garden).step_by(3) {
            let pixels = pixels(&garden, cell_rect(pos).inset(-8.0), scale);
            let share = |test: &dyn Fn(&[u8]) -> bool| {
                pixels.chunks(4).filter(|pixel| test(pixel)).count() as f64 / (pixels.len() / 4) as f64
            };
            assert!(share(&|pixel| lightness(pixel) > 0.85) < 0.15, "{pos} at {scale} is pale");
            assert!(share(&|pixel| is(pixel, LAWN, 6)) < 0.3, "{pos} at {scale} is lawn");
        }
    }
}

#[test]
fn nothing_in_a_grove_or_a_district_hides_a_floor() {
    /// Only what is stone or a medallion, which leaves out every plant.
    fn floors(scene: &Scene) -> Scene {
        let is_floor = |node: &&Node| matches!(node, Node::Shape { paint: Paint::Fill(STONE | MEDALLION), .. });
        Scene { nodes: scene.nodes.iter().filter(is_floor).cloned().collect(), ..Scene::new(scene.bounds) }
    }
    for (seed, scale) in [(1, 1.0), (2, 0.4)] {
        let garden = wooded(seed);
        // With the context faded, nothing green belongs on a floor but the vines of an arcade.
        let scene =
            draw(&garden, ViewOptions { truth: 1.0, ..ViewOptions::default() }, View::whole(garden.size, scale));
        let [bare, planted] = [floors(&scene), scene.clone()].map(|scene| scene.to_bitmap(1.0).unwrap());
        let width = bare.width as usize;
        let is_floor = |index: usize| bare.rgba.get(4 * index + 3) == Some(&255);
        // A tree between two floors may lean over their kerbs.
        let is_well_inside = |index: usize| {
            [index.saturating_sub(3 * width), index.saturating_sub(3), index + 3, index + 3 * width]
                .into_iter()
                .all(is_floor)
        };
        for (index, pixel) in
            planted.rgba.chunks(4).enumerate().filter(|&(index, _)| is_floor(index) && is_well_inside(index))
        {
            let point = scene.bounds.origin() + ((index % width) as f64, (index / width) as f64);
            let family = art::garden::cell_at(garden.size, point).map(|pos| garden[pos].family);
            let is_leaf = pixel[1] > pixel[0].saturating_add(12) && pixel[1] > pixel[2].saturating_add(12);
            assert!(!is_leaf || family == Some(Family::Arcade), "seed {seed}: {point}");
        }
    }
}

#[test]
fn a_planting_is_not_reshuffled_by_a_distant_edit_or_a_new_seed() {
    let before = wooded(1);
    let mut after = Garden { seed: 99, ..before.clone() };
    for pos in before.size.positions().filter(|pos| pos.x >= 16) {
        let room = before.size.index(pos);
        after.cells[room] = Cell {
            material: Material::Grove,
            family: Family::Grove,
            doors: Doors::empty(),
            room: room as u32,
            ..before[pos]
        };
    }
    let west = cell_rect(Pos::new(0, 0)).union(cell_rect(Pos::new(12, 19)));
    assert!(groves(&before).filter(|&pos| west.contains(centre(pos))).count() > 30);
    // A straight path's marks are spread over its whole length, so only the green is compared.
    let green = |garden| {
        Vec::from_iter(
            pixels(garden, west, 1.0)
                .chunks(4)
                .map(|pixel| (pixel[1] > pixel[0].saturating_add(20)).then_some(pixel[1])),
        )
    };
    let moved = green(&before)
        .into_iter()
        .zip(green(&after))
        .filter(|pair| matches!(pair, (Some(old), Some(new)) if old.abs_diff(*new) > 24));
    assert_eq!(moved.count(), 0);
}

#[test]
fn each_district_plants_the_same_cells_in_its_own_way() {
    let garden = wooded(1);
    let area = cell_rect(Pos::new(10, 6)).union(cell_rect(Pos::new(17, 13)));
    let districts = [District::Lake, District::Wood, District::FormalQuarter, District::GreatCourt];
    for scale in [1.0, 0.1] {
        let placed = |district| DistrictArea { district, centre: Pos::new(14, 10), radius: 40 };
        let districts = districts.into_iter().map(|district| vec![placed(district)]).chain([Vec::new()]);
        let pictures =
            Vec::from_iter(districts.map(|districts| pixels(&Garden { districts, ..garden.clone() }, area, scale)));
        for (index, picture) in pictures.iter().enumerate() {
            for other in &pictures[..index] {
                let differing = picture.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 16).count();
                assert!(differing > picture.len() / 20, "district {index} at {scale}");
            }
        }
    }
}
