//! Internal to Illusion Garden: growing a grid of values, be they colours or tiles, and editing it.
//!
//! A [`Model`] says what may stand next to what, and a [`Job`] says what to grow with it. [`grow`] does the job in
//! one call, and [`Growth`] step by step.
//!
//! A [`Document`] is a [`MapSource`] with its settings, its pins and its result. An [`Editor`] holds one: it takes
//! [`Command`]s, the replies of a [`Worker`] among them, and asks for [`Effect`]s.
//!
//! ```
//! use mapgen::{Amount, Job, Model, Settings, grow};
//!
//! let rules = solver::Rules::from_labels(&[1.0, 1.0], &[[0; 4]; 2])?;
//! let model = Model::new(rules, vec!["grass".into(), "rock".into()], "tile");
//! let mut settings = Settings::new(8, 8);
//! settings.rules.set(Amount { name: "rock".into(), at_least: Some(3), at_most: Some(3) });
//! let map = grow(&model, &Job::new(settings))?.grid;
//! assert_eq!(map.filled().filter(|&(_, value)| value == 1).count(), 3);
//! # Ok::<(), anyhow::Error>(())
//! ```

mod advice;
mod alternatives;
pub mod area;
mod carry;
mod document;
mod editor;
mod frame;
mod ground;
mod guide;
mod job;
mod legend;
mod live;
pub mod measures;
mod model;
mod open_ground;
mod pass;
mod quota;
mod rework;
mod rules;
mod run;
mod settings;
mod setup;
mod shapes;
mod source;
mod unsolved;
mod worker;

pub use raster::{Grid, Position};
pub use solver::{Heuristic, Limit, Progress, Strategy};

pub use self::advice::{Advice, Comparison, Flaw, Remedy};
pub use self::alternatives::Alternatives;
pub use self::carry::no_longer_apply;
pub use self::document::{Document, MapResult, Regrow, Unfinished};
pub use self::editor::{
    Command, CommandKind, Editor, Effect, Phase, Revision, SourceCommand, SourceCommandKind, Speed, Status, When,
};
pub use self::frame::{CellOptions, Frame, Mark};
pub use self::ground::Ground;
pub use self::guide::Guide;
pub use self::job::{Job, Kept, Tuning};
pub use self::legend::{Legend, LegendEntry};
pub use self::live::LiveView;
pub use self::model::{Group, Model, family, goes_by, offered, own_spelling, values_named};
pub use self::open_ground::reachable;
pub use self::rules::*;
pub use self::run::{Grown, Growth, grow};
pub use self::settings::Settings;
pub use self::source::MapSource;
pub use self::unsolved::Unsolved;
pub use self::worker::{Reply, Request, Worker};

/// What a cell shows: an index into [`Model::names`].
pub type Value = u32;
