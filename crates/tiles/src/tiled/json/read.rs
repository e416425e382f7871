//! A JSON map or tileset as the XML that Tiled would save for it.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use document::{with_whole_numbers, without_bom};
use scene::escape_xml;
use serde_json::value::RawValue;

use super::{IMAGE, LAYERS, LISTS, OUTLINES, PARTS, SHAPES};
use crate::xml::{self, MAX_DEPTH, TRANSLATED};

/// Values stay text until they are needed, so that a layer takes no more memory than its file.
type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Whether a file is a JSON map or tileset, whole or damaged.
pub fn is_tiled_json(file: &[u8]) -> bool {
    let file = without_bom(file).trim_ascii_start();
    let has_key =
        |has: &dyn Fn(&str) -> bool| ["tilewidth", "tilesets", "layers"].into_iter().any(has) && !has("format");
    file.starts_with(b"{") && {
        let text = String::from_utf8_lossy(file);
        match serde_json::from_str::<Fields>(&text) {
            Ok(fields) => has_key(&|key| fields.contains_key(key)),
            Err(_) => has_key(&|key| text.contains(&format!("\"{key}\""))),
        }
    }
}

/// Any other file stays as it is.
pub(crate) fn as_xml(file: Arc<[u8]>) -> Result<Arc<[u8]>> {
    if !is_tiled_json(&file) {
        return Ok(file);
    }
    let text = with_whole_numbers(xml::text(&file)?);
    let root: Fields = serde_json::from_str(&text)
        .map_err(|error| anyhow!("This is not valid JSON ({error}). Mend it, or save it again from Tiled."))?;
    let is_map = ["layers", "tilesets"].iter().any(|key| root.contains_key(*key));
    let mut writer = Writer { xml: TRANSLATED.into(), depth: 0 };
    writer.element(if is_map { "map" } else { "tileset" }, root)?;
    Ok(writer.xml.into_bytes().into())
}

fn fields<'a>(key: &str, value: &'a RawValue) -> Result<Fields<'a>> {
    serde_json::from_str(value.get()).map_err(|_| anyhow!("{key:?} lacks an object where one belongs. Correct it."))
}

fn items<'a>(key: &str, value: Option<&'a RawValue>) -> Result<Vec<&'a RawValue>> {
    let list = serde_json::from_str::<Option<_>>(value.map_or("null", RawValue::get));
    Ok(list.map_err(|_| anyhow!("{key:?} is not a list. Correct it."))?.unwrap_or_default())
}

/// The text of a string, a number or a truth value.
fn scalar(value: &RawValue) -> Option<String> {
    match value.get().as_bytes()[0] {
        b'"' => serde_json::from_str(value.get()).ok(),
        b'{' | b'[' | b'n' => None,
        _ => Some(value.get().to_owned()),
    }
}

fn take(object: &mut Fields, key: &str) -> Option<String> {
    object.remove(key).and_then(scalar)
}

fn attribute(name: &str, value: Option<String>) -> String {
    value.map(|value| format!(" {name}=\"{}\"", escape_xml(&value))).unwrap_or_default()
}

/// Takes every field that XML has as an attribute.
fn attributes(object: &mut Fields) -> Result<String> {
    let mut text = String::new();
    for key in ["wangid", "terrain"].into_iter().filter(|key| object.contains_key(*key)).collect::<Vec<_>>() {
        let colours = items(key, object.remove(key))?.into_iter().map(|it| it.get().replace("-1", ""));
        text += &attribute(key, Some(Vec::from_iter(colours).join(",")));
    }
    let is_name =
        |key: &str| !key.is_empty() && !key.starts_with("xml") && key.bytes().all(|it| it.is_ascii_lowercase());
    for (key, value) in object.iter().filter(|(key, _)| is_name(key)) {
        text += &match value.get() {
            "true" => attribute(key, Some("1".into())),
            "false" => attribute(key, Some("0".into())),
            _ => attribute(key, scalar(value)),
        };
    }
    Ok(text)
}

struct Writer {
    xml: String,
    depth: usize,
}

impl Writer {
    fn within(&mut self, tag: &str, attributes: &str, contents: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.depth += 1;
        ensure!(self.depth <= MAX_DEPTH, "Objects nest deeper than the limit of {MAX_DEPTH}. Use fewer groups.");
        _ = write!(self.xml, "<{tag}{attributes}>");
        contents(self)?;
        _ = write!(self.xml, "</{tag}>");
        self.depth -= 1;
        Ok(())
    }

    fn element(&mut self, tag: &str, mut object: Fields) -> Result<()> {
        // Elsewhere a `type` is the user's own, and a position is that of an object or of a part of a picture.
        if ["map", "tileset", "layer", "group", "objectgroup"].contains(&tag) {
            object.retain(|key, _| !["type", "x", "y", "startx", "starty"].contains(&key.as_str()));
        }
        let image = IMAGE.map(|(key, name)| {
            attribute(name, take(&mut object, key).map(|it| if name == "trans" { it.replace('#', "") } else { it }))
        });
        let encoding = (tag == "layer").then(|| {
            let encoding = attribute("encoding", take(&mut object, "encoding").or(Some("csv".into())));
            encoding + &attribute("compression", take(&mut object, "compression").filter(|it| !it.is_empty()))
        });
        let shapes = SHAPES.map(|shape| (take(&mut object, shape).as_deref() == Some("true")).then_some(shape));
        let text = if tag == "text" { take(&mut object, "text") } else { object.remove("data").map(cells) };
        self.within(tag, &attributes(&mut object)?, |writer| {
            writer.properties(object.get("properties").copied(), object.get("propertytypes").copied())?;
            if !image[0].is_empty() {
                _ = write!(writer.xml, "<image{}/>", image.concat());
            }
            shapes.into_iter().flatten().for_each(|shape| _ = write!(writer.xml, "<{shape}/>"));
            let contents = |writer: &mut Self| {
                writer.xml += &text.map(|text| escape_xml(&text).to_string()).unwrap_or_default();
                writer.children(&object)
            };
            match encoding {
                Some(encoding) => writer.within("data", &encoding, contents),
                None => contents(writer),
            }
        })
    }

