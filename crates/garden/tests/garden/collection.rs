use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use document::ReadError;
use garden::{Collection, CollectionError, Plan, Store, Writes};

use crate::storage::{QUOTA, Storage};
use crate::support::{lived_in, opening, size};

const COLLECTION_1: &str = include_str!("../fixtures/collection-1.json");

type Tab = Collection<Storage>;

struct Browser {
    storage: Storage,
    database: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Browser {
    fn new(quota: usize) -> Browser {
        Browser { storage: Storage::new(quota), database: Rc::default() }
    }

    fn tab(&self) -> Tab {
        let mut tab = Collection::new(self.storage.clone());
        self.sync(&mut tab);
        tab
    }

    fn holding(&self, seeds: Range<u32>) -> Tab {
        let mut tab = self.tab();
        seeds.for_each(|seed| keep(&mut tab, seed));
        self.sync(&mut tab);
        tab
    }

    /// A transaction, of whose end the tab has yet to hear.
    fn write(&self, tab: &mut Tab) -> Writes {
        tab.refresh(self.database.borrow().clone());
        let writes = tab.writes();
        self.database.borrow_mut().retain(|id, _| !writes.delete.contains(id));
        self.database.borrow_mut().extend(writes.put.clone());
        writes
    }

    fn sync(&self, tab: &mut Tab) {
        let writes = self.write(tab);
        tab.committed(writes);
    }

    /// As a released page keeps them.
    fn keep_the_old_way(&self, seeds: Range<u32>) {
        for seed in seeds {
            let plan = small(seed).to_json();
            let entry = format!(r#"{{"id":"old{seed}","name":"Old {seed}","kept_at":{seed},"plan":{plan}}}"#);
            assert!(self.storage.clone().set(&format!("kept/old{seed}"), &entry));
        }
    }
}

fn small(seed: u32) -> Plan {
    opening(size(4, 4), seed)
}

fn keep(tab: &mut Tab, seed: u32) {
    tab.keep(&small(seed), &format!("id{seed}"), seed.into()).unwrap();
}

fn seeds(tab: &Tab) -> Vec<u32> {
    tab.list().entries.iter().map(|entry| entry.plan.garden.seed).collect()
}

#[test]
fn a_kept_garden_is_exact_and_copies_get_names_of_their_own() {
    let (browser, plan) = (Browser::new(QUOTA), lived_in());
    for now in 0..3 {
        // Before the tab has read the database.
        let mut tab = Collection::new(browser.storage.clone());
        tab.keep(&plan, "same id", now).unwrap();
        browser.sync(&mut tab);
    }
    let entries = browser.tab().list().entries;
    assert_eq!(entries[2].plan, plan);
    assert_eq!(
        [&entries[1].name, &entries[0].name],
        [&format!("{} (2)", plan.title()), &format!("{} (3)", plan.title())]
    );
}

#[test]
fn rename_and_remove_and_every_removal_can_be_undone() {
    let browser = Browser::new(QUOTA);
    let mut tab = browser.holding(0..3);
    assert_eq!(tab.rename("id1", "  "), Err(CollectionError::BlankName));
    tab.rename("id1", " <i>Moss</i>\n").unwrap();
    browser.sync(&mut tab);
    let before = browser.tab().list();
    assert_eq!(before.entries[1].name, "<i>Moss</i>");

    tab.remove("id1").unwrap();
    tab.remove("id2").unwrap();
    browser.sync(&mut tab);
    assert_eq!((seeds(&browser.tab()), tab.remove("id1")), (vec![0], Err(CollectionError::Gone)));
    let undone = [(); 3].map(|()| tab.undo_remove());
    assert_eq!(undone, [Ok(()), Ok(()), Err(CollectionError::NothingRemoved)]);
    browser.sync(&mut tab);
    assert_eq!(browser.tab().list(), before);
}

#[test]
fn two_tabs_that_reach_for_the_last_place_do_not_both_get_it() {
    let browser = Browser::new(QUOTA);
    let (mut one, mut other) = (browser.holding(0..11), browser.tab());
    keep(&mut one, 11);
    keep(&mut other, 12);
    browser.sync(&mut other);
    browser.sync(&mut one);
    assert_eq!([one.find("id11").is_some(), other.find("id12").is_some()], [true, false]);
    assert_eq!(seeds(&browser.tab()), (0..12).rev().collect::<Vec<_>>());
    assert_eq!(other.keep(&lived_in(), "late", 99), Err(CollectionError::Full));
}

#[test]
fn twelve_gardens_last_that_are_each_too_large_for_the_store() {
    let browser = Browser::new(100);
    browser.holding(0..12);
    let listing = browser.tab().list();
    assert_eq!((listing.entries.len(), listing.warning()), (12, None));
}

#[test]
fn a_reload_in_the_middle_of_a_change_loses_nothing() {
    for is_written in [false, true] {
        let browser = Browser::new(QUOTA);
        let mut tab = browser.holding(0..2);
        tab.remove("id0").unwrap();
        browser.sync(&mut tab);
        tab.undo_remove().unwrap();
        tab.rename("id1", "Moss").unwrap();
        keep(&mut tab, 2);
        is_written.then(|| browser.write(&mut tab));
        let reloaded = browser.tab();
        assert_eq!((seeds(&reloaded), &*reloaded.find("id1").unwrap().name), (vec![2, 1, 0], "Moss"));
        assert_eq!(browser.storage.used(), 0);
    }
}

#[test]
fn a_change_made_during_a_transaction_waits_for_the_next() {
    let browser = Browser::new(QUOTA);
    let mut tab = browser.tab();
    (0..2).for_each(|seed| keep(&mut tab, seed));
    let writes = browser.write(&mut tab);
    tab.rename("id0", "Moss").unwrap();
    tab.remove("id1").unwrap();
    tab.committed(writes);
    browser.sync(&mut tab);
    assert_eq!(browser.tab().list().entries.iter().map(|entry| &entry.name).collect::<Vec<_>>(), ["Moss"]);
}

#[test]
fn released_storage_is_deleted_only_once_it_is_in_the_database() {
    let browser = Browser::new(QUOTA);
    browser.keep_the_old_way(0..3);
    let before = browser.storage.items.borrow().clone();
    let mut tab = Collection::new(browser.storage.clone());
    assert!(tab.is_ahead());
    tab.failed();
    assert_eq!((seeds(&tab), tab.list().at_risk()), (vec![2, 1, 0], None));

    let writes = browser.write(&mut tab);
    assert_eq!(*browser.storage.items.borrow(), before);
    tab.committed(writes);
    assert_eq!((browser.storage.used(), seeds(&browser.tab())), (0, vec![2, 1, 0]));
}

#[test]
fn gardens_that_a_released_page_adds_later_are_kept_beyond_twelve() {
    let browser = Browser::new(QUOTA);
    browser.holding(0..12);
    browser.keep_the_old_way(12..14);
    let mut tab = browser.tab();
    assert!(tab.list().tally().starts_with("14 kept"));
    tab.remove("id3").unwrap();
    assert_eq!(tab.keep(&lived_in(), "late", 99), Err(CollectionError::Full));
    tab.undo_remove().unwrap();
    browser.sync(&mut tab);
    assert_eq!(seeds(&browser.tab()).len(), 14);
}

#[test]
fn without_a_database_the_store_takes_what_it_can_and_the_rest_is_named() {
    let browser = Browser::new(small(0).to_json().len() * 3 / 2);
    let mut tab = Collection::new(browser.storage.clone());
    (0..2).for_each(|seed| keep(&mut tab, seed));
    tab.failed();
    let at_risk = tab.list().at_risk().unwrap();
    assert!(at_risk.contains("“Water court 1”") && !at_risk.contains("Water court 0"), "{at_risk}");
    assert_eq!(seeds(&Collection::new(browser.storage.clone())), [0]);
    assert_eq!(Browser::new(QUOTA).tab().import(tab.export().as_bytes(), 77).unwrap().added, 2);

    browser.sync(&mut tab);
    assert_eq!((tab.list().warning(), seeds(&browser.tab())), (None, vec![1, 0]));
}

#[test]
fn a_damaged_entry_costs_only_itself_and_stays_where_it_is() {
    let browser = Browser::new(QUOTA);
    let backup = browser.holding(0..3).export();
    browser.database.borrow_mut().get_mut("id1").unwrap().truncate(100);
    browser.storage.clone().set("kept/torn", "{");
    let mut tab = browser.tab();
    assert_eq!((seeds(&tab), tab.list().damaged), (vec![2, 0], 2));

    assert_eq!(tab.import(backup.as_bytes(), 77).unwrap().added, 1);
    browser.sync(&mut tab);
    assert_eq!((seeds(&tab), browser.database.borrow()["id1"].len()), (vec![2, 1, 0], 100));
    assert_eq!(browser.storage.keys(), ["kept/torn"]);
}

#[test]
fn import_merges_never_replaces_and_stops_at_twelve() {
    let mut source = Browser::new(QUOTA).holding(0..6);
    source.rename("id5", "Renamed elsewhere").unwrap();
    let mut collection = Browser::new(QUOTA).holding(5..15);
    let report = collection.import(source.export().as_bytes(), 77).unwrap();
    assert_eq!(
        report.to_string(),
        "Added 2 gardens. Skipped 1 already in the collection. Skipped 3 past the limit of 12: remove some, then import again."
    );
    assert!(collection.list().entries.iter().all(|entry| entry.name != "Renamed elsewhere"));
}

#[test]
fn import_takes_a_single_plan_once_and_refuses_other_files() {
    let mut collection = Browser::new(QUOTA).holding(0..0);
    let plan = lived_in().to_json();
    assert_eq!([0, 1].map(|_| collection.import(plan.as_bytes(), 77).unwrap().added), [1, 0]);
    assert_eq!(collection.list().entries[0].kept_at, 77);
    assert_eq!(collection.import(&plan.as_bytes()[..500], 77), Err(ReadError::CutShort));
    assert!(collection.import(b"{}", 77).unwrap_err().to_string().contains("not a collection"));
}

#[test]
fn a_version_1_collection_imports_whole() {
    let mut collection = Browser::new(QUOTA).holding(0..0);
    assert_eq!(collection.import(COLLECTION_1.as_bytes(), 77).unwrap().to_string(), "Added 2 gardens.");
    assert_eq!(collection.export(), COLLECTION_1);
}

#[test]
fn version_1_storage_moves_over_whole() {
    let (browser, backup) = (Browser::new(QUOTA), serde_json::from_str::<serde_json::Value>(COLLECTION_1).unwrap());
    for entry in backup["gardens"].as_array().unwrap() {
        browser.storage.clone().set(&format!("kept/{}", entry["id"].as_str().unwrap()), &entry.to_string());
    }
    browser.tab();
    assert_eq!(browser.storage.used(), 0);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&browser.tab().export()).unwrap(), backup);
}

#[test]
fn two_gardens_with_one_long_name_are_told_apart() {
    let (mut tab, mut plan) = (Browser::new(QUOTA).tab(), lived_in());
    plan.set_name(&"long ".repeat(40));
    let [first, second] = [1, 2].map(|now| tab.keep(&plan, "id", now).unwrap());
    assert_eq!(tab.find(&first).unwrap().name, plan.title());
    assert!(tab.find(&second).unwrap().name.ends_with("… (2)"));
}
