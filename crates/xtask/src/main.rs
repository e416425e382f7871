//! Internal to Illusion Garden: builds, tests and packs the project.

fn main() {}
