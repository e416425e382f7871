//! Menus, and the two that every workspace has in the header.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::{html, prelude::*};
use web_sys::Element;

use super::{Icon, icons};

/// The workspace's buttons in the header, which become a menu when it is narrow.
#[component]
pub fn Actions(children: Children) -> impl IntoView {
    view! { <Menu label="Menu" icon=icons::MENU class="menu actions" children /> }
}

/// The last of the [`Actions`].
#[component]
pub fn ExportMenu(children: Children) -> impl IntoView {
    view! { <Menu label="Export" icon=icons::SHARE class="menu" children /> }
}

/// A button that opens a list of buttons. A choice, Escape or a click elsewhere closes it.
#[component]
fn Menu(label: &'static str, icon: &'static str, class: &'static str, children: Children) -> impl IntoView {
    static MENUS: AtomicU32 = AtomicU32::new(0);
    let id = format!("menu-{}", MENUS.fetch_add(1, Ordering::Relaxed));
    let (opener, list) = (NodeRef::<html::Button>::new(), NodeRef::<html::Div>::new());
    // Before the choice acts, so that a dialog which it opens gives the focus back to the opener.
    let close_on_choice = move |event: web_sys::MouseEvent| {
        let choice = event_target::<Element>(&event).closest(":popover-open button:not([popovertarget])");
        if let (Ok(Some(_)), Some(list), Some(opener)) = (choice, list.get_untracked(), opener.get_untracked())
            && list.matches(":popover-open").unwrap_or(false)
        {
            let _ = list.hide_popover();
            let _ = opener.focus();
        }
    };
    view! {
        <div class=class>
            <button node_ref=opener type="button" popovertarget=id.clone()>
                <Icon path=icon />
                <span>{label}</span>
            </button>
            <div node_ref=list id=id popover="auto" on:click:capture=close_on_choice>
                {children()}
            </div>
        </div>
    }
}
