//! The plots of a class, and of one eye at several strengths. They carry no names.

use kurbo::{Circle, Point, Rect};
use scene::motif::Motif;
use scene::palette::{BRICK, INK, MEASURE, MUTED, SAND, STONE};
use scene::shapes::{polyline, segment};
use scene::{Caption, Node, Scene};

use super::{Code, Group};
use crate::lab::axis::{Axis, LETTERS, WIDTH, band, interval};
use crate::lab::{Average, Record, Strength};
use crate::{Illusion, Unit};

const HEIGHT: f64 = 262.0;

/// A dot for each measurement in `groups`, which are of one illusion, and a ring round the one that is `marked`.
pub fn class_plot(groups: &[Group], marked: Option<Code>) -> Scene {
    let Some(first) = groups.first() else { return Scene::new(Rect::new(0.0, 0.0, WIDTH, HEIGHT)) };
    let columns: Vec<_> =
        groups.iter().map(|it| Column { strength: it.strength, average: it.average, dots: it.effects() }).collect();
    let (mut scene, dots) = match &columns[..] {
        [only] => at_one_strength(first.illusion, only),
        several => against_strength(first.illusion, several),
    };
    let entries = groups.iter().flat_map(|group| group.entries);
    if let Some((_, dot)) = entries.zip(dots).find(|(entry, _)| Some(entry.code) == marked) {
        Motif::default().line(INK, 1.6, Circle::new(dot.center, dot.radius + 3.0)).fill(INK, dot).paint(&mut scene);
    }
    let description = groups.iter().map(Group::detail).collect::<Vec<_>>().join(" ");
    Scene {
        caption: Caption { title: format!("The {} illusion in a class", first.illusion.name()), description },
        ..scene
    }
}

/// The effects of `records`, which are of one illusion and in order of strength. There is at least one.
pub fn series_plot(records: &[Record]) -> Scene {
    let column = |it: &Record| Column { strength: it.strength, average: it.estimate().into(), dots: Vec::new() };
    against_strength(records[0].illusion(), &records.iter().map(column).collect::<Vec<_>>()).0
}

struct Column {
    strength: Strength,
    average: Average,
    /// Lowest first.
    dots: Vec<f64>,
}

impl Column {
    fn values(&self) -> impl Iterator<Item = f64> {
        self.dots.iter().copied().chain(self.average.interval.into_iter().flatten())
    }
}

fn at_one_strength(illusion: Illusion, column: &Column) -> (Scene, Vec<Circle>) {
    let axis = Axis::covering(column.values(), [84.0, 372.0]);
    let (mut back, mut front) = (Motif::default(), Motif::default());
    let pupils = band(&mut back, "PUPILS", 44.0, [52.0, 200.0]);
    let mean = band(&mut back, "MEAN", 44.0, [204.0, 236.0]);
    axis.rule_across(&mut back, [pupils.y0, mean.y1], unit(illusion));
    let x = axis.at(column.average.mean);
    back.line(MEASURE.faded(0.45), 1.4, segment(x, pupils.y0 + 4.0, x, mean.center().y));
    interval(&mut front, column.average, |value| Point::new(axis.at(value), mean.center().y), MEASURE, 1.0);
    let radius = radius(column.dots.len(), 5.0);
    let places = swarm(&axis, &column.dots, radius, pupils.height() - 16.0);
    let dots: Vec<_> =
        places.into_iter().map(|(x, aside)| Circle::new((x, pupils.center().y + aside), radius)).collect();
    let title = format!("{} / STRENGTH {} / N = {}", illusion.slug(), column.strength, dots.len());
    (compose(&title, back, &dots, &front), dots)
}

