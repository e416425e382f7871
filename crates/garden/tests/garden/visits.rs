//! A tab from its opening to its reload, with its stores, its address and its worker's replies.

use garden::{Command, Day, Editor, LinkError, Material, Plan, Pos, Store, Stores, Tool};

use crate::storage::{QUOTA, Storage};
use crate::support::{lived_in, opening, size, stroke};

struct Tab {
    editor: Editor<Storage>,
    stores: Stores<Storage>,
}

impl Tab {
    fn open(browser: &Storage, address: &str) -> Tab {
        let stores = Stores { tab: Storage::new(QUOTA), browser: browser.clone() };
        let (mut editor, error) = Editor::open(stores.clone(), address, 1);
        assert_eq!(error, None);
        editor.save();
        Tab { editor, stores }
    }

    fn first() -> Tab {
        Tab::open(&Storage::new(QUOTA), "")
    }

    fn apply(&mut self, commands: impl IntoIterator<Item = Command>) -> Plan {
        for command in commands {
            let mut next = self.editor.apply(command);
            while let Some(job) = next {
                next = self.editor.apply(Command::Finish(job.run(&mut |_| ())));
            }
        }
        assert!(!self.editor.save().is_at_risk);
        self.plan()
    }

    fn reload(&mut self) {
        self.editor.save();
        self.editor = Editor::open(self.stores.clone(), self.editor.address(), 2).0;
    }

    fn plan(&self) -> Plan {
        self.editor.workspace().plan().clone()
    }
}

fn link(seed: u32) -> String {
    opening(size(8, 6), seed).to_link()
}

fn edits() -> [Command; 3] {
    [Command::SelectTool(Tool::Freeze), stroke(&[(1, 1), (2, 2)]), Command::Paint(Pos::new(0, 0), Material::Pond)]
}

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
fn a_gift_opens_into_a_walk_with_nothing_given_away() {
    let (editor, _) = Editor::<Storage>::open_gift(&lived_in().to_gift_link(), 0);
    let (workspace, plan) = (editor.workspace(), editor.workspace().plan());
    assert_eq!((workspace.is_walking(), plan.truth, plan.show_route), (true, 0.0, false));
    assert_eq!(plan.garden, lived_in().garden);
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
fn a_plan_that_was_replaced_is_offered_once_after_a_reload() {
    let mut tab = Tab::first();
    let own = tab.apply(edits());
    tab.editor.open_plan(lived_in());
    tab.reload();
    assert_eq!((tab.editor.take_replaced(), tab.plan()), (Some(own), lived_in()));
    tab.reload();
    assert_eq!(tab.editor.take_replaced(), None);
}

fn new_year() -> Day {
    Day::new(2027, 1, 1).unwrap()
}

/// Follows the lights to the next station, and answers it rightly.
fn answer_one(tab: &mut Tab) -> Plan {
    let goal = tab.plan().notebook().challenge.unwrap().lit_goal.unwrap();
    tab.apply([Command::GoTo(goal)].into_iter().chain(vec![Command::GoOn; 100]));
    let figure = tab.plan().notebook().entries.last().unwrap().figure;
    tab.apply([Command::Guess(figure.answer())])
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
