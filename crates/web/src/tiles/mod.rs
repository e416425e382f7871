//! The Tiles workspace.

use leptos::prelude::*;

use crate::app::Tab;
use crate::ui::Workbench;

#[component]
pub fn TilesWorkspace() -> impl IntoView {
    view! { <Workbench tab=Tab::Tiles><div class="bar" /></Workbench> }
}
