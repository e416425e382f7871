//! An editor in the page. This carries out the effects that it asks for, and holds no rules.

use anyhow::Result;
use derive_where::derive_where;
use leptos::{prelude::*, task::spawn_local};
use mapgen::{Command, Document, Editor, Effect as Asked, Grid, MapSource, Phase, Reply, Request};
use mapgen::{SourceCommand, Speed, Worker};

use super::advice::advise;
use super::controls::{Controls, Tool};
use super::palette::Palette;
use super::sheet::Sheet;
use crate::handler::Task;
use crate::notices;
use crate::platform::worker::{Client, Service};
use crate::platform::{autosave, prefers_reduced_motion, time};
use crate::stage::Camera;

impl<S: MapSource> Service for Worker<S> {
    const NAME: &str = S::NOUN;
    type Request = Request<S>;
    type Reply = Reply;

    fn handle(&mut self, request: Request<S>, reply: &mut dyn FnMut(Reply)) {
        Worker::handle(self, request, &js_sys::Date::now).into_iter().for_each(reply);
    }
}

/// How a workspace's document is kept between visits.
pub struct Storage<S: MapSource> {
    pub key: &'static str,
    /// What it is called when it has to be rescued.
    pub file_name: &'static str,
    /// The button that saves it as a file.
    pub button: &'static str,
    pub read: fn(&[u8]) -> Result<Document<S>>,
    pub write: fn(&Document<S>) -> Vec<u8>,
    /// What a first visit opens on.
    pub first: fn() -> Document<S>,
}

#[derive_where(Clone, Copy)]
pub struct Session<S: MapSource> {
    editor: StoredValue<Editor<S>>,
    client: Client<Worker<S>>,
    save: Task,
    redraw: Trigger,
    pub document: RwSignal<Document<S>>,
    /// The document's, for what need not follow its other changes.
    pub source: RwSignal<S>,
    pub options: Memo<S::Options>,
    pub controls: Controls,
}

impl<S: MapSource> Session<S> {
    /// Shows `view` once the kept document has been read. `lay_out` places an output of some size on the stage.
    pub fn mount(
        kept: &'static Storage<S>,
        lay_out: fn(&S, (usize, usize)) -> Sheet,
        view: fn(Self) -> AnyView,
    ) -> impl IntoView {
        let opening = RwSignal::new(None);
        spawn_local(async move {
            opening.set(Some(autosave::restore(kept.key, kept.file_name, kept.read).await.unwrap_or_else(kept.first)));
        });
        move || opening.get().map(|document| untrack(|| view(Self::new(document, kept, lay_out))))
    }

