//! Internal to Illusion Garden: growing, editing, walking and keeping gardens.
//!
//! A [`Plan`] is a garden with everything that is saved beside it. A [`Workspace`] holds the current plan and its
//! history, and changes only through [`Workspace::apply`]. An [`Editor`] adds a tab's storage and its visits.
//!
//! ```
//! use garden::{Command, Material, Pos, Tool, Workspace};
//!
//! let mut workspace = Workspace::new(7);
//! workspace.apply_now(Command::SelectTool(Tool::Pin(Material::Courtyard)));
//! workspace.apply_now(Command::Stroke(vec![(4.5, 3.5)]));
//! assert_eq!(workspace.plan().garden[Pos::new(4, 3)].material, Material::Courtyard);
//! ```

mod cell;
mod check;
mod collection;
mod districts;
mod editor;
mod field;
mod figures;
mod format;
mod garden;
mod grid;
mod grow;
mod inspect;
mod look;
mod measures;
mod noise;
mod plan;
mod presets;
mod purpose;
mod replay;
mod requests;
mod sample;
mod store;
mod walk;
mod words;
mod workspace;

pub use cell::{Cell, Families, Family, Material, Materials};
pub use collection::{
    COLLECTION_LIMIT, Collection, CollectionError, Entry, FieldGuide, Find, ImportReport, Listing, Writes,
};
pub use districts::{District, DistrictArea};
pub use editor::{Editor, LeftVisit, Saved, Stores, Unreadable};
pub use figures::{IllusionSet, PlacedFigure};
pub use format::{LinkError, is_link};
pub use garden::Garden;
pub use grid::{Doors, Pos, Side, Size, SizeError};
pub use grow::{Advice, DimmingJob, DraftPreview, Offer, Outlook, Refusal};
pub use illusions::Guess;
pub use inspect::{Inspection, PatchUse};
pub use look::Look;
pub use plan::{Plan, UncheckedPlan};
pub use presets::{PRESETS, Preset};
pub use replay::{Focus, Frame, FrameCell, NO_RECORDING, Recording, Replay, Stage};
pub use requests::Requests;
pub use sample::{LearnedPatch, Patch, Sample, SampleError};
pub use store::Store;
pub use walk::{ASKING_STEPS, Day, Ending, Notebook, NotebookEntry, Progress, Score, Sight, Station, Walk, WalkView};
pub use words::place;
pub use workspace::{Command, CommandKind, Job, JobResult, Preview, Tool, Workspace, trace};
