//! Given Pyllusion's proportions, our geometry must put everything where Pyllusion does.
//!
//! Its figures are not ours to ship, so `cargo xtask test` runs these only where the corpus lies beside the checkout.

use illusions::delboeuf::pad;
use illusions::ebbinghaus::ring;
use illusions::muller_lyer::fins;
use illusions::munker_white::parted;
use illusions::poggendorff::halves;
use illusions::ponzo::sides;
use illusions::zollner::crossings;
use kurbo::{Circle, Line, Point, Vec2};
use scene::Colour;
use serde_json::Value;
use std::f64::consts::PI;

struct Case {
    strength: f64,
    difference: f64,
    outputs: Value,
}

impl Case {
    /// Pyllusion's y runs up.
    fn points(&self, x: &str, y: &str) -> Vec<Point> {
        let numbers = |key: &str| -> Vec<f64> {
            let value = &self.outputs[key];
            value.as_array().unwrap_or(&vec![value.clone()]).iter().map(|each| each.as_f64().expect(key)).collect()
        };
        numbers(x).into_iter().zip(numbers(y)).map(|(x, y)| Point::new(x, -y)).collect()
    }

    /// Ours and theirs hold the same points, in any order.
    fn check(&self, ours: Vec<Point>, theirs: Vec<Point>) {
        let found = |point: &Point| ours.iter().any(|our| our.distance(*point) < 1e-9);
        assert!(
            ours.len() == theirs.len() && theirs.iter().all(found),
            "at {}, {}: {ours:?} and {theirs:?}",
            self.strength,
            self.difference
        );
    }
}

fn cases(illusion: &str) -> Vec<Case> {
    let is_classic = ["Ebbinghaus", "MullerLyer", "Zollner"].contains(&illusion);
    let (file, count) = if is_classic { ("pyllusion.json", 35) } else { ("pyllusion-more.json", 15) };
    let text = std::fs::read(format!("../../../shared/data/{file}")).expect(file);
    let case = |case: &Value| Case {
        strength: case["inputs"]["illusion_strength"].as_f64().unwrap(),
        difference: case["inputs"]["difference"].as_f64().unwrap(),
        outputs: case["outputs"].clone(),
    };
    let cases: Vec<_> =
        serde_json::from_slice::<Value>(&text).unwrap()[illusion].as_array().unwrap().iter().map(case).collect();
    assert_eq!(cases.len(), count);
    cases
}

