//! What a teacher asks a class to measure, and its link: `lab=ebbinghaus&strength=0.5,1`.

use document::sort::distinct;
use document::words::{excerpt, list};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::Strength;
use crate::Illusion;

const KEY: &str = "lab=";
/// Each takes about two minutes.
const MOST_STRENGTHS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LessonError {
    #[error("This link asks for “{0}”, which is no illusion of the Lab. The names are {names}.", names = names())]
    Illusion(String),
    #[error("This link asks for a strength of “{0}”. A strength is a number from 0 to 1, such as 0.5.")]
    Strength(String),
    #[error("This link asks for more than the limit of {MOST_STRENGTHS} strengths. Ask for one with fewer.")]
    TooMany,
}

fn names() -> String {
    list(&Illusion::all().map(Illusion::slug).collect::<Vec<_>>())
}

/// From one to five different strengths, weakest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Strength>")]
pub struct Strengths(Vec<Strength>);

impl Strengths {
    pub fn each(&self) -> &[Strength] {
        &self.0
    }

    /// With `strength` added or taken away, unless that would leave none or too many.
    pub fn toggled(&self, strength: Strength) -> Option<Self> {
        let others = self.0.iter().copied().filter(|&other| other != strength);
        Vec::from_iter(others.chain((!self.0.contains(&strength)).then_some(strength))).try_into().ok()
    }

    pub fn is_usual(&self) -> bool {
        self.0 == [Strength::FULL]
    }

    fn numbers(&self) -> Vec<String> {
        self.0.iter().map(Strength::to_string).collect()
    }
}

impl Default for Strengths {
    fn default() -> Self {
        Self(vec![Strength::FULL])
    }
}

impl TryFrom<Vec<Strength>> for Strengths {
    type Error = &'static str;

    fn try_from(strengths: Vec<Strength>) -> Result<Self, Self::Error> {
        let strengths = distinct(strengths);
        (1..=MOST_STRENGTHS).contains(&strengths.len()).then_some(Self(strengths)).ok_or("it needs 1 to 5 strengths")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub illusion: Illusion,
    pub strengths: Strengths,
}

impl Lesson {
    /// One measurement at full strength.
    pub fn usual(illusion: Illusion) -> Self {
        Self { illusion, strengths: Strengths::default() }
    }

    /// What follows `#`.
    pub fn to_link(&self) -> String {
        let link = format!("{KEY}{}", self.illusion.slug());
        if self.strengths.is_usual() { link } else { format!("{link}&strength={}", self.strengths.numbers().join(",")) }
    }

    /// Whether `fragment` is meant for the Lab, even if it cannot be read.
    pub fn is_link(fragment: &str) -> bool {
        plain(fragment).starts_with(KEY)
    }

    pub fn from_link(fragment: &str) -> Result<Self, LessonError> {
        let link = plain(fragment);
        let value = |key: &str| link.split(['&', '?']).find_map(|part| part.strip_prefix(key));
        let name = value(KEY).unwrap_or_default();
        let illusion = Illusion::named(name).ok_or_else(|| LessonError::Illusion(excerpt(name, 30)))?;
        let strength = |text: &str| {
            let strength = text.trim().parse::<f64>().ok().and_then(|number| Strength::try_from(number).ok());
            strength.ok_or_else(|| LessonError::Strength(excerpt(text, 30)))
        };
        let strengths = value("strength=").unwrap_or("1").split(',').map(strength).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { illusion, strengths: strengths.try_into().or(Err(LessonError::TooMany))? })
    }

    /// What a pupil is in for, in a sentence.
    pub fn outline(&self) -> String {
        match self.strengths.each() {
            [only] => format!("There are twelve trials{}, and they take about two minutes.", only.mention()),
            several => format!(
                "There are twelve trials at each of the strengths {}, and they take about {} minutes.",
                list(&self.strengths.numbers()),
                2 * several.len()
            ),
        }
    }
}

/// Undoes what messengers do to a link: they escape it, and take in the full stop after it.
fn plain(fragment: &str) -> String {
    let link = percent_decode_str(fragment).decode_utf8_lossy().to_lowercase();
    link.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != '=').to_owned()
}
