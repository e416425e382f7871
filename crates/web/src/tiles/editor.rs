//! The editor of tiles with edge labels.

use std::sync::Arc;

use art::tiles::swatch;
use leptos::prelude::*;
use tiles::workspace::Command;
use tiles::{Design, Kind, LabelEdit, LabelSet, Unmatched};
use worlds::Edit;
use worlds::growth::SIDE_NAMES;

use super::exports::save_labels;
use super::session::Session;
use crate::growth::PixelEditor;
use crate::platform::files::{self, File};
use crate::stage::Picture;
use crate::ui::{Button, Checkbox, DecimalField, Dialog, Fold, Section, TextField, UndoRedo, icons, notices};

#[component]
pub fn LabelEditor(session: Session, open: RwSignal<bool>) -> impl IntoView {
    let on_opening = StoredValue::new(None);
    Effect::new(move || {
        let source = session.source.get_untracked();
        let before = std::mem::replace(&mut *on_opening.write_value(), open.get().then(|| source.clone()));
        if before.is_some_and(|before| !Arc::ptr_eq(&before, &source)) && !open.get_untracked() {
            session.regrow();
        }
    });
    view! {
        <Dialog title="Edit tiles" open class="wide undoable label-editor">
            <Contents editor=Editor::new(session, open) />
        </Dialog>
    }
}

#[derive(Clone, Copy)]
struct Editor {
    session: Session,
    set: Memo<LabelSet>,
    unmatched: Signal<Vec<Unmatched>>,
    /// It may lie past the end, after an undo.
    wanted: RwSignal<usize>,
    design: Signal<Design>,
}

impl Editor {
    fn new(session: Session, open: RwSignal<bool>) -> Self {
        let set = Memo::new(move |before: Option<&LabelSet>| match &session.source.read().kind {
            Kind::Labels(set) => set.clone(),
            // An undo has gone back to another kind of source.
            _ => {
                queue_microtask(move || open.set(false));
                before.cloned().unwrap_or_else(art::tiles::lesson)
            }
        });
        let wanted = RwSignal::new(0_usize);
        let design =
            Signal::derive(move || set.with(|set| set.designs[wanted.get().min(set.designs.len() - 1)].clone()));
        let found = Memo::new(move |_| set.read().unmatched());
        // A reader of both memos misses changes of `set` unless it reads that first.
        let unmatched = Signal::derive(move || {
            set.with(|_| ());
            found.get()
        });
        Self { session, set, unmatched, wanted, design }
    }

    fn count(self) -> usize {
        self.set.read().designs.len()
    }

    fn index(self) -> usize {
        self.wanted.get().min(self.count() - 1)
    }

    fn edit(self, edit: LabelEdit) -> bool {
        self.session.apply(Command::EditLabels(edit))
    }

    /// Goes on to the tile that was added.
    fn add(self, edit: LabelEdit) {
        if self.edit(edit) {
            self.wanted.set(self.count() - 1);
        }
    }

    fn change(self, change: impl FnOnce(&mut Design)) {
        let mut design = self.design.get_untracked();
        change(&mut design);
        self.edit(LabelEdit::Replace(self.index(), design));
    }

    fn art(self) -> worlds::Picture {
        self.set.read().art(&self.design.read())
    }

    fn draw(self, (edit, continues): (Edit, bool)) {
        let mut art = self.art();
        edit.apply(&mut art);
        let design = Design { art: Some(Arc::new(art)), ..self.design.get_untracked() };
        self.session.apply(Command::EditLabels(LabelEdit::Replace(self.index(), design)).continuing(continues));
    }
}

/// Asks for pictures, and hands over all of them with their names or, with a message, none.
fn pick_art(several: bool, take: impl Fn(Vec<(String, worlds::Picture)>) + 'static) {
    files::pick("image/*", several, move |files: Vec<File>| {
        match tiles::decode_all(files.iter().map(|file| (&*file.name, &*file.bytes))) {
            Ok(pictures) => take(pictures),
            Err(error) => notices::warn(error.to_string()),
        }
    });
}

