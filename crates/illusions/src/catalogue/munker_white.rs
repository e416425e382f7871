//! One colour looks like two behind stripes of different colours.

use kurbo::{Affine, BezPath, Circle, Ellipse, Point, QuadBez, Rect, Shape};
use scene::motif::{Motif, at};
use scene::palette::{GOLD, KERB, STONE};
use scene::shapes::{segment, slab};
use scene::{Colour, Node};

use crate::accounts;
use crate::definition::{Adjustment, Definition, Guess, Unit, Wording};
use crate::figure::{Board, Figure};
use crate::scenery::clearing;

pub(super) static DEFINITION: Definition = Definition {
    name: "Munker–White",
    wording: Wording {
        title: "The butterfly",
        picture: "A coral butterfly on a striped panel. Violet stripes cross one wing, and yellow stripes the other.",
        question: "Which wing is more orange?",
        truth: "The two wings are exactly the same colour.",
        why: "A colour leans towards the fine stripes that run across it. Behind violet the coral seems darker and \
              pinker, and behind yellow it seems a light orange. Step back, and the difference grows.",
        accounts: &[accounts::BLENDING, accounts::LAYERS],
        source: "White, “A new effect of pattern on perceived lightness”, 1979",
        swap: "Swap sides",
        caution: Some("Fine stripes trouble some eyes. If they trouble yours, choose another illusion."),
    },
    adjustment: Some(Adjustment {
        task: "Make the two wings look the same colour.",
        label: "Colour",
        unit: Unit::Percent,
        reach: 50.0,
        slider_ends: [[-45.0, -20.0], [58.0, 76.0]],
        sides: ["left", "right"],
        answers: Some([Guess::A, Guess::B]),
        directions: ["yellow", "violet"],
        describe: |size, yellow, swapped| {
            let side = if swapped { "right" } else { "left" };
            format!("The {side} wing is nearer {yellow} than the other, by {size} of the step between the stripes.")
        },
        finding: |size, yellow| {
            format!("Behind violet stripes, the wing had to be {size} nearer {yellow} to look the same.")
        },
    }),
    stagger: 0.0,
    draw,
};

/// Violet and yellow.
pub const STRIPES: [Colour; 2] = [Colour::hex(0x7F45B4), Colour::hex(0xF9E27A)];
pub const CORAL: Colour = Colour::hex(0xD06A6E);
const BODY: Colour = Colour::hex(0x33253F);
const STRIPE: f64 = 3.0;
const PANEL: Rect = Rect::new(-156.0, -112.5, 156.0, 112.5);
/// The right wing of a swallowtail.
const WING: &str = "M4-24C24-68 82-104 132-100C148-98 143-79 135-63C126-45 128-22 113-8C105-1 92 2 80 2\
                    C104 8 119 24 113 42Q117 55 104 60Q105 73 92 74C93 84 106 95 101 103C93 108 83 90 76 82\
                    Q66 91 56 81Q42 85 36 70C20 56 8 36 4 16Z";

/// Two colours on either side of `middle`, which differ by `share` of the step between the two `ends`. The first is
/// nearer the first end. It works on sRGB codes, not on light.
pub fn parted(middle: Colour, [from, to]: [Colour; 2], share: f64) -> [Colour; 2] {
    [-0.5, 0.5].map(|side| {
        let code = |middle: u8, from: u8, to: u8| {
            (f64::from(middle) + side * share * (f64::from(to) - f64::from(from))).round() as u8
        };
        let (r, g, b) = (code(middle.r, from.r, to.r), code(middle.g, from.g, to.g), code(middle.b, from.b, to.b));
        Colour { r, g, b, a: 255 }
    })
}

/// The left wing if `side` is −1, and the right if it is 1. It reaches 140 across and about 100 up and down.
pub fn wing(side: f64) -> BezPath {
    Affine::scale_non_uniform(side, 1.0) * BezPath::from_svg(WING).expect("the wing is path data")
}

pub fn body(motif: &mut Motif, place: Affine) {
    for side in [-1.0, 1.0] {
        let feeler = QuadBez::new((0.0, -40.0), (side * 6.0, -76.0), (side * 28.0, -90.0));
        motif.line(BODY, 1.8, place * feeler).fill(BODY, place * Circle::new(feeler.p2, 3.0));
    }
    let parts = [(-38.0, 7.5, 7.5), (-12.0, 9.5, 22.0), (30.0, 7.0, 36.0)];
    motif.fill_all(BODY, parts.map(|(y, width, length)| place * Ellipse::new((0.0, y), (width, length), 0.0)));
    let bands = [(18.0, 4.0), (28.0, 4.5), (38.0, 4.0), (48.0, 3.0)];
    motif.line_all(GOLD, 1.3, bands.map(|(y, half)| place * segment(-half, y, half, y)));
}

fn draw(figure: &Figure, board: &mut Board) {
    let place = at(figure.middle_within(0.4)) * Affine::scale(0.92 * figure.scale());
    // The subject, behind violet, is on the left of this.
    let mirrored = place * Affine::scale_non_uniform(figure.way(), 1.0);
    let half = |side: f64, y0: f64, y1: f64| mirrored * Rect::new(0.0, y0, side * PANEL.x1, y1).to_path(0.1);
    let stripes = figure.strength.map(|strength| parted(STRIPES[0].mix(STRIPES[1], 0.5), STRIPES, strength));
    board.scenery(|garden| clearing(garden, place * slab(338.0, 250.0, 16.0).to_path(0.05), STONE));
    if let Some([violet, yellow]) = stripes {
        board.context_without_trace(|scene| {
            let [left, right] = [-1.0, 1.0].map(|side| half(side, PANEL.y0, PANEL.y1));
            Motif::default().fill(yellow, left).fill(violet, right).paint(scene);
        });
    }
    let wing = |side: f64, colour| Node::fill(mirrored * wing(side), colour).class("munker-white");
    let [other, subject] = parted(CORAL, STRIPES, figure.difference / 100.0);
    board.targets(figure.in_order(wing(-1.0, subject), wing(1.0, other)));
    if let Some([violet, yellow]) = stripes {
        board.context_without_trace(|scene| {
            let every_other = |first: u32, side: f64| {
                let tops =
                    (first..(PANEL.height() / STRIPE) as u32).step_by(2).map(|row| PANEL.y0 + STRIPE * f64::from(row));
                tops.map(move |top| half(side, top, top + STRIPE))
            };
            Motif::default().fill_all(violet, every_other(0, -1.0)).fill_all(yellow, every_other(1, 1.0)).paint(scene);
        });
    }
    board.scenery(|garden| {
        garden.line(KERB, 3.0, place * PANEL.to_path(0.1));
        garden.line(KERB, 2.0, place * segment(0.0, PANEL.y0, 0.0, PANEL.y1));
        body(garden, place);
    });
    let spots = [-1.0, 1.0].map(|side| place * Point::new(side * 84.0, -50.0));
    board.proof(|proof| proof.compare(figure, spots, 0.72));
    board.letters = Some([-1.0, 1.0].map(|side| place * Point::new(side * 194.0, 0.0)));
}
