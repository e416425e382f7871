//! Tiles as the source of a map in an editor, and the edits that only tiles have.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail, ensure};
use document::words::list;
use mapgen::{
    Comparison, Document, Flaw, Grid, Group, Job, Legend, MapSource, Model, Remedy, Revision, Settings, SourceCommand,
    Value, When,
};
use raster::Picture;

use super::remedies;
use crate::choice::Shortcoming;
use crate::files::{Bundle, in_file};
use crate::labels::{LabelEdit, LabelSet};
use crate::model::ModelInput;
use crate::options::{Matching, Options};
use crate::source::{Kind, Reading, Source};

/// A source, its settings and a map. Save work keeps all of it.
pub type Work = Document<TileSource>;
pub type Command = SourceCommand<TileSource>;

/// How a map is shown in the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub shades_reachable: bool,
}

/// Clones share the [`Source`].
#[derive(Clone, Debug)]
pub struct TileSource {
    source: Arc<Source>,
    names: Arc<[String]>,
    groups: Arc<[Group]>,
    /// Of cross matching. It takes a trial, so it is found when it is first asked for, unless it was told.
    shortcoming: Arc<OnceLock<Option<Shortcoming>>>,
    pub(super) is_example: bool,
}

impl Deref for TileSource {
    type Target = Source;

    fn deref(&self) -> &Source {
        &self.source
    }
}

impl PartialEq for TileSource {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) || self.source == other.source
    }
}

impl TileSource {
    pub fn new(source: Source) -> Self {
        let (names, groups) = (source.tileset.names().into(), source.tileset.groups().into());
        Self { names, groups, source: Arc::new(source), shortcoming: Arc::default(), is_example: false }
    }

    pub fn open(files: &Bundle, reading: &Reading) -> Result<Self> {
        Source::open_bundle(files, reading).map(Self::new)
    }

    /// As a built-in source, with a size that suits it and nothing grown.
    pub fn into_example(self, width: usize, height: usize) -> Result<Work> {
        Work::new(Self { is_example: true, ..self }, Options::automatic(), Settings::new(width, height))
    }

    /// The options with any automatic choice made.
    pub fn chosen(&self, options: &Options, settings: &Settings) -> Options {
        let matching = self.choice(options, settings).map_or(options.matching, |(matching, _)| matching);
        Options { matching, automatic: false, ..options.clone() }
    }

    /// A line that says which matching was chosen, and why, if there was a choice to make.
    pub fn choice_in_words(&self, options: &Options, settings: &Settings) -> Option<String> {
        self.choice(options, settings).map(|(matching, why)| format!("Chose {matching} matching, {why}."))
    }

    fn choice(&self, options: &Options, settings: &Settings) -> Option<(Matching, String)> {
        if !self.has_choice(options) {
            return None;
        }
        Some(if let Some(reason) = self.call_for_terrain(options, settings) {
            (Matching::Terrain, reason.into())
        } else if let Some(shortcoming) = self.shortcoming.get_or_init(|| self.tileset.trial()?.shortcoming()) {
            (Matching::Terrain, format!("as cross matching {shortcoming}"))
        } else {
            (Matching::Cross, "which suits this sample".into())
        })
    }

    fn has_choice(&self, options: &Options) -> bool {
        options.automatic && !options.relax && self.tileset.can_match_terrain()
    }

    /// Why the user's own wishes leave no need for a trial.
    fn call_for_terrain(&self, options: &Options, settings: &Settings) -> Option<&'static str> {
        let is_weighted = |group: &Group| settings.rules.weight(&group.name) != 1.0;
        match options.sketch {
            Some(_) => Some("to follow the sketch"),
            None => self.groups.iter().any(is_weighted).then_some("to give more or less of what was asked for"),
        }
    }

    /// Tells it, and its clones, what its [`Trial`](crate::Trial) found elsewhere.
    pub fn take_finding(&self, shortcoming: Option<Shortcoming>) {
        _ = self.shortcoming.set(shortcoming);
    }

    /// The files that open as the source now stands.
    pub(super) fn files(&self) -> Bundle {
        match &self.kind {
            Kind::Labels(set) => Bundle::from_iter([(&self.paths[0], set.to_json().into_bytes())]),
            _ => self.files.clone(),
        }
    }

    /// Pools more pictures, or more Tiled maps, with those of the sample.
    pub fn pool(&self, more: &Bundle) -> Result<Command> {
        let noun = match self.kind {
            Kind::Pictures => "picture",
            Kind::Tiled => "Tiled map",
            _ => bail!("Only pictures or Tiled maps can be pooled. Open one first."),
        };
        let own = self.files.iter().map(|(path, file)| (path.to_owned(), file.clone()));
        // Beside the first sample, since a bundle takes maps that lie deeper or higher for something else.
        let folder = &self.paths[0][..self.paths[0].rfind('/').map_or(0, |slash| slash + 1)];
        let new = more.iter().filter(|(_, file)| self.files.iter().all(|(_, own)| own != *file));
        let all = own.chain(new.map(|(path, file)| (format!("{folder}{path}"), file.clone()))).collect();
        let pooled = Self::open(&all, &self.reading())?;
        ensure!(
            pooled.kind == self.kind && pooled.paths.len() > self.paths.len(),
            "These files hold no {noun} that the sample lacks. Choose another {noun} of the same tiles."
        );
        Ok(Command::Revise(Revision::new(pooled, When::Now)))
    }

    /// Reads the same files with another tile size or subset.
    pub fn reread(&self, reading: &Reading) -> Result<Command> {
        Ok(Command::Revise(Revision::new(Self::open(&self.files(), reading)?, When::Now)))
    }

    /// The map is regrown when the tile editor closes, and only if the edit changes what may grow.
    pub fn edit_labels(&self, edit: LabelEdit, continues: bool) -> Result<Command> {
        let Kind::Labels(before) = &self.kind else {
            bail!("These tiles have no edge labels. Open or start a labelled set.");
        };
        let set = before.edited(edit.clone())?;
        let renaming = match edit {
            LabelEdit::Replace(index, _) => Some((before.designs[index].name.clone(), set.designs[index].name.clone())),
            _ => None,
        };
        let note = scaling_note(&edit, &set);
        let source = Source::labelled(&self.paths[0], set)?;
        let weights = |source: &Source| Vec::from_iter(source.tileset.tiles.iter().map(|tile| tile.weight));
        let grows_alike = source.tileset.grammar == self.tileset.grammar && weights(&source) == weights(self);
        let regrow = if grows_alike { When::Never } else { When::AtCatchUp };
        Ok(Command::Revise(Revision { source: Self::new(source), renaming, regrow, note, continues }))
    }

    /// Pins the tiles of a picture, a JSON map or a Tiled map.
    pub fn start_from(&self, name: &str, file: &[u8]) -> Result<Command> {
        let state = self.tileset.read_state(file, name, &self.files).map_err(in_file(name))?;
        ensure!(
            state.unknown == 0 || !state.map.is_blank(),
            "{name} holds none of these tiles. Choose a map made of them."
        );
        let warning = state.warning().map(|warning| warning + " ").unwrap_or_default();
        let note = format!(
            "The tiles of {name} are pinned. {warning}Grow a map fills the rest, and Undo brings back the map before."
        );
        Ok(Command::Start { pins: state.map, regrow: When::Never, note: Some(note) })
    }
}

