//! What a look may change, and what it may not.

use art::garden::{CELL, View, ViewOptions, centre, draw, export, night, print_scale};
use garden::{Look, Material, Plan, Side, Size};
use illusions::Illusion;
use kurbo::{ParamCurve, Point, Rect, Vec2};
use scene::{Bitmap, Node, Shape};
use strum::VariantArray;

use crate::support::{classed_shapes, plan};

fn in_look(look: Look) -> ViewOptions {
    ViewOptions { look, ..ViewOptions::default() }
}

/// A part of a garden as pixels.
struct Picture {
    bitmap: Bitmap,
    area: Rect,
}

impl Picture {
    fn of(plan: &Plan, look: Look, view: View, density: f64) -> Self {
        Self { bitmap: draw(&plan.garden, in_look(look), view).to_bitmap(density).unwrap(), area: view.visible }
    }

    /// Relative luminance, as WCAG defines it.
    fn luminance(&self, point: Point) -> f64 {
        let at = (point - self.area.origin()) * f64::from(self.bitmap.width) / self.area.width();
        let pixel = &self.bitmap.rgba[4 * (at.y as usize * self.bitmap.width as usize + at.x as usize)..];
        let linear = |code: u8| match f64::from(code) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2])
    }

    fn contrast(&self, one: Point, other: Point) -> f64 {
        let [one, other] = [one, other].map(|point| self.luminance(point) + 0.05);
        one.max(other) / one.min(other)
    }
}

#[test]
fn no_look_moves_a_target() {
    let plan = plan(32, 24, 0);
    let summer = classed_shapes(&export(&plan, ViewOptions::default()));
    assert_eq!(std::collections::BTreeSet::from_iter(summer.iter().map(|target| target.0)).len(), 12);
    for (&look, truth) in Look::VARIANTS.iter().flat_map(|look| [(look, 0.0), (look, 1.0)]) {
        assert!(classed_shapes(&export(&plan, ViewOptions { truth, ..in_look(look) })) == summer, "{look:?}");
    }
}

#[test]
fn butterflies_and_dahlias_are_the_same_to_the_pixel_in_every_look() {
    let plan = plan(32, 24, 0);
    for (illusion, size) in [(Illusion::MunkerWhite, (46.0, 40.0)), (Illusion::Drift, (68.0, 68.0))] {
        for figure in plan.garden.figures().filter(|figure| figure.illusion == illusion) {
            let middle = centre(figure.cells[0]).midpoint(centre(*figure.cells.last().unwrap()));
            let view = View { visible: Rect::from_center_size(middle, size), scale: 1.0 };
            let summer = Picture::of(&plan, Look::Summer, view, 2.0).bitmap;
            assert!(
                Look::VARIANTS.iter().all(|&look| Picture::of(&plan, look, view, 2.0).bitmap == summer),
                "{middle}"
            );
        }
    }
}

/// Along the rim of a target: the contrast between its edge or its core, whichever is greater, and the ground beside it.
fn contrasts(picture: &Picture, shape: &Shape, width: f64) -> Vec<f64> {
    let against = |(rim, out): (Point, Vec2)| {
        let ground = rim + out * 0.7;
        [0.25, (width / 2.0).max(0.25)]
            .map(|depth| picture.contrast(rim - out * depth, ground))
            .into_iter()
            .fold(0.0, f64::max)
    };
    let rim = |step: i32| match shape {
        Shape::Circle(circle) => {
            let out = Vec2::from_angle(f64::from(step) * 0.39);
            (circle.center + out * circle.radius, out)
        }
        Shape::Line(line) => {
            let along = (line.p1 - line.p0).normalize();
            let out = along.turn_90() * if step % 2 == 0 { 1.0 } else { -1.0 };
            (line.eval(0.5) + along * (f64::from(step) - 7.5) * 0.7 + out * width / 2.0, out)
        }
        _ => unreachable!("{shape:?}"),
    };
    let mut contrasts = Vec::from_iter((0..16).map(rim).map(against));
    contrasts.sort_by(f64::total_cmp);
    contrasts
}

