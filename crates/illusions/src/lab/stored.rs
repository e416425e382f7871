//! The JSON that the browser keeps for the Lab: an object that names its format and version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is damaged ({0})")]
    Damaged(#[from] serde_json::Error),
    #[error("it is not a measurement")]
    OtherKind,
    #[error("it comes from a newer version of Illusion Garden")]
    Newer,
    #[error("its trials are not the twelve of a measurement")]
    Trials,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: String,
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub(super) fn write(format: &str, contents: &impl Serialize) -> String {
    serde_json::to_string(&Stored { format: format.to_owned(), version: VERSION, contents }).expect("it is plain data")
}

pub(super) fn read<T: DeserializeOwned>(format: &str, text: &str) -> Result<T, RecordError> {
    match serde_json::from_str(text)? {
        Stored::<()> { format: other, .. } if other != format => Err(RecordError::OtherKind),
        Stored { version, .. } if version > VERSION => Err(RecordError::Newer),
        Stored { .. } => Ok(serde_json::from_str(text)?),
    }
}
