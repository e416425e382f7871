//! A garden in the address: copying a link, and following or pasting one.

use std::time::Duration;

use garden::{Day, Editor, LeftVisit, LinkError, Plan, Workspace, is_link};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;

use super::guide::Guide;
use super::state::GardenState;
use crate::notices;
use crate::platform::{address, clipboard, storage, time};
use crate::ui::{Button, Dialog, Shell, Tab, is_typing};

#[derive(Clone, Copy)]
pub struct Links {
    state: GardenState,
    is_sharing: RwSignal<bool>,
    is_asking: RwSignal<bool>,
}

impl Links {
    pub fn new(state: GardenState) -> Self {
        let links = Self { state, is_sharing: RwSignal::new(false), is_asking: RwSignal::new(false) };
        let shell = Shell::get();
        window_event_listener(ev::hashchange, move |_| {
            links.arrive(state.change(|editor| editor.follow_address(&time::today().dated(&address::fragment()))));
        });
        window_event_listener(ev::paste, move |event| {
            let pasted =
                event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| data.get_data("text").ok());
            let is_for_us = shell.tab.get_untracked() == Tab::Garden && !is_typing(&event);
            if let Some(text) = pasted.filter(|text| is_for_us && is_link(&time::today().dated(text))) {
                links.follow(&text);
            }
        });
        if let Some(left) = state.change(Editor::take_left_visit) {
            links.arrive(Ok(Some(left)));
        }
        if !storage::remembers() {
            links.keep_gift_through_reloads();
        }
        links
    }

    /// A gift page stores nothing, so its walk is kept with its address.
    fn keep_gift_through_reloads(self) {
        address::state().inspect(|plan_file| self.state.change(|editor| editor.resume_gift(plan_file)));
        let keep = time::debounced(Duration::from_millis(400), move || {
            if !self.state.is_visiting.get_untracked() {
                address::set_state(&self.state.plan().to_stored_json());
            }
        });
        let walk = self.state.watch(|workspace| workspace.plan().walk.clone());
        Effect::watch(move || walk.with(|_| ()), move |(), _, _| keep.run(), false);
    }

    pub fn copy(self) {
        let code = self.state.change(Editor::share);
        self.is_sharing.set(true);
        clipboard::copy(&address::with_fragment(&code), "The link is copied.");
    }

    pub fn visit(self, day: Day) {
        self.follow(&day.link());
    }

    pub fn visit_today(self) {
        self.visit(time::today());
    }

    /// As the page opens: offers the rest of a challenge that midnight cut short, or today's to someone who played
    /// yesterday's.
    pub fn remind(self, guide: Guide) {
        let (today, is_visiting) = (time::today(), self.state.is_visiting.get_untracked());
        let Some(yesterday) = today.before().filter(|_| untrack(notices::current).is_none()) else { return };
        let has_played = |day| untrack(|| guide.read(|guide| guide.has_played(day)));
        let is_cut_short =
            self.state.change(|editor| editor.address() == today.link() && editor.is_unfinished(yesterday));
        if has_played(today) || !storage::remembers() {
            return;
        }
        if is_cut_short {
            notices::suggest("You have not finished yesterday's garden.", "Go on with it", move || {
                self.visit(yesterday)
            });
        } else if has_played(yesterday) && !is_visiting {
            notices::suggest("Today's garden is open, with a new challenge.", "Walk it", move || self.visit(today));
        }
    }

    pub fn ask(self) {
        notices::dismiss();
        self.is_asking.set(true);
    }

    pub fn go_home(self) {
        self.arrive(Ok(self.state.change(Editor::go_home)));
    }

    pub fn adopt(self) {
        if let Some(replaced) = self.state.change(Editor::adopt) {
            self.state.offer_back("This is now your garden,", replaced);
        }
    }

    /// Says whether the link could be read.
    fn follow(self, text: &str) -> bool {
        self.arrive(self.state.change(|editor| editor.follow_link(&time::today().dated(text))))
    }

    fn arrive(self, followed: Result<Option<LeftVisit>, LinkError>) -> bool {
        match followed {
            Err(ref error) => notices::warn(error.to_string()),
            Ok(None) => notices::dismiss(),
            Ok(Some(ref left)) => {
                let text = format!("You changed “{}” on your visit, and have not kept it.", left.plan.title());
                let left = left.clone();
                notices::suggest(text, "Return to it", move || {
                    self.arrive(Ok(self.state.change(|editor| editor.return_to(left.clone()))));
                });
            }
        }
        followed.is_ok()
    }
}

#[component]
pub fn LinkDialogs(links: Links) -> impl IntoView {
    view! {
        <Dialog title="Share this garden" open=links.is_sharing>
            <Share plan=untrack(|| links.state.read(Workspace::plan_to_share)) />
        </Dialog>
        <Dialog title="Paste a link" open=links.is_asking>
            <Paste links />
        </Dialog>
    }
}

#[component]
fn Share(plan: Plan) -> impl IntoView {
    let code = plan.to_link();
    let link = address::with_fragment(&code);
    let advice = if address::is_on_disk() {
        "This page was opened from disk, so the link works on this computer only. Send the code instead: \
         anyone with Illusion Garden can paste it into the page. For someone without it, use Save as page."
    } else {
        "The link holds the whole garden, and opens it without touching the visitor's own work. \
         The code is for pasting into a copy of Illusion Garden on disk."
    };
    let field = |label: &'static str, button: &'static str, text: String, done: &'static str| {
        view! {
            <div class="row share">
                <label class="field">
                    <span class="caption">{label}</span>
                    <input type="text" readonly prop:value=text.clone() />
                </label>
                <Button label=button on_press=move || clipboard::copy(&text, done) />
            </div>
        }
    };
    view! {
        <p>{advice}</p>
        {plan.walk.is_challenge().then(|| view! { <p>"It opens into this challenge, without your answers."</p> })}
        {field("Link", "Copy again", link, "The link is copied.")}
        {field("Code", "Copy code", code, "The code is copied.")}
    }
}

#[component]
fn Paste(links: Links) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| request_animation_frame(move || _ = field.focus()));
    let open = move || {
        notices::dismiss();
        if field.get_untracked().is_some_and(|field| links.follow(&field.value())) {
            links.is_asking.set(false);
        }
    };
    view! {
        <label class="field">
            <span class="caption">"Link or code"</span>
            <textarea node_ref=field rows="4" spellcheck="false" />
        </label>
        <p class="hint">"Your own garden stays as it is, and you can go back to it."</p>
        <Button label="Open link" class="primary" on_press=open />
    }
}
