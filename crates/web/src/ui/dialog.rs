//! A modal dialog. Escape, the close button and a click outside all close it.

use leptos::{html, prelude::*};

use super::{Button, Notices, icons};

/// Its children exist only while it is open.
#[component]
pub fn Dialog(
    title: &'static str,
    open: RwSignal<bool>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // On the press, since a text selection that ends outside also counts as a click there.
    let close_if_outside = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class=class
            aria-label=title
            on:close=move |_| open.set(false)
            on:mousedown=close_if_outside
        >
            <header>
                <h2>{title}</h2>
                <Button label="Close" icon=icons::CLOSE class="icon" on_press=move || open.set(false) />
            </header>
            <div class="dialog-body" tabindex="0">
                {move || is_open.get().then(|| children())}
            </div>
            {move || is_open.get().then(Notices)}
        </dialog>
    }
}
