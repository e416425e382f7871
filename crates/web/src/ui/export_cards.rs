//! Shows the exports that take a while.

use leptos::prelude::*;

use super::{Button, icons};
use crate::exports::{self, Download};
use crate::notices;
use crate::platform::files;

#[component]
pub(super) fn ExportCards() -> impl IntoView {
    move || exports::shown().into_iter().map(card).collect_view()
}

fn card(Download { id, name, progress, file }: Download) -> impl IntoView {
    let remove = move || exports::remove(id);
    let words = if file.is_some() { format!("{name} is ready.") } else { format!("Making {name}…") };
    let controls = match file {
        Some(file) => view! {
            <Button label="Save again" on_press=move || files::download_blob(&name, &file) />
            <Button label="Dismiss" icon=icons::CLOSE class="icon" on_press=remove />
        }
        .into_any(),
        None => {
            let cancel = move || {
                remove();
                notices::announce("The export is cancelled.");
            };
            view! {
                // A screen reader would otherwise read the whole card out at every step.
                <progress aria-label="Export" aria-live="off" value=move || progress.get() />
                <Button label="Cancel export" on_press=cancel />
            }
            .into_any()
        }
    };
    view! {
        <div class="export">
            <p>{words}</p>
            {controls}
        </div>
    }
}
