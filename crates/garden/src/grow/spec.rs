//! What is asked of one growth.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use solver::Rules;

use super::materials;
use crate::sample::PatchSet;
use crate::{Cell, Garden, Plan, Pos, Requests, Sample, Size};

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
    pub held: Vec<Pos>,
    /// The requests that stood before an edit.
    pub earlier_requests: Arc<Requests>,
    /// The squares of `sample` that an accepted offer has changed.
    pub repainted: Vec<Pos>,
    /// Frozen cells that `requests` leave out. While there are any, the growth is only tried, and then offered.
    pub to_unfreeze: Vec<Pos>,
    /// A sample that has been painted and not grown, which may allow an edit that `sample` does not.
    pub draft: Option<Sample>,
    pub ground: Ground,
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
pub(crate) enum Ground {
    Bare,
    /// Only its frozen cells are kept.
    Regrown(Arc<Garden>),
    /// As much of it as possible is kept.
    Edited(Arc<Garden>),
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
    pub(super) fn with_the_draft(&self) -> GrowthSpec {
        let (Some(draft), Ground::Edited(garden)) = (self.draft, &self.ground) else { return self.clone() };
        let (optional, ground) = (self.all_requests().parts(garden), Ground::Regrown(garden.clone()));
        GrowthSpec { optional, ground, ..GrowthSpec::fresh(draft, self.turns, self.size, self.seed) }
    }

    /// This spec, with just these requests.
    pub(super) fn asking(&self, requests: Requests) -> GrowthSpec {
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

    /// Those of `requests` that stay with the plan.
    pub fn lasting(&self, mut requests: Arc<Requests>) -> Arc<Requests> {
        self.held.iter().for_each(|pos| _ = Arc::make_mut(&mut requests).pins.remove(pos));
        requests
    }

    /// Its requests, optional ones too.
    pub fn all_requests(&self) -> Arc<Requests> {
        self.requiring(&self.optional).requests
    }

    pub(super) fn rules(&self) -> Rules {
        materials::learn(&self.sample, self.turns)
    }

    pub(super) fn patch_set(&self) -> PatchSet {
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

    pub(super) fn edited(&self) -> Option<&Garden> {
        self.previous().filter(|_| matches!(self.ground, Ground::Edited(_)))
    }

    pub(super) fn frozen(&self, pos: Pos) -> Option<&Cell> {
        self.previous().filter(|_| self.requests.frozen.contains(&pos)).map(|garden| &garden[pos])
    }
}
