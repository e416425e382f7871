//! Free play: one figure, and every setting that it has.

use art::export::Export;
use illusions::lab::{Command, FreePlay};
use leptos::prelude::*;
use scene::Scene;

use super::{Caution, Explanation, Heading, LabState, spin};
use crate::exports;
use crate::platform::files;
use crate::stage::Picture;
use crate::ui::{Button, Slider};

#[component]
pub fn FreePlayScreen(lab: LabState) -> impl IntoView {
    let is_held_still = move || spin::is_held_still(lab.illusion.get());
    let settings = move || {
        let settings = lab.read().view().free_play();
        if is_held_still() { FreePlay { difference: 0.0, ..settings } } else { settings }
    };
    let shown = spin::spinning(move || settings().figure(lab.illusion.get()));
    let adjust = move |settings| lab.apply(Command::Adjust(settings));
    let reach = move || FreePlay::reach(lab.illusion.get());
    let is_fixed = Signal::derive(move || reach() == 0.0 || is_held_still());
    // The slider has fifty steps each way, whatever the illusion's unit.
    let steps = move || if is_fixed.get() { 0.0 } else { (50.0 * settings().difference / reach()).round() };
    let words = move || match settings() {
        settings if settings.revealed => settings.truth(lab.illusion.get()),
        _ => format!("{} Decide, then press Reveal.", lab.illusion.get().wording().question),
    };
    view! {
        <section class="lab-room" aria-label="Free play">
            <Heading
                lab
                title=Signal::derive(move || lab.illusion.get().wording().title.to_owned())
                note=" · Free play".to_owned()
            />
            <div class="lab-board">
                <Picture
                    scene=move || shown().draw(settings().revealed.into())
                    label=Signal::derive(move || lab.illusion.get().wording().picture.to_owned())
                />
            </div>
            <p class="lab-brief" role="status">
                {words}
            </p>
            <Caution lab />
            <Explanation lab />
        </section>
        <div class="bar">
            <Slider
                label="Strength"
                value=move || settings().strength
                on_input=move |strength| adjust(FreePlay { strength, ..settings() })
            />
            <Slider
                label="True difference"
                value=steps
                min=-50.0
                max=50.0
                step=1.0
                disabled=is_fixed
                on_input=move |steps| adjust(FreePlay { difference: steps * reach() / 50.0, ..settings() })
            />
            <div class="row">
                <Button
                    label="Make equal"
                    disabled=is_fixed
                    on_press=move || adjust(FreePlay { difference: 0.0, ..settings() })
                />
                <Button
                    label=Signal::derive(move || lab.illusion.get().wording().swap.to_owned())
                    on_press=move || adjust(FreePlay { swapped: !settings().swapped, ..settings() })
                />
                <Button
                    label="Reveal"
                    pressed=move || settings().revealed
                    on_press=move || adjust(FreePlay { revealed: !settings().revealed, ..settings() })
                />
            </div>
        </div>
    }
}

pub fn export_svg(lab: LabState) {
    files::download(&file_name(lab, "svg"), figure(lab).to_svg().as_bytes());
}

pub fn export_png(lab: LabState) {
    let figure = Export::FigurePng(lab.illusion.get(), lab.read().view().free_play());
    exports::download(&file_name(lab, "png"), &figure);
}

fn figure(lab: LabState) -> Scene {
    lab.read().view().free_play().draw(lab.illusion.get())
}

fn file_name(lab: LabState, extension: &str) -> String {
    format!("{}.{extension}", lab.illusion.get().slug())
}
