//! The cards that lie over a corner of the garden: an inspected tile, a refusal, or advice on a dull garden.

use art::garden::Comparison;
use garden::{Advice, Command, Offer, Patch, Pos, Refusal};
use kurbo::{Rect, Vec2};
use leptos::{html, prelude::*};
use web_sys::Element;

use super::inspector::Inspector;
use super::state::GardenState;
use super::trick::Trick;
use crate::notices;
use crate::platform::is_small_screen;
use crate::stage::{Camera, Picture};
use crate::ui::{Button, icons};

#[component]
pub fn Cards(state: GardenState, camera: Camera, trick: Trick) -> impl IntoView {
    // Until someone has chosen, the patches are folded away where they would hide much, or a second target.
    let wants_patches = StoredValue::new(None);
    let has_room = move || !is_small_screen() && trick.comparison.get_untracked() == Comparison::None;
    let refusal = state.watch(|workspace| workspace.refusal().cloned());
    let advice = state.watch(|workspace| workspace.advice().cloned());
    let inspection =
        state.watch(|workspace| Some((workspace.plan().inspect(workspace.inspected()?), workspace.plan().sample)));
    move || match (refusal.get(), inspection.get()) {
        _ if state.is_walking.get() => ().into_any(),
        (Some(refusal), _) => view! { <RefusalCard state camera refusal /> }.into_any(),
        (_, Some((tile, sample))) => {
            let shows_patches = wants_patches.get_value().unwrap_or_else(has_room);
            let on_fold = move |is_open| wants_patches.set_value(Some(is_open));
            view! { <Inspector state camera tile sample shows_patches on_fold /> }.into_any()
        }
        _ => advice.get().map(|advice| view! { <AdviceCard state camera advice /> }).into_any(),
    }
}

pub fn patch_in_words(patch: Patch) -> String {
    let [north_west, north_east, south_west, south_east] = patch.0.map(garden::Material::name);
    format!("{north_west} and {north_east} above {south_west} and {south_east}")
}

/// It lies in the corner furthest from the cell that it is `about`, and moves the garden if it covers that all the same.
#[component]
pub fn Card(
    state: GardenState,
    camera: Camera,
    about: Option<Pos>,
    #[prop(into)] title: String,
    role: &'static str,
    children: Children,
) -> impl IntoView {
    let offset =
        about.map(|cell| art::garden::centre(cell) - untrack(|| camera.viewport()).area.center()).unwrap_or_default();
    let card = NodeRef::<html::Section>::new();
    let uncover = move || {
        let card = card.try_get_untracked()??;
        let stage = frame(&card.parent_element()?.query_selector(".stage").ok()??);
        // With room for the card to finish rising.
        let cover = frame(&card).inflate(0.0, 10.0) - Vec2::new(stage.x0, stage.y0);
        camera.uncover(art::garden::cell_rect(about?), cover);
        Some(())
    };
    request_animation_frame(move || _ = uncover());
    view! {
        <section
            node_ref=card
            class="card"
            class:right=offset.x < 0.0
            class:low=offset.y < 0.0
            role=role
            aria-label=title.clone()
        >
            <header>
                <h2>{title.clone()}</h2>
                <Button label="Close" icon=icons::CLOSE class="icon" on_press=move || state.apply(Command::Dismiss) />
            </header>
            {children()}
        </section>
    }
}

fn frame(element: &Element) -> Rect {
    let frame = element.get_bounding_client_rect();
    Rect::new(frame.left(), frame.top(), frame.right(), frame.bottom())
}

#[component]
fn RefusalCard(state: GardenState, camera: Camera, refusal: Refusal) -> impl IntoView {
    let Refusal { message, cells, missing, offer, .. } = refusal;
    if let Some(&cell) = cells.first() {
        camera.reveal(art::garden::cell_rect(cell));
    }
    let missing = missing.map(|patch| {
        view! {
            <figure>
                <Picture scene=move || art::garden::patch(patch) label=patch_in_words(patch) />
                <figcaption>"The sample lacks this patch."</figcaption>
            </figure>
        }
    });
    view! {
        <Card state camera about=cells.first().copied() title="The garden is unchanged" role="alert">
            <p>{message}</p>
            {missing}
            {offer.map(|offer| view! { <Remedy state offer /> })}
        </Card>
    }
}

#[component]
fn AdviceCard(state: GardenState, camera: Camera, advice: Advice) -> impl IntoView {
    notices::announce(&advice.message);
    view! {
        <Card state camera about=None title="About this garden" role="region">
            <p>{advice.message}</p>
            {advice.offer.map(|offer| view! { <Remedy state offer /> })}
        </Card>
    }
}

#[component]
fn Remedy(state: GardenState, offer: Offer) -> impl IntoView {
    let label = offer.label();
    let repainted = if let Offer::Repaint { sample, squares, .. } = offer { Some((sample, squares)) } else { None };
    let figure = repainted.map(|(sample, squares)| {
        view! {
            <figure>
                <Picture scene=move || art::garden::sample(&sample, &squares) />
                <figcaption>"This change to the sample would help."</figcaption>
            </figure>
        }
    });
    view! {
        {figure}
        <Button label class="primary" on_press=move || state.apply(Command::AcceptOffer) />
    }
}
