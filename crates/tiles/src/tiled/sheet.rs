//! A map's tilesets, inline or in files of their own.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, ensure};
use document::MAX_FILE_BYTES;
use document::sort::{Sort, distinct};
use raster::{Colour, Picture};
use roxmltree::Node;

use super::gid::Gid;
use super::images::{Image, Images};
use super::json::as_xml;
use super::layers::Stack;
use crate::drawing::Sprite;
use crate::files::{File, Files, Missing, gather, in_file};
use crate::names::beside;
use crate::tile::TileSize;
use crate::xml::{self, children, optional, required};

const MAX_TILESETS: usize = 1024;

/// The `<tileset>` elements of a map.
pub(crate) fn listed<'a, 'text>(map: Node<'a, 'text>) -> Result<Vec<Node<'a, 'text>>> {
    let all = Vec::from_iter(children(map, "tileset"));
    ensure!(all.len() <= MAX_TILESETS, "The map has {} tilesets. The limit is 1,024.", all.len());
    Ok(all)
}

/// Reads tileset files as XML, within one budget: a map may name the same one many times.
#[derive(Default)]
pub(crate) struct TilesetFiles {
    bytes: usize,
}

impl TilesetFiles {
    pub fn read(&mut self, path: &str, files: &dyn Files) -> Result<Arc<[u8]>> {
        let file = files.read(path)?;
        self.bytes += file.len();
        ensure!(
            self.bytes <= MAX_FILE_BYTES / 2,
            "The tileset files hold more than the limit of 32 MiB in all. Use fewer."
        );
        as_xml(file).map_err(in_file(path))
    }
}

/// In the order of their ids.
pub(crate) struct Sheets(pub Vec<Sheet>);

impl Sheets {
    /// Reads those of the map at `path`. One that no stack uses may be missing, and Tiled's built-in ones always are.
    pub fn read(map: Node, path: &str, stacks: &[Stack], files: &dyn Files) -> Result<Self> {
        let numbered = listed(map)?.into_iter().map(|node| Ok((required::<u32>(node, "firstgid")?, node)));
        let numbered = numbered.collect::<Result<Vec<_>>>()?;
        let firsts = distinct(numbered.iter().map(|(first_gid, _)| *first_gid));
        let ids = stacks.iter().flatten().filter(|gid| **gid != Gid::EMPTY).map(|gid| gid.id());
        let (mut is_used, place) = (vec![false; firsts.len() + 1], |id| firsts.partition_point(|&first| first <= id));
        ids.for_each(|id| is_used[place(id)] = true);
        let (mut images, mut tileset_files) = (Images::default(), TilesetFiles::default());
        let mut read = |node: Node, first_gid| {
            let Some(source) = node.attribute("source") else {
                return Sheet::new(node, first_gid, path, files, &mut images);
            };
            let path = beside(path, source);
            let file = tileset_files.read(&path, files)?;
            let sheet = xml::parse(&file).and_then(|document| {
                let root = document.root_element();
                ensure!(root.has_tag_name("tileset"), "This is not a tileset. Export it as TSX or TSJ.");
                Sheet::new(root, first_gid, &path, files, &mut images)
            });
            sheet.map_err(in_file(&path))
        };
        let is_built_in =
            |node: Node| node.attribute("source").is_some_and(|it| it.starts_with(":/") || it.starts_with("qrc:"));
        let sheets = numbered.into_iter().filter(|(_, node)| !is_built_in(*node)).filter_map(|(first_gid, node)| {
            Some(read(node, first_gid))
                .filter(|it| is_used[place(first_gid)] || !it.as_ref().is_err_and(|it| it.is::<Missing>()))
        });
        let mut sheets = gather(sheets)?;
        sheets.stable_sort_by_key(|sheet| sheet.first_gid);
        Ok(Self(sheets))
    }

    /// The sheet that has a tile, and its number there.
    pub fn find(&self, id: u32) -> Option<(&Sheet, u32)> {
        let sheet = self.0[..self.0.partition_point(|sheet| sheet.first_gid <= id)].last()?;
        Some((sheet, id - sheet.first_gid))
    }

    pub fn tile(&self, gid: Gid) -> Option<SheetTile<'_>> {
        let (sheet, number) = self.find(gid.id())?;
        sheet.tile(number)
    }
}

