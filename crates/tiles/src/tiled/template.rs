//! Writing maps: everything of a TMX file but its cells.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use indexmap::IndexSet;
use raster::{Colour, Picture, Position};
use roxmltree::Node;
use scene::escape_xml;

use super::gid::Gid;
use super::images::{EMBEDDED, image_file};
use super::json;
use super::layers::Stack;
use super::sheet::Sheets;
use crate::files::File;
use crate::layout::Layout;
use crate::tile::{Tile, TileMap};
use crate::xml::{self, children, copy, lacking, optional};

/// Keeps what an export says of itself apart from the properties of the user's map.
const NOTE_PREFIX: &str = "illusion-garden-";
/// What Tiled writes of every map. The versions are those of the Tiled that exports are tested with.
const MAP_DEFAULTS: [(&str, &str); 4] =
    [("version", "1.8"), ("tiledversion", "1.8.2"), ("orientation", "orthogonal"), ("renderorder", "right-down")];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Template {
    /// Those of `<map>`, but for its size and its next ids.
    attributes: String,
    /// Each `<property>` of the map, but for the notes of an earlier export.
    properties: String,
    body: Vec<Piece>,
    next_layer_id: u64,
    images: Vec<File>,
    /// Whether the source has every tileset that it lists, with each picture in a file.
    pub(crate) is_all_in_files: bool,
    /// One for each tile.
    pub(crate) stacks: Vec<Stack>,
}

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Text(String),
    Layer {
        attributes: String,
        properties: String,
    },
    /// The place for the objects of the layer with this name.
    Objects(String),
}

/// Points for an export. They go into the source's object layer of this name, or else into a new one on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectLayer {
    pub name: String,
    /// Each one's name, and the cell in whose middle it lies.
    pub points: Vec<(String, Position)>,
}

/// A TMX file, and the pictures to put in the same folder.
pub struct Tmx {
    pub map: String,
    pub images: Vec<File>,
}

impl Tmx {
    /// The same map as a TMJ file, which needs the same pictures.
    pub fn to_json(&self) -> Result<String> {
        json::from_xml(&self.map)
    }
}

impl Template {
    /// Keeps the tilesets, groups, layers and properties of a map. Objects and image layers belong
    /// to places in the old map, so object layers are emptied and image layers are left out.
    pub(crate) fn of_map(map: Node, Sheets(sheets): Sheets, stacks: Vec<Stack>) -> Self {
        let mut properties = String::new();
        let is_own = |node: &Node| !node.attribute("name").is_some_and(|name| name.starts_with(NOTE_PREFIX));
        let listed = children(map, "properties").flat_map(|list| list.children()).filter(is_own);
        listed.for_each(|node| copy(node, &|_| None, &mut properties));
        let is_layer = |node: &Node| ["layer", "group", "objectgroup"].contains(&node.tag_name().name());
        let in_map = |node: &Node| !node.parent().is_some_and(|parent| parent.has_tag_name("tile"));
        let last_id = map.descendants().filter(is_layer).filter(in_map).filter_map(id).max();
        let mut template = Self {
            attributes: lacking(map, &MAP_DEFAULTS)
                + &xml::attributes(map, &["width", "height", "infinite", "nextlayerid", "nextobjectid"]),
            properties,
            body: vec![Piece::Text(sheets.iter().map(|sheet| sheet.xml.as_str()).collect())],
            next_layer_id: last_id.unwrap_or(0) + 1,
            images: Vec::new(),
            is_all_in_files: sheets.len() == children(map, "tileset").count()
                && sheets.iter().flat_map(|sheet| &sheet.images).all(|image| !image.name.starts_with(EMBEDDED)),
            stacks,
        };
        let mut names = IndexSet::new();
        template.images.extend(sheets.into_iter().flat_map(|it| it.images).filter(|it| names.insert(it.name.clone())));
        template.outline(map);
        template
    }

    fn outline(&mut self, parent: Node) {
        for node in parent.children() {
            let tag = node.tag_name().name();
            if !["layer", "group", "objectgroup"].contains(&tag) {
                continue;
            }
            let id = id(node).unwrap_or(self.next_layer_id);
            self.next_layer_id = self.next_layer_id.max(id + 1);
            let own = xml::attributes(node, &["id", "width", "height"]);
            let attributes = format!(" id=\"{id}\"{}{own}", lacking(node, &[("name", "")]));
            let mut properties = String::new();
            children(node, "properties").for_each(|list| copy(list, &|_| None, &mut properties));
            if tag == "layer" {
                self.body.push(Piece::Layer { attributes, properties });
                continue;
            }
            self.body.push(Piece::Text(format!("<{tag}{attributes}>\n{properties}")));
            match tag {
                "group" => self.outline(node),
                _ => self.body.push(Piece::Objects(node.attribute("name").unwrap_or_default().into())),
            }
            self.body.push(Piece::Text(format!("</{tag}>\n")));
        }
    }

