//! Files in and out.

use art::export::Export;
use leptos::prelude::*;
use mapgen::Editor;
use tiles::Kind;
use tiles::workspace::{MapExport, save};

use super::opener::Opener;
use super::session::{STORAGE, Session};
use crate::exports;
use crate::platform::files;
use crate::ui::{Actions, Button, ExportMenu, icons};

#[component]
pub fn FileActions(session: Session, opener: Opener) -> impl IntoView {
    let item = move |label: &'static str, what: MapExport| {
        let on_press = move || {
            let work = session.with_editor(Editor::on_screen);
            match Export::map(what, &work) {
                // A worker could not read such work back.
                Export::Map(_, saved) if saved.len() > document::MAX_FILE_BYTES => {
                    files::download_or_warn(&what.file_name(&work), what.make(&work, &mut |_| ()));
                }
                export => exports::download(&what.file_name(&work), &export),
            }
        };
        view! { <Button label on_press /> }
    };
    let save_work = move || files::download(STORAGE.file_name, &save(&session.with_editor(Editor::to_save)));
    view! {
        <Actions>
            <Button label="Import files" icon=icons::PLUS class="quiet" on_press=move || opener.pick(files::ANY) />
            <Button label="Open work" icon=icons::OPEN on_press=move || opener.pick(".json") />
            <Button label="Save work" icon=icons::SAVE on_press=save_work />
            <ExportMenu>
                {item("Map as PNG", MapExport::Png)} {item("Map as JSON", MapExport::Json)}
                {item("Map as TMX, with its tileset", MapExport::ZippedTmx)}
                {item("Map as TMJ, with its tileset", MapExport::ZippedTmj)}
                {item("Mask of empty cells as PNG", MapExport::Mask)}
                {item("Unique tiles as PNGs", MapExport::UniqueTiles)}
                <div hidden=move || !matches!(session.source.read().kind, Kind::Labels(_))>
                    <Button label="Tiles as LABELS.json" on_press=move || save_labels(session) />
                </div>
            </ExportMenu>
        </Actions>
    }
}

pub fn save_labels(session: Session) {
    if let Kind::Labels(set) = &session.source.get_untracked().kind {
        files::download("LABELS.json", set.to_json().as_bytes());
    }
}
