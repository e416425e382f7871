//! The dialog of the field guide: its contents, a page for each illusion, and the personal bests.

use garden::{FieldGuide, place};
use illusions::lab::{FreePlay, Record};
use illusions::{Figure, Illusion};
use leptos::prelude::*;

use super::guide::Guide;
use crate::figure_controls::FigureControls;
use crate::platform::storage::TextStore;
use crate::platform::time;
use crate::stage::Picture;
use crate::ui::{Button, Dialog, Shell, Tab, icons};

#[component]
pub fn GuideDialog(guide: Guide) -> impl IntoView {
    let page = move || match guide.page.get() {
        Some(illusion) => untrack(|| view! { <Page guide illusion /> }.into_any()),
        None => untrack(|| view! { <Contents guide /> }.into_any()),
    };
    view! {
        <Dialog title="Field guide" open=guide.is_open class="wide guide">
            {page}
        </Dialog>
    }
}

#[component]
fn Contents(guide: Guide) -> impl IntoView {
    let plan = guide.gardens.state.plan();
    let card = move |illusion: Illusion| {
        let is_found = Memo::new(move |_| guide.read(|guide| guide.find(illusion).is_some()));
        let hint = plan.hint(illusion);
        let card = move || match is_found.get() {
            true => view! {
                <button type="button" on:click=move |_| guide.page.set(Some(illusion))>
                    <Picture scene=move || Figure::thumbnail(illusion) />
                    <span class="title">{illusion.name()}</span>
                    " "
                    <span class="hint">{illusion.wording().title}</span>
                </button>
            }
            .into_any(),
            false => view! {
                <div class="missing">
                    <p class="hint">{hint.clone()}</p>
                </div>
                <span class="title">{illusion.name()}</span>
                " "
                <span class="hint">"Not yet found"</span>
            }
            .into_any(),
        };
        view! { <li>{card}</li> }
    };
    let all = Illusion::all().count();
    let tally = move || match guide.read(FieldGuide::found) {
        found if found == all => format!("You have found all {all}."),
        found => format!("{found} of {all} found. A page fills in when you walk up to its figure, in any garden."),
    };
    view! {
        <p class="hint">{tally}</p>
        <ul class="pages">{Illusion::all().map(card).collect_view()}</ul>
        <Bests guide />
    }
}

#[component]
fn Page(guide: Guide, illusion: Illusion) -> impl IntoView {
    let (words, play) = (illusion.wording(), RwSignal::new(FreePlay::default()));
    let found = guide.read(|guide| {
        let (find, when) = guide.find(illusion)?;
        Some(format!("“{}”, {}, on {}.", find.garden, place(find.at), time::local_date(when)))
    });
    let result = match (illusion.adjustment(), latest_result(illusion)) {
        (_, Some(record)) => {
            let verdict = record.verdict();
            format!("Latest: {}. {}", verdict.summary, verdict.headline)
        }
        (Some(_), _) => "You have not measured this one yet.".to_owned(),
        (None, _) => "This one has nothing to adjust, so it cannot be measured.".to_owned(),
    };
    view! {
        <div class="row">
            <Button label="All illusions" icon=icons::LEFT class="quiet" on_press=move || guide.page.set(None) />
        </div>
        <div class="guide-page">
            <div class="study">
                <Cautious illusion>
                    <Picture scene=move || play.get().draw(illusion) label=words.picture.to_owned() />
                </Cautious>
                // A true speed would have to move, which is left to the Lab.
                <FigureControls illusion play is_held_still=illusion.spins() on_adjust=move |new| play.set(new) />
                <p role="status">{move || play.get().revealed.then(|| play.get().truth(illusion))}</p>
            </div>
            <div class="study">
                <p class="caption">{illusion.name()}</p>
                <h3>{words.title}</h3>
                <h4 class="caption">"Why it works"</h4>
                <p class="reveal">{words.why}</p>
                <p class="hint">{words.source}"."</p>
                <h4 class="caption">"Where you found it"</h4>
                <p class="reveal">{found}</p>
                <h4 class="caption">"Your Lab result"</h4>
                <p class="reveal">{result}</p>
                <LabButton illusion guide />
            </div>
        </div>
    }
}

fn latest_result(illusion: Illusion) -> Option<Record> {
    let keys = TextStore::Browser.keys().into_iter().filter(|key| key.starts_with(Record::KEY_PREFIX));
    let records = keys.filter_map(|key| Record::from_json(&TextStore::Browser.get(&key)?).ok());
    records.filter(|record| record.illusion() == illusion).max_by_key(Record::id)
}

#[component]
pub fn LabButton(illusion: Illusion, guide: Guide) -> impl IntoView {
    let shell = Shell::get();
    let open = move || {
        guide.is_open.set(false);
        shell.lab_request.set(Some(illusion));
        shell.show(Tab::Lab);
    };
    let label = if illusion.adjustment().is_some() { "Measure it in the Lab" } else { "Open it in the Lab" };
    view! { <Button label on_press=open /> }
}

/// Holds back the picture of a figure that troubles some eyes, until it is asked for.
#[component]
pub fn Cautious(illusion: Illusion, children: ChildrenFn) -> impl IntoView {
    let caution = illusion.wording().caution.and_then(|caution| caution.split_inclusive('.').next());
    let is_wanted = RwSignal::new(caution.is_none());
    let picture = Memo::new(move |_| is_wanted.get());
    view! {
        <div class="figure">
            {move || if picture.get() { untrack(|| children()) } else { view! { <p class="missing">{caution}</p> }.into_any() }}
            {caution
                .map(|_| {
                    let label = move || if is_wanted.get() { "Hide the figure" } else { "Show the figure" }.to_owned();
                    view! { <Button label=Signal::derive(label) on_press=move || *is_wanted.write() ^= true /> }
                })}
        </div>
    }
}

#[component]
pub fn Bests(guide: Guide) -> impl IntoView {
    let rows = move || {
        let bests = guide.read(|guide| guide.bests(time::today()));
        let row = |(name, value): (&'static str, String)| view! { <dt>{name}</dt> <dd>{value}</dd> };
        match bests.is_empty() {
            true => {
                view! { <p class="hint">"Finish a Challenge on a walk, and your bests are kept here."</p> }.into_any()
            }
            false => view! { <dl class="facts">{bests.into_iter().map(row).collect_view()}</dl> }.into_any(),
        }
    };
    view! {
        <h3 class="caption bests">"Personal bests"</h3>
        {rows}
    }
}
