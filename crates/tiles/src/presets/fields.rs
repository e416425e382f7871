//! Tulip fields: a picture made of tiles. No rule is written down; all are learnt from the plan.

use raster::Picture;
use scene::Colour;
use scene::palette::*;

use super::brush::Brush;

/// Pixels to a tile.
pub const SIDE: usize = 32;

/// Red, yellow and violet tulips, orchards and mills, between lanes that meet at wells.
const PLAN: [&[u8; 40]; 30] = [
    b"......|....|...|vvv|yyyy|vv|rrrrr|rrr|rr",
    b"......|....|.M.|vvv|yyyy|vv|rrrrr|rrr|rr",
    b"...M..|..M.|...|vvv|yyyy|vv|rrrrr|rrr+--",
    b"......|....+---++--+yyyy|vv|rrrrr+---+rr",
    b"......+----+....|..+----+--+rrrrr|vvv|rr",
    b"------+vvvv|....|..|....|..+-----+vvv|rr",
    b"yyyyyy|vvvv+----+--+....|..|.....|vvv|rr",
    b"yyyyyy+----+yyyy|vv|..M.|..|..M..|vvv|rr",
    b"yyyyyy|rrrr|yyyy|vv|....|..|.....+---+--",
    b"--+---+rrrr+---++--++--++--+-----+rrrrrr",
    b"..|...|rrrr|yyy|vvvv|vv|rrr|rrrrr|rrrrrr",
    b"..|.M.|rrrr|yyy|vvvv|vv|rrr|rrrrr|rrrrrr",
    b"..|...|rrrr|yyy|vvvv|vv|rrr|rrrrr|rrrrrr",
    b"--++--+-+--++--+----+--++--++---++--+---",
    b"vvv|....|rrr|rr|....|rrr|vvv|rrr|yyy|rrr",
    b"vvv|....|rrr|rr|....|rrr|vvv|rrr|yyy|rrr",
    b"vvv+----+rrr|rr|..M.|rrr|vvv|rrr+--++---",
    b"---+....|rrr+--+....+---+vvv|rrr|..|yyyy",
    b"yyy|....+---+..+----+vvv|vvv|rrr|..|yyyy",
    b"yyy|..M.|...|..|....|vvv+---+---++-+-+--",
    b"yyy|....|.M.+--+....|vvv|...|....|...|vv",
    b"---+....|...|rr|..M.|vvv|.M.|....|.M.|vv",
    b"...+---++---+rr|....+---+...+----+...|vv",
    b"...|rrr|vvvv+--+----+yyy+---+vvvv+---+--",
    b".M.|rrr|vvvv|vv|vvvv|yyy|rrr|vvvv|vvv|..",
    b"...|rrr|vvvv|vv|vvvv|yyy|rrr|vvvv|vvv|..",
    b"...|rrr|vvvv|vv+----+yyy+---+----+-+-+--",
    b"---+---+-+--+--+yyyy+---+...|......|yyyy",
    b"...|vvvvv|..|vv|yyyy|vvv|.M.|...M..|yyyy",
    b"...|vvvvv|..|vv|yyyy|vvv|...|......|yyyy",
];

const PASTURE: Colour = Colour::hex(0x86AA6C);
const LANE: [(Colour, f64); 2] = [(KERB, 32.0), (STONE, 24.0)];

pub fn sample() -> Picture {
    let mut picture = Picture::filled(PLAN[0].len() * SIDE, PLAN.len() * SIDE, raster::Colour::CLEAR);
    let mut drawn = vec![None; 128];
    for (y, row) in PLAN.iter().enumerate() {
        for (x, &letter) in row.iter().enumerate() {
            picture.paste(drawn[usize::from(letter)].get_or_insert_with(|| tile(letter)), x * SIDE, y * SIDE);
        }
    }
    picture
}

pub fn tile(letter: u8) -> Picture {
    let brush = match letter {
        b'r' => tulips(Colour::hex(0xD9503A), true),
        b'y' => tulips(GOLD, false),
        b'v' => tulips(Colour::hex(0xA98BCB), true),
        b'-' => Brush::on(PASTURE).bands("M0 32H64", &LANE),
        b'|' => Brush::on(PASTURE).bands("M32 0V64", &LANE),
        b'+' => well(),
        b'M' => mill(),
        _ => Brush::on(PASTURE).trees(&[(32.0, 32.0, 23.0)], Colour::hex(0x568A58)),
    };
    brush.picture(SIDE)
}

/// Two beds, which run across the tile or down it.
fn tulips(colour: Colour, across: bool) -> Brush {
    let beds = if across { "M0 16H64M0 48H64" } else { "M16 0V64M48 0V64" };
    let flower = |index: u8| {
        let along = f64::from(index % 4) * 16.0 + if (index / 4).is_multiple_of(2) { 4.0 } else { 12.0 };
        let aside = [11.0, 21.0, 43.0, 53.0][usize::from(index / 4)];
        if across { (along, aside) } else { (aside, along) }
    };
    let flowers: Vec<_> = (0..16).map(flower).collect();
    Brush::on(LAWN).bands(beds, &[(colour, 24.0)]).dots(&flowers, colour.mix(WHITE, 0.4), 3.2)
}

/// Its paving reaches all four edges, so it serves any meeting of lanes.
fn well() -> Brush {
    Brush::on(PASTURE).rings(32.0, 32.0, &[(KERB, 36.0), (STONE, 33.0), (KERB, 14.0), (WATER, 10.0)])
}

fn mill() -> Brush {
    let sails = "M9 9L55 55M55 9L9 55";
    Brush::on(PASTURE)
        .rings(32.0, 32.0, &[(SAND, 27.0), (BRICK, 17.0), (BRONZE, 11.0)])
        .bands(sails, &[(BEAM, 13.0), (WHITE, 9.0)])
        .rings(32.0, 32.0, &[(BRONZE, 6.0)])
}
