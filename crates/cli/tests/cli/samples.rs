//! Samples as people have them: enlarged, compressed, cropped, or no map at all.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::Sandbox;

fn with_samples() -> Sandbox {
    let sandbox = Sandbox::new();
    for file in
        std::fs::read_dir("tests/fixtures").unwrap().map(|entry| entry.unwrap().path()).filter(|it| it.is_file())
    {
        sandbox.write(file.file_name().unwrap().to_str().unwrap(), std::fs::read(&file).unwrap());
    }
    sandbox
}

fn json(sandbox: &Sandbox, line: &str) -> Value {
    sandbox.succeeds(&format!("{line} --out out.json"));
    sandbox.json("out.json")
}

#[test]
fn enlarged_art_is_pointed_out_and_shrinks_to_the_same_world() {
    let sandbox = with_samples();
    let note = sandbox.succeeds("world meadow-x10.png --size 8x8 --out out.png").stderr;
    assert!(
        note.contains("enlarged 10 times. Add --shrink") && note.contains("16 × 16 pixels, in 5 colours"),
        "{note}"
    );
    let plain = json(&sandbox, "world meadow.png --ground");
    for name in ["meadow-x10.png", "meadow-x2.5.png", "meadow-x8.jpg"] {
        let shrunk = json(&sandbox, &format!("world {name} --shrink --ground"));
        assert_eq!(
            (&shrunk["sample"]["rows"], &shrunk["result"]["rows"]),
            (&plain["sample"]["rows"], &plain["result"]["rows"])
        );
    }
    json(&sandbox, "world meadow-x10.png --size 8x8");
    assert_eq!(json(&sandbox, "world out.json --shrink")["sample"], plain["sample"]);
    assert_eq!(sandbox.succeeds("world meadow.png --ground --out out.png").stderr, "");
    assert!(sandbox.succeeds("world meadow.png --shrink --out out.png").stderr.contains("was not shrunk"));
}

#[test]
fn the_ground_means_symmetry_2_unless_a_flag_or_a_recipe_says_otherwise() {
    let sandbox = with_samples();
    let symmetry = |line: &str| json(&sandbox, &format!("world {line} --size 20x20"))["rules"]["symmetry"].clone();
    assert_eq!(symmetry("meadow.png --ground"), 2);
    assert_eq!(symmetry("--preset islands --ground"), 2);
    assert_eq!(symmetry("meadow.png --ground --symmetry 8"), 8);
    assert_eq!(symmetry("meadow.png"), 8);
    assert_eq!(symmetry("out.json --ground"), 8);
}

#[test]
fn the_flags_that_a_note_gives_mend_its_flaw() {
    let sandbox = with_samples();
    for (line, flaw) in [("world meadow.png", "has lost"), ("world meadow-x10.png", "blank")] {
        let note = sandbox.succeeds(&format!("{line} --out out.png")).stderr;
        assert!(note.contains(flaw), "{line}: {note}");
        let flags = note.rsplit_once(": add ").unwrap().1.trim_end_matches(['.', '\n']);
        assert!(!sandbox.succeeds(&format!("{line} {flags} --out out.png")).stderr.contains(flaw), "{note}");
    }
}

#[test]
fn a_cropped_map_is_cut_where_its_tiles_begin() {
    let sandbox = with_samples();
    sandbox.fails("tiles cropped-map.png --out out.png", 2, "best guess is --tile 16x16 --tile-offset 11,5\n");
    let tiles = |flags: &str| {
        let map = json(&sandbox, &format!("tiles cropped-map.png --tile 16x16 --size 3x3 --relax {flags}"));
        BTreeSet::from_iter(map["tiles"].as_array().unwrap().iter().map(Value::to_string))
    };
    assert_eq!(tiles("").len(), 4);
    assert_eq!(tiles("--tile-offset 11,5 --tile-spacing 0"), tiles(""));
    assert_eq!(tiles("--tile-offset 0,0").len(), 23);
    sandbox.fails("tiles cropped-map.png --tile 16x16 --tile-offset 900,0 --out out.png", 2, "at least 3 × 3");
}

#[test]
fn a_sheet_is_called_one_and_is_not_told_to_relax() {
    let sandbox = with_samples();
    for flags in ["", "--tile 8x8", "--tile 8x8 --relax"] {
        let said = sandbox.run(&format!("tiles tile-sheet.png {flags} --out out.png")).stderr;
        assert!(said.contains("a sheet of tiles and not a map") && !said.contains("--relax"), "{said}");
    }
}
