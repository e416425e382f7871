//! Internal to Illusion Garden: what all saved work shares. That is the JSON envelope and its versions, undo
//! history, limits, the words that messages have in common, seeded chance, and one compiled sort.
//!
//! ```
//! use document::Format;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Trials {
//!     seed: u32,
//! }
//!
//! let file = Format::Trials.wrap(Trials { seed: 7 }).to_json();
//! assert_eq!(file, r#"{"format":"illusion-garden-trials","version":1,"seed":7}"#);
//! assert_eq!(Format::Trials.read::<Trials>(file.as_bytes())?.seed, 7);
//! assert!(Format::Plan.read::<Trials>(file.as_bytes()).is_err());
//! # Ok::<(), document::ReadError>(())
//! ```

mod chance;
mod envelope;
mod format;
mod history;
mod numbers;
pub mod sort;
pub mod words;

pub use chance::Chance;
pub use envelope::{Envelope, ReadError, without_bom};
pub use format::Format;
pub use history::History;
pub use numbers::with_whole_numbers;

/// The largest file of any kind that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;
