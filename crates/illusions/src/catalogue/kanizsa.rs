//! Three notched discs make a pale triangle appear where nothing was laid.

use std::f64::consts::TAU;

use kurbo::{Circle, CircleSegment, Point};
use scene::motif::Motif;
use scene::palette::{LEAVES, YEW};
use scene::shapes::{polar, polygon, scallop, sunflower};
use scene::{Colour, Node};

use crate::accounts;
use crate::definition::{Adjustment, Definition, Guess, Unit, Wording};
use crate::figure::{Board, Figure};
use crate::scenery::clearing;

pub(super) static DEFINITION: Definition = Definition {
    name: "Kanizsa",
    wording: Wording {
        title: "The three yews",
        picture: "Three round yews, each with a notch that faces the middle, and three corners of low hedge between them.",
        question: "Which is paler, the triangle or the floor around it?",
        truth: "The floor is exactly the same colour all over. No triangle was laid.",
        why: "Three notches and six cut ends that line up are unlikely to be chance. The simplest account is a \
              triangle that lies on top of them, so the eye supplies its edges, and makes it a little brighter.",
        accounts: &[accounts::OCCLUSION, accounts::EDGE_CELLS],
        source: "Kanizsa, “Subjective contours”, 1976",
        swap: "Turn",
        caution: None,
    },
    adjustment: Some(Adjustment {
        task: "Make the middle look just as pale as the floor around it.",
        label: "Shade",
        unit: Unit::Percent,
        reach: 8.0,
        slider_ends: [[-8.0, -4.0], [7.0, 12.0]],
        sides: ["up", "down"],
        answers: Some([Guess::B; 2]),
        directions: ["darker", "paler"],
        describe: |size, darker, _| format!("There is a real triangle, {size} {darker} than the floor."),
        finding: |size, darker| format!("Between the yews, the triangle had to be {size} {darker} to match the floor."),
    }),
    stagger: 0.0,
    draw,
};

/// Darker than stone, to leave room for a paler triangle.
const FLOOR: Colour = Colour::hex(0xECDFBD);
pub const NEEDLES: Colour = Colour::hex(0x1D3A31);

fn yew(motif: &mut Motif, crown: Circle) {
    let tufts = |size: f64, lift: f64| {
        sunflower(30, 0.86 * crown.radius).map(move |tuft| {
            scallop(Circle::new(crown.center + tuft.to_vec2() - (lift, lift), size * crown.radius), 6, tuft.x)
        })
    };
    motif.fill(NEEDLES, crown).fill_all(YEW, tufts(0.135, 0.0)).fill_all(YEW.mix(LEAVES[0], 0.3), tufts(0.06, 1.0));
}

fn draw(figure: &Figure, board: &mut Board) {
    let (centre, scale) = (figure.middle_within(0.3), figure.scale());
    let first = -0.25 * figure.way() + 0.04 * figure.placement.stagger;
    let bearings = [0.0, 1.0, 2.0].map(|corner| first + corner / 3.0);
    let point = |radius: f64, turns: f64| -> Point { centre + polar(radius * scale, turns).to_vec2() };
    let crown = |turns: f64| Circle::new(point(96.0, turns), 39.0 * scale);
    board.scenery(|garden| clearing(garden, Circle::new(centre, 143.0 * scale), FLOOR));
    if let Some(strength) = figure.strength {
        // The triangle, in the floor's own colour, hides the middle of each side.
        let hedge = polygon(bearings.map(|turns| point(92.0, turns + 0.5)));
        board.context_without_trace(|scene| {
            Motif::default().line(FLOOR.mix(NEEDLES, strength), 4.6, hedge).paint(scene)
        });
    }
    let code = |code: u8| (f64::from(code) * (1.0 - figure.difference / 100.0)).round() as u8;
    let shade = Colour { r: code(FLOOR.r), g: code(FLOOR.g), b: code(FLOOR.b), a: 255 };
    board.targets([Node::fill(polygon(bearings.map(|turns| point(96.0, turns))), shade).class("kanizsa")]);
    if let Some(strength) = figure.strength {
        board.context(|scene| {
            for turns in bearings {
                // A weaker figure turns its notches away from the middle.
                let notch = turns + 0.5 + 0.5 * (1.0 - strength).powi(2);
                let Circle { center, radius } = crown(turns);
                let mut tree = Motif::default();
                yew(&mut tree, crown(turns));
                let left = CircleSegment::new(center, radius, 0.0, (notch + 1.0 / 12.0) * TAU, TAU * 5.0 / 6.0);
                scene.push(tree.within(left));
            }
        });
    }
    let spots = [centre, point(112.0, first + 1.0 / 6.0)];
    board.proof(|proof| {
        if figure.strength.is_some() {
            bearings.into_iter().for_each(|turns| yew(&mut proof.0, crown(turns)));
        }
        proof.compare(figure, spots, 0.5);
    });
    board.letters = Some([point(30.0, first + 2.0 / 3.0), point(118.0, first + 0.5)]);
}
