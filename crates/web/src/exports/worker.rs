//! Makes one file in a worker of its own.

use art::export::Export;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, MessageEvent};

use crate::platform::host;
use crate::platform::worker::{Running, Service, decode};

#[derive(Default)]
pub struct ExportWorker;

/// The file itself comes back as a `Blob`, which the page's thread never has to copy.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// From 0 to 1.
    Progress(f32),
    Failed(String),
}

impl Service for ExportWorker {
    const NAME: &str = "exports";
    type Request = Export;
    type Reply = Report;

    fn handle(&mut self, export: Export, reply: &mut dyn FnMut(Report)) {
        match export.make(&mut |done| reply(Report::Progress(done))) {
            Ok(file) => host::reply_with_file(&file),
            Err(error) => reply(Report::Failed(error.to_string())),
        }
    }
}

/// An [`Export`] as it is sent.
#[derive(PartialEq)]
pub struct Request(Vec<u8>);

impl Request {
    pub fn new(export: &Export) -> Self {
        Self(postcard::to_stdvec(export).expect("an export is plain data"))
    }

    /// Dropping the worker cancels the work, and gives back its memory. `on_end` has the file, or why there is none.
    pub fn start(&self, on_progress: Box<dyn Fn(f32)>, on_end: Box<dyn Fn(Result<Blob, String>)>) -> Running {
        let worker = Running::new(ExportWorker::NAME, move |event: Event| {
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
            match data.dyn_ref::<Uint8Array>().map(|bytes| decode(&bytes.to_vec())) {
                Some(Report::Progress(done)) => on_progress(done),
                Some(Report::Failed(cause)) => on_end(Err(cause)),
                None => {
                    event.prevent_default();
                    on_end(data.dyn_into().map_err(|panic| {
                        let cause = panic.as_string().unwrap_or_else(|| "it may have run out of memory".into());
                        format!("The background work stopped ({cause}). Your work is safe: try again.")
                    }));
                }
            }
        });
        worker.post(&self.0);
        worker
    }
}
