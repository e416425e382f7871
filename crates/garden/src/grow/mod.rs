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
mod tiles;
mod tree;

use std::sync::Arc;

pub use advice::Advice;
use diagnosis::Failure;
pub use dimming::DimmingJob;
pub use offer::Offer;
pub use preview::{DraftPreview, Outlook};
pub use refusal::Refusal;
use restrictions::Restrictions;
use search::Found;
use serde::{Deserialize, Serialize};
use solver::Rules;

use crate::sample::PatchSet;
use crate::{Cell, Garden, Plan, Pos, Recording, Requests, Sample, Size};

/// The share of the progress bar that the materials take.
const MATERIALS_SHARE: f32 = 0.7;

/// Everything that decides what grows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GrowthSpec {
    pub sample: Sample,
    pub turns: bool,
    pub if_stuck: IfStuck,
    pub size: Size,
    pub seed: u32,
    /// Someone has asked the page for a new garden, which has every illusion unless they have chosen otherwise.
    pub is_new_garden: bool,
    /// The garden meets these, or is refused.
    pub requests: Arc<Requests>,
    /// The garden meets as many of these as it can.
    pub optional: Vec<Requests>,
    /// Cells that are pinned for this growth alone.
    held: Vec<Pos>,
    /// The requests that stood before an edit.
    earlier_requests: Arc<Requests>,
    /// The squares of `sample` that an accepted offer has changed.
    pub repainted: Vec<Pos>,
    /// Frozen cells that `requests` leave out. While there are any, the growth is only tried, and then offered.
    to_unfreeze: Vec<Pos>,
    /// A sample that has been painted and not grown, which may allow an edit that `sample` does not.
    draft: Option<Sample>,
    ground: Ground,
}

/// What to do about Turn and mirror when the exact rule cannot grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum IfStuck {
    UseTurns,
    OfferTurns,
    /// It has just been switched off.
    StayExact,
}

