use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use garden::{Collection, CollectionError, MEMORY_ONLY, PRESETS, Plan, ReadError, Store};

use crate::support::{lived_in, opening, size};

/// The smallest allowance among browsers: 5 MiB, at two bytes a character.
const QUOTA: usize = (5 << 20) / 2;

/// Clones share their contents, as tabs do.
#[derive(Clone)]
struct Storage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: usize,
}

impl Storage {
    fn new(quota: usize) -> Storage {
        Storage { items: Rc::default(), quota }
    }

    fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for Storage {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let fits = self.used() + key.len() + value.len() <= self.quota;
        if fits {
            self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

fn holding(storage: &Storage, seeds: std::ops::Range<u32>) -> Collection<Storage> {
    let mut collection = Collection::new(storage.clone());
    for seed in seeds {
        collection.keep(&opening(size(4, 4), seed), &format!("id{seed}"), seed.into()).unwrap();
    }
    collection
}

fn seeds(collection: &Collection<Storage>) -> Vec<u32> {
    collection.list().entries.iter().map(|entry| entry.plan.garden.seed).collect()
}

#[test]
fn a_kept_garden_is_exact_and_copies_get_names_of_their_own() {
    let (storage, plan) = (Storage::new(QUOTA), lived_in());
    for now in 0..3 {
        Collection::new(storage.clone()).keep(&plan, "same id", now).unwrap();
    }
    let entries = Collection::new(storage).list().entries;
    assert_eq!(entries[2].plan, plan);
    assert_eq!(
        [&entries[1].name, &entries[0].name],
        [&format!("{} (2)", plan.title()), &format!("{} (3)", plan.title())]
    );
}

#[test]
fn rename_remove_and_undo() {
    let mut collection = holding(&Storage::new(QUOTA), 0..3);
    assert_eq!(collection.rename("id1", "  "), Err(CollectionError::BlankName));
    collection.rename("id1", " <i>Moss</i>\n").unwrap();
    let before = collection.list();
    assert_eq!(before.entries[1].name, "<i>Moss</i>");

    collection.remove("id1").unwrap();
    assert_eq!((seeds(&collection), collection.remove("id1")), (vec![2, 0], Err(CollectionError::Gone)));
    collection.undo_remove().unwrap();
    assert_eq!((collection.list(), collection.undo_remove()), (before, Err(CollectionError::NothingRemoved)));
}

#[test]
fn two_tabs_share_twelve_places_and_the_thirteenth_is_refused() {
    let storage = Storage::new(QUOTA);
    let (mut one, other) = (holding(&storage, 0..6), holding(&storage, 6..12));
    assert_eq!(one.keep(&lived_in(), "late", 99), Err(CollectionError::Full));
    assert_eq!((seeds(&one), seeds(&other).len()), ((0..12).rev().collect(), 12));
}

#[test]
fn twelve_32_by_24_gardens_fit_in_the_quota() {
    let storage = Storage::new(QUOTA);
    let mut collection = Collection::new(storage.clone());
    for (seed, preset) in (0..12).zip(PRESETS.iter().cycle()) {
        let entry = collection.keep(&Plan::grow(preset.sample, size(32, 24), seed).unwrap(), "id", 0).unwrap();
        assert!(entry.stored && entry.plan.recording.is_some());
    }
    println!("{} characters", storage.used());
}

#[test]
fn blocked_storage_keeps_gardens_in_memory_and_says_so() {
    let collection = holding(&Storage::new(0), 0..2);
    assert_eq!((seeds(&collection), collection.list().warning()), (vec![1, 0], Some(MEMORY_ONLY.to_owned())));
    let mut elsewhere = holding(&Storage::new(QUOTA), 0..0);
    assert_eq!(elsewhere.import(collection.export().as_bytes(), 77).unwrap().added, 2);
}

#[test]
fn a_damaged_entry_costs_only_itself_and_stays_in_storage() {
    let storage = Storage::new(QUOTA);
    let mut collection = holding(&storage, 0..3);
    let (backup, key) = (collection.export(), storage.keys().remove(1));
    storage.items.borrow_mut().get_mut(&key).unwrap().truncate(100);
    assert_eq!((seeds(&collection), collection.list().damaged), (vec![2, 0], 1));

    assert_eq!(collection.import(backup.as_bytes(), 77).unwrap().added, 1);
    assert_eq!((seeds(&collection), storage.get(&key).unwrap().len()), (vec![2, 1, 0], 100));
}

#[test]
fn import_merges_never_replaces_and_stops_at_twelve() {
    let mut source = holding(&Storage::new(QUOTA), 0..6);
    source.rename("id5", "Renamed elsewhere").unwrap();
    let mut collection = holding(&Storage::new(QUOTA), 5..15);
    let report = collection.import(source.export().as_bytes(), 77).unwrap();
    assert_eq!(
        report.to_string(),
        "Added 2 gardens. Skipped 1 already in the collection. Skipped 3 past the limit of 12: remove some, then import again."
    );
    assert!(collection.list().entries.iter().all(|entry| entry.name != "Renamed elsewhere"));
}

#[test]
fn import_takes_a_single_plan_once_and_refuses_other_files() {
    let mut collection = holding(&Storage::new(QUOTA), 0..0);
    let plan = lived_in().to_json();
    assert_eq!([0, 1].map(|_| collection.import(plan.as_bytes(), 77).unwrap().added), [1, 0]);
    assert_eq!(collection.list().entries[0].kept_at, 77);
    assert_eq!(collection.import(&plan.as_bytes()[..500], 77), Err(ReadError::CutShort));
    assert!(collection.import(b"{}", 77).unwrap_err().to_string().contains("not a collection"));
}

#[test]
fn a_version_1_collection_imports_whole() {
    let backup = include_str!("../fixtures/collection-1.json");
    let mut collection = holding(&Storage::new(QUOTA), 0..0);
    assert_eq!(collection.import(backup.as_bytes(), 77).unwrap().to_string(), "Added 2 gardens.");
    assert_eq!(collection.export(), backup);
}

#[test]
fn version_1_storage_is_read() {
    let backup: serde_json::Value = serde_json::from_str(include_str!("../fixtures/collection-1.json")).unwrap();
    let (mut storage, entry) = (Storage::new(QUOTA), &backup["gardens"][0]);
    storage.set(&format!("kept/{}", entry["id"].as_str().unwrap()), &entry.to_string());
    assert_eq!(Collection::new(storage).list().entries[0].name, entry["name"]);
}
