//! Links and gifts lead to visits, which leave the visitor's own garden alone.

use garden::{Command, Editor, LinkError, Material, Pos};

use crate::storage::{QUOTA, Storage};
use crate::support::lived_in;
use crate::tab::{Tab, answer_one, edits, link};

#[test]
fn edits_on_a_visit_outlast_reloads_and_leave_the_own_garden_alone() {
    let own = Tab::first();
    let mut tab = Tab::open(&own.stores.browser, &link(5));
    let edited = tab.apply(edits());
    for _ in 0..2 {
        tab.reload();
        assert_eq!((tab.editor.is_visiting(), tab.plan()), (true, edited.clone()));
    }
    let left = tab.editor.go_home().expect("the changes are offered back");
    assert_eq!((tab.plan(), tab.editor.address()), (own.plan(), ""));
    tab.editor.return_to(left);
    assert_eq!((tab.plan(), tab.editor.address()), (edited, &*link(5)));
}

#[test]
fn a_second_link_offers_the_changed_first_visit_back() {
    let mut tab = Tab::first();
    tab.editor.follow_link(&link(5)).unwrap();
    let edited = tab.apply(edits());
    assert_eq!(tab.editor.follow_address(&link(6)).unwrap().unwrap().plan, edited);
    assert!(tab.editor.follow_address("").unwrap().is_none(), "nothing was changed there");
}

#[test]
fn make_it_mine_outlasts_a_reload_and_a_restart() {
    let mut tab = Tab::first();
    let own = tab.plan();
    tab.editor.follow_link(&link(5)).unwrap();
    let visited = tab.plan();
    assert_eq!(tab.editor.adopt(), Some(own));
    tab.editor.share();
    tab.reload();
    assert_eq!((tab.editor.is_visiting(), tab.plan()), (false, visited.clone()));
    assert_eq!(Tab::open(&tab.stores.browser, "").plan(), visited);
}

#[test]
fn copying_a_link_never_makes_a_visitor_of_the_owner() {
    let mut tab = Tab::first();
    let code = tab.editor.share();
    let own =
        tab.apply([Command::SetTruth(0.5), Command::ShowRoute(true), Command::Paint(Pos::new(0, 0), Material::Pond)]);
    tab.reload();
    assert_eq!((tab.editor.is_visiting(), tab.plan(), tab.editor.address()), (false, own, &*code));
    tab.apply([Command::Regrow(3)]);
    assert_eq!(tab.editor.address(), "");
}

#[test]
fn a_visit_to_ones_own_garden_is_still_a_visit_after_a_reload() {
    let mut tab = Tab::first();
    let code = tab.editor.share();
    tab.editor.follow_link(&code).unwrap();
    let edited = tab.apply(edits());
    tab.reload();
    assert_eq!((tab.editor.is_visiting(), tab.plan()), (true, edited));
    tab.editor.go_home();
    tab.editor.share();
    tab.reload();
    assert!(!tab.editor.is_visiting());
}

#[test]
fn a_walk_goes_on_after_a_reload_at_home_or_on_a_visit() {
    for address in [String::new(), link(5)] {
        let mut tab = Tab::open(&Storage::new(QUOTA), &address);
        let (route, station) = (tab.plan().garden.route(), tab.plan().walk_view().stations[0].at);
        let steps = route.windows(2).take_while(|pair| pair[0] != station);
        let steps = steps.map(|pair| Command::Step(pair[0].side_towards(pair[1]).unwrap()));
        let walked = tab.apply([Command::StartWalk].into_iter().chain(steps));
        tab.reload();
        let workspace = tab.editor.workspace();
        assert_eq!((workspace.is_walking(), workspace.study(), workspace.plan()), (true, Some(0), &walked));

        let (elsewhere, _) = Editor::open(tab.stores.clone(), &link(6), 0);
        assert!(!elsewhere.workspace().is_walking());
    }
}

