//! Internal to Illusion Garden: pictures and their colours. It decodes, simplifies, edits and writes them.
//!
//! ```
//! use raster::{Colour, Picture, true_pixels};
//!
//! let upscaled = Picture::from_fn(8, 4, |x, _| if x < 4 { Colour::BLACK } else { Colour::WHITE });
//! let (factor, art) = true_pixels(&Picture::decode(&upscaled.into_png())?).unwrap();
//! assert_eq!((&*factor.to_string(), &art.cells[..]), ("4", &[Colour::BLACK, Colour::WHITE][..]));
//! # Ok::<(), raster::PictureError>(())
//! ```

mod colour;
mod decode;
mod enlarged;
mod fit;
mod grid;
mod lattice;
mod paint;
mod picture;
mod png;
mod reduce;
mod shade;
mod speckle;

pub use self::colour::{Colour, ColourError};
pub use self::enlarged::{Factor, true_pixels};
pub use self::grid::{Grid, Raster};
pub use self::paint::{Edit, stroke};
pub use self::picture::{Picture, PictureError};
pub use self::png::{Caption, check_writable, write_png};
pub use self::reduce::{true_colour_count, with_fewer_colours};

/// `(x, y)` from the top left, counted from 0.
pub type Position = (usize, usize);
