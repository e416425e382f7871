//! The notebook beside a walk: the open study, the stations, and the summary at the exit.

use garden::{Command, Guess, NotebookEntry, Workspace};
use illusions::{Figure, Illusion};
use leptos::{html, prelude::*};

use super::Walker;
use super::ending::{Arrival, ChallengeEnding};
use crate::garden::guide_pages::{Cautious, LabButton};
use crate::garden::kept::Gardens;
use crate::garden::links::Links;
use crate::platform::time;
use crate::stage::Picture;
use crate::ui::{Button, icons};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Welcome,
    Rules,
    /// With its figure, since another walk has other stations under the same numbers.
    Study(usize, Figure),
    Arrival,
    Ending,
}

#[component]
pub fn NotebookPanel(walker: Walker, gardens: Gardens, links: Links) -> impl IntoView {
    let Walker { state, notebook, guide, .. } = walker;
    let shown = Memo::new(move |_| {
        let (study, notebook) = (state.read(Workspace::study), notebook.read());
        match (study, &notebook.challenge) {
            (Some(station), _) => Page::Study(station, notebook.entries[station].figure),
            (_, Some(progress)) if progress.ending.is_some() => Page::Ending,
            (_, Some(_)) => Page::Rules,
            _ if notebook.has_arrived => Page::Arrival,
            _ => Page::Welcome,
        }
    });
    let stations = Memo::new(move |_| notebook.read().stations);
    let panel = NodeRef::<html::Section>::new();
    let page = move || {
        let shown = shown.get();
        panel.get_untracked().inspect(|panel| panel.set_scroll_top(0));
        untrack(|| match shown {
            Page::Study(station, figure) => view! { <Study walker station figure /> }.into_any(),
            Page::Arrival => view! { <Arrival walker gardens /> }.into_any(),
            Page::Ending => view! { <ChallengeEnding walker links /> }.into_any(),
            Page::Rules => view! {
                <p class="hint">
                    "This time the targets may really differ, with the illusion or against it. A right answer lights \
                     the way to the next station, and makes the differences smaller. A wrong one leaves you to find it."
                </p>
            }
            .into_any(),
            Page::Welcome => view! {
                <p class="hint">
                    "Three stations stand between the entrance and the exit. Walk to each, and say what you see. Then \
                     try the Challenge, where the targets may really differ."
                </p>
            }
            .into_any(),
        })
    };
    let is_open = move || matches!(shown.get(), Page::Study(..)) || walker.shows_notebook.get();
    view! {
        <section node_ref=panel class="notebook" class:open=is_open aria-label="Notebook">
            <header>
                <h2>"Notebook"</h2>
                <Button label="Field guide" icon=icons::BOOK class="quiet" on_press=move || guide.show(None) />
                <Button label="Close" icon=icons::CLOSE class="icon" on_press=move || walker.close_notebook() />
            </header>
            {page}
            <h3 class="caption">"Along the route"</h3>
            <ol class="stations">
                {move || (0..stations.get()).map(|station| view! { <StationEntry walker station /> }).collect_view()}
            </ol>
            <Button
                label="Today's garden"
                icon=icons::CALENDAR
                on_press=move || links.visit_today()
                attr:hidden=move || notebook.read().challenge.as_ref().is_some_and(|it| it.day == Some(time::today()))
            />
        </section>
    }
}

