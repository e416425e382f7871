//! The field guide: what fills it, and that nothing empties it.

use std::collections::{BTreeMap, BTreeSet};

use garden::{Collection, Command, Day, FieldGuide, IllusionSet, Plan, Preset, Size, Store, Workspace};
use illusions::Illusion;

use crate::storage::{QUOTA, Storage};
use crate::support::{ALL_STATIONS, any_garden, challenge, is_wrong, play};

type Guide = FieldGuide<Storage>;

fn walk_the_route(guide: &mut Guide, plan: Plan, now: u64) -> Vec<Illusion> {
    let (route, mut workspace) = (plan.garden.route(), Workspace::from_plan(plan));
    workspace.apply_now(Command::StartWalk);
    let mut found = Vec::new();
    for pair in route.windows(2) {
        workspace.apply_now(Command::Step(pair[0].side_towards(pair[1]).unwrap()));
        found.extend(guide.observe(workspace.plan(), now));
    }
    found
}

/// A finished challenge whose first `right` answers were right.
fn finished(plan: Plan, right: usize) -> Plan {
    let mut workspace = challenge(plan, 1);
    play(&mut workspace, right, |figure| figure.answer());
    play(&mut workspace, ALL_STATIONS, is_wrong);
    workspace.plan().clone()
}

fn sync(guide: &mut Guide, database: &mut BTreeMap<String, String>) {
    database.extend(guide.refresh(database.clone()).put);
    guide.committed();
}

#[test]
fn walking_fills_every_page_once_with_where_it_was_first_found() {
    let mut guide = Guide::new(Storage::new(QUOTA));
    let mut firsts = BTreeMap::new();
    for seed in 0..36 {
        for illusion in walk_the_route(&mut guide, any_garden(seed), seed.into()) {
            assert_eq!(firsts.insert(illusion, seed), None);
        }
    }
    assert_eq!((guide.found(), firsts.len()), (12, 12));
    for (illusion, seed) in firsts {
        let (plan, (find, when)) = (any_garden(seed), guide.find(illusion).unwrap());
        assert!(plan.garden.stands_by(find.at, illusion) && find.garden == plan.title() && when == u64::from(seed));
    }
}

#[test]
fn a_hint_names_a_preset_that_grows_what_is_missing() {
    let bare = Plan::grow("OOOOO/OOOOO/OOOOO/OOOOO/OOOOO".parse().unwrap(), Size::default(), 0).unwrap();
    assert!(bare.hint(Illusion::Ponzo).contains("only the classic three"));
    let bare = Plan { illusions: Some(IllusionSet::All), ..bare };
    for illusion in Illusion::all() {
        let hint = bare.hint(illusion);
        let preset = Preset::named(hint.split_once("try growing ").unwrap().1.trim_end_matches('.')).unwrap();
        let grow = |seed| Plan::grow(preset.sample, Size::default(), seed).unwrap().with_illusions(IllusionSet::All);
        let with_it = (0..10).filter(|&seed| !grow(seed).hint(illusion).contains("none")).count();
        assert!(with_it >= 8, "{with_it} of 10: {hint}");
    }
}

#[test]
fn bests_count_the_first_play_of_each_challenge() {
    let (mut guide, today) = (Guide::new(Storage::new(QUOTA)), Day::new(2027, 3, 1).unwrap());
    assert_eq!(guide.bests(today), []);
    let days = Vec::from_iter(std::iter::successors(Some(today), |day| day.before()).take(5));
    for (now, (day, right)) in (0..).zip([(4, 2), (2, 5), (1, 3), (1, 7)]) {
        guide.observe(&finished(days[day].plan(), right), now);
    }
    assert_eq!((guide.scores().len(), guide.best().unwrap().right(), guide.streak(today)), (3, 5, 2));
    guide.observe(&finished(today.plan(), 0), 9);
    assert_eq!((guide.streak(today), guide.streak(Day::new(2027, 3, 3).unwrap())), (3, 0));
    assert_eq!(guide.bests(today).len(), 4);
}

#[test]
fn two_tabs_add_up_and_either_stored_copy_restores_the_other() {
    let (store, mut database) = (Storage::new(QUOTA), BTreeMap::new());
    let [mut one, mut other] = [(); 2].map(|()| Guide::new(store.clone()));
    let found = [walk_the_route(&mut one, any_garden(0), 1), walk_the_route(&mut other, any_garden(8), 2)];
    let all = BTreeSet::from_iter(found.concat()).len();
    assert!(found.iter().all(|found| found.len() < all));
    one.write_store();
    other.write_store();
    let mut later = Guide::new(store.clone());
    assert_eq!(later.found(), all);

    sync(&mut later, &mut database);
    let emptied = Storage::new(QUOTA);
    sync(&mut Guide::new(emptied.clone()), &mut database);
    assert_eq!(*emptied.items.borrow(), *store.items.borrow());
}

#[test]
fn a_full_store_is_a_risk_until_the_database_answers() {
    let mut guide = Guide::new(Storage::new(0));
    walk_the_route(&mut guide, any_garden(0), 1);
    guide.write_store();
    assert!(guide.is_at_risk());
    sync(&mut guide, &mut BTreeMap::new());
    assert!(!guide.is_at_risk());
}

#[test]
fn a_backup_carries_the_guide_and_rescues_a_damaged_note_without_writing_over_it() {
    let mut store = Storage::new(QUOTA);
    let mut collection = Collection::new(store.clone());
    walk_the_route(&mut collection.guide, any_garden(0), 1);
    collection.guide.observe(&finished(any_garden(0), 4), 2);
    collection.guide.write_store();
    let (backup, notes) = (collection.export(), collection.guide.note_count());

    let mut elsewhere = Collection::new(Storage::new(QUOTA));
    assert_eq!([(); 2].map(|()| elsewhere.import(backup.as_bytes(), 3).unwrap().notes), [notes, 0]);
    assert_eq!(elsewhere.export(), backup);
    let report = elsewhere.import(backup.replacen("noted_at", "torn", 1).as_bytes(), 3).unwrap();
    assert!(report.to_string().contains("Skipped 1 note that could not be read"), "{report}");

    let key = store.keys().remove(0);
    store.set(&key, "{ torn");
    let mut damaged = Collection::new(store.clone());
    assert_eq!(damaged.import(backup.as_bytes(), 3).unwrap().notes, 1);
    damaged.guide.write_store();
    assert_eq!((Collection::new(store.clone()).export(), store.get(&key).unwrap()), (backup, "{ torn".to_owned()));
}
