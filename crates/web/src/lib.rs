//! Internal to Illusion Garden: the page. It turns input into commands and state into pictures, and holds no rules.

mod app;
mod exports;
mod figure_controls;
mod focus;
mod garden;
mod growth;
mod handler;
mod help;
mod lab;
mod notices;
mod platform;
mod presses;
mod stage;
mod tiles;
mod ui;
mod worlds;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::host;
use crate::platform::worker::{self, Answerer};

/// Starts the page. It is no start function, because that would run in the workers too.
#[wasm_bindgen]
pub fn mount() {
    report_panics();
    let root = document().get_element_by_id("app").expect("the page template has #app");
    leptos::mount::mount_to(root.unchecked_into(), app::App).forget();
}

/// What a worker runs: one service, which keeps its state between requests.
#[wasm_bindgen]
pub struct Server(Answerer);

#[wasm_bindgen]
impl Server {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Self {
        report_panics();
        let services = [
            worker::offer::<garden::GardenWorker>(name),
            worker::offer::<garden::PaintWorker>(name),
            worker::offer::<garden::DimmingWorker>(name),
            worker::offer::<mapgen::Worker<::worlds::PixelSource>>(name),
            worker::offer::<mapgen::Worker<::tiles::workspace::TileSource>>(name),
            worker::offer::<tiles::TrialWorker>(name),
            worker::offer::<worlds::SampleWorker>(name),
            worker::offer::<exports::ExportWorker>(name),
        ];
        Self(services.into_iter().flatten().next().expect("every service is listed here"))
    }

    pub fn handle(&mut self, request: &[u8]) {
        (self.0)(request);
    }
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| host::panicked(&panic.to_string())));
}