/// What stands on the ground already.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Ground {
    Bare,
    /// Only its frozen cells are kept.
    Regrown(Arc<Garden>),
    /// As much of it as possible is kept.
    Edited(Arc<Garden>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Grown {
    pub garden: Garden,
    pub turns: bool,
    /// The spec's requests, with the optional ones that were met.
    pub requests: Arc<Requests>,
    pub recording: Recording,
}

impl GrowthSpec {
    pub fn fresh(sample: Sample, turns: bool, size: Size, seed: u32) -> GrowthSpec {
        GrowthSpec {
            sample,
            turns,
            if_stuck: IfStuck::OfferTurns,
            size,
            seed,
            is_new_garden: false,
            requests: Arc::default(),
            optional: Vec::new(),
            held: Vec::new(),
            earlier_requests: Arc::default(),
            repainted: Vec::new(),
            to_unfreeze: Vec::new(),
            draft: None,
            ground: Ground::Bare,
        }
    }

    pub fn regrowth(plan: &Plan, sample: Sample, seed: u32) -> GrowthSpec {
        let (requests, ground) = (plan.requests.clone(), Ground::Regrown(plan.garden.clone()));
        GrowthSpec { requests, ground, ..GrowthSpec::fresh(sample, plan.turns, plan.garden.size, seed) }
    }

    pub fn edit(plan: &Plan, requests: Arc<Requests>) -> GrowthSpec {
        GrowthSpec {
            requests,
            earlier_requests: plan.requests.clone(),
            draft: Some(plan.draft).filter(|&draft| draft != plan.sample),
            ground: Ground::Edited(plan.garden.clone()),
            ..GrowthSpec::fresh(plan.sample, plan.turns, plan.garden.size, plan.garden.seed)
        }
    }

    /// Grows a new sample, with those of the plan's requests that it allows.
    pub fn new_sample(plan: &Plan, sample: Sample, seed: u32) -> GrowthSpec {
        let optional = plan.requests.parts(&plan.garden);
        GrowthSpec { requests: Arc::default(), optional, ..GrowthSpec::regrowth(plan, sample, seed) }
    }

    /// In place of an edit, grows the draft afresh with those of the edit's requests that it allows.
    fn with_the_draft(&self) -> GrowthSpec {
        let (Some(draft), Ground::Edited(garden)) = (self.draft, &self.ground) else { return self.clone() };
        let (optional, ground) = (self.all_requests().parts(garden), Ground::Regrown(garden.clone()));
        GrowthSpec { optional, ground, ..GrowthSpec::fresh(draft, self.turns, self.size, self.seed) }
    }

    /// This spec, with just these requests.
    fn asking(&self, requests: Requests) -> GrowthSpec {
        GrowthSpec {
            requests: Arc::new(requests),
            optional: Vec::new(),
            held: Vec::new(),
            earlier_requests: self.earlier_requests.clone(),
            repainted: Vec::new(),
            to_unfreeze: Vec::new(),
            ground: self.ground.clone(),
            ..*self
        }
    }

    pub fn or_if_stuck(self, if_stuck: IfStuck) -> GrowthSpec {
        GrowthSpec { if_stuck, ..self }
    }

    pub fn for_new_garden(self) -> GrowthSpec {
        GrowthSpec { is_new_garden: true, ..self }
    }

    pub fn with_turns(self, turns: bool) -> GrowthSpec {
        GrowthSpec { turns, ..self }
    }

    pub fn optionally(self, optional: Vec<Requests>, held: Vec<Pos>) -> GrowthSpec {
        GrowthSpec { optional, held, ..self }
    }

    pub fn once_unfrozen(self, to_unfreeze: Vec<Pos>) -> GrowthSpec {
        GrowthSpec { to_unfreeze, ..self }
    }

    /// Those of `requests` that stay with the plan.
    pub fn lasting(&self, mut requests: Arc<Requests>) -> Arc<Requests> {
        self.held.iter().for_each(|pos| _ = Arc::make_mut(&mut requests).pins.remove(pos));
        requests
    }

    /// Its requests, optional ones too.
    pub fn all_requests(&self) -> Arc<Requests> {
        self.requiring(&self.optional).requests
    }

    fn rules(&self) -> Rules {
        materials::learn(&self.sample, self.turns)
    }

    fn patch_set(&self) -> PatchSet {
        self.sample.patch_set(self.turns)
    }

    pub fn is_edit(&self) -> bool {
        self.edited().is_some()
    }

    pub fn is_regrowth(&self) -> bool {
        matches!(self.ground, Ground::Regrown(_))
    }

    pub fn previous(&self) -> Option<&Garden> {
        match &self.ground {
            Ground::Bare => None,
            Ground::Regrown(garden) | Ground::Edited(garden) => Some(garden),
        }
    }

    fn edited(&self) -> Option<&Garden> {
        self.previous().filter(|_| matches!(self.ground, Ground::Edited(_)))
    }

    fn frozen(&self, pos: Pos) -> Option<&Cell> {
        self.previous().filter(|_| self.requests.frozen.contains(&pos)).map(|garden| &garden[pos])
    }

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
            Err(_) if may_turn => self.clone().with_turns(true).grow_what_fits(&mut report),
            result => result,
        }
        .map_err(|(spec, failure)| diagnosis::explain(&spec, failure));
        if self.to_unfreeze.is_empty() { result } else { Err(Refusal::until_unfrozen(&self.to_unfreeze, result.err())) }
    }

    /// A failure comes with the spec that met it, which has nothing optional.
    fn grow_what_fits(&self, report: &mut dyn FnMut(f32)) -> Result<Grown, (Box<GrowthSpec>, Failure)> {
        let mut run = |spec: GrowthSpec| spec.run_stages(report).map_err(|failure| (Box::new(spec), failure));
        match run(self.requiring(&self.optional)) {
            Err(_) if !self.optional.is_empty() => run(self.with_what_fits()),
            result => result,
        }
    }

    fn run_stages(&self, report: &mut dyn FnMut(f32)) -> Result<Grown, Failure> {
        let restrictions = Restrictions::of(self).map_err(Failure::Requests)?;
        let Found { layout, districts, mut recorder } =
            search::find(&restrictions, &mut |done| report(done * MATERIALS_SHARE)).map_err(Failure::Materials)?;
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
