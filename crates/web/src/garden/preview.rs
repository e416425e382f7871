//! What the draft would grow, beside the switch that changes it most.

use std::time::Duration;

use garden::{Command, DraftPreview, Workspace};
use leptos::prelude::*;

use super::state::GardenState;
use crate::platform::time;
use crate::stage::Picture;
use crate::ui::Checkbox;

#[component]
pub fn LivePreview(state: GardenState) -> impl IntoView {
    let preview = RwSignal::new(None::<DraftPreview>);
    // A moment later, so that neither the first garden nor a stroke of the brush waits for it.
    let grow_soon = time::debounced(Duration::from_millis(40), move || {
        preview.set(Some(DraftPreview::of(state.draft.get_untracked(), state.turns.get_untracked())));
    });
    Effect::watch(move || (state.draft.get(), state.turns.get()), move |_, _, _| grow_soon.run(), true);
    view! {
        <div class="preview" role="group" aria-label="Preview">
            <div>
                {move || preview.get().map(|it| view! { <Picture scene=move || art::garden::draft_preview(&it) /> })}
            </div>
            <p class="hint">{move || preview.read().as_ref().map(|preview| preview.outlook.caption())}</p>
            <Checkbox
                label="Turn and mirror"
                attr:title="Also learn each patch turned and mirrored, for more variety"
                checked=move || state.read(Workspace::turns)
                on_change=move |turns| state.apply(Command::SetTurns(turns))
            />
        </div>
    }
}
