//! What the Lab's plots share: an axis of effects, and the mark for a mean with its interval.

use kurbo::{Circle, Line, Point, Rect};
use scene::motif::Motif;
use scene::palette::{INK, KERB, MUTED, SAND};
use scene::shapes::segment;
use scene::{Colour, Stroke};

use super::Average;
use crate::Unit;

pub const WIDTH: f64 = 400.0;
pub const LETTERS: f64 = 7.5;

/// Round numbers on both sides of zero.
pub struct Axis {
    step: f64,
    /// The first and the last tick, in steps.
    ticks: [i32; 2],
    /// Where those two lie in the picture.
    span: [f64; 2],
}

impl Axis {
    pub fn covering(values: impl Iterator<Item = f64>, span: [f64; 2]) -> Self {
        let (low, high) = values.fold((-0.5_f64, 0.5_f64), |(low, high), value| (low.min(value), high.max(value)));
        let steps = [0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0];
        let step = steps.into_iter().find(|step| high - low <= 5.5 * step).unwrap_or(1000.0);
        Self { step, ticks: [(low / step).floor() as i32, (high / step).ceil() as i32], span }
    }

    pub fn at(&self, value: f64) -> f64 {
        let ([first, last], [from, to]) = (self.ticks.map(f64::from), self.span);
        from + (to - from) * (value / self.step - first) / (last - first)
    }

    /// For an axis that runs from left to right.
    pub fn rule_across(&self, motif: &mut Motif, [top, bottom]: [f64; 2], unit: Unit) {
        for (x, label) in self.labels(unit) {
            motif.line(KERB, 0.7, segment(x, top, x, bottom));
            motif.text(MUTED, &label, Point::new(x, bottom + 10.0), LETTERS);
        }
        let zero = self.at(0.0);
        motif.stroke(dashed(), segment(zero, top - 6.0, zero, bottom));
        motif.text(INK, "TRUE", Point::new(zero, top - 15.0), LETTERS);
    }

    /// For an axis that runs upward.
    pub fn rule_up(&self, motif: &mut Motif, [left, right]: [f64; 2], unit: Unit) {
        for (y, label) in self.labels(unit) {
            motif.line(KERB, 0.7, segment(left, y, right, y)).text(MUTED, &label, Point::new(left - 21.0, y), LETTERS);
        }
        motif.stroke(dashed(), segment(left, self.at(0.0), right, self.at(0.0)));
    }

    fn labels(&self, unit: Unit) -> impl Iterator<Item = (f64, String)> {
        let values = (self.ticks[0]..=self.ticks[1]).map(|tick| f64::from(tick) * self.step);
        values.map(move |value| (self.at(value), format!("{value}{}", unit.suffix().trim())))
    }
}

fn dashed() -> Stroke {
    Stroke::butt(INK, 1.0).dashed(3.0, 3.0)
}

/// A row right across a plot, with its name at `x`.
pub fn band(motif: &mut Motif, name: &str, x: f64, [top, bottom]: [f64; 2]) -> Rect {
    let band = Rect::new(12.0, top, WIDTH - 12.0, bottom);
    motif.fill(SAND.faded(0.6), band.to_rounded_rect(6.0)).text(INK, name, Point::new(x, band.center().y), LETTERS);
    band
}

/// A dot on a bar with stops. `place` says where a value lies.
pub fn interval(motif: &mut Motif, average: Average, place: impl Fn(f64) -> Point, colour: Colour, weight: f64) {
    if let Some([low, high]) = average.interval.map(|ends| ends.map(&place)) {
        let aside = (place(1.0) - place(0.0)).normalize().turn_90() * 5.0 * weight;
        let stop = |end: Point| Line::new(end - aside, end + aside);
        motif.line_all(colour, 2.0 * weight, [Line::new(low, high), stop(low), stop(high)]);
    }
    motif.fill(colour, Circle::new(place(average.mean), 4.6 * weight));
}
