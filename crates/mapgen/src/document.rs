//! A source with its settings, its pins and its result: all that Undo returns to, and all that is saved.

use std::sync::Arc;

use anyhow::Result;
use document::words::list;
use serde::{Deserialize, Serialize};

use crate::{Grid, Grown, Job, Kept, MapSource, Position, Settings, Unsolved, grow};

/// Clones share what is large. The pins have the size in the settings, and only values of the source.
#[derive(Clone, Debug, PartialEq)]
pub struct Document<S: MapSource> {
    pub(crate) source: S,
    pub(crate) options: S::Options,
    pub(crate) settings: Settings,
    pub(crate) pins: Arc<Grid<S::Cell>>,
    pub(crate) result: Option<MapResult<S>>,
    pub view: S::View,
}

/// What a run left, with the settings that made it. Those of its document may have changed since.
#[derive(Clone, Debug, PartialEq)]
pub struct MapResult<S: MapSource> {
    /// It has holes after a failure, and where it has since been erased or painted over.
    pub cells: Arc<Grid<S::Cell>>,
    pub settings: Settings,
    pub options: S::Options,
    pub failure: Option<Unsolved>,
    /// Whether the source has since been edited in a way that changes what grows.
    pub source_changed: bool,
}

/// What a file adds to a result and the settings that made it, when that is not the whole story.
#[derive(Serialize, Deserialize)]
pub struct Unfinished<Options> {
    /// The present settings.
    settings: Settings,
    options: Options,
    failure: Option<Unsolved>,
    source_changed: bool,
}

/// How much of a result a run may change, from least to most. Pins always stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Regrow {
    /// Only the erased cells.
    Holes,
    /// The erased and newly painted cells, and as much around them as it takes.
    AroundHoles,
    #[default]
    Everything,
}

impl<S: MapSource> Document<S> {
    /// With no pins, and nothing grown.
    pub fn new(source: S, options: S::Options, settings: Settings) -> Result<Self> {
        S::check(&options)?;
        settings.check()?;
        let pins = Arc::new(Grid::empty(settings.width, settings.height));
        Ok(Self { source, options, settings, pins, result: None, view: S::View::default() })
    }

    pub fn source(&self) -> &S {
        &self.source
    }

