use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape};
use scene::motif::Motif;
use scene::{Bitmap, Caption, Colour, Node, PictureError, Scene, Stroke, append, lettering, path_data};

const RED: Colour = Colour::hex(0xFF0000);
const BLUE: Colour = Colour::hex(0x0000FF);

fn scene(nodes: Vec<Node>) -> Scene {
    Scene { nodes, ..Scene::new(Rect::new(-10.0, -10.0, 10.0, 10.0)) }
}

fn pixel(bitmap: &Bitmap, x: usize, y: usize) -> [u8; 4] {
    bitmap.rgba.as_chunks().0[y * bitmap.width as usize + x]
}

#[test]
fn a_circle_covers_its_area() {
    let bitmap = scene(vec![Node::fill(Circle::new((0.0, 0.0), 8.0), RED)]).to_bitmap(10.0).unwrap();
    let covered: f64 = bitmap.rgba.chunks(4).map(|pixel| f64::from(pixel[3]) / 255.0).sum();
    assert!((covered / (std::f64::consts::PI * 6400.0) - 1.0).abs() < 0.005, "{covered}");
}

#[test]
fn overlapping_shapes_in_one_path_are_painted_once() {
    let mut path = BezPath::new();
    append(&mut path, Circle::new((0.0, 0.0), 4.0));
    append(&mut path, Rect::new(-2.0, -2.0, 9.0, 2.0));
    append(&mut path, Rect::new(-2.0, -2.0, 2.0, 9.0).to_rounded_rect(1.0));
    let bitmap = scene(vec![Node::fill(path, RED.faded(0.5))]).to_bitmap(1.0).unwrap();
    assert_eq!(pixel(&bitmap, 10, 10), [255, 0, 0, 128]);
    assert_eq!(pixel(&bitmap, 17, 10), [255, 0, 0, 128]);
}

#[test]
fn a_group_is_cut_and_faded_as_one() {
    let all = Rect::new(-10.0, -10.0, 10.0, 10.0);
    let faded = Node::faded(0.5, vec![Node::fill(all, RED), Node::fill(all, BLUE)]);
    let west = Node::clipped(Rect { x1: 0.0, ..all }.to_path(0.1), vec![faded]);
    let scene = scene(vec![Node::clipped(Rect { y1: 0.0, ..all }.to_path(0.1), vec![west])]);
    let bitmap = scene.to_bitmap(1.0).unwrap();
    assert_eq!(pixel(&bitmap, 5, 5), [0, 0, 255, 128]);
    assert_eq!([pixel(&bitmap, 15, 5), pixel(&bitmap, 5, 15)], [[0; 4]; 2]);
    let svg = scene.to_svg();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let ids: Vec<_> = svg.descendants().filter_map(|node| node.attribute("id")).collect();
    assert_eq!(ids, ["clip1", "clip2"]);
}

#[test]
fn the_extent_is_the_box_of_what_is_painted() {
    let mut copies = Scene::default();
    let places = [Affine::translate((-6.0, 2.0)), Affine::translate((1.0, 5.0)) * Affine::scale(2.0)];
    Motif::default().fill(RED, Rect::new(-1.0, -1.0, 1.0, 1.0)).stamp(&mut copies, &places);
    let stroke = Node::stroke(Line::new((-3.0, -6.0), (5.0, -4.0)), Stroke::round(BLUE, 4.0));
    for nodes in [vec![stroke.clone()], copies.nodes.clone(), vec![Node::faded(0.5, copies.nodes), stroke]] {
        let scene = scene(nodes);
        let bitmap = scene.to_bitmap(1.0).unwrap();
        let spots = (0..400).map(|at| (at % 20, at / 20)).filter(|&(x, y)| pixel(&bitmap, x, y)[3] > 0);
        let squares = spots.map(|(x, y)| Rect::from_origin_size((x as f64 - 10.0, y as f64 - 10.0), (1.0, 1.0)));
        assert_eq!(scene.extent(), squares.reduce(|all, next| all.union(next)));
    }
    assert_eq!(scene(Vec::new()).extent(), None);
}

