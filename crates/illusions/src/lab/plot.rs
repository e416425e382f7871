//! The plot of a measurement.

use kurbo::{BezPath, Point, Rect, Vec2};
use scene::Scene;
use scene::motif::Motif;
use scene::palette::{BRICK, MEASURE, MUTED, STONE, YEW};
use scene::shapes::{polygon, segment};

use super::axis::{Axis, WIDTH, band, interval};
use super::{Answer, Estimate, Record};

const TOP: f64 = 32.0;

/// Every trial as a triangle that points the way it was adjusted; below them the effect with its interval, and then
/// the effects of `earlier` measurements.
pub fn plot(record: &Record, earlier: &[Estimate]) -> Scene {
    let (estimate, answers) = (record.estimate(), record.answers());
    let ends = earlier.iter().chain([&estimate]).flat_map(|each| [each.low, each.high]);
    let axis = Axis::covering(answers.iter().map(|answer| answer.setting).chain(ends), [92.0, 376.0]);
    let (mut back, mut front, mut top) = (Motif::default(), Motif::default(), TOP);
    let mut row = |name: &str, height: f64| {
        let row = band(&mut back, name, 49.0, [top, top + height]);
        top += height + 4.0;
        row.center().y
    };
    for (name, context, mean, colour, height) in
        [("CONTEXT", true, estimate.context, BRICK, 66.0), ("BARE", false, estimate.control, YEW, 42.0)]
    {
        let (y, reach) = (row(name, height), height / 2.0 - 4.0);
        let trials: Vec<_> = answers.iter().filter(|answer| answer.condition.context == context).collect();
        front.line(colour.faded(0.45), 2.0, segment(axis.at(mean), y - reach, axis.at(mean), y + reach));
        for (index, answer) in trials.iter().enumerate() {
            let line = index as f64 - (trials.len() - 1) as f64 / 2.0;
            let mark = arrowhead(answer, Point::new(axis.at(answer.setting), y + 7.0 * line));
            front.line(STONE, 1.4, &mark).fill(colour, &mark);
        }
    }
    let y = row("EFFECT", 30.0);
    interval(&mut front, estimate.into(), |value| Point::new(axis.at(value), y), MEASURE, 1.0);
    if !earlier.is_empty() {
        let span = 12.0 * (earlier.len() - 1) as f64;
        let first = row("EARLIER", span + 26.0) - span / 2.0;
        for (index, &estimate) in earlier.iter().enumerate() {
            let y = first + 12.0 * index as f64;
            interval(&mut front, estimate.into(), |value| Point::new(axis.at(value), y), MUTED, 0.65);
        }
    }
    axis.rule_across(&mut back, [TOP, top], record.adjustment().unit);
    let mut scene = Scene { background: Some(STONE), ..Scene::new(Rect::new(0.0, 0.0, WIDTH, top + 26.0)) };
    back.paint(&mut scene);
    front.paint(&mut scene);
    scene
}

fn arrowhead(answer: &Answer, at: Point) -> BezPath {
    let way = if answer.condition.starts_large { -1.0 } else { 1.0 };
    polygon([(4.8, 0.0), (-3.0, 4.0), (-3.0, -4.0)].map(|(x, y)| at + Vec2::new(x, y) * way))
}
