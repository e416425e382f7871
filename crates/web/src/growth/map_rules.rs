//! The controls for whole-map rules: choose a value, and say what must be true of it.

use leptos::{html, prelude::*};
use mapgen::{Amount, Edge, MapRules, family, values_named};
use strum::IntoEnumIterator;

use super::controls::{Controls, Tool};
use super::fields::choice;
use super::groups::Groups;
use super::swatches::Brushes;
use crate::ui::{Button, Checkbox, Fold, NumberField, icons};

/// Whether there is a floor and a ceiling.
const BOUNDS: [([bool; 2], &str); 4] =
    [([false, false], "Any"), ([true, false], "At least"), ([false, true], "At most"), ([true, true], "Exactly")];
const WEIGHTS: [f64; 9] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 10.0];

/// The rules, and the value whose rules are being set.
#[derive(Clone, Copy)]
struct Subject {
    controls: Controls,
    name: Memo<String>,
}

impl Subject {
    fn read<T>(self, read: impl FnOnce(&MapRules, &String) -> T) -> T {
        self.controls.settings.with(|settings| read(&settings.rules, &self.name.get()))
    }

    fn change(self, change: impl FnOnce(&mut MapRules, &str)) {
        self.controls.configure(|settings| change(&mut settings.rules, &self.name.get_untracked()));
    }
}

#[component]
pub fn MapRulesFold(controls: Controls, #[prop(optional)] can_block: bool) -> impl IntoView {
    let chosen = move || controls.palette.read().name(controls.status.read().brush).to_owned();
    let as_family = RwSignal::new(true);
    // A group is the subject until it is pressed again, or a value or another source is chosen.
    let (group, brush) = (RwSignal::new(None::<String>), controls.watch(|status| status.brush));
    Effect::new(move || {
        brush.track();
        controls.palette.track();
        group.set(None);
    });
    let choose_group =
        move |name: String| group.update(|group| *group = Some(name).filter(|name| Some(name) != group.as_ref()));
    let has_family = Memo::new(move |_| group.read().is_none() && family(&chosen()).is_some());
    let value_name = move || family(&chosen()).filter(|_| as_family.get()).map_or_else(chosen, str::to_owned);
    let name = Memo::new(move |_| group.get().unwrap_or_else(value_name));
    let title = move || controls.palette.read().legend.titled(&name.read());
    let variants = move || view! { <Checkbox label="All its variants" checked=as_family on_change=move |all| as_family.set(all) /> };
    let subject = Subject { controls, name };
    let wrap = move |label: &'static str, axis: usize| {
        let on_change = move |wraps| controls.configure(|settings| settings.wrap[axis] = wraps);
        view! { <Checkbox label checked=move || controls.settings.get().wrap[axis] on_change /> }
    };
    let border = move |(edge, label): (Edge, &'static str)| {
        let checked = move || subject.read(|rules, name| rules.border(edge).contains(name));
        let on_change = move |is_part| subject.change(|rules, name| rules.set_border(edge, name, is_part));
        view! { <Checkbox label checked on_change /> }
    };
    let borders = Edge::iter().zip(["Top border", "Right border", "Bottom border", "Left border"]).map(border);
    let blocked = move || {
        let checked = move || subject.read(|rules, name| rules.blocked().contains(name));
        let on_change = move |is_blocked| subject.change(|rules, name| rules.set_blocked(name, is_blocked));
        view! { <Checkbox label="Blocked" checked on_change /> }
    };
    let list = NodeRef::<html::Ul>::new();
    let listed = move |(index, words): (usize, String)| {
        let words = controls.palette.read().legend.titled(&words);
        let remove = move || {
            subject.change(|rules, _| rules.remove(index));
            // The button goes with its rule.
            list.get_untracked().inspect(|list| _ = list.focus());
        };
        view! {
            <li>
                {words.clone()}<Button label=format!("Remove {words}") icon=icons::CLOSE class="icon" on_press=remove />
            </li>
        }
    };
    view! {
        <Fold title="Whole-map rules">
            {wrap("Wrap left to right", 0)} {wrap("Wrap top to bottom", 1)} <p class="hint">"Rules for "{title}</p>
            <div class="section" on:click=move |_| group.set(None)>
                <Brushes controls label="Set rules for" />
            </div>
            <Groups
                controls
                label="Groups to set rules for"
                chosen=Signal::derive(move || Vec::from_iter(group.get()))
                on_choose=choose_group
            /> {move || has_family.get().then(variants)} {can_block.then(blocked)}
            <Checkbox
                label="Connected"
                checked=move || subject.read(|rules, name| rules.connect().names.contains(name))
                on_change=move |is_walkable| subject.change(|rules, name| rules.set_walkable(name, is_walkable))
            />
            <Button
                label="Join two points instead"
                icon=icons::PATH
                disabled=move || subject.read(|rules, _| rules.connect().names.is_empty())
                on_press=move || controls.tool.set(Tool::Join(None))
            /> <AmountFields subject /> <WeightField subject />
            <div class="borders">{borders.collect_view()}</div>
            <ul node_ref=list class="rule-list" aria-label="Rules in force" tabindex="-1">
                {move || controls.settings.get().rules.listed().into_iter().enumerate().map(listed).collect_view()}
            </ul>
        </Fold>
    }
}

#[component]
fn AmountFields(subject: Subject) -> impl IntoView {
    let amount = move || subject.read(|rules, name| rules.amount(name).cloned());
    let bounds = move || amount().map_or([false; 2], |amount| [amount.at_least.is_some(), amount.at_most.is_some()]);
    // Until there is a rule, the field counts the cells that show the value now.
    let present = move || {
        let Subject { controls, name } = subject;
        let meant = controls.palette.with(|it| values_named(&it.names, &it.groups, it.noun, &[name.get()]));
        let meant = meant.unwrap_or_default();
        controls.shown.read().filled().filter(|(_, value)| meant.binary_search(value).is_ok()).count()
    };
    let count = move || amount().and_then(|amount| amount.at_least.or(amount.at_most)).unwrap_or_else(present);
    let set = move |[floor, ceiling]: [bool; 2], count: usize| {
        let (at_least, at_most) = (floor.then_some(count), ceiling.then_some(count));
        subject.change(|rules, name| rules.set(Amount { name: name.to_owned(), at_least, at_most }));
    };
    // A number typed under "Any" is a floor.
    let on_change = move |count: u32| set(untrack(|| amount().map_or([true, false], |_| bounds())), count as usize);
    view! {
        <div class="columns">
            {choice("Amount", BOUNDS, bounds, move |bounds| set(bounds, untrack(count)))}
            <NumberField label="Cells" value=move || count() as u32 range={0..=1 << 22} on_change />
        </div>
    }
}

#[component]
fn WeightField(subject: Subject) -> impl IntoView {
    let weight = move || subject.read(|rules, name| rules.weight(name));
    // A file may hold a weight that the list lacks.
    let weights = Memo::new(move |_| {
        WEIGHTS.into_iter().chain(Some(weight()).filter(|weight| !WEIGHTS.contains(weight))).collect::<Vec<_>>()
    });
    let words = |weight: f64| match weight {
        0.0 => "Never".to_owned(),
        1.0 => "As it comes".into(),
        _ => format!("× {weight}"),
    };
    let set = move |weight| subject.change(|rules, name| rules.set_weight(name, weight));
    move || choice("Weight", weights.get().into_iter().map(|weight| (weight, words(weight))), weight, set)
}