#[component]
fn Contents(editor: Editor) -> impl IntoView {
    let (session, grower) = (editor.session, editor.session.grower);
    let count = Memo::new(move |_| editor.count());
    let tab = move |index: usize| {
        let design =
            Memo::new(move |_| editor.set.with(|set| set.designs.get(index).map(|it| (it.name.clone(), set.art(it)))));
        let is_flawed = move || editor.unmatched.read().iter().any(|edge| edge.design == index);
        view! {
            <Button
                label=move || design.with(|it| it.as_ref().map(|it| it.0.clone()).unwrap_or_default())
                class="icon"
                pressed=move || editor.index() == index
                on_press=move || editor.wanted.set(index)
            >
                <Picture scene=move || {
                    design.with(|it| it.as_ref().map_or_else(|| swatch(&editor.art()), |it| swatch(&it.1)))
                } />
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
    view! {
        <div class="tile-shelf">{move || (0..count.get()).map(tab).collect_view()}</div>
        <div class="row">
            <Button label="Add tile" icon=icons::PLUS on_press=move || editor.add(LabelEdit::Add) />
            <Button
                label="Import tiles"
                icon=icons::OPEN
                on_press=move || pick_art(true, move |pictures| editor.add(LabelEdit::Import(pictures)))
            />
            <Button label="Save LABELS.json" icon=icons::SAVE on_press=move || save_labels(session) />
            <span class="spacer" />
            <div class="row">
                <UndoRedo
                    can_undo=move || grower.can_undo()
                    can_redo=move || grower.can_redo()
                    on_undo=move || grower.undo()
                    on_redo=move || grower.redo()
                />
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
                    on_undo=move || grower.undo()
                    label="Tile art"
                />
                <div class="columns">
                    <Button
                        label="Import art"
                        on_press=move || pick_art(
                            false,
                            move |mut pictures| editor.change(|it| it.art = pictures.pop().map(|it| Arc::new(it.1))),
                        )
                    />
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

#[component]
fn EdgeButtons(editor: Editor) -> impl IntoView {
    let edge = move |side: usize| {
        let label = move || editor.design.read().edges[side].clone();
        let is_unmatched = move || editor.unmatched.read().contains(&Unmatched { design: editor.index(), side });
        let next = move |_| {
            let next = editor.set.read().label_after(&label());
            editor.change(|design| design.edges[side] = next);
        };
        view! {
            <button
                type="button"
                class=SIDE_NAMES[side]
                style:background=move || editor.set.read().colour(&label()).to_string()
                aria-label=move || {
                    format!("{} edge: {}{}", SIDE_NAMES[side], label(), if is_unmatched() { ", unmatched" } else { "" })
                }
                on:click=next
            >
                <span class:word=move || label().len() != 1>{label}</span>
                <b class="flaw" aria-hidden="true" hidden=move || !is_unmatched()>
                    "!"
                </b>
            </button>
        }
    };
    view! {
        <div class="tile-edges">
            <Picture scene=move || swatch(&editor.art()) />
            {(0..4).map(edge).collect_view()}
        </div>
    }
}

#[component]
fn Properties(editor: Editor) -> impl IntoView {
    let design = editor.design;
    let typed = move |(side, label): (usize, &'static str)| {
        view! {
            <TextField
                label
                value=move || design.read().edges[side].clone()
                on_change=move |text| editor.change(|it| it.edges[side] = text)
            />
        }
    };
    let offer = move |label: String| {
        if editor.edit(LabelEdit::Offer(label.clone())) {
            notices::tell(format!("Press an edge until it shows {label}."));
        }
    };
    view! {
        <div class="section">
            <TextField
                label="Name"
                value=move || design.read().name.clone()
                on_change=move |name| editor.change(|it| it.name = name)
            />
            <DecimalField
                label="Weight (0 is off)"
                value=move || design.read().weight
                range=0.0..=1e9
                on_change=move |weight| editor.change(|it| it.weight = weight)
            />
            <Checkbox
                label="Allow turns"
                checked=move || design.read().turns
                on_change=move |turns| editor.change(|it| it.turns = turns)
            />
            <Checkbox
                label="Allow mirrors"
                checked=move || design.read().mirrors
                on_change=move |mirrors| editor.change(|it| it.mirrors = mirrors)
            />
            <TextField label="New label" value=String::new() on_change=offer />
            <Fold title="Type the labels">
                <p class="hint">
                    "End a label with > or < if the two ends of its edge differ, as on a shore. > points right or down."
                </p>
                <div class="choices">
                    {["Top", "Right", "Bottom", "Left"].into_iter().enumerate().map(typed).collect_view()}
                </div>
            </Fold>
            <div class="columns">
                <Button label="Duplicate" on_press=move || editor.add(LabelEdit::Duplicate(editor.index())) />
                <Button label="Remove" on_press=move || _ = editor.edit(LabelEdit::Remove(editor.index())) />
            </div>
        </div>
    }
}