/// Says which of the pictures that an edit brought had to be scaled.
fn scaling_note(edit: &LabelEdit, set: &LabelSet) -> Option<String> {
    let brought: Vec<(&String, &Picture)> = match edit {
        LabelEdit::Import(pictures) => pictures.iter().map(|(name, art)| (name, art)).collect(),
        LabelEdit::Replace(_, design) => design.art.iter().map(|art| (&design.name, &**art)).collect(),
        _ => Vec::new(),
    };
    let scaled = brought.into_iter().filter(|(_, art)| [art.width, art.height] != set.tile_size);
    let scaled: Vec<_> = scaled.map(|(name, art)| format!("{name} ({} × {})", art.width, art.height)).collect();
    let [width, height] = set.tile_size;
    (!scaled.is_empty())
        .then(|| format!("The art of {} was scaled to {width} × {height}, the size of the other tiles.", list(&scaled)))
}

impl MapSource for TileSource {
    type Cell = Value;
    type Options = Options;
    type View = View;
    type ModelInput = ModelInput;

    const NOUN: &str = "tile";
    const REPLACED: &str = "Your own tiles were replaced.";
    const CELLS_OUTLIVE_IT: bool = false;

    fn title(&self) -> &str {
        self.name()
    }

    fn is_example(&self) -> bool {
        self.is_example
    }

    fn pixel_count(&self) -> usize {
        self.names.len() * self.tileset.tile_size().iter().product::<usize>()
    }

    fn names(&self) -> &[String] {
        &self.names
    }

    fn groups(&self) -> &[Group] {
        &self.groups
    }

    fn legend(&self) -> Legend {
        self.tileset.legend()
    }

    fn art(&self, tile: Value) -> Picture {
        self.tileset.tiles[tile as usize].art.clone()
    }

    fn portrait(&self, tile: Value) -> Picture {
        self.tileset.portrait(tile as usize)
    }

    fn value(&self, tile: Value) -> Option<Value> {
        ((tile as usize) < self.names.len()).then_some(tile)
    }

    fn cell(&self, tile: Value) -> Option<Value> {
        self.value(tile)
    }

    /// That is how a map is made in layers.
    fn may_share_values(&self, _: &Self) -> bool {
        true
    }

    fn check(options: &Options) -> Result<()> {
        options.check()
    }

    fn is_ready(&self, options: &Options, settings: &Settings) -> bool {
        self.shortcoming.get().is_some()
            || !self.has_choice(options)
            || self.call_for_terrain(options, settings).is_some()
    }

    fn model_input(&self, options: &Options, job: &mut Job) -> ModelInput {
        let options = &self.chosen(options, &job.settings);
        job.tuning = options.tuning(&self.tileset, &job.settings);
        self.tileset.model_input(options).around(job.start.iter().chain(job.kept.iter().map(|kept| &kept.grid)))
    }

    fn model(input: &ModelInput) -> Result<Model> {
        input.model()
    }

    fn comparison(&self, options: &Options, output: Grid<Value>) -> Option<Comparison> {
        remedies::comparison(self, options, output)
    }

    fn remedies(work: &Work, _: &Flaw) -> Vec<Remedy<Self>> {
        remedies::remedies(work)
    }

    fn remedy(&self, options: &Options) -> Option<&'static str> {
        match self.kind {
            _ if self.sheet_warning().is_some() => self.sheet_warning(),
            _ if options.relax => None,
            Kind::Pictures => Some("Or tick Relax, and check the tile size."),
            _ => self.tileset.is_learnt().then_some("Or tick Relax."),
        }
    }
}
