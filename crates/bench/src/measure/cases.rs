//! The samples that are measured.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bench::Case;
use raster::Picture;
use worlds::Preset;

/// Name, N, symmetry and ground. The first is also grown at the largest sizes.
const CASES: [(&str, usize, usize, bool); 12] = [
    ("Knot", 3, 8, false),
    ("Flowers", 3, 2, true),
    ("Skyline", 3, 2, true),
    ("Platformer", 3, 2, true),
    ("Village", 3, 2, false),
    ("Cat", 3, 2, false),
    ("Rooms", 3, 8, false),
    ("Dungeon", 3, 8, false),
    ("Lake", 3, 8, false),
    ("Office", 3, 8, false),
    ("RedMaze", 2, 8, false),
    ("Water", 3, 1, false),
];

const SAMPLES: &str = "mxgmn/samples";

/// A sample's file, and how it is read.
pub struct Source {
    pub name: String,
    pub path: PathBuf,
    pub n: usize,
    pub symmetry: usize,
    pub ground: bool,
}

impl Source {
    fn new(data: &Path, (name, n, symmetry, ground): (&str, usize, usize, bool)) -> Self {
        Self { name: name.into(), path: data.join(SAMPLES).join(format!("{name}.png")), n, symmetry, ground }
    }

    pub fn read(&self) -> Result<Case> {
        let file = fs::read(&self.path).with_context(|| format!("cannot read {}", self.path.display()))?;
        Ok(case(&self.name, &Picture::decode(&file)?, self.n, self.symmetry, self.ground))
    }
}

/// The twelve or, where `data` lacks them, the built-in samples.
pub fn load(data: &Path) -> Result<Vec<Case>> {
    if !data.join(SAMPLES).is_dir() {
        let built_in = |preset: &Preset| {
            let world = preset.world();
            let worlds::Learning { n, symmetry, ground, .. } = *world.options();
            case(preset.name, world.source().sample(), n, symmetry, ground)
        };
        return Ok(Preset::ALL.iter().map(built_in).collect());
    }
    CASES.into_iter().map(|case| Source::new(data, case).read()).collect()
}

/// The samples beside the twelve, by name. Each is read as its first entry in samples.xml says, if it has one.
pub fn others(data: &Path) -> Result<Vec<Source>> {
    let Ok(files) = fs::read_dir(data.join(SAMPLES)) else { return Ok(Vec::new()) };
    let mut names = Vec::new();
    for file in files {
        names.extend(file?.file_name().to_string_lossy().strip_suffix(".png").map(String::from));
    }
    names.retain(|name| CASES.iter().all(|case| case.0 != name));
    names.sort();
    let list = fs::read_to_string(data.join("mxgmn/samples.xml")).context("cannot read mxgmn/samples.xml")?;
    let list = roxmltree::Document::parse(&list)?;
    let source = |name: &str| {
        let entry = list.descendants().find(|it| it.has_tag_name("overlapping") && it.attribute("name") == Some(name));
        let setting = |key, default| entry.and_then(|entry| entry.attribute(key)).unwrap_or(default);
        let (n, symmetry) = (setting("N", "3").parse()?, setting("symmetry", "8").parse()?);
        Ok(Source::new(data, (name, n, symmetry, setting("ground", "False") == "True")))
    };
    names.iter().map(|name| source(name)).collect()
}

fn case(name: &str, sample: &Picture, n: usize, symmetry: usize, ground: bool) -> Case {
    let pixels = sample.cells.iter().map(|colour| u32::from_le_bytes(colour.0)).collect();
    Case { name: name.into(), width: sample.width, height: sample.height, pixels, n, symmetry, ground }
}
