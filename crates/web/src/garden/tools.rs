//! The strip of editing tools.

use garden::{Command, Material, Tool, Workspace};
use leptos::prelude::*;

use super::playback::Playback;
use super::state::GardenState;
use crate::notices;
use crate::platform::fresh_seed;
use crate::ui::{Button, UndoRedo, icons};

#[component]
pub fn Tools(state: GardenState, playback: Playback) -> impl IntoView {
    let choose = move |tool| {
        playback.close();
        state.apply(Command::SelectTool(tool));
    };
    let tool = move |label: &'static str, icon: &'static str, tool: Tool, class| {
        view! { <Button label icon class pressed=move || state.tool.get() == tool on_press=move || choose(tool) /> }
    };
    // A phone has room for one row. More shows a second, of what is `extra`.
    let shows_more = RwSignal::new(false);
    let pins_another = move || matches!(state.tool.get(), Tool::Pin(material) if material != Material::Courtyard);
    let is_free = state.watch(|workspace| workspace.plan().requests.is_empty());
    let start_walk = move || {
        notices::dismiss();
        state.apply(Command::StartWalk);
    };
    view! {
        <div class="strip" class:folded=move || !shows_more.get() role="group" aria-label="Tools">
            {tool("Inspect", icons::INSPECT, Tool::Inspect, "")}
            {tool("Courtyard", icons::COURTYARD, Tool::Pin(Material::Courtyard), "")}
            {tool("Draw path", icons::PATH, Tool::DrawPath, "")}
            <Button
                label="Pin material"
                icon=icons::PIN
                class="extra"
                pressed=pins_another
                on_press=move || choose(Tool::Pin(Material::Pond))
            />
            {tool("Erase", icons::ERASE, Tool::Erase, "")}
            {tool("Freeze area", icons::FREEZE, Tool::Freeze, "extra")}
            <hr />
            <UndoRedo
                can_undo=state.watch(Workspace::can_undo)
                can_redo=state.watch(Workspace::can_redo)
                on_undo=move || state.apply(Command::Undo)
                on_redo=move || state.apply(Command::Redo)
            />
            <Button
                label="Clear pins"
                icon=icons::CLEAR_PINS
                class="extra"
                disabled=is_free
                on_press=move || state.apply(Command::ClearPins)
            />
            <Button
                label="Regrow unfrozen"
                icon=icons::REGROW
                class="extra"
                on_press=move || state.apply(Command::Regrow(fresh_seed()))
            />
            <Button
                label="More"
                icon=icons::MORE
                class="more"
                attr:aria-expanded=move || shows_more.get().to_string()
                on_press=move || *shows_more.write() ^= true
            />
            <Button label="Walk" icon=icons::WALK class="accent" on_press=start_walk />
        </div>
    }
}
