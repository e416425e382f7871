//! A slanting line seems to jump where it passes behind something.

use kurbo::{Affine, BezPath, Circle, Line, ParamCurve, Point, Vec2};
use scene::motif::{Motif, at};
use scene::palette::{BEAM, BRONZE, DECK, KERB, MEASURE, WHITE};
use scene::shapes::{block, disc, noise, segment};
use scene::{Node, Stroke};

use crate::accounts;
use crate::definition::{Adjustment, Definition, Guess, Unit, Wording};
use crate::figure::{BOUNDS, Board, Figure};
use crate::scenery::{CHERRY, OAK, SHADE, SUN, boat, carp, lawn, reeds, ripples, tree, water};

pub(super) static DEFINITION: Definition = Definition {
    name: "Poggendorff",
    wording: Wording {
        title: "The mooring rope",
        picture: "A white rope slants across a stream, between two posts, and passes under a wide bridge.",
        question: "If both ropes went on under the bridge, which would pass above the other?",
        truth: "The two ropes are one, and it is exactly straight.",
        why: "The eye exaggerates the sharp angle between rope and bridge, and carries the line across too squarely. \
              It then looks for the rope in the wrong place on the other side.",
        accounts: &[accounts::ANGLES, accounts::EXPERIENCE_OF_GAPS],
        source: "Noticed by Johann Poggendorff in 1860, in a figure of Zöllner's",
        swap: "Mirror",
        caution: None,
    },
    adjustment: Some(Adjustment {
        task: "Make the two ropes look like one straight line.",
        label: "Offset",
        unit: Unit::Percent,
        reach: 40.0,
        slider_ends: [[-42.0, -20.0], [48.0, 72.0]],
        sides: ["left", "right"],
        answers: Some([Guess::A, Guess::B]),
        directions: ["above", "below"],
        describe: |size, above, swapped| {
            let side = if swapped { "right" } else { "left" };
            format!("The {side} rope lies {above} the other's line, by {size} of the bridge's width.")
        },
        finding: |size, above| {
            format!(
                "The lower rope had to lie {above} the true line, by {size} of the bridge's width, to look straight."
            )
        },
    }),
    stagger: 0.0,
    draw,
};

const WIDTH: f64 = 80.0;
const STREAM: &str = "M-230-108C-150-132-90-104-10-116S130-128 230-104V112C150 96 90 126 10 116S-130 104-230 120Z";

/// The left and right halves of a rope, each `length` long from where it meets the y axis. It rises to the right at
/// `angle` degrees. The left half starts at the origin, and the right one `drop` below it.
pub fn halves(length: f64, angle: f64, drop: f64) -> [Line; 2] {
    let (along, start) = (Vec2::from_angle(-angle.to_radians()) * length, Point::new(0.0, drop));
    [Line::new(Point::ZERO, Point::ZERO - along), Line::new(start, start + along)]
}

fn bridge(x: f64) -> Motif {
    let (mut bridge, place) = (Motif::default(), Vec2::new(x, 0.0));
    bridge.fill(SHADE, block(WIDTH, 320.0) + place + SUN).fill(KERB.mix(BEAM, 0.45), block(WIDTH, 320.0) + place);
    for plank in -11..=11 {
        let wood = DECK.mix(WHITE, 0.3 * noise(plank, 0, 0)).mix(BEAM, 0.12 * noise(plank, 1, 0));
        bridge.fill(wood, block(WIDTH - 2.0, 13.0) + place + Vec2::new(0.0, 14.0 * f64::from(plank)));
    }
    for edge in [-1.0, 1.0].map(|side| x + side * (WIDTH / 2.0 - 3.0)) {
        let rail = segment(edge, -160.0, edge, 160.0);
        bridge.line(BRONZE, 6.0, rail).line(BEAM, 3.0, rail);
        // None stands near the rope, where it would be a landmark.
        for y in [-128.0, 128.0] {
            bridge.fill(BRONZE, disc(edge, y, 7.0)).fill(DECK, disc(edge, y, 3.6));
        }
    }
    bridge
}

fn draw(figure: &Figure, board: &mut Board) {
    let (centre, drop) = (figure.middle_within(0.4), WIDTH * figure.difference / 100.0);
    // A bare rope slants as much as any, and lacks only the bridge.
    let angle = (52.0 + 3.0 * figure.placement.stagger) * figure.strength.unwrap_or(1.0);
    let place = at(centre) * Affine::scale_non_uniform(figure.way(), 1.0) * Affine::translate((0.0, -drop / 2.0));
    let visible = |half: Line| half.subsegment((WIDTH / 2.0 - 4.0) / half.p1.x.abs()..1.0);
    let [subject, other] = halves(136.0 * figure.scale(), angle, drop).map(|half| place * visible(half));
    let ropes = figure.in_order(subject, other);
    board.scenery(|garden| {
        lawn(garden);
        water(garden, &BezPath::from_svg(STREAM).expect("the stream is path data"));
        ripples(garden, [(-166.0, 76.0), (-96.0, -22.0), (160.0, -72.0)].map(|(x, y)| (x * figure.way(), y)));
        boat(garden, Point::new(-168.0 * figure.way(), -6.0));
        carp(garden, Point::new(-112.0 * figure.way(), -66.0), 0.06);
        carp(garden, Point::new(112.0 * figure.way(), 66.0), 0.55);
        carp(garden, Point::new(146.0 * figure.way(), 44.0), 0.62);
        [(-132.0, -128.0), (140.0, 122.0), (-150.0, 126.0)].into_iter().for_each(|root| reeds(garden, root.into()));
        tree(garden, disc(-190.0, -136.0, 40.0), OAK);
        tree(garden, disc(190.0, 138.0, 40.0), CHERRY);
    });
    for rope in ropes {
        board.targets([
            Node::stroke(rope, Stroke::butt(BRONZE, 5.2)).class("poggendorff"),
            Node::stroke(rope, Stroke::butt(WHITE, 3.4)),
            Node::stroke(rope, Stroke::butt(KERB, 3.4).dashed(1.2, 3.0)),
        ]);
    }
    board.scenery(|garden| {
        let posts = |radius| ropes.map(|rope| Circle::new(rope.p1, radius));
        garden.fill_all(BRONZE, posts(7.5)).fill_all(DECK, posts(5.2)).fill_all(BEAM, posts(2.0));
    });
    if figure.strength.is_some() {
        board.context(|scene| scene.push(bridge(centre.x).within(BOUNDS)));
    }
    board.proof(|proof| {
        let across = (other.p1.x - subject.p1.x) / (subject.p0.x - subject.p1.x);
        let line = Line::new(subject.p1, subject.p1.lerp(subject.p0, across));
        // Finer than a rule, which would hide the rope.
        proof.0.line(WHITE, 2.6, line).line(MEASURE, 1.3, line);
    });
    board.letters = Some(ropes.map(|rope| rope.p1 + Vec2::new(22.0_f64.copysign(rope.p1.x - centre.x), 0.0)));
}
