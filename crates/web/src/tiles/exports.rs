//! The export menu.

use art::export::Export;
use leptos::prelude::*;
use mapgen::Editor;
use tiles::Kind;
use tiles::workspace::{MapExport, save};

use super::session::{STORAGE, Session};
use crate::exports;
use crate::platform::files;
use crate::ui::{Button, ExportMenu};

#[component]
pub fn Exports(session: Session) -> impl IntoView {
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
        <ExportMenu>
            {item("Map as PNG", MapExport::Png)} {item("Map as JSON", MapExport::Json)}
            {item("Map as TMX, with its tileset", MapExport::ZippedTmx)}
            {item("Map as TMJ, with its tileset", MapExport::ZippedTmj)}
            {item("Mask of the empty cells", MapExport::Mask)} {item("Unique tiles", MapExport::UniqueTiles)}
            <Button label="All this work, to open again" on_press=save_work />
            <div hidden=move || !matches!(session.source.read().kind, Kind::Labels(_))>
                <Button label="Tiles as LABELS.json" on_press=move || save_labels(session) />
            </div>
        </ExportMenu>
    }
}

pub fn save_labels(session: Session) {
    if let Kind::Labels(set) = &session.source.get_untracked().kind {
        files::download("LABELS.json", set.to_json().as_bytes());
    }
}
