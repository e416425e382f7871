//! Finding the tiles of one map in the tilesets of another, whatever their ids and their order.

use std::collections::BTreeMap;

use anyhow::Result;
use document::sort::inserted;
use roxmltree::Node;

use super::gid::Gid;
use super::images::embedded;
use super::sheet::{self, TilesetFiles};
use crate::files::{Files, Missing};
use crate::names::{beside, fingerprint, safe_name, stem, tidy};
use crate::xml::{self, children, required};

/// What a `<tileset>` is known by.
#[derive(Default)]
pub(crate) struct Identity {
    first_gid: u32,
    name: String,
    picture: PictureId,
    /// The names of its tiles by their numbers, if it was exported from a source that is no Tiled map.
    tile_names: BTreeMap<u32, String>,
}

#[derive(Default)]
enum PictureId {
    /// Its TSX file is missing.
    #[default]
    Unknown,
    /// The fingerprint of a picture that is at hand.
    Original(String),
    /// The stem of a picture that is missing, or is an export's copy and may since have been retouched.
    Named(String),
}

/// Those of the pictures, by path.
type Fingerprints = BTreeMap<String, Option<String>>;

/// The tilesets of the `<map>` in the file at `path`.
pub(crate) fn identities(map: Node, path: &str, files: &dyn Files) -> Result<Vec<Identity>> {
    let (mut tileset_files, mut prints) = (TilesetFiles::default(), Fingerprints::new());
    let identify = |node: Node| {
        let first_gid = required(node, "firstgid")?;
        let Some(tsx) = node.attribute("source").map(|source| beside(path, source)) else {
            return Ok(Identity::of(node, first_gid, path, files, &mut prints));
        };
        match tileset_files.read(&tsx, files) {
            Err(error) if error.is::<Missing>() => {
                Ok(Identity { first_gid, name: stem(&tsx).into(), ..Identity::default() })
            }
            file => Ok(Identity::of(xml::parse(&file?)?.root_element(), first_gid, &tsx, files, &mut prints)),
        }
    };
    sheet::listed(map)?.into_iter().map(identify).collect()
}

/// The tile that is `gid` among `theirs`, as `ours` number it.
pub(crate) fn translate(gid: Gid, theirs: &[Identity], ours: &[Identity]) -> Option<Gid> {
    if gid == Gid::EMPTY || theirs.is_empty() {
        return Some(gid);
    }
    let set = theirs.iter().filter(|set| set.first_gid <= gid.id()).max_by_key(|set| set.first_gid)?;
    let likeness = |own: &&Identity| (set.has_picture_of(own), set.name == own.name, set.first_gid == own.first_gid);
    let own = ours.iter().filter(|own| set.may_be(own)).max_by_key(likeness)?;
    let mut number = gid.id() - set.first_gid;
    if let Some(name) = set.tile_names.get(&number).filter(|&name| own.tile_names.get(&number) != Some(name)) {
        number = *own.tile_names.iter().find(|(_, own)| *own == name)?.0;
    }
    let id = own.first_gid.checked_add(number)?;
    let is_in_next_set = ours.iter().any(|next| next.first_gid > own.first_gid && next.first_gid <= id);
    (!is_in_next_set).then(|| gid.with_id(id))
}

impl Identity {
    fn of(set: Node, first_gid: u32, path: &str, files: &dyn Files, prints: &mut Fingerprints) -> Self {
        let name = set.attribute("name").unwrap_or_default();
        let image = set.descendants().find(|node| node.has_tag_name("image"));
        let path = beside(path, image.and_then(|image| image.attribute("source")).unwrap_or_default());
        let print = match image.and_then(|image| embedded(image).ok()?) {
            Some(file) => Some(fingerprint(&file.contents)),
            None => prints.entry(tidy(&path)).or_insert_with(|| Some(fingerprint(&files.read(&path).ok()?))).clone(),
        };
        let picture = match print {
            Some(print) if !stem(&path).ends_with(&print) => PictureId::Original(print),
            _ => PictureId::Named(stem(&path).into()),
        };
        let named = |tile: Node| {
            let property = tile.descendants().find(|node| node.attribute("name") == Some("name"))?;
            Some((tile.attribute("id")?.parse().ok()?, property.attribute("value")?.to_owned()))
        };
        let tile_names = inserted(children(set, "tile").filter(|_| name == "tiles").filter_map(named));
        Self { first_gid, name: name.into(), picture, tile_names }
    }

    fn has_picture_of(&self, own: &Self) -> bool {
        match (&self.picture, &own.picture) {
            (PictureId::Original(print), PictureId::Named(copy)) => copy.ends_with(print),
            (PictureId::Named(name), PictureId::Named(copy))
            | (PictureId::Original(name), PictureId::Original(copy)) => name == copy,
            _ => false,
        }
    }

    fn may_be(&self, own: &Self) -> bool {
        self.has_picture_of(own)
            || match (&self.picture, &own.picture) {
                _ if !own.tile_names.is_empty() => !self.tile_names.is_empty(),
                (PictureId::Unknown, _) => self.name.eq_ignore_ascii_case(&own.name),
                (PictureId::Named(name), PictureId::Named(copy)) => {
                    [original_stem(name), &safe_name(name)].contains(&original_stem(copy))
                }
                _ => false,
            }
    }
}

/// Without the fingerprint that an export adds.
fn original_stem(stem: &str) -> &str {
    let is_fingerprint = |end: &str| end.len() == 8 && end.bytes().all(|digit| digit.is_ascii_hexdigit());
    stem.rsplit_once('-').filter(|(_, end)| is_fingerprint(end)).map_or(stem, |(original, _)| original)
}
