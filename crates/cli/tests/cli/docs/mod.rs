//! The manual tells the truth: its commands run, and what it names exists.

#[path = "../../../../xtask/src/chore.rs"]
mod chore;
mod commands;
mod manual;
mod names;
#[path = "../../../../xtask/src/steps.rs"]
mod steps;
mod tools;
