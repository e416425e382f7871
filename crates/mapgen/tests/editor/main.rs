//! Whole visits to the editor, with its worker and its storage. Each test runs in Sample worlds and in Tiles.

/// Makes a test of each generic function for each kind of source.
macro_rules! in_both {
    ($($test:ident),* $(,)?) => {
        mod in_worlds {
            $(#[test] fn $test() { super::$test::<worlds::PixelSource>() })*
        }
        mod in_tiles {
            $(#[test] fn $test() { super::$test::<tiles::workspace::TileSource>() })*
        }
    };
}

mod carrying;
mod choosing;
mod monkey;
#[allow(dead_code)]
#[path = "../../../worlds/tests/worlds/support.rs"]
mod pixels;
mod random_edits;
mod results;
mod undo;
mod visit;
mod workspaces;
