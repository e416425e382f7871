//! The panel: which illusion, whether to measure or to play, and the results so far.

use illusions::lab::{Command, Record, Screen};
use illusions::{Figure, Illusion};
use leptos::prelude::*;

use super::{Desk, result};
use crate::platform::fresh_seed;
use crate::stage::Picture;
use crate::ui::{Button, Section, Studio, icons, notices};

#[component]
pub fn LabStudio(desk: Desk) -> impl IntoView {
    let is_busy = Memo::new(move |_| desk.is_measuring());
    let is_playing = move || *desk.read().screen() == Screen::Bench;
    let choice = move |illusion: Illusion| {
        view! {
            <Button
                label=illusion.name()
                pressed=move || desk.illusion.get() == illusion
                disabled=is_busy
                on_press=move || desk.apply(Command::Choose(illusion))
            >
                <Picture scene=move || art::figure::draw(&Figure::classic(illusion, false), 0.0) />
            </Button>
        }
    };
    let entry = move |record: &Record| {
        let id = StoredValue::new(record.id());
        let is_shown = move || *desk.read().screen() == Screen::Result(id.get_value());
        let (when, whose) = (result::date(record), record.name.clone());
        let label = format!("{}: {}", record.illusion.name(), record.verdict().brief);
        view! {
            <Button
                label
                pressed=is_shown
                disabled=is_busy
                on_press=move || desk.apply(Command::ShowResult(id.get_value()))
            >
                <small>{format!("{when} {whose}")}</small>
            </Button>
        }
    };
    let records = Memo::new(move |_| desk.read().records().to_vec());
    let start_or_stop = move || {
        if is_busy.get_untracked() {
            desk.apply(Command::Stop);
            notices::offer("The measurement was stopped, and nothing was kept.", "Undo", move || {
                desk.apply(Command::Undo)
            });
        } else {
            desk.apply(Command::Start { seed: fresh_seed() });
        }
    };
    let action = move || {
        view! {
            <Button
                label=Signal::derive(move || if is_busy.get() { "Stop" } else { "Start measuring" }.to_owned())
                icon=Signal::derive(move || if is_busy.get() { icons::STOP } else { icons::PLAY })
                class="primary"
                on_press=start_or_stop
            />
        }
    };
    view! {
        <Studio
            title="The Lab"
            lead="The notebook shows that your eye is fooled. Here you can measure by how much."
            action
        >
            <div class="columns">
                <Button
                    label="Measure"
                    pressed=move || !is_playing()
                    disabled=is_busy
                    on_press=move || desk.apply(Command::ShowWelcome)
                />
                <Button
                    label="Free play"
                    pressed=is_playing
                    disabled=is_busy
                    on_press=move || desk.apply(Command::ShowBench)
                />
            </div>
            <Section title="Illusion">
                <div class="lab-illusions">{Illusion::ALL.into_iter().map(choice).collect_view()}</div>
            </Section>
            <Section title="Your results">
                <p class="hint" hidden=move || !records.read().is_empty()>
                    "None yet. They are kept in this browser."
                </p>
                <div class="lab-results">{move || records.read().iter().map(entry).collect_view()}</div>
            </Section>
        </Studio>
    }
}
