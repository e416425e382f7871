//! What plays with one figure, in the Lab and in the field guide.

use illusions::Illusion;
use illusions::lab::FreePlay;
use leptos::prelude::*;

use crate::handler::Handler;
use crate::ui::{Button, Slider};

/// The slider has so many steps each way, whatever the illusion's unit.
const STEPS: f64 = 50.0;

#[component]
pub fn FigureControls(
    #[prop(into)] illusion: Signal<Illusion>,
    #[prop(into)] play: Signal<FreePlay>,
    /// The true difference is a speed, and nothing may move.
    #[prop(into)]
    is_held_still: Signal<bool>,
    #[prop(into)] on_adjust: Handler<FreePlay>,
) -> impl IntoView {
    let (now, adjust) = (move || play.get_untracked(), move |play| on_adjust.call(play));
    let reach = move || FreePlay::reach(illusion.get());
    let is_fixed = Signal::derive(move || reach() == 0.0 || is_held_still.get());
    view! {
        <Slider
            label="Strength"
            value=move || play.get().strength
            on_input=move |strength| adjust(FreePlay { strength, ..now() })
        />
        <Slider
            label="True difference"
            value=move || if is_fixed.get() { 0.0 } else { (STEPS * play.get().difference / reach()).round() }
            min=-STEPS
            max=STEPS
            step=1.0
            disabled=is_fixed
            on_input=move |steps| adjust(FreePlay { difference: steps * reach() / STEPS, ..now() })
        />
        <div class="row">
            <Button label="Make equal" disabled=is_fixed on_press=move || adjust(FreePlay { difference: 0.0, ..now() }) />
            <Button
                label=Signal::derive(move || illusion.get().wording().swap.to_owned())
                on_press=move || adjust(FreePlay { swapped: !now().swapped, ..now() })
            />
            <Button
                label="Reveal truth"
                pressed=move || play.get().revealed
                on_press=move || adjust(FreePlay { revealed: !now().revealed, ..now() })
            />
        </div>
    }
}
