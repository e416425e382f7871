//! The Lab workspace.

use leptos::prelude::*;

use crate::app::Tab;
use crate::ui::Workbench;

#[component]
pub fn LabWorkspace() -> impl IntoView {
    view! { <Workbench tab=Tab::Lab><div class="bar" /></Workbench> }
}
