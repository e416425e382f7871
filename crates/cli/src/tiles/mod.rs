//! `illusion-garden tiles`: grow maps from a tile sample, a Tiled map, a tileset or edge labels.

mod matching;
mod output;
mod source;
mod starts;

use std::fmt::{self, Display};

use worlds::growth::{Job, Settings, grow};

use self::matching::MatchingFlags;
use self::output::OutputFlags;
use self::source::SourceFlags;
use self::starts::{Start, StartFlags};
use crate::batch::Batch;
use crate::failure::Failure;
use crate::growth::GrowthFlags;

const DEFAULT_SIDE: usize = 24;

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
    matching: MatchingFlags,
    #[command(flatten)]
    growth: GrowthFlags,
}

/// One map of a batch.
struct Task<'a> {
    start: Option<&'a Start>,
    settings: &'a Settings,
    seed: u32,
}

impl Args {
    pub fn run(&self) -> Result<(), Failure> {
        let options = self.matching.options()?;
        let tileset = self.source.open()?;
        let model = tileset.blueprint(&options).model()?;
        let starts = self.starts.read(&tileset, &model)?;
        let outsets = self.outsets(&starts)?;
        let mut tasks = Vec::new();
        for (start, settings) in &outsets {
            let seeds = self.batch.seeds(settings.seed)?;
            tasks.extend(seeds.map(|seed| Task { start: *start, settings, seed }));
        }
        let output = self.output.prepare(&self.batch.out, &tileset, &options, &tasks)?;

        self.batch.run_each(&tasks, |task| {
            if let Some(start) = task.start.filter(|_| self.starts.no_grow) {
                return output.write(task, &start.map);
            }
            let job = Job {
                start: task.start.map(|start| start.map.clone()),
                tuning: options.tuning(&tileset, task.settings),
                ..Job::new(task.settings())
            };
            let outcome = grow(&model, &job)?;
            if let Some(failure) = outcome.failure {
                let strict = tileset.is_learnt() && !options.relax;
                let advice =
                    if strict { " With --relax, tiles fit together in more ways." } else { "" };
                let cause = format!("{failure}{advice}");
                if !self.output.partial {
                    return Err(Failure::unmet(cause));
                }
                let holes = outcome.grid.cells.iter().filter(|cell| cell.is_none()).count();
                eprintln!(
                    "warning: {task} is unfinished, with {holes} of its cells empty. {cause}"
                );
            }
            output.write(task, &outcome.grid)
        })
    }

    /// Each starting state with the settings for its size, or else one empty start.
    fn outsets<'a>(
        &self,
        starts: &'a [Start],
    ) -> Result<Vec<(Option<&'a Start>, Settings)>, Failure> {
        let starts = starts.iter().map(Some).chain(starts.is_empty().then_some(None));
        let with_settings = |start: Option<&'a Start>| {
            let size = start.map(|start| (start.map.width, start.map.height));
            let defaults = Settings::new(DEFAULT_SIDE, DEFAULT_SIDE);
            Ok((start, self.growth.settings(defaults, size, |name| Ok(name.into()))?))
        };
        starts.map(with_settings).collect()
    }
}

impl Task<'_> {
    fn settings(&self) -> Settings {
        Settings { seed: self.seed, ..self.settings.clone() }
    }
}

impl Display for Task<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seed {}", self.seed)?;
        self.start.map_or(Ok(()), |start| write!(f, " of {}", start.name))
    }
}

impl From<tiles::Error> for Failure {
    fn from(error: tiles::Error) -> Self {
        Self::bad_input(error)
    }
}
