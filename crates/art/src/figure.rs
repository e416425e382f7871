//! An illusion enlarged on a stone board: the notebook's studies, and the lab's trials and bench.

use crate::garden::plants;
use crate::motif::{Motif, at, translucent};
use crate::palette::{BRASS, BRONZE, INK, INLAY, MEASURE, MEDALLION, PAVING_MARK, PLANTER, RAIL, STONE};
use crate::shapes::polygon;
use illusions::{BOARD, Figure, Illusion, Parts};
use kurbo::{Affine, Circle, Line, Point, Vec2};
use scene::{Node, Scene, Stroke};

/// The width of a measuring line, and the height of its figures.
const WEIGHT: f64 = 1.3;
const FIGURES: f64 = 11.0;

/// A notebook's study, with its targets lettered A and B. `truth` runs from 0, before the guess, to 1.
pub fn study(illusion: Illusion, swapped: bool, truth: f64) -> Scene {
    let figure = Figure::classic(illusion, swapped);
    let mut scene = draw(&figure, truth);
    let places = match figure.parts() {
        Parts::Ebbinghaus { discs, .. } => discs.map(|disc| Point::new(disc.center.x, 124.0)),
        Parts::MullerLyer { shafts, .. } => shafts.map(|shaft| Point::new(-160.0, shaft.p0.y)),
        Parts::Zollner { rails, .. } => gaps(rails).map(|gap| (gap.midpoint().to_vec2() * 1.25).to_point()),
    };
    Motif::default().text(INK, "A", places[0], 15.0).text(INK, "B", places[1], 15.0).paint(&mut scene);
    scene
}

/// As `truth` rises from 0 to 1, the context fades and the measurements appear. The targets never change.
pub fn draw(figure: &Figure, truth: f64) -> Scene {
    let mut scene = Scene { background: Some(STONE), ..Scene::new(BOARD) };
    let parts = figure.parts();
    translucent(&mut scene, 1.0 - 0.88 * truth, |scene| paint_context(scene, &parts));
    paint_targets(&mut scene, &parts);
    translucent(&mut scene, truth, |scene| measures(&parts).paint(scene));
    scene
}

fn paint_context(scene: &mut Scene, parts: &Parts) {
    let mut context = Motif::default();
    match parts {
        Parts::Ebbinghaus { surround, .. } => {
            let (leafy, plain): (Vec<Circle>, _) = surround.iter().partition(|planter| planter.radius > 7.0);
            let place = |planter: &Circle| at(planter.center) * Affine::scale(planter.radius / plants::PLANTER_RADIUS);
            plants::planter(true).stamp(scene, &leafy.iter().map(place).collect::<Vec<_>>());
            context.fill_all(PLANTER, plain);
        }
        Parts::MullerLyer { fins, .. } => {
            for (half, colour) in INLAY.into_iter().enumerate() {
                let panel =
                    |fins: &[Line; 4]| polygon([fins[half].p0, fins[half].p1, fins[half + 2].p1, fins[half + 2].p0]);
                context.fill_all(colour.mix(STONE, 0.45), fins.iter().map(panel));
            }
            context.line_all(BRONZE, 4.0, fins.iter().flatten());
        }
        Parts::Zollner { crossings, .. } => {
            context.line_all(PAVING_MARK.mix(BRONZE, 0.35), 2.4, crossings);
        }
    }
    context.paint(scene);
}

fn paint_targets(scene: &mut Scene, parts: &Parts) {
    match *parts {
        Parts::Ebbinghaus { discs, .. } => {
            scene.extend(discs.map(|disc| Node::fill(disc, MEDALLION).class("medallion")))
        }
        Parts::MullerLyer { shafts, .. } => {
            let rim = Vec2::new(1.8, 0.0);
            for shaft in shafts {
                scene.push(Node::stroke(shaft, Stroke::butt(BRONZE, 7.0)).class("threshold"));
                scene.push(Node::stroke(Line::new(shaft.p0 + rim, shaft.p1 - rim), Stroke::butt(BRASS, 3.4)));
            }
        }
        Parts::Zollner { rails, .. } => {
            scene.extend(rails.map(|rail| Node::stroke(rail, Stroke::butt(RAIL, 3.4)).class("rail")))
        }
    }
}

fn measures(parts: &Parts) -> Motif {
    let mut marks = Motif::default();
    let mut measure = |span: Line, aside: Vec2, label: Vec2| {
        let length = format!("{:.1}", span.length());
        marks.dimension(span, aside, WEIGHT).figure(length.trim_end_matches(".0"), span.midpoint() + label, FIGURES);
    };
    // Dashed guides carry the first target's edges across to the second.
    let guides = match *parts {
        Parts::Ebbinghaus { discs, .. } => {
            for Circle { center, radius } in discs {
                let diameter = Line::new(center - Vec2::new(radius, 0.0), center + Vec2::new(radius, 0.0));
                measure(diameter, Vec2::new(0.0, radius + 13.0), Vec2::new(0.0, radius + 28.0));
            }
            let across = Line::new(discs[0].center - Vec2::new(34.0, 0.0), discs[1].center + Vec2::new(34.0, 0.0));
            [-1.0, 1.0].map(|side| across + Vec2::new(0.0, side * discs[0].radius)).to_vec()
        }
        Parts::MullerLyer { shafts, .. } => {
            for (shaft, side) in shafts.into_iter().zip([-1.0, 1.0]) {
                measure(shaft, Vec2::new(0.0, 18.0 * side), Vec2::new(0.0, 32.0 * side));
            }
            [shafts[0].p0, shafts[0].p1].map(|end| Line::new(end, (end.x, shafts[1].p0.y))).to_vec()
        }
        Parts::Zollner { rails, .. } => {
            let along = (rails[0].p1 - rails[0].p0).normalize();
            for (gap, inward) in gaps(rails).into_iter().zip([1.0, -1.0]) {
                measure(gap, Vec2::ZERO, along * 24.0 * inward);
            }
            Vec::new()
        }
    };
    for guide in guides {
        marks.stroke(Stroke::butt(MEASURE, 0.8).dashed(4.0, 4.0), guide);
    }
    marks
}

/// From rail to rail, at each end.
fn gaps([first, second]: [Line; 2]) -> [Line; 2] {
    [Line::new(first.p0, second.p0), Line::new(first.p1, second.p1)]
}
