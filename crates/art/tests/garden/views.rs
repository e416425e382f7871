//! Culling and levels of detail.

use crate::support::{lightness, plans};
use art::garden::{View, ViewOptions, centre, draw, night, replay};
use art::palette::INK;
use garden::{PRESETS, Plan, Preset, Size};
use kurbo::Rect;
use scene::{Node, Paint, Scene, Stroke};

fn segments(nodes: &[Node]) -> usize {
    let count = |node: &Node| match node {
        Node::Shape { shape, .. } => shape.to_path().elements().len(),
        Node::Group { nodes, .. } => segments(nodes),
        Node::Image { .. } => 0,
    };
    nodes.iter().map(count).sum()
}

#[test]
fn culling_leaves_out_nothing_that_shows() {
    let options = ViewOptions { truth: 0.4, route: true, ..ViewOptions::default() };
    for (preset, seed) in PRESETS.iter().zip(0..) {
        let plan = Plan::grow(preset.sample, Size::new(16, 14).unwrap(), seed).unwrap();
        let walk =
            garden::WalkView { sight: vec![garden::Sight::Visited; plan.garden.size.area()], ..plan.walk_view() };
        let painters: [&dyn Fn(View) -> Scene; 2] =
            [&|view| draw(&plan.garden, options, view), &|view| night(&plan.garden, &walk, options, view)];
        for (paint, visible) in
            painters.into_iter().zip([Rect::new(384.0, 320.0, 640.0, 576.0), Rect::new(700.0, -20.0, 1060.0, 250.0)])
        {
            let part = paint(View { visible, scale: 1.0 });
            let whole = Scene { bounds: visible, ..paint(View::whole(plan.garden.size, 1.0)) };
            assert!(segments(&part.nodes) < segments(&whole.nodes) / 2);
            let [part, whole] = [part, whole].map(|scene| scene.to_bitmap(1.0).unwrap().rgba);
            // Edges are smoothed a little differently when a path is split in other places.
            assert_eq!(part.iter().zip(&whole).filter(|(a, b)| a.abs_diff(**b) > 64).count(), 0, "{}", preset.name);
        }
    }
}

#[test]
fn a_window_on_a_garden_with_districts_shows_what_the_whole_does() {
    let plan = Plan::grow(Preset::named("Parkland").unwrap().sample, Size::new(40, 30).unwrap(), 3).unwrap();
    assert_eq!(plan.garden.districts.len(), 4);
    for (area, scale) in plan.garden.districts.iter().flat_map(|area| [1.0, 0.4, 0.2].map(|scale| (area, scale))) {
        let visible = Rect::from_center_size(centre(area.centre) + (130.0, 130.0), (300.0, 300.0));
        let [part, whole] = [View { visible, scale }, View::whole(plan.garden.size, scale)].map(|view| {
            Scene { bounds: visible, ..draw(&plan.garden, ViewOptions::default(), view) }.to_bitmap(1.0).unwrap().rgba
        });
        assert_eq!(part.iter().zip(&whole).filter(|(a, b)| a.abs_diff(**b) > 64).count(), 0, "{area:?} at {scale}");
    }
}

#[test]
fn the_map_is_mostly_green_and_blue_and_names_its_districts_only_if_there_is_room() {
    let plan = Plan::grow(PRESETS[0].sample, Size::new(64, 48).unwrap(), 1).unwrap();
    let picture = |scale| draw(&plan.garden, ViewOptions::default(), View::whole(plan.garden.size, scale));
    let paleness = |scale| {
        let rgba = picture(scale).to_bitmap(0.2).unwrap().rgba;
        rgba.chunks(4).filter(|pixel| lightness(pixel) > 0.8).count() as f64 / (rgba.len() / 4) as f64
    };
    assert!(paleness(0.2) < 0.12 && paleness(0.3) > 0.2, "{} and {}", paleness(0.2), paleness(0.3));

    let is_name = |node: &&Node| matches!(node, Node::Shape { paint: Paint::Stroke(Stroke { colour: INK, .. }), .. });
    let names = |scale| picture(scale).nodes.iter().filter(is_name).count();
    assert_eq!([names(0.2), names(0.01)], [plan.garden.districts.len(), 0]);
}

#[test]
fn a_distant_garden_is_drawn_more_simply() {
    let plan = Plan::grow(PRESETS[0].sample, Size::new(32, 32).unwrap(), 1).unwrap();
    let [near, middle, far] = [1.0, 0.4, 0.1]
        .map(|scale| segments(&draw(&plan.garden, ViewOptions::default(), View::whole(plan.garden.size, scale)).nodes));
    assert!(middle < near / 2 && far < near / 8, "{near}, {middle}, {far}");
}

#[test]
fn a_replay_changes_as_it_goes_and_ends_on_the_garden() {
    for plan in plans().take(3) {
        let (recording, view) = (plan.replay().unwrap(), View::whole(plan.garden.size, 1.0));
        let picture = |index| replay(&recording.frame(index), &plan.garden, ViewOptions::default(), view);
        let mut last = picture(0);
        let changes =
            (1..recording.frames()).filter(|&index| std::mem::replace(&mut last, picture(index)) != last).count();
        assert!(changes > recording.frames() * 3 / 4, "{changes} of {}", recording.frames());
        assert_eq!(last, draw(&plan.garden, ViewOptions::default(), view));
    }
}
