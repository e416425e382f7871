//! The help, which opens on the part about the workspace in view. Its words are in www/help.

use leptos::prelude::*;

use crate::ui::{Button, Dialog, Shell, Tab};

struct Part {
    name: &'static str,
    tab: Option<Tab>,
    html: &'static str,
}

const PARTS: [Part; 7] = [
    Part { name: "Garden", tab: Some(Tab::Garden), html: include_str!("../../../www/help/garden.html") },
    Part { name: "Sample worlds", tab: Some(Tab::Worlds), html: include_str!("../../../www/help/worlds.html") },
    Part { name: "Tiles", tab: Some(Tab::Tiles), html: include_str!("../../../www/help/tiles.html") },
    Part { name: "Lab", tab: Some(Tab::Lab), html: include_str!("../../../www/help/lab.html") },
    Part { name: "Keys", tab: None, html: include_str!("../../../www/help/keys.html") },
    Part { name: "Browsers", tab: None, html: include_str!("../../../www/help/browsers.html") },
    Part { name: "Credits", tab: None, html: include_str!("../../../www/help/credits.html") },
];

#[component]
pub fn Help(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title="How this place grows" open class="help">
            <Parts />
        </Dialog>
    }
}

#[component]
fn Parts() -> impl IntoView {
    let tab = Shell::get().tab.get_untracked();
    let shown = RwSignal::new(PARTS.iter().position(|part| part.tab == Some(tab)).unwrap_or(0));
    let link = move |(index, part): (usize, &Part)| {
        view! { <Button label=part.name pressed=move || shown.get() == index on_press=move || shown.set(index) /> }
    };
    // The build gathers these into the page, from the crates that it compiled.
    let crate_notices = move || {
        let notices = document().get_element_by_id("notices").filter(|_| PARTS[shown.get()].name == "Credits")?;
        Some(view! {
            <details>
                <summary>"Notices of the libraries in this page"</summary>
                <pre>{notices.text_content()}</pre>
            </details>
        })
    };
    view! {
        <div class="row">{PARTS.iter().enumerate().map(link).collect_view()}</div>
        <article inner_html=move || PARTS[shown.get()].html />
        {crate_notices}
    }
}
