//! The `format` and `version` that open each of our JSON files.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("This is not a valid {0} file: {1}. Mend it there, or save it again.")]
    Invalid(&'static str, serde_json::Error),
    #[error("This file is not UTF-8 text. Save it as UTF-8 and try again.")]
    Encoding,
    #[error("This file's format is {found:?}. {}", directions(found, wanted))]
    Format { found: String, wanted: &'static str },
    #[error("This file is version {found}, and this copy reads up to {known}. Open it in a newer Illusion Garden.")]
    Version { found: u32, known: u32 },
}

fn directions(found: &str, wanted: &str) -> String {
    let workspace = match found.strip_prefix("illusion-garden-") {
        Some("plan" | "collection") => "Garden, or with the garden command",
        Some("recipe") => "Sample worlds, or with the world command",
        Some("labels" | "tile-map" | "tiles-workspace") if wanted.ends_with("recipe") => "Tiles",
        _ => return format!("Choose an {wanted} file."),
    };
    format!("Open it in {workspace}.")
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

/// Reads a file of this format, at this version or an earlier one. A file typed without the two
/// fields is taken for version 1.
pub fn read<T: DeserializeOwned>(file: &[u8], format: &'static str, version: u32) -> Result<T, JsonError> {
    serde_json::from_str(checked(file, format, version)?).map_err(|error| JsonError::Invalid(format, error))
}

/// The `format` that a file names, if it is one of ours.
pub fn format_of(file: &[u8]) -> Option<String> {
    serde_json::from_slice::<Header>(without_bom(file)).ok()?.format
}

pub fn without_bom(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file)
}

fn checked<'a>(file: &'a [u8], format: &'static str, known: u32) -> Result<&'a str, JsonError> {
    let text = str::from_utf8(without_bom(file)).map_err(|_| JsonError::Encoding)?;
    match serde_json::from_str(text).map_err(|error| JsonError::Invalid(format, error))? {
        Header { format: Some(found), .. } if found != format => Err(JsonError::Format { found, wanted: format }),
        Header { version: Some(found), .. } if found > known => Err(JsonError::Version { found, known }),
        _ => Ok(text),
    }
}
