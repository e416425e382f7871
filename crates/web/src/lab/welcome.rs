//! The screen before the trials.

use illusions::Figure;
use illusions::lab::Command;
use leptos::prelude::*;

use super::{Caution, Heading, LabState};
use crate::stage::Picture;
use crate::ui::Button;

#[component]
pub fn Welcome(lab: LabState) -> impl IntoView {
    let picture = Signal::derive(move || lab.illusion.get().wording().picture.to_owned());
    let task = move || lab.illusion.get().adjustment().map(|adjustment| adjustment.task);
    let is_plain = Memo::new(move |_| lab.read().view().is_plain());
    let figure = move || match lab.illusion.get() {
        illusion if is_plain.get() => Figure::thumbnail(illusion),
        illusion => Figure::classic(illusion, false).draw(0.0),
    };
    let resume = move || {
        let session = lab.read().stopped()?.clone();
        let label = format!("Go on from {}, where you stopped", session.place());
        Some(view! { <Button label on_press=move || lab.apply(Command::Resume(session.clone())) /> })
    };
    view! {
        <section class="lab-room" aria-label="Introduction">
            <Heading lab title="How far is your eye fooled?".to_owned() />
            <div class="lab-board">
                <Picture scene=figure label=picture />
            </div>
            <p class="lab-brief">
                <strong>{task}</strong>
                " Drag, or use the arrow keys, then confirm. "
                {move || lab.read().view().lesson().outline()}
                " Some have nothing around the targets. Trust your first impression: the result comes at the end."
            </p>
            <Caution lab />
            {resume}
        </section>
    }
}
