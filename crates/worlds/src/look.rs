//! How a world is shown. None of it changes a pixel of the result.

use serde::{Deserialize, Serialize};

use crate::Error;

/// An illusion, drawn over the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Blooms,
    Trellis,
    Gates,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Blooms, Self::Trellis, Self::Gates];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Blooms => "Blooms",
            Self::Trellis => "Trellis",
            Self::Gates => "Gates",
        }
    }

    /// What is true of its targets, whatever they look like.
    pub const fn truth(self) -> &'static str {
        match self {
            Self::Blooms => "Every red centre is the same size (Ebbinghaus).",
            Self::Trellis => "The rails of each trellis are parallel (Zöllner).",
            Self::Gates => "Every brass shaft is the same length (Müller-Lyer).",
        }
    }
}

/// Recipes hold this as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// `None` is the pixel build: the untouched result.
    pub layer: Option<Layer>,
    /// How strongly the petals, strokes or fins show, from 0 to 1.
    pub context: f64,
    /// Removes the context, and remembers its strength.
    pub reveal_truth: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { layer: None, context: 1.0, reveal_truth: false }
    }
}

impl Look {
    pub fn context_opacity(self) -> f64 {
        if self.reveal_truth { 0.0 } else { self.context }
    }

    pub fn check(self) -> Result<(), Error> {
        if (0.0..=1.0).contains(&self.context) { Ok(()) } else { Err(Error::Context(self.context)) }
    }
}
