//! The pooled class: its plot, its means, and who is in it.

use art::export::Export;
use document::words::count;
use illusions::Illusion;
use illusions::lab::{Code, Command, Entry, Group, class_plot};
use leptos::prelude::*;
use scene::Scene;

use super::intake::Intake;
use super::notes::{Accounts, CLASS_INTERVAL};
use super::{LabState, Title};
use crate::platform::files;
use crate::stage::Picture;
use crate::ui::{Button, Checkbox, Section, icons, move_among_buttons};
use crate::{exports, notices};

#[component]
pub fn ClassScreen(lab: LabState) -> impl IntoView {
    let marked = RwSignal::new(None::<Code>);
    let shown = Memo::new(move |_| with_shown(lab, |groups| groups.first().map(|group| group.illusion)));
    let is_empty = move || lab.pool.read().entries().is_empty();
    let caption = move || match shown.get() {
        Some(illusion) => format!("Your class · {} illusion", illusion.name()),
        None => "Your class".to_owned(),
    };
    let headline = move || {
        with_shown(lab, |groups| match groups {
            [] => "Bring the results together".to_owned(),
            [only] => only.headline(),
            _ => "How the effect changes with strength".to_owned(),
        })
    };
    let detail = move || with_shown(lab, |groups| groups.iter().map(Group::detail).collect::<Vec<_>>().join(" "));
    view! {
        <section class="lab-room report" aria-label="Class">
            <Title caption=Signal::derive(caption) title=Signal::derive(headline) />
            <figure hidden=is_empty>
                <Picture
                    scene=move || plot(lab, marked.get())
                    label=Signal::derive(move || format!("A dot for each pupil. {}", detail()))
                />
                <figcaption class="hint">
                    "Each red dot is one pupil's effect. The blue one is the mean, with its 95 % interval."
                </figcaption>
                <Means lab shown />
                <div class="row">
                    <Button label="Class as CSV" icon=icons::SAVE on_press=move || lab.export_class() />
                    <Button
                        label="Plot as SVG"
                        on_press=move || files::download("class-plot.svg", plot(lab, None).to_svg().as_bytes())
                    />
                    <Button label="Plot as PNG" on_press=move || export_png(lab) />
                </div>
            </figure>
            <div class="lab-notes">
                <p hidden=move || !is_empty()>
                    "Add your pupils' codes, or the CSV files that they exported. A measurement counts once, however \
                     often it is added. The class is kept in this browser."
                </p>
                <Intake lab />
                <Checkbox
                    label="Hide names"
                    checked=move || lab.pool.read().hides_names
                    on_change=move |hides| lab.change_class(|pool| pool.hides_names = hides)
                />
                <div hidden=is_empty>
                    <Pupils lab marked />
                </div>
            </div>
            {move || shown.get().map(|illusion| view! { <Accounts illusion interval=CLASS_INTERVAL /> })}
        </section>
    }
}

fn with_shown<T>(lab: LabState, look: impl FnOnce(&[Group]) -> T) -> T {
    look(&lab.pool.read().groups_to_show(lab.illusion.get()))
}

fn plot(lab: LabState, marked: Option<Code>) -> Scene {
    with_shown(lab, |groups| class_plot(groups, marked))
}

fn export_png(lab: LabState) {
    exports::download("class-plot.png", &Export::ClassPlotPng(lab.illusion.get(), lab.pool.read().to_json()));
}

/// An illusion's name is a button, which plots it.
#[component]
fn Means(lab: LabState, shown: Memo<Option<Illusion>>) -> impl IntoView {
    let row = move |group: Group| {
        let illusion = group.illusion;
        view! {
            <tr>
                <th scope="row">
                    <Button
                        label=illusion.name()
                        class="quiet"
                        pressed=move || shown.get() == Some(illusion)
                        on_press=move || lab.apply(Command::Choose(illusion))
                    />
                </th>
                <td>{group.strength.to_string()}</td>
                <td>{group.entries.len()}</td>
                <td>{group.adjustment().unit.fine_amount(group.average.mean)}</td>
                <td>{group.interval().unwrap_or("none yet".to_owned())}</td>
            </tr>
        }
    };
    let heading = |text| view! { <th scope="col">{text}</th> };
    view! {
        <table class="lab-means" aria-label="Means">
            <thead>
                <tr>{["Illusion", "Strength", "Results", "Mean", "95\u{a0}% interval"].map(heading)}</tr>
            </thead>
            <tbody>{move || lab.pool.read().groups().map(row).collect_view()}</tbody>
        </table>
    }
}

/// Pressing a pupil marks their dot.
#[component]
fn Pupils(lab: LabState, marked: RwSignal<Option<Code>>) -> impl IntoView {
    let pupil = move |group: &Group, entry: &Entry| {
        let code = entry.code;
        let is_named = !entry.name.is_empty() && !lab.pool.read().hides_names;
        let effect = group.adjustment().unit.amount(code.effect()) + &group.strength.mention();
        view! {
            <Button
                label=format!("{}: {effect}", if is_named { entry.name.clone() } else { code.to_string() })
                class="quiet"
                pressed=move || marked.get() == Some(code)
                on_press=move || marked.update(|marked| *marked = (*marked != Some(code)).then_some(code))
            />
        }
    };
    let pupils = move || {
        with_shown(lab, |groups| {
            groups.iter().flat_map(|it| it.entries.iter().map(|entry| pupil(it, entry))).collect_view()
        })
    };
    let is_marked = move || {
        with_shown(lab, |groups| groups.iter().flat_map(|it| it.entries).any(|it| Some(it.code) == marked.get()))
    };
    let remove = move |only: Option<Code>| {
        let removed = lab.change_class(|pool| pool.remove(|entry| only.is_none_or(|code| code == entry.code)));
        let text = format!("Took {} out of the class.", count(removed.entries.len(), "measurement"));
        notices::offer(text, "Undo", move || lab.add_to_class(removed.clone()));
    };
    view! {
        <Section title="Pupils" note="Press one to find their dot".to_owned()>
            <div class="lab-pupils" role="group" aria-label="Pupils" on:keydown=move_among_buttons>
                {pupils}
            </div>
            <div class="row">
                <Button
                    label="Remove pupil"
                    disabled=move || !is_marked()
                    on_press=move || remove(marked.get_untracked())
                />
                <Button label="Clear the class" class="quiet" on_press=move || remove(None) />
            </div>
        </Section>
    }
}