#[component]
fn Study(walker: Walker, station: usize, figure: Figure) -> impl IntoView {
    let (notebook, illusion) = (walker.notebook, figure.illusion);
    let words = illusion.wording();
    let entry = Memo::new(move |_| notebook.read().entries.get(station).copied());
    let guess = Memo::new(move |_| entry.get()?.guess);
    let (stations, is_challenge) = notebook.with_untracked(|it| (it.stations, it.challenge.is_some()));
    let looks_again = RwSignal::new(false);
    let truth = move || if guess.get().is_some() && !looks_again.get() { 1.0 } else { 0.0 };
    let answer = move |answer: Guess| {
        view! {
            <Button
                label=answer.label()
                pressed=move || guess.get() == Some(answer)
                disabled=move || guess.get().is_some()
                on_press=move || walker.guess(answer)
                class:right=move || guess.get().is_some() && answer == figure.answer()
            />
        }
    };
    let onward = move || {
        let is_lit = notebook.read().challenge.as_ref().is_some_and(|progress| progress.lit_goal.is_some());
        if is_lit { "Follow the lights" } else { "Walk on" }.to_owned()
    };
    let consequence = move || match notebook.read().challenge.as_ref() {
        None => words.why.to_owned(),
        Some(progress) if progress.lit_goal.is_some() || progress.ending.is_some() => progress.clue.clone(),
        Some(progress) => format!("The way ahead is dark. {}", progress.clue),
    };
    let outcome = move || match guess.get().and_then(|_| entry.get_untracked()?.outcome()) {
        None if is_challenge => {
            view! { <p class="hint">"They may really differ. Your first guess is final."</p> }.into_any()
        }
        None => view! { <p class="hint">"Your first guess is recorded, then you see the measurements."</p> }.into_any(),
        Some(outcome) => view! {
            <p class="reveal">
                <b>{outcome}</b>
                " "
                {consequence}
            </p>
            <Button label=Signal::derive(onward) icon=icons::WALK class="primary" on_press=move || walker.walk_on() />
            <div class="row">
                <Button
                    label="Look again without marks"
                    pressed=looks_again
                    on_press=move || looks_again.update(|again| *again = !*again)
                />
                <LabButton illusion guide=walker.guide />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="study">
            <p class="caption">{format!("Station {} of {stations} · {}", station + 1, illusion.name())}</p>
            <h3>{words.question}</h3>
            <Cautious illusion>
                <Picture scene=move || figure.study(truth()) label=words.picture.to_owned() />
            </Cautious>
            <div class="columns answers" role="group" aria-label="Your guess">
                {Guess::ALL.map(answer).into_iter().collect_view()}
            </div>
            {outcome}
        </div>
    }
}

/// It opens the study of a station that has been reached, and otherwise walks there if the way is known.
#[component]
fn StationEntry(walker: Walker, station: usize) -> impl IntoView {
    let entry = Memo::new(move |_| walker.notebook.read().entries.get(station).copied());
    let is_reached = move || entry.get().is_some_and(|entry| entry.station.reached);
    let progress = move || {
        entry.get().map(|entry| match entry {
            NotebookEntry { guess: Some(_), .. } => entry.outcome().unwrap_or_default(),
            NotebookEntry { steps_away: 0, .. } => "You are here.".to_owned(),
            _ if is_reached() => "Waiting for your guess.".to_owned(),
            NotebookEntry { steps_away: 1, .. } => "One step away.".to_owned(),
            NotebookEntry { steps_away, .. } => format!("{steps_away} steps away."),
        })
    };
    let shown: Memo<Option<Option<Illusion>>> =
        Memo::new(move |_| entry.get().map(|entry| is_reached().then_some(entry.station.illusion)));
    let picture = move || {
        shown.get().map(|illusion| match illusion {
            Some(illusion) => view! { <Picture scene=move || Figure::thumbnail(illusion) /> }.into_any(),
            None => view! { <span class="unseen-yet">"Not yet seen"</span> }.into_any(),
        })
    };
    let press = move |_| match entry.get_untracked().map(|entry| entry.station) {
        Some(place) if place.reached => walker.state.apply(Command::OpenStudy(station)),
        Some(place) => walker.go(Command::GoTo(place.at)),
        None => {}
    };
    view! {
        <li
            class:reached=is_reached
            class:answered=move || entry.get().is_some_and(|entry| entry.station.answered)
            class:missed=move || entry.get().is_some_and(|entry| entry.station.missed)
        >
            <button type="button" aria-disabled=move || entry.get().is_none().then_some("true") on:click=press>
                <span class="number">{station + 1}</span>
                <span class="words">
                    <span class="title">
                        {move || entry.get().map_or("Still to come", |entry| entry.station.illusion.wording().title)}
                    </span>
                    " "
                    <span class="hint">{progress}</span>
                </span>
                {picture}
            </button>
        </li>
    }
}
