//! Noticing that a garden is wallpaper, has lost its paint or was upset by an edit, and finding what would help.

use document::sort::ranked;
use serde::{Deserialize, Serialize};

use super::preview::LEAST_VARIETY;
use super::search::Aim;
use super::{Grown, GrowthSpec, Offer, Restrictions, preview, remedy, search};
use crate::field::Layout;
use crate::{Material, PRESETS, Patch, Pos, Sample, words};

/// A smaller garden shows too little of its variety, so its sample is previewed.
const AREA_TO_JUDGE: usize = 24 * 16;

/// An offer must raise the variety by so much.
const LEAST_GAIN: f64 = 0.1;

/// So many of the squares that do best in a preview are tried on the garden itself, within so many cells.
const FINALISTS: usize = 4;
const FINALISTS_CELLS: usize = 128 * 128;

/// An edit that changes so many cells besides its own is worth a remark.
const UPHEAVAL: usize = 30;

/// What is wrong with a garden that did grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub message: String,
    pub offer: Option<Offer>,
}

/// What calls for advice. Noticing it is quick, and finding what would help is not.
pub(crate) struct Shortcoming {
    /// It grows the same garden, and has nothing optional.
    spec: GrowthSpec,
    layout: Layout,
    kind: Kind,
}

enum Kind {
    /// An edit changed the material of so many cells.
    Upheaval(usize),
    Loss(String),
    /// With its variety.
    Wallpaper(f64),
}

impl Shortcoming {
    pub fn of(spec: &GrowthSpec, grown: &Grown) -> Option<Shortcoming> {
        let spec = GrowthSpec { turns: grown.turns, ..spec.asking((*grown.requests).clone()) };
        let layout = grown.garden.layout();
        let kind = if let Some(old) = spec.edited() {
            let least = spec.requests.unmet(old).count() + UPHEAVAL;
            Kind::Upheaval(Some(old.changes_in(&layout)).filter(|&changes| !spec.turns && changes >= least)?)
        } else if let Some(loss) = layout.loss(&spec.sample) {
            Kind::Loss(loss)
        } else if PRESETS.iter().any(|preset| preset.sample == spec.sample) {
            // A preset that repeats is meant to.
            return None;
        } else {
            Kind::Wallpaper(Some(variety(&spec, &layout)).filter(|&variety| variety < LEAST_VARIETY)?)
        };
        Some(Shortcoming { spec, layout, kind })
    }

    pub fn advice(self) -> Option<Advice> {
        let spec = &self.spec;
        let switch = |least| (!spec.turns && helps(spec, &Offer::Turns, least)).then_some(Offer::Turns);
        match self.kind {
            Kind::Upheaval(exact) => Advice::on_an_upheaval(spec, exact),
            Kind::Loss(loss) => Some(Advice::on_a_loss(spec, &self.layout, loss, switch(0.0))),
            Kind::Wallpaper(variety) => {
                let least = variety + LEAST_GAIN;
                let offer =
                    switch(least.max(LEAST_VARIETY)).or_else(|| freest_square(spec, least)).or_else(|| switch(least));
                Some(Advice { message: why_it_repeats(spec), offer })
            }
        }
    }
}

impl Advice {
    fn on_an_upheaval(spec: &GrowthSpec, exact: usize) -> Option<Advice> {
        let turned = spec.edited()?.changes_in(&laid(&spec.amended(&Offer::Turns))?);
        let message =
            format!("That edit changed the material of {exact} tiles. With Turn and mirror it would be {turned}.");
        (2 * turned <= exact).then_some(Advice { message, offer: Some(Offer::Turns) })
    }

    fn on_a_loss(spec: &GrowthSpec, layout: &Layout, loss: String, switch: Option<Offer>) -> Advice {
        let sample = &spec.sample;
        let island = layout.island(sample);
        let offer = switch.or_else(|| bridge(spec, layout, island?));
        let cure = match (&offer, island) {
            (Some(Offer::Turns), _) => "Turn and mirror would keep more of what was painted.".to_owned(),
            (_, Some(island)) => format!(
                "In the sample, the {} is cut off by {}, and every room must be in reach. Paint a way to it.",
                island.name(),
                words::obstacles(sample)
            ),
            _ if sample.obstacles().is_empty() || layout.dominant(sample).is_none() => {
                "Try another seed or a larger size, or paint more of what is missing.".to_owned()
            }
            _ => "Paint a way to walk across the sample, or try another seed or a larger size.".to_owned(),
        };
        Advice { message: format!("{loss} {cure}"), offer }
    }
}

