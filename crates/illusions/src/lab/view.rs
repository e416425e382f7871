//! What the Lab is showing, which a tab keeps through a reload.

use std::collections::BTreeMap;

use document::{Format, ReadError};
use serde::{Deserialize, Serialize};

use super::{FreePlay, Lesson, Strengths, to_json};
use crate::Illusion;

const FORMAT: Format = Format::LabView;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    Welcome,
    /// The record with this id.
    Result(String),
    FreePlay,
    /// Where a teacher makes a link.
    Lesson,
    /// The pooled class.
    Class,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub illusion: Illusion,
    pub screen: Screen,
    pub(super) free_play: BTreeMap<Illusion, FreePlay>,
    /// What the last link asked for, until another illusion is chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub followed: Option<Lesson>,
    /// Of the link that a teacher is making.
    #[serde(default, skip_serializing_if = "Strengths::is_usual")]
    pub planned: Strengths,
}

impl Default for View {
    fn default() -> Self {
        Self {
            illusion: Illusion::Ebbinghaus,
            screen: Screen::Welcome,
            free_play: BTreeMap::new(),
            followed: None,
            planned: Strengths::default(),
        }
    }
}

impl View {
    /// The chosen illusion's settings.
    pub fn free_play(&self) -> FreePlay {
        self.free_play.get(&self.illusion).copied().unwrap_or_default().within_limits(self.illusion)
    }

    /// What is measured if the trials start now.
    pub fn lesson(&self) -> Lesson {
        let followed = self.followed.clone().filter(|lesson| lesson.illusion == self.illusion);
        followed.unwrap_or(Lesson::usual(self.illusion))
    }

    /// Whether the first screen draws its figure plain: a link brought the pupil here, who has not asked to see it.
    pub fn is_plain(&self) -> bool {
        self.illusion.wording().caution.is_some()
            && self.followed.as_ref().is_some_and(|it| it.illusion == self.illusion)
    }

    pub(super) fn may_trouble_eyes(&self) -> bool {
        match self.screen {
            Screen::Result(_) | Screen::Class => false,
            Screen::Welcome if self.is_plain() => false,
            _ => self.illusion.wording().caution.is_some(),
        }
    }

    pub fn to_json(&self) -> String {
        let is_classic = self.free_play.keys().chain([&self.illusion]).all(|illusion| illusion.is_classic())
            && !matches!(self.screen, Screen::Lesson | Screen::Class)
            && self.lesson().strengths.is_usual();
        to_json(FORMAT, self, is_classic)
    }

    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        FORMAT.read(text.as_bytes())
    }
}
