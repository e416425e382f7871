//! The solver's promises, each checked by a method that shares no code with it.

mod brute_force;
mod failures;
mod finishing;
mod narrowing;
mod rules;
mod settings;
mod stepping;
mod support;
mod whole_map;
