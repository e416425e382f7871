//! The files that a map is written to.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tiles::workspace::{TileSource, Work, map_json, map_png, map_tmx, mask_png};
use tiles::{File, TileMap, Tileset};

use crate::batch::with_seed;
use crate::disk;
use crate::error::CommandError;
use crate::files;
use crate::growth::Prepared;
use crate::inputs::Inputs;

#[derive(clap::Args)]
pub struct OutputFlags {
    /// If the rules cannot be met, write the best unfinished map and warn
    #[arg(long)]
    pub partial: bool,

    /// Also write a picture that is white on the empty cells and black elsewhere
    #[arg(long, value_name = "FILE.png")]
    mask: Option<PathBuf>,

    /// Also write each tile as a PNG, and their names and counts as tiles.tsv
    #[arg(long, value_name = "DIR")]
    unique_tiles: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Png,
    Tmx,
    Tmj,
    Json,
}

#[derive(Clone, clap::ValueEnum)]
enum MaskFormat {
    Png,
}

/// One map of a batch.
pub struct Task<'a> {
    pub prepared: &'a Prepared<TileSource>,
    /// The name of its start.
    pub start: Option<&'a str>,
    pub seed: u32,
}

impl Display for Task<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.seed)?;
        self.start.map_or(Ok(()), |start| write!(f, " of {start}"))
    }
}

impl OutputFlags {
    /// Refuses whatever could not be written, before any of it is grown. Writes the unique tiles.
    pub fn prepare(
        &self,
        out: &Path,
        tileset: &Tileset,
        tasks: &[Task],
        inputs: &Inputs,
    ) -> Result<Format, CommandError> {
        let (format, mask) = (files::format_of(out)?, self.mask.as_deref());
        mask.map(files::format_of::<MaskFormat>).transpose()?;
        let mut claims = Claims { inputs, paths: BTreeSet::new() };
        let mut folders = BTreeSet::new();
        for task in tasks {
            if format == Format::Png || mask.is_some() {
                let settings = task.prepared.settings();
                tileset.check_drawable(settings.width, settings.height)?;
            }
            [out].into_iter().chain(mask).try_for_each(|pattern| claims.add(&path_for(pattern, task)))?;
            folders.insert(files::resolved(files::folder_of(&path_for(out, task))));
        }
        if matches!(format, Format::Tmx | Format::Tmj) {
            let images = tileset.to_tmx(&TileMap::empty(1, 1), &[], &[])?.images;
            folders.iter().try_for_each(|folder| claims.add_changed(folder, &images))?;
        }
        if let Some(folder) = &self.unique_tiles {
            let unique = tileset.unique_tiles();
            disk::create_folder(folder).map_err(|error| CommandError::in_file(folder, error))?;
            claims.add_changed(folder, &unique)?;
            write_changed(folder, &unique)?;
        }
        Ok(format)
    }

    /// The map itself comes last, so that any failure leaves it as it was.
    pub fn write(&self, out: &Path, format: Format, task: &Task, work: &Work) -> Result<(), CommandError> {
        let out = path_for(out, task);
        if let Some(mask) = &self.mask {
            files::write(&path_for(mask, task), &mask_png(work, &mut |_| ())?)?;
        }
        let contents = match format {
            Format::Png => map_png(work, &mut |_| ())?,
            Format::Json => map_json(work),
            Format::Tmx | Format::Tmj => {
                let tmx = map_tmx(work)?;
                write_changed(files::folder_of(&out), &tmx.images)?;
                if format == Format::Tmj { tmx.to_json()? } else { tmx.map }.into_bytes()
            }
        };
        files::write(&out, &contents)
    }
}

fn path_for(pattern: &Path, task: &Task) -> PathBuf {
    let path = with_seed(pattern, task.seed);
    match (path.to_str(), task.start) {
        (Some(text), Some(start)) => text.replace("{start}", start).into(),
        _ => path,
    }
}

/// The files that the command is going to write.
struct Claims<'a> {
    inputs: &'a Inputs,
    paths: BTreeSet<PathBuf>,
}

impl Claims<'_> {
    fn add(&mut self, path: &Path) -> Result<()> {
        self.inputs.check_output(path)?;
        let advice = "Tell the files apart, with {seed} or {start} in a batch";
        ensure!(self.paths.insert(files::resolved(path)), "{}: would be written twice. {advice}", path.display());
        Ok(())
    }

    fn add_changed(&mut self, folder: &Path, contents: &[File]) -> Result<()> {
        changed(folder, contents).try_for_each(|(path, _)| self.add(&path))
    }
}

/// Leaves out what the folder holds already: the picture of an exported TMX is an input when that map is the source.
fn changed<'a>(folder: &Path, contents: &'a [File]) -> impl Iterator<Item = (PathBuf, &'a [u8])> {
    let placed = contents.iter().map(move |file| (folder.join(&file.name), &*file.contents));
    placed.filter(|(path, bytes)| !fs::read(path).is_ok_and(|old| old == *bytes))
}

fn write_changed(folder: &Path, contents: &[File]) -> Result<(), CommandError> {
    changed(folder, contents).try_for_each(|(path, bytes)| files::write(&path, bytes))
}
