//! Equal lines look unequal between fins that point in and out.

use kurbo::{Line, Point, Vec2};
use scene::motif::Motif;
use scene::palette::{BRONZE, INLAY, STONE};
use scene::shapes::polygon;

use crate::accounts;
use crate::definition::{Adjustment, Definition, Guess, Unit, Wording};
use crate::figure::{Board, Figure};
use crate::scenery::rod;

pub(super) static DEFINITION: Definition = Definition {
    name: "Müller-Lyer",
    wording: Wording {
        title: "Brass thresholds",
        picture: "Two brass thresholds, one with fins that fold inward and one with fins that open outward.",
        question: "Which threshold is longer?",
        truth: "The two thresholds are exactly the same length.",
        why: "It is hard to see a line apart from the shape that it belongs to. Fins that open outward seem to draw \
              its ends out with them, and fins that fold inward pull the ends in. They may also hint at the far and \
              near corners of a building, which the eye corrects for distance.",
        accounts: &[accounts::DEPTH, accounts::WHOLE_FIGURE],
        source: "Müller-Lyer, “Optische Urteilstäuschungen”, 1889",
        swap: "Swap sides",
        caution: None,
    },
    adjustment: Some(Adjustment {
        task: "Make the two thresholds look the same length.",
        label: "Length",
        unit: Unit::Percent,
        reach: 50.0,
        slider_ends: [[-50.0, -25.0], [62.0, 85.0]],
        sides: ["top", "bottom"],
        answers: Some([Guess::A, Guess::B]),
        directions: ["longer", "shorter"],
        describe: |size, longer, swapped| {
            format!("The {} threshold is {size} {longer} than the other.", if swapped { "lower" } else { "upper" })
        },
        finding: |size, longer| {
            format!("With its fins folded inward, the threshold had to be {size} {longer} to look the same.")
        },
    }),
    stagger: 0.0,
    draw,
};

/// Four fins, each from an end of `shaft` to its tip, `angle` degrees away from the shaft. Under 90 they fold back and
/// the shaft looks shorter; over 90 they open out and it looks longer.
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

/// The two shafts, and their fins. The subject is the shaft whose fins fold back.
pub fn geometry(figure: &Figure) -> ([Line; 2], Vec<[Line; 4]>) {
    let length = 150.0 * figure.scale();
    let shaft = |side: f64, length: f64| {
        let middle = figure.middle() + side * Vec2::new(28.0 * figure.placement.stagger, 60.0 * figure.way());
        Line::new(middle - Vec2::new(length / 2.0, 0.0), middle + Vec2::new(length / 2.0, 0.0))
    };
    let (subject, other) = (shaft(-1.0, length * figure.ratio()), shaft(1.0, length));
    let fins = figure.strength.into_iter().flat_map(|strength| {
        [(subject, -55.0), (other, 55.0)].map(|(shaft, turn)| fins(shaft, 0.26 * length, 90.0 + turn * strength))
    });
    (figure.in_order(subject, other), fins.collect())
}

fn draw(figure: &Figure, board: &mut Board) {
    let (shafts, fins) = geometry(figure);
    board.context(|scene| {
        let mut inlay = Motif::default();
        for (half, colour) in INLAY.into_iter().enumerate() {
            let panel =
                |fins: &[Line; 4]| polygon([fins[half].p0, fins[half].p1, fins[half + 2].p1, fins[half + 2].p0]);
            inlay.fill_all(colour.mix(STONE, 0.45), fins.iter().map(panel));
        }
        inlay.line_all(BRONZE, 4.0, fins.iter().flatten()).paint(scene);
    });
    board.targets(shafts.into_iter().flat_map(|shaft| rod(shaft, [7.0, 3.4], "threshold")));
    board.proof(|proof| {
        for (shaft, side) in shafts.into_iter().zip([-1.0, 1.0]) {
            proof.length(shaft, Vec2::new(0.0, 18.0 * side), Vec2::new(0.0, 32.0 * side));
        }
        for end in [shafts[0].p0, shafts[0].p1] {
            proof.guide(Line::new(end, (end.x, shafts[1].p0.y)));
        }
    });
    board.letters = Some(shafts.map(|shaft| Point::new(-160.0, shaft.p0.y)));
}
