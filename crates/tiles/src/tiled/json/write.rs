//! An exported TMX as the JSON that Tiled would save for it.

use std::collections::BTreeMap;

use anyhow::Result;
use document::sort::inserted;
use roxmltree::Node;
use serde_json::Number;

use super::{IMAGE, LAYERS, LISTS, OUTLINES, PARTS, SHAPES};
use crate::tiled::terrains::wang_id;
use crate::xml::{self, children};

/// Values are kept as JSON text, so that a layer takes no more memory than its file.
type Fields<'a> = BTreeMap<&'a str, String>;

const NUMBERS: &str = "columns compressionlevel duration firstgid gid height id imageheight imagewidth margin \
    nextlayerid nextobjectid offsetx offsety opacity parallaxoriginx parallaxoriginy parallaxx parallaxy pixelsize \
    probability rotation spacing tile tilecount tileheight tileid tilewidth width x y";
const TRUTHS: &str =
    "bold dflip hflip infinite italic kerning locked preferuntransformed rotate strikeout underline vflip visible wrap";

/// What XML leaves unsaid, and readers of JSON count on.
fn defaults(tag: &str) -> Vec<(&'static str, &'static str)> {
    const LAYER: &[(&str, &str)] = &[("name", "\"\""), ("opacity", "1"), ("visible", "true"), ("x", "0"), ("y", "0")];
    match tag {
        "map" => vec![("type", "\"map\""), ("compressionlevel", "-1")],
        "tileset" => vec![("name", "\"\""), ("margin", "0"), ("spacing", "0")],
        "layer" => LAYER.into(),
        "group" => [LAYER, &[("layers", "[]")]].concat(),
        "objectgroup" => [LAYER, &[("draworder", "\"topdown\""), ("objects", "[]")]].concat(),
        "object" => {
            [&LAYER[2..], &[("name", "\"\""), ("type", "\"\""), ("width", "0"), ("height", "0"), ("rotation", "0")]]
                .concat()
        }
        "wangcolor" => vec![("probability", "1"), ("tile", "-1")],
        "tileoffset" => vec![("x", "0"), ("y", "0")],
        _ => Vec::new(),
    }
}

/// Of a map whose tilesets are inline and whose layers are CSV.
pub(crate) fn from_xml(tmx: &str) -> Result<String> {
    Ok(element(xml::parse(tmx.as_bytes())?.root_element()) + "\n")
}

fn element(node: Node) -> String {
    let tag = node.tag_name().name();
    let mut fields: Fields = inserted(defaults(tag).into_iter().map(|(key, value)| (key, value.into())));
    fields.extend(node.attributes().map(|it| (it.name(), typed(it.name(), it.value()))));
    fields.extend(LAYERS.iter().find(|(_, it)| *it == tag).map(|(kind, _)| ("type", string(kind))));
    fields.extend((tag == "text").then(|| ("text", string(node.text().unwrap_or_default()))));

    let mut lists = BTreeMap::<&str, Vec<String>>::new();
    for child in node.children().filter(Node::is_element) {
        let name = child.tag_name().name();
        let listed = LISTS.iter().find(|(_, wrapper, item)| wrapper.unwrap_or(item) == name);
        match (name, listed) {
            (_, Some((key, None, _))) => lists.entry(key).or_default().push(element(child)),
            (_, Some((key, _, item))) => lists.entry(key).or_default().extend(children(child, item).map(element)),
            ("properties", _) => lists.entry(name).or_default().extend(children(child, "property").map(property)),
            ("data", _) => _ = fields.insert(name, format!("[{}]", child.text().unwrap_or_default())),
            ("image", _) => {
                fields.extend(IMAGE.iter().filter_map(|&(key, it)| Some((key, typed(key, child.attribute(it)?)))));
            }
            _ if PARTS.contains(&name) || (tag, name) == ("tile", "objectgroup") => {
                _ = fields.insert(name, element(child))
            }
            _ if SHAPES.contains(&name) => _ = fields.insert(name, "true".into()),
            _ if OUTLINES.contains(&name) => {
                _ = fields.insert(name, points(child.attribute("points").unwrap_or_default()))
            }
            _ if LAYERS.iter().any(|(_, it)| *it == name) => lists.entry("layers").or_default().push(element(child)),
            _ => {}
        }
    }
    let filled = lists.into_iter().filter(|(_, items)| !items.is_empty());
    fields.extend(filled.map(|(key, items)| (key, format!("[\n{}]", items.join(",\n")))));
    object(fields)
}

fn typed(key: &str, text: &str) -> String {
    let is_in = |words: &str| words.split(' ').any(|word| word == key);
    match key {
        "wangid" => array(wang_id(text).unwrap_or_default().map(|colour| colour.to_string())),
        "terrain" => array(text.split(',').map(|corner| corner.trim().parse().unwrap_or(-1).to_string())),
        "transparentcolor" => string(&format!("#{}", text.trim_start_matches('#'))),
        // Readers would look for the properties where they were before 1.2.
        "version" if ["1", "1.0", "1.1"].contains(&text) => string("1.2"),
        _ if is_in(NUMBERS) => number(text),
        _ if is_in(TRUTHS) => truth(text),
        _ => string(text),
    }
}

/// A `<property>`, or an `<item>` of a list.
fn property(node: Node) -> String {
    let named = ["name", "propertytype"].into_iter().filter_map(|key| Some((key, string(node.attribute(key)?))));
    object(named.chain([("type", string(node.attribute("type").unwrap_or("string"))), ("value", value(node))]))
}

fn value(property: Node) -> String {
    // Text of several lines stands inside the element.
    let text = property.attribute("value").or(property.text()).unwrap_or_default();
    match property.attribute("type") {
        Some("bool") => truth(text),
        Some("int" | "float" | "object") => number(text),
        Some("list") => array(children(property, "item").map(self::property)),
        Some("class") => {
            let members = children(property, "properties").flat_map(|list| children(list, "property"));
            object(members.map(|member| (member.attribute("name").unwrap_or_default(), value(member))))
        }
        _ => string(text),
    }
}

fn points(text: &str) -> String {
    let pairs = text.split_whitespace().filter_map(|point| point.split_once(','));
    array(pairs.map(|(x, y)| object([("x", number(x)), ("y", number(y))])))
}

fn string(text: &str) -> String {
    serde_json::to_string(text).expect("any text is a JSON string")
}

/// What is no number stays text.
fn number(text: &str) -> String {
    let whole = text.trim().parse::<i64>().ok().map(Number::from);
    whole.or_else(|| Number::from_f64(text.trim().parse().ok()?)).map_or_else(|| string(text), |it| it.to_string())
}

fn truth(text: &str) -> String {
    (!["", "0", "false"].contains(&text.trim().to_lowercase().as_str())).to_string()
}

fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

fn object<'a>(fields: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let fields: Fields = inserted(fields);
    format!("{{{}}}", Vec::from_iter(fields.into_iter().map(|(key, value)| string(key) + ":" + &value)).join(","))
}