    pub fn options(&self) -> &S::Options {
        &self.options
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn pins(&self) -> &Grid<S::Cell> {
        &self.pins
    }

    pub fn result(&self) -> Option<&MapResult<S>> {
        self.result.as_ref()
    }

    pub fn failure(&self) -> Option<&Unsolved> {
        self.result()?.failure.as_ref()
    }

    /// Whether there is a result with no hole in it, and no failure.
    pub fn is_complete(&self) -> bool {
        self.result().is_some_and(|result| result.failure.is_none() && result.cells.is_full())
    }

    /// What [`Self::shown`] must be labelled with: the result's settings, or the present ones if nothing has grown.
    pub fn made_with(&self) -> (&Settings, &S::Options) {
        self.result().map_or((&self.settings, &self.options), |result| (&result.settings, &result.options))
    }

    /// The result with the pins over it.
    pub fn shown(&self) -> Grid<S::Cell> {
        let Some(MapResult { cells, .. }) = self.result() else { return self.pins().clone() };
        Grid::from_fn(cells.width, cells.height, |x, y| self.pins.get((x, y)).or(cells[(x, y)]))
    }

    /// The line that an exported picture carries. `details` come after the seed and the size.
    pub fn summary(&self, details: impl FnOnce(&Settings, &S::Options) -> Vec<String>) -> String {
        let Some(MapResult { settings, options, .. }) = self.result() else { return "Not grown".into() };
        let ending = if self.is_complete() { "" } else { ", unfinished" };
        let Settings { seed, width, height, .. } = settings;
        format!("Seed {seed}, {width} × {height}, {}{ending}", details(settings, options).join(", "))
    }

    /// How the result's settings differ from the present ones, if they do.
    pub fn outdated(&self) -> Option<String> {
        let MapResult { settings: old, options, source_changed, .. } = self.result()?;
        let new = &self.settings;
        let search = |it: &Settings| (it.heuristic, it.strategy);
        let differences = [
            (old.seed != new.seed, format!("seed {}", old.seed)),
            (old.size() != new.size(), format!("a size of {} × {}", old.width, old.height)),
            (old.wrap != new.wrap, if old.wrap == [false; 2] { "no wrapping" } else { "other wrapping" }.into()),
            (old.rules != new.rules, "other whole-map rules".into()),
            (search(old) != search(new) || *options != self.options, "other settings".into()),
            (*source_changed, "an earlier version of its source".into()),
        ];
        let words: Vec<_> = differences.into_iter().filter_map(|(differs, words)| differs.then_some(words)).collect();
        (!words.is_empty()).then(|| format!("What is shown and exported was grown with {}.", list(&words)))
    }

    pub fn set_options(&mut self, options: S::Options) -> Result<()> {
        S::check(&options).map(|()| self.options = options)
    }

    /// Pins cells. Here and in `erase`, positions off the grid are skipped.
    pub fn paint(&mut self, cells: &[Position], cell: S::Cell) {
        let inside: Vec<_> = cells.iter().copied().filter(|&at| self.pins.contains(at)).collect();
        inside.iter().for_each(|&at| Arc::make_mut(&mut self.pins)[at] = Some(cell));
        self.make_holes(&inside, Some(cell));
    }

    /// Empties cells, pinned or not.
    pub fn erase(&mut self, cells: &[Position]) {
        empty(&mut self.pins, cells, None);
        self.make_holes(cells, None);
    }

    pub fn clear_pins(&mut self) {
        self.pins = Arc::new(Grid::empty(self.pins.width, self.pins.height));
    }

    /// A failure is forgotten, since this is how its cause is removed.
    fn make_holes(&mut self, cells: &[Position], spared: Option<S::Cell>) {
        if let Some(result) = &mut self.result {
            empty(&mut result.cells, cells, spared);
            result.failure = None;
        }
        self.drop_blank_result();
    }

    pub(crate) fn drop_blank_result(&mut self) {
        self.result.take_if(|result| result.failure.is_none() && result.cells.is_blank());
    }

    /// Whether its [`Self::job`] can be had at once.
    pub fn is_ready(&self) -> bool {
        self.source.is_ready(&self.options, &self.settings)
    }

    /// What a worker needs to regrow this.
    pub fn job(&self, regrow: Regrow) -> (S::ModelInput, Job) {
        let values = |grid: &Grid<S::Cell>| grid.map(|cell| self.source.value(cell)).resized(self.settings.size());
        let mut job = Job::new(self.settings.clone());
        job.start = Some(values(&self.pins)).filter(|pins| !pins.is_blank());
        job.kept = (self.result().filter(|_| regrow != Regrow::Everything))
            .map(|result| Kept { grid: values(&result.cells), loosely: regrow == Regrow::AroundHoles });
        // With no hole to widen, a result that does not suit the settings could never be made to.
        job.kept.take_if(|kept| kept.grid.is_full() && self.outdated().is_some());
        (self.source.model_input(&self.options, &mut job), job)
    }

    /// Takes what its [`Self::job`] gave.
    pub fn accept(&mut self, Grown { grid, failure }: Grown) {
        let cells = Arc::new(grid.map(|value| self.source.cell(value)));
        let (settings, options) = (self.settings.clone(), self.options.clone());
        self.result = Some(MapResult { cells, settings, options, failure, source_changed: false });
        self.drop_blank_result();
    }

    /// Does its job at once. The result may be a [`Self::failure`].
    pub fn grow(&mut self, regrow: Regrow) -> Result<()> {
        let (input, job) = self.job(regrow);
        self.accept(grow(&S::model(&input)?, &job)?);
        Ok(())
    }

    /// For saving, beside [`Self::made_with`].
    pub fn unfinished(&self) -> Option<Unfinished<S::Options>> {
        let MapResult { failure, source_changed, .. } = self.result()?.clone();
        let (settings, options) = (self.settings.clone(), self.options.clone());
        let has_news = failure.is_some() || self.outdated().is_some();
        has_news.then_some(Unfinished { settings, options, failure, source_changed })
    }

    /// Fills a new document with what was saved. Its settings must be those that made the result, which is cropped
    /// or extended to their size.
    pub fn restored(
        self,
        result: &Grid<S::Cell>,
        pins: &Grid<S::Cell>,
        unfinished: Option<Unfinished<S::Options>>,
    ) -> Result<Self> {
        let Self { source, settings, options, view, .. } = self;
        let now = unfinished.unwrap_or_else(|| Unfinished {
            settings: settings.clone(),
            options: options.clone(),
            failure: None,
            source_changed: false,
        });
        let cells = Arc::new(result.resized(settings.size()));
        let result = MapResult { cells, settings, options, failure: now.failure, source_changed: now.source_changed };
        let mut document = Self { result: Some(result), view, ..Self::new(source, now.options, now.settings)? };
        document.pins = Arc::new(pins.resized(document.settings.size()));
        document.drop_blank_result();
        Ok(document)
    }

    /// Takes the size of `pins`, and has nothing but them. Returns what no longer applies, in words.
    pub fn start_from(&mut self, pins: &Grid<S::Cell>) -> Result<Vec<String>> {
        let settings = Settings { width: pins.width, height: pins.height, ..self.settings.clone() };
        settings.check()?;
        (self.pins, self.result) = (Arc::new(pins.map(|cell| self.source.value(cell).map(|_| cell))), None);
        self.set_settings(settings)
    }
}

fn empty<T: Copy + PartialEq>(grid: &mut Arc<Grid<T>>, cells: &[Position], spared: Option<T>) {
    for &at in cells {
        if grid.get(at).is_some_and(|cell| Some(cell) != spared) {
            Arc::make_mut(grid)[at] = None;
        }
    }
}
