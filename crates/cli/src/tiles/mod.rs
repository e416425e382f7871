//! `illusion-garden tiles`: grow maps from a tile sample, a Tiled map, a tileset, edge labels or saved work.

mod level;
mod matching;
mod output;
mod sketch;
mod source;
mod starts;

use anyhow::Result;
use mapgen::{MapSource, own_spelling};
use raster::Picture;
use tiles::Matching;
use tiles::workspace::{TileSource, Work};

use self::level::LevelFlags;
use self::matching::MatchingFlags;
use self::output::{OutputFlags, Task};
use self::sketch::SketchFlags;
use self::source::SourceFlags;
use self::starts::{Start, StartFlags};
use crate::batch::Batch;
use crate::error::CommandError;
use crate::growth::{Adviser, Prepared};
use crate::inputs::Inputs;
use crate::settings::SettingsFlags;
use crate::terminal::report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: SourceFlags,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    starts: StartFlags,
    #[command(flatten)]
    sketch: SketchFlags,
    #[command(flatten)]
    matching: MatchingFlags,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    level: LevelFlags,
}

impl Args {
    pub fn run(&self) -> Result<(), CommandError> {
        let inputs = Inputs::default();
        let mut work = self.source.open(&inputs)?;
        work.set_options(self.matching.over(work.options()))?;
        let tileset = &work.source().tileset;
        let starts = self.starts.read(work.source(), &inputs)?;
        let sketch = self.sketch.read(&inputs)?;
        let prepared = starts.iter().map(|start| self.prepare(work.clone(), start, sketch.as_ref()));
        let prepared: Vec<_> = prepared.collect::<Result<_, _>>()?;
        let mut tasks = Vec::new();
        for (prepared, start) in prepared.iter().zip(&starts) {
            let start = start.as_ref().map(|start| &*start.name);
            tasks.extend(self.batch.seeds(prepared.settings().seed)?.map(|seed| Task { prepared, start, seed }));
        }
        let format = self.output.prepare(&self.batch.out, tileset, &tasks, &inputs)?;
        let growing = prepared.iter().find(|prepared| prepared.run.is_some()).map(|prepared| &prepared.document);
        if let Some((source, options, settings)) = growing.map(|it| (it.source(), it.options(), it.settings()))
            && source.chosen(options, settings).matching != Matching::Cross
            && let Some(choice) = source.choice_in_words(options, settings)
        {
            report(format_args!("note: {choice}"));
        }

        let pixels = tileset.tile_size().iter().product();
        let footprint = prepared.iter().map(|prepared| prepared.footprint(pixels)).max().unwrap_or(0);
        let adviser = Adviser::default();
        self.batch.run_each(&tasks, footprint, |task| {
            let mut work = task.prepared.grow(task.seed)?;
            if let Some(failure) = work.failure() {
                let is_sheet = work.source().sheet_warning().is_some();
                let is_strict = tileset.is_learnt() && !work.options().relax;
                let advice = if is_strict { " With --relax, tiles fit together in more ways." } else { "" };
                let cause = match is_sheet {
                    true => format!("{}: no map grows from a sheet of tiles.", failure.headline()),
                    false => format!("{failure}{advice}"),
                };
                if !self.output.partial {
                    return Err(CommandError::unmet(cause));
                }
                // A pin that does not fit is left out, so that what is written obeys the local rules.
                work.clear_pins();
                let holes = work.shown().cells.iter().filter(|cell| cell.is_none()).count();
                report(format_args!("warning: seed {task} is unfinished, with {holes} of its cells empty. {cause}"));
            }
            self.output.write(&self.batch.out, format, task, &work)?;
            if task.prepared.run.is_some() {
                adviser.review(&work, tasks.len() > 1);
            }
            Ok(())
        })
    }

    fn prepare(&self, mut work: Work, start: &Option<Start>, sketch: Option<&Picture>) -> Result<Prepared<TileSource>> {
        let source = work.source().clone();
        let spelling = |name: &str| Ok(own_spelling(source.names(), source.groups(), name).to_owned());
        self.settings.apply(&mut work, start.as_ref().map(|start| start.map.clone()), &spelling)?;
        self.level.apply(&mut work)?;
        sketch.map(|picture| self.sketch.apply(picture, &mut work)).transpose()?;
        if self.starts.no_grow {
            return Ok(Prepared { document: work, run: None });
        }
        let is_export = self.matching == MatchingFlags::default()
            && self.settings == SettingsFlags::default()
            && self.level == LevelFlags::default()
            && sketch.is_none()
            && self.batch.count.get() == 1;
        Prepared::new(work, is_export)
    }
}
