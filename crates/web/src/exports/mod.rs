//! The exports that are under way. Each is made in a worker, whatever the page does meanwhile.

mod worker;

use std::cell::Cell;
use std::time::Duration;

use art::export::Export;
use leptos::{ev, prelude::*};
use web_sys::Blob;

use self::worker::OnEnd;
pub use self::worker::{ExportWorker, start};
use crate::notices;
use crate::platform::files;
use crate::platform::worker::{Running, encode};

/// An export that is done sooner is never shown.
const AT_ONCE: Duration = Duration::from_millis(500);
/// How long a file is offered again. A browser may hold back a download that comes long after its press.
const OFFERED: Duration = Duration::from_secs(12);

/// What the user sees of an export.
#[derive(Clone)]
pub struct Download {
    pub id: u32,
    pub name: String,
    /// From 0 to 1, once the worker has said.
    pub progress: ArcRwSignal<Option<f32>>,
    /// Once it is made.
    pub file: Option<Blob>,
}

struct Entry {
    download: Download,
    is_shown: bool,
    /// The encoded export and its worker, until the file is made.
    making: Option<(Vec<u8>, Running)>,
}

// A counted signal has no owner, so an export outlives the control that began it.
thread_local! {
    static ENTRIES: ArcRwSignal<Vec<Entry>> = ArcRwSignal::default();
    static NEXT_ID: Cell<u32> = const { Cell::new(0) };
}

/// Makes a file and downloads it as `name`, unless just that file is being made already.
pub fn download(name: &str, export: &Export) {
    let request = encode(export);
    let is_same = |entry: &Entry| entry.making.as_ref().is_some_and(|(other, _)| *other == request);
    if !any(&is_same) {
        let id = next_id();
        begin(id, files::plain_name(name), request, Box::new(move |made| end(id, made)));
    }
}

/// Makes a file for the page's own use, with the same progress and Cancel as a download. Returns its id.
pub fn make(name: &str, export: &Export, on_end: OnEnd) -> u32 {
    let id = next_id();
    let on_end = move |made| {
        on_end(made);
        remove(id);
    };
    begin(id, name.to_owned(), encode(export), Box::new(on_end));
    id
}

fn next_id() -> u32 {
    NEXT_ID.replace(NEXT_ID.get() + 1)
}

fn begin(id: u32, name: String, request: Vec<u8>, on_end: OnEnd) {
    let progress = ArcRwSignal::new(None);
    let download = Download { id, name, progress: progress.clone(), file: None };
    let worker = start(&request, Box::new(move |done| progress.set(Some(done))), on_end);
    ENTRIES.with(|entries| entries.write().push(Entry { download, is_shown: false, making: Some((request, worker)) }));
    set_timeout(move || change(id, &|entry| entry.is_shown = true), AT_ONCE);
}

pub fn is_under_way(id: u32) -> bool {
    any(&|entry| entry.download.id == id && entry.making.is_some())
}

/// Has the browser ask before a reload or a close cuts a long export short.
pub fn ask_before_leaving() {
    window_event_listener(ev::beforeunload, |event| {
        if any(&|entry| entry.is_shown && entry.making.is_some()) {
            event.prevent_default();
        }
    });
}

pub fn shown() -> Vec<Download> {
    ENTRIES.with(|entries| entries.read().iter().filter(|it| it.is_shown).map(|it| it.download.clone()).collect())
}

/// Cancels an export, or forgets its file.
pub fn remove(id: u32) {
    ENTRIES.with(|entries| entries.write().retain(|entry| entry.download.id != id));
}

fn end(id: u32, made: Result<Blob, String>) {
    let is_offered = Cell::new(false);
    change(id, &|Entry { download, is_shown, making }| {
        match &made {
            Ok(file) => files::download_blob(&download.name, file),
            Err(cause) => notices::warn(format!("{} was not saved. {cause}", download.name)),
        }
        (download.file, *making) = (made.clone().ok(), None);
        is_offered.set(*is_shown && made.is_ok());
    });
    if is_offered.get() { set_timeout(move || remove(id), OFFERED) } else { remove(id) }
}

fn any(is_meant: &dyn Fn(&Entry) -> bool) -> bool {
    ENTRIES.with(|entries| entries.read_untracked().iter().any(is_meant))
}

fn change(id: u32, change: &dyn Fn(&mut Entry)) {
    ENTRIES.with(|entries| entries.write().iter_mut().filter(|entry| entry.download.id == id).for_each(change));
}
