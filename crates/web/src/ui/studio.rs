//! The panel of a workspace, and its sections.

use leptos::prelude::*;

use super::workbench::comes_from;
use super::{Icon, icons};

/// The panel on the left, and a bottom sheet on a phone. A button within `.closes-sheet` closes that.
#[component]
pub fn Studio(
    title: &'static str,
    lead: &'static str,
    /// Stays in view above the action on a desktop.
    #[prop(optional, into)]
    settings: ViewFn,
    /// The main button, which is always in view.
    #[prop(into)]
    action: ViewFn,
    children: Children,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let close_if_asked = move |event: web_sys::MouseEvent| {
        if comes_from(&event, ".closes-sheet button") {
            open.set(false);
        }
    };
    view! {
        <section class="studio" class:open=open aria-label=title>
            <h2>{title}</h2>
            <button
                type="button"
                class="sheet-handle"
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {title}
                <Icon path=icons::UP />
            </button>
            <div class="studio-body" on:click=close_if_asked>
                <p class="hint">{lead}</p>
                {children()}
            </div>
            <div class="studio-settings">{settings.run()}</div>
            // Closes the sheet, so that the result can be seen.
            <div class="studio-action" on:click=move |_| open.set(false)>
                {action.run()}
            </div>
        </section>
    }
}

#[component]
pub fn Section(title: &'static str, #[prop(optional, into)] note: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="section">
            <div class="section-head">
                <h3 class="caption">{title}</h3>
                <span class="hint">{note}</span>
            </div>
            {children()}
        </div>
    }
}

/// Settings that most people never need.
#[component]
pub fn Fold(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <details class="fold">
            <summary class="caption">{title}</summary>
            <div class="section">{children()}</div>
        </details>
    }
}
