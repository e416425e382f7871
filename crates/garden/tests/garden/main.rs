//! The garden's promises, each checked by a method of its own. One binary, because each one takes seconds to link.

mod collection;
mod editing;
mod files;
mod growth;
mod links;
mod monkey;
mod promises;
mod refusals;
mod replay;
mod support;
mod walking;
