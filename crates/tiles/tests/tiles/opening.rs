//! A sample as it comes into an editor: its trial, its size, and what its groups are called.

use mapgen::{Amount, Command, Editor, Effect, MapSource, Settings, Speed, Worker};
use tiles::presets::Preset;
use tiles::workspace::{self, TileSource, Work};

use crate::support::{bundle, seeded};
use crate::village::{MAP, SHEET, work_of};

fn starts_a_run(effects: &[Effect<TileSource>]) -> bool {
    effects.iter().any(|effect| matches!(effect, Effect::Send(_)))
}

/// What the user is told, once the worker has answered all that it is asked.
fn told(editor: &mut Editor<TileSource>, mut effects: Vec<Effect<TileSource>>) -> String {
    let (mut worker, mut told) = (Worker::default(), String::new());
    while let Some(effect) = effects.pop() {
        match effect {
            Effect::Send(request) => {
                effects.extend(editor.apply(Command::Reply(worker.handle(request, &|| 0.0).unwrap()), 0.0));
            }
            Effect::Warn(words) | Effect::Offer(words) => told += &words,
            _ => {}
        }
    }
    told
}

#[test]
fn a_run_waits_for_a_trial_made_elsewhere_and_gives_the_same_map() {
    let [work, mut unaided] = [(); 2].map(|()| work_of(MAP, seeded(16, 16, 3)));
    let (mut editor, effects) = Editor::open(work.clone(), Speed::AtOnce, 0.0);
    assert!(!starts_a_run(&effects) && !starts_a_run(&editor.apply(Command::Tick(16.0), 16.0)));
    let stored = workspace::save_at_once(editor.document());
    assert_eq!((workspace::restore(&stored).unwrap(), work.is_ready()), (work.clone(), false));

    work.source().take_finding(work.source().tileset.trial().unwrap().shortcoming());
    let effects = editor.apply(Command::Tick(0.0), 16.0);
    assert_eq!(told(&mut editor, effects), "");
    unaided.grow(mapgen::Regrow::Everything).unwrap();
    assert_eq!(editor.document(), &unaided);
    assert_eq!(workspace::save_at_once(editor.document()), workspace::save(&unaided));
}

#[test]
fn a_presets_size_gives_way_to_a_larger_sample_and_the_users_own_stays() {
    let files = bundle(&[("village.tmx", MAP.as_bytes()), ("village.png", SHEET)]);
    let size_after = |work: &Work| match workspace::open_files(work, &files).unwrap() {
        workspace::Command::Replace(opened) => opened.settings().size(),
        other => panic!("{other:?}"),
    };
    let (sample, mut work) = (work_of(MAP, seeded(8, 8, 0)).source().tileset.sample().unwrap(), Preset::Canals.work());
    assert!(sample.width > work.settings().width && sample.height > work.settings().height);
    assert_eq!(size_after(&work), sample.size());
    work.set_settings(Settings::new(7, 5)).unwrap();
    assert_eq!(size_after(&work), (7, 5));
}

#[test]
fn a_failure_and_a_lost_rule_call_an_object_by_its_title() {
    let work = work_of(MAP, seeded(8, 8, 0));
    let tree = work.source().tileset.features().iter().find(|it| it.group.name == "object:33").unwrap().clone();
    let titled = work.source().legend().titled("object:33, object:330, terrain:Water or layer:World");
    assert_eq!(titled, format!("{}, object:330, Water or layer:World", tree.title));

    work.source().take_finding(Some(tiles::Shortcoming::Copies));
    let (mut editor, mut settings) = (Editor::open(work, Speed::AtOnce, 0.0).0, seeded(8, 8, 0));
    settings.rules.set(Amount { name: tree.group.name, at_least: Some(99), at_most: None });
    let effects = editor.apply(Command::Configure(settings), 0.0);
    let failure = told(&mut editor, effects);
    let effects = editor.apply_to_source(workspace::Command::Replace(Box::new(Preset::Canals.work())), 0.0);
    for words in [failure, told(&mut editor, effects)] {
        assert!(words.contains(&format!("at least 99 of {}", tree.title)), "{words}");
    }
}
