//! The nine stored illusions, measured in the SVG of a garden that has them all.

use std::collections::BTreeMap;

use art::garden::{CELL, View, ViewOptions, cell_at, centre, draw, export};
use garden::Look;
use illusions::Illusion;
use kurbo::{BezPath, Circle, Line, Point, Rect, Shape};
use scene::Scene;
use strum::VariantArray;

use crate::support::plan;

#[derive(Clone, Debug, PartialEq)]
enum Outline {
    Line(Line),
    Circle(Circle),
    Path(BezPath),
}

#[derive(Clone, Debug, PartialEq)]
struct Target {
    outline: Outline,
    fill: Option<String>,
}

impl Target {
    fn bounds(&self) -> Rect {
        match &self.outline {
            Outline::Line(line) => line.bounding_box(),
            Outline::Circle(circle) => circle.bounding_box(),
            Outline::Path(path) => path.bounding_box(),
        }
    }

    fn line(&self) -> Line {
        let Outline::Line(line) = self.outline else { panic!("{self:?} is no line") };
        line
    }

    fn circle(&self) -> Circle {
        let Outline::Circle(circle) = self.outline else { panic!("{self:?} is no circle") };
        circle
    }
}

fn stored() -> impl Iterator<Item = Illusion> {
    Illusion::all().filter(|illusion| !Illusion::CLASSIC.contains(illusion))
}

fn targets(scene: &Scene) -> BTreeMap<Illusion, Vec<Target>> {
    let (svg, mut found) = (scene.to_compact_svg(), BTreeMap::<_, Vec<_>>::new());
    for node in roxmltree::Document::parse(&svg).unwrap().descendants() {
        assert!(!node.tag_name().name().starts_with("animate"));
        let Some(illusion) = stored().find(|it| node.attribute("class") == Some(it.slug())) else { continue };
        assert!(node.ancestors().all(|it| !it.has_attribute("transform") && !it.has_attribute("opacity")));
        let number = |name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let outline = match node.tag_name().name() {
            "line" => Outline::Line(Line::new((number("x1"), number("y1")), (number("x2"), number("y2")))),
            "circle" => Outline::Circle(Circle::new((number("cx"), number("cy")), number("r"))),
            _ => Outline::Path(BezPath::from_svg(node.attribute("d").unwrap()).unwrap()),
        };
        found.entry(illusion).or_default().push(Target { outline, fill: node.attribute("fill").map(str::to_owned) });
    }
    found
}

/// The targets of each example of `illusion`, in two gardens.
fn examples(illusion: Illusion) -> Vec<Vec<Target>> {
    let mut examples = Vec::new();
    for plan in [plan(32, 24, 0), plan(32, 24, 1)] {
        let mut all = targets(&export(&plan, ViewOptions::default())).remove(&illusion).unwrap();
        for figure in plan.garden.figures().filter(|figure| figure.illusion == illusion) {
            let ground = Rect::from_points(centre(figure.cells[0]), centre(figure.cells[figure.cells.len() - 1]));
            let is_here = |target: &mut Target| ground.inflate(CELL / 2.0, CELL / 2.0).contains_rect(target.bounds());
            examples.push(all.extract_if(.., is_here).collect());
        }
        assert_eq!(all, [], "these stand on no cell of theirs");
    }
    examples
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-9
}

#[test]
fn a_coiled_rope_is_six_circles_about_one_point() {
    for rings in examples(Illusion::Fraser) {
        assert_eq!(rings.len(), 6);
        assert!(rings.iter().all(|ring| ring.circle().center == rings[0].circle().center));
    }
}

#[test]
fn rails_and_mortar_are_straight_parallel_and_evenly_spaced() {
    for (illusion, count, gap) in [(Illusion::Hering, 2, 28.0), (Illusion::CafeWall, 6, 7.5)] {
        for lines in examples(illusion) {
            assert_eq!(lines.len(), count);
            for [a, b] in lines.windows(2).map(|pair| [pair[0].line(), pair[1].line()]) {
                assert_eq!((a.p1 - a.p0, a.p0.distance(b.p0)), (b.p1 - b.p0, gap));
            }
        }
    }
}

#[test]
fn the_wings_are_one_colour_and_one_size() {
    for wings in examples(Illusion::MunkerWhite) {
        let [left, right] = &wings[..] else { panic!("{wings:?}") };
        assert!(left.fill.is_some() && left.fill == right.fill);
        assert!((left.bounds().area() - right.bounds().area()).abs() < 0.5);
    }
}