#[test]
fn a_link_that_arrives_during_a_growth_ends_it() {
    let mut tab = Tab::first();
    let (own, job) = (tab.plan(), tab.editor.apply(Command::Regrow(3)).unwrap());
    tab.editor.follow_link(&link(5)).unwrap();
    assert_eq!(tab.apply([Command::Finish(job.run(&mut |_| ()))]).to_link(), link(5));
    tab.editor.go_home();
    assert_eq!((tab.editor.workspace().is_busy(), tab.plan()), (false, own));
}

#[test]
fn a_damaged_link_leaves_the_own_garden() {
    let tab = Tab::first();
    let (editor, error) = Editor::open(tab.stores.clone(), &link(5)[..40], 0);
    assert_eq!((error, editor.workspace().plan()), (Some(LinkError::Damaged), &tab.plan()));
}

#[test]
fn a_visited_garden_that_is_made_mine_is_reported_if_no_store_takes_it() {
    let mut tab = Tab::open(&Storage::new(0), &link(5));
    tab.editor.adopt();
    assert!(tab.editor.save().is_at_risk);
}

#[test]
fn making_one_garden_mine_leaves_the_changed_visit_of_a_closed_tab() {
    let mut tab = Tab::first();
    let changed = Tab::open(&tab.stores.browser, &link(4)).apply(edits());
    tab.editor.follow_link(&link(5)).unwrap();
    tab.editor.adopt();
    assert_eq!(Tab::open(&tab.stores.browser, "").editor.take_left_visit().map(|left| left.plan), Some(changed));
}

#[test]
fn a_gift_opens_into_a_walk_with_nothing_given_away() {
    let (editor, _) = Editor::<Storage>::open_gift(&lived_in().to_gift_link(), 0);
    let (workspace, plan) = (editor.workspace(), editor.workspace().plan());
    assert_eq!((workspace.is_walking(), plan.truth, plan.show_route), (true, 0.0, false));
    assert_eq!(plan.garden, lived_in().garden);
}

#[test]
fn a_changed_visit_whose_tab_was_closed_is_offered_once_to_a_new_tab() {
    let browser = Storage::new(QUOTA);
    let mut visitor = Tab::open(&browser, &link(4));
    assert!(Tab::open(&browser, "").editor.take_left_visit().is_none());
    let changed = visitor.apply(edits());
    let mut later = Tab::open(&browser, "");
    let left = later.editor.take_left_visit().unwrap();
    assert!(Tab::open(&browser, "").editor.take_left_visit().is_none());
    later.editor.return_to(left);
    assert_eq!((later.editor.is_visiting(), later.plan()), (true, changed));
    later.editor.adopt();
    assert!(Tab::open(&browser, "").editor.take_left_visit().is_none());
}

#[test]
fn opening_a_plan_ends_a_visit_whose_changes_wait_at_its_link() {
    let mut tab = Tab::first();
    let own = tab.plan();
    tab.editor.follow_link(&link(4)).unwrap();
    let changed = tab.apply(edits());
    assert_eq!(tab.editor.open_plan(lived_in()), own);
    tab.reload();
    assert_eq!((tab.editor.is_visiting(), tab.plan()), (false, lived_in()));
    tab.editor.follow_link(&link(4)).unwrap();
    assert_eq!(tab.plan(), changed);
}

#[test]
fn a_link_and_a_gift_carry_a_challenge_without_its_answers() {
    let mut tab = Tab::first();
    let (plain, unplayed) = (tab.editor.share(), tab.apply([Command::StartChallenge(5)]));
    let played = answer_one(&mut tab);
    let link = tab.editor.share();
    tab.reload();
    assert_eq!((tab.editor.is_visiting(), tab.plan()), (false, played));

    // Even someone who owns the same garden is led into the challenge.
    let mut friend = Tab::first();
    friend.editor.follow_address(&link).unwrap();
    for editor in [friend.editor, Editor::open_gift(&link, 0).0] {
        assert_eq!((editor.workspace().is_walking(), &editor.workspace().plan().walk), (true, &unplayed.walk));
    }
    tab.apply([Command::LeaveWalk]);
    assert_eq!(tab.editor.share(), plain);
}