pub(crate) struct Sheet {
    pub first_gid: u32,
    /// The `<tileset>` written inline, with all that it held, referring to `images`.
    pub xml: String,
    pub images: Vec<File>,
    art: Art,
    /// Added to the position of each tile when it is drawn.
    offset: [i16; 2],
    /// Whether tiles are drawn at the size of the map's cells, and whether they then keep their shape.
    fills_cell: bool,
    keeps_shape: bool,
}

enum Art {
    Grid { first: Cutout, spacing: usize, columns: usize, count: usize },
    Collection(BTreeMap<u32, Cutout>),
}

/// The rectangle of a picture that is one tile.
#[derive(Clone)]
struct Cutout {
    image: Rc<Image>,
    /// The colour that stands for none.
    key: Option<Colour>,
    corner: [usize; 2],
    size: [usize; 2],
}

impl Cutout {
    /// Of the whole picture.
    fn pixel(&self, x: usize, y: usize) -> Colour {
        Some(self.image.picture[(x, y)]).filter(|&colour| Some(colour) != self.key).unwrap_or(Colour::CLEAR)
    }
}

impl Sheet {
    fn new(node: Node, first_gid: u32, path: &str, files: &dyn Files, images: &mut Images) -> Result<Self> {
        let elements = Vec::from_iter(node.descendants().filter(|it| it.has_tag_name("image")));
        let loaded = gather(elements.iter().map(|&element| Ok((element, images.load(element, path, files)?))))?;
        let art = Art::new(node, &loaded)?;
        let offset = |axis| children(node, "tileoffset").next().map_or(Ok(None), |offset| optional(offset, axis));
        Ok(Self {
            first_gid,
            xml: inline(node, first_gid, &art, &loaded),
            images: loaded.iter().map(|(_, image)| image.file.clone()).collect(),
            art,
            offset: [offset("x")?.unwrap_or(0), offset("y")?.unwrap_or(0)],
            fills_cell: node.attribute("tilerendersize") == Some("grid"),
            keeps_shape: node.attribute("fillmode") == Some("preserve-aspect-fit"),
        })
    }

    /// The numbers of the tiles above, right of, below and left of one in the picture.
    pub fn around(&self, number: u32) -> [Option<u32>; 4] {
        let Art::Grid { columns, .. } = self.art else { return [None; 4] };
        let columns = columns.max(1) as u32;
        let (is_first, is_last) = (number.is_multiple_of(columns), number % columns + 1 == columns);
        [
            number.checked_sub(columns),
            (!is_last).then(|| number + 1),
            Some(number + columns),
            (!is_first).then(|| number - 1),
        ]
    }

    pub fn tile(&self, number: u32) -> Option<SheetTile<'_>> {
        let cutout = match &self.art {
            Art::Collection(tiles) => tiles.get(&number)?.clone(),
            Art::Grid { first, spacing, columns, count } => {
                let number = Some(number as usize).filter(|number| number < count)?;
                let place = [number % columns, number / columns];
                let corner = [0, 1].map(|axis| first.corner[axis] + place[axis] * (first.size[axis] + spacing));
                Cutout { corner, ..first.clone() }
            }
        };
        Some(SheetTile { sheet: self, cutout })
    }
}

impl Art {
    fn new(tileset: Node, images: &[(Node, Rc<Image>)]) -> Result<Self> {
        let mut tiles = BTreeMap::new();
        for (element, image) in images {
            let (owner, (width, height)) = (element.parent_element().unwrap_or(tileset), image.picture.size());
            let or = |name, default| optional::<u16>(owner, name).map(|n| n.map_or(default, usize::from));
            let key = optional(*element, "trans")?;
            if owner == tileset {
                let size = [required::<u16>(owner, "tilewidth")?, required(owner, "tileheight")?].map(usize::from);
                ensure!(!size.contains(&0), "{} has tiles of no size. Correct it.", xml::place(owner));
                let (margin, spacing) = (or("margin", 0)?, or("spacing", 0)?);
                let fit = |length: usize, side| (length + spacing).saturating_sub(margin) / (side + spacing);
                let (first, columns) =
                    (Cutout { image: image.clone(), key, corner: [margin; 2], size }, fit(width, size[0]));
                return Ok(Self::Grid { first, spacing, columns, count: columns * fit(height, size[1]) });
            }
            let (corner, size) = ([or("x", 0)?, or("y", 0)?], [or("width", width)?, or("height", height)?]);
            let size = if size.contains(&0) { [width, height] } else { size };
            ensure!(
                corner[0] + size[0] <= width && corner[1] + size[1] <= height,
                "{} reaches outside its picture. Correct its rectangle in Tiled.",
                xml::place(owner)
            );
            tiles.insert(required(owner, "id")?, Cutout { image: image.clone(), key, corner, size });
        }
        Ok(Self::Collection(tiles))
    }
}

