use garden::{Command, PRESETS, Workspace};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const PLAN_1: &str = include_str!("../../../garden/tests/fixtures/plan-1.json");

fn with_plan(change: impl FnOnce(&mut Value)) -> Sandbox {
    let (sandbox, mut plan) = (Sandbox::new(), serde_json::from_str(PLAN_1).unwrap());
    change(&mut plan);
    sandbox.write("plan.json", plan.to_string());
    sandbox
}

#[test]
fn it_grows_what_the_workspace_grows() {
    let (sandbox, mut workspace) = (Sandbox::new(), Workspace::new(0));
    sandbox.succeeds("garden --illusions all --out default.json");
    assert_eq!(sandbox.read("default.json"), workspace.plan().to_json().as_bytes());

    for command in
        [Command::Resize("9x14".parse().unwrap()), Command::SetDraft(PRESETS[2].sample), Command::Grow(u32::MAX)]
    {
        workspace.apply_now(command);
    }
    for source in [format!("--preset {}", PRESETS[2].slug.to_uppercase()), format!("--sample {}", PRESETS[2].sample)] {
        sandbox.succeeds(&format!("garden {source} --illusions ALL --size 9x14 --seed 4294967295 --out chosen.JSON"));
        assert_eq!(sandbox.read("chosen.JSON"), workspace.plan().to_json().as_bytes());
    }
}

#[test]
fn a_fresh_garden_is_classic_unless_asked() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("garden --out plan.json");
    let text = String::from_utf8(sandbox.read("plan.json")).unwrap();
    assert!(["figure", "illusions", "look"].iter().all(|field| !text.contains(&format!("\"{field}\""))));
    sandbox.fails("garden --illusions some --out plan.json", 2, "the choices are all, classic");
    sandbox.fails("garden --look spring --out plan.json", 2, "summer, autumn, snow, lanterns");
}

#[test]
fn on_a_saved_plan_the_look_and_the_illusions_change_nothing_else() {
    let sandbox = with_plan(|_| ());
    for (flags, name) in [("", "same"), ("--look snow", "snow"), ("--illusions all", "all")] {
        sandbox.succeeds(&format!("garden --from plan.json {flags} --out {name}.json"));
    }
    let [same, mut snow, mut all] = ["same.json", "snow.json", "all.json"].map(|name| sandbox.json(name));
    let take = |value: &mut Value, field| value.as_object_mut().unwrap().remove(field);
    assert_eq!((take(&mut snow, "look"), take(&mut all, "illusions")), (Some(json!("snow")), Some(json!("all"))));
    assert!(all["cells"].as_array_mut().unwrap().iter_mut().filter_map(|cell| take(cell, "figure")).count() > 5);
    all["walk"]["stations"] = same["walk"]["stations"].clone();
    (snow["version"], all["version"]) = (json!(1), json!(1));
    assert_eq!((&snow, &all), (&same, &same));

    sandbox.succeeds("garden --from all.json --seed 3 --out regrown.json");
    assert_eq!(sandbox.json("regrown.json")["illusions"], "all");
}

