//! What is said about each illusion, in the notebook and in the lab.

use crate::Illusion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    pub title: &'static str,
    /// The figure, for someone who cannot see it.
    pub picture: &'static str,
    /// Its answers are A, B and "the same".
    pub question: &'static str,
    /// What the measurements show.
    pub truth: &'static str,
    /// Why the eye is fooled.
    pub why: &'static str,
    /// What to do in a trial.
    pub task: &'static str,
    /// The name of a trial's slider.
    pub adjustment: &'static str,
}

impl Illusion {
    pub const fn wording(self) -> Wording {
        match self {
            Self::Ebbinghaus => Wording {
                title: "Two medallions",
                picture: "Two red medallions, one in a ring of large planters and one in a ring of small ones.",
                question: "Which medallion is larger?",
                truth: "The two medallions are exactly the same size.",
                why: "The eye judges a size against what stands near it. Large, distant planters make a medallion \
                      seem to shrink, and a tight ring of small ones makes it swell. Knowing this does not make \
                      it stop.",
                task: "Make the two medallions look the same size.",
                adjustment: "Size",
            },
            Self::MullerLyer => Wording {
                title: "Brass thresholds",
                picture: "Two brass thresholds, one with fins that fold inward and one with fins that open outward.",
                question: "Which threshold is longer?",
                truth: "The two thresholds are exactly the same length.",
                why: "It is hard to see a line apart from the shape that it belongs to. Fins that open outward \
                      seem to draw its ends out with them, and fins that fold inward pull the ends in. They may \
                      also hint at the far and near corners of a building, which the eye corrects for distance.",
                task: "Make the two thresholds look the same length.",
                adjustment: "Length",
            },
            Self::Zollner => Wording {
                title: "The long walk",
                picture: "Two dark rails, crossed by paving marks that slant in opposite directions.",
                question: "At which end are the rails farther apart?",
                truth: "The two rails are exactly parallel.",
                why: "The eye exaggerates a sharp angle, so each rail seems to turn away from the marks that cross \
                      it. The marks slant one way on one rail and the other way on its neighbour. The two small \
                      errors add up, and the rails seem to spread.",
                task: "Make the two rails look parallel.",
                adjustment: "Angle",
            },
        }
    }

    /// The unit of a figure's difference.
    pub const fn unit(self) -> &'static str {
        match self {
            Self::Ebbinghaus | Self::MullerLyer => "%",
            Self::Zollner => "°",
        }
    }

    /// A difference as it is written in a sentence, such as `11 %` or `−1.4°`.
    pub fn amount(self, difference: f64) -> String {
        let places = usize::from(difference.abs() < 9.95);
        let figures = format!("{:.places$}", difference.abs());
        let sign = if difference <= -0.05 { "−" } else { "" };
        let space = if self == Self::Zollner { "" } else { "\u{a0}" };
        format!("{sign}{figures}{space}{}", self.unit())
    }
}
