//! The card about one tile: what it is, its illusion, and where the sample taught it.

use garden::{Inspection, PatchUse, Sample, Side};
use illusions::{Figure, Illusion};
use leptos::prelude::*;

use super::cards::{Card, patch_in_words};
use super::state::GardenState;
use crate::handler::Handler;
use crate::stage::{Camera, Picture};

/// The enlarged study is drawn only for someone who opens it, as a few trouble some eyes.
#[component]
fn Explanation(illusion: Illusion) -> impl IntoView {
    let (words, is_open) = (illusion.wording(), RwSignal::new(false));
    let study = move || Figure::classic(illusion, false).draw(0.0);
    view! {
        <details class="fold why" on:toggle=move |_| is_open.update(|is_open| *is_open ^= true)>
            <summary class="caption">"Why it works"</summary>
            {move || is_open.get().then(|| view! { <Picture scene=study label=words.picture.to_owned() /> })}
            <p>{words.why}</p>
            <p class="hint">{words.source} "."</p>
        </details>
    }
}

#[component]
pub fn Inspector(
    state: GardenState,
    camera: Camera,
    tile: Inspection,
    sample: Sample,
    shows_patches: bool,
    #[prop(into)] on_fold: Handler<bool>,
) -> impl IntoView {
    let is_open = StoredValue::new(shows_patches);
    let toggle = move |_| {
        is_open.update_value(|is_open| *is_open ^= true);
        on_fold.call(is_open.get_value());
    };
    let Inspection { at, cell, look, illusion, claim, pin, frozen, patches, .. } = tile;
    let held = [pin.map(|_| "pinned"), frozen.then_some("frozen")].into_iter().flatten().collect::<Vec<_>>().join(", ");
    let doors: Vec<_> = cell.doors.iter().map(Side::name).collect();
    let facts = [
        ("Place", garden::place(at)),
        ("Doors", if doors.is_empty() { "none".into() } else { doors.join(", ") }),
        ("Look", look.unwrap_or_default().to_owned()),
        ("Illusion", illusion.map(|it| format!("{} ({})", it.wording().title, it.name())).unwrap_or_default()),
        ("Held", held),
    ];
    let fact = |(name, value): (&'static str, String)| {
        (!value.is_empty()).then(|| {
            view! {
                <dt>{name}</dt>
                <dd>{value}</dd>
            }
        })
    };
    let patch = move |PatchUse { patch, places, .. }| {
        let lit: Vec<_> = places.iter().copied().flat_map(Sample::patch_cells).collect();
        let corners: Vec<_> = places.iter().copied().map(garden::place).collect();
        view! {
            <li>
                <Picture scene=move || art::garden::patch(patch) label=patch_in_words(patch) class="patch" />
                <Picture
                    scene=move || art::garden::sample(&sample, &lit)
                    label=format!("In the sample at {}", corners.join("; "))
                />
                <span>{format!("×{}", places.len())}</span>
            </li>
        }
    };
    view! {
        <Card state camera about=Some(at) title=cell.family.label() role="region">
            <dl>{facts.into_iter().map(fact).collect_view()}</dl>
            {claim.map(|claim| view! { <p>{claim}</p> })}
            {illusion.map(|illusion| view! { <Explanation illusion /> })}
            <details class="fold" open=shows_patches>
                <summary class="caption" on:click=toggle>"Its patches in the sample"</summary>
                <ul class="sources">{patches.into_iter().map(patch).collect_view()}</ul>
            </details>
        </Card>
    }
}
