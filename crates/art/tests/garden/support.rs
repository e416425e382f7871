//! Gardens to draw, and ways to measure their pictures.

use garden::{IllusionSet, PRESETS, Plan, Size};
use scene::{Node, Paint, Scene, Shape};

/// One garden of each preset, in a range of sizes.
pub fn plans() -> impl Iterator<Item = Plan> {
    let sizes = [(12, 9), (4, 4), (9, 14), (16, 6), (7, 7)].into_iter().cycle();
    PRESETS.iter().zip(sizes).zip(0..).map(|((preset, (width, height)), seed)| {
        Plan::grow(preset.sample, Size::new(width, height).unwrap(), seed).unwrap()
    })
}

/// Water court, with all twelve if it is 32 × 24.
pub fn plan(width: u32, height: u32, seed: u32) -> Plan {
    let size = Size::new(width as _, height as _).unwrap();
    Plan::grow(PRESETS[0].sample, size, seed).unwrap().with_illusions(IllusionSet::All)
}

/// Each shape that has a class, with the width of its stroke.
pub fn classed_shapes(scene: &Scene) -> Vec<(&'static str, Shape, f64)> {
    let target = |node: &Node| match node {
        Node::Shape { shape, paint: Paint::Stroke(stroke), class } => Some(((*class)?, shape.clone(), stroke.width)),
        Node::Shape { shape, class, .. } => Some(((*class)?, shape.clone(), 0.0)),
        _ => None,
    };
    scene.nodes.iter().filter_map(target).collect()
}

/// From 0, black, to 1.
pub fn lightness(pixel: &[u8]) -> f64 {
    (0.3 * f64::from(pixel[0]) + 0.59 * f64::from(pixel[1]) + 0.11 * f64::from(pixel[2])) / 255.0
}
