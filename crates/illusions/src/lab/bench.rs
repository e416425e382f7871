//! Free play with one figure.

use crate::{Figure, Illusion, Placement};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bench {
    /// From 0 to 1.
    pub strength: f64,
    /// Within [`Bench::reach`] of zero.
    pub difference: f64,
    pub swapped: bool,
    /// Whether the measurements show.
    pub revealed: bool,
}

impl Default for Bench {
    fn default() -> Self {
        Self { strength: 1.0, difference: 0.0, swapped: false, revealed: false }
    }
}

impl Bench {
    /// The largest true difference, either way.
    pub const fn reach(illusion: Illusion) -> f64 {
        match illusion {
            Illusion::Ebbinghaus | Illusion::MullerLyer => 50.0,
            Illusion::Zollner => 10.0,
        }
    }

    pub fn figure(&self, illusion: Illusion) -> Figure {
        let placement = Placement::plain(illusion);
        Figure {
            illusion,
            strength: Some(self.strength),
            difference: self.difference,
            swapped: self.swapped,
            placement,
        }
    }

    /// What is really there, in a sentence.
    pub fn truth(&self, illusion: Illusion) -> String {
        if self.difference == 0.0 {
            return illusion.wording().truth.to_owned();
        }
        let size = illusion.amount(self.difference.abs());
        let side = |sides: [&'static str; 2]| sides[usize::from(self.swapped)];
        let sign = |words: [&'static str; 2]| words[usize::from(self.difference < 0.0)];
        match illusion {
            Illusion::Ebbinghaus => format!(
                "The {} medallion is {size} {} than the other.",
                side(["left", "right"]),
                sign(["wider", "narrower"])
            ),
            Illusion::MullerLyer => format!(
                "The {} threshold is {size} {} than the other.",
                side(["upper", "lower"]),
                sign(["longer", "shorter"])
            ),
            Illusion::Zollner => {
                format!("The rails {} by {size} towards the {}.", sign(["spread", "close"]), side(["left", "right"]))
            }
        }
    }

    pub(super) fn within_limits(self, illusion: Illusion) -> Self {
        let within = |value: f64, low, high| if value.is_nan() { 0.0 } else { value.clamp(low, high) };
        let reach = Self::reach(illusion);
        Self { strength: within(self.strength, 0.0, 1.0), difference: within(self.difference, -reach, reach), ..self }
    }
}
