//! A choice among small pictures.

use kurbo::Rect;
use leptos::prelude::*;
use mapgen::{Command, Value};

use super::controls::Controls;
use super::palette::Palette;
use crate::handler::Handler;
use crate::platform::time;
use crate::stage::Picture;
use crate::ui::{Button, PageButtons, move_among_buttons, page_of};

/// How many are shown at a time.
const PAGE: usize = 256;
/// How many get their picture in one frame. A browser takes half a millisecond to set up each canvas.
const BATCH: usize = 32;

#[component]
pub fn Swatches(
    label: &'static str,
    palette: Memo<Palette>,
    #[prop(into)] chosen: Signal<Option<Value>>,
    #[prop(into)] on_choose: Handler<Value>,
) -> impl IntoView {
    let count = Memo::new(move |_| palette.read().art.len());
    let turned_to = RwSignal::new(chosen.get_untracked().unwrap_or(0) as usize);
    let page = Memo::new(move |_| page_of(turned_to.get(), PAGE, count.get()));
    let noun = palette.read_untracked().noun;
    let swatch = move |value: Value, drawn: RwSignal<usize>| {
        let is_drawn = Memo::new(move |_| (value as usize) < drawn.get());
        let name = move || palette.with(|palette| palette.name(value).to_owned());
        let scene = move || palette.read().swatch(value, Rect::new(0.0, 0.0, 1.0, 1.0)).unwrap_or_default();
        let pressed = move || chosen.get() == Some(value);
        view! {
            <Button label=name class="icon swatch" pressed on_press=move || on_choose.call(value)>
                {move || is_drawn.get().then(|| view! { <Picture scene /> })}
            </Button>
        }
    };
    let swatches = move || {
        let page = page.get();
        let (drawn, end) = (RwSignal::new(page.start + BATCH), page.end);
        time::each_frame(move || drawn.get() < end, move |_| *drawn.write() += BATCH);
        page.map(|index| swatch(index as Value, drawn)).collect_view()
    };
    view! {
        <div class="swatches" role="group" aria-label=label on:keydown=move_among_buttons>
            {swatches}
        </div>
        <PageButtons noun size=PAGE page count on_turn=move |first| turned_to.set(first) />
    }
}

/// Chooses the value that is painted with, and that rules are set for.
#[component]
pub fn Brushes(controls: Controls, label: &'static str) -> impl IntoView {
    view! {
        <Swatches
            label
            palette=controls.palette
            chosen=controls.watch(|status| Some(status.brush))
            on_choose=move |value| controls.send(Command::ChooseBrush(value))
        />
    }
}
