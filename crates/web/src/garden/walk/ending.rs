//! The notebook's last page: the exit of a walk, or the ending of a challenge.

use garden::{Day, Ending, Score};
use leptos::prelude::*;

use super::Walker;
use crate::garden::guide_pages::Bests;
use crate::garden::kept::Gardens;
use crate::garden::links::Links;
use crate::garden::painter;
use crate::platform::{address, clipboard, time};
use crate::stage::Picture;
use crate::ui::{Button, icons};

#[component]
pub fn Arrival(walker: Walker, gardens: Gardens) -> impl IntoView {
    let state = walker.state;
    let thumbnail = painter::thumbnail(380.0, move || (state.garden.get(), state.look.get()));
    view! {
        <div class="study">
            <p class="caption">"The exit"</p>
            <h3>"You found the way out"</h3>
            <p class="reveal">{move || walker.notebook.read().summary.clone()}</p>
            <div class="thumbnail">
                <Picture scene=thumbnail label="The whole garden, by daylight".to_owned() />
            </div>
            <div class="columns">
                <Button label="Keep this walk" icon=icons::KEEP class="primary" on_press=move || gardens.keep() />
                <Button label="Walk again" icon=icons::REGROW on_press=move || walker.start_again() />
            </div>
        </div>
    }
}

#[component]
pub fn ChallengeEnding(walker: Walker, links: Links) -> impl IntoView {
    let ending = Memo::new(move |_| walker.notebook.read().challenge.as_ref()?.ending.clone());
    move || ending.get().map(|ending| untrack(|| view! { <Results walker links ending /> }))
}

#[component]
fn Results(walker: Walker, links: Links, ending: Ending) -> impl IntoView {
    let Ending { score, worst } = ending;
    let (guide, day, seeds) = (walker.guide, score.day, score.seeds);
    let worst = worst.and_then(|station| {
        let entry = walker.notebook.read().entries[station];
        Some(format!("{}, at station {}. {}", entry.station.illusion.name(), station + 1, entry.outcome()?))
    });
    let mark = |&is_right: &bool| view! { <span class:missed=!is_right>{if is_right { "✓" } else { "✕" }}</span> };
    let line = line_to_share(&score);
    let is_best =
        move || guide.read(|guide| guide.scores().len() > 1 && guide.best().is_some_and(|it| it.seeds == seeds));
    let next = match day.map(Day::before) {
        Some(before) => {
            let visit = move || before.into_iter().for_each(|day| links.visit(day));
            view! { <Button label="The day before" icon=icons::CALENDAR on_press=visit /> }
        }
        None => view! { <Button label="New challenge" icon=icons::REGROW on_press=move || walker.start_again() /> },
    };
    view! {
        <div class="study ending">
            <p class="caption">{move || if is_best() { "A new personal best" } else { "The end of the challenge" }}</p>
            <h3>{score.praise()}</h3>
            <p class="score">
                <b>{score.tally()}</b>
                <span class="marks" aria-hidden="true">{score.marks.iter().map(mark).collect_view()}</span>
            </p>
            <dl class="facts">
                <dt>"Steps taken"</dt>
                <dd>{format!("{}, where {} would do", score.steps, score.fewest_steps)}</dd>
                <dt>"Smallest difference seen"</dt>
                <dd>{score.finest_in_words().unwrap_or_else(|| "None this time".to_owned())}</dd>
                <dt>"Fooled you most"</dt>
                <dd>{worst.unwrap_or_else(|| "Nothing".to_owned())}</dd>
            </dl>
            <p class="share-line">{line.clone()}</p>
            <Button
                label="Copy result"
                icon=icons::SHARE
                class="primary"
                on_press=move || clipboard::copy(&line, "Your result is copied. It gives no answer away.")
            />
            <div class="columns">
                <Button label="Send this challenge" on_press=move || links.copy() />
                {next}
            </div>
            {(day == Some(time::today())).then(|| view! { <p class="hint">"A new garden opens at midnight."</p> })}
            {move || {
                let is_visiting = walker.state.is_visiting.get();
                is_visiting.then(|| view! { <Button label="Back to my garden" on_press=move || links.go_home() /> })
            }}
            <Bests guide />
        </div>
    }
}

/// A day's link is short enough to go with it, where other people can follow it.
fn line_to_share(score: &Score) -> String {
    match score.day.filter(|_| !address::is_on_disk()) {
        Some(day) => format!("{} {}", score.line(), address::with_fragment(&day.link())),
        None => score.line(),
    }
}
