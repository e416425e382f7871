//! The editor of Sample worlds, with the worker that reads and studies its samples.

use std::time::Duration;

use anyhow::Result;
use leptos::prelude::*;
use mapgen::{SourceCommand, When};
use worlds::{Import, PixelSource, Preset, Study, World};

use super::worker::{Finding, Question, SampleWorker};
use crate::growth::{Session, Storage};
use crate::notices;
use crate::platform::files::File;
use crate::platform::time;
use crate::platform::worker::Client;

pub static STORAGE: Storage<PixelSource> = Storage {
    key: "worlds",
    file_name: "world-recipe.json",
    button: "Save recipe",
    read: worlds::from_recipe,
    write: worlds::to_recipe,
    first: || Preset::ALL[0].world(),
};

#[derive(Clone, Copy)]
pub struct Samples {
    pub session: Session<PixelSource>,
    worker: Client<SampleWorker>,
    /// Of the sample as it stands, or as it stood a moment ago.
    pub study: RwSignal<Option<Study>>,
    /// A picture that has been read, with its name, until it is made a sample or turned down.
    pub import: RwSignal<Option<(String, Import)>>,
}

impl Samples {
    pub fn new(session: Session<PixelSource>) -> Self {
        let (study, import) = (RwSignal::new(None), RwSignal::new(None));
        let input = Memo::new(move |_| session.document.with(|world| world.source().read_as(*world.options())));
        let on_finding = move |finding| match finding {
            Finding::Study(studied, found) if studied == input.get_untracked() => study.set(found),
            Finding::Study(..) => {}
            Finding::Import(name, Ok(found)) => import.set(Some((name, found))),
            Finding::Import(name, Err(cause)) => notices::warn(format!("{name}: {cause}")),
        };
        let worker = Client::new(on_finding, || ());
        let ask = move || worker.send(&Question::Study(input.get_untracked()));
        let ask = time::debounced(Duration::from_millis(140), ask);
        Effect::watch(move || input.with(|_| ()), move |(), _, _| ask.run(), true);
        Self { session, worker, study, import }
    }

    pub fn take(self, other: Result<World>) {
        self.session.change(|world| worlds::take_sample(world, other?));
    }

    /// With the default rules.
    pub fn take_picture(self, name: &str, sample: raster::Picture) {
        self.take(PixelSource::new(name, sample).and_then(|source| source.world(Default::default())));
    }

    /// Opens a recipe, or begins to import a picture.
    pub fn open(self, files: Vec<File>) {
        let Ok([File { name, bytes }]) = <[File; 1]>::try_from(files) else {
            return notices::warn("A world has one sample. Choose one picture or one recipe.");
        };
        if !worlds::is_recipe(&name, &bytes) {
            return self.worker.send(&Question::Import(name, bytes));
        }
        match worlds::from_recipe(&bytes) {
            Ok(world) => self.session.send_to_source(SourceCommand::Open(Box::new(world), name)),
            Err(error) => notices::warn(format!("{name}: {error}")),
        }
    }

    pub fn start_from(self, File { name, bytes }: &File) {
        match self.session.source.get_untracked().read_start(bytes) {
            Ok(pins) => {
                let note = Some(format!("The pixels of {name} are pinned. Undo brings back the world before."));
                self.session.send_to_source(SourceCommand::Start { pins, regrow: When::Now, note });
            }
            Err(error) => notices::warn(format!("{name}: {error}")),
        }
    }
}