#[test]
fn medallions_rails_rods_flowers_and_ropes_have_a_contrast_of_3_in_every_look() {
    let plan = plan(32, 24, 0);
    let targets = classed_shapes(&export(&plan, ViewOptions::default()));
    let mut weak = Vec::new();
    for class in ["medallion", "rail", "hering", "threshold", "ponzo", "delboeuf", "poggendorff"] {
        for &look in Look::VARIANTS {
            let measure = |(_, shape, width): &(_, Shape, f64)| {
                let middle = kurbo::Shape::bounding_box(&*shape.to_path()).center();
                let view = View { visible: Rect::from_center_size(middle, (20.0, 20.0)), scale: 1.0 };
                // The median, since marks, rays and treads run across the rails and rods.
                contrasts(&Picture::of(&plan, look, view, 8.0), shape, *width)[8]
            };
            let of_class = targets.iter().filter(|target| target.0 == class).take(12);
            let least = of_class.map(measure).min_by(f64::total_cmp).unwrap();
            println!("{class} {look:?} {least:.1}");
            weak.extend((least < 3.0).then_some((class, look, least)));
        }
    }
    assert_eq!(weak, []);
}

#[test]
fn every_door_is_paler_than_every_wall_in_every_look() {
    let plan = plan(12, 9, 3);
    let garden = &plan.garden;
    for (&look, scale) in Look::VARIANTS.iter().flat_map(|look| [(look, 1.0), (look, 0.4)]) {
        let picture = Picture::of(&plan, look, View::whole(garden.size, scale), 1.0);
        let (mut darkest_door, mut palest_wall) = (1.0_f64, 0.0_f64);
        for (pos, side) in garden.size.positions().flat_map(|pos| [(pos, Side::East), (pos, Side::South)]) {
            let Some(next) = garden.size.neighbour(pos, side) else { continue };
            let is_plain =
                |pos| garden[pos].material != Material::Grove && garden[pos].family != garden::Family::Bridge;
            let has_pattern = garden.illusion_at(pos).is_some() && garden.figure_at(pos) == garden.figure_at(next);
            if has_pattern || !is_plain(pos) || !is_plain(next) {
                continue;
            }
            let spots = (0..81).map(|spot| Vec2::new(f64::from(spot % 9 - 4), f64::from(spot / 9 - 4)));
            let mean =
                spots.map(|spot| picture.luminance(centre(pos).midpoint(centre(next)) + spot)).sum::<f64>() / 81.0;
            if garden[pos].doors.contains(side) {
                darkest_door = darkest_door.min(mean);
            } else if garden[pos].room != garden[next].room {
                palest_wall = palest_wall.max(mean);
            }
        }
        assert!(darkest_door > palest_wall + 0.05, "{look:?} at {scale}: {darkest_door} and {palest_wall}");
    }
}

#[test]
fn each_look_plants_its_own_things_and_shows_in_thumbnails_maps_and_walks() {
    let plan = plan(12, 9, 0);
    let (garden, walk) = (&plan.garden, plan.walk_view());
    let pictures = |look| {
        let walk = night(garden, &walk, in_look(look), View::whole(garden.size, 1.0));
        let thumbnail = |scale| draw(garden, in_look(look), View::whole(garden.size, scale));
        [thumbnail(0.07), thumbnail(0.45), walk].map(|scene| scene.to_bitmap(0.2).unwrap())
    };
    let shapes = |look| {
        let shape = |node| if let Node::Shape { shape, .. } = node { Some(shape) } else { None };
        Vec::from_iter(export(&plan, in_look(look)).nodes.into_iter().filter_map(shape))
    };
    let looks = Vec::from_iter(Look::VARIANTS.iter().map(|&look| (pictures(look), shapes(look))));
    for (index, (pictures, shapes)) in looks.iter().enumerate() {
        for (others, other_shapes) in &looks[..index] {
            assert!(pictures.iter().zip(others).all(|(one, other)| one != other));
            assert!(shapes.iter().filter(|shape| !other_shapes.contains(shape)).count() > 20);
        }
    }
}

#[test]
fn an_svg_is_under_a_megabyte_at_12_by_9_and_under_600_bytes_a_cell_when_it_is_large() {
    for (plan, most) in [(plan(12, 9, 0), 1_000_000), (plan(64, 48, 0), 64 * 48 * 600)] {
        for &look in Look::VARIANTS {
            let bytes = export(&plan, in_look(look)).to_compact_svg().len();
            println!("{} {look:?}: {bytes}", plan.garden.size);
            assert!(bytes < most);
        }
    }
}

#[test]
fn a_png_for_print_fills_a3_one_way_or_the_other() {
    for (width, height) in [(4, 4), (12, 9), (9, 14), (128, 4), (128, 128)] {
        let size = Size::new(width, height).unwrap();
        let pixels = art::garden::bounds(size).size() * print_scale(size);
        assert!(pixels.max_side() > 4960.0 || pixels.min_side() > 3507.0, "{size}: {pixels}");
        assert!(pixels.area() < 20e6 && print_scale(size) * CELL >= 32.0, "{size}: {pixels}");
    }
}
