//! A shell that does what the page does, with no page.

use std::collections::VecDeque;

use mapgen::{Command, Document, Editor, Effect, Phase, Position, Settings, SourceCommand, Speed, Value, Worker};

use crate::workspaces::Workspace;

pub struct Visit<S: Workspace> {
    pub editor: Editor<S>,
    worker: Worker<S>,
    /// Requests that the worker has not got to, as they cross to it.
    requests: VecDeque<Vec<u8>>,
    stored: Vec<u8>,
    pub notice: String,
    /// Whether the notice has Bring them back.
    pub offers: bool,
    now: f64,
}

impl<S: Workspace> Visit<S> {
    pub fn open(document: Document<S>) -> Self {
        let stored = S::write(&document);
        let (editor, effects) = Editor::open(document, Speed::Steady, 0.0);
        let (worker, requests, notice) = Default::default();
        let mut visit = Self { editor, worker, requests, stored, notice, offers: false, now: 0.0 };
        visit.carry_out(effects);
        visit
    }

    /// With the user's own source, grown.
    pub fn grown() -> Self {
        let mut visit = Self::open(S::own());
        assert_eq!(visit.wait(), Phase::Done);
        visit
    }

    pub fn reloaded(&self) -> Self {
        Self::open(S::read(&self.stored))
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        let effects = self.editor.apply(command, self.now);
        self.carry_out(effects)
    }

    pub fn change(&mut self, command: SourceCommand<S>) -> &mut Self {
        let effects = self.editor.apply_to_source(command, self.now);
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect<S>>) -> &mut Self {
        for effect in effects {
            match effect {
                Effect::Send(request) => self.requests.push_back(postcard::to_stdvec(&request).unwrap()),
                Effect::StopWorker => (self.worker, self.requests) = Default::default(),
                Effect::Store => self.stored = S::write(self.editor.document()),
                Effect::Tell(words) | Effect::Warn(words) => (self.notice, self.offers) = (words, false),
                Effect::Offer(words) => (self.notice, self.offers) = (words, true),
                Effect::Dismiss => (self.notice, self.offers) = Default::default(),
                Effect::Draw | Effect::Fit | Effect::Announce(_) => {}
            }
        }
        self
    }

    /// The worker answers what it has been asked, and a frame passes.
    pub fn frame(&mut self) -> &mut Self {
        for request in std::mem::take(&mut self.requests) {
            if let Some(reply) = self.worker.handle(postcard::from_bytes(&request).unwrap(), &|| 0.0) {
                self.send(Command::Reply(postcard::from_bytes(&postcard::to_stdvec(&reply).unwrap()).unwrap()));
            }
        }
        // The page has another worker do what a source needs first.
        if !self.editor.document().is_ready() {
            self.editor.document().job(mapgen::Regrow::Everything);
        }
        self.now += 16.0;
        if self.phase() == Phase::Running { self.send(Command::Tick(16.0)) } else { self }
    }

    /// Until no run is playing.
    pub fn wait(&mut self) -> Phase {
        (0..10_000).map(|_| self.frame().phase()).find(|&phase| phase != Phase::Running).expect("the run ends")
    }

    pub fn phase(&self) -> Phase {
        self.editor.status().phase
    }

    pub fn document(&self) -> Document<S> {
        self.editor.document().clone()
    }

    pub fn source(&self) -> S {
        self.editor.document().source().clone()
    }

    pub fn name(&self, value: Value) -> String {
        self.source().names()[value as usize].clone()
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let mut settings = self.editor.status().settings;
        change(&mut settings);
        self.send(Command::Configure(settings))
    }

    pub fn paint(&mut self, value: Value, at: Position) -> &mut Self {
        self.send(Command::ChooseBrush(value)).send(Command::Paint { cells: vec![at], continues: false });
        self.send(Command::CatchUp).wait();
        self
    }

    pub fn pins(&self) -> Vec<(Position, String)> {
        let source = self.source();
        self.editor.document().pins().filled().map(|(at, cell)| (at, self.name(source.value(cell).unwrap()))).collect()
    }

    pub fn rules(&self) -> Vec<String> {
        self.editor.document().settings().rules.listed()
    }

    #[track_caller]
    pub fn assert_told(&self, words: &str) {
        assert!(self.notice.contains(words), "expected `{words}` in: {}", self.notice);
    }
}
