//! The garden's editor as signals, and what carries out its effects: the worker, the stores and the address.

use std::sync::Arc;

use art::garden::ViewOptions;
use garden::{Command, Editor, Garden, Job, Look, Plan, Sample, Saved, Stores, Tool, Unreadable, Workspace, is_link};
use leptos::{prelude::*, task::spawn_local};

use super::worker::{GardenWorker, Report};
use crate::notices;
use crate::platform::storage::{self, TextStore};
use crate::platform::worker::Client;
use crate::platform::{address, autosave, database, fresh_seed, time};

const COPY_KEY: &str = "garden";

#[derive(Clone, Copy)]
pub struct GardenState {
    editor: RwSignal<Editor<TextStore>>,
    worker: StoredValue<Option<Client<GardenWorker>>>,
    /// How far the worker has got, from 0 to 1.
    pub progress: RwSignal<f32>,
    pub garden: Memo<Arc<Garden>>,
    pub draft: Memo<Sample>,
    pub turns: Memo<bool>,
    pub look: Memo<Look>,
    pub options: Memo<ViewOptions>,
    pub tool: Memo<Tool>,
    pub is_walking: Memo<bool>,
    pub is_visiting: Memo<bool>,
}

impl GardenState {
    pub fn open() -> Self {
        let stores = Stores { tab: TextStore::Tab, browser: TextStore::Browser };
        let (editor, bad_link) = match storage::gift() {
            Some(link) => Editor::open_gift(&link, fresh_seed()),
            None => Editor::open(stores, &time::today().dated(&address::fragment()), fresh_seed()),
        };
        let editor = RwSignal::new(editor);
        let state = Self {
            editor,
            worker: StoredValue::new(None),
            progress: RwSignal::new(0.0),
            garden: Memo::new(move |_| editor.read().workspace().plan().garden.clone()),
            draft: Memo::new(move |_| editor.read().workspace().plan().draft),
            turns: Memo::new(move |_| editor.read().workspace().turns()),
            look: Memo::new(move |_| editor.read().workspace().plan().look),
            options: Memo::new(move |_| ViewOptions::of(editor.read().workspace().plan())),
            tool: Memo::new(move |_| editor.read().workspace().tool()),
            is_walking: Memo::new(move |_| editor.read().workspace().is_walking()),
            is_visiting: Memo::new(move |_| editor.read().is_visiting()),
        };
        let on_report = move |report| match report {
            Report::Progress(progress) => state.progress.set(progress),
            Report::Done(outcome) => state.apply(Command::Finish(*outcome)),
        };
        state.worker.set_value(Some(Client::new(on_report, move || state.apply(Command::Cancel))));
        let replaced = editor.write_untracked().take_replaced();
        replaced.into_iter().for_each(|plan| state.offer_back("Before the reload, you opened another garden", plan));
        state.offer_unreadable();
        bad_link.inspect(|error| notices::warn(error.to_string()));
        state.show_address();
        state.save_after_changes();
        if storage::remembers() {
            spawn_local(state.open_newer_copy());
        }
        state
    }

    /// Looks at the workspace. An effect that does so runs again after every command.
    pub fn read<T>(self, look: impl FnOnce(&Workspace) -> T) -> T {
        look(self.editor.read().workspace())
    }

    /// A part of the workspace that notifies only when it differs.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Workspace) -> T) -> Memo<T> {
        Memo::new(move |_| self.read(part))
    }

    pub fn plan(self) -> Plan {
        self.editor.read_untracked().workspace().plan().clone()
    }

    pub fn apply(self, command: Command) {
        let is_answer = matches!(command, Command::Finish(_));
        let was_busy = self.is_busy() && !is_answer;
        let job = self.editor.write().apply(command);
        if was_busy && (job.is_some() || !self.is_busy()) {
            self.worker().cancel();
        }
        match job {
            Some(job) => self.run(&job),
            None => self.show_address(),
        }
    }

    /// For what concerns links and visits, and so may put another workspace on show.
    pub fn change<T>(self, change: impl FnOnce(&mut Editor<TextStore>) -> T) -> T {
        let was_busy = self.is_busy();
        let result = change(&mut self.editor.write());
        if was_busy && !self.is_busy() {
            self.worker().cancel();
        }
        self.show_address();
        result
    }

    /// Replaces the plan, says so, and offers the old one back.
    pub fn open_plan(self, plan: Plan, name: &str) {
        let replaced = self.change(|editor| editor.open_plan(plan));
        self.offer_back(&format!("Opened {name}"), replaced);
    }

    pub fn offer_back(self, done: &str, replaced: Plan) {
        let text = format!("{done} in place of “{}”.", replaced.title());
        // Not Undo, which would take back whatever came last.
        notices::suggest(text, "Bring it back", move || _ = self.change(|editor| editor.open_plan(replaced.clone())));
    }

    fn is_busy(self) -> bool {
        self.editor.read_untracked().workspace().is_busy()
    }

    fn run(self, job: &Job) {
        if let Some(result) = job.run_if_quick() {
            self.apply(Command::Finish(result));
        } else {
            self.progress.set(0.0);
            self.worker().send(job);
        }
    }

    fn worker(self) -> Client<GardenWorker> {
        self.worker.get_value().expect("set as the state is made")
    }

    fn show_address(self) {
        let (editor, today) = (self.editor.read_untracked(), time::today());
        if !editor.address().is_empty() || is_link(&today.dated(&address::fragment())) {
            address::set_fragment(today.undated(editor.address()));
        }
    }

    fn save_after_changes(self) {
        let save_soon = autosave::autosave("garden.json", "Save plan", move || {
            let Saved { plan_file, is_at_risk } = self.editor.write_untracked().save();
            if let Some(copy) = self.editor.write_untracked().take_copy() {
                spawn_local(async move { _ = database::store_shared(COPY_KEY, copy.as_bytes()).await });
            }
            (plan_file.into_bytes(), std::future::ready(!is_at_risk))
        });
        let stored = Memo::new(move |_| {
            (self.read(|workspace| (workspace.plan().clone(), workspace.is_walking())), self.is_visiting.get())
        });
        Effect::watch(move || stored.with(|_| ()), move |(), _, _| save_soon.run(), true);
    }

    async fn open_newer_copy(self) {
        let copy = database::load_shared(COPY_KEY).await.unwrap_or_default();
        let newer = self.editor.read_untracked().newer_plan(&String::from_utf8_lossy(&copy));
        newer.into_iter().for_each(|plan| self.open_plan(plan, "your latest garden"));
    }

    fn offer_unreadable(self) {
        let Some(Unreadable { text, cause }) = self.editor.read_untracked().unreadable().cloned() else { return };
        let cause = cause.map(|cause| format!(" {cause}")).unwrap_or_default();
        let message = format!("An earlier garden could not be reopened.{cause}");
        autosave::offer_to_save(&message, "unreadable-plan.json", text.into_bytes(), move || {
            self.change(Editor::forget_unreadable)
        });
    }
}
