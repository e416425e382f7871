//! Links, and the visits that they lead to. During a visit, the visitor's own work waits untouched.

use std::mem::replace;

use super::{Editor, days};
use crate::{Command, Day, LinkError, Plan, Store, Stores, Workspace, is_link};

#[derive(Clone, Debug)]
pub(super) struct Link {
    pub code: String,
    pub plan: Plan,
}

/// A visit that has been left, with changes in it. [`Editor::return_to`] takes it up again.
#[derive(Clone, Debug)]
pub struct LeftVisit {
    link: Link,
    pub plan: Plan,
}

impl<S: Store> Editor<S> {
    pub fn is_visiting(&self) -> bool {
        self.visit.is_some()
    }

    /// What belongs after `#`. It does not go on naming a garden that its owner has since changed.
    pub fn address(&self) -> &str {
        let shared = self.shared.as_ref().filter(|link| link.leads_to(self.workspace.plan()));
        self.visit.as_ref().map(|(link, _)| link).or(shared).map_or("", |link| &link.code)
    }

    /// The link to the garden on show.
    pub fn share(&mut self) -> String {
        let link = Link::to(self.workspace.plan_to_share());
        let code = link.code.clone();
        if !self.is_visiting() {
            self.shared = Some(link);
        }
        code
    }

    /// Goes where the address says. A link to the owner's own garden leads home, as no link does.
    pub fn follow_address(&mut self, fragment: &str) -> Result<Option<LeftVisit>, LinkError> {
        let link = is_link(fragment).then(|| Link::read(fragment)).transpose()?;
        let own = self.visit.as_ref().map_or(&self.workspace, |(_, own)| own).plan();
        Ok(match link {
            Some(link) if !link.leads_to(own) => self.start_visit(link, false),
            own_link => {
                let left = self.go_home();
                self.shared = own_link;
                left
            }
        })
    }

    pub fn follow_link(&mut self, text: &str) -> Result<Option<LeftVisit>, LinkError> {
        Ok(self.start_visit(Link::read(text)?, false))
    }

    pub fn return_to(&mut self, LeftVisit { link, plan }: LeftVisit) -> Option<LeftVisit> {
        self.show_visit(link, plan)
    }

    pub fn go_home(&mut self) -> Option<LeftVisit> {
        self.visit.as_ref()?;
        self.save();
        let (link, own) = self.visit.take()?;
        let plan = replace(&mut self.workspace, own).plan().clone();
        let left = link.is_changed_in(&plan).then_some(LeftVisit { link, plan })?;
        self.stores.iter_mut().for_each(|stores| _ = stores.take_changed_visit());
        Some(left)
    }

    /// For a new tab: a visit with changes in it, whose own tab may have been closed. It is offered once.
    pub fn take_left_visit(&mut self) -> Option<LeftVisit> {
        let stored = self.stores.as_mut().filter(|_| self.opened_at.is_some())?.take_changed_visit()?;
        let (code, text) = stored.split_once('\n')?;
        Some(LeftVisit { link: Link::read(code).ok()?, plan: Plan::from_json(text.as_bytes()).ok()? })
    }

    /// Makes the visited garden the owner's. Returns the plan that it replaces.
    pub fn adopt(&mut self) -> Option<Plan> {
        self.visit.as_ref()?;
        let visited = self.workspace.plan().clone();
        self.go_home();
        let replaced = self.open_plan(visited);
        self.stores.iter_mut().for_each(Stores::forget_visit);
        Some(replaced)
    }

    /// Takes up any progress that this tab has made in that garden. A link with a challenge leads straight into it.
    pub(super) fn start_visit(&mut self, link: Link, is_reload: bool) -> Option<LeftVisit> {
        let challenge = link.plan.walk.challenge().map(|challenge| challenge.seed).filter(|_| !is_reload);
        // An edit ends a challenge, and then its link is the way back to it.
        let goes_on = |plan: &Plan| challenge.is_none() || link.has_same_challenge(plan);
        let is_there = self.visit.as_ref().is_some_and(|(current, _)| current.code == link.code);
        let mut left = None;
        if !(is_there && goes_on(self.workspace.plan())) {
            let resumed = self.stores.as_ref().and_then(|stores| stores.visited_plan(&link.code));
            let mut plan = resumed.filter(goes_on).unwrap_or_else(|| link.plan.clone());
            self.stores.iter().for_each(|stores| days::resume(&stores.browser, &mut plan));
            left = self.show_visit(link, plan);
        }
        challenge.into_iter().for_each(|seed| self.workspace.apply_now(Command::StartChallenge(seed)));
        left
    }

    fn show_visit(&mut self, link: Link, plan: Plan) -> Option<LeftVisit> {
        let left = self.go_home();
        self.workspace.apply_now(Command::Cancel);
        self.save();
        self.shared = None;
        self.visit = Some((link, replace(&mut self.workspace, Workspace::from_plan(plan))));
        self.save();
        left
    }
}

impl Link {
    fn to(plan: Plan) -> Link {
        Link { code: plan.to_link(), plan }
    }

    /// The link to a day's garden stays as short as it came.
    pub fn read(text: &str) -> Result<Link, LinkError> {
        let plan = Plan::from_link(text)?;
        Ok(Link { code: Day::in_link(text).map_or_else(|| plan.to_link(), Day::link), plan })
    }

    /// Whether `plan` has all that the link holds: the garden, and any challenge. A day's garden is always a visit.
    fn leads_to(&self, plan: &Plan) -> bool {
        is_same_garden(&self.plan, plan) && self.has_same_challenge(plan) && !Day::is_claimed_by(&self.code)
    }

    fn has_same_challenge(&self, plan: &Plan) -> bool {
        let own = plan.walk.challenge.as_ref();
        self.plan.walk.challenge().is_none_or(|sent| own.is_some_and(|own| own.questions == sent.questions))
    }

    pub fn is_changed_in(&self, plan: &Plan) -> bool {
        !is_same_garden(plan, &self.plan) || plan.draft != self.plan.draft
    }
}

/// Whatever the view and the walk.
pub(super) fn is_same_garden(a: &Plan, b: &Plan) -> bool {
    (&a.garden, &a.requests, a.sample, a.turns, a.look) == (&b.garden, &b.requests, b.sample, b.turns, b.look)
}
