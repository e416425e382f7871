//! `illusion-garden world`: a small picture in, a larger one with the same local structure out.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use document::words::count;
use mapgen::MapSource;
use raster::{Colour, Picture};
use worlds::{Layer, Learning, Look, PixelSource, Preset, Study, World, check_sample};

use crate::batch::Batch;
use crate::error::CommandError;
use crate::files;
use crate::growth::{Adviser, Prepared};
use crate::inputs::Inputs;
use crate::settings::{SettingsFlags, parse_word, warn_of};
use crate::terminal::report;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("source").required(true),
    after_help = "A recipe alone is exported as it stands, once any erased cells are filled. Any flag that changes its rules or seed regrows it."
)]
pub struct Args {
    /// A sample (PNG, GIF, BMP or JPEG) or a recipe (JSON)
    #[arg(value_name = "FILE", group = "source")]
    file: Option<PathBuf>,

    /// A built-in sample with the rules that suit it, such as flowers, walled-gardens or window-city
    #[arg(long, value_name = "NAME", group = "source")]
    preset: Option<String>,

    #[command(flatten)]
    sample: SampleFlags,

    /// Grow around this picture's pixels; its fully transparent ones are free
    #[arg(long, value_name = "FILE")]
    start: Option<PathBuf>,

    /// Draw an illusion over the result. Without it, a PNG has one pixel for each cell
    #[arg(long, value_name = "blooms|trellis|gates", value_parser = parse_word::<Layer>)]
    layer: Option<Layer>,

    /// How strongly the illusion's context shows; 0 reveals the truth [default: 1]
    #[arg(long, value_name = "0..1")]
    context: Option<f64>,

    #[command(flatten)]
    batch: Batch,

    #[command(flatten)]
    settings: SettingsFlags,
}

#[derive(clap::Args, Default, PartialEq)]
struct SampleFlags {
    /// The side of a pattern, from 2 to 6 [default: 3]
    #[arg(long)]
    n: Option<usize>,

    /// From 1 to 8: 1 as drawn, 2 mirrored, 8 turned and mirrored [default: 8, or 2 with --ground]
    #[arg(long, value_name = "K")]
    symmetry: Option<usize>,

    /// Learn only the patterns that lie wholly inside the sample
    #[arg(long)]
    no_wrap_input: bool,

    /// Stand the output on the sample's bottom row
    #[arg(long)]
    ground: bool,

    /// Turn off the ground of a built-in sample or a recipe
    #[arg(long, conflicts_with = "ground")]
    no_ground: bool,

    /// Shrink enlarged pixel art to its true pixels and colours
    #[arg(long)]
    shrink: bool,

    /// Reduce the sample to this many colours
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..))]
    colours: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Png,
    Svg,
    Json,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let format = files::format_of(&args.batch.out)?;
    let inputs = Inputs::default();
    let is_export = args.sample == SampleFlags::default()
        && args.settings == SettingsFlags::default()
        && args.batch.count.get() == 1;
    let prepared = Prepared::new(args.world(&inputs)?, is_export)?;
    let study = prepared.run.as_ref().map(|(model, _)| Study::new(prepared.document.source().sample(), model));
    let advise = |world: &World, advice: fn(&Study, &World) -> Option<String>| {
        study.iter().filter_map(|study| advice(study, world)).for_each(|advice| report(format_args!("note: {advice}")));
    };
    advise(&prepared.document, Study::advice_on_speed);
    let adviser = Adviser::default();
    args.batch.run(&inputs, prepared.settings().seed, prepared.footprint(4), |seed, out| {
        let world = prepared.grow(seed)?;
        if let Some(failure) = world.failure() {
            return Err(CommandError::unmet(failure));
        }
        args.write(&world, format, out)?;
        if prepared.run.is_some() {
            adviser.review(&world, args.batch.count.get() > 1);
        }
        Ok(())
    })?;
    if !adviser.has_spoken() {
        advise(&prepared.document, Study::advice_on_quality);
    }
    Ok(())
}

impl Args {
    /// The source with every flag laid over it.
    fn world(&self, inputs: &Inputs) -> Result<World, CommandError> {
        let mut world = match &self.file {
            Some(path) => {
                let file = inputs.read_regrowable(path)?;
                self.sample.open(path, &file).map_err(|error| CommandError::in_file(path, error))?
            }
            None => {
                let mut world = Preset::named(self.preset.as_deref().unwrap_or_default())?.world();
                world.set_options(self.sample.usual(*world.options()))?;
                world
            }
        };
        if let Some(count) = self.sample.colours {
            warn_of(&world.revise_source(world.source().with_fewer_colours(count.into())?, None));
        }
        world.set_options(self.sample.learning(*world.options()))?;
        let read_start = |path: &Path| {
            world.source().read_start(&inputs.read(path)?).map_err(|error| CommandError::in_file(path, error))
        };
        let start = self.start.as_deref().map(read_start).transpose()?;
        self.settings.apply(&mut world, start, &|name| Ok(name.parse::<Colour>()?.to_string()))?;
        let look = Look { layer: self.layer.or(world.view.layer), ..world.view };
        world.view = self.context.map_or(look, |context| Look { context, reveal_truth: false, ..look }).checked()?;
        Ok(world)
    }

    fn write(&self, world: &World, format: Format, out: &Path) -> Result<(), CommandError> {
        let bytes = match format {
            Format::Png if self.layer.is_some() => art::world::view_png(world, &mut |_| ())?,
            Format::Png => art::world::raw_png(world)?,
            Format::Svg => art::world::scene(world).to_svg().into_bytes(),
            Format::Json => worlds::to_recipe(world),
        };
        files::write(out, &bytes)
    }
}

impl SampleFlags {
    fn open(&self, path: &Path, file: &[u8]) -> Result<World> {
        if worlds::is_recipe(&path.to_string_lossy(), file) {
            let mut world = worlds::from_recipe(file)?;
            if let Some((_, art)) = self.shrink.then(|| raster::true_pixels(world.source().sample())).flatten() {
                warn_of(&world.revise_source(PixelSource::new(world.source().title(), art)?, None));
            }
            return Ok(world);
        }
        if !self.shrink {
            let fits = check_sample(Picture::measure(file)?);
            fits.map_err(|error| anyhow!("{error} If it is enlarged pixel art, add --shrink."))?;
        }
        let picture = Picture::decode(file)?;
        let sample = match (raster::true_pixels(&picture), self.shrink) {
            (Some((_, art)), true) => art,
            (Some((factor, art)), false) => {
                let (width, height, colours) = (art.width, art.height, count(art.palette().len(), "colour"));
                report(format_args!(
                    "note: The sample looks like pixel art enlarged {factor} times. Add --shrink to learn from its \
                     true {width} × {height} pixels, in {colours}."
                ));
                picture
            }
            (None, true) => {
                report("note: The sample was not shrunk, since no grid of larger pixels was found in it.");
                picture
            }
            (None, false) => picture,
        };
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        PixelSource::new(&name, sample)?.world(self.usual(Learning::default()))
    }

    /// What the flags are laid over, for a sample that is no recipe.
    fn usual(&self, learning: Learning) -> Learning {
        if self.ground { learning.grounded() } else { learning }
    }

    fn learning(&self, learning: Learning) -> Learning {
        Learning {
            n: self.n.unwrap_or(learning.n),
            symmetry: self.symmetry.unwrap_or(learning.symmetry),
            wrap_input: learning.wrap_input && !self.no_wrap_input,
            ground: (learning.ground || self.ground) && !self.no_ground,
        }
    }
}
