//! What the lesson says.

use document::sort::distinct;
use mapgen::SIDE_NAMES;

use super::{Beat, Lesson};

impl Lesson {
    /// The last beat in words.
    pub fn narration(&self) -> String {
        let place = |cell: usize| format!("row {}, column {}", cell / Self::WIDTH + 1, cell % Self::WIDTH + 1);
        let undecided = || self.options.iter().map(Vec::len).filter(|count| *count > 1);
        match self.beat {
            Beat::Start => {
                "Each number counts the tiles that its cell could still become. The only rule is that edges \
                 which face each other carry the same label."
                    .into()
            }
            Beat::Picked { cell } => {
                let count = self.options[cell].len();
                let rank = match undecided().min() {
                    Some(fewest) if fewest < count => {
                        format!("The solver would take a cell with {fewest}, but any will do.")
                    }
                    _ => "No cell has fewer, so a guess here is the least likely to go wrong.".into(),
                };
                format!(
                    "The cell at {} has {count} options. {rank} Choose its tile, or leave it to chance.",
                    place(cell)
                )
            }
            Beat::Collapsed { cell, tile } => {
                let [top, right, bottom, left] = self.tileset.edges(tile).cloned().unwrap_or_default();
                let next = if self.untold.is_empty() {
                    "Its neighbours already agree."
                } else {
                    "Its neighbours must now agree."
                };
                format!(
                    "The cell at {} is decided: {top} on top, {right} on the right, {bottom} below and {left} on the \
                 left. {next}",
                    place(cell)
                )
            }
            Beat::Narrowed { cell, ref struck, side } => {
                let side = side as usize;
                let labels = distinct(struck.iter().filter_map(|tile| Some(self.tileset.edges(*tile)?[side].as_str())));
                let (labels, left) = (labels.join(" or "), self.options[cell].len());
                let beyond = ["above", "to the right", "below", "to the left"][side];
                format!(
                    "The cell at {} falls from {} to {left}. The cell {beyond} can no longer show {labels} on their \
                 shared edge, so every tile with {labels} on its {} is struck out.",
                    place(cell),
                    left + struck.len(),
                    SIDE_NAMES[side]
                )
            }
            Beat::Contradiction { cell } => format!(
                "No tile fits at {}: a contradiction. The solver takes back the choice that led there, and rules \
                 it out.",
                place(cell)
            ),
            Beat::Done if self.options.iter().all(|options| options.len() == 1) => {
                "Every cell is decided and every edge agrees. That is the whole algorithm: pick, collapse, \
                 propagate, repeat."
                    .into()
            }
            Beat::Done => "These tiles cannot fill the grid. Add a tile, or let one turn.".into(),
        }
    }
}
