//! The garden's promises, each checked by a method of its own. One binary, because each one takes seconds to link.

mod challenge;
mod collection;
mod districts;
mod editing;
mod figures;
mod files;
mod gentleness;
mod growth;
mod guide;
mod links;
mod losses;
mod measures;
mod monkey;
mod paths;
mod presets;
mod promises;
mod quickness;
mod refusals;
mod replay;
mod storage;
mod support;
mod undo;
mod variety;
mod visits;
mod walking;
