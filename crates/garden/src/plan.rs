//! A garden with everything that is saved beside it.

use std::sync::Arc;

use crate::figures::Kept;
use crate::grow::{Grown, GrowthSpec};
use crate::{
    Garden, IllusionSet, Look, Material, Preset, Recording, Refusal, Replay, Requests, Sample, Size, Walk, words,
};

pub(crate) const MAX_NAME_CHARS: usize = 120;

/// The garden is made of the sample's patches and meets the requests. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub name: Option<String>,
    pub garden: Arc<Garden>,
    /// The sample that the garden was grown from.
    pub sample: Sample,
    /// The sample as it is being painted.
    pub draft: Sample,
    /// The draft was painted over a preset that has not been grown, and so will grow without `turns`.
    pub draft_from_preset: bool,
    /// Whether the turns and mirror images of the patches are learnt too.
    pub turns: bool,
    pub look: Look,
    /// `None` until someone chooses, which gives the classic three. [`Plan::set_illusions`] changes it.
    pub illusions: Option<IllusionSet>,
    pub requests: Arc<Requests>,
    /// From 0, the illusion, to 1, measured.
    pub truth: f64,
    pub show_route: bool,
    pub walk: Arc<Walk>,
    pub recording: Option<Recording>,
}

impl Plan {
    /// Grows a garden by the exact rule, with nothing pinned.
    pub fn grow(sample: Sample, size: Size, seed: u32) -> Result<Plan, Refusal> {
        Plan::grow_with(sample, false, size, seed)
    }

    pub fn grow_with(sample: Sample, turns: bool, size: Size, seed: u32) -> Result<Plan, Refusal> {
        let Grown { garden, recording, .. } = GrowthSpec::fresh(sample, turns, size, seed).grow(&mut |_| ())?;
        Ok(Plan { turns, recording: Some(recording), ..Plan::around(garden, sample) })
    }

    /// The plan of a garden that nobody has walked yet, with these illusions and stations among them.
    #[must_use]
    pub fn with_illusions(mut self, illusions: IllusionSet) -> Plan {
        self.set_illusions(illusions);
        Plan { walk: Arc::new(Walk::new(&self.garden)), ..self }
    }

    pub fn illusions(&self) -> IllusionSet {
        self.illusions.unwrap_or_default()
    }

    /// Changes only the figures, and the stations that stood at one which is gone.
    pub fn set_illusions(&mut self, illusions: IllusionSet) {
        self.illusions = Some(illusions);
        let has_figures = self.garden.cells.iter().any(|cell| cell.figure.is_some());
        let old = self.garden.clone();
        match illusions {
            IllusionSet::All if !has_figures => Arc::make_mut(&mut self.garden).place_figures(None),
            IllusionSet::Classic if has_figures => Arc::make_mut(&mut self.garden).remove_figures(),
            _ => return,
        }
        Arc::make_mut(&mut self.walk).replace_lost_stations(&old, &self.garden);
    }

    /// A plan that has a garden, and nothing else yet.
    pub(crate) fn around(garden: Garden, sample: Sample) -> Plan {
        Plan {
            name: None,
            walk: Arc::new(Walk::new(&garden)),
            garden: Arc::new(garden),
            sample,
            draft: sample,
            draft_from_preset: false,
            turns: false,
            look: Look::default(),
            illusions: None,
            requests: Arc::default(),
            truth: 0.0,
            show_route: false,
            recording: None,
        }
    }

    /// This plan once `spec` has grown: the walk starts again, and the draft and the view stay.
    pub(crate) fn after(&self, spec: &GrowthSpec, mut grown: Grown) -> Plan {
        let illusions = self.illusions.or(spec.is_new_garden.then_some(IllusionSet::All));
        if illusions == Some(IllusionSet::All) {
            let kept = |garden| Kept { garden, frozen: &grown.requests.frozen, is_edit: spec.is_edit() };
            grown.garden.place_figures(spec.previous().map(|_| kept(&self.garden)));
        }
        let draft = spec.repainted.iter().fold(self.draft, |draft, &at| draft.with(at, spec.sample.get(at)));
        Plan {
            look: self.look,
            illusions,
            name: self.name.clone().filter(|_| spec.is_edit()),
            draft,
            draft_from_preset: self.draft_from_preset && draft != spec.sample,
            turns: grown.turns,
            requests: spec.lasting(grown.requests),
            truth: self.truth,
            show_route: self.show_route,
            recording: Some(grown.recording),
            ..Plan::around(grown.garden, spec.sample)
        }
    }

    /// Keeps truth in thousandths, which survive being written as decimals.
    pub fn set_truth(&mut self, truth: f64) {
        if !truth.is_nan() {
            self.truth = (truth.clamp(0.0, 1.0) * 1000.0).round() / 1000.0;
        }
    }

    /// Keeps the name as one line of bounded length. A blank name is no name.
    pub fn set_name(&mut self, name: &str) {
        let line: String = name.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        self.name = Some(words::excerpt(line.trim(), MAX_NAME_CHARS)).filter(|name| !name.is_empty());
    }

    /// The name, or one made from the preset and the seed.
    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| {
            format!("{} {}", Preset::of(&self.sample).map_or("Garden", |preset| preset.name), self.garden.seed)
        })
    }

    /// Says so, if the garden has lost most of what was painted, or all of one material.
    pub fn caveat(&self) -> Option<String> {
        self.garden.layout().loss(&self.sample)
    }

    /// A material that is missing from the garden because the sample has no way to walk to it.
    pub fn island(&self) -> Option<Material> {
        self.garden.layout().island(&self.sample)
    }

    /// Unpacks the recording of the garden's growth, if the plan has one.
    pub fn replay(&self) -> Option<Replay> {
        Replay::unpack(self.recording.as_ref()?, self.garden.size)
    }
}

/// A plan whose cells need not meet its sample, pins and connections yet. All that it can do is grow.
#[derive(Clone, Debug)]
pub struct UncheckedPlan(pub(crate) Plan);

impl UncheckedPlan {
    pub fn seed(&self) -> u32 {
        self.0.garden.seed
    }

    pub fn size(&self) -> Size {
        self.0.garden.size
    }

    pub fn set_illusions(&mut self, illusions: IllusionSet) {
        self.0.set_illusions(illusions);
    }

    /// Grows again around the frozen cells, with the plan's own value for each `None`.
    /// `turns` switches Turn and mirror on. Another size starts a fresh plan.
    pub fn regrow(&self, sample: Option<Sample>, turns: bool, size: Option<Size>, seed: u32) -> Result<Plan, Refusal> {
        let plan = &Plan { turns: turns || self.0.turns, ..self.0.clone() };
        let applied = sample.unwrap_or(plan.sample);
        let spec = match size {
            Some(size) if size != plan.garden.size => GrowthSpec::fresh(applied, plan.turns, size, seed),
            _ => GrowthSpec::regrowth(plan, applied, seed),
        };
        let grown = spec.grow(&mut |_| ())?;
        Ok(Plan { draft: sample.unwrap_or(plan.draft), ..plan.after(&spec, grown) })
    }

    /// Whether growing at `size` would drop pins, connections or frozen cells.
    pub fn loses_requests_at(&self, size: Size) -> bool {
        size != self.0.garden.size && !self.0.requests.is_empty()
    }
}
