//! The panel: which illusion, whether to measure or to play, and the results so far.

use illusions::lab::{Command, Record, Screen};
use illusions::{Figure, Illusion};
use leptos::prelude::*;

use super::{LabState, result, spin};
use crate::notices;
use crate::platform::fresh_seed;
use crate::stage::Picture;
use crate::ui::{Button, Section, ShowMore, Studio, icons, move_among_buttons};

#[component]
pub fn LabStudio(lab: LabState) -> impl IntoView {
    let is_busy = Memo::new(move |_| lab.is_measuring());
    let has_no_trials = Signal::derive(move || lab.illusion.get().adjustment().is_none());
    let is_on = move |screen: Screen| lab.read().view().screen == screen;
    let is_playing = move || is_on(Screen::FreePlay);
    let choice = move |illusion: Illusion| {
        view! {
            <Button
                label=illusion.name()
                pressed=move || lab.illusion.get() == illusion
                disabled=is_busy
                on_press=move || lab.apply(Command::Choose(illusion))
            >
                <Picture scene=move || Figure::thumbnail(illusion) />
            </Button>
        }
    };
    let (calm, troubling): (Vec<_>, Vec<_>) = Illusion::all().partition(|it| it.wording().caution.is_none());
    let names: Vec<_> = troubling.iter().map(|illusion| illusion.name()).collect();
    let caution = format!("{} trouble some eyes.", names.join(" and "));
    let illusions = StoredValue::new([calm, troubling].concat());
    // The classic three, until more are asked for or another is chosen, as by a link.
    let (shown, all) = (RwSignal::new(Illusion::CLASSIC.len()), Illusion::all().count());
    Effect::new(move || {
        if !Illusion::CLASSIC.contains(&lab.illusion.get()) && shown.get_untracked() < all {
            shown.set(all);
        }
    });
    let listed = move || illusions.get_value().into_iter().take(shown.get()).map(choice).collect_view();
    let entry = move |record: &Record| {
        let id = StoredValue::new(record.id());
        let is_shown = move || lab.read().view().screen == Screen::Result(id.get_value());
        let (when, whose) = (result::date(record), record.name.clone());
        let label = format!("{}: {}", record.illusion().name(), record.verdict().summary);
        view! {
            <Button
                label
                pressed=is_shown
                disabled=is_busy
                on_press=move || lab.apply(Command::Show(Screen::Result(id.get_value())))
            >
                <small>{format!("{when} {whose}")}</small>
            </Button>
        }
    };
    let records = Memo::new(move |_| lab.read().records().to_vec());
    let start_or_stop = move || {
        if is_busy.get_untracked() {
            lab.apply(Command::Stop);
            if let Some(session) = untrack(|| lab.read().stopped().cloned()) {
                let resume = move || lab.apply(Command::Resume(session.clone()));
                notices::offer("The measurement was stopped, and gives no result.", "Undo", resume);
            }
        } else {
            lab.apply(Command::Start { seed: fresh_seed() });
        }
    };
    let action = move || {
        view! {
            <Button
                label=Signal::derive(move || if is_busy.get() { "Stop" } else { "Start measuring" }.to_owned())
                icon=Signal::derive(move || if is_busy.get() { icons::STOP } else { icons::PLAY })
                class="primary"
                disabled=move || !is_busy.get() && (has_no_trials.get() || spin::is_held_still(lab.illusion.get()))
                on_press=start_or_stop
            />
        }
    };
    view! {
        <Studio
            title="The Lab"
            lead="Measure how far your eye is fooled."
            action
        >
            <div class="columns">
                <Button
                    label="Measure"
                    pressed=move || !(is_playing() || is_on(Screen::Lesson) || is_on(Screen::Class))
                    disabled=move || is_busy.get() || has_no_trials.get()
                    on_press=move || lab.apply(Command::Show(Screen::Welcome))
                />
                <Button
                    label="Free play"
                    pressed=is_playing
                    disabled=is_busy
                    on_press=move || lab.apply(Command::Show(Screen::FreePlay))
                />
            </div>
            <Section title="Illusion">
                <div class="gallery lab-illusions" role="group" aria-label="Illusion" on:keydown=move_among_buttons>
                    {listed}
                </div>
                <ShowMore label="Show more illusions" shown count=all />
                <p class="hint" hidden=move || shown.get() != all>
                    {caution}
                </p>
            </Section>
            <Section title="For a class">
                <div class="columns closes-sheet">
                    <Button
                        label="Make a link"
                        pressed=move || is_on(Screen::Lesson)
                        disabled=move || is_busy.get() || has_no_trials.get()
                        on_press=move || lab.apply(Command::Show(Screen::Lesson))
                    />
                    <Button
                        label="Pool a class"
                        pressed=move || is_on(Screen::Class)
                        disabled=is_busy
                        on_press=move || lab.apply(Command::Show(Screen::Class))
                    />
                </div>
            </Section>
            <Section title="Your results">
                <p class="hint" hidden=move || !records.read().is_empty()>
                    "None yet. They are kept in this browser."
                </p>
                <div class="lab-results closes-sheet">{move || records.read().iter().map(entry).collect_view()}</div>
            </Section>
        </Studio>
    }
}
