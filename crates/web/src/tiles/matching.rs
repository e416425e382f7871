//! How closely a map follows its sample, and the finer settings of the search.

use leptos::prelude::*;
use mapgen::{Limit, SourceCommand};
use tiles::{Matching, Options};

use super::session::Session;
use crate::growth::{SearchFields, choice};
use crate::ui::{Checkbox, DecimalField, Fold, NumberField, Section, Slider};

/// Shown only for a sample.
#[component]
pub fn MatchingFields(session: Session) -> impl IntoView {
    let matchings = [
        (None, "Automatic"),
        (Some(Matching::Terrain), "Terrain: land and objects"),
        (Some(Matching::Cross), "Cross: 4 neighbours"),
        (Some(Matching::Square), "Square: all 8 neighbours"),
    ];
    let matching = move || session.options.with(|options| (!options.automatic).then_some(options.matching));
    let set_matching = move |matching: Option<Matching>| {
        session.set_options(|options| {
            (options.matching, options.automatic) = (matching.unwrap_or_default(), matching.is_none())
        });
    };
    let chosen = Memo::new(move |_| {
        session.document.with(|work| work.is_ready().then(|| work.source().chosen(work.options(), work.settings())))
    });
    let reason = Memo::new(move |_| {
        session.document.with(|work| match work.is_ready() {
            true => work.source().choice_in_words(work.options(), work.settings()),
            false => Some("Trying which matching suits this sample…".into()),
        })
    });
    let will_copy = move || {
        let source = session.source.read();
        chosen.read().as_ref().is_some_and(|chosen| source.tileset.model_input(chosen).will_copy())
    };
    let (options, is_sliding) = (session.options, StoredValue::new(false));
    let on_input = move |follow_frequencies| {
        let options = Options { follow_frequencies, ..options.get_untracked() };
        let continues = std::mem::replace(&mut *is_sliding.write_value(), true);
        session.send_to_source(SourceCommand::SetOptions { options, continues });
    };
    view! {
        <div class="section" hidden=move || !session.source.read().tileset.is_learnt()>
            {choice("Match", matchings, matching, set_matching)}
            <p class="hint" hidden=move || reason.read().is_none()>
                {reason}
            </p>
            <Checkbox
                label="Relax: only pairs must match"
                checked=move || options.read().relax
                on_change=move |relax| session.set_options(|options| options.relax = relax)
            />
            <p class="hint" hidden=move || !will_copy()>
                "Few arrangements recur in this sample, so a map can only copy parts of it. Match by terrain, or relax, to get new ones."
            </p>
            <div hidden=move || chosen.read().as_ref().is_none_or(Options::matches_terrain) on:change=move |_| is_sliding.set_value(false)>
                <Slider label="Follow frequencies" step=0.25 value=move || options.read().follow_frequencies on_input />
            </div>
        </div>
    }
}

#[component]
pub fn Advanced(session: Session) -> impl IntoView {
    let three = move |labels: [&'static str; 3], most: f64, part: fn(&mut Options) -> &mut [f64; 3]| {
        let field = move |index: usize| {
            let value = move || part(&mut session.options.get())[index];
            let set = move |number| session.set_options(|options| part(options)[index] = number);
            view! { <DecimalField label=labels[index] value range=0.0..=most on_change=set /> }
        };
        view! { <div class="columns">{(0..3).map(field).collect_view()}</div> }
    };
    view! {
        <Fold title="Advanced">
            <SearchFields controls=session.controls />
            <Section title="Temperature" note="0 to 1">
                <p class="hint">"It rises as the search backtracks, and choices then lean to the likeliest tile."</p>
                {three(["Start", "Minimum", "Maximum"], 1.0, |options| &mut options.temperature)}
            </Section>
            <Section title="Ranking of moves" note="weights">
                {three(["Depth", "Cost", "Entropy"], Options::MAX_RANKING, |options| &mut options.ranking)}
            </Section>
            <Plateau session />
        </Fold>
    }
}

#[component]
fn Plateau(session: Session) -> impl IntoView {
    const A_NUMBER: Limit = Limit::After(1000);
    let limits = [(Limit::Automatic, "Automatic"), (A_NUMBER, "A number"), (Limit::Never, "Never")];
    let set = move |limit| session.set_options(|options| options.plateau = limit);
    let shown = Memo::new(move |_| match session.options.read().plateau {
        Limit::After(choices) => (A_NUMBER, choices as u32),
        other => (other, 1),
    });
    view! {
        {choice("Plateau limit", limits, move || shown.get().0, set)}
        <div hidden=move || shown.get().0 != A_NUMBER>
            <NumberField
                label="Choices without progress"
                value=move || shown.get().1
                range=1..=1_000_000_000
                on_change=move |choices: u32| set(Limit::After(choices.into()))
            />
        </div>
    }
}
