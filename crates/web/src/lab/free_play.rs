//! Free play: one figure, and every setting that it has.

use art::export::Export;
use illusions::lab::{Command, FreePlay};
use leptos::prelude::*;
use scene::Scene;

use super::{Caution, Explanation, Heading, LabState, spin};
use crate::exports;
use crate::figure_controls::FigureControls;
use crate::platform::files;
use crate::stage::Picture;

#[component]
pub fn FreePlayScreen(lab: LabState) -> impl IntoView {
    let is_held_still = move || spin::is_held_still(lab.illusion.get());
    let settings = move || {
        let settings = lab.read().view().free_play();
        if is_held_still() { FreePlay { difference: 0.0, ..settings } } else { settings }
    };
    let shown = spin::spinning(move || settings().figure(lab.illusion.get()));
    let words = move || match settings() {
        settings if settings.revealed => settings.truth(lab.illusion.get()),
        _ => format!("{} Decide, then press Reveal truth.", lab.illusion.get().wording().question),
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
            <FigureControls
                illusion=lab.illusion
                play=settings
                is_held_still
                on_adjust=move |settings| lab.apply(Command::Adjust(settings))
            />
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
