//! The garden of one tab: which one it opens on, and what it stores.
//!
//! A reload brings back the tab's own garden, and a new tab opens the latest of any tab.

mod days;
mod stores;
mod visits;

pub use stores::{Stores, Unreadable};
pub use visits::LeftVisit;
use visits::{Link, is_same_garden};

use crate::{Command, Day, Job, LinkError, Plan, Store, Workspace};

#[derive(Clone, Debug)]
pub struct Editor<S> {
    /// A gift page has none.
    stores: Option<Stores<S>>,
    workspace: Workspace,
    /// During a visit, the link that led to it and the visitor's own workspace.
    visit: Option<(Link, Workspace)>,
    /// The last link that was made of the owner's garden.
    shared: Option<Link>,
    /// The owner's plan as it was opened or last saved. `None` if a store refused it, so that the next save tries again.
    saved: Option<Plan>,
    unreadable: Option<Unreadable>,
    /// In a new tab, how many changes the stored garden had had.
    opened_at: Option<u64>,
    /// For the database: the count of changes on one line, and then the plan.
    copy: Option<String>,
}

pub struct Saved {
    /// The garden on show.
    pub plan_file: String,
    /// A store refused a change.
    pub is_at_risk: bool,
}

impl<S: Store> Editor<S> {
    /// `fragment` is what follows `#` in the address. If it is a link that cannot be read, the cause comes too.
    pub fn open(mut stores: Stores<S>, fragment: &str, fresh_seed: u32) -> (Editor<S>, Option<LinkError>) {
        let (plan, unreadable) = stores.own_plan();
        let opened_at = stores.is_new_tab().then(|| stores.changes());
        let (visiting, was_walking) = (stores.visiting(), stores.was_walking());
        let workspace = plan.map_or_else(|| Workspace::new(fresh_seed), Workspace::from_plan);
        let mut editor = Editor { stores: Some(stores), unreadable, opened_at, ..Editor::unstored(workspace) };

        // A visit may be to one's own garden.
        let goes_on = visiting.as_deref() == Some(fragment);
        let followed = match goes_on {
            true => Link::read(fragment).map(|link| editor.start_visit(link, true)),
            false => editor.follow_address(fragment),
        };
        if goes_on || visiting.is_none() && !editor.is_visiting() {
            editor.workspace.apply_now(if was_walking { Command::StartWalk } else { Command::LeaveWalk });
        }
        (editor, followed.err())
    }

    /// A page that was saved with a garden opens into a walk of it, and stores nothing.
    pub fn open_gift(link: &str, fresh_seed: u32) -> (Editor<S>, Option<LinkError>) {
        match Plan::from_link(link) {
            Ok(plan) => {
                let mut workspace = Workspace::from_plan(plan);
                workspace.apply_now(Command::StartWalk);
                (Editor::unstored(workspace), None)
            }
            Err(error) => (Editor::unstored(Workspace::new(fresh_seed)), Some(error)),
        }
    }

    /// Goes on with the walk of a gift page from `plan_file`, which it showed before a reload.
    pub fn resume_gift(&mut self, plan_file: &str) {
        let plan = Plan::from_json(plan_file.as_bytes()).ok();
        if let Some(plan) = plan.filter(|plan| is_same_garden(plan, self.workspace.plan())) {
            self.workspace = Workspace::from_plan(plan);
            self.workspace.apply_now(Command::StartWalk);
        }
    }

    fn unstored(workspace: Workspace) -> Editor<S> {
        Editor {
            saved: Some(workspace.plan().clone()),
            workspace,
            stores: None,
            visit: None,
            shared: None,
            unreadable: None,
            opened_at: None,
            copy: None,
        }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// As [`Workspace::apply`].
    #[must_use = "the workspace stays busy until the job's result comes back"]
    pub fn apply(&mut self, command: Command) -> Option<Job> {
        self.workspace.apply(command)
    }

    /// Ends any visit, and opens `plan` as a step that can be undone. Returns the owner's plan, which it replaces.
    pub fn open_plan(&mut self, plan: Plan) -> Plan {
        self.save();
        if let Some((_, own)) = self.visit.take() {
            self.workspace = own;
        }
        let replaced = self.workspace.plan().clone();
        self.workspace.apply_now(Command::Open(plan));
        self.save();
        self.stores.iter_mut().for_each(|stores| stores.set_replaced(&replaced.to_stored_json()));
        replaced
    }

    /// The plan that [`Self::open_plan`] last replaced, for after a reload, when Undo has forgotten it.
    pub fn take_replaced(&mut self) -> Option<Plan> {
        Plan::from_json(self.stores.as_mut()?.take_replaced()?.as_bytes()).ok()
    }

    /// Stores the garden on show.
    pub fn save(&mut self) -> Saved {
        let plan = self.workspace.plan();
        let plan_file = plan.to_stored_json();
        let Some(stores) = &mut self.stores else { return Saved { plan_file, is_at_risk: false } };
        days::save(&mut stores.browser, plan);
        stores.set_walking(self.workspace.is_walking());
        let is_at_risk = if let Some((link, _)) = &self.visit {
            if link.is_changed_in(plan) {
                stores.set_changed_visit(&link.code, &plan_file);
            }
            !stores.set_visited_plan(&link.code, &plan_file) && *plan != link.plan
        } else {
            let is_changed = self.saved.as_ref() != Some(plan);
            if is_changed {
                self.copy = Some(format!("{}\n{plan_file}", stores.changes() + 1));
            }
            let is_refused = !stores.set_own_plan(&plan_file, is_changed) && is_changed;
            self.saved = (!is_refused).then(|| plan.clone());
            is_refused
        };
        Saved { plan_file, is_at_risk }
    }

    /// What to put in the database after a save. The store may be full, and reaches the disk only minutes later.
    pub fn take_copy(&mut self) -> Option<String> {
        self.copy.take()
    }

    /// The plan in the database's `copy`, if this tab should have opened on it.
    pub fn newer_plan(&self, copy: &str) -> Option<Plan> {
        let (changes, text) = copy.split_once('\n')?;
        let is_newer = changes.parse::<u64>().ok()? > self.opened_at? && !self.is_visiting();
        is_newer.then(|| Plan::from_json(text.as_bytes()).ok())?
    }

    /// Whether the challenge of `day` was begun, in any tab, and not finished.
    pub fn is_unfinished(&self, day: Day) -> bool {
        self.stores.as_ref().is_some_and(|stores| days::is_unfinished(&stores.browser, day))
    }

    pub fn unreadable(&self) -> Option<&Unreadable> {
        self.unreadable.as_ref()
    }

    /// The unreadable plan has been saved as a file.
    pub fn forget_unreadable(&mut self) {
        self.unreadable = None;
        self.stores.iter_mut().for_each(Stores::forget_unreadable);
    }
}
