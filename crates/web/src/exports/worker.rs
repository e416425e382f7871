//! Makes one file in a worker of its own.

use art::export::Export;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::platform::host;
use crate::platform::worker::{Message, Running, Service};

#[derive(Default)]
pub struct ExportWorker;

pub enum Report {
    /// From 0 to 1, or why it has failed.
    Progress(Result<f32, String>),
    /// The page's thread never has to copy it.
    File(Blob),
}

impl Message for Report {
    fn into_js(self) -> JsValue {
        match self {
            Self::Progress(progress) => progress.into_js(),
            Self::File(file) => file.into(),
        }
    }

    fn from_js(report: JsValue) -> Self {
        report.dyn_into().map_or_else(|progress| Self::Progress(Message::from_js(progress)), Self::File)
    }
}

impl Service for ExportWorker {
    const NAME: &str = "exports";
    type Request = Export;
    type Reply = Report;

    fn handle(&mut self, export: Export, reply: &mut dyn FnMut(Report)) {
        let made = export.make(&mut |done| reply(Report::Progress(Ok(done))));
        reply(made.map_or_else(|error| Report::Progress(Err(error.to_string())), |it| Report::File(host::file(&it))));
    }
}

/// Takes the file, or why there is none.
pub type OnEnd = Box<dyn Fn(Result<Blob, String>)>;

/// Makes an encoded [`Export`]. Dropping the worker cancels the work, and gives back its memory.
pub fn start(export: &[u8], on_progress: Box<dyn Fn(f32)>, on_end: OnEnd) -> Running {
    let on_reply = move |reply: Result<JsValue, String>| match reply.map(Report::from_js) {
        Ok(Report::Progress(Ok(done))) => on_progress(done),
        Ok(Report::File(file)) => on_end(Ok(file)),
        Ok(Report::Progress(Err(cause))) | Err(cause) => on_end(Err(cause)),
    };
    let worker = Running::new(ExportWorker::NAME, Box::new(on_reply));
    worker.post(export);
    worker
}
