//! The Garden workspace.

use kurbo::{Circle, Rect};
use leptos::prelude::*;
use scene::{Colour, Node, Scene};

use crate::app::Tab;
use crate::platform::worker::{Client, Service};
use crate::stage::{Camera, Picture, Stage, Viewport, ZoomButtons};
use crate::ui::*;

#[derive(Default)]
pub struct Grower;

impl Service for Grower {
    const NAME: &str = "garden";
    type Request = u32;
    type Reply = u32;

    fn handle(&mut self, request: u32, reply: &mut dyn FnMut(u32)) {
        reply(request % 100);
    }
}

#[component]
pub fn GardenWorkspace() -> impl IntoView {
    let seed = RwSignal::new(30);
    let client = Client::<Grower>::new(move |reply| { seed.set(reply); notices::tell("Grown.") }, || ());
    let bounds = Rect::new(0.0, 0.0, 300.0, 200.0);
    let camera = Camera::new(move || bounds, 8.0);
    let draw = move || {
        let mut scene = Scene::new(bounds);
        scene.background = Some(Colour::hex(0x456A52));
        scene.push(Node::fill(Circle::new((150.0, 100.0), f64::from(seed.get())), Colour::hex(0xD6482B)));
        scene
    };
    view! {
        <Workbench tab=Tab::Garden>
            <Actions><Button label="Save plan" icon=icons::SAVE on_press=|| () /><ExportMenu><Button label="PNG" on_press=|| () /></ExportMenu></Actions>
            <Studio title="Sample studio" lead="Paint." settings=move || view! { <SeedField seed=move || seed.get() on_change=move |new| client.send(&new) /> }
                action=move || view! { <Button label="Grow this example" class="primary" on_press=move || client.send(&77) /> }>
                <Section title="Presets" note="2 kinds"><Picture scene=draw /></Section>
            </Studio>
            <Stage label="Garden" camera base=move |_: Viewport| draw() overlay=|_: Viewport| Scene::default() on_input=|_| () />
            <div class="strip"><UndoRedo can_undo=true can_redo=false on_undo=|| () on_redo=|| () /></div>
            <div class="bar"><Slider label="Truth" value=0.5 on_input=|_| () /><ZoomButtons camera /></div>
        </Workbench>
    }
}
