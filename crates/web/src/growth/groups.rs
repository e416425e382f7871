//! The groups that a rule may name, such as `property:collides`, by name and picture.

use kurbo::Rect;
use leptos::prelude::*;

use super::controls::Controls;
use crate::handler::Handler;
use crate::stage::Picture;
use crate::ui::{Button, ShowMore, move_among_buttons};

const FIRST_SHOWN: usize = 12;

#[component]
pub fn Groups(
    controls: Controls,
    label: &'static str,
    chosen: Signal<Vec<String>>,
    #[prop(into)] on_choose: Handler<String>,
) -> impl IntoView {
    let (palette, shown) = (controls.palette, RwSignal::new(FIRST_SHOWN));
    let offered = Memo::new(move |_| mapgen::offered(&palette.read().groups));
    let button = move |(name, value): (String, _)| {
        let name = StoredValue::new(name);
        let label = Signal::derive(move || palette.read().legend.titled(&name.read_value()));
        let scene = move || {
            palette.with(|palette| match palette.legend.entry(&name.read_value()) {
                Some(entry) => art::tiles::swatch(&entry.picture),
                None => palette.swatch(value, Rect::new(0.0, 0.0, 1.0, 1.0)).unwrap_or_default(),
            })
        };
        let pressed = move || chosen.read().contains(&name.read_value());
        view! {
            <Button label pressed on_press=move || on_choose.call(name.get_value())>
                <Picture scene />
            </Button>
        }
    };
    let buttons = move || offered.get().into_iter().take(shown.get()).map(button).collect_view();
    view! {
        <Show when=move || !offered.read().is_empty()>
            <div class="groups" role="group" aria-label=label on:keydown=move_among_buttons>
                {buttons}
            </div>
            <ShowMore label="Show more groups" shown count=move || offered.read().len() />
        </Show>
    }
}
