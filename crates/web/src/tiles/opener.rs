//! Files on their way into Tiles.

use anyhow::Error;
use leptos::prelude::*;
use tiles::{Bundle, Missing, workspace};

use super::session::Session;
use crate::notices;
use crate::platform::files::{self, File};

/// Takes in files, and holds on to those of a source that is still missing some.
#[derive(Clone, Copy)]
pub struct Opener {
    session: Session,
    /// What has come so far, and the names that were asked for.
    waiting: StoredValue<(Bundle, Vec<String>)>,
    /// Owns the picker's callback, which must outlive the notice that asked for a file.
    owner: StoredValue<Owner>,
}

impl Opener {
    pub fn new(session: Session) -> Self {
        Self { session, waiting: StoredValue::default(), owner: StoredValue::new(Owner::new()) }
    }

    pub fn pick(self, accept: &str) {
        self.owner.get_value().with(|| files::pick(accept, true, move |files| self.receive(files)));
    }

    pub fn receive(self, files: Vec<File>) {
        let (earlier, wanted) = std::mem::take(&mut *self.waiting.write_value());
        let is_wanted =
            |file: &File| wanted.iter().any(|name| file.name.to_lowercase().ends_with(&name.to_lowercase()));
        let mut bundle = if files.iter().any(is_wanted) { earlier } else { Bundle::default() };
        bundled(files).iter().for_each(|(path, file)| bundle.insert(path, file.clone()));
        match workspace::open_files(&self.session.document.get_untracked(), &bundle).map_err(Error::downcast::<Missing>)
        {
            Ok(command) => self.session.send_to_source(command),
            Err(Ok(missing)) => {
                notices::offer(missing.to_string(), "Add files", move || self.pick(files::ANY));
                self.waiting.set_value((bundle, missing.0));
            }
            Err(Err(error)) => notices::warn(error.to_string()),
        }
    }

    /// Asks for a map whose tiles are to stay.
    pub fn pick_start(self) {
        files::pick(files::ANY, false, move |files: Vec<File>| {
            self.session.change(|work| work.source().start_from(&files[0].name, &files[0].bytes));
        });
    }

    /// Asks for more samples, to pool with those that are open.
    pub fn pick_more(self, accept: &str) {
        files::pick(accept, true, move |files: Vec<File>| {
            self.session.change(|work| work.source().pool(&bundled(files)));
        });
    }
}

fn bundled(files: Vec<File>) -> Bundle {
    files.into_iter().map(|file| (file.name, file.bytes)).collect()
}
