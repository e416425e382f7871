//! What a map is grown from.

use std::fmt::Debug;

use anyhow::Result;
use raster::Picture;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Comparison, Document, Flaw, Grid, Group, Job, Legend, Model, Remedy, Settings, Value};

/// A pixel sample, or a set of tiles. Cloning one and comparing it with its clone must be cheap.
pub trait MapSource: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// What a cell of a result holds.
    type Cell: Copy + Debug + Eq + Send + Sync;
    /// The settings that only this kind of source has.
    type Options: Clone + Debug + Default + PartialEq + Send + Sync;
    /// How a result is shown. It changes no cell, and Undo leaves it alone.
    type View: Clone + Debug + Default + PartialEq + Send + Sync;
    /// All that the model is made from, which is what a worker is sent.
    type ModelInput: PartialEq + Send + Sync + Serialize + DeserializeOwned;

    /// "colour" or "tile".
    const NOUN: &str;
    /// What to say when another source has taken the place of one that may exist nowhere else.
    const REPLACED: &str;
    /// Whether a cell still means something after the source has lost its value, as a colour does.
    const CELLS_OUTLIVE_IT: bool;

    fn title(&self) -> &str;
    /// Whether it is built in, and unedited.
    fn is_example(&self) -> bool;
    /// Roughly how many pixels it holds.
    fn pixel_count(&self) -> usize;

    /// What each value is called, as in [`Model::names`].
    fn names(&self) -> &[String];
    /// As in [`Model::groups`].
    fn groups(&self) -> &[Group] {
        &[]
    }
    fn legend(&self) -> Legend {
        Legend::default()
    }
    /// What a value looks like. All have one size.
    fn art(&self, value: Value) -> Picture;
    /// What stands for a value in a list, where it need not keep to its cell.
    fn portrait(&self, value: Value) -> Picture {
        self.art(value)
    }
    fn value(&self, cell: Self::Cell) -> Option<Value>;
    fn cell(&self, value: Value) -> Option<Self::Cell>;
    /// Whether its values may be those of `other`, where they have the same name and the same art.
    fn may_share_values(&self, other: &Self) -> bool;

    fn check(options: &Self::Options) -> Result<()>;
    /// Whether [`Self::model_input`] is quick. If not, an editor's run waits until the shell has made it so.
    fn is_ready(&self, _options: &Self::Options, _settings: &Settings) -> bool {
        true
    }
    /// Tunes a job, and gives what its model is made from.
    fn model_input(&self, options: &Self::Options, job: &mut Job) -> Self::ModelInput;
    fn model(input: &Self::ModelInput) -> Result<Model>;

    /// A finished output beside its sample. `None` if there is none that it should resemble.
    fn comparison(&self, options: &Self::Options, output: Grid<Value>) -> Option<Comparison>;
    /// The changes of its own that may mend a flaw, likeliest first.
    fn remedies(document: &Document<Self>, flaw: &Flaw) -> Vec<Remedy<Self>>;

    /// What else to try when a run has failed.
    fn remedy(&self, _options: &Self::Options) -> Option<&'static str> {
        None
    }

    fn all_art(&self) -> Vec<Picture> {
        (0..self.names().len() as Value).map(|value| self.art(value)).collect()
    }
}
