//! What a poster says, and that it all fits on the paper.

use crate::support::{classed_shapes, plan, plans};
use art::garden::{ViewOptions, bounds, export};
use art::palette::{INK, MEASURE};
use art::poster::{Paper, Poster, name};
use garden::{Look, Plan, Size};
use illusions::Illusion;
use kurbo::{Rect, Shape as _};
use scene::{Align, Node, Page, Paint, Text};

const WITH: Poster = Poster { answers: true, paper: Paper::A3 };
const WITHOUT: Poster = Poster { answers: false, paper: Paper::A4 };

/// Each line of text in the SVG.
fn lines(page: &Page) -> Vec<String> {
    let svg = page.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document.descendants().filter(|node| node.has_tag_name("text")).map(|node| node.text().unwrap().into()).collect()
}

fn extent(text: &Text) -> Rect {
    let width = text.size * text.face.width(&text.words);
    let x0 = text.at.x - if text.align == Align::Middle { width / 2.0 } else { 0.0 };
    Rect::new(x0, text.at.y - 0.72 * text.size, x0 + width, text.at.y + 0.2 * text.size)
}

#[test]
fn the_key_has_the_illusions_of_the_garden_and_no_others() {
    for plan in plans().chain([plan(12, 9, 1), plan(32, 24, 0)]) {
        let [with, without] = [WITH, WITHOUT].map(|poster| lines(&poster.of(&plan)).join(" "));
        for illusion in Illusion::all() {
            let is_there = plan.garden.size.positions().any(|pos| plan.garden.illusion_at(pos) == Some(illusion));
            let (name, wording) = (illusion.name().to_uppercase(), illusion.wording());
            assert_eq!([with.contains(&name), without.contains(&name)], [is_there; 2], "{name}");
            assert_eq!([with.contains(wording.title), without.contains(wording.title)], [is_there; 2], "{name}");
        }
        let kinds = std::collections::BTreeSet::from_iter(plan.garden.figures().map(|figure| figure.illusion));
        assert_eq!([&with, &without].map(|words| words.matches('?').count()), [0, kinds.len()]);
        assert!(!without.contains("exactly") && !without.contains("same"));
        assert!(with.contains(&format!("Seed {} ", plan.garden.seed)) && with.contains(&plan.sample.to_string()));
    }
}

#[test]
fn the_garden_keeps_its_targets_and_the_key_adds_none() {
    let plan = Plan { look: Look::Autumn, ..plan(32, 24, 0) };
    assert!(classed_shapes(&WITH.of(&plan).scene) == classed_shapes(&export(&plan, ViewOptions::of(&plan))));
    let classes = |svg: String| svg.matches(" class=").count();
    assert_eq!(classes(WITH.of(&plan).to_svg()), classes(export(&plan, ViewOptions::of(&plan)).to_svg()));
}

#[test]
fn a_poster_for_a_class_shows_no_measurement_even_if_the_plan_does() {
    let plan = Plan { truth: 1.0, show_route: true, ..plan(12, 9, 0) };
    assert!(WITH.of(&plan).to_svg().contains(&MEASURE.to_string()));
    assert!(!WITHOUT.of(&plan).to_svg().contains(&MEASURE.to_string()));
}

