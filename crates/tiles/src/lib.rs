//! Internal to Illusion Garden: tile samples, edge labels, tilesets and Tiled maps.
//!
//! Each of the four kinds of [`Source`] becomes a [`Tileset`], which gives the solver its rules and
//! turns the grown [`TileMap`] into files.
//!
//! ```
//! use tiles::{Design, LabelSet, Options};
//! use mapgen::{Job, Settings, grow};
//!
//! let bend = Design { turns: true, ..Design::new("bend", ["road", "road", "grass", "grass"]) };
//! let tileset = LabelSet::new(vec![bend]).tileset()?;
//! let model = tileset.model_input(&Options::default()).model()?;
//! let map = grow(&model, &Job::new(Settings::new(6, 4)))?.grid;
//! assert!(map.is_full());
//! assert_eq!(tileset.picture(&map)?.width, 6 * 16);
//! # Ok::<(), anyhow::Error>(())
//! ```

mod archive;
mod choice;
mod decode;
mod drawing;
mod edges;
mod files;
mod labels;
mod layout;
pub mod lesson;
mod level;
mod map;
mod map_picture;
mod model;
mod names;
mod neighbours;
mod options;
mod pictures;
pub mod presets;
mod sketch;
mod source;
mod start;
mod terrain;
mod tile;
mod tiled;
mod tileset;
mod tmx;
mod transform;
mod tsx;
mod warnings;
pub mod workspace;
mod xml;

pub use choice::{Shortcoming, Trial};
pub use decode::decode_all;
pub use drawing::{Drawing, Window, isometric_view};
pub use edges::Edges;
pub use files::{Bundle, File, Files, Missing};
pub use labels::{Design, LabelEdit, LabelSet, Unmatched};
pub use layout::Layout;
pub use level::Level;
pub use map::{Filter, State};
pub use model::ModelInput;
pub use options::{Matching, Options};
pub use pictures::{Alignment, Cutting, suggest_cutting};
pub use sketch::Sketch;
pub use source::{Kind, Reading, Source};
pub use terrain::{Feature, FeatureKind};
pub use tile::{Tile, TileMap, TileSize};
pub use tiled::json::is_tiled_json;
pub use tiled::template::{ObjectLayer, Tmx};
pub use tileset::Tileset;
