//! What a tab stores of its own garden, and what comes back.

use garden::{Command, Editor, Store, Stores};

use crate::storage::{QUOTA, Storage};
use crate::support::{lived_in, size};
use crate::tab::{Tab, answer_one, edits};

#[test]
fn a_reload_brings_back_the_tabs_own_garden_and_a_new_tab_opens_the_one_changed_last() {
    let mut one = Tab::first();
    let first = one.apply([Command::Open(lived_in())]);
    let mut other = Tab::open(&one.stores.browser, "");
    assert_eq!(other.plan(), first);
    let second = other.apply([Command::Regrow(9)]);
    one.reload();
    one.reload();
    assert_eq!([one.plan(), Tab::open(&one.stores.browser, "").plan()], [first, second]);
}

#[test]
fn a_plan_that_cannot_be_read_is_offered_until_it_has_been_saved() {
    let mut browser = Storage::new(QUOTA);
    browser.set("garden", "{ torn");
    let mut tab = Tab::open(&browser, "");
    tab.apply([Command::Regrow(3)]);
    tab.reload();
    assert_eq!(tab.editor.unreadable().unwrap().text, "{ torn");
    tab.editor.forget_unreadable();
    assert_eq!(Tab::open(&browser, "").editor.unreadable(), None);
}

#[test]
fn a_change_that_no_store_takes_is_reported() {
    let mut tab = Tab::open(&Storage::new(0), "");
    assert!(!tab.editor.save().is_at_risk);
    assert!(tab.editor.apply(Command::SetTruth(0.5)).is_none());
    assert!(tab.editor.save().is_at_risk);
}

#[test]
fn a_large_garden_is_stored_packed_and_comes_back_whole() {
    let mut tab = Tab::first();
    tab.apply([Command::Resize(size(48, 40)), Command::SetName("Wide".into()), Command::SetTruth(0.25)]);
    tab.apply(edits().into_iter().chain([Command::StartChallenge(3)]));
    let played = answer_one(&mut tab);
    assert!(2 * tab.stores.browser.used() < played.to_json().len());
    tab.reload();
    assert_eq!([tab.plan(), Tab::open(&tab.stores.browser, "").plan()], [played.clone(), played]);
}

#[test]
fn the_databases_copy_is_opened_only_by_a_new_tab_whose_store_is_behind() {
    let mut tab = Tab::first();
    let plan = tab.apply([Command::Open(lived_in())]);
    let copy = tab.editor.take_copy().unwrap();
    let newer = |tab: Storage, browser: Storage| Editor::open(Stores { tab, browser }, "", 3).0.newer_plan(&copy);
    assert_eq!(newer(Storage::new(QUOTA), Storage::new(QUOTA)), Some(plan));
    assert_eq!(newer(Storage::new(QUOTA), tab.stores.browser.clone()), None);
    assert_eq!(newer(tab.stores.tab.clone(), Storage::new(QUOTA)), None);
}

#[test]
fn a_plan_that_was_replaced_is_offered_once_after_a_reload() {
    let mut tab = Tab::first();
    let own = tab.apply(edits());
    tab.editor.open_plan(lived_in());
    tab.reload();
    assert_eq!((tab.editor.take_replaced(), tab.plan()), (Some(own), lived_in()));
    tab.reload();
    assert_eq!(tab.editor.take_replaced(), None);
}
