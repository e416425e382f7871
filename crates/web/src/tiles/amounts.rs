//! More and Less, for each terrain and each kind of object.

use art::tiles::swatch;
use leptos::prelude::*;
use tiles::Feature;

use super::session::Session;
use crate::notices;
use crate::stage::Picture;
use crate::ui::{Button, Fold, ShowMore, icons};

const FIRST_SHOWN: usize = 48;

#[component]
pub fn Amounts(session: Session) -> impl IntoView {
    let (rules, shown) = (session.controls.watch(|status| status.settings.rules.clone()), RwSignal::new(FIRST_SHOWN));
    let row = move |feature: Feature| {
        let (title, feature) = (feature.title.clone(), StoredValue::new(feature));
        let level = move || feature.read_value().level(&rules.read());
        let button = |word: &str, icon: &'static str, is_more| {
            let next = move || feature.read_value().next_weight(&rules.read(), is_more);
            let on_press = move || {
                let (Some(weight), feature) = (untrack(next), feature.get_value()) else { return };
                session.controls.configure(|settings| settings.rules.set_weight(&feature.group.name, weight));
                notices::announce(format!("{}: {}.", feature.title, untrack(level)));
            };
            let label = format!("{word} {title}");
            view! { <Button label icon class="icon repeats" disabled=move || next().is_none() on_press /> }
        };
        view! {
            <li>
                <Picture scene=move || swatch(&feature.read_value().picture) />
                <span>{title.clone()}<small>{level}</small></span>
                {button("Less", icons::MINUS, false)}
                {button("More", icons::PLUS, true)}
            </li>
        }
    };
    let rows =
        move || session.source.get().tileset.features().iter().take(shown.get()).cloned().map(row).collect_view();
    view! {
        <Show when=move || session.source.read().tileset.has_terrain_guide()>
            <Fold title="More and less">
                <ul class="amounts">{rows}</ul>
                <ShowMore label="Show more kinds" shown count=move || session.source.read().tileset.features().len() />
            </Fold>
        </Show>
    }
}
