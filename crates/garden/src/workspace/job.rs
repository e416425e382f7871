//! Growth as a parcel of work that can cross to a worker and back.

use serde::{Deserialize, Serialize};

use crate::grow::{Grown, GrowthSpec, Shortcoming};
use crate::{Advice, Refusal};

const LARGEST_QUICK_AREA: usize = 16 * 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// Tells this job's result from that of one which was cancelled.
    pub(super) ticket: u32,
    pub(super) spec: GrowthSpec,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobResult {
    pub(super) ticket: u32,
    pub(super) result: Result<Grown, Refusal>,
    pub(super) advice: Option<Advice>,
}

impl Job {
    /// The same result as [`Self::run`], if it takes only a few milliseconds. Otherwise the job needs a worker: the
    /// garden is large, or the search struggles, or a refusal or advice has to be worked out.
    pub fn run_if_quick(&self) -> Option<JobResult> {
        let grown = (self.spec.size.area() <= LARGEST_QUICK_AREA).then(|| self.spec.grow_if_easy())??;
        let is_sound = Shortcoming::of(&self.spec, &grown).is_none();
        is_sound.then_some(JobResult { ticket: self.ticket, result: Ok(grown), advice: None })
    }

    /// `progress` hears how much is done, from 0 to 1.
    pub fn run(&self, progress: &mut dyn FnMut(f32)) -> JobResult {
        let result = self.spec.grow(progress);
        let advice = result.as_ref().ok().and_then(|grown| Shortcoming::of(&self.spec, grown)?.advice());
        JobResult { ticket: self.ticket, result, advice }
    }
}
