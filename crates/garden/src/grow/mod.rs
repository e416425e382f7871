//! Growing a garden in five stages: materials, rooms, tree, tiles and the check.

mod diagnosis;
mod foresight;
mod leniency;
mod materials;
mod refusal;
mod rooms;
mod search;
mod site;
mod tiles;
mod tree;

use std::sync::Arc;

use materials::Failure;
pub use refusal::{Offer, Refusal};
use serde::{Deserialize, Serialize};
use site::Site;

use crate::{Cell, Garden, Plan, Pos, Recording, Requests, Sample, Size};

/// The share of the progress bar that the materials take.
const MATERIALS_SHARE: f32 = 0.7;

/// Everything that decides what grows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub sample: Sample,
    pub size: Size,
    pub seed: u32,
    pub requests: Arc<Requests>,
    /// The change that made `sample`, if the order comes of an accepted offer.
    pub amendment: Option<Offer>,
    /// Whether requests that the sample cannot meet are let go, instead of refused.
    is_lenient: bool,
    ground: Ground,
}

/// What stands on the site already.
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
    /// The order's requests, less any that were let go.
    pub requests: Arc<Requests>,
    pub recording: Recording,
}

impl Order {
    pub fn fresh(sample: Sample, size: Size, seed: u32) -> Order {
        Order { sample, size, seed, requests: Arc::default(), amendment: None, is_lenient: false, ground: Ground::Bare }
    }

    pub fn regrowth(plan: &Plan, sample: Sample, seed: u32) -> Order {
        let ground = Ground::Regrown(plan.garden.clone());
        Order { requests: plan.requests.clone(), ground, ..Order::fresh(sample, plan.garden.size, seed) }
    }

    pub fn edit(plan: &Plan, requests: Arc<Requests>) -> Order {
        let ground = Ground::Edited(plan.garden.clone());
        Order { requests, ground, ..Order::fresh(plan.sample, plan.garden.size, plan.garden.seed) }
    }

    #[must_use]
    pub fn lenient(self) -> Order {
        Order { is_lenient: true, ..self }
    }

    pub fn amended(&self, offer: Offer) -> Order {
        Order { sample: self.sample.with(offer.at, offer.material), amendment: Some(offer), ..self.clone() }
    }

    pub fn is_edit(&self) -> bool {
        self.edited().is_some()
    }

    pub fn is_regrowth(&self) -> bool {
        matches!(self.ground, Ground::Regrown(_))
    }

    fn previous(&self) -> Option<&Garden> {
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
        if self.is_lenient && !self.requests.is_empty() {
            let unexplained = |_: &Site, _| Refusal::fault();
            return (self.without_clashes().run_stages(&mut report, unexplained))
                .or_else(|_| self.without_requests().run_stages(&mut report, diagnosis::explain));
        }
        self.run_stages(&mut report, diagnosis::explain)
    }

    fn run_stages(
        &self,
        report: &mut dyn FnMut(f32),
        explain: fn(&Site, Failure) -> Refusal,
    ) -> Result<Grown, Refusal> {
        let site = Site::survey(self)?;
        let (layout, mut recorder) = search::find(&site, &mut |done| report(done * MATERIALS_SHARE))
            .map_err(|failure| explain(&site, failure))?;
        let rooms = rooms::merge(&site, &layout, &mut recorder);
        let edges = tree::span(&site, &layout, &rooms, &mut recorder);
        let mut report_tiles = |done| report(MATERIALS_SHARE + done * (1.0 - MATERIALS_SHARE));
        let cells = tiles::lay(&site, &layout, &rooms, &edges, &mut recorder, &mut report_tiles);

        let garden = Garden { size: self.size, seed: self.seed, cells: cells.ok_or_else(Refusal::fault)? };
        garden.check().map_err(|_| Refusal::fault())?;
        Ok(Grown { garden, requests: self.requests.clone(), recording: recorder.finish() })
    }
}
