//! One measurement: what was found, every trial, and how it compares with earlier ones.

use illusions::lab::{Answer, Command, NAME_LIMIT, Record, Screen, message, plot, series_plot};
use leptos::{html, prelude::*};
use wasm_bindgen::JsValue;

use super::notes::{Accounts, OWN_INTERVAL};
use super::{Heading, LabState};
use crate::notices;
use crate::platform::clipboard;
use crate::stage::Picture;
use crate::ui::{Button, Fold, icons};

/// How many earlier measurements the plot shows.
const EARLIER: usize = 6;

#[component]
pub fn Report(lab: LabState) -> impl IntoView {
    // A removed record stays on show for the moment before the next screen.
    let record =
        Memo::new(move |last: Option<&Record>| lab.read().result().or(last).cloned().expect("a result is on show"));
    let earlier = Memo::new(move |_| lab.read().earlier(&record.read()).take(EARLIER).cloned().collect::<Vec<_>>());
    let verdict = move || record.read().verdict();
    let headline = Memo::new(move |_| verdict().headline);
    let series = Memo::new(move |_| lab.read().series(&record.read()));
    let illusion = Memo::new(move |_| record.read().illusion());
    let code = Memo::new(move |_| record.read().code());
    Effect::new(move || notices::announce(format!("{} Its code is {}.", headline.get(), code.get())));
    let by_strength = move || {
        let several = Some(series.get()).filter(|series| series.len() > 1)?;
        let label = several.iter().map(|it| it.verdict().summary).collect::<Vec<_>>().join(", ");
        Some(view! {
            <Picture scene=move || series_plot(&several) label=format!("Your effect against strength: {label}") />
        })
    };
    let picture = move || plot(&record.read(), &earlier.read().iter().map(Record::estimate).collect::<Vec<_>>());
    let comparison = move || earlier.read().first().map(|last| record.read().compared_with(last));
    let trial = move |answer: &Answer| {
        let context = if answer.condition.context { "With context" } else { "Bare" };
        let start = if answer.condition.starts_large { "above" } else { "below" };
        view! { <li>{format!("{context}, from {start}: {}", record.read().adjustment().unit.amount(answer.setting))}</li> }
    };
    let remove = move || {
        let removed = record.get_untracked();
        lab.apply(Command::Remove);
        notices::offer("The result was removed.", "Undo", move || lab.apply(Command::Restore(removed.clone())));
    };
    view! {
        <section class="lab-room report" aria-label="Result">
            <Heading
                lab
                title=headline
                note=Signal::derive(move || format!("{} · {}", record.read().strength.mention(), date(&record.read())))
            />
            <Codes lab record series />
            <figure>
                {by_strength}
                <Picture scene=picture label="Every trial's setting, and the effect with its interval".to_owned() />
                <figcaption class="hint">
                    "Each triangle is one trial, and points the way that you adjusted it. The bar is the 95 % interval."
                </figcaption>
            </figure>
            <div class="lab-notes">
                <p>{move || verdict().detail}" "{comparison}</p>
                <div class="row">
                    <Button label="Results as CSV" icon=icons::SAVE on_press=move || lab.export_results() />
                    <Button label="Remove" class="quiet" on_press=remove />
                </div>
                <Fold title="Every trial">
                    <ol>{move || record.read().answers().iter().map(trial).collect_view()}</ol>
                </Fold>
            </div>
            {move || view! { <Accounts illusion=illusion.get() interval=OWN_INTERVAL /> }}
        </section>
    }
}

/// What a pupil hands in: a code for each strength, and a name.
#[component]
fn Codes(lab: LabState, record: Memo<Record>, series: Memo<Vec<Record>>) -> impl IntoView {
    let is_several = move || series.read().len() > 1;
    // The name is stored at each letter. Writing it back trimmed would swallow a space as it is typed.
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        let name = record.read().name.clone();
        field.get().filter(|field| field.value().trim() != name).inspect(|field| field.set_value(&name));
    });
    let code = move |each: &Record| {
        let (id, strength) = (each.id(), each.strength);
        let shows = is_several().then(|| {
            view! {
                <Button
                    label=format!("Strength {strength}")
                    pressed=move || record.read().strength == strength
                    on_press=move || lab.apply(Command::Show(Screen::Result(id.clone())))
                />
            }
        });
        view! { <li><code>{each.code().to_string()}</code>{shows}</li> }
    };
    let copy = move || clipboard::copy(&message(&series.read_untracked()), "Copied. Send it to your teacher.");
    let plural = move |text: &str| format!("{text}{}", if is_several() { "s" } else { "" });
    view! {
        <div class="lab-codes">
            <div>
                <div class="field">
                    <h3 class="caption">{move || plural("Your result code")}</h3>
                    <ul>{move || series.read().iter().map(code).collect_view()}</ul>
                </div>
                <label class="field">
                    <span class="caption">"Your name, if you like"</span>
                    <input
                        type="text"
                        maxlength=NAME_LIMIT
                        node_ref=field
                        on:input=move |event| lab.apply(Command::Name(event_target_value(&event)))
                    />
                </label>
                <Button
                    label=Signal::derive(move || plural("Copy code"))
                    on_press=copy
                />
            </div>
        </div>
    }
}

/// The day of a measurement, as the reader's browser writes it.
pub fn date(record: &Record) -> String {
    js_sys::Date::new(&record.taken.as_str().into()).to_locale_date_string("default", &JsValue::UNDEFINED).into()
}
