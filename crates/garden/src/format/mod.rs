//! The stored forms of a plan, and what all our JSON files share.

mod link;
pub(crate) mod packing;
mod plan_file;
mod reading;

pub use link::is_link;
pub(crate) use plan_file::PlanFile;
use serde::Deserialize;
use serde_json::error::Category;

use crate::words::excerpt;

pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Why a file or a link was not read. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("This file is larger than the limit of 64 MiB. Choose a file that Illusion Garden saved.")]
    TooLarge,
    #[error("This file is empty. Save or download it again.")]
    Empty,
    #[error("This file is cut short: it ends in the middle of its data. Save or download it again.")]
    CutShort,
    #[error("This file is not UTF-8 text. Choose a .json file that Illusion Garden saved, or save it again as UTF-8.")]
    NotText,
    #[error("This file is not valid JSON ({0}). Choose a file that Illusion Garden saved, or mend that place.")]
    NotJson(String),
    #[error("This is not a {expected}: {found}. Choose a file made by {made_by}.")]
    OtherKind { expected: &'static str, found: String, made_by: &'static str },
    #[error("This is a collection of gardens, not a single plan. Use Import in My gardens.")]
    IsCollection,
    #[error("This file holds no garden. Open it in {0}.")]
    Elsewhere(&'static str),
    #[error(
        "This {what} is from a newer version of Illusion Garden (format version {version}). Open it with that one."
    )]
    Newer { what: &'static str, version: u64 },
    #[error("This {what} is inconsistent: {flaw}. Mend that, or use another copy.")]
    Inconsistent { what: &'static str, flaw: String },
    #[error(
        "This plan is inconsistent: {0}. To grow a garden that fits, use `illusion-garden garden --from` with `--seed`."
    )]
    Unmet(String),
    #[error("This link is longer than the limit of 64 KiB. Ask for it again, or for the plan file.")]
    LinkTooLong,
    #[error("There is no garden in this text. Paste the whole link or code that Copy link gave.")]
    NotALink,
    #[error("This link is damaged or cut short. Copy the whole of it, or ask for it again.")]
    DamagedLink,
}

/// One of our kinds of JSON file.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub format: &'static str,
    pub version: u64,
    name: &'static str,
    made_by: &'static str,
}

pub(crate) const PLAN: Kind =
    Kind { format: "illusion-garden-plan", version: 1, name: "garden plan", made_by: "Save plan" };
pub(crate) const COLLECTION: Kind =
    Kind { format: "illusion-garden-collection", version: 1, name: "collection", made_by: "Export collection" };

#[derive(Default, Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<serde_json::Number>,
}

impl Kind {
    /// Reads a file of this kind. Its format and version are judged before anything else in it.
    pub fn read<'a, T: Deserialize<'a>>(self, bytes: &'a [u8]) -> Result<T, ReadError> {
        let text = text(bytes)?;
        let header = match serde_json::from_str(text) {
            Ok(header) => header,
            Err(error) => match error.classify() {
                Category::Eof => return Err(ReadError::CutShort),
                Category::Data if text.trim_start().starts_with('{') => {
                    return Err(self.inconsistent(error));
                }
                Category::Data => Header::default(),
                Category::Syntax | Category::Io => {
                    return Err(ReadError::NotJson(error.to_string()));
                }
            },
        };
        self.check(header)?;
        serde_json::from_str(text).map_err(|error| self.inconsistent(error))
    }

    fn check(self, header: Header) -> Result<(), ReadError> {
        let other_kind = |found| ReadError::OtherKind { expected: self.name, found, made_by: self.made_by };
        match header.format.as_deref() {
            Some(format) if format == self.format => {}
            Some(format) if format == COLLECTION.format => return Err(ReadError::IsCollection),
            Some("illusion-garden-recipe") => {
                return Err(ReadError::Elsewhere("Sample worlds, or with the world command"));
            }
            Some("illusion-garden-labels" | "illusion-garden-tile-map" | "illusion-garden-tiles-workspace") => {
                return Err(ReadError::Elsewhere("Tiles"));
            }
            Some(format) => {
                return Err(other_kind(format!("its format is {:?}", excerpt(format, 60))));
            }
            None => return Err(other_kind("it has no \"format\" field".to_owned())),
        }
        match header.version.and_then(|version| version.as_u64()) {
            Some(version) if version > self.version => Err(ReadError::Newer { what: self.name, version }),
            Some(1..) => Ok(()),
            _ => Err(self.inconsistent("its \"version\" must be a whole number from 1")),
        }
    }

    pub fn inconsistent(self, flaw: impl ToString) -> ReadError {
        ReadError::Inconsistent { what: self.name, flaw: excerpt(&flaw.to_string(), 300) }
    }
}

fn text(bytes: &[u8]) -> Result<&str, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = str::from_utf8(bytes)
        .map_err(|error| if error.error_len().is_none() { ReadError::CutShort } else { ReadError::NotText })?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() { Err(ReadError::Empty) } else { Ok(text) }
}
