//! The Lab workspace.

mod address;
mod class;
mod free_play;
mod heading;
mod intake;
mod lesson;
mod notes;
mod result;
mod spin;
mod state;
mod studio;
mod trials;
mod welcome;

use illusions::Illusion;
use illusions::lab::{Command, Screen, Session};
use leptos::prelude::*;

pub use self::address::lesson_link;
use self::heading::{Heading, Title};
use self::notes::{Caution, Explanation};
use self::state::LabState;
use crate::notices;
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
                Screen::Welcome => view! { <welcome::Welcome lab /> }.into_any(),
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
            {screen}
            <studio::LabStudio lab />
            <Actions>
                <ExportMenu>
                    <Button label="Results as CSV" on_press=move || lab.export_results() />
                    <Button label="Figure as SVG" disabled=has_no_figure on_press=move || free_play::export_svg(lab) />
                    <Button label="Figure as PNG" disabled=has_no_figure on_press=move || free_play::export_png(lab) />
                </ExportMenu>
            </Actions>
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
