//! The sample that is painted, by pointer or by keys.

use garden::{Command, Material, Pos, Sample};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent};

use super::state::GardenState;
use crate::stage::Picture;

/// Twenty-five buttons with one tab stop. Arrows move, Enter paints, and a material's letter paints with that.
#[component]
pub fn SampleGrid(state: GardenState, brush: RwSignal<Material>) -> impl IntoView {
    let grid = NodeRef::<html::Div>::new();
    let focused = RwSignal::new(Pos::new(0, 0));
    let last_point = StoredValue::new(None::<kurbo::Point>);
    let paint = move |pos| state.apply(Command::Paint(pos, brush.get_untracked()));
    let keep_painting = move |pos| state.apply(Command::KeepPainting(pos, brush.get_untracked()));

    let drag = move |event: PointerEvent| {
        let Some(frame) =
            grid.get_untracked().filter(|_| event.buttons() == 1).map(|grid| grid.get_bounding_client_rect())
        else {
            return;
        };
        let cells = f64::from(Sample::SIDE) / frame.width();
        let to = kurbo::Point::new(
            (f64::from(event.client_x()) - frame.x()) * cells,
            (f64::from(event.client_y()) - frame.y()) * cells,
        );
        let Some(from) = last_point.get_value().or((event.type_() == "pointerdown").then_some(to)) else {
            return;
        };
        last_point.set_value(Some(to));
        let inside = kurbo::Rect::new(0.0, 0.0, Sample::SIDE.into(), Sample::SIDE.into());
        // A quick drag reports few points, so the cells between them are painted too.
        let steps = (from.distance(to) * 3.0).ceil().max(1.0);
        let points = (1..=steps as u32).map(|step| from.lerp(to, f64::from(step) / steps));
        for pos in points.filter(|&point| inside.contains(point)).map(|it| Pos::new(it.x as u16, it.y as u16)) {
            if event.type_() == "pointerdown" { paint(pos) } else { keep_painting(pos) }
        }
    };
    let key = move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let Pos { x, y } = focused.get_untracked();
        let back = Sample::SIDE - 1;
        let (x, y) = match event.key().as_str() {
            "ArrowLeft" => (x + back, y),
            "ArrowRight" => (x + 1, y),
            "ArrowUp" => (x, y + back),
            "ArrowDown" => (x, y + 1),
            key => {
                let Some(material) =
                    key.parse().ok().and_then(|letter: char| Material::from_letter(letter.to_ascii_uppercase()))
                else {
                    return;
                };
                brush.set(material);
                return paint(Pos::new(x, y));
            }
        };
        event.prevent_default();
        let index = y % Sample::SIDE * Sample::SIDE + x % Sample::SIDE;
        if let Some(next) = grid.get_untracked().and_then(|grid| grid.children().item(index.into())) {
            let _ = next.unchecked_into::<HtmlElement>().focus();
        }
    };
    let square = move |pos: Pos| {
        let material = Memo::new(move |_| state.draft.get().get(pos));
        view! {
            <button
                type="button"
                aria-label=move || format!("Row {}, column {}: {}", pos.y + 1, pos.x + 1, material.get().name())
                tabindex=move || if focused.get() == pos { "0" } else { "-1" }
                on:focus=move |_| focused.set(pos)
                on:click=move |_| paint(pos)
            >
                <Picture scene=move || art::garden::swatch(material.get()) />
            </button>
        }
    };
    view! {
        <div
            node_ref=grid
            class="sample"
            role="group"
            aria-label="Sample"
            on:pointerdown=move |event| {
                last_point.set_value(None);
                drag(event);
            }
            on:pointermove=drag
            on:pointerup=move |_| last_point.set_value(None)
            on:pointerleave=move |_| last_point.set_value(None)
            on:keydown=key
        >
            {Sample::positions().map(square).collect_view()}
        </div>
    }
}
