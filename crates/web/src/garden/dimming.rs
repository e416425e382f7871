//! Finds, in a worker, the cells where the tool cannot work.

use garden::{DimmingJob, Pos};
use leptos::prelude::*;

use super::state::GardenState;
use crate::platform::worker::{Client, Service};

#[derive(Default)]
pub struct DimmingWorker;

impl Service for DimmingWorker {
    const NAME: &str = "dimming";
    type Request = DimmingJob;
    type Reply = Vec<Pos>;

    fn handle(&mut self, job: DimmingJob, reply: &mut dyn FnMut(Vec<Pos>)) {
        reply(job.run());
    }
}

#[derive(Clone, Copy)]
pub struct Dimming {
    pub cells: RwSignal<Vec<Pos>>,
    pub is_busy: RwSignal<bool>,
}

impl Dimming {
    pub fn new(state: GardenState) -> Self {
        let Self { cells, is_busy } = Self { cells: RwSignal::default(), is_busy: RwSignal::new(false) };
        let on_reply = move |found| {
            cells.set(found);
            is_busy.set(false);
        };
        let worker = Client::<DimmingWorker>::new(on_reply, move || on_reply(Vec::new()));
        let job = state.watch(|workspace| workspace.plan().dimming_job(workspace.tool()));
        Effect::new(move |before| {
            let job = job.get();
            if is_busy.get_untracked() {
                worker.cancel();
            }
            job.iter().for_each(|job| worker.send(job));
            is_busy.set(job.is_some());
            // After an edit the old shade stays until the new one comes, or it would blink.
            let subject = job.map(|job| (job.tool, state.plan().garden.seed, state.plan().garden.size));
            if before != Some(subject) {
                cells.set(Vec::new());
            }
            subject
        });
        Self { cells, is_busy }
    }
}
