//! Internal to Illusion Garden: tile samples, edge labels, tilesets and Tiled maps.
