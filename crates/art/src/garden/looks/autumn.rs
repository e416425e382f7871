//! Fallen leaves, the harvest, and ducks.

use super::{group, posed};
use crate::motif::Motif;
use crate::palette::{BRONZE, GOLD, INK, Palette, WHITE};
use crate::shapes::{disc, leaf, noise, polar, polygon, scallop, segment, slab, sunflower};
use kurbo::{Affine, Arc, Circle, Ellipse, Point, QuadBez, Vec2};
use scene::Colour;

/// Russet, orange and gold.
pub const LEAVES: [Colour; 3] = [Colour::hex(0xB8482A), Colour::hex(0xE08A34), Colour::hex(0xEFC24E)];

/// A leaf of `length` at each spot, lying as it fell, in each of the colours by turns.
fn strewn(colours: &[Colour], length: f64, spots: impl Iterator<Item = Point>) -> Motif {
    let fallen = |(index, spot): (i32, Point)| {
        let half = polar(length * (0.4 + 0.2 * noise(index, 1, 160)), noise(index, 2, 160)).to_vec2();
        leaf(spot - half, spot + half, 0.5 * length)
    };
    let (leaves, mut motif) = (Vec::from_iter((0..).zip(spots).map(fallen)), Motif::default());
    for (first, &colour) in colours.iter().enumerate() {
        motif.fill_all(colour, leaves.iter().skip(first).step_by(colours.len()));
    }
    motif
}

/// What lies round a crown of radius 20, thinning outwards and blown a little to the east.
pub fn litter([_, body, lit, _]: [Colour; 4]) -> Motif {
    let spots = (0..34).map(|index| {
        let reach = 20.0 + 20.0 * noise(index, 3, 160).powi(2);
        polar(reach, f64::from(index) * 0.381_966) + Vec2::new(0.3 * (reach - 20.0), 0.0)
    });
    strewn(&[body, lit], 4.6, spots)
}

/// A few leaves on the lawn.
pub fn windfall() -> Motif {
    strewn(&LEAVES[..2], 4.4, [(-6.0, -3.0), (2.0, 1.0), (7.0, -6.0), (-1.0, 8.0)].into_iter().map(Point::from))
}

/// Leaves raked into a heap, about 9 in radius.
pub fn heap(palette: &Palette) -> Motif {
    let mut heap = Motif::default();
    heap.fill(palette.lawn.mix(palette.shadow, 0.35), scallop(disc(1.0, 1.2, 8.2), 8, 0.0))
        .fill(LEAVES[0].mix(palette.shadow, 0.25), scallop(disc(0.0, 0.0, 7.6), 9, 0.0))
        .add(&strewn(&LEAVES, 4.8, sunflower(18, 7.6)), Affine::IDENTITY);
    heap
}

/// Pumpkins on their vine, in a bed 36 long.
pub fn pumpkins(palette: &Palette) -> Motif {
    let fruits = [(-11.0, 0.6, 4.4), (-0.6, -0.8, 5.4), (10.6, 1.0, 3.8)];
    let each = |share: f64, shift: f64| fruits.map(|(x, y, r)| scallop(disc(x + shift, y + shift, r * share), 8, x));
    let vine = [(-16.0, -1.5), (-6.0, 3.0), (5.6, -2.4), (15.4, -0.6)].map(|(x, y)| scallop(disc(x, y, 3.4), 5, x));
    let ribs = fruits.into_iter().flat_map(|(x, y, radius)| {
        (0..4).map(move |rib| {
            let half = polar(0.8 * radius, x + f64::from(rib) / 8.0).to_vec2();
            segment(x - half.x, y - half.y, x + half.x, y + half.y)
        })
    });
    let mut bed = Motif::default();
    bed.fill_all(palette.leaves[0], vine)
        .fill_all(palette.lawn.mix(palette.shadow, 0.45), each(1.05, 0.9))
        .fill_all(Colour::hex(0xF09232), each(1.0, 0.0))
        .line_all(Colour::hex(0xC9661F), 0.45, ribs)
        .fill_all(palette.planter, fruits.map(|(x, y, _)| disc(x, y, 1.0)));
    bed
}

/// A roll of hay.
pub fn bale(palette: &Palette) -> Motif {
    const STRAW: Colour = Colour::hex(0xE6C46C);
    let mut bale = Motif::default();
    bale.fill(palette.meadow[0].mix(palette.shadow, 0.3), slab(12.4, 9.4, 2.6) + Vec2::new(1.2, 1.6))
        .fill(STRAW.mix(BRONZE, 0.16), slab(12.0, 9.0, 2.2))
        .fill(STRAW, slab(12.0, 5.4, 2.2) - Vec2::new(0.0, 1.2))
        .line_all(STRAW.mix(BRONZE, 0.5), 0.5, [-2.6, 2.6].map(|x| segment(x, -4.2, x, 4.2)));
    bale
}

/// Leaves adrift, each in its ring of ripples.
pub fn floating_leaves(palette: &Palette) -> Motif {
    let spots = [(-8.0, 3.0), (1.0, -6.0), (8.0, 4.0), (-3.0, 9.5), (11.0, -8.0)].map(Point::from);
    let rings = spots.iter().take(3).map(|&spot| Arc::new(spot, (5.4, 5.4), spot.x, 3.6, 0.0));
    let mut motif = Motif::default();
    motif.line_all(palette.ripple, 0.5, rings).add(&strewn(&LEAVES, 6.4, spots.into_iter()), Affine::IDENTITY);
    motif
}

/// A drake and a duck, swimming east.
pub fn ducks(palette: &Palette) -> Motif {
    let duck = |body: Colour, head: Colour| {
        let wake = [-1.0, 1.0].map(|side| QuadBez::new((4.0, 3.0 * side), (-2.0, 5.4 * side), (-9.5, 6.0 * side)));
        let wings = [-1.0, 1.0].map(|side| leaf(Point::new(2.0, 1.2 * side), Point::new(-5.4, side), 1.9));
        let mut duck = Motif::default();
        duck.line_all(palette.ripple, 0.55, wake)
            .fill(WHITE, leaf(Point::ZERO, Point::new(-7.4, 0.0), 3.4))
            .fill(body, Ellipse::new((0.0, 0.0), (5.0, 3.0), 0.0))
            .fill_all(body.mix(INK, 0.35), wings)
            .fill(GOLD, polygon([(5.6, -0.9), (8.8, -0.6), (8.8, 0.6), (5.6, 0.9)]))
            .fill(head, Circle::new((4.8, 0.0), 2.0));
        duck
    };
    let [drake, hen] =
        [(0xE0D8C4, 0x1C5A3C), (0xC69660, 0x8A5C34)].map(|(body, head)| duck(Colour::hex(body), Colour::hex(head)));
    group([(&drake, posed(5.0, -5.0, 0.1)), (&hen, posed(-5.0, 6.0, -0.15))])
}
