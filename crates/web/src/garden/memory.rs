//! Which garden a tab opens on, and what it remembers.
//!
//! A reload brings back the tab's own garden, and a new tab opens the latest of any tab. A garden that came by a
//! link is a visit: the visitor's own work waits, untouched, until they return to it.

use std::time::Duration;

use garden::{Command, Plan, Workspace};
use leptos::prelude::*;

use super::desk::Desk;
use crate::platform::storage::{self, Shelf};
use crate::platform::{address, fresh_seed, host, time};
use crate::ui::{Task, notices};

const OWN: &str = "garden";
const VISITED: &str = "visited-garden";
const VISITED_LINK: &str = "visited-link";
const UNREADABLE: &str = "unreadable-garden";

pub fn opening_workspace() -> Workspace {
    let Some(gift) = storage::gift() else {
        Shelf::Browser.get(UNREADABLE).into_iter().for_each(|text| offer_unreadable(text, ""));
        let stored = [Shelf::Tab, Shelf::Browser].into_iter().find_map(stored_plan);
        return stored.map_or_else(|| Workspace::new(fresh_seed()), Workspace::from_plan);
    };
    match Plan::from_link(&gift) {
        Ok(plan) => {
            let mut workspace = Workspace::from_plan(plan);
            workspace.apply_now(Command::StartWalk);
            workspace
        }
        Err(error) => {
            notices::warn(error.to_string());
            Workspace::new(fresh_seed())
        }
    }
}

/// A plan that cannot be read, perhaps a newer version's, is set aside before a new garden takes its place.
fn stored_plan(shelf: Shelf) -> Option<Plan> {
    let text = shelf.get(OWN)?;
    let set_aside = |error| {
        let _ = Shelf::Browser.set(UNREADABLE, &text);
        offer_unreadable(text.clone(), &format!(" {error}"));
    };
    Plan::from_json(text.as_bytes()).map_err(set_aside).ok()
}

fn offer_unreadable(text: String, cause: &str) {
    notices::offer(format!("An earlier garden could not be reopened.{cause}"), "Save it", move || {
        host::download("unreadable-plan.json", text.as_bytes());
        Shelf::Browser.remove(UNREADABLE);
    });
}

/// Whether this tab's last visit was by this link, which may be one to its own garden.
pub fn was_visiting(link: &str) -> bool {
    Shelf::Tab.get(VISITED_LINK).is_some_and(|visited| visited == link)
}

#[derive(Clone, Copy)]
pub struct Memory {
    desk: Desk,
    /// The visitor's own workspace, during a visit.
    waiting: RwSignal<Option<Workspace>>,
    has_warned: StoredValue<bool>,
}

impl Memory {
    pub fn new(desk: Desk) -> Self {
        let memory = Self { desk, waiting: RwSignal::new(None), has_warned: StoredValue::new(false) };
        let plan = desk.watch(|workspace| workspace.plan().clone());
        let save_soon: Task = time::debounced(Duration::from_millis(250), move || memory.save(true));
        Effect::watch(move || plan.get(), move |_, _, _| save_soon.run(), false);
        // Merely opening a tab does not make its garden the latest.
        set_timeout(move || memory.save(Shelf::Browser.get(OWN).is_none()), Duration::from_millis(50));
        memory
    }

    pub fn is_visiting(self) -> bool {
        self.waiting.with(Option::is_some)
    }

    /// Shows a garden that came by a link, with any progress that this tab has made in it.
    pub fn visit(self, plan: Plan) {
        self.save(false);
        let link = plan.to_link();
        let resumed = Shelf::Tab.get(VISITED).filter(|_| was_visiting(&link));
        let plan = resumed.and_then(|text| Plan::from_json(text.as_bytes()).ok()).unwrap_or(plan);
        let left = self.desk.swap(Workspace::from_plan(plan));
        self.waiting.write().get_or_insert(left);
        address::set_fragment(&link);
        if storage::remembers() {
            Shelf::Tab.remove(VISITED);
            let _ = Shelf::Tab.set(VISITED_LINK, &link);
        }
        self.save(false);
    }

    pub fn go_home(self) {
        self.save(false);
        let own = self.waiting.write().take();
        if let Some(own) = own {
            self.desk.swap(own);
        }
        address::set_fragment("");
    }

    /// Ends the visit, and opens the visited garden as a step that can be undone.
    pub fn adopt(self) {
        let plan = self.desk.plan();
        self.go_home();
        self.desk.apply(Command::Open(plan));
        notices::tell("This is now your garden. Undo brings back the one you had.");
    }

    fn save(self, as_latest: bool) {
        let text = self.desk.plan().to_json();
        host::hold_for_rescue("garden.json", text.as_bytes());
        if !storage::remembers() {
            return;
        }
        let saved = if untrack(|| self.is_visiting()) {
            Shelf::Tab.set(VISITED, &text)
        } else {
            // An older copy in the tab's store would hide a newer one in the browser's.
            let in_tab = Shelf::Tab.set(OWN, &text).inspect_err(|_| Shelf::Tab.remove(OWN));
            if as_latest { Shelf::Browser.set(OWN, &text).and(in_tab) } else { in_tab }
        };
        if saved.is_err() && !self.has_warned.get_value() && untrack(|| self.desk.read(Workspace::can_undo)) {
            self.has_warned.set_value(true);
            notices::warn_unless_busy(
                "The browser's storage is blocked or full, so this garden goes when the tab closes. \
                 Use Save plan to keep it.",
            );
        }
    }
}
