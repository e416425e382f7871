//! What the eye can tell from the picture.

use crate::support::{lightness, plans};
use art::garden::{View, ViewOptions, centre, changes, draw, swatch};
use garden::{Material, Materials, Pos, Side, Size};
use kurbo::Point;
use scene::Bitmap;

/// The mean of the 4 × 4 pixels round a point.
fn lightness_at(bitmap: &Bitmap, point: Point) -> f64 {
    let pixel =
        |index: usize| (point.y as usize - 2 + index / 4) * bitmap.width as usize + point.x as usize - 2 + index % 4;
    (0..16).map(|index| lightness(&bitmap.rgba[4 * pixel(index)..])).sum::<f64>() / 16.0
}

#[test]
fn every_door_is_pale_and_every_wall_is_not_at_each_level_of_detail() {
    for (plan, scale) in plans().flat_map(|plan| [1.0, 0.4, 0.1].map(|scale| (plan.clone(), scale))) {
        let garden = &plan.garden;
        let scene = draw(garden, ViewOptions::default(), View::whole(garden.size, scale));
        let bitmap = scene.to_bitmap(1.0).unwrap();
        for (pos, side) in garden.size.positions().flat_map(|pos| [(pos, Side::East), (pos, Side::South)]) {
            let Some(next) = garden.size.neighbour(pos, side) else { continue };
            // Blossom is pale too, but nobody looks for a door within a grove.
            let is_in_grove = [pos, next].iter().all(|&pos| garden[pos].material == Material::Grove);
            if garden[pos].room != garden[next].room && !is_in_grove {
                let light = lightness_at(&bitmap, centre(pos).midpoint(centre(next)) - scene.bounds.origin().to_vec2());
                assert_eq!(
                    light > 0.68,
                    garden[pos].doors.contains(side),
                    "seed {}, scale {scale}, {pos} {side:?}: {light}",
                    garden.seed
                );
            }
        }
    }
}

#[test]
fn changed_cells_alone_are_lit_and_the_light_fades_to_nothing() {
    let (size, changed) = (Size::default(), [Pos::new(3, 2), Pos::new(4, 2), Pos::new(9, 7)]);
    let view = View::whole(size, 1.0);
    let opacities = |strength| {
        let bitmap = changes(&changed, strength, view).to_bitmap(1.0).unwrap();
        let opacity = |pos| {
            let point = centre(pos) - view.visible.origin();
            bitmap.rgba[4 * (point.y as usize * bitmap.width as usize + point.x as usize) + 3]
        };
        size.positions().map(opacity).collect::<Vec<_>>()
    };
    for (pos, (full, half)) in size.positions().zip(opacities(1.0).into_iter().zip(opacities(0.5))) {
        assert!(if changed.contains(&pos) { full > half && half > 0 } else { full == 0 }, "{pos}");
    }
    assert_eq!(changes(&changed, 0.0, view).nodes, []);
}

#[test]
fn swatches_differ_in_shape() {
    // Where each one departs from its own ground, whatever the colours are.
    let shapes = Materials::all().iter().map(|material| {
        let bitmap = swatch(material).to_bitmap(0.5).unwrap();
        let ground = lightness_at(&bitmap, Point::new(16.0, 2.0));
        bitmap.rgba.chunks(4).map(|pixel| (lightness(pixel) - ground).abs() > 0.08).collect::<Vec<_>>()
    });
    let shapes = Vec::from_iter(shapes);
    for (index, shape) in shapes.iter().enumerate() {
        for other in &shapes[..index] {
            assert!(shape.iter().zip(other).filter(|(a, b)| a != b).count() > 100);
        }
    }
}
