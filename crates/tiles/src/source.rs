//! Telling the sources apart, and opening them.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use document::sort::inserted;
use document::words::list;
use raster::Picture;
use roxmltree::Node;

use crate::decode::Decoder;
use crate::files::{Bundle, Content, Files, Recorder, gather, in_file};
use crate::labels::LabelSet;
use crate::names::stem;
use crate::pictures::{Alignment, Cutting, suggest_cutting};
use crate::tile::{TileSize, check_room, check_sample};
use crate::tiled::json::as_xml;
use crate::tileset::Tileset;
use crate::{neighbours, tmx, tsx, xml};

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The pictures, the maps, or the one file that leads to the others.
    pub paths: Vec<String>,
    pub kind: Kind,
    pub tileset: Tileset,
    /// One for each path, if they are pictures.
    pub cuttings: Vec<Cutting>,
    /// All that it was read from. Labels have none, since they are edited as they stand.
    pub(crate) files: Bundle,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Pictures,
    Labels(LabelSet),
    /// Tileset XML: the subsets on offer, and the one in use.
    Neighbours {
        subsets: Vec<String>,
        subset: Option<String>,
    },
    Tiled,
    /// A Tiled tileset by itself: the terrain sets on offer, and the one in use.
    TerrainSet {
        sets: Vec<String>,
        chosen: String,
    },
}

/// What the files themselves do not say. A source ignores whatever does not apply to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// For pictures. Without it, the size is guessed.
    pub tile: Option<TileSize>,
    /// For pictures, by path.
    pub alignments: BTreeMap<String, Alignment>,
    /// For tileset XML.
    pub subset: Option<String>,
    /// For a Tiled tileset. Without it, the first is used.
    pub terrain_set: Option<String>,
}

impl Reading {
    /// With what is not known taken to be 0.
    fn cutting(&self, path: &str, tile: TileSize) -> Cutting {
        let Alignment { offset, spacing } = self.alignments.get(path).copied().unwrap_or_default();
        Cutting { tile, offset: offset.unwrap_or_default(), spacing: spacing.unwrap_or_default() }
    }

    fn cutting_of(&self, path: &str, picture: &Picture, tile: Option<TileSize>) -> Cutting {
        let known = self.alignments.get(path).copied().unwrap_or_default();
        let is_settled = tile.is_some() && known.offset.is_some() && known.spacing.is_some();
        // A size that at least lets the picture be opened, if none stands out.
        let side = (picture.width.min(picture.height) / 3).clamp(1, 32);
        let found = if is_settled { None } else { suggest_cutting(picture, tile, known) };
        found.unwrap_or_else(|| self.cutting(path, tile.unwrap_or([side, side])))
    }
}

impl Source {
    /// Opens one or more pictures or Tiled maps, or one tileset or labels file.
    pub fn open(paths: &[String], reading: &Reading, files: &dyn Files) -> Result<Self> {
        let files = &Recorder(files, Default::default());
        let opened = gather(paths.iter().map(|path| {
            let file = as_xml(files.read(path)?).map_err(in_file(path))?;
            Ok((path, Content::of(&file).map_err(in_file(path))?, file))
        }))?;
        let mut cuttings = Vec::new();
        let (kind, tileset) = match opened.as_slice() {
            [] => {
                bail!("There is nothing to learn from. Choose a picture, a Tiled map, a tileset or labels.");
            }
            all if all.iter().all(|(_, content, _)| *content == Content::Xml) => {
                let parsed = gather(all.iter().map(|(path, _, file)| xml::parse(file).map_err(in_file(path))))?;
                let roots = Vec::from_iter(parsed.iter().zip(paths).map(|(it, path)| (it.root_element(), &**path)));
                match (roots.iter().find(|(root, _)| !root.has_tag_name("map")), roots.len()) {
                    (None, _) => (Kind::Tiled, tmx::read(&roots, files)?),
                    (Some(&(root, path)), 1) => from_xml(root, path, reading, files).map_err(in_file(path))?,
                    (Some((_, path)), _) => bail!(not_poolable(path)),
                }
            }
            [(path, Content::Json, file)] => {
                let source = LabelSet::read(file, path, files).and_then(|set| Self::labelled(path, set));
                return source.map_err(in_file(path));
            }
            _ => {
                let mut decoder = Decoder::default();
                let pictures = gather(opened.iter().map(|(path, content, file)| {
                    ensure!(*content == Content::Picture, not_poolable(path));
                    if let Some(tile) = reading.tile {
                        check_size(file, reading.cutting(path, tile)).map_err(in_file(path))?;
                    }
                    decoder.decode(path, file)
                }))?;
                for (path, picture) in paths.iter().zip(&pictures) {
                    let tile = cuttings.first().map(|first: &Cutting| first.tile).or(reading.tile);
                    cuttings.push(reading.cutting_of(path, picture, tile));
                }
                (Kind::Pictures, Tileset::from_cuttings(&pictures, &cuttings)?)
            }
        };
        Ok(Self { paths: paths.to_vec(), kind, tileset, cuttings, files: files.1.take() })
    }