#[test]
fn pixel_art_stays_sharp() {
    let source = Bitmap { width: 2, height: 1, rgba: vec![255, 0, 0, 255, 0, 0, 255, 255] };
    let bitmap = scene(vec![Node::pixels(source, Rect::new(-10.0, -10.0, 10.0, 10.0))]).to_bitmap(1.0).unwrap();
    assert_eq!([pixel(&bitmap, 9, 7), pixel(&bitmap, 10, 7)], [[255, 0, 0, 255], [0, 0, 255, 255]]);
}

#[test]
fn a_picture_past_the_limit_is_refused() {
    let strip = |width| Scene::new(Rect::new(0.0, 0.0, width, 1.0)).to_png(1.0);
    assert!(strip(16_384.0).is_ok());
    assert!(strip(16_385.0).unwrap_err().to_string().contains("16,384"));
    assert!(matches!(scene(vec![]).to_png(1e12), Err(PictureError::TooLargeToWrite(..))));
    assert!(matches!(scene(vec![]).to_png(f64::NAN), Err(PictureError::Empty)));
}

#[test]
fn a_caption_stays_text() {
    let title = "</title><script>alert('Zöllner & co')</script>]]>";
    let scene = Scene { caption: Caption { title: title.into(), description: "seed\u{0}7".into() }, ..scene(vec![]) };
    let svg = scene.to_svg();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = svg.root_element().children().filter(|n| n.is_element()).map(|n| n.text().unwrap()).collect();
    assert_eq!(texts, [title, "seed 7"]);

    let png = png::Decoder::new(std::io::Cursor::new(scene.to_png(1.0).unwrap())).read_info().unwrap();
    assert_eq!(png.info().utf8_text[0].get_text().unwrap(), title);
}

#[test]
fn no_character_in_a_caption_makes_an_svg_that_cannot_be_parsed() {
    let all = String::from_iter('\0'..=char::MAX);
    let svg = Scene { caption: Caption { title: all.clone(), description: all }, ..scene(vec![]) }.to_svg();
    assert_eq!(roxmltree::Document::parse(&svg).err(), None);
}