/// With the attributes that old or handmade files lack, and with every picture as a file beside the map.
fn inline(tileset: Node, first_gid: u32, art: &Art, images: &[(Node, Rc<Image>)]) -> String {
    let (count, columns) = match art {
        Art::Grid { columns, count, .. } => (*count, *columns),
        Art::Collection(tiles) => (tiles.len(), 0),
    };
    let attributes = xml::attributes(tileset, &["firstgid", "version", "tiledversion", "tilecount", "columns"])
        + &xml::lacking(tileset, &[("name", "")]);
    let mut text =
        format!("<tileset firstgid=\"{first_gid}\"{attributes} tilecount=\"{count}\" columns=\"{columns}\">\n");
    let images: HashMap<_, _> = images.iter().map(|(element, image)| (element.id(), image)).collect();
    let replace = |node: Node| {
        let Image { picture: Picture { width, height, .. }, file } = &***images.get(&node.id())?;
        let others = xml::attributes(node, &["source", "format", "width", "height"]);
        Some(format!("<image source=\"{}\"{others} width=\"{width}\" height=\"{height}\"/>\n", file.name))
    };
    tileset
        .children()
        .filter(|it| !it.has_tag_name("editorsettings"))
        .for_each(|it| xml::copy(it, &replace, &mut text));
    text + "</tileset>\n"
}

pub(crate) struct SheetTile<'a> {
    sheet: &'a Sheet,
    cutout: Cutout,
}

impl SheetTile<'_> {
    /// The pixels along a side, or some of them if it is long.
    pub fn edge(&self, side: usize) -> impl Iterator<Item = Colour> {
        let Cutout { corner: [left, top], size: [width, height], .. } = self.cutout;
        let length = [width, height][side % 2];
        (0..length).step_by(length.div_ceil(256)).map(move |along| {
            let (x, y) = [(along, 0), (width - 1, along), (along, height - 1), (0, along)][side];
            self.cutout.pixel(left + x, top + y)
        })
    }

    /// What it takes to make its sprite.
    pub fn pixels(&self, cell: TileSize) -> usize {
        self.cutout.size.iter().product::<usize>().max(if self.sheet.fills_cell { cell[0] * cell[1] } else { 0 })
    }

    /// It stands on the bottom left corner of its cell, however it is flipped.
    pub fn sprite(&self, gid: Gid, cell: TileSize) -> Sprite {
        let (Cutout { corner: [left, top], size, .. }, sheet) = (&self.cutout, self.sheet);
        let frame = if sheet.fills_cell { cell } else { *size }.map(|side| side as f64);
        let mut scale = [0, 1].map(|axis| frame[axis] / size[axis] as f64);
        if sheet.keeps_shape {
            scale = [scale[0].min(scale[1]); 2];
        }
        let mut picture = Picture::from_fn(size[0], size[1], |x, y| self.cutout.pixel(left + x, top + y));
        if sheet.fills_cell {
            let [width, height] = [0, 1].map(|axis| ((size[axis] as f64 * scale[axis]).round() as usize).max(1));
            picture = picture.scaled(width, height);
        }
        let picture = gid.flip(picture);
        let [across, down] = if gid.flips()[0] { [frame[1], frame[0]] } else { frame };
        let corner = [(across - picture.width as f64) / 2.0, cell[1] as f64 - (down + picture.height as f64) / 2.0];
        let shifted = |axis: usize| (corner[axis] + f64::from(sheet.offset[axis]) * scale[axis] + 0.5).floor() as i64;
        Sprite { corner: [shifted(0), shifted(1)], picture }
    }
}
