//! The garden's workspace as signals, and the one way to change it.

use std::sync::Arc;

use art::garden::Look;
use garden::{Command, Garden, Job, Plan, Sample, Tool, Workspace};
use leptos::prelude::*;

use super::gardener::{Gardener, Report};
use crate::platform::worker::Client;

/// A garden of up to this many cells grows sooner than a worker could start.
const MOST_CELLS_IN_PAGE: usize = 400;

#[derive(Clone, Copy)]
pub struct Desk {
    workspace: RwSignal<Workspace>,
    gardener: StoredValue<Option<Client<Gardener>>>,
    /// How far the worker has got, from 0 to 1.
    pub progress: RwSignal<f32>,
    pub garden: Memo<Arc<Garden>>,
    pub draft: Memo<Sample>,
    pub look: Memo<Look>,
    pub tool: Memo<Tool>,
    pub is_walking: Memo<bool>,
}

impl Desk {
    pub fn new(workspace: Workspace) -> Self {
        let workspace = RwSignal::new(workspace);
        let desk = Self {
            workspace,
            gardener: StoredValue::new(None),
            progress: RwSignal::new(0.0),
            garden: Memo::new(move |_| workspace.read().plan().garden.clone()),
            draft: Memo::new(move |_| workspace.read().plan().draft),
            look: Memo::new(move |_| Look::of(workspace.read().plan())),
            tool: Memo::new(move |_| workspace.read().tool()),
            is_walking: Memo::new(move |_| workspace.read().is_walking()),
        };
        let on_report = move |report| match report {
            Report::Progress(progress) => desk.progress.set(progress),
            Report::Done(outcome) => desk.apply(Command::Finish(*outcome)),
        };
        desk.gardener.set_value(Some(Client::new(on_report, move || desk.apply(Command::Cancel))));
        desk
    }

    /// Looks at the workspace. An effect that does so runs again after every command.
    pub fn read<T>(self, look: impl FnOnce(&Workspace) -> T) -> T {
        look(&self.workspace.read())
    }

    /// A part of the workspace that notifies only when it differs.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Workspace) -> T) -> Memo<T> {
        Memo::new(move |_| self.read(part))
    }

    pub fn plan(self) -> Plan {
        self.workspace.read_untracked().plan().clone()
    }

    pub fn apply(self, command: Command) {
        let is_answer = matches!(command, Command::Finish(_));
        let mut workspace = self.workspace.write();
        let was_busy = workspace.is_busy() && !is_answer;
        let job = workspace.apply(command);
        let is_abandoned = was_busy && (job.is_some() || !workspace.is_busy());
        drop(workspace);

        if is_abandoned {
            self.gardener().cancel();
        }
        if let Some(job) = job {
            self.run(&job);
        }
    }

    /// Puts another workspace on the desk, and returns the one that was there.
    pub fn swap(self, workspace: Workspace) -> Workspace {
        self.apply(Command::Cancel);
        std::mem::replace(&mut self.workspace.write(), workspace)
    }

    fn run(self, job: &Job) {
        if job.cells() <= MOST_CELLS_IN_PAGE {
            self.apply(Command::Finish(job.run(&mut |_| ())));
        } else {
            self.progress.set(0.0);
            self.gardener().send(job);
        }
    }

    fn gardener(self) -> Client<Gardener> {
        self.gardener.get_value().expect("set as the desk is made")
    }
}
