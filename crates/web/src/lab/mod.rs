//! The Lab workspace.

mod bench;
mod desk;
mod result;
mod studio;
mod trials;

use illusions::Illusion;
use illusions::lab::{Command, Screen};
use leptos::prelude::*;

use self::desk::Desk;
use crate::app::{Shell, Tab};
use crate::stage::Picture;
use crate::ui::{Actions, Button, ExportMenu, Workbench, notices};

#[component]
pub fn LabWorkspace() -> impl IntoView {
    let (desk, shell) = (Desk::open(), Shell::get());
    Effect::new(move || {
        if let Some(illusion) = shell.lab_request.get() {
            shell.lab_request.set(None);
            untrack(|| receive(desk, illusion));
        }
    });
    let kind = Memo::new(move |_| std::mem::discriminant(desk.read().screen()));
    // An old notice must not lie over the trials.
    Effect::watch(
        move || desk.is_measuring(),
        |&now, before, _| {
            if now && before != Some(&true) {
                notices::dismiss()
            }
        },
        false,
    );
    let screen = move || {
        kind.with(|_| ());
        untrack(|| {
            let screen = desk.read().screen().clone();
            match screen {
                Screen::Welcome => view! { <Welcome desk /> }.into_any(),
                Screen::Trials(_) => view! { <trials::Trials desk /> }.into_any(),
                Screen::Result(_) => view! { <result::Report desk /> }.into_any(),
                Screen::Bench => view! { <bench::FreePlay desk /> }.into_any(),
            }
        })
    };
    let has_no_figure = Signal::derive(move || *desk.read().screen() != Screen::Bench);
    view! {
        <Workbench tab=Tab::Lab class="lab" on_undo=move || desk.apply(Command::Undo)>
            <Actions>
                <ExportMenu>
                    <Button label="Results as CSV" on_press=move || desk.export_results() />
                    <Button label="Figure as SVG" disabled=has_no_figure on_press=move || bench::export_svg(desk) />
                    <Button label="Figure as PNG" disabled=has_no_figure on_press=move || bench::export_png(desk) />
                </ExportMenu>
            </Actions>
            <studio::LabStudio desk />
            {screen}
        </Workbench>
    }
}

/// Someone has come from the notebook to measure `illusion`.
fn receive(desk: Desk, illusion: Illusion) {
    if desk.is_measuring() && desk.illusion.get() != illusion {
        notices::tell("A measurement is under way. Finish it or press Stop, and then choose the next illusion.");
    }
    desk.apply(Command::ShowWelcome);
    desk.apply(Command::Choose(illusion));
}

#[component]
fn Welcome(desk: Desk) -> impl IntoView {
    let wording = move || desk.illusion.get().wording();
    let figure = move || art::figure::draw(&illusions::Figure::classic(desk.illusion.get(), false), 0.0);
    view! {
        <section class="lab-room" aria-label="Introduction">
            <Heading desk title="How far is your eye fooled?".to_owned() />
            <div class="lab-board">
                <Picture scene=figure label=Signal::derive(move || wording().picture.to_owned()) />
            </div>
            <p class="lab-brief">
                <strong>{move || wording().task}</strong>
                " Drag, or use the arrow keys, then confirm. There are twelve trials, four of them with nothing around \
                 the targets, and they take about two minutes. Trust your first impression: the result comes at the end."
            </p>
        </section>
    }
}

/// It takes the focus when its screen replaces the control that had it.
#[component]
fn Heading(
    desk: Desk,
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] note: Signal<String>,
) -> impl IntoView {
    let heading = NodeRef::<leptos::html::H2>::new();
    heading.on_load(|heading| {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            let _ = heading.focus();
        }
    });
    view! {
        <header>
            <p class="caption">{move || format!("{} illusion{}", desk.illusion.get().name(), note.get())}</p>
            <h2 node_ref=heading tabindex="-1">
                {title}
            </h2>
        </header>
    }
}
