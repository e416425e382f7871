//! Growing a garden in five stages: materials, rooms, tree, tiles and the check.

mod advice;
mod diagnosis;
mod dimming;
mod fallback;
mod fewest;
mod guide;
mod lookahead;
mod materials;
mod misfit;
mod offer;
mod optional;
mod placement;
mod preview;
mod refusal;
mod remedy;
mod restrictions;
mod rooms;
mod search;
mod spec;
mod tiles;
mod tree;

use std::sync::Arc;

pub use advice::Advice;
pub(crate) use advice::Shortcoming;
use diagnosis::Failure;
pub use dimming::DimmingJob;
pub use offer::Offer;
pub use preview::{DraftPreview, Outlook};
pub use refusal::Refusal;
use restrictions::Restrictions;
use search::{Aim, Found};
use serde::{Deserialize, Serialize};
pub(crate) use spec::{GrowthSpec, IfStuck};

use crate::{Garden, Recording, Requests};

/// The share of the progress bar that the materials take.
const MATERIALS_SHARE: f32 = 0.7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Grown {
    pub garden: Garden,
    pub turns: bool,
    /// The spec's requests, with the optional ones that were met.
    pub requests: Arc<Requests>,
    pub recording: Recording,
}

impl GrowthSpec {
    /// `progress` hears how much is done, from 0 to 1, and never less than before.
    pub fn grow(&self, progress: &mut dyn FnMut(f32)) -> Result<Grown, Refusal> {
        let mut reported = 0.0;
        let mut report = |done: f32| {
            if done > reported {
                reported = done;
                progress(done);
            }
        };
        let may_turn = self.if_stuck == IfStuck::UseTurns && !self.turns;
        let result = match self.grow_what_fits(&mut report) {
            Err(_) if may_turn => GrowthSpec { turns: true, ..self.clone() }.grow_what_fits(&mut report),
            result => result,
        }
        .map_err(|(spec, failure)| diagnosis::explain(&spec, failure));
        if self.to_unfreeze.is_empty() { result } else { Err(Refusal::until_unfrozen(&self.to_unfreeze, result.err())) }
    }

    /// What [`Self::grow`] gives, if that meets every request without a struggle.
    pub fn grow_if_easy(&self) -> Option<Grown> {
        let spec = self.to_unfreeze.is_empty().then(|| self.requiring(&self.optional))?;
        spec.run_stages(Aim::BestIfEasy, &mut |_| ()).ok()
    }

    /// A failure comes with the spec that met it, which has nothing optional.
    fn grow_what_fits(&self, report: &mut dyn FnMut(f32)) -> Result<Grown, (Box<GrowthSpec>, Failure)> {
        let mut run =
            |spec: GrowthSpec| spec.run_stages(Aim::Best, report).map_err(|failure| (Box::new(spec), failure));
        match run(self.requiring(&self.optional)) {
            Err(_) if !self.optional.is_empty() => run(self.with_what_fits()),
            result => result,
        }
    }

    fn run_stages(&self, aim: Aim, report: &mut dyn FnMut(f32)) -> Result<Grown, Failure> {
        let restrictions = Restrictions::of(self).map_err(Failure::Requests)?;
        let Found { layout, districts, mut recorder } =
            search::find(&restrictions, aim, &mut |done| report(done * MATERIALS_SHARE)).map_err(Failure::Materials)?;
        let rooms = rooms::merge(&restrictions, &layout, &mut recorder);
        let edges = tree::span(&restrictions, &layout, &rooms, &mut recorder);
        let mut report_tiles = |done| report(MATERIALS_SHARE + done * (1.0 - MATERIALS_SHARE));
        let cells = tiles::lay(&restrictions, &layout, &rooms, &edges, &mut recorder, &mut report_tiles);

        let districts = self.edited().map_or(districts, |garden| garden.districts.clone());
        let garden = Garden { size: self.size, seed: self.seed, cells: cells.ok_or(Failure::Fault)?, districts };
        garden.check().map_err(|_| Failure::Fault)?;
        Ok(Grown { garden, turns: self.turns, requests: self.requests.clone(), recording: recorder.finish() })
    }
}
