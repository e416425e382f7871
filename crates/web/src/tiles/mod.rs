//! The Tiles workspace.

mod amounts;
mod editor;
mod exports;
mod lesson;
mod level;
mod matching;
mod opener;
mod session;
mod sketch;
mod sources;
mod tile_list;
mod trial;

use leptos::prelude::*;
use mapgen::Command;
use tiles::workspace::TileSource;

use self::amounts::Amounts;
use self::editor::LabelEditor;
use self::exports::FileActions;
use self::lesson::LessonDialog;
use self::level::{LevelFold, level_marks, level_of};
use self::matching::{Advanced, MatchingFields};
use self::opener::Opener;
use self::session::{STORAGE, Session};
use self::sketch::sketch_tool;
use self::sources::Sources;
use self::tile_list::TileList;
pub use self::trial::TrialWorker;
use crate::growth::{GrowthStage, GrowthStudio, MapRulesFold, SeedChoices, Sheet};
use crate::stage::Viewport;
use crate::ui::{Tab, Workbench};

#[component]
pub fn TilesWorkspace() -> impl IntoView {
    Session::mount(&STORAGE, lay_out, |session| view! { <Panels session /> }.into_any())
}

fn lay_out(source: &TileSource, cells: (usize, usize)) -> Sheet {
    let tileset = &source.tileset;
    Sheet { cells, cell_size: art::tiles::cell_size(tileset), is_isometric: tileset.layout().is_isometric }
}

#[component]
fn Panels(session: Session) -> impl IntoView {
    let (controls, opener) = (session.controls, Opener::new(session));
    let (editing, learning) = (RwSignal::new(false), RwSignal::new(false));
    trial::try_sources(session);
    let level = level_of(session);
    let picture = move |viewport: Viewport| {
        let work = session.document.read();
        let mut scene = art::tiles::map(&work.source().tileset, &work.shown(), viewport.area, viewport.scale);
        if let Some(level) = &*level.read() {
            let sheet = lay_out(work.source(), level.reachable.size());
            scene.nodes.extend(level_marks(level, work.view.shades_reachable, sheet, viewport));
        }
        scene
    };
    view! {
        <Workbench
            tab=Tab::Tiles
            on_undo=controls.sender(Command::Undo)
            on_redo=controls.sender(Command::Redo)
            on_files=move |files| opener.receive(files)
        >
            <GrowthStage controls label="Map" base=picture sketch=sketch_tool(session) />
            <GrowthStudio
                controls
                title="Tile studio"
                lead="Choose tiles, or drop in a picture made of tiles, a Tiled map or a tileset."
                action="Grow a map"
            >
                <Sources session opener editing learning />
                <MatchingFields session />
                <Amounts session />
                <TileList session opener />
                <LevelFold session level />
                <MapRulesFold controls can_block=true />
                <Advanced session />
            </GrowthStudio>
            <FileActions session opener />
            <SeedChoices session thumbnail=|work| art::tiles::thumbnail(&work.source().tileset, &work.shown()) />
            <LabelEditor session open=editing />
            <LessonDialog open=learning />
        </Workbench>
    }
}