#[test]
fn each_illusion_has_one_pin_which_stands_by_it_and_covers_neither_it_nor_another_pin() {
    for plan in [plan(4, 4, 0), plan(12, 9, 0), plan(12, 9, 1), plan(9, 14, 2), plan(32, 24, 0)] {
        let (page, garden) = (WITH.of(&plan), &plan.garden);
        let pin = |node: &Node| match node {
            Node::Shape { shape, paint: Paint::Fill(INK), .. } => {
                // Its point, and then its disc.
                let path = shape.to_path();
                let (tip, disc) = (path.elements()[1].end_point()?, path.elements().get(4..)?.bounding_box());
                bounds(garden.size).contains(tip).then_some((tip, disc))
            }
            _ => None,
        };
        let pins = Vec::from_iter(
            page.scene.nodes[export(&plan, ViewOptions::default()).nodes.len()..].iter().filter_map(pin),
        );
        let present =
            Vec::from_iter(Illusion::all().filter(|&it| garden.figures().any(|figure| figure.illusion == it)));
        assert_eq!(pins.len(), present.len());
        for (index, (&(tip, disc), illusion)) in pins.iter().zip(present).enumerate() {
            let ahead = tip + (tip - disc.center()).normalize() * 24.0;
            assert_eq!(garden.illusion_at(art::garden::cell_at(garden.size, ahead).unwrap()), Some(illusion));
            assert!(!disc.contains(ahead));
            assert!(pins[..index].iter().all(|other| other.1.center().distance(disc.center()) > disc.width()));
        }
    }
}

#[test]
fn it_lies_as_the_garden_does_and_no_words_touch_each_other_the_garden_or_the_frame() {
    let shapes = [(12, 9, false), (9, 14, true), (24, 24, true), (32, 24, false), (40, 4, false), (4, 40, true)];
    for (width, height, is_upright) in shapes {
        let mut plan = plan(width, height, u32::MAX);
        for (poster, name) in [(WITH, ""), (WITHOUT, &"Where We Went ".repeat(9)), (WITH, &"庭".repeat(120))] {
            plan.set_name(name);
            let page = poster.of(&plan);
            let paper = if poster.paper == Paper::A3 { [297.0, 420.0] } else { [210.0, 297.0] };
            assert_eq!([page.millimetres.min_side(), page.millimetres.max_side()], paper);
            assert_eq!(page.millimetres.width < page.millimetres.height, is_upright, "{width} × {height}");
            let frame = page.scene.bounds.inset(-page.scene.bounds.size().min_side() * 10.0 / 297.0);
            let mut taken = vec![bounds(plan.garden.size)];
            assert!(frame.contains_rect(taken[0]));
            for text in &page.texts {
                let extent = extent(text);
                assert!(frame.contains_rect(extent) && !taken.iter().any(|other| other.overlaps(extent)), "{text:?}");
                taken.push(extent);
            }
        }
    }
}

#[test]
fn a_name_stays_text_and_an_unnamed_garden_is_called_after_one_of_its_illusions() {
    let mut plan = plan(12, 9, 0);
    let title = name(&plan).strip_prefix("The Garden of the ").unwrap().to_lowercase();
    assert!(plan.garden.figures().any(|figure| figure.illusion.wording().title.ends_with(&title)));
    plan.set_name("</text><script>Zöllner & co");
    assert!(lines(&WITH.of(&plan)).contains(&"</text><script>Zöllner & co".into()));
    assert!(WITH.of(&plan).to_svg().len() < 1_000_000);
}

#[test]
fn a_garden_without_illusions_has_no_key() {
    let plan = Plan::grow("OOOOO/OOOOO/OOOOO/OOOOO/OOOOO".parse().unwrap(), Size::default(), 0).unwrap();
    let page = WITH.of(&plan);
    assert_eq!(lines(&page)[1..3], ["Garden 0", "A plan in which all is as it seems"]);
    assert!(!page.to_svg().contains("KEY") && !page.to_svg().contains("NaN"));
}

#[test]
fn the_words_by_themselves_stand_where_they_do_on_the_poster() {
    for (poster, plan) in [(WITH, plan(12, 9, 1)), (WITHOUT, plan(9, 30, 2))] {
        let (whole, words) = (poster.of(&plan), poster.words(&plan));
        assert_eq!((words.scene.bounds, words.millimetres), (whole.scene.bounds, whole.millimetres));
        assert_eq!(words.texts, whole.texts);
        assert!(words.scene.nodes.is_empty() && words.scene.background.is_none());
    }
}
