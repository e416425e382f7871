//! The Worlds workspace.

use leptos::prelude::*;

use crate::app::Tab;
use crate::ui::Workbench;

#[component]
pub fn WorldsWorkspace() -> impl IntoView {
    view! { <Workbench tab=Tab::Worlds><div class="bar" /></Workbench> }
}
