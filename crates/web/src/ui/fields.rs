//! Labelled inputs. Each shows a value and reports a wish to change it; the state stays with the workspace.

use std::ops::RangeInclusive;
use std::time::Duration;

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::{Button, icons};
use crate::handler::Handler;
use crate::notices;
use crate::platform::{fresh_seed, time};

#[component]
pub fn Slider(
    label: &'static str,
    #[prop(into)] value: Signal<f64>,
    #[prop(default = 0.0)] min: f64,
    #[prop(into, default = Signal::stored(1.0))] max: Signal<f64>,
    #[prop(default = 0.01)] step: f64,
    /// Words for the two ends.
    #[prop(optional)]
    ends: Option<[&'static str; 2]>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(into)] on_input: Handler<f64>,
) -> impl IntoView {
    let end = move |index: usize| {
        ends.map(|ends| {
            view! {
                <span class="end" aria-hidden="true">
                    {ends[index]}
                </span>
            }
        })
    };
    view! {
        <label class="slider">
            <span class="name">{label}</span>
            {end(0)}
            <input
                type="range"
                aria-label=label
                min=min
                max=max
                step=step
                disabled=disabled
                prop:value=move || value.get().min(max.get())
                on:input=move |event| on_input.call(event_target::<HtmlInputElement>(&event).value_as_number())
            />
            {end(1)}
        </label>
    }
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Handler<bool>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=checked
                on:change=move |event| on_change.call(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

/// A choice among `options`, by index.
#[component]
pub fn Select(
    label: &'static str,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_change: Handler<usize>,
) -> impl IntoView {
    let option = move |(index, text): (usize, String)| view! { <option prop:selected=move || chosen.get() == index>{text}</option> };
    let choose =
        move |event| on_change.call(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize);
    view! {
        <label class="field">
            <span class="caption">{label}</span>
            <select aria-label=label on:change=choose>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A whole number. Anything else is refused with a message, and the field shows its value again.
#[component]
pub fn NumberField(
    label: &'static str,
    #[prop(into)] value: Signal<u32>,
    range: RangeInclusive<u32>,
    #[prop(into)] on_change: Handler<u32>,
) -> impl IntoView {
    let (min, max) = range.clone().into_inner();
    let commit = move |text: String| match text.parse() {
        Ok(number) if range.contains(&number) => {
            notices::dismiss();
            on_change.call(number);
        }
        _ => notices::warn(format!("{label} must be a whole number from {min} to {max}.")),
    };
    view! {
        <label class="field">
            <span class="caption">{label}</span>
            <TypedInput
                value=move || value.get().to_string()
                on_commit=commit
                attr:r#type="number"
                attr:inputmode="numeric"
                attr:min=min
                attr:max=max
            />
        </label>
    }
}

/// Reports what has been typed once it is complete, even if it is what was there, and then shows `value` again.
#[component]
fn TypedInput(
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_commit: Handler<String>,
    /// Is told of every letter. `value` may then change under the typist's fingers, and is not shown meanwhile.
    #[prop(optional_no_strip)]
    on_letter: Option<Handler<String>>,
) -> impl IntoView {
    let is_edited = RwSignal::new(false);
    // Only a change of this value may replace what is being typed.
    let value = Memo::new(move |shown: Option<&String>| {
        shown.filter(|_| on_letter.is_some() && is_edited.get()).cloned().unwrap_or_else(|| value.get())
    });
    let commit = move |event: &Event| {
        let input = event_target::<HtmlInputElement>(event);
        if is_edited.try_get_untracked() == Some(true) {
            is_edited.set(false);
            on_commit.call(input.value());
            input.set_value(&value.try_get_untracked().unwrap_or_default());
        }
    };
    view! {
        <input
            class:edited=is_edited
            prop:value=value
            on:input=move |event| {
                is_edited.set(true);
                on_letter.inspect(|on_letter| on_letter.call(event_target_value(&event)));
            }
            on:change=move |event| commit(&event)
            on:blur=move |event| commit(&event)
            on:keydown=move |event| {
                if event.key() == "Enter" {
                    commit(&event);
                }
            }
        />
    }
}

/// What stands above the main button, wherever something grows.
#[component]
pub fn SizeAndSeed(
    #[prop(into)] size: Signal<[u32; 2]>,
    sides: RangeInclusive<u32>,
    #[prop(into)] on_resize: Handler<[u32; 2]>,
    #[prop(into)] seed: Signal<u32>,
    #[prop(into)] on_seed: Handler<u32>,
) -> impl IntoView {
    let side = |label, axis: usize| {
        let on_change = move |length| {
            let mut size = size.get_untracked();
            size[axis] = length;
            on_resize.call(size);
        };
        view! { <NumberField label value=move || size.get()[axis] range=sides.clone() on_change /> }
    };
    view! {
        <div class="size-and-seed">
            {side("Width", 0)} {side("Height", 1)}
            <div class="seed">
                <NumberField label="Seed" value=seed range=0..=u32::MAX on_change=on_seed />
                <Button label="Fresh seed" icon=icons::DIE class="icon" on_press=move || on_seed.call(fresh_seed()) />
            </div>
        </div>
    }
}

/// One line of text, reported when it is complete. If the change is refused, the field shows its value again.
#[component]
pub fn TextField(
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    /// The keyboard that a phone shows, as `inputmode` in HTML.
    #[prop(default = "text")]
    keyboard: &'static str,
    /// It is also reported whenever the typing pauses.
    #[prop(optional)]
    is_live: bool,
    #[prop(into)] on_change: Handler<String>,
) -> impl IntoView {
    let unreported = StoredValue::new(None);
    let report =
        move || unreported.try_update_value(Option::take).flatten().into_iter().for_each(|it| on_change.call(it));
    let on_letter = is_live.then(|| {
        let report_soon = time::debounced(Duration::from_millis(300), report);
        Handler::from(move |text| {
            unreported.set_value(Some(text));
            report_soon.run();
        })
    });
    let on_commit = move |text| {
        unreported.set_value(Some(text));
        report();
    };
    view! {
        <label class="field">
            <span class="caption">{label}</span>
            <TypedInput
                value
                on_commit
                on_letter
                attr:r#type="text"
                attr:inputmode=keyboard
                attr:autocapitalize="off"
            />
        </label>
    }
}

/// A number that may have a fraction, after a point or, as some phones type it, a comma.
#[component]
pub fn DecimalField(
    label: &'static str,
    #[prop(into)] value: Signal<f64>,
    range: RangeInclusive<f64>,
    #[prop(into)] on_change: Handler<f64>,
) -> impl IntoView {
    let commit = move |text: String| match text.trim().replace(',', ".").parse() {
        Ok(number) if range.contains(&number) => {
            notices::dismiss();
            on_change.call(number);
        }
        _ => notices::warn(format!("{label} must be a number from {} to {}.", range.start(), range.end())),
    };
    view! { <TextField label keyboard="decimal" value=move || value.get().to_string() on_change=commit /> }
}
