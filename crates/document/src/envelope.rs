//! The `format` and `version` that open each of our JSON files.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::words::excerpt;
use crate::{Format, MAX_FILE_BYTES, with_whole_numbers};

/// Why a file was not read.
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
    #[error("This is not a {}: {found}. Choose a file made by {}.", wanted.about().noun, wanted.about().made_by)]
    Foreign { wanted: Format, found: String },
    #[error("This is a {} ({found}), not a {}. {}.", found.about().noun, wanted.about().noun, found.about().directions)]
    OtherFormat { wanted: Format, found: Format },
    #[error(
        "This {} is from a newer version (format version {version}). Open it in a newer Illusion Garden.",
        format.about().noun
    )]
    Newer { format: Format, version: u64 },
    #[error("This {} is inconsistent: {flaw}. Mend that, or use another copy.", format.about().noun)]
    Inconsistent { format: Format, flaw: String },
}

/// A file's contents, after its format and version.
#[derive(Serialize)]
pub struct Envelope<T> {
    format: String,
    /// Raise it only when the contents hold something that an older reader would misread or refuse.
    pub version: u32,
    #[serde(flatten)]
    contents: T,
}

impl<T: Serialize> Envelope<T> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("the contents are plain data")
    }

    /// Indented, with a newline at the end.
    pub fn to_pretty_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("the contents are plain data") + "\n"
    }
}

#[derive(Default, Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<serde_json::Number>,
}

impl Format {
    /// At version 1. `contents` is a struct.
    pub fn wrap<T>(self, contents: T) -> Envelope<T> {
        Envelope { format: self.to_string(), version: 1, contents }
    }

    /// The format that a file names, if it is one of ours.
    pub fn of(file: &[u8]) -> Option<Self> {
        // A picture is not worth turning into text.
        let file = Some(without_bom(file)).filter(|file| file.trim_ascii_start().starts_with(b"{"))?;
        Self::named(&serde_json::from_str::<Header>(&String::from_utf8_lossy(file)).ok()?.format?)
    }

    /// Reads a file of this format. Its format and version are judged before anything else in it.
    pub fn read<T: DeserializeOwned>(self, file: &[u8]) -> Result<T, ReadError> {
        let text = with_whole_numbers(text(file)?);
        self.check_header(&text)?;
        serde_json::from_str(&text).map_err(|error| self.inconsistent(error))
    }

    /// For a flaw in the contents.
    pub fn inconsistent(self, flaw: impl ToString) -> ReadError {
        ReadError::Inconsistent { format: self, flaw: excerpt(&flaw.to_string(), 300) }
    }

    fn check_header(self, text: &str) -> Result<(), ReadError> {
        let Header { format, version } = serde_json::from_str(text).or_else(|error| match error.classify() {
            Category::Eof => Err(ReadError::CutShort),
            Category::Data if text.trim_start().starts_with('{') => Err(self.inconsistent(error)),
            Category::Data => Ok(Header::default()),
            Category::Syntax | Category::Io => Err(ReadError::NotJson(error.to_string())),
        })?;
        let foreign = |found| Err(ReadError::Foreign { wanted: self, found });
        match format.map(|name| Self::named(&name).ok_or(name)) {
            Some(Ok(found)) if found != self => return Err(ReadError::OtherFormat { wanted: self, found }),
            Some(Err(name)) => return foreign(format!("its format is {:?}", excerpt(&name, 60))),
            None if !self.is_handwritten() => return foreign("it has no \"format\" field".to_owned()),
            _ => {}
        }
        match version.map_or(self.is_handwritten().then_some(1), |version| version.as_u64()) {
            Some(version) if version > self.about().newest.into() => Err(ReadError::Newer { format: self, version }),
            Some(1..) => Ok(()),
            _ => Err(self.inconsistent("its \"version\" must be a whole number from 1")),
        }
    }
}

pub fn without_bom(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file)
}

fn text(file: &[u8]) -> Result<&str, ReadError> {
    if file.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = str::from_utf8(without_bom(file))
        .map_err(|error| if error.error_len().is_none() { ReadError::CutShort } else { ReadError::NotText })?;
    if text.trim().is_empty() { Err(ReadError::Empty) } else { Ok(text) }
}
