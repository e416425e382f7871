//! The editor of tiles with edge labels.

mod fields;
mod state;

use art::tiles::swatch;
use leptos::prelude::*;
use mapgen::Command;
use tiles::LabelEdit;

use self::fields::{EdgeButtons, Properties};
use self::state::TileEditor;
use super::exports::save_labels;
use super::session::Session;
use crate::growth::{PixelEditor, UndoButtons};
use crate::notices;
use crate::platform::files::{self, File};
use crate::stage::Picture;
use crate::ui::{Button, Dialog, PageButtons, Section, icons, move_among_buttons, page_of};

/// How many tiles are listed at a time.
const PAGE: usize = 120;

#[component]
pub fn LabelEditor(session: Session, open: RwSignal<bool>) -> impl IntoView {
    let on_toggle = move |&is_open: &bool, was_open: Option<&bool>, _| {
        if !is_open && was_open == Some(&true) {
            session.send(Command::CatchUp);
        }
    };
    Effect::watch(move || open.get(), on_toggle, false);
    view! {
        <Dialog title="Edit tiles" open class="wide undoable label-editor">
            <Contents editor=TileEditor::new(session, open) />
        </Dialog>
    }
}

/// Asks for pictures, and hands over all of them with their names or, with a message, none.
fn pick_art(several: bool, take: impl Fn(Vec<(String, raster::Picture)>) + 'static) {
    files::pick(files::PICTURES, several, move |files: Vec<File>| {
        match tiles::decode_all(files.iter().map(|file| (&*file.name, &*file.bytes))) {
            Ok(pictures) => take(pictures),
            Err(error) => notices::warn(error.to_string()),
        }
    });
}

#[component]
fn Contents(editor: TileEditor) -> impl IntoView {
    let (session, controls) = (editor.session, editor.session.controls);
    let count = Memo::new(move |_| editor.count());
    let page = Memo::new(move |_| page_of(editor.index(), PAGE, editor.count()));
    let tab = move |index: usize| {
        let design =
            Memo::new(move |_| editor.set.with(|set| set.designs.get(index).map(|it| (it.name.clone(), set.art(it)))));
        let label = move || design.get().map(|(name, _)| name).unwrap_or_default();
        let scene = move || design.get().map(|(_, art)| swatch(&art)).unwrap_or_default();
        let is_flawed = move || editor.unmatched.read().binary_search_by_key(&index, |edge| edge.design).is_ok();
        view! {
            <Button label class="icon" pressed=move || editor.index() == index on_press=move || editor.wanted.set(index)>
                <Picture scene />
                <b class="flaw" aria-hidden="true" hidden=move || !is_flawed()>
                    "!"
                </b>
            </Button>
        }
    };
    let verdict = move || match editor.unmatched.get()[..] {
        [] => "Every edge has a match.".to_owned(),
        ref all @ [first, ..] => {
            let edge = all.iter().find(|edge| edge.design == editor.index()).unwrap_or(&first);
            let others = if all.len() > 1 { format!(" Unmatched edges in all: {}.", all.len()) } else { String::new() };
            editor.set.read().explain(*edge) + &others
        }
    };
    let import_tiles = move || pick_art(true, move |pictures| editor.add(LabelEdit::Import(pictures)));
    let import_art =
        move || pick_art(false, move |mut art| editor.change(|it| it.art = art.pop().map(|art| art.1.into())));
    view! {
        <div class="tile-list" role="group" aria-label="Tile to edit" on:keydown=move_among_buttons>
            {move || page.get().map(tab).collect_view()}
        </div>
        <PageButtons noun="tile" size=PAGE page count on_turn=move |first| editor.wanted.set(first) />
        <div class="row">
            <Button label="Add tile" icon=icons::PLUS on_press=move || editor.add(LabelEdit::Add) />
            <Button label="Import tiles" icon=icons::OPEN on_press=import_tiles />
            <Button label="Tiles as LABELS.json" icon=icons::SAVE on_press=move || save_labels(session) />
            <span class="spacer" />
            <div class="row">
                <UndoButtons controls />
            </div>
        </div>
        <div class="tile-sheet">
            <Section title="Edges" note="Press one to change it">
                <EdgeButtons editor />
                <p class="verdict" class:flawed=move || !editor.unmatched.read().is_empty() role="status">
                    {verdict}
                </p>
            </Section>
            <Properties editor />
            <Section title="Art">
                <PixelEditor
                    picture=Signal::derive(move || editor.art())
                    on_edit=move |stroke| editor.draw(stroke)
                    on_retract=controls.sender(Command::Retract)
                    on_undo=controls.sender(Command::Undo)
                    label="Tile art"
                />
                <div class="columns">
                    <Button label="Import art" on_press=import_art />
                    <Button
                        label="Clear art"
                        disabled=move || editor.design.read().art.is_none()
                        on_press=move || editor.change(|it| it.art = None)
                    />
                </div>
            </Section>
        </div>
    }
}
