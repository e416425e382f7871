//! The pixel editor.

use document::sort::ranked;
use document::words::place;
use leptos::prelude::*;
use mapgen::Value;
use raster::{Colour, Edit, Picture};
use scene::Node;

use super::cursor::{Cursor, Gesture};
use super::marks::{Marks, VACANT};
use super::palette::Palette;
use super::sheet::Sheet;
use super::swatches::Swatches;
use crate::handler::{Handler, Task};
use crate::notices;
use crate::stage::{Camera, Stage, Viewport, ZoomButtons};
use crate::ui::{Button, icons};

const MOST_INKS: usize = 31;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Pencil,
    Fill,
    Swap,
}

#[component]
pub fn PixelEditor(
    label: &'static str,
    #[prop(into)] picture: Signal<Picture>,
    /// With whether it is a later part of one drag.
    #[prop(into)]
    on_edit: Handler<(Edit, bool)>,
    /// The stroke was called off, by Escape or as the start of a pinch.
    #[prop(into)]
    on_retract: Task,
    /// For a phone, where the workspace's own button is out of sight.
    #[prop(into)]
    on_undo: Task,
) -> impl IntoView {
    let sheet = Memo::new(move |_| picture.with(|picture| Sheet::of_squares(picture.size(), 1.0)));
    let camera = Camera::new(move || sheet.get().bounds(), 48.0);
    let (pointed, tool) = (RwSignal::new(None), RwSignal::new(Tool::Pencil));
    let ink = RwSignal::new(Colour::BLACK);
    let cursor = Cursor::new(pointed, camera);

    let act = move |gesture| match (gesture, tool.get()) {
        (Gesture::Pointed(at), _) => {
            notices::announce(format!("The pixel at {} is {}.", place(at), picture.with(|picture| picture[at])));
        }
        (Gesture::Stroke { cells, continues }, Tool::Pencil) => {
            on_edit.call((Edit::Pencil(cells, ink.get()), continues))
        }
        (Gesture::Stroke { cells, continues: false }, Tool::Fill) => {
            on_edit.call((Edit::Fill(cells[0], ink.get()), false))
        }
        (Gesture::Stroke { cells, continues: false }, Tool::Swap) => {
            on_edit.call((Edit::Swap(picture.with(|picture| picture[cells[0]]), ink.get()), false));
        }
        (Gesture::Cancelled, _) => on_retract.run(),
        (Gesture::Escaped, _) => tool.set(Tool::Pencil),
        _ => {}
    };
    let base = move |_: Viewport| {
        let mut scene = picture.with(art::picture::swatch);
        scene.nodes.insert(0, Node::fill(scene.bounds, VACANT));
        scene
    };
    let overlay = move |viewport| {
        let mut marks = Marks::new(sheet.get(), viewport);
        pointed.get().into_iter().for_each(|at| marks.cursor(at, 1));
        marks.scene
    };
    let tool_button = move |label: &'static str, icon: &'static str, this| {
        view! { <Button label icon class="icon" pressed=move || tool.get() == this on_press=move || tool.set(this) /> }
    };
    // A plain turn of the wheel scrolls the panel; Ctrl or a pinch zooms.
    let spare_the_wheel = |event: web_sys::WheelEvent| {
        if !event.ctrl_key() {
            event.stop_propagation();
        }
    };
    view! {
        <div class="section">
            <div class="easel" on:wheel:capture=spare_the_wheel>
                <Stage
                    label=format!("{label}. Arrow keys move the cursor, Enter paints, and Shift with an arrow draws.")
                    camera
                    base
                    overlay
                    draws=true
                    on_input=move |input| untrack(|| cursor.follow(input, sheet.get(), Some(1), &act))
                />
            </div>
            <div class="editor-tools">
                {tool_button("Pencil", icons::PENCIL, Tool::Pencil)} {tool_button("Fill", icons::FILL, Tool::Fill)}
                {tool_button("Replace a colour", icons::SWAP, Tool::Swap)}
                <input
                    type="color"
                    aria-label="Mix a colour"
                    title="Mix a colour"
                    prop:value=move || opaque(ink.get()).to_string()
                    on:input=move |event| ink.set(event_target_value(&event).parse().unwrap_or(Colour::BLACK))
                />
                <Button label="Undo" icon=icons::UNDO class="icon undo repeats" on_press=on_undo />
                <ZoomButtons camera />
            </div>
            <Inks picture ink />
        </div>
    }
}

/// The picture's commonest colours and the one in hand, in an order that painting does not upset.
#[component]
fn Inks(picture: Signal<Picture>, ink: RwSignal<Colour>) -> impl IntoView {
    // Another background means another picture, which the ink in hand may not suit.
    let background = Memo::new(move |_| picture.read().palette()[0].0);
    Effect::new(move |before: Option<()>| {
        background.with(|_| ());
        let palette = picture.read_untracked().palette();
        if before.is_none() || palette.iter().all(|&(colour, _)| colour != ink.get_untracked()) {
            ink.set(palette.get(1).map_or(Colour::BLACK, |&(colour, _)| colour));
        }
    });
    let colours = Memo::new(move |_| {
        let used = picture.with(Picture::palette).into_iter().take(MOST_INKS).map(|(colour, _)| colour);
        let mut colours: Vec<_> = used.collect();
        for extra in [ink.get(), Colour::CLEAR] {
            if !colours.contains(&extra) {
                colours.push(extra);
            }
        }
        ranked(colours, |colour| -f64::from(colour.distance(Colour::WHITE)))
    });
    let palette = Memo::new(move |_| Palette::of_colours(&colours.get()));
    let chosen = move || colours.get().iter().position(|&colour| colour == ink.get()).map(|place| place as Value);
    let on_choose = move |place: Value| ink.set(colours.get_untracked()[place as usize]);
    view! { <Swatches label="Palette" palette chosen on_choose /> }
}

/// The browser's colour picker knows no alpha.
fn opaque(Colour([red, green, blue, _]): Colour) -> Colour {
    Colour([red, green, blue, 255])
}