/// A garden's variety, as it would be at 32 × 24.
fn variety(spec: &GrowthSpec, layout: &Layout) -> f64 {
    let own = layout.standard_variety();
    if spec.size.area() >= AREA_TO_JUDGE { own } else { own.min(preview::variety(spec.sample, spec.turns)) }
}

/// Whether the very garden that the offer would grow keeps its paint, and has at least this variety.
fn helps(spec: &GrowthSpec, offer: &Offer, least: f64) -> bool {
    let spec = &spec.amended(offer);
    laid(spec).is_some_and(|layout| layout.loss(&spec.sample).is_none() && variety(spec, &layout) >= least)
}

fn laid(spec: &GrowthSpec) -> Option<Layout> {
    search::layout(&Restrictions::of(spec).ok()?, Aim::Best).ok()
}

fn freest_square(spec: &GrowthSpec, least: f64) -> Option<Offer> {
    let previewed = |(at, sample): (Pos, Sample)| {
        let layout = preview::loose(sample, spec.turns, preview::size(), 0)?;
        layout.lost(&sample).is_empty().then(|| (layout.variety(), at, sample))
    };
    let squares = ranked(remedy::squares(spec.sample).filter_map(previewed), |(variety, ..)| variety);
    (squares.into_iter().take(FINALISTS.min(FINALISTS_CELLS / spec.size.area())))
        .map(|(_, at, sample)| Offer::Repaint { sample, squares: vec![at], turns: false })
        .find(|offer| helps(spec, offer, least))
}

/// One square that joins an island to the ground that did grow.
fn bridge(spec: &GrowthSpec, layout: &Layout, island: Material) -> Option<Offer> {
    let ground = Material::walkable().iter().filter(|&it| layout.has(it));
    let bridges = ground.flat_map(|ground| {
        let banks = Vec::from_iter(spec.sample.beside(ground));
        spec.sample.beside(island).filter(move |at| banks.contains(at)).map(move |at| (at, ground))
    });
    (bridges.take(FINALISTS.min(FINALISTS_CELLS / spec.size.area())))
        .map(|(at, ground)| Offer::Repaint { sample: spec.sample.with(at, ground), squares: vec![at], turns: false })
        .find(|offer| helps(spec, offer, 0.0))
}

fn why_it_repeats(spec: &GrowthSpec) -> String {
    let (sample, turns) = (&spec.sample, spec.turns);
    if preview::variety(*sample, turns) >= LEAST_VARIETY {
        let cause = match (spec.requests.is_empty(), sample.obstacles().is_empty()) {
            (false, _) => "Another seed, or fewer pins and frozen tiles, may do better",
            (true, false) => "Its patches allow more, but few ways of laying them leave every room in reach",
            (true, true) => "Another seed may do better",
        };
        return format!("This garden repeats, like wallpaper. {cause}.");
    }
    let patches: Vec<Patch> = sample.patches(turns).iter().map(|learned| learned.patch).collect();
    // The two cells that a patch shares with the next one on each side, and where that one has them.
    let overlaps = [([1, 3], [0, 2]), ([2, 3], [0, 1]), ([0, 2], [1, 3]), ([0, 1], [2, 3])];
    let is_forcing = |patch: &&Patch| {
        overlaps.iter().any(|(ours, theirs)| {
            patches.iter().filter(|next| ours.map(|n| patch.0[n]) == theirs.map(|n| next.0[n])).count() == 1
        })
    };
    let (forcing, all) = (patches.iter().filter(is_forcing).count(), patches.len());
    let cause = match sample.materials().iter().find(|&material| sample.share(material) > 0.79) {
        Some(material) if all == 1 => format!("it is all {}", material.name()),
        Some(material) => format!("it is nearly all {}", material.name()),
        None if forcing == all => format!("each of its {all} patches has a side on which only one patch fits"),
        None if 3 * forcing >= all => {
            format!("{forcing} of its {all} patches have a side on which only one patch fits")
        }
        None => format!("its {all} patches fit together in very few ways"),
    };
    format!("This sample can only repeat, like wallpaper, because {cause}.")
}
