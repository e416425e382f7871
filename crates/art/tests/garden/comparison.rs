//! Picking a target, and sliding a copy of it onto another.

use crate::support::plans;
use crate::targets::targets;
use art::garden::{Comparison, Target, View, ViewOptions, cell_at, centre, draw, slide};
use garden::{Garden, Plan, Size};
use illusions::Illusion;
use kurbo::{Line, Rect, Shape, Vec2};
use scene::{Node, Scene};

fn garden() -> Garden {
    let plan = Plan::grow("OOCPT/OOPPW/PPPPP/WWPCC/WWPPC".parse().unwrap(), Size::new(22, 22).unwrap(), 1).unwrap();
    (*plan.garden).clone()
}

/// Each target of an illusion, with the box that it fills in the garden's SVG.
fn measured(garden: &Garden, illusion: Illusion) -> Vec<(Target, Rect)> {
    let view = View::whole(garden.size, 1.0);
    let drawn = targets(&draw(garden, ViewOptions::default(), view));
    let stroked = |line: &Line, width: f64| {
        let aside = (line.p1 - line.p0).normalize().turn_90() * width / 2.0;
        Rect::from_points(line.p0 - aside, line.p1 + aside)
    };
    let boxes: Vec<Rect> = match illusion {
        Illusion::Ebbinghaus => {
            drawn.medallions.iter().map(|&(at, r)| Rect::from_points(at, at).inflate(r, r)).collect()
        }
        Illusion::MullerLyer => drawn.thresholds.iter().map(|line| stroked(line, 4.0)).collect(),
        _ => drawn.rails.chunks(2).map(|pair| stroked(&pair[0], 1.9).union(stroked(&pair[1], 1.9))).collect(),
    };
    boxes.into_iter().map(|rect| (Target::near(garden, rect.center(), view).unwrap(), rect)).collect()
}

/// The box of the copy, which is the one thing in the scene that is cut to a shape.
fn copy_in(scene: &Scene) -> Rect {
    let cut =
        |node: &Node| if let Node::Group { clip, .. } = node { Some(clip.as_ref()?.bounding_box()) } else { None };
    scene.nodes.iter().find_map(cut).unwrap()
}

#[test]
fn a_cell_has_the_target_of_its_illusion() {
    for Plan { garden, .. } in plans() {
        for pos in garden.size.positions() {
            assert_eq!(Target::in_cell(&garden, pos).map(Target::illusion), garden.illusion_at(pos));
        }
    }
}

#[test]
fn a_finger_reaches_as_many_pixels_at_any_zoom() {
    let (size, court) = (Size::default(), "CPPPP/PPPPP/PPPPP/PPPPP/PPPPP".parse().unwrap());
    let mut garden = (*Plan::grow(court, size, 1).unwrap().garden).clone();
    let (pos, &courtyard) = garden.iter().find(|(_, cell)| cell.family == garden::Family::Courtyard).unwrap();
    garden.cells.fill(garden::Cell { family: garden::Family::Plaza, ..courtyard });
    garden.cells[size.index(pos)] = courtyard;
    let finds = |away: f64, scale| {
        Target::near(&garden, centre(pos) + Vec2::new(away, 0.0), View::whole(size, scale)).map(Target::centre)
    };
    assert_eq!([finds(30.0, 4.0), finds(45.0, 0.5), finds(-85.0, 0.25)], [Some(centre(pos)); 3]);
    assert_eq!([finds(45.0, 1.0), finds(85.0, 0.5), finds(-1e6, 1.0)], [None; 3]);
}

#[test]
fn a_copy_starts_on_one_target_and_ends_exactly_on_the_other() {
    let garden = garden();
    for illusion in Illusion::CLASSIC {
        let all = measured(&garden, illusion);
        let upright = all.iter().filter(|(_, rect)| rect.height() > rect.width()).count();
        assert!(all.len() > upright && (upright > 0 || illusion == Illusion::Ebbinghaus), "none has to turn");
        for (&(from, start), &(onto, end)) in all.iter().zip(all.iter().cycle().skip(1)) {
            let copy = |t| copy_in(&slide(from, onto, t, View::whole(garden.size, 1.0)));
            for (copy, target) in [(copy(0.0), start), (copy(1.0), end)] {
                assert!(
                    copy.origin().distance(target.origin()) + (copy.size() - target.size()).to_vec2().length() < 1e-6
                );
            }
            assert!(copy(0.5).center().distance(start.center().midpoint(end.center())) < 1e-6);
        }
    }
}

#[test]
fn a_copy_at_rest_is_plainly_seen_and_so_is_the_target_under_it() {
    let garden = garden();
    for illusion in Illusion::CLASSIC {
        let all = measured(&garden, illusion);
        let ((from, _), (onto, rect)) = (all[0], all[1]);
        // One rail, or a square within the disc.
        let inside = match illusion {
            Illusion::Zollner if rect.width() > rect.height() => rect.with_size((rect.width(), 1.5)),
            Illusion::Zollner => rect.with_size((1.5, rect.height())),
            Illusion::Ebbinghaus => rect.inset(-2.5),
            _ => rect,
        };
        let view = View { visible: inside + Vec2::new(0.1, 0.1), scale: 4.0 };
        let mut scene = draw(&garden, ViewOptions::default(), view);
        let before = scene.to_bitmap(4.0).unwrap().rgba;
        scene.extend(slide(from, onto, 1.0, view).nodes);
        let after = scene.to_bitmap(4.0).unwrap().rgba;
        let differs = |(old, new): &(&[u8], &[u8])| old.iter().zip(*new).any(|(old, new)| old.abs_diff(*new) > 60);
        let share = before.chunks(4).zip(after.chunks(4)).filter(differs).count() as f64 / (before.len() / 4) as f64;
        assert!((0.3..0.7).contains(&share), "{illusion:?}: {share}");
    }
}

#[test]
fn two_targets_of_one_kind_make_a_pair_and_anything_else_starts_again() {
    let garden = garden();
    let [discs, rods] = [Illusion::Ebbinghaus, Illusion::MullerLyer].map(|illusion| measured(&garden, illusion));
    let (disc, other, rod) = (discs[0].0, discs[1].0, rods[0].0);
    let after = |taps: &[Option<Target>]| taps.iter().fold(Comparison::None, |so_far, &tap| so_far.choose(tap));
    assert_eq!(after(&[Some(disc), Some(other)]), Comparison::Pair(disc, other));
    assert_eq!(after(&[Some(disc), Some(disc)]), Comparison::Chosen(disc));
    assert_eq!(after(&[Some(disc), Some(rod)]), Comparison::Chosen(rod));
    assert_eq!(after(&[Some(disc), Some(other), Some(disc)]), Comparison::Chosen(disc));
    assert_eq!(after(&[Some(disc), None]), Comparison::None);
}

#[test]
fn the_example_is_two_discs_among_different_planters() {
    let garden = garden();
    let Comparison::Pair(from, onto) = Comparison::example(&garden, centre(garden.entrance())) else { panic!() };
    let context = |target: Target| garden[cell_at(garden.size, target.centre()).unwrap()].context;
    assert_eq!([from.illusion(), onto.illusion()], [Illusion::Ebbinghaus; 2]);
    assert_ne!(context(from), context(onto));
}
