//! What each plant looks like from above.

use crate::motif::Motif;
use crate::palette::{BLOSSOM, GOLD, LAWN, LEAVES, PLANTER, SHADOW, WHITE, WISTERIA, YEW};
use crate::shapes::{disc, noise, polar, scallop, slab, star, sunflower};
use kurbo::{Circle, CircleSegment, Point, Vec2};
use scene::Colour;

/// Trees are drawn at this radius, then scaled.
pub const TREE_RADIUS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    Oak,
    Lime,
    Pine,
    Cherry,
    Maple,
}

impl Tree {
    pub const ALL: [Self; 5] = [Self::Oak, Self::Lime, Self::Pine, Self::Cherry, Self::Maple];

    /// From the shaded side to the brightest leaves.
    pub fn tones(self) -> [Colour; 4] {
        match self {
            Self::Oak => [0x527F52, 0x6C9A60, 0x87B070, 0xA6C586],
            Self::Lime => [0x76924F, 0x94AC5F, 0xB0C273, 0xCDD891],
            Self::Pine => [0x2C5F55, 0x3F7A68, 0x5A967B, 0x7DB294],
            Self::Cherry => [0xC9837F, 0xE3A198, 0xF1BEB1, 0xFBDFD3],
            Self::Maple => [0xB67C39, 0xD49D47, 0xE7BB60, 0xF5D98A],
        }
        .map(Colour::hex)
    }

    pub fn crown(self, fine: bool) -> Motif {
        let [shade, body, lit, bright] = self.tones();
        let mut crown = Motif::default();
        if self == Self::Pine {
            let tiers = [(shade, 21.0, 17), (body, 16.5, 14), (lit, 11.5, 11), (bright, 6.0, 8)];
            for (colour, radius, boughs) in tiers {
                let centre = Point::new(-0.8, -1.0).lerp(Point::ZERO, radius / 7.0 - 2.0);
                crown.fill(colour, star(centre, boughs, radius, radius * 0.72, radius));
            }
            return crown;
        }
        let turn = self as u8 as f64 * 0.13;
        crown.fill(shade, scallop(disc(0.0, 0.0, TREE_RADIUS), 13, turn));
        crown.fill(body, scallop(disc(-1.7, -2.1, 16.8), 11, turn + 0.03));
        if !fine {
            crown.fill(lit, disc(-4.0, -5.0, 8.5));
            return crown;
        }
        let clumps = [
            (-8.5, -4.5, 6.6),
            (-0.5, -10.0, 6.2),
            (0.0, -0.5, 5.8),
            (-7.0, 6.0, 4.2),
            (8.5, -3.5, 4.0),
        ];
        crown.fill_all(lit, clumps.map(|(x, y, radius)| scallop(disc(x, y, radius), 6, turn + x)));
        let glints = [
            (-10.5, -6.5, 2.0),
            (-6.8, -7.6, 1.3),
            (-2.0, -12.2, 1.9),
            (-1.4, -2.2, 1.7),
            (7.6, -4.6, 1.1),
        ];
        crown.fill_all(bright, glints.map(|(x, y, radius)| disc(x, y, radius)));
        if self == Self::Cherry {
            let petals =
                [(6.0, 7.0), (11.0, 3.0), (0.0, 10.5), (17.0, 16.0), (9.0, 22.0), (23.0, 7.0)];
            crown.fill_all(bright, petals.map(|(x, y)| disc(x, y, 0.9)));
        }
        crown
    }
}

pub const PLANTER_RADIUS: f64 = 12.0;

/// A round planter, clipped into a dome.
pub fn planter(fine: bool) -> Motif {
    let mut planter = Motif::default();
    planter.fill(PLANTER, disc(0.0, 0.0, PLANTER_RADIUS));
    if fine {
        planter
            .fill(LEAVES[0], scallop(disc(0.0, 0.0, 10.7), 14, 0.0))
            .fill(LEAVES[1], scallop(disc(-0.7, -0.9, 7.8), 10, 0.02))
            .fill(LEAVES[2], scallop(disc(-1.4, -1.8, 4.2), 7, 0.05));
    } else {
        planter.fill(LEAVES[0], disc(-0.4, -0.5, 9.5));
    }
    planter
}

/// The colours that flowers come in.
pub const FLOWERS: [Colour; 4] = [WHITE, WISTERIA[1], GOLD, BLOSSOM];

/// A low clump, about 9 in radius.
pub fn shrub(flowers: Colour) -> Motif {
    let mounds = [(-3.2, -2.0, 5.6), (3.8, -1.0, 4.6), (0.0, 4.0, 4.6)];
    let spots = sunflower(8, 7.0).map(|spot| Circle::new(spot, 0.95));
    let mut shrub = foliage(&mounds);
    shrub.fill_all(flowers, spots);
    shrub
}

/// A bed of flowers 36 long and 12 wide, lying east and west.
pub fn border(flowers: Colour) -> Motif {
    let mounds =
        [(-13.0, 0.6, 4.4), (-6.6, -0.6, 5.6), (0.6, 0.6, 5.8), (7.4, -0.6, 5.2), (13.2, 0.4, 4.2)];
    let spots = (0..14).map(|index| {
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let x = f64::from(index) * 2.2 - 14.4;
        disc(x, side * (0.6 + 3.0 * noise(index, 0, 0)), 0.8 + 0.5 * noise(index, 0, 1))
    });
    let mut border = foliage(&mounds);
    border.fill_all(flowers, spots);
    border
}

fn foliage(mounds: &[(f64, f64, f64)]) -> Motif {
    let mut motif = Motif::default();
    motif
        .fill_all(
            LAWN.mix(SHADOW, 0.3),
            mounds.iter().map(|&(x, y, radius)| disc(x, y, radius + 0.7)),
        )
        .fill_all(
            LAWN.mix(LEAVES[1], 0.36),
            mounds.iter().map(|&(x, y, r)| scallop(disc(x, y, r), 6, x)),
        );
    motif
}

/// A clipped hedge 30 long, lying east and west. It shows that two close rooms have no door between them.
pub fn box_hedge() -> Motif {
    let bushes = |radius| (-2..=2).map(move |bush| disc(f64::from(bush) * 5.6, 0.0, radius));
    let mut hedge = Motif::default();
    hedge.fill(YEW, slab(30.0, 7.4, 3.7)).fill_all(LAWN.mix(LEAVES[1], 0.42), bushes(3.1));
    hedge
}

pub fn lilies(flowering: bool) -> Motif {
    let pad = |(x, y, radius, notch): (f64, f64, f64, f64)| {
        CircleSegment::new((x, y), radius, 0.0, notch, 5.7)
    };
    let mut lilies = Motif::default();
    lilies
        .fill_all(LEAVES[1], [(-4.5, 3.0, 5.6, 2.0), (8.5, -5.5, 2.6, 5.0)].map(pad))
        .fill_all(LEAVES[2], [(5.5, 4.5, 4.0, 0.6), (0.0, -6.0, 4.4, 4.2)].map(pad));
    if flowering {
        let heart = polar(3.0, 0.5) + Vec2::new(0.0, 1.0);
        lilies
            .fill(BLOSSOM, star(heart, 8, 5.0, 2.8, 0.0))
            .fill(WHITE, star(heart, 8, 3.5, 1.9, 0.0625))
            .fill(GOLD, Circle::new(heart, 1.1));
    }
    lilies
}
