//! The heading of each screen.

use leptos::prelude::*;

use super::LabState;

#[component]
pub fn Heading(
    lab: LabState,
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] note: Signal<String>,
) -> impl IntoView {
    let caption = Signal::derive(move || format!("{} illusion{}", lab.illusion.get().name(), note.get()));
    view! { <Title caption title /> }
}

/// It takes the focus when its screen replaces the control that had it.
#[component]
pub fn Title(caption: Signal<String>, title: Signal<String>) -> impl IntoView {
    let heading = NodeRef::<leptos::html::H2>::new();
    heading.on_load(|heading| {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            let _ = heading.focus();
        }
    });
    view! {
        <header>
            <p class="caption">{caption}</p>
            <h2 node_ref=heading tabindex="-1">
                {title}
            </h2>
        </header>
    }
}
