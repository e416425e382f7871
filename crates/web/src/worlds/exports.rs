//! Files in and out.

use leptos::prelude::*;
use worlds::World;

use super::desk::Desk;
use crate::platform::files;
use crate::ui::{Actions, Button, ExportMenu, icons};

#[component]
pub fn FileActions(desk: Desk) -> impl IntoView {
    let pick = move |accept: &'static str| move || files::pick(accept, false, move |files| desk.open(files));
    let save = move |ending: &'static str, make: fn(Desk, &World) -> Result<Vec<u8>, scene::PictureError>| {
        move || {
            let world = untrack(|| desk.read(World::clone));
            let stem: String = world.name.to_lowercase().replace(' ', "-").chars().take(60).collect();
            files::download_or_warn(&format!("{stem}-{}{ending}", world.settings().seed), make(desk, &world));
        }
    };
    let view = |desk: Desk, world: &World| match desk.grower.watched() {
        Some(blend) => art::world::enlarged_png(world, &blend),
        None => art::world::view_png(world),
    };
    view! {
        <Actions>
            <Button label="Import picture" icon=icons::PLUS class="quiet" on_press=pick(files::PICTURES) />
            <Button label="Open recipe" icon=icons::OPEN class="quiet" on_press=pick(".json") />
            <Button label="Save recipe" icon=icons::SAVE on_press=save(".json", |_, world| Ok(world.to_recipe())) />
            <ExportMenu>
                <Button label="View as PNG" on_press=save(".png", view) />
                <Button
                    label="World as SVG"
                    on_press=save(".svg", |_, world| Ok(art::world::scene(world).to_svg().into_bytes()))
                />
                <Button label="Raw pixels as PNG" on_press=save("-pixels.png", |_, world| art::world::raw_png(world)) />
                <Button
                    label="Sample as PNG"
                    on_press=save("-sample.png", |_, world| Ok(world.sample().clone().into_png()))
                />
            </ExportMenu>
        </Actions>
    }
}
