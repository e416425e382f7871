//! Grow illusion gardens, pixel worlds and tile maps from the command line.

fn main() {}
