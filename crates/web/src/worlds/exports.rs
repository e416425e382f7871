//! Files in and out.

use art::export::{Export, WorldExport};
use leptos::prelude::*;
use mapgen::{Editor, MapSource};
use worlds::{PixelSource, World};

use super::samples::Samples;
use crate::exports;
use crate::platform::files;
use crate::ui::{Actions, Button, ExportMenu, icons};

#[component]
pub fn FileActions(samples: Samples) -> impl IntoView {
    let pick = move |accept: &'static str| move || files::pick(accept, false, move |files| samples.open(files));
    let picture = move |label: &'static str, ending: &'static str, what: fn(&Editor<PixelSource>) -> WorldExport| {
        let on_press = move || {
            let (world, what) = samples.session.with_editor(|editor| (editor.on_screen(), what(editor)));
            exports::download(&file_name(&world, ending), &Export::world(what, &world));
        };
        view! { <Button label on_press /> }
    };
    let save = move || {
        let world = samples.session.with_editor(Editor::to_save);
        files::download(&file_name(&world, ".json"), &worlds::to_recipe(&world));
    };
    view! {
        <Actions>
            <Button label="Import picture" icon=icons::PLUS class="quiet" on_press=pick(files::PICTURES) />
            <Button label="Open recipe" icon=icons::OPEN on_press=pick(".json") />
            <Button label="Save recipe" icon=icons::SAVE on_press=save />
            <ExportMenu>
                {picture("View as PNG", ".png", view)}
                {picture("World as SVG", ".svg", |_| WorldExport::Svg)}
                {picture("Raw pixels as PNG", "-pixels.png", |_| WorldExport::RawPng)}
                {picture("Sample as PNG", "-sample.png", |_| WorldExport::SamplePng)}
            </ExportMenu>
        </Actions>
    }
}

fn view(editor: &Editor<PixelSource>) -> WorldExport {
    editor.live().map_or(WorldExport::ViewPng, |live| WorldExport::LivePng(live.picture().clone()))
}

fn file_name(world: &World, ending: &str) -> String {
    let stem: String = world.source().title().to_lowercase().replace(' ', "-").chars().take(60).collect();
    format!("{stem}-{}{ending}", world.made_with().0.seed)
}
