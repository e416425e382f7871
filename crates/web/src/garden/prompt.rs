//! The line above the garden, which says what is going on or what to try next.

use art::garden::Comparison;
use garden::{Command, Material, Materials, Tool, Workspace};
use leptos::prelude::*;

use super::links::Links;
use super::playback::Playback;
use super::state::GardenState;
use super::trick::{Trick, TrickLine};
use super::walk::{WalkLine, Walker};
use crate::notices;
use crate::platform::storage::{self, TextStore};
use crate::stage::Picture;
use crate::ui::Button;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Growing,
    Walk,
    Replay,
    Pinning,
    Remark,
    Draft,
    Trick,
    Tool(Tool),
}

#[component]
pub fn Prompt(state: GardenState, links: Links, playback: Playback, trick: Trick, walker: Walker) -> impl IntoView {
    let suggestion = suggestions(state, trick);
    let remark = state.watch(|workspace| workspace.notice().map(str::to_owned));
    let topic = Memo::new(move |_| match state.tool.get() {
        _ if state.read(Workspace::is_busy) => Topic::Growing,
        _ if state.is_walking.get() => Topic::Walk,
        _ if playback.is_open() => Topic::Replay,
        Tool::Pin(material) if material != Material::Courtyard => Topic::Pinning,
        _ if remark.with(Option::is_some) => Topic::Remark,
        _ if trick.comparison.get() != Comparison::None => Topic::Trick,
        Tool::Inspect if state.read(|workspace| workspace.plan().draft != workspace.plan().sample) => Topic::Draft,
        Tool::Inspect if suggestion.get().is_none() => Topic::Trick,
        tool => Topic::Tool(tool),
    });
    Effect::new(move || {
        // The choice of materials takes the place of the line that would show it.
        let say = if topic.get_untracked() == Topic::Pinning { notices::tell } else { notices::announce };
        remark.get().into_iter().for_each(say);
    });
    let title = state.watch(|workspace| workspace.plan().title());
    let caption = move || {
        playback.frame.read().as_ref().map(|frame| {
            view! {
                <b>{frame.stage.label()}</b>
                " "
                {frame.caption.clone()}
            }
        })
    };
    let content = move || match topic.get() {
        Topic::Growing => view! {
            <p>"Growing…"</p>
            <progress aria-label="Growth" value=move || state.progress.get() />
            <Button label="Cancel" on_press=move || state.apply(Command::Cancel) />
        }
        .into_any(),
        Topic::Trick => view! { <TrickLine trick /> }.into_any(),
        Topic::Remark => view! { <p class="remark">{remark}</p> }.into_any(),
        Topic::Draft => view! {
            <p>
                <b>"Not grown yet."</b>
                " The sample has changed: press Grow this example."
            </p>
            <Button label="Revert sample" on_press=move || state.apply(Command::SetDraft(state.plan().sample)) />
        }
        .into_any(),
        Topic::Walk => view! { <WalkLine walker /> }.into_any(),
        Topic::Replay => view! { <p>{caption}</p> }.into_any(),
        Topic::Pinning => view! { <PinChoices state /> }.into_any(),
        Topic::Tool(Tool::Inspect) => view! {
            <p>
                <b>{move || summary(state)}</b>
                " "
                {suggestion}
            </p>
        }
        .into_any(),
        Topic::Tool(tool) => view! { <p>{instruction(tool)}</p> }.into_any(),
    };
    let visit = move || {
        view! {
            <div class="visit">
                <p>"You are visiting "<b>{title}</b>"."</p>
                <Button label="Back to my garden" on_press=move || links.go_home() />
                <Button label="Make it mine" on_press=move || links.adopt() />
            </div>
        }
    };
    view! {
        <div class="prompt">
            {move || (state.is_visiting.get() && !state.is_walking.get()).then(visit)} <div>{content}</div>
        </div>
    }
}

#[component]
fn PinChoices(state: GardenState) -> impl IntoView {
    let choice = move |material: Material| {
        let tool = Tool::Pin(material);
        view! {
            <Button
                label=material.label()
                attr:aria-label=format!("Pin {}", material.name())
                pressed=move || state.tool.get() == tool
                on_press=move || state.apply(Command::SelectTool(tool))
            >
                <Picture scene=move || art::garden::swatch(material) />
            </Button>
        }
    };
    Materials::all().iter().filter(|&material| material != Material::Courtyard).map(choice).collect_view()
}

fn summary(state: GardenState) -> String {
    format!("{} rooms, all joined.", state.garden.read().rooms().count())
}

fn instruction(tool: Tool) -> &'static str {
    match tool {
        Tool::Inspect => "Choose a tile to see where the sample taught it.",
        Tool::Pin(_) => "Choose a cell to pin a courtyard there. Dimmed cells cannot take one.",
        Tool::DrawPath => {
            "Drag to lay a path from room to room, or hold Shift with the arrow keys. Dimmed cells cannot take one."
        }
        Tool::Erase => "Drag over pins and drawn paths to set them free.",
        Tool::Freeze => {
            "Drag out a rectangle to freeze it, and again to unfreeze it. Regrow unfrozen keeps what is frozen."
        }
    }
}

/// A newcomer is pointed at one thing after another, each until they have tried it. It is `None` for the trick,
/// which comes first and has a line of its own.
fn suggestions(state: GardenState, trick: Trick) -> Memo<Option<&'static str>> {
    const KEY: &str = "suggestions-tried";
    type IsTried = fn(&Workspace) -> bool;
    const STEPS: [(&str, IsTried); 3] = [
        ("Paint a few squares of the sample, then press Grow this example.", Workspace::can_undo),
        ("Slide Truth to fade all that fools the eye.", |workspace| workspace.plan().truth > 0.3),
        ("Now press Walk, and test your eyes at three stations.", Workspace::is_walking),
    ];
    const TRICK: u8 = 1 << STEPS.len();
    let tried = Memo::new(move |before: Option<&u8>| {
        let before = before
            .copied()
            .unwrap_or_else(|| TextStore::Browser.get(KEY).and_then(|bits| bits.parse().ok()).unwrap_or(0));
        let now = (0..STEPS.len()).fold(before, |bits, step| bits | u8::from(state.read(STEPS[step].1)) << step);
        let now = if matches!(trick.comparison.get(), Comparison::Pair(..)) { now | TRICK } else { now };
        if now != before && storage::remembers() {
            let _ = TextStore::Browser.set(KEY, &now.to_string());
        }
        now
    });
    // Also while another topic is showing.
    Effect::new(move || tried.with(|_| ()));
    Memo::new(move |_| {
        // Someone who has painted and slid Truth already needs no telling.
        let is_told = tried.get() & TRICK != 0 || tried.get().trailing_ones() > 1;
        let next = STEPS.get(tried.get().trailing_ones() as usize).map_or(instruction(Tool::Inspect), |step| step.0);
        (is_told || trick.example.get() == Comparison::None).then_some(next)
    })
}
