//! What other programs may measure in an SVG.

use crate::support::plans;
use art::garden::{View, ViewOptions, centre, export, night};
use garden::{Plan, Sight};
use illusions::{Figure, Illusion};
use kurbo::{Line, Point};
use scene::Scene;

#[derive(Debug, Default, PartialEq)]
pub struct Targets {
    pub medallions: Vec<(Point, f64)>,
    pub thresholds: Vec<Line>,
    pub rails: Vec<Line>,
}

pub fn targets(scene: &Scene) -> Targets {
    let (svg, mut targets) = (scene.to_compact_svg(), Targets::default());
    for node in roxmltree::Document::parse(&svg).unwrap().descendants() {
        let is_moved = node.ancestors().any(|it| it.has_tag_name("defs") || it.has_attribute("transform"));
        assert!(!(is_moved && node.has_attribute("class")));
        let number = |name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let line = || Line::new((number("x1"), number("y1")), (number("x2"), number("y2")));
        match (node.tag_name().name(), node.attribute("class")) {
            ("circle", Some("medallion")) => {
                targets.medallions.push((Point::new(number("cx"), number("cy")), number("r")))
            }
            ("line", Some("threshold")) => targets.thresholds.push(line()),
            ("line", Some("rail")) => targets.rails.push(line()),
            (tag, class) => assert_eq!(class, None, "{tag}"),
        }
    }
    targets
}

fn exported(plan: &Plan, truth: f64) -> Scene {
    export(plan, ViewOptions { truth, ..ViewOptions::default() })
}

fn centres_of(plan: &Plan, illusion: Illusion) -> Vec<Point> {
    plan.garden.size.positions().filter(|&pos| plan.garden.illusion_at(pos) == Some(illusion)).map(centre).collect()
}

#[test]
fn every_courtyard_has_a_medallion_of_radius_8() {
    for plan in plans() {
        let expected: Vec<_> = centres_of(&plan, Illusion::Ebbinghaus).into_iter().map(|at| (at, 8.0)).collect();
        assert_eq!(targets(&exported(&plan, 0.0)).medallions, expected);
    }
}

#[test]
fn every_terrace_and_arcade_has_a_threshold_of_length_36() {
    for plan in plans() {
        let (thresholds, expected) =
            (targets(&exported(&plan, 0.0)).thresholds, centres_of(&plan, Illusion::MullerLyer));
        assert_eq!(thresholds.len(), expected.len());
        assert!(thresholds.iter().all(|line| line.length() == 36.0));
        assert!(expected.iter().all(|&at| thresholds.iter().any(|line| line.midpoint() == at)));
    }
}

#[test]
fn straight_paths_and_no_other_cells_lie_between_two_rails_parallel_to_an_axis() {
    for plan in plans() {
        let (rails, mut between) = (targets(&exported(&plan, 0.0)).rails, Vec::new());
        for pair in rails.chunks(2) {
            let along = pair[0].p1 - pair[0].p0;
            assert!(along.x == 0.0 || along.y == 0.0);
            assert_eq!((pair[1].p1 - pair[1].p0, pair[0].p0.distance(pair[1].p0)), (along, 17.0));
            let strip = kurbo::Rect::from_points(pair[0].p0, pair[1].p1);
            between.extend(plan.garden.size.positions().map(centre).filter(|&at| strip.contains(at)));
        }
        between.sort_by_key(|at| (at.y as u32, at.x as u32));
        assert_eq!(between, centres_of(&plan, Illusion::Zollner));
    }
}

#[test]
fn truth_changes_the_picture_and_no_target() {
    for plan in plans() {
        let plain = exported(&plan, 0.0);
        for truth in [0.01, 0.5, 1.0] {
            assert_ne!(exported(&plan, truth).nodes, plain.nodes);
            assert_eq!(targets(&exported(&plan, truth)), targets(&plain));
        }
    }
}

#[test]
fn a_walk_draws_no_hidden_room() {
    for plan in plans() {
        let (size, walk) = (plan.garden.size, plan.walk_view());
        let seen = targets(&night(&plan.garden, &walk, ViewOptions::default(), View::whole(size, 1.0)));
        let is_seen = |at: &Point| walk.sight[size.index(art::garden::cell_at(size, *at).unwrap())] != Sight::Hidden;
        let count = |illusion| centres_of(&plan, illusion).into_iter().filter(is_seen).count();
        assert_eq!(
            (seen.medallions.len(), seen.thresholds.len()),
            (count(Illusion::Ebbinghaus), count(Illusion::MullerLyer))
        );
    }
}

#[test]
fn a_study_has_equal_targets_that_the_reveal_leaves_alone() {
    for swapped in [false, true] {
        let [discs, shafts, rails] = Illusion::CLASSIC.map(|illusion| {
            let [before, after] = [0.0, 1.0].map(|truth| Figure::classic(illusion, swapped).study(truth));
            assert_ne!(before, after);
            assert_ne!(before, Figure::classic(illusion, !swapped).study(0.0));
            assert_eq!(targets(&before), targets(&after));
            targets(&before)
        });
        assert_eq!(discs.medallions[0].1, discs.medallions[1].1);
        assert_eq!(shafts.thresholds[0].length(), shafts.thresholds[1].length());
        let [upper, lower] = [0, 1].map(|rail| rails.rails[rail].p1 - rails.rails[rail].p0);
        assert!((upper - lower).length() < 1e-3);
    }
}

#[test]
fn a_large_export_keeps_every_target() {
    let plan = Plan::grow(garden::PRESETS[0].sample, garden::Size::new(60, 40).unwrap(), 1).unwrap();
    let in_full = art::garden::draw(&plan.garden, ViewOptions::default(), View::whole(plan.garden.size, 1.0));
    assert_eq!(targets(&exported(&plan, 0.0)), targets(&in_full));
    assert!(exported(&plan, 0.0).to_svg().len() < in_full.to_svg().len() / 2);
}
