//! What an editor keeps in the browser, and under which keys.

use document::ReadError;

use crate::{Plan, Store};

const OWN: &str = "garden";
/// How many changes the latest garden has had, which tells whether its copy in the database is newer.
const CHANGES: &str = "garden-changes";
const UNREADABLE: &str = "unreadable-garden";
const REPLACED: &str = "replaced-garden";
const VISITED: &str = "visited-garden";
const VISITED_LINK: &str = "visited-link";
/// In the shared store: a link on one line, and then the plan that its visitor has made of it.
const CHANGED_VISIT: &str = "changed-visit";
/// These two are there or not.
const VISITING: &str = "visiting";
const WALKING: &str = "walking";

#[derive(Clone, Debug)]
pub struct Stores<S> {
    /// Survives a reload, and no more.
    pub tab: S,
    /// All tabs share it.
    pub browser: S,
}

/// A stored plan that cannot be read, perhaps a newer version's. It is offered until it has been saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub text: String,
    pub cause: Option<ReadError>,
}

impl<S: Store> Stores<S> {
    /// This tab's plan, or else the latest. One that cannot be read is set aside before a new garden takes its place.
    pub(super) fn own_plan(&mut self) -> (Option<Plan>, Option<Unreadable>) {
        let mut unreadable = self.browser.get(UNREADABLE).map(|text| Unreadable { text, cause: None });
        for text in [self.tab.get(OWN), self.browser.get(OWN)].into_iter().flatten() {
            match Plan::from_json(text.as_bytes()) {
                Ok(plan) => return (Some(plan), unreadable),
                Err(cause) => {
                    self.browser.set(UNREADABLE, &text);
                    unreadable = Some(Unreadable { text, cause: Some(cause) });
                }
            }
        }
        (None, unreadable)
    }

    /// Merely opening a tab does not make its garden the latest. Says whether all went in.
    pub(super) fn set_own_plan(&mut self, text: &str, is_changed: bool) -> bool {
        let is_latest = is_changed || !self.browser.keys().iter().any(|key| key == OWN);
        self.tab.remove(VISITING);
        let is_stored = !is_latest || self.browser.set(OWN, text);
        if is_changed && is_stored {
            self.browser.set(CHANGES, &(self.changes() + 1).to_string());
        }
        self.set_in_tab(OWN, text) & is_stored
    }

    pub(super) fn changes(&self) -> u64 {
        self.browser.get(CHANGES).and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    pub(super) fn is_new_tab(&self) -> bool {
        self.tab.get(OWN).is_none()
    }

    pub(super) fn set_replaced(&mut self, text: &str) {
        self.set_in_tab(REPLACED, text);
    }

    pub(super) fn take_replaced(&mut self) -> Option<String> {
        self.tab.get(REPLACED).inspect(|_| self.tab.remove(REPLACED))
    }

    pub(super) fn forget_unreadable(&mut self) {
        if self.browser.get(OWN) == self.browser.get(UNREADABLE) {
            self.browser.remove(OWN);
        }
        self.browser.remove(UNREADABLE);
    }

    /// The link of the visit that was under way.
    pub(super) fn visiting(&self) -> Option<String> {
        self.tab.get(VISITING).and(self.tab.get(VISITED_LINK))
    }

    pub(super) fn visited_plan(&self, link: &str) -> Option<Plan> {
        self.tab.get(VISITED_LINK).filter(|visited| visited == link)?;
        Plan::from_json(self.tab.get(VISITED)?.as_bytes()).ok()
    }

    pub(super) fn set_visited_plan(&mut self, link: &str, text: &str) -> bool {
        self.set_in_tab(VISITED, text) & self.set_in_tab(VISITED_LINK, link) & self.tab.set(VISITING, "yes")
    }

    pub(super) fn set_changed_visit(&mut self, link: &str, text: &str) {
        self.browser.set(CHANGED_VISIT, &format!("{link}\n{text}"));
    }

    pub(super) fn take_changed_visit(&mut self) -> Option<String> {
        self.browser.get(CHANGED_VISIT).inspect(|_| self.browser.remove(CHANGED_VISIT))
    }

    pub(super) fn forget_visit(&mut self) {
        self.tab.remove(VISITED);
        self.tab.remove(VISITED_LINK);
    }

    pub(super) fn was_walking(&self) -> bool {
        self.tab.get(WALKING).is_some()
    }

    pub(super) fn set_walking(&mut self, is_walking: bool) {
        if is_walking { _ = self.tab.set(WALKING, "yes") } else { self.tab.remove(WALKING) }
    }

    /// An older value must not stay behind, where it would pass for this one. A replaced plan gives up its room.
    fn set_in_tab(&mut self, key: &str, value: &str) -> bool {
        if self.tab.set(key, value) {
            return true;
        }
        self.tab.remove(key);
        self.tab.set(key, value) || self.take_replaced().is_some() && self.tab.set(key, value)
    }
}
