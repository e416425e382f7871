use image::{Rgba, RgbaImage};

use crate::sandbox::Sandbox;

const LANE: Rgba<u8> = Rgba([0xF3, 0xE3, 0xBD, 255]);

/// With chess.png, whose squares are `square` pixels wide.
fn with_chessboard(square: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    let shade = |x: u32, y: u32| {
        if (x / square + y / square).is_multiple_of(2) { Rgba([0, 0, 0, 255]) } else { Rgba([255; 4]) }
    };
    RgbaImage::from_fn(4 * square, 4 * square, shade).save(sandbox.path("chess.png")).unwrap();
    sandbox
}

#[test]
fn a_png_has_one_pixel_a_cell_and_a_copy_is_pointed_out() {
    let sandbox = with_chessboard(1);
    let finished = sandbox.succeeds("world chess.png --n 2 --size 9x5 --out out.png");
    let out = sandbox.picture("out.png");
    assert_eq!(out.dimensions(), (9, 5));
    assert!(out.enumerate_pixels().all(|(x, y, pixel)| (*pixel == out[(0, 0)]) == ((x + y) % 2 == 0)));
    assert!(finished.stderr.contains("only copies the sample"));
}

#[test]
fn unmet_rules_exit_1_and_leave_the_file_alone() {
    let sandbox = with_chessboard(1);
    sandbox.write("out.png", "old");
    sandbox.fails("world chess.png --n 2 --size 47x48 --wrap-output --out out.png", 1, "Impossible");
    sandbox.fails("world chess.png --n 2 --size 47x48 --wrap x --out out.png", 1, "Impossible");
    sandbox.fails("world chess.png --connect 000000 --size 8x8 --out out.png", 1, "one connected region of #000000");
    assert_eq!(sandbox.read("out.png"), b"old");
    sandbox.succeeds("world chess.png --n 2 --size 47x48 --wrap y --out out.png");
}

#[test]
fn bad_input_exits_2_and_names_its_cause() {
    let sandbox = with_chessboard(1);
    sandbox.write("notes.png", "not a picture");
    let cases = [
        ("chess.png --n 7", "2 to 6"),
        ("chess.png --symmetry 9", "1 to 8"),
        ("chess.png --size 2049x4", "2,048"),
        ("chess.png --size 48", "48x32"),
        ("chess.png --connect 123456", "#123456"),
        ("chess.png --connect red", "not a colour"),
        ("chess.png --join 0,0:1,1", "nothing is walkable"),
        ("chess.png --connect 000000 --join 0,0:48,1", "outside the output"),
        ("chess.png --weight 000000=101", "0 to 100"),
        ("chess.png --border up=000000", "top, right"),
        ("chess.png --context 2", "0 to 1"),
        ("chess.png --start chess.png --size 5x5", "Make them agree"),
        ("--preset hamlet --start chess.png", "not a colour of the sample"),
        ("--preset tundra", "walled-gardens"),
        ("notes.png", "notes.png: This is not a PNG"),
    ];
    for (arguments, cause) in cases {
        sandbox.fails(&format!("world {arguments} --out out.png"), 2, cause);
    }
    assert!(!sandbox.path("out.png").exists());
}

#[test]
fn upscaled_art_is_shrunk_only_when_asked() {
    let sandbox = with_chessboard(150);
    sandbox.fails("world chess.png --out out.png", 2, "--shrink");
    sandbox.succeeds("world chess.png --shrink --out out.png");
    assert_ne!(sandbox.picture("out.png")[(0, 0)], sandbox.picture("out.png")[(1, 0)]);
}

#[test]
fn a_start_and_whole_map_rules_reach_the_output() {
    let sandbox = Sandbox::new();
    let start = RgbaImage::from_fn(30, 20, |x, y| if (x, y) == (11, 9) { LANE } else { Rgba([7, 7, 7, 0]) });
    start.save(sandbox.path("start.png")).unwrap();
    sandbox.succeeds("world --preset hamlet --start start.png --border top=f3e3bd --exactly 6B4214=6 --out out.png");
    let out = sandbox.picture("out.png");
    assert_eq!((out.dimensions(), out[(11, 9)]), ((30, 20), LANE));
    assert!((0..30).all(|x| out[(x, 0)] == LANE));
    assert_eq!(out.pixels().filter(|pixel| pixel.0 == [0x6B, 0x42, 0x14, 255]).count(), 6);
}

#[test]
fn a_count_on_the_command_line_replaces_the_recipes() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("world --preset hamlet --size 24x24 --at-most 6B4214=0 --out kept.json");
    sandbox.succeeds("world kept.json --at-least 6b4214=2 --out doors.png");
    let doors = sandbox.picture("doors.png").pixels().filter(|pixel| pixel.0 == [0x6B, 0x42, 0x14, 0xFF]).count();
    assert!(doors >= 2, "{doors}");
}

#[test]
fn a_recipe_exports_the_result_that_it_holds_until_it_is_given_a_seed() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("world --preset hamlet --seed 3 --size 24x24 --layer gates --out kept.json");
    // With another seed written into it, only the stored result can give the same pixels.
    sandbox.write(
        "kept.json",
        String::from_utf8(sandbox.read("kept.json")).unwrap().replace("\"seed\": 3", "\"seed\": 4"),
    );
    sandbox.succeeds("world --preset hamlet --seed 3 --size 24x24 --out direct.png");
    sandbox.succeeds("world kept.json --out stored.png");
    sandbox.succeeds("world kept.json --seed 4 --out regrown.png");
    assert_eq!(sandbox.picture("stored.png"), sandbox.picture("direct.png"));
    assert_ne!(sandbox.picture("regrown.png"), sandbox.picture("direct.png"));
    sandbox.succeeds("world kept.json --out kept.svg");
    assert!(String::from_utf8(sandbox.read("kept.svg")).unwrap().contains("class=\"threshold\""));
    sandbox.succeeds("world kept.json --layer blooms --out large.png");
    assert_eq!(sandbox.picture("large.png").width() % 24, 0);
}

#[test]
fn a_batch_does_not_depend_on_its_jobs() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("world --preset ribbons --size 20x20 --seed 5 --count 4 --jobs 1 --out one-{seed}.png");
    sandbox.succeeds("world --preset ribbons --size 20x20 --seed 5 --count 4 --jobs 3 --out three-{seed}.png");
    for seed in 5..9 {
        assert_eq!(sandbox.read(&format!("one-{seed}.png")), sandbox.read(&format!("three-{seed}.png")));
    }
    assert_ne!(sandbox.picture("one-5.png"), sandbox.picture("one-6.png"));
}
