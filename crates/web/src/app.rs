//! The header and the four workspaces under it.

use leptos::{ev, prelude::*};
use strum::IntoEnumIterator;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer};

use crate::help::Help;
use crate::platform::storage::{self, TextStore};
use crate::platform::{address, files};
use crate::ui::{Announcer, Button, Notices, Shell, Tab, icons};
use crate::{exports, focus, garden, lab, presses, tiles, worlds};

const TAB_KEY: &str = "workspace";

#[component]
pub fn App() -> impl IntoView {
    let opening = tab_before_reload().unwrap_or_else(tab_of_address);
    let shell = Shell { tab: RwSignal::new(opening), lab_request: RwSignal::new(None), dropped: RwSignal::default() };
    provide_context(shell);
    if storage::remembers() {
        Effect::new(move || _ = TextStore::Tab.set(TAB_KEY, &bookmark(shell.tab.get())));
    }
    window_event_listener(ev::hashchange, move |_| shell.show(tab_of_address()));
    presses::watch();
    focus::watch();
    exports::ask_before_leaving();
    receive_files(shell);
    let help_is_open = RwSignal::new(false);

    let link = move |tab: Tab| {
        let current = move || (shell.tab.get() == tab).then_some("page");
        view! {
            <button type="button" aria-current=current on:click=move |_| shell.show(tab)>
                {<&str>::from(tab)}
            </button>
        }
    };
    // A workspace is built on the first visit, and then keeps its state while hidden.
    let pane = move |tab: Tab| {
        let visited = Memo::new(move |before| before == Some(&true) || shell.tab.get() == tab);
        view! {
            <div class="pane" hidden=move || shell.tab.get() != tab>
                {move || visited.get().then(|| untrack(|| workspace(tab)))}
            </div>
        }
    };
    view! {
        <header class="masthead">
            <Button label="Skip to the picture" class="skip" on_press=focus::to_picture />
            <h1 inner_html=include_str!("../../../www/wordmark.html") />
            <nav aria-label="Workspaces">{Tab::iter().map(link).collect_view()}</nav>
            <Button label="Help" icon=icons::HELP class="icon round" on_press=move || help_is_open.set(true) />
        </header>
        <main>{Tab::iter().map(pane).collect_view()} <Notices /> <Announcer /></main>
        <Help open=help_is_open />
    }
}

/// Reads what is dropped or pasted, for the workspace that is showing.
fn receive_files(shell: Shell) {
    let receive = move |transfer: Option<DataTransfer>| {
        let tab = shell.tab.get_untracked();
        let on_files = move |files| shell.dropped.write().push((tab, files));
        transfer.inspect(|transfer| files::receive(transfer, on_files.into()));
    };
    // Left to itself, the browser would leave the page to show a dropped file.
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        event.prevent_default();
        receive(event.data_transfer());
    });
    window_event_listener(ev::paste, move |event| receive(event.unchecked_into::<ClipboardEvent>().clipboard_data()));
}

fn workspace(tab: Tab) -> AnyView {
    match tab {
        Tab::Garden => garden::GardenWorkspace().into_any(),
        Tab::Worlds => worlds::WorldsWorkspace().into_any(),
        Tab::Tiles => tiles::TilesWorkspace().into_any(),
        Tab::Lab => lab::LabWorkspace().into_any(),
    }
}

fn tab_of_address() -> Tab {
    if lab::lesson_link().is_some() { Tab::Lab } else { Tab::Garden }
}

/// It includes the address, since a reload returns to the workspace but another link opens its own.
fn bookmark(tab: Tab) -> String {
    format!("{}#{}", <&str>::from(tab), address::fragment())
}

fn tab_before_reload() -> Option<Tab> {
    let stored = TextStore::Tab.get(TAB_KEY).filter(|_| storage::remembers())?;
    Tab::iter().find(|&tab| bookmark(tab) == stored)
}