#[test]
fn the_triangle_between_the_yews_has_the_colour_of_the_floor_in_every_look() {
    let plan = plan(32, 24, 0);
    for &look in Look::VARIANTS {
        for figure in plan.garden.figures().filter(|figure| figure.illusion == Illusion::Kanizsa) {
            let middle = centre(figure.cells[0]);
            let view = View { visible: Rect::from_center_size(middle, (CELL, CELL)), scale: 1.0 };
            let picture =
                draw(&plan.garden, ViewOptions { look, ..ViewOptions::default() }, view).to_bitmap(1.0).unwrap();
            let pixel = |x: usize, y: usize| &picture.rgba[4 * (y * 64 + x)..][..4];
            for (x, y) in [(9, 9), (54, 9), (9, 54), (54, 54)] {
                assert_eq!(pixel(x, y), pixel(32, 32), "{look:?} at {middle:?}");
            }
        }
    }
}

#[test]
fn the_rods_of_a_stair_are_equal_and_level_with_each_other() {
    for rods in examples(Illusion::Ponzo) {
        let [near, far] = [rods[0].line(), rods[1].line()];
        assert_eq!((rods.len(), near.length(), far.length()), (2, 15.0, 15.0));
        assert_eq!((far.p0 - near.p0).dot(near.p1 - near.p0), 0.0);
    }
}

#[test]
fn the_halves_of_a_rope_lie_on_one_line() {
    for halves in examples(Illusion::Poggendorff) {
        let [one, other] = [halves[0].line(), halves[1].line()];
        let off_line = |point: Point| (point - one.p0).cross(one.p1 - one.p0);
        assert!(halves.len() == 2 && is_near(off_line(other.p0), 0.0) && is_near(off_line(other.p1), 0.0));
    }
}

#[test]
fn the_two_lilies_are_one_size_and_a_dahlia_is_one_disc() {
    for flowers in examples(Illusion::Delboeuf) {
        assert_eq!((flowers.len(), flowers[0].circle().radius), (2, flowers[1].circle().radius));
    }
    assert!(examples(Illusion::Drift).iter().all(|dahlia| dahlia.len() == 1));
}

#[test]
fn no_truth_and_no_look_moves_a_target() {
    let plan = plan(32, 24, 2);
    let plain = targets(&export(&plan, ViewOptions::default()));
    assert!(plain.keys().copied().eq(stored()));
    for truth in [0.01, 0.5, 1.0] {
        assert_eq!(targets(&export(&plan, ViewOptions { truth, ..ViewOptions::default() })), plain);
    }
    let outlines = |all: &BTreeMap<_, Vec<Target>>| Vec::from_iter(all.values().flatten().map(|it| it.outline.clone()));
    for &look in Look::VARIANTS {
        assert_eq!(
            outlines(&targets(&export(&plan, ViewOptions { look, ..ViewOptions::default() }))),
            outlines(&plain)
        );
    }
}

#[test]
fn the_truth_changes_the_picture_of_every_figure() {
    let plan = plan(32, 24, 2);
    for illusion in stored() {
        let cell = plan.garden.figures().find(|figure| figure.illusion == illusion).unwrap().cells[0];
        let view = View { visible: Rect::from_center_size(centre(cell), (48.0, 48.0)), scale: 1.0 };
        let [before, after] = [0.0, 1.0].map(|truth| {
            draw(&plan.garden, ViewOptions { truth, ..ViewOptions::default() }, view).to_bitmap(1.0).unwrap().rgba
        });
        let changed = before.chunks(4).zip(after.chunks(4)).filter(|(a, b)| a != b).count();
        assert!(changed > 100, "{illusion:?}: {changed}");
    }
}

#[test]
fn figures_give_way_only_to_the_map() {
    let plan = plan(32, 24, 2);
    let shown = |pixels: f64| {
        targets(&draw(&plan.garden, ViewOptions::default(), View::whole(plan.garden.size, pixels / CELL)))
    };
    for pixels in [16.0, 30.0, 58.0] {
        assert_eq!(shown(pixels), shown(128.0));
    }
    assert!(shown(15.0).is_empty());
    assert!(shown(16.0).values().flatten().all(|it| cell_at(plan.garden.size, it.bounds().center()).is_some()));
}