#[test]
#[ignore = "needs the corpus"]
fn rings_match() {
    for case in cases("Ebbinghaus") {
        for (side, x, start, is_larger) in
            [("Left", -0.5, 0.0, case.difference > 0.0), ("Right", 0.5, 180.0, case.difference <= 0.0)]
        {
            let target = 0.25 * if is_larger { (1.0 + case.difference.abs()).sqrt() } else { 1.0 };
            let growth = (1.0 + case.strength.abs() / 2.0).sqrt();
            let surround = 0.25 * if is_larger == (case.strength > 0.0) { growth } else { growth.recip() };
            let distance = (target + surround) / 2.0 + 0.01;
            let ours =
                ring(Point::new(x, 0.0), distance, (2.0 * PI * distance / surround) as usize, surround / 2.0, start);
            let theirs = case.points(&format!("Position_Outer_x_{side}"), &format!("Position_Outer_y_{side}"));
            case.check(ours.map(|circle| circle.center).collect(), theirs);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn fins_match() {
    for case in cases("MullerLyer") {
        let lean = if case.difference >= 0.0 { case.strength } else { -case.strength };
        for (side, y, lean, is_longer) in
            [("Top", -0.5, lean, case.difference > 0.0), ("Bottom", 0.5, -lean, case.difference < 0.0)]
        {
            let half = 0.25 * if is_longer { 1.0 + case.difference.abs() } else { 1.0 };
            let ours = fins(Line::new((-half, y), (half, y)), 0.25, 90.0 - lean);
            for (fin, name) in ours.into_iter().zip(["Left1", "Left2", "Right1", "Right2"]) {
                for (end, point) in [(1, fin.p0), (2, fin.p1)] {
                    case.check(
                        vec![point],
                        case.points(
                            &format!("Distractor_{side}{name}_x{end}"),
                            &format!("Distractor_{side}{name}_y{end}"),
                        ),
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn crossings_match() {
    for case in cases("Zollner") {
        let lean = if case.difference >= 0.0 { case.strength } else { -case.strength };
        for (side, way) in [("Top", -1.0), ("Bottom", 1.0)] {
            let (middle, half) =
                (Point::new(0.0, 0.33 * way), Vec2::new(1.0, way * case.difference.to_radians().tan()) * 0.9);
            let ours = crossings(Line::new(middle - half, middle + half), 8, 0.66, 90.0 - way * lean);
            let theirs = [1, 2]
                .map(|end| case.points(&format!("Distractors_{side}_x{end}"), &format!("Distractors_{side}_y{end}")));
            case.check(ours.flat_map(|mark| [mark.p0, mark.p1]).collect(), theirs.concat());
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn pads_match() {
    for case in cases("Delboeuf") {
        for (side, is_larger) in [("Left", case.difference > 0.0), ("Right", case.difference <= 0.0)] {
            let flower = 0.25 * if is_larger { (1.0 + case.difference.abs()).sqrt() } else { 1.0 };
            let spread = if is_larger == (case.strength > 0.0) { case.strength.abs() } else { 0.0 };
            let ours = pad(Circle::new(Point::ZERO, flower / 2.0), spread);
            let theirs = case.points(&format!("Size_Inner_{side}"), &format!("Size_Outer_{side}"));
            case.check(vec![Point::new(flower, -2.0 * ours.radius)], theirs);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_stairs_sides_match() {
    for case in cases("Ponzo") {
        let lean = if case.difference > 0.0 { -case.strength } else { case.strength };
        for (side, ours) in ["Left", "Right"].into_iter().zip(sides(1.0, 2.2, lean)) {
            let theirs = [1, 2].map(|end| case.points(&format!("{side}_x{end}"), &format!("{side}_y{end}")));
            // Pyllusion cuts the sides where they meet.
            let meeting = ours.p0.lerp(ours.p1, ours.p0.x / (ours.p0.x - ours.p1.x));
            let cut = |end: Point| if (end.x < 0.0) == (side == "Left") { end } else { meeting };
            case.check(vec![cut(ours.p0), cut(ours.p1)], theirs.concat());
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_ropes_halves_match() {
    for case in cases("Poggendorff") {
        let angle = if case.difference >= 0.0 { -case.strength } else { case.strength };
        for (side, ours) in ["Left", "Right"].into_iter().zip(halves(0.75, angle, -case.difference)) {
            let theirs = [1, 2].map(|end| case.points(&format!("{side}_x{end}"), &format!("{side}_y{end}")));
            case.check(vec![ours.p0, ours.p1], theirs.concat());
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_wings_and_the_stripes_match_in_grey() {
    let (grey, ends) = (Colour::hex(0x808080), [Colour::hex(0xFFFFFF), Colour::hex(0)]);
    for case in cases("White") {
        for (part, percent) in [("Target", case.difference), ("Background", case.strength)] {
            let ours = parted(grey, ends, percent.abs() / 100.0).map(|colour| f64::from(colour.g));
            let [a, b] = [1, 2].map(|index| case.outputs[format!("{part}{index}_RGB")][1].as_f64().unwrap());
            // Our middle grey is half a step paler, and Pyllusion nudges a ground off its target by 1 %.
            let slack = if part == "Target" { 1.0 } else { 3.0 };
            assert!((ours[0] - a.max(b)).abs() <= slack && (ours[1] - a.min(b)).abs() <= slack, "{ours:?}, {a}, {b}");
        }
    }
}
