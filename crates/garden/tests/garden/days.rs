//! The garden of a date.

use std::collections::BTreeSet;

use expect_test::expect_file;
use garden::{Command, Day, Guess, LinkError, Plan, Workspace};
use illusions::Illusion;
use serde_json::Value;

use crate::support::{ALL_STATIONS, ending, play};
use crate::tab::{Tab, answer_one};

fn new_year() -> Day {
    Day::new(2027, 1, 1).unwrap()
}

#[test]
fn a_days_garden_is_a_visit_whose_answers_stand_in_every_tab() {
    let (own, today) = (Tab::first(), new_year().dated("today"));
    let mut tab = Tab::open(&own.stores.browser, &today);
    let mut idle = Tab::open(&own.stores.browser, &today);
    assert!(tab.editor.is_visiting() && tab.editor.workspace().is_walking());
    assert_eq!((tab.plan(), new_year().undated(tab.editor.address())), (new_year().plan(), "today"));
    assert!(!tab.editor.is_unfinished(new_year()));

    answer_one(&mut tab);
    let played = answer_one(&mut tab);
    answer_one(&mut idle);
    tab.reload();
    idle.reload();
    assert_eq!(
        [tab.plan(), idle.plan(), Tab::open(&own.stores.browser, &today).plan()],
        [(); 3].map(|()| played.clone())
    );
    assert!(tab.editor.is_unfinished(new_year()));

    tab.apply([Command::LeaveWalk, Command::Regrow(1)]);
    tab.reload();
    assert!(!tab.editor.workspace().is_walking() && tab.plan() != played);
    assert!(tab.editor.follow_link(&today).unwrap().is_some(), "the change is offered back");
    assert_eq!(tab.plan(), played);
    tab.editor.go_home();
    assert_eq!([tab.plan(), Tab::open(&own.stores.browser, "").plan()], [own.plan(), own.plan()]);
}

#[test]
fn a_date_that_does_not_exist_is_named_as_the_cause() {
    for link in ["day=2027-02-30", "https://example.org/#day=", "day=tuesday"] {
        assert_eq!(Plan::from_link(link), Err(LinkError::NoSuchDay));
    }
    for link in ["Try https://example.org/#day=2027-01-01.", "day=2027-1-1", "#day=2027-01-01- or tomorrow's"] {
        assert_eq!(Plan::from_link(link), Ok(new_year().plan()), "{link}");
    }
    assert_eq!(new_year().in_words(), "1 January 2027");
}

#[test]
fn every_day_has_a_garden_of_its_own_with_many_illusions() {
    let mut links = BTreeSet::new();
    for day in std::iter::successors(Day::new(2028, 3, 14), |day| day.before()).take(28) {
        let mut workspace = Workspace::from_plan(day.plan());
        assert!(links.insert(workspace.plan().garden.cells.iter().map(|cell| cell.family).collect::<Vec<_>>()));
        workspace.apply_now(Command::StartWalk);
        let mut kinds: BTreeSet<Illusion> = BTreeSet::new();
        play(&mut workspace, ALL_STATIONS, |figure| {
            kinds.insert(figure.illusion);
            Guess::Same
        });
        let score = ending(&workspace).score;
        assert!(kinds.len() >= 5 && score.right() <= 4 && score.day == Some(day), "{day}: {kinds:?}");
    }
}

/// People compare scores across versions, so a change to a day's garden must be meant. The page's test reads this too.
#[test]
fn snapshots_hold_the_challenge_of_a_day() {
    let file: Value = serde_json::from_str(&Day::new(2027, 2, 1).unwrap().plan().to_json()).unwrap();
    expect_file!["../snapshots/day.json"].assert_eq(&format!("{}\n", file["walk"]["challenge"]));
}
