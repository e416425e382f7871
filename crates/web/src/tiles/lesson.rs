//! The guided lesson.

use art::tiles::{card, swatch};
use leptos::prelude::*;
use mapgen::SIDE_NAMES;
use tiles::LabelSet;
use tiles::lesson::{Beat, Command, Lesson};

use crate::platform::fresh_seed;
use crate::stage::Picture;
use crate::ui::{Button, Dialog, Section, icons};

type Shared = RwSignal<Lesson, LocalStorage>;

#[component]
pub fn LessonDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title="One choice at a time" open class="wide lesson">
            <Contents />
        </Dialog>
    }
}

#[component]
fn Contents() -> impl IntoView {
    let set = StoredValue::new(tiles::presets::lesson());
    let lesson = set.read_value().tileset().and_then(|tileset| Lesson::new(tileset, 0));
    let lesson: Shared = RwSignal::new_local(lesson.expect("the lesson's tiles are valid"));
    let apply = move |command| lesson.write().apply(command);
    let is_done = move || lesson.read().next_action().is_none();
    let tiles = lesson.read_untracked().tileset().tiles().len();
    let note = move || match lesson.read().beat() {
        Beat::Picked { .. } => "Press one to choose it".to_owned(),
        Beat::Narrowed { struck, .. } => format!("{} struck out", struck.len()),
        _ => "A is lawn, B is path".to_owned(),
    };
    view! {
        <div class="lesson-board" role="group" aria-label="Cells">
            {(0..Lesson::WIDTH * Lesson::HEIGHT).map(|cell| view! { <Cell lesson cell /> }).collect_view()}
        </div>
        <div class="section lesson-side">
            <p class="narration" role="status">
                {move || lesson.read().narration()}
            </p>
            <div class="row" class:repeats=move || !is_done()>
                <Button
                    label=move || lesson.read().next_action().unwrap_or("Start again").to_owned()
                    class="primary"
                    on_press=move || apply(if is_done() { Command::Restart(fresh_seed()) } else { Command::Next })
                />
                <Button
                    label="Back"
                    icon=icons::STEP_BACK
                    class="icon round"
                    disabled=move || !lesson.read().can_go_back()
                    on_press=move || apply(Command::Back)
                />
                <Button
                    label="Finish now"
                    icon=icons::FINISH
                    class="icon round"
                    disabled=is_done
                    on_press=move || apply(Command::Finish)
                />
            </div>
            <Section title="Tiles" note>
                <div class="lesson-tiles">
                    {(0..tiles).map(|tile| view! { <Card lesson set tile /> }).collect_view()}
                </div>
            </Section>
        </div>
    }
}

/// Its tile, or how many it may still become.
#[component]
fn Cell(lesson: Shared, cell: usize) -> impl IntoView {
    let options = Memo::new(move |_| lesson.read().options(cell).to_vec());
    let tile = move || {
        (options.read().len() == 1).then(|| lesson.read_untracked().tileset().tiles()[options.read()[0]].clone())
    };
    let narrowed = move || match lesson.read().beat() {
        Beat::Narrowed { cell: at, struck, side } if *at == cell => Some((struck.len(), SIDE_NAMES[*side as usize])),
        _ => None,
    };
    let label = move || {
        let holds = tile().map_or_else(|| format!("{} options", options.read().len()), |tile| tile.name);
        format!("Row {}, column {}: {holds}", cell / Lesson::WIDTH + 1, cell % Lesson::WIDTH + 1)
    };
    let face = move || match tile() {
        Some(tile) => view! { <Picture scene=move || swatch(&tile.art) /> }.into_any(),
        None => {
            let count = options.read().len();
            view! {
                <s>{move || narrowed().map(|(struck, _)| count + struck)}</s>
                {count}
            }
            .into_any()
        }
    };
    view! {
        <button
            type="button"
            aria-label=label
            aria-current=move || (lesson.read().focus() == Some(cell)).then_some("step")
            data-edge=move || narrowed().map(|(_, side)| side)
            data-options=move || options.read().len()
            on:click=move |_| lesson.write().apply(Command::Pick(cell))
        >
            {face}
        </button>
    }
}

/// A tile, as it stands for the cell that the lesson is about.
#[component]
fn Card(lesson: Shared, set: StoredValue<LabelSet>, tile: usize) -> impl IntoView {
    let (drawn, edges) = lesson.with_untracked(|it| {
        (it.tileset().tiles()[tile].clone(), it.tileset().edges(tile).cloned().unwrap_or_default())
    });
    let struck = Memo::new(move |_| match lesson.read().beat() {
        Beat::Narrowed { struck, side, .. } if struck.contains(&tile) => Some(*side as usize),
        _ => None,
    });
    let is_gone = move || {
        struck.get().is_none() && lesson.with(|it| it.focus().is_some_and(|cell| !it.options(cell).contains(&tile)))
    };
    let name = format!("{}: {}", drawn.name, edges.join(" "));
    let label = move || {
        struck.get().map_or(name.clone(), |side| format!("{name}, struck out by its {} edge", SIDE_NAMES[side]))
    };
    view! {
        <div class:gone=is_gone>
            <Button
                label
                class="icon"
                disabled=move || is_gone() || !matches!(lesson.read().beat(), Beat::Picked { .. })
                on_press=move || lesson.write().apply(Command::Collapse(tile))
            >
                <Picture scene=move || card(&set.read_value(), &drawn.art, &edges, struck.get()) />
            </Button>
        </div>
    }
}
