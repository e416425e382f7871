//! The tiles with their counts, and the filter that keeps or drops the chosen ones.

use std::collections::BTreeSet;

use art::tiles::swatch;
use leptos::prelude::*;
use tiles::{Filter, Tile, workspace};

use super::opener::Opener;
use super::session::Session;
use crate::stage::Picture;
use crate::ui::{Button, Fold, Section, ShowMore, move_among_buttons};

const FIRST_SHOWN: usize = 18;

#[component]
pub fn TileList(session: Session, opener: Opener) -> impl IntoView {
    let (chosen, shown) = (RwSignal::new(BTreeSet::new()), RwSignal::new(FIRST_SHOWN));
    let count = move || session.source.read().tileset.own_tiles().len();
    Effect::new(move || {
        session.source.with(|_| ());
        chosen.set(BTreeSet::new());
        shown.set(FIRST_SHOWN);
    });

    let button = move |(index, Tile { name, weight, .. }): (u32, Tile)| {
        let art = session.source.read_untracked().tileset.portrait(index as usize);
        let is_learnt = session.source.read_untracked().tileset.is_learnt();
        let (sign, measure) = if is_learnt { ("×", "count") } else { ("", "weight") };
        let pressed = move || chosen.read().contains(&index);
        let on_press = move || chosen.update(|chosen| _ = chosen.remove(&index) || chosen.insert(index));
        view! {
            <Button label=format!("{name}, {measure} {weight}") class="icon" pressed on_press>
                <Picture scene=move || swatch(&art) />
                <small aria-hidden="true">{format!("{sign}{weight}")}</small>
            </Button>
        }
    };
    let buttons = move || {
        (0..).zip(session.source.get().tileset.own_tiles().iter().take(shown.get()).cloned()).map(button).collect_view()
    };
    let listed = move || Vec::from_iter(chosen.get_untracked());
    let filter = move |filter| _ = session.change(|work| Ok(workspace::filter(work, &filter)));
    let is_none_chosen = move || chosen.read().is_empty();
    view! {
        <Section title="Tiles" note=move || format!("{} unique", count())>
            <div class="tile-list" role="group" aria-label="Tiles" on:keydown=move_among_buttons>
                {buttons}
            </div>
            <ShowMore label="Show more tiles" shown count />
            <p class="hint" hidden=move || !is_none_chosen()>
                "Choose tiles to keep or drop them on the map."
            </p>
            <div class="columns tile-filter" hidden=is_none_chosen>
                <Button label="Keep only these" on_press=move || filter(Filter::Keep(listed())) />
                <Button label="Drop these" on_press=move || filter(Filter::Drop(listed())) />
            </div>
        </Section>
        <Fold title="Starting state">
            <p class="hint">"Pin the tiles of a picture, a JSON map or a Tiled map. Unknown tiles are left empty."</p>
            <div class="columns tile-filter">
                <Button label="Start from a file" on_press=move || opener.pick_start() />
                <Button label="Start empty" on_press=move || filter(Filter::Keep(Vec::new())) />
            </div>
        </Fold>
    }
}
