//! Finding out why a garden could not grow, and saying what would let it.

use document::sort::distinct;

use super::materials::{self, Attempt, NoLayout};
use super::{GrowthSpec, Offer, Refusal, Restrictions, remedy};
use crate::cell::only;
use crate::field::{Field, Layout};
use crate::words::{self, place};
use crate::{Materials, Patch, Pos, Requests};

pub(super) enum Failure {
    /// They clash, whatever the sample.
    Requests(Refusal),
    Materials(NoLayout),
    /// A stage broke a promise that it should always keep.
    Fault,
}

pub(super) fn explain(spec: &GrowthSpec, failure: Failure) -> Refusal {
    match (failure, Restrictions::of(spec)) {
        (Failure::Requests(refusal), _) => {
            let remedy = remedy::letting_go(spec).or_else(|| remedy::all_but_one(spec));
            Refusal { offer: remedy.map(|(offer, _)| offer), ..refusal }
        }
        (Failure::Materials(failure), Ok(restrictions)) => explain_materials(&restrictions, failure),
        _ => Refusal::fault(),
    }
}

fn explain_materials(restrictions: &Restrictions, failure: NoLayout) -> Refusal {
    let spec = restrictions.spec;
    let mut refusal = patch_clash(restrictions).unwrap_or_else(|| search_failure(restrictions, failure));
    if let Some(draft) = spec.draft {
        let lacking = spec.requests.pins.values().copied().find(|&it| !spec.sample.has(it) && draft.has(it));
        let drafted = spec.with_the_draft();
        let needed =
            if lacking.is_some() { drafted.asking(Requests::default()) } else { drafted.requiring(&drafted.optional) };
        if remedy::grows(&needed).is_ok() {
            return Refusal::draft_not_grown(refusal.cells, lacking);
        }
    }
    let (offer, allowed) = remedy::find(spec).unzip();
    if spec.requests.is_empty() {
        // The garden on show has no part in it.
        refusal.cells.clear();
    } else if let (Some(Offer::LetGo { cells, .. }), true) = (&offer, refusal.cells.is_empty()) {
        refusal.cells.clone_from(cells);
    }
    if !refusal.cells.is_empty() {
        let missing_from = |layout: Layout| new_patch_near(restrictions, &layout, &refusal.cells);
        refusal.missing = allowed.and_then(missing_from).or_else(|| missing_from(stamped(restrictions)));
    }
    let lacks_a_material = spec.requests.pins.values().any(|&material| !spec.sample.has(material));
    refusal.message += &match &offer {
        Some(offer) => format!(" {} would allow it.", offer.doing_it()),
        None if lacks_a_material => " Paint some in the sample, and grow it.".to_owned(),
        None if spec.is_edit() => " Try the edit somewhere else, or a part of it at a time.".to_owned(),
        None => " Use Clear pins, and grow again.".to_owned(),
    };
    Refusal { offer, ..refusal }
}

/// The case in which the patches alone rule the spec out, before any choice is made.
pub(super) fn patch_clash(restrictions: &Restrictions) -> Option<Refusal> {
    let sample = &restrictions.spec.sample;
    let painted = sample.materials();
    let unpainted: Vec<Pos> =
        restrictions.size.positions().filter(|&pos| restrictions.allowed[pos].is_disjoint(painted)).collect();
    if let Some(&first) = unpainted.first() {
        let message = match only(restrictions.allowed[first]) {
            Some(material) => {
                format!("The sample has no {}, and {} needs it.", material.name(), place(first))
            }
            None if painted.is_disjoint(restrictions.allowed[restrictions.size.exit()]) => {
                format!(
                    "The sample is all {}, and the entrance and the exit must be walkable.",
                    words::obstacles(sample)
                )
            }
            None => format!("The sample has no pond or grove, and {} is shut in.", place(first)),
        };
        return Some(Refusal::new(message, unpainted));
    }

    let rules = restrictions.spec.rules();
    let mut solver = Attempt::new(restrictions, &rules, 0).patch_solver();
    let conflict = materials::contradiction(&mut solver)?;
    let mut cells: Vec<Pos> = solver.culprits().into_iter().map(|tag| restrictions.size.pos(tag as usize)).collect();
    if cells.is_empty() {
        cells.push(restrictions.size.pos(conflict.cell));
    }
    let message = if restrictions.spec.requests.is_empty() {
        "The sample's patches cannot keep both the entrance and the exit walkable at this size.".to_owned()
    } else {
        format!("The sample has no patch that lets the marked cells stand together, around {}.", place(cells[0]))
    };
    Some(Refusal::new(message, cells))
}

fn search_failure(restrictions: &Restrictions, failure: NoLayout) -> Refusal {
    let verdict = match failure {
        NoLayout::Impossible => "There is no way",
        NoLayout::GaveUp => "No way was found",
    };
    let spec = restrictions.spec;
    let in_the_way = words::obstacles(&spec.sample);
    let goal = match (spec.sample.obstacles().is_empty(), spec.requests.is_empty()) {
        (false, true) => format!("without {in_the_way} cutting a room off"),
        (false, false) => format!("round the pinned and frozen cells without {in_the_way} cutting a room off"),
        (true, _) => "round the pinned and frozen cells".to_owned(),
    };
    // Where the solver stuck is a matter of chance, so only what an edit asked for is marked.
    let marked = distinct(spec.edited().into_iter().flat_map(|garden| spec.requests.unmet(garden)));
    let near = marked.first().map(|&at| format!(", near {}", place(at))).unwrap_or_default();
    Refusal::new(format!("{verdict} to lay the sample's patches {goal}{near}."), marked)
}

/// The existing garden, with the requests forced on it whatever the sample says.
fn stamped(restrictions: &Restrictions) -> Layout {
    Field::from_fn(restrictions.size, |pos| {
        let existing = restrictions.spec.previous().map(|garden| garden[pos].material);
        let mut choices = existing.into_iter().chain(Materials::all());
        choices.find(|&material| restrictions.allowed[pos].contains(material)).expect("every cell allows a material")
    })
}

/// The patch of `layout` that the sample lacks, and that lies closest to all of `cells`.
fn new_patch_near(restrictions: &Restrictions, layout: &Layout, cells: &[Pos]) -> Option<Patch> {
    let learned = restrictions.spec.patch_set();
    let distances = Field::distances_from(restrictions.size, cells.iter().copied());
    (restrictions.size.corners().filter(|&corner| !learned.has(layout.patch_at(corner))))
        .min_by_key(|&corner| Patch::cells(corner).iter().map(|&pos| u32::from(distances[pos])).sum::<u32>())
        .map(|corner| layout.patch_at(corner))
}
