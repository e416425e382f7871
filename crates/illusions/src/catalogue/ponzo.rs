//! Equal rods look unequal between lines that converge.

use kurbo::{Affine, Circle, Line, ParamCurve, Point, Vec2};
use scene::motif::{Motif, at};
use scene::palette::{BEAM, BLOSSOM, BRONZE, GOLD, KERB, SAND, STONE, WHITE};
use scene::shapes::polygon;

use crate::accounts;
use crate::definition::{Adjustment, Definition, Guess, Unit, Wording};
use crate::figure::{BOUNDS, Board, Figure};
use crate::scenery::{CHERRY, LIME, OAK, SHADE, flowers, lawn, rod, tree};

pub(super) static DEFINITION: Definition = Definition {
    name: "Ponzo",
    wording: Wording {
        title: "The long stair",
        picture: "Two brass rods across a stair, which narrows between rows of smaller and smaller trees.",
        question: "Which rod is longer?",
        truth: "The two rods are exactly the same length.",
        why: "Lines that draw together look like a way into the distance. A far thing that covers as much of the view \
              as a near one must be larger, so the rod at the narrow end seems to grow.",
        accounts: &[accounts::DEPTH, accounts::NEAR_EDGES],
        source: "Named after Mario Ponzo, who wrote of it in the early 1910s",
        swap: "Turn",
        caution: None,
    },
    adjustment: Some(Adjustment {
        task: "Make the two rods look the same length.",
        label: "Length",
        unit: Unit::Percent,
        reach: 40.0,
        slider_ends: [[-42.0, -22.0], [45.0, 70.0]],
        sides: ["bottom", "top"],
        answers: Some([Guess::B, Guess::A]),
        directions: ["longer", "shorter"],
        describe: |size, longer, swapped| {
            format!("The {} rod is {size} {longer} than the other.", if swapped { "upper" } else { "lower" })
        },
        finding: |size, longer| {
            format!("At the wide end of the stair, the rod had to be {size} {longer} to look the same.")
        },
    }),
    stagger: 0.0,
    draw,
};

const STEPS: i32 = 25;

/// The left and right sides of a flight about the origin, each from bottom to top. They are `width` apart half way up,
/// and lean in by `angle` degrees.
pub fn sides(width: f64, height: f64, angle: f64) -> [Line; 2] {
    let lean = height / 2.0 * angle.to_radians().tan();
    [-1.0, 1.0].map(|side| {
        Line::new((side * (width / 2.0 + lean), height / 2.0), (side * (width / 2.0 - lean), -height / 2.0))
    })
}

/// The stair and its avenue, in true perspective: everything shrinks as the flight narrows.
fn flight(place: Affine, strength: f64) -> Motif {
    let [left, right] = sides(184.0, 350.0, 23.0 * strength);
    let far = right.p1.x / right.p0.x;
    // How far up the picture a step is, from 0 to 1. The last steps of a long flight would be too fine to draw.
    let height = |step: f64| {
        let (depth, far) = (step / f64::from(STEPS), far.max(0.22));
        depth / (depth + far * (1.0 - depth))
    };
    let size = |step: f64| right.eval(height(step)).x / 92.0;
    let tread = |from: f64, to: f64| {
        let (from, to) = (height(from), height(to));
        place * polygon([left.eval(from), right.eval(from), right.eval(to), left.eval(to)])
    };
    let mut motif = Motif::default();
    lawn(&mut motif);
    for (x, y, colour) in [(176.0, -118.0, BLOSSOM), (146.0, -140.0, WHITE), (192.0, -84.0, GOLD)] {
        [-x, x].into_iter().for_each(|x| flowers(&mut motif, place * Point::new(x, y), colour));
    }
    for step in (0..STEPS).map(f64::from) {
        let stone = STONE.mix(SAND, 1.4 * height(step));
        motif.fill(stone, tread(step, step + 1.05)).fill(stone.mix(KERB, 0.6), tread(step, step + 0.24));
        motif.fill(KERB.mix(BEAM, 0.3), tread(step, step + 0.05));
    }
    for side in [-1.0, 1.0] {
        let beside = |step: f64, out: f64| place * Point::new(side * out * size(step), right.eval(height(step)).y);
        let end = f64::from(STEPS);
        let strip = |from, to| polygon([beside(0.0, from), beside(0.0, to), beside(end, to), beside(end, from)]);
        motif.fill(SHADE, strip(86.0, 92.0)).fill(BEAM, strip(90.0, 96.0)).fill(BRONZE, strip(95.0, 96.5));
        for (index, step) in (1..STEPS).rev().step_by(3).map(f64::from).enumerate() {
            let crown = |out, radius: f64| Circle::new(beside(step, out), radius * size(step));
            tree(&mut motif, crown(215.0, 34.0), [OAK, LIME][index % 2]);
            tree(&mut motif, crown(130.0, 24.0), [CHERRY, OAK][index % 2]);
            motif.fill(BRONZE, crown(93.0, 6.4)).fill(WHITE, crown(93.0, 4.2));
        }
    }
    motif
}

fn draw(figure: &Figure, board: &mut Board) {
    let place = at(figure.middle()) * Affine::scale_non_uniform(1.0, figure.way());
    let line = |x: f64, y: f64, ratio: f64| {
        let (x, half) = (x * figure.placement.stagger, 41.0 * figure.scale() * ratio);
        place * Line::new((x - half, y), (x + half, y))
    };
    let rods = figure.in_order(line(-22.0, 84.0, figure.ratio()), line(4.0, -88.0, 1.0));
    if let Some(strength) = figure.strength {
        board.context(|scene| scene.push(flight(place, strength).within(BOUNDS)));
    }
    board.targets(rods.into_iter().flat_map(|line| rod(line, [9.0, 5.4], "ponzo")));
    board.proof(|proof| {
        for (rod, side) in rods.into_iter().zip([1.0, -1.0]) {
            proof.length(rod, Vec2::new(0.0, 18.0 * side), Vec2::new(0.0, 32.0 * side));
        }
        for end in [rods[1].p0, rods[1].p1] {
            proof.guide(Line::new(end, (end.x, rods[0].p0.y)));
        }
    });
    board.letters = Some([(rods[1], 20.0), (rods[0], -20.0)].map(|(rod, down)| rod.midpoint() + Vec2::new(0.0, down)));
}
