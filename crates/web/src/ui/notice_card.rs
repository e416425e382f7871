//! Shows what [`notices`] holds, and the exports under it.

use leptos::prelude::*;

use super::export_cards::ExportCards;
use super::{Button, icons};
use crate::notices::{self, Notice, Offer, dismiss};

/// The page has one of these, and so has an open dialog, which would otherwise cover it.
#[component]
pub fn Notices() -> impl IntoView {
    let card = |Notice { text, is_warning, offer }| {
        let way_out = offer.map(|Offer { label, accept }| {
            let on_press = move || {
                dismiss();
                accept();
            };
            view! { <Button label on_press /> }
        });
        view! {
            <div class="notice" class:warning=is_warning role=is_warning.then_some("alert")>
                <div class="notice-body">
                    <p>{text}</p>
                    {way_out}
                </div>
                <Button label="Dismiss" icon=icons::CLOSE class="icon" on_press=dismiss />
            </div>
        }
    };
    view! {
        <div class="notices" role="status">
            {move || notices::current().map(card)}
            <ExportCards />
        </div>
    }
}

#[component]
pub fn Announcer() -> impl IntoView {
    view! {
        <p id="announcer" class="unseen" aria-live="polite">
            {notices::spoken}
        </p>
    }
}
