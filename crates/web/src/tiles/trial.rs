//! The trial that chooses how to match a sample, in a worker. A run waits for it, and nothing else does.

use leptos::prelude::*;
use mapgen::{Command, Phase};
use tiles::workspace::TileSource;
use tiles::{Shortcoming, Trial};

use super::session::Session;
use crate::platform::worker::{Client, Service};

#[derive(Default)]
pub struct TrialWorker;

impl Service for TrialWorker {
    const NAME: &str = "trial";
    type Request = Trial;
    type Reply = Option<Shortcoming>;

    fn handle(&mut self, trial: Trial, reply: &mut dyn FnMut(Self::Reply)) {
        reply(trial.shortcoming());
    }
}

/// Tries whichever source the editor has, whenever its settings call for that.
pub fn try_sources(session: Session) {
    let untried = move || {
        session.with_editor(|editor| Some(editor.document()).filter(|it| !it.is_ready()).map(|it| it.source().clone()))
    };
    let on_trial = StoredValue::new(None::<TileSource>);
    let on_finding = move |finding| {
        if let Some(source) = untried().filter(|source| on_trial.read_value().as_ref() == Some(source)) {
            source.take_finding(finding);
        }
        session.resume();
    };
    // The next run tries again.
    let on_death = move || {
        on_trial.set_value(None);
        session.send(Command::Cancel);
    };
    let client = Client::<TrialWorker>::new(on_finding, on_death);
    let is_running = session.controls.watch(|status| status.phase == Phase::Running);
    Effect::new(move || {
        session.document.track();
        is_running.with(|_| ());
        let source = untried();
        if *on_trial.read_value() != source {
            client.cancel();
            source.iter().filter_map(|source| source.tileset.trial()).for_each(|trial| client.send(&trial));
            on_trial.set_value(source);
        }
    });
}
