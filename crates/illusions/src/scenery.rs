//! The bit of garden in which a figure stands: lawn, trees, floors and water.

use kurbo::{Affine, BezPath, Circle, Line, Point, Shape, Vec2};
use scene::motif::{Motif, at};
use scene::palette::{
    BANK, BEAM, BLOSSOM, BRASS, BRONZE, DECK, FOAM, GOLD, KERB, LAWN, LEAVES, PLANTER, SHADOW, SHALLOWS, STONE, WATER,
    WHITE, YEW,
};
use scene::shapes::{block, disc, leaf, noise, polar, scallop, slab, sunflower, wave};
use scene::{Colour, Node, Stroke};

use crate::figure::BOUNDS;

/// A crown's colours, from shade to light.
type Foliage = [Colour; 3];
pub const OAK: Foliage = [Colour::hex(0x4F8052), LEAVES[0], LEAVES[2]];
pub const LIME: Foliage = [Colour::hex(0x728F45), Colour::hex(0x98B05A), Colour::hex(0xC0CE7C)];
pub const CHERRY: Foliage = [Colour::hex(0xD48A86), BLOSSOM, Colour::hex(0xFBDCD2)];
pub const SHADE: Colour = SHADOW.faded(0.26);
/// Where the shadow of something low falls.
pub const SUN: Vec2 = Vec2::new(3.0, 4.0);

pub fn lawn(motif: &mut Motif) {
    let mown = (-4..=4).map(|strip| block(24.0, BOUNDS.height()) + Vec2::new(48.0 * f64::from(strip), 0.0));
    motif.fill(LAWN, BOUNDS).fill_all(LAWN.mix(LEAVES[0], 0.1), mown);
}

pub fn tree(motif: &mut Motif, crown: Circle, [shade, middle, light]: Foliage) {
    let Circle { center, radius } = crown;
    let turns = noise(center.x as i32, center.y as i32, 0);
    let clumps = |size: f64, lift: f64| {
        sunflower(9, 0.7 * radius).map(move |clump| {
            let place = center + (Affine::rotate(6.0 * turns) * clump).to_vec2() - SUN * lift * radius;
            scallop(Circle::new(place, size * radius), 7, turns)
        })
    };
    motif.fill(SHADE, scallop(crown + SUN * 0.045 * radius, 11, turns)).fill(shade, scallop(crown, 11, turns));
    motif.fill_all(middle, clumps(0.29, 0.008)).fill_all(light, clumps(0.14, 0.026));
}

/// A clump of small flowers.
pub fn flowers(motif: &mut Motif, centre: Point, colour: Colour) {
    let heads = |radius| sunflower(7, 11.0).map(move |head| Circle::new(centre + head.to_vec2(), radius));
    motif.fill(PLANTER.mix(YEW, 0.5), scallop(Circle::new(centre, 15.0), 9, 0.0));
    motif.fill_all(colour, heads(3.2).map(|head| scallop(head, 5, 0.0))).fill_all(GOLD.mix(WHITE, 0.2), heads(1.0));
}

/// A floor on the lawn, with a path through it and a tree in each corner.
pub fn clearing(motif: &mut Motif, floor: impl Shape, colour: Colour) {
    let floor = floor.to_path(0.05);
    let path = block(2.0 * BOUNDS.width(), 44.0) + Vec2::new(0.0, floor.bounding_box().center().y);
    lawn(motif);
    for (x, y, colour) in
        [(-186.0, 58.0, WHITE), (187.0, -60.0, BLOSSOM), (-132.0, -141.0, GOLD), (132.0, 142.0, WHITE)]
    {
        flowers(motif, Point::new(x, y), colour);
    }
    motif.fill(SHADE, Affine::translate(SUN) * &floor).fill(SHADE, path + SUN);
    motif.line(KERB, 5.0, &floor).line(KERB, 5.0, path).fill(colour, path).fill(colour, &floor);
    for (x, y, radius, foliage) in [
        (-194.0, -144.0, 38.0, OAK),
        (190.0, -140.0, 33.0, LIME),
        (195.0, 145.0, 41.0, CHERRY),
        (-190.0, 140.0, 32.0, LIME),
    ] {
        tree(motif, disc(x, y, radius), foliage);
    }
}

/// A round court, with a ring of setts about its mosaic.
pub fn court(motif: &mut Motif, mosaic: Circle) {
    clearing(motif, Circle::new(mosaic.center, mosaic.radius + 9.0), STONE);
    let sett = at(polar(mosaic.radius + 4.6, 0.0)) * slab(3.6, 8.0, 1.2).to_path(0.1);
    let setts = (0..72).map(|n| at(mosaic.center) * Affine::rotate(f64::from(5 * n).to_radians()) * &sett);
    motif.fill_all(KERB, setts);
}

