//! The Tiles workspace.

mod editor;
mod exports;
mod lesson;
mod matching;
mod session;
mod shelf;
mod sources;

use art::tiles::Preset;
use leptos::{prelude::*, task::spawn_local};
use tiles::workspace::Document;

use self::editor::LabelEditor;
use self::exports::Exports;
use self::lesson::LessonDialog;
use self::matching::{Advanced, MatchingFields, Monotony};
use self::session::Session;
use self::shelf::Shelf;
use self::sources::{Opener, Sources};
use crate::app::Tab;
use crate::growth::{GrowthStage, MapRulesFold, OutputFields, SteeringTools, Transport};
use crate::platform::storage;
use crate::stage::Viewport;
use crate::ui::{Actions, Button, Studio, Workbench, icons};

const STORAGE_KEY: &str = "tiles";
const WORK_FILE: &str = "tiles-work.json";

#[component]
pub fn TilesWorkspace() -> impl IntoView {
    let opening = RwSignal::new(None);
    spawn_local(async move {
        let kept = storage::restore(STORAGE_KEY, WORK_FILE, Document::restore).await;
        opening.set(kept.or_else(|| Some(Document::new(Preset::Islands.example()).expect("the examples open"))));
    });
    move || opening.get().map(|document| untrack(|| view! { <Bench document /> }))
}

#[component]
fn Bench(document: Document) -> impl IntoView {
    let is_blank = document.map.shown().is_blank();
    let session = Session::new(document);
    let (grower, opener) = (session.grower, Opener::new(session));
    let (editing, learning) = (RwSignal::new(false), RwSignal::new(false));

    let save = storage::autosave(STORAGE_KEY, WORK_FILE, move || Some(session.with(Document::save).into_bytes()));
    Effect::watch(move || session.with(|_| ()), move |_, _, _| save.run(), false);
    if is_blank {
        session.regrow();
    } else {
        grower.catch_up();
    }

    let picture = move |Viewport { area, scale }| {
        session.with(|document| art::tiles::map(document.tileset(), &document.map.shown(), area, scale))
    };
    view! {
        <Workbench
            tab=Tab::Tiles
            on_undo=move || grower.undo()
            on_redo=move || grower.redo()
            on_files=move |files| opener.receive(files)
        >
            <Actions>
                <Button label="Open files" icon=icons::OPEN on_press=move || opener.pick() />
                <Exports session />
            </Actions>
            <Studio
                title="Tile studio"
                lead="Choose tiles, or drop in a picture made of tiles, a Tiled map or a tileset."
                settings=move || view! { <OutputFields grower /> }
                action=move || {
                    view! {
                        <Button
                            label="Grow map"
                            icon=icons::SPROUT
                            class="primary"
                            on_press=move || grower.grow_anew()
                        />
                    }
                }
            >
                <Sources session opener editing learning />
                <MatchingFields session />
                <Shelf session opener />
                <MapRulesFold grower />
                <Advanced session />
            </Studio>
            <GrowthStage grower label="Map" base=picture />
            <div class="strip">
                <SteeringTools grower />
            </div>
            <div class="bar">
                <Monotony session />
                <Transport grower />
            </div>
            <LabelEditor session open=editing />
            <LessonDialog open=learning />
        </Workbench>
    }
}
