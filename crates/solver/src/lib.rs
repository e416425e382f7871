//! Wave Function Collapse that is fast, repeatable and repairs its contradictions.
//!
//! This grows a dungeon from a small sample, with a wall along the top and one connected floor:
//!
//! ```
//! use illusion_garden_solver::{Connected, Grid, Learning, Outcome, Rules, Sample, Settings, Side, Solver};
//!
//! const FLOOR: u32 = 0;
//! const WALL: u32 = 1;
//! let values = [
//!     1, 1, 0, 1, 1,
//!     1, 0, 0, 0, 1,
//!     0, 0, 0, 0, 0,
//!     1, 0, 0, 0, 1,
//!     1, 1, 0, 1, 1,
//! ];
//! let sample = Sample { width: 5, height: 5, values: &values };
//! let rules = Rules::learn(&[sample], Learning { window: 2, symmetry: 8, wrap: true })?;
//!
//! let grid = Grid::new(40, 20);
//! let mut solver = Solver::new(&rules, grid, Settings::new(7))?;
//! solver.restrict_values(grid.edge(Side::North), 0, |value| value == WALL);
//! solver.constrain(1, Connected::region(&[FLOOR]));
//! assert_eq!(solver.run(), Outcome::Solved);
//!
//! for row in solver.values().chunks(grid.width()) {
//!     let line: String = row.iter().map(|&value| if value == Some(WALL) { '#' } else { '.' }).collect();
//!     println!("{line}");
//! }
//! # Ok::<(), illusion_garden_solver::Error>(())
//! ```
//!
//! # Words
//!
//! - A **cell** is a place in the output. Cells are numbered row by row from the top left.
//! - A **value** is what a cell shows: your number for a colour or a tile.
//! - A **state** is what the solver chooses: a tile, or an N × N pattern of values. The states that
//!   a cell has left are its **options**.
//! - A **tag** is your number for a restriction or a [`Constraint`]. Failures name tags.
//!
//! A [`Grid`] always counts the output's cells. A cell's state is the pattern whose top left corner
//! lies on it. On an axis that does not wrap, the last N − 1 cells have no room for a pattern of
//! their own. They share the last one that fits, and events name only that pattern's corner.
//!
//! # What a seed promises
//!
//! One version of this crate gives the same result for the same input and seed on every platform,
//! however the run is stepped or watched. Budgets count work, never time.

#![warn(missing_docs)]

mod bits;
mod constraint;
mod error;
mod grid;
mod layout;
mod random;
mod report;
mod rules;
mod search;
mod settings;
mod solver;
mod wave;

pub use constraint::{Amount, Connected, Constraint, Map, Selection};
pub use error::Error;
pub use grid::{Grid, Side};
pub use report::{Conflict, Event, Outcome, Progress};
pub use rules::{Learning, Rules, Sample};
pub use settings::{Heuristic, Limit, Settings, Strategy};
pub use solver::Solver;

/// The most tiles or patterns that [`Rules`] may have.
pub const MAX_STATES: usize = 16_384;

/// The most cells along one side of a [`Grid`].
pub const MAX_SIDE: usize = 2_048;