    /// One layer, and one picture that holds every tile in order.
    pub(crate) fn of_tiles(tiles: &[Tile]) -> Result<Self> {
        let (width, height, count) = (tiles[0].art.width, tiles[0].art.height, tiles.len());
        let columns = (count * height).div_ceil(width).isqrt().clamp(1, count);
        let (sheet_width, sheet_height) = (columns * width, count.div_ceil(columns) * height);
        raster::check_writable(sheet_width, sheet_height)?;
        let mut sheet = Picture::filled(sheet_width, sheet_height, Colour::CLEAR);
        let mut names = String::new();
        for (id, tile) in tiles.iter().enumerate() {
            sheet.paste(&tile.art, id % columns * width, id / columns * height);
            let name = format!(r#"<property name="name" value="{}"/>"#, escape_xml(&tile.name));
            _ = writeln!(names, r#"<tile id="{id}"><properties>{name}</properties></tile>"#);
        }
        let image = image_file("tiles.png", sheet.into_png().into());
        let size = format!(r#"tilewidth="{width}" tileheight="{height}""#);
        // Tiled counts the blank places in the last row too.
        let tileset = format!(
            "<tileset firstgid=\"1\" name=\"tiles\" {size} tilecount=\"{}\" columns=\"{columns}\">\n\
             <image source=\"{}\" width=\"{sheet_width}\" height=\"{sheet_height}\"/>\n\
             {names}</tileset>\n",
            count.next_multiple_of(columns),
            image.name
        );
        let layer = Piece::Layer { attributes: r#" id="1" name="Tiles""#.into(), properties: "".into() };
        Ok(Self {
            attributes: MAP_DEFAULTS.map(|(name, value)| format!(" {name}=\"{value}\"")).concat() + " " + &size,
            properties: String::new(),
            body: vec![Piece::Text(tileset), layer],
            next_layer_id: 2,
            images: vec![image],
            is_all_in_files: true,
            stacks: (1..=count as u32).map(|id| vec![Gid::new(id)]).collect(),
        })
    }

    pub(crate) fn fill(&self, map: &TileMap, layout: Layout, notes: &[(&str, String)], objects: &[ObjectLayer]) -> Tmx {
        let size = format!(r#"width="{}" height="{}""#, map.width, map.height);
        let (mut points, next_object_id) = points(objects, layout);
        let (mut body, mut layer, mut next_layer_id) = (String::new(), 0, self.next_layer_id);
        for piece in &self.body {
            match piece {
                Piece::Text(piece) => body += piece,
                Piece::Objects(name) => body.extend(points.get_mut(name.as_str()).map(std::mem::take)),
                Piece::Layer { attributes, properties } => {
                    _ = write!(body, "<layer{attributes} {size}>\n{properties}<data encoding=\"csv\">");
                    for (cell, tile) in map.cells.iter().enumerate() {
                        let gid = tile.map_or(0, |tile| self.stacks[tile as usize][layer].stored());
                        let comma = if cell > 0 { "," } else { "" };
                        let newline = if cell % map.width == 0 { "\n" } else { "" };
                        _ = write!(body, "{comma}{newline}{gid}");
                    }
                    body += "\n</data>\n</layer>\n";
                    layer += 1;
                }
            }
        }
        for (name, points) in points.into_iter().filter(|(_, points)| !points.is_empty()) {
            _ = writeln!(
                body,
                "<objectgroup id=\"{next_layer_id}\" name=\"{}\">\n{points}</objectgroup>",
                escape_xml(name)
            );
            next_layer_id += 1;
        }
        let note = |(name, value): &(&str, String)| {
            format!("<property name=\"{NOTE_PREFIX}{name}\" value=\"{}\"/>\n", escape_xml(value))
        };
        let head = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <map{} {size} infinite=\"0\" nextlayerid=\"{next_layer_id}\" nextobjectid=\"{next_object_id}\">\n\
             <properties>{}{}</properties>\n",
            self.attributes,
            self.properties,
            String::from_iter(notes.iter().map(note))
        );
        body.insert_str(0, &head);
        Tmx { map: body + "</map>\n", images: self.images.clone() }
    }
}

fn id(layer: Node) -> Option<u64> {
    optional::<u32>(layer, "id").ok()?.filter(|&id| id > 0).map(u64::from)
}

/// The `<object>` elements of each layer by its name, and the next id.
fn points(layers: &[ObjectLayer], layout: Layout) -> (BTreeMap<&str, String>, usize) {
    // An isometric map measures both its axes in heights of a tile.
    let unit = if layout.is_isometric { [layout.cell[1]; 2] } else { layout.cell };
    let (mut texts, mut id) = (BTreeMap::<_, String>::new(), 1);
    for layer in layers {
        for (name, (x, y)) in &layer.points {
            let [x, y] = [(x, unit[0]), (y, unit[1])].map(|(&cell, unit)| (cell as f64 + 0.5) * unit as f64);
            let text = texts.entry(layer.name.as_str()).or_default();
            _ = writeln!(text, r#"<object id="{id}" name="{}" x="{x}" y="{y}"><point/></object>"#, escape_xml(name));
            id += 1;
        }
    }
    (texts, id)
}
