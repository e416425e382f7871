//! A measurement in plain words.

use super::{Estimate, Record};
use crate::Illusion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// For a list: the effect, or that there was none.
    pub brief: String,
    pub headline: String,
    /// The interval, and the correction by the controls.
    pub detail: String,
}

impl Record {
    pub fn verdict(&self) -> Verdict {
        let (illusion, estimate) = (self.illusion, self.estimate());
        let [effect, low, high, context, control] =
            [estimate.effect, estimate.low, estimate.high, estimate.context, estimate.control]
                .map(|value| illusion.amount(value));
        let (brief, headline, interval) = if estimate.is_clear() {
            (effect, finding(illusion, estimate.effect), String::new())
        } else {
            let interval = format!(", which includes zero, so the difference of {effect} may be chance");
            ("no effect".to_owned(), "No effect was found this time.".to_owned(), interval)
        };
        let detail = format!(
            "The 95\u{a0}% interval runs from {low} to {high}{interval}. Your settings averaged {context} with the \
             context and {control} without it; the result is the difference."
        );
        Verdict { brief, headline, detail }
    }

    /// How this measurement stands to an earlier one of the same illusion.
    pub fn compared_with(&self, earlier: &Record) -> String {
        let (now, then) = (self.estimate(), earlier.estimate());
        let last = format!("Last time the result was {}", self.illusion.amount(then.effect));
        let margin = |estimate: Estimate| estimate.high - estimate.effect;
        // Two independent errors add in quadrature.
        match now.effect - then.effect {
            change if change.abs() <= margin(now).hypot(margin(then)) => {
                format!("{last}. The two agree, within their uncertainty.")
            }
            0.0.. => format!("{last}. This one is clearly higher."),
            _ => format!("{last}. This one is clearly lower."),
        }
    }
}

fn finding(illusion: Illusion, effect: f64) -> String {
    let (size, usual) = (illusion.amount(effect.abs()), effect > 0.0);
    let either = |more, less| if usual { more } else { less };
    let sentence = match illusion {
        Illusion::Ebbinghaus => format!(
            "With large planters around it, the medallion had to be {size} {} to look the same.",
            either("wider", "narrower")
        ),
        Illusion::MullerLyer => format!(
            "With its fins folded inward, the threshold had to be {size} {} to look the same.",
            either("longer", "shorter")
        ),
        Illusion::Zollner => format!("Under slanted paving, the rails had to be {size} out of true to look parallel."),
    };
    sentence + either("", " That is the opposite way from the usual effect.")
}