pub fn fountain(motif: &mut Motif, basin: Circle) {
    let ring = |share: f64| Circle::new(basin.center, share * basin.radius);
    let spray = |share: f64, turns: f64| basin.center + polar(share * basin.radius, turns).to_vec2();
    let jets = (0..10).map(|jet| f64::from(jet) / 10.0);
    motif.fill(KERB, basin).fill(WHITE, ring(0.92)).fill(WATER, ring(0.76)).fill(SHALLOWS, ring(0.56));
    motif.fill_all(FOAM, jets.map(|turns| leaf(spray(0.16, turns), spray(0.66, turns), 0.12 * basin.radius)));
    motif.fill(WHITE, ring(0.17));
}

/// A brass rod with a bronze rim, as a target of this `class`.
pub fn rod(line: Line, [outer, inner]: [f64; 2], class: &'static str) -> [Node; 2] {
    let rim = Vec2::new(1.8, 0.0);
    let core = Line::new(line.p0 + rim, line.p1 - rim);
    [Node::stroke(line, Stroke::butt(BRONZE, outer)).class(class), Node::stroke(core, Stroke::butt(BRASS, inner))]
}

pub fn ripples(motif: &mut Motif, places: impl IntoIterator<Item = (f64, f64)>) {
    let pair = |(x, y)| [wave(Point::new(x - 14.0, y), 4, 6.0), wave(Point::new(x - 2.0, y + 8.0), 3, 6.0)];
    motif.line_all(SHALLOWS.mix(FOAM, 0.2), 1.2, places.into_iter().flat_map(pair));
}

pub fn reeds(motif: &mut Motif, root: Point) {
    for (colour, length, offset) in [(LEAVES[0], 21.0, 0.0), (LEAVES[2], 14.0, 0.5)] {
        let tip = |blade: i32| {
            let length = length * (0.7 + 0.5 * noise(blade, root.x as i32, 1));
            root + polar(length, (f64::from(blade) + offset) / 9.0).to_vec2()
        };
        motif.fill_all(colour, (0..9).map(|blade| leaf(root, tip(blade), 3.4)));
    }
}

/// A carp that swims `turns` clockwise from east.
pub fn carp(motif: &mut Motif, place: Point, turns: f64) {
    const ORANGE: Colour = Colour::hex(0xF29B62);
    let place = at(place) * Affine::rotate(turns * std::f64::consts::TAU);
    let part = |from: (f64, f64), to: (f64, f64), width| place * leaf(from.into(), to.into(), width);
    let fins = [
        ((-10.0, 0.0), (-21.0, -3.0)),
        ((-10.0, 0.0), (-18.0, 8.0)),
        ((6.0, 0.0), (0.0, 9.0)),
        ((6.0, 0.0), (0.0, -9.0)),
    ];
    motif.fill_all(FOAM.mix(ORANGE, 0.4), fins.map(|(from, to)| part(from, to, 3.2)));
    motif.fill(ORANGE, part((-13.0, 0.0), (13.0, 0.0), 8.4)).fill(ORANGE, place * disc(7.6, 0.0, 3.6));
    motif.fill_all(WHITE, [disc(4.0, -0.8, 2.3), disc(-3.0, 0.9, 1.7)].map(|spot| place * spot));
}

/// A rowing boat, with its bow to the north.
pub fn boat(motif: &mut Motif, place: Point) {
    let place = at(place) * Affine::rotate(0.12);
    let hull =
        place * BezPath::from_svg("M0-40C17-24 19 8 12 34H-12C-19 8-17-24 0-40Z").expect("the hull is path data");
    let thwarts = [(-16.0, 24.0), (6.0, 30.0), (28.0, 25.0)];
    motif.fill(SHADE, Affine::translate(SUN) * &hull).fill(BEAM, &hull);
    motif.fill_all(DECK, thwarts.map(|(y, width)| place * (block(width, 7.0) + Vec2::new(0.0, y)).to_path(0.1)));
    motif.line(BRONZE, 4.4, &hull).line(WHITE, 2.4, &hull);
}

/// Water inside `shore`, which deepens away from its bank.
pub fn water(motif: &mut Motif, shore: &BezPath) {
    motif.line(BANK, 30.0, shore).line(FOAM, 22.0, shore).line(SHALLOWS, 19.0, shore);
    motif.fill(WATER, shore).line(SHALLOWS.mix(WATER, 0.5), 7.0, shore);
}