#[test]
fn the_targets_in_an_svg_are_the_same_at_every_truth() {
    let sandbox = Sandbox::new();
    let [(illusion, targets), (measured, same_targets)] = ["0", "1"].map(|truth| {
        sandbox.succeeds(&format!("garden --truth {truth} --out garden.svg"));
        let text = String::from_utf8(sandbox.read("garden.svg")).unwrap();
        let svg = roxmltree::Document::parse(&text).unwrap();
        let targets = svg
            .descendants()
            .filter(|node| matches!(node.attribute("class"), Some("medallion" | "threshold" | "rail")));
        (text.clone(), targets.map(|node| text[node.range()].to_owned()).collect::<Vec<_>>())
    });
    assert_ne!(illusion, measured);
    assert_eq!(targets, same_targets);
    let courtyards = Workspace::new(0).plan().to_json().matches(r#""family":"courtyard""#).count();
    assert_eq!(targets.iter().filter(|target| target.contains("medallion")).count(), courtyards);
}

#[test]
fn a_png_has_128_pixels_a_cell() {
    let sandbox = Sandbox::new();
    let [square, tall] = ["4x4", "4x6"].map(|size| {
        sandbox.succeeds(&format!("garden --size {size} --out garden.png"));
        sandbox.picture("garden.png")
    });
    assert_eq!((tall.width(), tall.height()), (square.width(), square.height() + 2 * 128));
}

#[test]
fn a_plan_alone_is_exported_as_it_stands() {
    let sandbox = with_plan(|_| ());
    sandbox.succeeds("garden --from plan.json --out copy.json");
    assert_eq!(sandbox.read("copy.json"), PLAN_1.as_bytes());
}

#[test]
fn a_plan_with_a_seed_regrows_round_its_requests() {
    let sandbox = with_plan(|plan| plan["pins"][4]["material"] = json!("open"));
    sandbox.fails("garden --from plan.json --out regrown.json", 2, "with `--seed`");
    sandbox.succeeds("garden --from plan.json --seed 5 --out regrown.json");
    let (old, new) = (sandbox.json("plan.json"), sandbox.json("regrown.json"));
    assert_eq!(new["cells"][6 * 12 + 9]["material"], "open");
    for kept in ["/cells/0", "/cells/1", "/pins", "/connections", "/frozen", "/draft", "/truth"] {
        assert_eq!(new.pointer(kept), old.pointer(kept), "{kept}");
    }
    assert_ne!(new["recording"], old["recording"]);
    assert_eq!(new["walk"]["visited"], json!([[0, 5]]));
}

#[test]
fn a_new_size_warns_that_the_requests_are_dropped() {
    let sandbox = with_plan(|_| ());
    assert!(sandbox.succeeds("garden --from plan.json --size 5x5 --out small.json").stderr.contains("fresh plan"));
    assert_eq!(sandbox.json("small.json")["pins"], json!([]));
}

#[test]
fn rules_that_cannot_be_met_exit_1_and_leave_the_output_alone() {
    let sandbox = with_plan(|plan| plan["pins"] = json!([{ "at": [11, 0], "material": "pond" }]));
    sandbox.write("out.json", "old");
    sandbox.fails("garden --from plan.json --seed 1 --out out.json", 1, "[11, 0]");
    sandbox.fails("garden --sample WWWWW/WWWWW/WWWWW/WWWWW/WWWWW --out out.json", 1, "all water");
    assert_eq!(sandbox.read("out.json"), b"old");
}

#[test]
fn turns_are_kept_in_the_plan_and_can_be_added_to_one() {
    let sandbox = with_plan(|_| ());
    sandbox.succeeds("garden --from plan.json --turns --out turned.json");
    sandbox.succeeds("garden --from turned.json --seed 2 --out again.json");
    for name in ["turned.json", "again.json"] {
        let turned = sandbox.json(name);
        assert_eq!((&turned["turns"], &turned["version"]), (&json!(true), &json!(2)));
        assert_eq!(turned["pins"], sandbox.json("plan.json")["pins"]);
    }
    sandbox.succeeds("garden --from turned.json --out turned.svg");
    assert!(String::from_utf8(sandbox.read("turned.svg")).unwrap().contains("/CPOOP with turns, truth"));
}

#[test]
fn a_sample_that_cannot_grow_is_answered_with_flags_that_do() {
    let sandbox = Sandbox::new();
    let lake = "garden --sample PWWWW/PWWWW/PWWWW/PWWWW/PPWWW --out out.json";
    sandbox.fails(lake, 1, "it grows with: --turns");
    sandbox.succeeds(&format!("{lake} --turns"));
    let cure = "--sample PPPPP/PGGGG/PGGGG/PGGGG/PGGGG";
    sandbox.fails("garden --sample GGGGG/GGGGG/GGGGG/GGGGG/GGGGG --turns --out out.json", 1, cure);
    sandbox.succeeds(&format!("garden {cure} --turns --out out.json"));
}

#[test]
fn a_garden_that_loses_its_paint_is_written_with_a_warning() {
    let sandbox = Sandbox::new();
    let flood = "garden --sample PWWOT/WCOWW/OPPWP/OCCWW/PWWWT --size 48x48 --out out.json";
    assert!(sandbox.succeeds(flood).stderr.contains("% pond, and has lost "));
    assert_eq!(sandbox.succeeds(&format!("{flood} --turns")).stderr, "");
    let island = sandbox.succeeds("garden --sample PPPPP/PWWWP/PWCWP/PWWWP/PPPPP --out out.json").stderr;
    assert!(island.contains("has no courtyard. Give the sample a way to walk to its courtyard."), "{island}");
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.json", &PLAN_1[..900]);
    let cases = [
        ("--size 3x9", "4 × 4 to 128 × 128"),
        ("--size 100000x100000", "4 × 4 to 128 × 128"),
        ("--size large", "such as 12x9"),
        ("--sample CPPPO", "five rows"),
        ("--preset moor", "water-court"),
        ("--truth -0.5", "from 0 to 1"),
        ("--truth NaN", "from 0 to 1"),
        ("--seed 4294967296", "--seed"),
        ("--count 2", "{seed}"),
        ("--from cut.json", "cut short"),
        ("--from absent.json", "absent.json"),
    ];
    for (flags, cause) in cases {
        sandbox.fails(&format!("garden {flags} --out out.json"), 2, cause);
    }
    sandbox.fails("garden --out out.gif", 2, ".json, .svg, .png");
    assert!(!sandbox.path("out.json").exists());
}

#[test]
fn a_batch_equals_its_seeds_grown_one_by_one() {
    let sandbox = Sandbox::new();
    sandbox.succeeds("garden --seed 7 --count 3 --jobs 2 --out batch-{seed}.json");
    for seed in 7..10 {
        sandbox.succeeds(&format!("garden --seed {seed} --out one.json"));
        assert_eq!(sandbox.read(&format!("batch-{seed}.json")), sandbox.read("one.json"));
    }
}

#[test]
fn a_poster_is_an_a3_svg_with_every_illusion_unless_the_plan_or_a_flag_says_otherwise() {
    let sandbox = with_plan(|_| ());
    let poster = |flags: &str| {
        sandbox.succeeds(&format!("garden --poster {flags} --out poster.svg"));
        String::from_utf8(sandbox.read("poster.svg")).unwrap()
    };
    let fresh = poster("--name Ours&theirs");
    assert!(fresh.contains(r#"width="420mm" height="297mm""#) && fresh.contains(">Ours&amp;theirs</text>"));
    assert!(fresh.contains(">KANIZSA<") && fresh.contains("PROOFS") && !poster("--no-answers").contains("PROOFS"));
    for classic in ["--illusions classic", "--from plan.json"].map(poster) {
        assert!(classic.contains(">EBBINGHAUS<") && !classic.contains("KANIZSA"));
    }
    sandbox.fails("garden --poster --out poster.png", 2, "a poster is an SVG");
    sandbox.fails("garden --no-answers --out garden.svg", 2, "--poster");
}