fn against_strength(illusion: Illusion, columns: &[Column]) -> (Scene, Vec<Circle>) {
    let frame = Rect::new(52.0, 40.0, WIDTH - 14.0, HEIGHT - 44.0);
    let axis = Axis::covering(columns.iter().flat_map(Column::values), [frame.y1, frame.y0]);
    let (mut back, mut front, mut dots) = (Motif::default(), Motif::default(), Vec::new());
    // The strengths lie to scale, with room for half a swarm at each end.
    let strengths: Vec<f64> = columns.iter().map(|column| column.strength.into()).collect();
    let gap = strengths.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 0.0).fold(1.0, f64::min);
    let scale = frame.width() / (strengths[strengths.len() - 1] - strengths[0] + gap);
    let x = |column: &Column| frame.x0 + scale * (f64::from(column.strength) - strengths[0] + gap / 2.0);
    let room = (0.8 * gap * scale).min(110.0);
    let radius = radius(columns.iter().map(|column| column.dots.len()).max().unwrap_or(0), 3.4);
    for column in columns {
        let (x, half) = (x(column), room / 2.0 + 3.0);
        back.fill(SAND.faded(0.6), Rect::new(x - half, frame.y0 - 7.0, x + half, frame.y1 + 7.0).to_rounded_rect(6.0));
        back.text(INK, &column.strength.to_string(), Point::new(x, frame.y1 + 17.0), LETTERS);
        let places = swarm(&axis, &column.dots, radius, (room - 2.0 * radius - 14.0).max(0.0));
        dots.extend(places.into_iter().map(|(y, aside)| Circle::new((x - 7.0 + aside, y), radius)));
    }
    axis.rule_up(&mut back, [frame.x0, frame.x1], unit(illusion));
    back.text(MUTED, "STRENGTH", Point::new(frame.center().x, HEIGHT - 12.0), LETTERS);
    // A mean stands beside its dots, so that it hides none.
    let mean_x = |column: &Column| x(column) + if column.dots.is_empty() { 0.0 } else { room / 2.0 - 5.0 };
    back.line(MEASURE.faded(0.6), 1.4, polyline(columns.iter().map(|it| (mean_x(it), axis.at(it.average.mean)))));
    for column in columns {
        interval(&mut front, column.average, |value| Point::new(mean_x(column), axis.at(value)), MEASURE, 0.8);
    }
    (compose(&format!("{} / EFFECT BY STRENGTH", illusion.slug()), back, &dots, &front), dots)
}

fn compose(title: &str, mut back: Motif, dots: &[Circle], front: &Motif) -> Scene {
    let mut scene = Scene { background: Some(STONE), ..Scene::new(Rect::new(0.0, 0.0, WIDTH, HEIGHT)) };
    back.text(INK, &title.to_uppercase(), Point::new(WIDTH / 2.0, 17.0), LETTERS).paint(&mut scene);
    scene.extend(dots.iter().map(|&dot| Node::fill(dot, BRICK.faded(0.75)).class("pupil")));
    front.paint(&mut scene);
    scene
}

fn unit(illusion: Illusion) -> Unit {
    illusion.adjustment().expect("nothing else can be measured").unit
}

/// `largest` for a usual class, and smaller for a crowd.
fn radius(dots: usize, largest: f64) -> f64 {
    largest * (40.0 / dots.max(40) as f64).sqrt().max(0.36)
}

/// For each of the sorted `values`, its exact place on the axis, and how far aside it must step to be seen. Dots
/// overlap only if they would otherwise need more than `room`.
fn swarm(axis: &Axis, values: &[f64], radius: f64, room: f64) -> Vec<(f64, f64)> {
    let width = 2.1 * radius;
    let mut last_in_lane: Vec<f64> = Vec::new();
    let mut places = Vec::new();
    for along in values.iter().map(|&value| axis.at(value)) {
        let lane = last_in_lane.iter().position(|last| (along - last).abs() >= width).unwrap_or(last_in_lane.len());
        last_in_lane.resize(last_in_lane.len().max(lane + 1), along);
        last_in_lane[lane] = along;
        places.push((along, lane.div_ceil(2) as f64 * if lane % 2 == 0 { 1.0 } else { -1.0 }));
    }
    let spacing = width.min(room / last_in_lane.len() as f64);
    places.into_iter().map(|(along, lane)| (along, lane * spacing)).collect()
}
