//! Saying the trick: what to look for, and how far the viewer has got in comparing two targets.

use super::comparison::{Target, chosen, slide};
use super::view::{View, centre};
use document::sort::Sort;
use garden::Garden;
use illusions::Illusion;
use kurbo::Point;
use scene::Scene;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Comparison {
    #[default]
    None,
    /// It waits for a second target of the kind.
    Chosen(Target),
    /// A copy of the first slides onto the second.
    Pair(Target, Target),
}

/// What is said about one kind of target.
pub struct TrickWords {
    pub claim: &'static str,
    pub ask_for_second: &'static str,
    pub proof: &'static str,
}

impl Comparison {
    /// After a tap on `target`, or on no target.
    #[must_use]
    pub fn choose(self, target: Option<Target>) -> Self {
        match (self, target) {
            (Self::Chosen(first), Some(second)) if first != second && first.illusion() == second.illusion() => {
                Self::Pair(first, second)
            }
            (_, target) => target.map_or(Self::None, Self::Chosen),
        }
    }

    /// The pair near `point` that shows the trick best: discs before rods before rails, in contexts that differ.
    pub fn example(garden: &Garden, point: Point) -> Self {
        let mut near: Vec<_> = garden.size.positions().collect();
        near.stable_sort_by_key(|&pos| centre(pos).distance_squared(point) as u64);
        let pair = |illusion| {
            let hosts = near.iter().filter(|&&pos| garden.illusion_at(pos) == Some(illusion));
            let targets: Vec<_> =
                hosts.filter_map(|&pos| Some((Target::in_cell(garden, pos)?, garden[pos].context))).take(24).collect();
            let &(first, context) = targets.first()?;
            let others = targets.iter().filter(|(target, _)| *target != first);
            Some(Self::Pair(first, others.min_by_key(|(_, other)| *other == context)?.0))
        };
        [Illusion::Ebbinghaus, Illusion::MullerLyer, Illusion::Zollner].into_iter().find_map(pair).unwrap_or_default()
    }

    pub fn words(self) -> Option<&'static TrickWords> {
        let (Self::Chosen(target) | Self::Pair(target, _)) = self else { return None };
        Some(match target.illusion() {
            Illusion::Ebbinghaus => &TrickWords {
                claim: "Every red disc is the same size.",
                ask_for_second: "Now tap another red disc.",
                proof: "An exact fit, whatever planters stand round them.",
            },
            Illusion::MullerLyer => &TrickWords {
                claim: "Every brass rod is the same length.",
                ask_for_second: "Now tap another brass rod.",
                proof: "An exact fit, whichever way the fins point.",
            },
            _ => &TrickWords {
                claim: "Every pair of dark rails is parallel.",
                ask_for_second: "Now tap another pair of rails.",
                proof: "The same gap from end to end, however the marks slant.",
            },
        })
    }

    /// `progress` is how far the copy has slid, from 0 to 1.
    pub fn scene(self, progress: f64, view: View) -> Scene {
        match self {
            Self::None => Scene::default(),
            Self::Chosen(target) => chosen(target, view),
            Self::Pair(from, onto) => slide(from, onto, progress, view),
        }
    }
}
