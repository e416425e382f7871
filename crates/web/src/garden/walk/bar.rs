//! The line above a walk and the bar below it.

use garden::{ASKING_STEPS, Command, Side};
use illusions::Figure;
use leptos::prelude::*;

use super::Walker;
use crate::platform::fresh_seed;
use crate::stage::Picture;
use crate::ui::{Button, icons};

/// Says what to do next, and switches between the two ways to walk.
#[component]
pub fn WalkLine(walker: Walker) -> impl IntoView {
    let state = walker.state;
    let is_challenge = state.watch(|workspace| workspace.plan().walk.is_challenge());
    let title = state.watch(|workspace| workspace.plan().title());
    let remark = state.watch(|workspace| workspace.notice().map(str::to_owned));
    let advice = move || {
        let clue = walker.notebook.read().challenge.as_ref().map(|progress| progress.clue.clone());
        remark.get().or(clue).unwrap_or_else(|| "Find the three stations, and then the way out.".to_owned())
    };
    let switch = move || {
        let is_on = is_challenge.get_untracked();
        state.apply(if is_on { Command::LeaveChallenge } else { Command::StartChallenge(fresh_seed()) });
    };
    view! {
        <p class="walk-line">
            <b>{title}</b>
            " "
            {advice}
        </p>
        <Button label="Challenge" icon=icons::FLAG class="switch" pressed=is_challenge on_press=switch />
    }
}

/// Over the garden: the page of the field guide that has just been filled in.
#[component]
pub fn LatestFind(walker: Walker) -> impl IntoView {
    let guide = walker.guide;
    move || {
        guide.latest.get().filter(|_| walker.state.is_walking.get()).map(|illusion| {
            view! {
                <button type="button" class="latest-find" on:click=move |_| guide.show(Some(illusion))>
                    <Picture scene=move || Figure::thumbnail(illusion) />
                    <span>
                        <span class="caption">"New in your field guide"</span>
                        " "
                        <span class="title">{illusion.name()}</span>
                    </span>
                </button>
            }
        })
    }
}

#[component]
pub fn WalkBar(walker: Walker) -> impl IntoView {
    let Walker { state, notebook, .. } = walker;
    let direction = move |side: Side, icon: &'static str| {
        let is_shut = move || !state.garden.read()[walker.place.get().0].doors.contains(side);
        view! {
            <Button
                label=format!("Walk {}", side.name())
                icon
                class="icon"
                disabled=is_shut
                on_press=move || walker.go(Command::Step(side))
            />
        }
    };
    let count = move || {
        notebook.with(|notebook| match &notebook.challenge {
            Some(progress) => format!("Right {} · Steps {}", progress.right, progress.steps),
            None => format!("Visited {} of {}", notebook.rooms_visited, notebook.rooms),
        })
    };
    // Whether the way is lit, while there is one to find.
    let is_lit = Memo::new(move |_| {
        let notebook = notebook.read();
        let progress = notebook.challenge.as_ref().filter(|_| state.read(|workspace| workspace.study().is_none()))?;
        progress.ending.is_none().then_some(progress.lit_goal.is_some())
    });
    let help = move || match is_lit.get() {
        Some(true) => {
            view! { <Button label="Follow the lights" class="lights" on_press=move || walker.walk_on() /> }.into_any()
        }
        Some(false) => {
            let label = format!("Light the way (+{ASKING_STEPS} steps)");
            view! { <Button label class="ask" on_press=move || walker.ask_the_way() /> }.into_any()
        }
        None => view! { <p class="keys">"Tap a room, or use arrow keys or W A S D"</p> }.into_any(),
    };
    view! {
        <div class="bar walk-bar">
            <Button label="Leave walk" icon=icons::LEFT on_press=move || state.apply(Command::LeaveWalk) />
            <Button
                label="Notebook"
                icon=icons::BOOK
                class="notebook-toggle"
                on_press=move || walker.shows_notebook.set(true)
            />
            <p class="visited">{count}</p>
            {help}
            <div class="directions repeats">
                {direction(Side::West, icons::LEFT)} {direction(Side::North, icons::UP)}
                {direction(Side::South, icons::DOWN)} {direction(Side::East, icons::RIGHT)}
            </div>
        </div>
    }
}
