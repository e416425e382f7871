//! The Lab workspace.

mod address;
mod class;
mod free_play;
mod intake;
mod lesson;
mod notes;
mod result;
mod spin;
mod state;
mod studio;
mod trials;

use illusions::lab::{Command, Screen, Session};
use illusions::{Figure, Illusion};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub use self::address::lesson_link;
use self::notes::{Caution, Explanation};
use self::state::LabState;
use crate::notices;
use crate::stage::Picture;
use crate::ui::{Actions, Button, ExportMenu, Shell, Tab, Workbench};

#[component]
pub fn LabWorkspace() -> impl IntoView {
    let (lab, shell) = (LabState::open(), Shell::get());
    address::follow_links(lab);
    Effect::new(move || {
        if let Some(illusion) = shell.lab_request.get() {
            shell.lab_request.set(None);
            untrack(|| receive(lab, illusion));
        }
    });
    let kind = Memo::new(move |_| {
        (lab.read().session().map(Session::illusion), std::mem::discriminant(&lab.read().view().screen))
    });
    // An old notice must not lie over the trials.
    Effect::watch(
        move || lab.is_measuring(),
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
            let screen = lab.read().view().screen.clone();
            match screen {
                _ if lab.is_measuring() => view! { <trials::Trials lab /> }.into_any(),
                Screen::Welcome => view! { <Welcome lab /> }.into_any(),
                Screen::Result(_) => view! { <result::Report lab /> }.into_any(),
                Screen::FreePlay => view! { <free_play::FreePlayScreen lab /> }.into_any(),
                Screen::Lesson => view! { <lesson::LessonScreen lab /> }.into_any(),
                Screen::Class => view! { <class::ClassScreen lab /> }.into_any(),
            }
        })
    };
    let has_no_figure = Signal::derive(move || lab.read().view().screen != Screen::FreePlay);
    let on_files = move |files| intake::add_files(lab, files);
    view! {
        <Workbench tab=Tab::Lab class="lab" on_undo=move || lab.apply(Command::Undo) on_files>
            <Actions>
                <ExportMenu>
                    <Button label="Results as CSV" on_press=move || lab.export_results() />
                    <Button label="Figure as SVG" disabled=has_no_figure on_press=move || free_play::export_svg(lab) />
                    <Button label="Figure as PNG" disabled=has_no_figure on_press=move || free_play::export_png(lab) />
                </ExportMenu>
            </Actions>
            <studio::LabStudio lab />
            {screen}
        </Workbench>
    }
}

/// Someone has come from the notebook to measure `illusion`.
fn receive(lab: LabState, illusion: Illusion) {
    if lab.is_measuring() && lab.illusion.get() != illusion {
        notices::tell("A measurement is under way. Finish it or press Stop, and then choose the next illusion.");
    }
    lab.apply(Command::Show(Screen::Welcome));
    lab.apply(Command::Choose(illusion));
}

#[component]
fn Welcome(lab: LabState) -> impl IntoView {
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

#[component]
fn Heading(
    lab: LabState,
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] note: Signal<String>,
) -> impl IntoView {
    let caption = Signal::derive(move || format!("{} illusion{}", lab.illusion.get().name(), note.get()));
    view! { <Title caption title /> }
}

/// It takes the focus when its screen replaces the control that had it.
#[component]
fn Title(caption: Signal<String>, title: Signal<String>) -> impl IntoView {
    let heading = NodeRef::<leptos::html::H2>::new();
    heading.on_load(|heading| {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            let _ = heading.focus();
        }
    });
    view! {
        <header>
            <p class="caption">{caption}</p>
            <h2 node_ref=heading tabindex="-1">
                {title}
            </h2>
        </header>
    }
}

/// For when the control that has the focus is about to go.
fn focus_heading() {
    if let Ok(Some(heading)) = document().query_selector(".lab-room h2") {
        let _ = heading.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}
