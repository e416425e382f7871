//! What every preset promises.

use garden::{Family, Garden, Material, PRESETS, Plan, Preset, Size};
use illusions::Illusion;

use crate::measures::{unevenness, variety};
use crate::support::{PLAIN, sample, size};

fn gardens(preset: &Preset, size: Size, seeds: u32) -> impl Iterator<Item = std::sync::Arc<Garden>> {
    (0..seeds).map(move |seed| Plan::grow(preset.sample, size, seed).expect(preset.name).garden)
}

#[test]
fn released_gardens_keep_their_titles() {
    for (letters, name) in [
        ("OOCPT/OOPPW/PPPPP/WWPCC/WWPPC", "Water court"),
        ("POOTC/CPPPP/PPCPP/PWWWW/COOWW", "Lakeside"),
        ("CWPWC/WWPWW/PPPPP/TCPOO/TCPOO", "Canals"),
        ("CTPTC/TCPCT/PPPPP/TCPOO/CTPOO", "Parterre"),
        ("OOPTT/OOPCC/PPPPP/OOPCT/OOPTC", "Palace"),
        ("WWPPW/WWWWW/CPWCT/WPCPW/CPPPP", "Meanders"),
        ("PPPWC/OOPWO/OOPWW/PWPWW/CCTWT", "Islands"),
        ("PWPPP/WPWTP/WWWCP/WWCOO/TPCOO", "Lagoons"),
    ] {
        assert_eq!(Plan::grow(sample(letters), Size::default(), 7).unwrap().title(), format!("{name} 7"));
        assert!(!Preset::named(name).unwrap().sample.has(Material::Grove), "{name}");
    }
}

fn mean(preset: &Preset, size: Size, measure: fn(&Garden) -> f64) -> f64 {
    gardens(preset, size, 5).map(|garden| measure(&garden)).sum::<f64>() / 5.0
}

#[test]
fn all_but_the_two_formal_presets_are_varied_and_four_are_uneven() {
    let informal = || PRESETS.iter().filter(|preset| !["Parterre", "Palace"].contains(&preset.name));
    for preset in informal() {
        let variety = mean(preset, size(32, 24), variety);
        println!("{}: variety {variety:.2}", preset.name);
        assert!(variety >= 0.6, "{}: {variety}", preset.name);
    }
    let unevenness = Vec::from_iter(informal().map(|it| (it.name, mean(it, size(72, 48), unevenness))));
    println!("unevenness: {unevenness:.2?}");
    assert!(unevenness.iter().filter(|(_, unevenness)| *unevenness >= 0.3).count() >= 4, "{unevenness:?}");
}

#[test]
fn every_preset_hosts_the_three_illusions_in_the_default_size() {
    for preset in &PRESETS {
        let hosts =
            |garden: &Garden, illusion| garden.size.positions().any(|pos| garden.illusion_at(pos) == Some(illusion));
        let whole =
            gardens(preset, Size::default(), 30).filter(|it| Illusion::CLASSIC.iter().all(|&one| hosts(it, one)));
        assert!(whole.count() >= 29, "{}", preset.name);
    }
}

#[test]
fn the_opening_garden_nearly_always_has_every_kind_of_room_and_two_medallions_to_compare() {
    let is_complete = |garden: &Garden| {
        let has =
            |family, context: &[u8]| garden.cells.iter().any(|it| it.family == family && context.contains(&it.context));
        [Family::Terrace, Family::Plaza, Family::GrandCourt, Family::Pond].into_iter().all(|it| has(it, &[0, 1]))
            && has(Family::Courtyard, &[0])
            && has(Family::Courtyard, &[1])
    };
    let complete = gardens(&PRESETS[0], Size::default(), 100).filter(|garden| is_complete(garden)).count();
    assert!(complete >= 95, "{complete} of 100");
}

#[test]
fn choosing_a_preset_switches_turn_and_mirror_off_until_it_is_asked_for_again() {
    use garden::{Command, Material, Pos, Workspace};
    let after = |commands: &[Command]| {
        let mut workspace = Workspace::new(7);
        [&[Command::SetTurns(true)], commands].concat().into_iter().for_each(|command| workspace.apply_now(command));
        (workspace.turns(), workspace.plan().turns, workspace.plan().draft == workspace.plan().sample)
    };
    let (choose, paint) =
        (|| Command::SetDraft(PRESETS[1].sample), || Command::Paint(Pos::new(0, 0), Material::Terrace));
    assert_eq!(after(&[choose()]), (false, true, false));
    assert_eq!(after(&[choose(), paint()]), (false, true, false));
    assert_eq!(after(&[choose(), Command::Grow(1)]), (false, false, true));
    assert_eq!(after(&[choose(), Command::SetTurns(true)]), (true, true, true));
    assert_eq!(after(&[choose(), Command::Undo, paint(), Command::Grow(1)]), (true, true, true));

    let painted_over = [paint(), choose(), paint()];
    assert_eq!(after(&[&painted_over[..], &[Command::Undo, Command::Undo]].concat()), (true, true, false));
    assert_eq!(after(&[choose(), paint(), Command::Undo, Command::Redo]), (false, true, false));
    let unfinished =
        Plan { draft: sample(PLAIN), ..Plan::grow_with(PRESETS[2].sample, true, Size::default(), 0).unwrap() };
    assert_eq!(after(&[choose(), paint(), Command::Open(unfinished)]), (true, true, false));
}

#[test]
fn turn_and_mirror_stays_off_for_a_repainted_preset_after_an_edit_and_a_reload() {
    use garden::{Command, Pos, Workspace};
    let mut workspace = Workspace::new(7);
    let paint = Command::Paint(Pos::new(0, 0), Material::Terrace);
    for command in [Command::SetTurns(true), Command::SetDraft(PRESETS[1].sample), paint, Command::Regrow(1)] {
        workspace.apply_now(command);
    }
    let mut reloaded = Workspace::from_plan(Plan::from_json(workspace.plan().to_stored_json().as_bytes()).unwrap());
    assert_eq!((reloaded.turns(), reloaded.plan().turns), (false, true));
    reloaded.apply_now(Command::Grow(1));
    assert_eq!((reloaded.plan().turns, reloaded.plan().draft_from_preset), (false, false));
}
