//! Internal to Illusion Garden: pictures, live growth and pixel worlds.