#[test]
fn numbers_are_short_and_rounded() {
    let path = Line::new((-0.004, 1.05), (-12.5, 99.999)).to_path(0.1);
    assert_eq!(path_data(&path), "M0 1.05l-12.5 98.95");
    let rail = Node::stroke(Line::new((0.0, 0.0625), (36.0, 0.0625)), Stroke::butt(RED, 2.0)).class("rail");
    assert!(scene(vec![rail]).to_svg().contains(r#"<line class="rail" x1="0" y1="0.0625" x2="36" y2="0.0625""#));
}

#[test]
fn every_glyph_is_centred_and_of_the_asked_height() {
    for letter in ('0'..='9').chain('A'..='Z').chain(['%']) {
        let bounds = lettering(&letter.to_string(), Point::new(50.0, 20.0), 20.0).bounding_box();
        assert!(bounds.center().distance(Point::new(50.0, 20.0)) < 1.0, "{letter}: {bounds:?}");
        assert!((bounds.height() - 20.0).abs() < 1.0, "{letter}: {bounds:?}");
    }
    assert!("r.+−=°".chars().all(|sign| !lettering(&sign.to_string(), Point::ZERO, 1.0).is_empty()));
}

#[test]
fn a_long_path_reads_back_without_drift() {
    let mut path = BezPath::new();
    path.move_to((1000.004, -3.0));
    for step in (1..500).map(f64::from) {
        path.quad_to((step.sin(), step / 7.0), (1000.0 + step / 3.0, step.cos()));
    }
    path.close_path();
    path.line_to((5.0, 5.0));
    let read = BezPath::from_svg(&path_data(&path)).unwrap();
    assert_eq!(read.segments().count(), path.segments().count());
    for (read, written) in read.segments().zip(path.segments()) {
        assert!(read.to_cubic().p3.distance(written.to_cubic().p3) < 0.01);
    }
}

#[test]
fn copies_draw_what_their_joined_path_draws() {
    let square = Rect::new(0.0, 0.0, 2.0, 2.0).to_path(0.1);
    let places =
        vec![kurbo::Affine::translate((1.0, 1.0)), kurbo::Affine::scale(3.0).then_translate((2.0, 2.0).into())];
    let copies = scene::Shape::Copies(square, places);
    for colour in [RED, RED.faded(0.5)] {
        let [copied, joined] =
            [copies.clone(), copies.to_path().into_owned().into()].map(|shape| scene(vec![Node::fill(shape, colour)]));
        assert_eq!(pixel(&copied.to_bitmap(1.0).unwrap(), 17, 17)[3], colour.a);
        assert_eq!(copied.to_bitmap(1.0).unwrap(), joined.to_bitmap(1.0).unwrap());
        assert_eq!(copied.to_svg(), joined.to_svg());
    }
}

#[test]
fn a_compact_svg_defines_a_stamped_path_once_and_puts_each_copy_where_it_was() {
    let places =
        [Affine::translate((1.5, -2.0)), Affine::rotate(1.0), Affine::scale(2.0).then_translate((3.0, 4.0).into())];
    let (mut stamped, leaf) = (scene(vec![]), scene::shapes::scallop(Circle::new((1.0, 0.0), 3.0), 7, 0.0));
    Motif::default().fill(RED, &leaf).fill(BLUE.faded(0.4), &leaf).line(RED, 1.0, &leaf).stamp(&mut stamped, &places);
    let svg = stamped.to_compact_svg();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let named = |tag| svg.descendants().filter(move |node| node.has_tag_name(tag));
    let place = |node: roxmltree::Node| match node.attribute("transform") {
        Some(matrix) => {
            let numbers = Vec::from_iter(matrix[7..matrix.len() - 1].split(' ').map(|it| it.parse().unwrap()));
            Affine::new(numbers.try_into().unwrap())
        }
        None => {
            Affine::translate(<(f64, f64)>::from(["x", "y"].map(|it| node.attribute(it).unwrap().parse().unwrap())))
        }
    };
    assert_eq!((named("defs").count(), named("use").count()), (1, 6));
    for (node, &meant) in named("use").zip(places.iter().cycle()) {
        assert!((place(node) * Point::new(4.0, 3.0)).distance(meant * Point::new(4.0, 3.0)) < 0.01);
    }
    // Overlapping copies are faded as one, and a stroke that would be scaled is written out.
    assert_eq!(Vec::from_iter(named("g").map(|group| group.attribute("opacity"))), [None, Some("0.4")]);
    assert_eq!(named("path").filter(|path| path.has_attribute("stroke")).count(), 1);
}

#[test]
fn a_glow_fades_to_nothing_at_its_rim() {
    let mut lit = scene(vec![]);
    Motif::default().glow(RED, Circle::new((0.0, 0.0), 4.0)).stamp(&mut lit, &[Affine::scale(2.0)]);
    let bitmap = lit.to_bitmap(1.0).unwrap();
    let opacities = [10, 13, 16, 18].map(|x| pixel(&bitmap, x, 10)[3]);
    assert!(opacities.is_sorted_by(|inner, outer| inner > outer) && opacities[3] == 0, "{opacities:?}");
    assert!(lit.to_svg().contains(r#"<circle cx="0" cy="0" r="8"/>"#));
}

#[test]
fn a_cutting_shows_its_scene_enlarged_and_leaves_out_what_lies_beyond() {
    let rail = Node::stroke(Line::new((-20.0, 5.0), (20.0, 5.0)), Stroke::butt(RED, 2.0)).class("rail");
    let original = scene(vec![rail, Node::fill(Circle::new((40.0, 0.0), 5.0), BLUE)]);
    let frame = Rect::new(100.0, 100.0, 140.0, 140.0);
    let pasted = Scene { nodes: vec![original.cutting(frame.to_rounded_rect(0.0))], ..Scene::new(frame) };
    assert_eq!(pasted.to_bitmap(1.0).unwrap(), original.to_bitmap(2.0).unwrap());
    assert!(!pasted.to_svg().contains("circle") && !pasted.to_svg().contains("class"));
}
