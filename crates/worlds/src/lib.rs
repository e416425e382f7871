//! Internal to Illusion Garden: pictures, live growth and pixel worlds.
//!
//! ```
//! use worlds::Preset;
//! use worlds::growth::{Regrow, grow};
//!
//! let mut world = Preset::named("flowers")?.world();
//! let outcome = grow(&world.blueprint().model()?, &world.job(Regrow::Everything))?;
//! assert_eq!(outcome.failure, None);
//! world.accept(&outcome.grid);
//! assert_eq!(world.pixels().width(), 48);
//! # Ok::<(), worlds::Error>(())
//! ```

mod colour;
mod error;
pub mod growth;
mod history;
mod import;
pub mod json;
mod learning;
mod look;
mod paint;
mod picture;
mod presets;
mod ranking;
mod recipe;
mod study;
mod workspace;
mod world;

pub use colour::{Colour, ColourError};
pub use error::Error;
pub use history::History;
pub use import::{Import, MANY_COLOURS, Sizing, true_pixels, with_fewer_colours};
pub use learning::{Blueprint, Inks, Learning, MAX_SAMPLE_SIDE};
pub use look::{Layer, Look};
pub use paint::{Edit, stroke};
pub use picture::{Picture, PictureError};
pub use presets::Preset;
pub use ranking::ranked;
pub use recipe::is_recipe;
pub use study::{Advice, Study};
pub use workspace::{Command, Workspace};
pub use world::World;
