//! The free-play bench.

use illusions::lab::{Bench, Command};
use leptos::prelude::*;
use scene::Scene;

use super::{Desk, Heading};
use crate::platform::files;
use crate::stage::Picture;
use crate::ui::{Button, Slider};

/// Pixels a unit, which makes a PNG 1,600 × 1,200.
const PNG_SCALE: f64 = 4.0;

#[component]
pub fn FreePlay(desk: Desk) -> impl IntoView {
    let bench = move || desk.read().bench();
    let adjust = move |bench| desk.apply(Command::Adjust(bench));
    let reach = move || Bench::reach(desk.illusion.get());
    // The slider has fifty steps each way, whatever the illusion's unit.
    let steps = move || (50.0 * bench().difference / reach()).round();
    let words = move || match bench() {
        bench if bench.revealed => bench.truth(desk.illusion.get()),
        _ => "Change the figure until you are sure of what you see, then press Reveal.".to_owned(),
    };
    view! {
        <section class="lab-room" aria-label="Free play">
            <Heading
                desk
                title=Signal::derive(move || desk.illusion.get().wording().title.to_owned())
                note=" · Free play".to_owned()
            />
            <div class="lab-board">
                <Picture
                    scene=move || figure(desk)
                    label=Signal::derive(move || desk.illusion.get().wording().picture.to_owned())
                />
            </div>
            <p class="lab-brief" role="status">
                {words}
            </p>
        </section>
        <div class="bar">
            <Slider
                label="Strength"
                value=move || bench().strength
                on_input=move |strength| adjust(Bench { strength, ..bench() })
            />
            <Slider
                label="True difference"
                value=steps
                min=-50.0
                max=50.0
                step=1.0
                on_input=move |steps| adjust(Bench {
                    difference: steps * reach() / 50.0,
                    ..bench()
                })
            />
            <div class="row">
                <Button
                    label="Make equal"
                    on_press=move || adjust(Bench {
                        difference: 0.0,
                        ..bench()
                    })
                />
                <Button
                    label="Swap sides"
                    on_press=move || adjust(Bench {
                        swapped: !bench().swapped,
                        ..bench()
                    })
                />
                <Button
                    label="Reveal"
                    pressed=move || bench().revealed
                    on_press=move || adjust(Bench {
                        revealed: !bench().revealed,
                        ..bench()
                    })
                />
            </div>
        </div>
    }
}

pub fn export_svg(desk: Desk) {
    files::download(&file_name(desk, "svg"), figure(desk).to_svg().as_bytes());
}

pub fn export_png(desk: Desk) {
    files::download_or_warn(&file_name(desk, "png"), figure(desk).to_png(PNG_SCALE));
}

fn figure(desk: Desk) -> Scene {
    art::lab::bench(desk.read().bench(), desk.illusion.get())
}

fn file_name(desk: Desk, extension: &str) -> String {
    format!("{}.{extension}", desk.illusion.get().slug())
}
