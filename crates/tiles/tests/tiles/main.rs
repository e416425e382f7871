//! The tile sources, from their files to their maps. One binary, because each takes seconds to link.

mod folders;
mod labels;
mod lesson;
mod levels;
mod long_work;
mod map_rules;
mod opening;
mod pictures;
mod sketch;
mod states;
mod support;
mod terrain;
mod terrain_sets;
mod tiled_drawing;
mod tiled_json;
mod tileset_xml;
mod tmx;
mod tuning;
mod village;
mod work;
