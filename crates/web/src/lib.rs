//! Internal to Illusion Garden: the page.
