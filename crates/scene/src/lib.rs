//! Internal to Illusion Garden: a display list, and its SVG and PNG back ends.
