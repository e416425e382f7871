//! What surrounds a target and fools the eye. Gardens, world layers and the lab all build on these.

use kurbo::{Circle, Line, Point, Vec2};

/// Ebbinghaus: `count` circles of `radius`, evenly spaced `distance` from `centre`. The first is `start` degrees
/// clockwise from east.
pub fn ring(centre: Point, distance: f64, count: usize, radius: f64, start: f64) -> impl Iterator<Item = Circle> {
    (0..count).map(move |index| {
        let angle = start + 360.0 * index as f64 / count as f64;
        Circle::new(centre + distance * Vec2::from_angle(angle.to_radians()), radius)
    })
}

/// Müller-Lyer: four fins, each from an end of `shaft` to its tip, `angle` degrees away from the shaft. Under 90 they
/// fold back and the shaft looks shorter; over 90 they open out and it looks longer.
///
/// The two at the shaft's start come first. Of each pair, the first is on the left as one walks along the shaft.
pub fn fins(shaft: Line, length: f64, angle: f64) -> [Line; 4] {
    let along = (shaft.p1 - shaft.p0).normalize();
    let (sin, cos) = angle.to_radians().sin_cos();
    let (inward, left) = (along * length * cos, along.turn_90() * -length * sin);
    let fin = |end: Point, reach: Vec2| Line::new(end, end + reach);
    [
        fin(shaft.p0, inward + left),
        fin(shaft.p0, inward - left),
        fin(shaft.p1, left - inward),
        fin(shaft.p1, -left - inward),
    ]
}

/// Zöllner: `count` strokes centred on `rail`, evenly from its start to its end (a lone one in the middle), each
/// turned `angle` degrees clockwise from it. The rail then seems to turn the other way, most of all at 10 to 30.
pub fn crossings(rail: Line, count: usize, length: f64, angle: f64) -> impl Iterator<Item = Line> {
    let half = Vec2::from_angle((rail.p1 - rail.p0).angle() + angle.to_radians()) * length / 2.0;
    (0..count).map(move |index| {
        let share = if count == 1 { 0.5 } else { index as f64 / (count - 1) as f64 };
        let centre = rail.p0.lerp(rail.p1, share);
        Line::new(centre - half, centre + half)
    })
}