    fn new(document: Document<S>, kept: &'static Storage<S>, lay_out: fn(&S, (usize, usize)) -> Sheet) -> Self {
        let speed = if prefers_reduced_motion() { Speed::AtOnce } else { Speed::Steady };
        let (editor, effects) = Editor::open(document.clone(), speed, time::now());
        let (status, source) = (RwSignal::new(editor.status()), RwSignal::new(document.source().clone()));
        let (editor, document, redraw) = (StoredValue::new(editor), RwSignal::new(document), Trigger::new());
        // The controls and the worker send commands to the session that holds them.
        let built = StoredValue::new(None::<Self>);
        let session = move || built.get_value().expect("nothing is sent before the session is built");
        let send = move |command| session().send(command);
        let (note, on_remedy) = advise(document, (move |command| session().send_to_source(command)).into());

        let sheet = Memo::new(move |_| {
            let cells = status.read().size;
            lay_out(&source.read(), cells)
        });
        let palette = Memo::new(move |_| {
            let source = source.read();
            let art = (0..).take(source.names().len()).map(|value| source.portrait(value)).collect();
            Palette {
                noun: S::NOUN,
                names: source.names().to_vec(),
                groups: source.groups().to_vec(),
                legend: source.legend(),
                art,
            }
        });
        let values = |grid: fn(&Document<S>) -> Grid<S::Cell>| {
            Memo::new(move |_| document.with(|document| grid(document).map(|cell| document.source().value(cell))))
        };
        let controls = Controls {
            on_command: send.into(),
            status,
            settings: Memo::new(move |_| status.read().settings.clone()),
            sheet,
            camera: Camera::new(move || sheet.get().bounds(), 32.0),
            palette,
            shown: values(Document::shown),
            pins: values(|document| document.pins().clone()),
            live: Signal::derive(move || {
                redraw.track();
                editor.read_value().live().map(|live| {
                    let (picture, sheet) = (live.picture(), sheet.get());
                    let slanted = sheet.is_isometric.then(|| tiles::isometric_view(picture, live.decided().size()));
                    palette.read().scene(slanted.as_ref().unwrap_or(picture), sheet.bounds())
                })
            }),
            marks: Signal::derive(move || {
                redraw.track();
                editor.read_value().live().iter().flat_map(|live| live.marks()).collect()
            }),
            tool: RwSignal::new(Tool::Inspect),
            note,
            on_remedy,
            is_choosing: RwSignal::new(false),
        };
        let session = Self {
            editor,
            client: Client::new(move |reply| send(Command::Reply(reply)), move || send(Command::Cancel)),
            save: autosave::autosave(kept.file_name, kept.button, move || {
                let file = document.with(kept.write);
                (file.clone(), autosave::store(kept.key, file))
            }),
            redraw,
            document,
            source,
            options: Memo::new(move |_| document.read().options().clone()),
            controls,
        };
        built.set_value(Some(session));
        session.client.start();
        session.carry_out(effects);
        time::each_frame(move || status.read().phase == Phase::Running, move |millis| send(Command::Tick(millis)));
        session
    }

    /// For exports.
    pub fn with_editor<T>(self, read: impl FnOnce(&Editor<S>) -> T) -> T {
        self.editor.with_value(read)
    }

    pub fn send(self, command: Command) {
        let effects = self.editor.write_value().apply(command, time::now());
        self.carry_out(effects);
    }

    /// Makes a command from the present document, and sends it. False if it could not be made, which the user has
    /// then been told.
    pub fn change(self, make: impl FnOnce(&Document<S>) -> Result<SourceCommand<S>>) -> bool {
        let command = make(&self.document.get_untracked());
        command.map(|command| self.send_to_source(command)).map_err(|error| notices::warn(error.to_string())).is_ok()
    }

    pub fn send_to_source(self, command: SourceCommand<S>) {
        let effects = self.editor.write_value().apply_to_source(command, time::now());
        self.carry_out(effects);
    }

    /// For when the source has become [ready](MapSource::is_ready), which no command tells of.
    pub fn resume(self) {
        self.document.set(self.editor.read_value().document().clone());
        self.send(Command::Tick(0.0));
    }

    pub fn set_options(self, change: impl FnOnce(&mut S::Options)) {
        let mut options = self.options.get_untracked();
        change(&mut options);
        self.send_to_source(SourceCommand::SetOptions { options, continues: false });
    }

    fn carry_out(self, effects: Vec<Asked<S>>) {
        for effect in effects {
            match effect {
                Asked::Send(request) => self.client.send(&request),
                Asked::StopWorker => self.client.cancel(),
                Asked::Store => {
                    let document = self.editor.read_value().document().clone();
                    publish(self.source, document.source().clone());
                    self.document.set(document);
                    self.save.run();
                }
                Asked::Draw => self.redraw.notify(),
                Asked::Fit => self.controls.camera.fit(),
                Asked::Tell(words) => notices::tell(words),
                Asked::Warn(words) => notices::warn(words),
                Asked::Offer(words) => notices::offer(words, "Bring them back", move || self.send(Command::BringBack)),
                Asked::Dismiss => notices::dismiss(),
                Asked::Announce(words) => notices::announce(words),
            }
        }
        publish(self.controls.status, self.editor.read_value().status());
    }
}

fn publish<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
