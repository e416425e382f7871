//! The command line, run as a user runs it. One binary, because each one takes seconds to link.

mod docs;
mod garden;
mod open;
mod overwriting;
mod pipes;
mod samples;
mod sandbox;
mod snapshots;
mod starts;
mod terrain;
mod tiles;
mod world;