    pub(crate) fn labelled(path: &str, set: LabelSet) -> Result<Self> {
        Ok(Self {
            paths: vec![path.into()],
            tileset: set.tileset()?,
            kind: Kind::Labels(set),
            cuttings: Vec::new(),
            files: Bundle::default(),
        })
    }

    /// Opens files that came together: the map, tileset or labels among them, or else the pictures.
    pub fn open_bundle(files: &Bundle, reading: &Reading) -> Result<Self> {
        let (mut leading, mut maps, mut pictures, mut tilesets) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (name, file) in files.iter() {
            let root = root_tag(file);
            if root.as_deref() == Some("tileset")
                || [".tsx", ".tsj"].iter().any(|it| name.to_ascii_lowercase().ends_with(it))
            {
                tilesets.push((name, file));
                continue;
            }
            maps.extend((root.as_deref() == Some("map")).then_some(name));
            let is_picture = matches!(Content::of(file), Ok(Content::Picture));
            if is_picture { &mut pictures } else { &mut leading }.push(name.to_owned());
        }
        if leading.is_empty() && !tilesets.is_empty() {
            leading
                .extend(tilesets.iter().filter(|(_, file)| has_terrain_set(file)).map(|(name, _)| (*name).to_owned()));
            // If none has, reading one says what is wrong with it.
            if leading.is_empty() {
                leading.push(tilesets[0].0.to_owned());
            }
        }
        // What lies deeper in a folder, or above it, is there to be referred to.
        let depth = |path: &String| (path.starts_with(".."), path.matches('/').count());
        let least = leading.iter().map(depth).min();
        leading.retain(|path| Some(depth(path)) == least);
        let are_maps = || leading.iter().all(|path| maps.binary_search(&path.as_str()).is_ok());
        ensure!(leading.len() <= 1 || are_maps(), "{} are separate sources. Open one at a time.", list(&leading));
        let mut source = Self::open(if leading.is_empty() { &pictures } else { &leading }, reading, files)?;
        // Another subset needs other pictures.
        if matches!(source.kind, Kind::Neighbours { subset: Some(_), .. }) {
            source.files = files.clone();
        }
        Ok(source)
    }

    /// That of its first file, without the extension, or that of the folder of a `data.xml`.
    pub fn name(&self) -> &str {
        let path = &self.paths[0];
        let folder = path.rsplit(['/', '\\']).nth(1).filter(|it| !["", ".", ".."].contains(it));
        folder.filter(|_| neighbours::is_data_xml(path)).unwrap_or(stem(path))
    }

    /// What opens the same files in the same way.
    pub fn reading(&self) -> Reading {
        match &self.kind {
            Kind::Pictures => Reading {
                tile: Some(self.tileset.tile_size()),
                alignments: inserted(self.paths.iter().cloned().zip(self.cuttings.iter().map(|it| it.alignment()))),
                ..Reading::default()
            },
            Kind::Neighbours { subset, .. } => Reading { subset: subset.clone(), ..Reading::default() },
            Kind::TerrainSet { chosen, .. } => Reading { terrain_set: Some(chosen.clone()), ..Reading::default() },
            Kind::Labels(_) | Kind::Tiled => Reading::default(),
        }
    }
}

fn not_poolable(path: &str) -> String {
    format!("Only pictures can be pooled, or else Tiled maps. Open {path} by itself.")
}

/// Of XML, or of Tiled's JSON.
fn root_tag(file: &Arc<[u8]>) -> Option<String> {
    let file = as_xml(file.clone()).ok().filter(|file| matches!(Content::of(file), Ok(Content::Xml)))?;
    Some(xml::parse(&file).ok()?.root_element().tag_name().name().into())
}

fn has_terrain_set(file: &Arc<[u8]>) -> bool {
    as_xml(file.clone())
        .is_ok_and(|file| xml::parse(&file).is_ok_and(|it| !tsx::usable_sets(it.root_element()).is_empty()))
}

fn from_xml(root: Node, path: &str, reading: &Reading, files: &dyn Files) -> Result<(Kind, Tileset)> {
    match root.tag_name().name() {
        "set" => {
            let subset = reading.subset.clone();
            let tileset = neighbours::read(root, path, subset.as_deref(), files)?;
            Ok((Kind::Neighbours { subsets: neighbours::subset_names(root), subset }, tileset))
        }
        "tileset" => tsx::read(root, path, reading.terrain_set.as_deref(), files),
        other => Err(anyhow!("This XML starts with <{other}>. Choose a Tiled <map> or a tileset's <set>.")),
    }
}

/// Refuses a sample of too many or too few tiles by its header, before it is decoded.
fn check_size(picture: &[u8], cutting: Cutting) -> Result<()> {
    check_room(1, cutting.tile)?;
    let [width, height] = cutting.cells(Picture::measure(picture)?);
    check_sample(width, height)
}