    fn children(&mut self, object: &Fields) -> Result<()> {
        let present = |key: &'static str| Some((key, *object.get(key).filter(|value| value.get() != "null")?));
        for (key, part) in PARTS.into_iter().chain(["objectgroup"]).filter_map(present) {
            self.element(key, fields(key, part)?)?;
        }
        for (key, points) in OUTLINES.into_iter().filter_map(present) {
            let point = |point| {
                let mut point = fields(key, point)?;
                Ok(["x", "y"].map(|axis| take(&mut point, axis).unwrap_or("0".into())).join(","))
            };
            let points = items(key, Some(points))?.into_iter().map(point).collect::<Result<Vec<_>>>()?;
            _ = write!(self.xml, "<{key}{}/>", attribute("points", Some(points.join(" "))));
        }
        for (key, wrapper, tag) in LISTS {
            let list = present(key).map(|(_, list)| list);
            let each = |writer: &mut Self| {
                items(key, list)?.into_iter().try_for_each(|item| writer.element(tag, fields(key, item)?))
            };
            match wrapper {
                _ if key == "tiles" && !list.is_some_and(|list| list.get().starts_with('[')) => {
                    self.old_tiles(object)?
                }
                Some(wrapper) if list.is_some() => self.within(wrapper, "", each)?,
                _ => each(self)?,
            }
        }
        for layer in items("layers", object.get("layers").copied())? {
            let mut layer = fields("layers", layer)?;
            let kind = take(&mut layer, "type").unwrap_or("tilelayer".into());
            let Some((_, tag)) = LAYERS.iter().find(|(name, _)| *name == kind) else {
                bail!("A layer has the unknown type {kind:?}. Save the map again from Tiled.");
            };
            self.element(tag, layer)?;
        }
        Ok(())
    }

    /// Before Tiled 1.2, the tiles, their properties and the types of those were three objects, each by id.
    fn old_tiles(&mut self, tileset: &Fields) -> Result<()> {
        let mut tiles = BTreeMap::<u32, Fields>::new();
        for key in ["tiles", "tileproperties", "tilepropertytypes"] {
            let listed = tileset.get(key).filter(|value| value.get() != "null");
            for (id, value) in listed.map(|value| fields(key, value)).transpose()?.unwrap_or_default() {
                let id =
                    id.parse().map_err(|_| anyhow!("{key:?} has the id {id:?}, which is no number. Correct it."))?;
                match key {
                    "tiles" => _ = tiles.insert(id, fields(key, value)?),
                    _ => _ = tiles.entry(id).or_default().insert(key["tile".len()..].into(), value),
                }
            }
        }
        tiles.into_iter().try_for_each(|(id, tile)| {
            let id = RawValue::from_string(id.to_string())?;
            let mut tile: Fields = tile;
            tile.insert("id".into(), &id);
            self.element("tile", tile)
        })
    }

    /// A list, or else an object by name: that is how the members of a class come, and came before Tiled 1.2.
    fn properties(&mut self, properties: Option<&RawValue>, types: Option<&RawValue>) -> Result<()> {
        const KEY: &str = "properties";
        let Some(properties) = properties.filter(|it| !["{}", "[]", "null"].contains(&it.get())) else { return Ok(()) };
        self.within(KEY, "", |writer| {
            if !properties.get().starts_with('{') {
                return writer.listed("property", properties);
            }
            let mut types = types.map(|types| fields(KEY, types)).transpose()?.unwrap_or_default();
            fields(KEY, properties)?.into_iter().try_for_each(|(name, value)| {
                let kind = take(&mut types, &name);
                writer.property("property", attribute("name", Some(name)), kind, value)
            })
        })
    }

    fn listed(&mut self, tag: &str, list: &RawValue) -> Result<()> {
        items("properties", Some(list))?.into_iter().try_for_each(|property| {
            let mut property = fields("properties", property)?;
            let (kind, value) = (take(&mut property, "type"), property.remove("value").unwrap_or(RawValue::NULL));
            self.property(tag, attributes(&mut property)?, kind, value)
        })
    }

    fn property(&mut self, tag: &str, names: String, kind: Option<String>, value: &RawValue) -> Result<()> {
        let own_kind = match value.get().as_bytes()[0] {
            b'{' => "class",
            b'[' => "list",
            b't' | b'f' => "bool",
            b'"' | b'n' => "string",
            _ if value.get().parse::<i64>().is_ok() => "int",
            _ => "float",
        };
        let kind = kind.or(Some(own_kind.into())).filter(|kind| kind != "string");
        self.within(tag, &(names + &attribute("type", kind) + &attribute("value", scalar(value))), |writer| {
            match own_kind {
                "class" => writer.properties(Some(value), None),
                "list" => writer.listed("item", value),
                _ => Ok(()),
            }
        })
    }
}

/// Base64 as it stands, or a list as CSV.
fn cells(data: &RawValue) -> String {
    scalar(data).unwrap_or_else(|| data.get().replace(['[', ']', ' ', '\t', '\n', '\r'], ""))
}
