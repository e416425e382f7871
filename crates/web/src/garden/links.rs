//! A garden in the address: copying a link, and following or pasting one.

use garden::{Plan, is_link};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;

use super::desk::Desk;
use super::memory::{Memory, was_visiting};
use crate::app::{Shell, Tab};
use crate::platform::{address, clipboard};
use crate::ui::{Button, Dialog, is_typing, notices};

#[derive(Clone, Copy)]
pub struct Links {
    desk: Desk,
    memory: Memory,
    is_sharing: RwSignal<bool>,
    is_asking: RwSignal<bool>,
}

impl Links {
    pub fn new(desk: Desk, memory: Memory) -> Self {
        let links = Self { desk, memory, is_sharing: RwSignal::new(false), is_asking: RwSignal::new(false) };
        let shell = Shell::get();
        links.follow_address();
        window_event_listener(ev::hashchange, move |_| links.follow_address());
        window_event_listener(ev::paste, move |event| {
            let pasted =
                event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| data.get_data("text").ok());
            let code = pasted.as_deref().and_then(|text| text.trim().rsplit('#').next()).filter(|code| is_link(code));
            if let Some(code) = code.filter(|_| shell.tab.get_untracked() == Tab::Garden && !is_typing(&event)) {
                links.follow(code);
            }
        });
        // The address must not go on naming a garden that its owner has since changed.
        let linked = desk.watch(|workspace| (workspace.plan().garden.clone(), workspace.plan().requests.clone()));
        let forget = move || {
            if !memory.is_visiting() {
                address::set_fragment("");
            }
        };
        Effect::watch(move || linked.get(), move |_, _, _| forget(), false);
        links
    }

    pub fn copy(self) {
        let code = self.desk.plan().to_link();
        if !untrack(|| self.memory.is_visiting()) {
            address::set_fragment(&code);
        }
        self.is_sharing.set(true);
        clipboard::copy(&address::with_fragment(&code), "The link is copied.");
    }

    pub fn ask(self) {
        notices::dismiss();
        self.is_asking.set(true);
    }

    fn follow_address(self) {
        let fragment = address::fragment();
        if !is_link(&fragment) {
            untrack(|| self.memory.is_visiting()).then(|| self.memory.go_home());
        } else if (fragment != self.desk.plan().to_link() || was_visiting(&fragment)) && !self.follow(&fragment) {
            address::set_fragment("");
        }
    }

    /// Says whether the link could be read.
    fn follow(self, link: &str) -> bool {
        Plan::from_link(link)
            .map(|plan| self.memory.visit(plan))
            .map_err(|error| notices::warn(error.to_string()))
            .is_ok()
    }
}

#[component]
pub fn LinkDialogs(links: Links) -> impl IntoView {
    view! {
        <Dialog title="Share this garden" open=links.is_sharing>
            <Share plan=links.desk.plan() />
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
