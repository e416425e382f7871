//! The output's size and seed, and how it is searched for.

use leptos::prelude::*;
use mapgen::{Command, Heuristic, Settings, Strategy};

use super::controls::Controls;
use crate::platform::fresh_seed;
use crate::ui::{Button, Select, SizeAndSeed, Studio, icons};

/// A menu of values, each with its name.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    choices: impl IntoIterator<Item = (T, impl ToString)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + 'static,
) -> AnyView {
    let (values, options): (Vec<_>, Vec<_>) =
        choices.into_iter().map(|(value, name)| (value, name.to_string())).unzip();
    let values = StoredValue::new(values);
    let chosen = move || values.read_value().iter().position(|value| *value == chosen()).unwrap_or(0);
    view! { <Select label options chosen on_change=move |index: usize| on_choose(values.get_value()[index]) /> }
        .into_any()
}

/// The panel on the left, which ends in the output's size and seed, and the main button with its `action`.
#[component]
pub fn GrowthStudio(
    controls: Controls,
    title: &'static str,
    lead: &'static str,
    action: &'static str,
    children: Children,
) -> impl IntoView {
    let on_press = move || controls.send(Command::Grow(fresh_seed()));
    let choose = move || controls.is_choosing.set(true);
    let action = move || {
        view! {
            <div class="grow-buttons">
                <Button label=action icon=icons::SPROUT class="primary" on_press />
                <Button label="Choose from several" icon=icons::GRID class="icon" on_press=choose />
            </div>
        }
    };
    view! { <Studio title lead settings=move || view! { <OutputFields controls /> } action children /> }
}

#[component]
fn OutputFields(controls: Controls) -> impl IntoView {
    let on_resize =
        move |size: [u32; 2]| controls.configure(|it| [it.width, it.height] = size.map(|side| side as usize));
    view! {
        <SizeAndSeed
            size=move || controls.settings.with(|settings| [settings.width as u32, settings.height as u32])
            sides={1..=Settings::MAX_SIDE as u32}
            on_resize
            seed=controls.watch(|status| status.settings.seed)
            on_seed=move |seed| controls.send(Command::SetSeed(seed))
        />
    }
}

#[component]
pub fn SearchFields(controls: Controls) -> impl IntoView {
    use Heuristic::{Entropy, Mrv, Scanline};
    let orders = [(Entropy, "Least entropy first"), (Mrv, "Fewest options first"), (Scanline, "Scanline")];
    let strategies = [(Strategy::Repair, "Repair the spot"), (Strategy::Restart, "Restart, as in the classic")];
    let set_order = move |order| controls.configure(|settings| settings.heuristic = order);
    let set_strategy = move |strategy| controls.configure(|settings| settings.strategy = strategy);
    (
        choice("Order", orders, move || controls.settings.read().heuristic, set_order),
        choice("After a contradiction", strategies, move || controls.settings.read().strategy, set_strategy),
    )
}
