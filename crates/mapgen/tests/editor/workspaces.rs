//! The same moves in Sample worlds and in Tiles. Each has three values, any of which may stand beside the first.

use std::sync::Arc;

use mapgen::{Document, MapSource, Settings, SourceCommand, Value};
use raster::{Colour, Edit, Picture};
use tiles::workspace::{self, TileSource, Work};
use tiles::{Bundle, Design, Kind, LabelEdit, LabelSet, Reading};
use worlds::{Learning, PixelSource, Preset, World};

pub trait Workspace: MapSource {
    /// The user's own source, at 8 × 6.
    fn own() -> Document<Self>;
    /// Another, whose values have the same names.
    fn lookalike() -> Document<Self>;
    fn example() -> Document<Self>;
    fn read(file: &[u8]) -> Document<Self>;
    fn write(document: &Document<Self>) -> Vec<u8>;
    /// Text that holds the caption of an exported picture.
    fn caption(document: &Document<Self>) -> String;

    fn without(&self, value: Value) -> SourceCommand<Self>;
    fn renaming(&self, value: Value) -> SourceCommand<Self>;
    /// An edit after which value 2 has another number.
    fn renumbering(&self) -> SourceCommand<Self>;
}

fn dots(name: &str) -> World {
    let rows = ["......", ".a..a.", "......", ".a..b.", "......"];
    let sample = Picture::from_fn(6, 5, |x, y| Colour::rgb(rows[y].as_bytes()[x].into()));
    let learning = Learning { n: 2, ..Learning::default() };
    World::new(PixelSource::new(name, sample).unwrap(), learning, Settings::new(8, 6)).unwrap()
}

impl Workspace for PixelSource {
    fn own() -> World {
        dots("Dots")
    }

    fn lookalike() -> World {
        dots("Stars")
    }

    fn example() -> World {
        let preset = Preset::named("hamlet").unwrap().world();
        World::new(preset.source().clone(), *preset.options(), Settings::new(12, 12)).unwrap()
    }

    fn read(file: &[u8]) -> World {
        worlds::from_recipe(file).unwrap()
    }

    fn write(world: &World) -> Vec<u8> {
        worlds::to_recipe(world)
    }

    fn caption(world: &World) -> String {
        worlds::summary(world)
    }

    fn without(&self, value: Value) -> SourceCommand<Self> {
        let all = (0..5).flat_map(|y| (0..6).map(move |x| (x, y)));
        let pixels = all.filter(|&at| Some(self.sample()[at]) == self.cell(value)).collect();
        SourceCommand::Revise(self.edited(&Edit::Pencil(pixels, self.cell(0).unwrap())).unwrap())
    }

    fn renaming(&self, value: Value) -> SourceCommand<Self> {
        SourceCommand::Revise(self.edited(&Edit::Swap(self.cell(value).unwrap(), Colour::WHITE)).unwrap())
    }

    fn renumbering(&self) -> SourceCommand<Self> {
        SourceCommand::Revise(self.edited(&Edit::Pencil(vec![(1, 1), (4, 1)], self.cell(2).unwrap())).unwrap())
    }
}

pub fn labels(shade: u32) -> Bundle {
    let design = |(name, colour)| Design {
        art: Some(Arc::new(Picture::filled(2, 2, Colour::rgb(colour + shade)))),
        ..Design::new(name, ["A"; 4])
    };
    let set = LabelSet::new([("grass", 0x00FF00), ("rock", 0x808000), ("rose", 0xFF0000)].map(design).into());
    Bundle::from_iter([("LABELS.json", set.to_json().into_bytes())])
}

fn opened(files: Bundle) -> Work {
    match workspace::open_files(&TileSource::example(), &files).unwrap() {
        SourceCommand::Replace(work) => *work,
        other => panic!("{other:?}"),
    }
}

impl Workspace for TileSource {
    fn own() -> Work {
        opened(labels(0))
    }

    fn lookalike() -> Work {
        opened(labels(99))
    }

    fn example() -> Work {
        let set = LabelSet::new(["sea", "reef", "ship"].map(|name| Design::new(name, ["A"; 4])).into());
        let files = Bundle::from_iter([("sea.json", set.to_json().into_bytes())]);
        TileSource::open(&files, &Reading::default()).unwrap().into_example(8, 6).unwrap()
    }

    fn read(file: &[u8]) -> Work {
        workspace::restore(file).unwrap()
    }

    fn write(work: &Work) -> Vec<u8> {
        workspace::save(work)
    }

    fn caption(work: &Work) -> String {
        String::from_utf8_lossy(&workspace::map_png(work, &mut |_| ()).unwrap()).into()
    }

    fn without(&self, value: Value) -> SourceCommand<Self> {
        self.edit_labels(LabelEdit::Remove(value as usize), false).unwrap()
    }

    fn renaming(&self, value: Value) -> SourceCommand<Self> {
        let Kind::Labels(set) = &self.kind else { panic!("these have labels") };
        let design = Design { name: "tulip".into(), ..set.designs[value as usize].clone() };
        self.edit_labels(LabelEdit::Replace(value as usize, design), false).unwrap()
    }

    fn renumbering(&self) -> SourceCommand<Self> {
        self.without(0)
    }
}
