//! Random settings, sources and edits of a source, for the monkey.

use mapgen::Heuristic::{Entropy, Mrv, Scanline};
use mapgen::SourceCommandKind as SourceKind;
use mapgen::Strategy::{Repair, Restart};
use mapgen::{Advice, Amount, Document, Edge, Grid, Position, Settings, SourceCommand, When};
use raster::{Colour, Edit};
use strum::IntoEnumIterator;
use tiles::workspace::{self, TileSource, Work};
use tiles::{Bundle, Design, Filter, LabelEdit, Matching, Options, Reading};
use worlds::{Layer, Learning, Look, PixelSource, World};

use crate::choosing::several;
use crate::pixels::{Dice, foreign_windows};
use crate::workspaces::{Workspace, labels};

const VILLAGE: &[u8] = include_bytes!("../../../tiles/tests/fixtures/village.tmx");
const VILLAGE_SHEET: &[u8] = include_bytes!("../../../tiles/tests/fixtures/village.png");

impl Dice {
    pub fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn place(&mut self) -> Position {
        (self.below(12), self.below(12))
    }

    pub fn places(&mut self) -> Vec<Position> {
        (0..self.below(4)).map(|_| self.place()).collect()
    }

    pub fn settings(&mut self, mut settings: Settings, names: &[String]) -> Settings {
        let name = self.one_of(names);
        match self.below(14) {
            0 => (settings.width, settings.height) = self.place(),
            1 => (settings.seed, settings.wrap) = (self.below(99) as u32, [self.flip(), self.flip()]),
            2 => settings.rules.set_walkable(&name, self.flip()),
            3 => settings.rules.set_join([self.place(), self.place()]),
            4 => settings.rules.set_border(self.one_of(&[Edge::Top, Edge::Left, Edge::Bottom]), &name, self.flip()),
            5 => settings.rules.set_weight(&name, self.below(4) as f64 * 50.0),
            6 => {
                let (at_least, at_most) = (self.flip().then(|| self.below(9)), self.flip().then(|| self.below(99)));
                settings.rules.set(Amount { name, at_least, at_most });
            }
            7 => settings.rules.set_blocked(&name, self.flip()),
            8 => settings.rules.set(mapgen::Place { name, count: self.below(4) }),
            9 if !settings.rules.listed().is_empty() => settings.rules.remove(0),
            10 => {
                (settings.heuristic, settings.strategy) =
                    self.one_of(&[(Mrv, Repair), (Scanline, Restart), (Entropy, Repair)])
            }
            _ => settings.rules = Default::default(),
        }
        settings
    }
}

pub trait Monkey: Workspace {
    /// `None` if it could not even be made.
    fn any_edit(kind: SourceKind, document: &Document<Self>, dice: &mut Dice) -> Option<SourceCommand<Self>>;
    /// A result that has just been grown.
    fn verify(document: &Document<Self>);
}

/// A remedy, or another seed. Seldom, since each takes several runs.
fn any_alternative<S: Monkey>(document: &Document<S>, dice: &mut Dice) -> Option<SourceCommand<S>> {
    let seed = Some(dice.below(60)).filter(|&seed| seed < 6)?;
    let other = match Advice::settled(document).and_then(|advice| advice.remedy().cloned()) {
        Some(remedy) => remedy.document,
        None => several(document, seed as u32).swap_remove(seed),
    };
    Some(SourceCommand::Adopt(Box::new(other)))
}

impl Monkey for PixelSource {
    fn any_edit(kind: SourceKind, world: &World, dice: &mut Dice) -> Option<SourceCommand<Self>> {
        let colours = [Colour::BLACK, Colour::rgb(0x0F0507), Colour::CLEAR, Colour([9, 9, 9, 9])];
        let (colour, side) = (dice.one_of(&colours), 1 + dice.below(5));
        let other = Self::new(dice.one_of(&["<\"&é\n", "Dots"]), dice.noise(side, 2)).unwrap();
        let other = World::new(other, Learning { n: 2, ..Learning::default() }, Settings::new(9, 7)).unwrap();
        match kind {
            SourceKind::Open => Some(SourceCommand::Open(Box::new(other), "other.json".into())),
            SourceKind::Replace => worlds::take_sample(world, other).ok(),
            SourceKind::Adopt => any_alternative(world, dice),
            SourceKind::Revise => {
                let edit = match dice.below(5) {
                    0 => Edit::Pencil(dice.places(), colour),
                    1 => Edit::Fill(dice.place(), colour),
                    2 => Edit::Swap(dice.one_of(&colours), colour),
                    3 => Edit::Resize(dice.below(8), dice.below(8)),
                    _ => {
                        let source = world.source().with_fewer_colours(1 + dice.below(3)).ok()?;
                        return Some(SourceCommand::Revise(mapgen::Revision::new(source, When::Now)));
                    }
                };
                world.source().edited(&edit).ok().map(SourceCommand::Revise)
            }
            SourceKind::SetOptions => {
                let (n, symmetry, wrap_input, ground) = (dice.below(8), dice.below(10), dice.flip(), dice.flip());
                Some(SourceCommand::SetOptions {
                    options: Learning { n, symmetry, wrap_input, ground },
                    continues: false,
                })
            }
            SourceKind::SetView => {
                let (layer, context) = (Layer::iter().nth(dice.below(4)), dice.one_of(&[0.0, 0.37, 1.0]));
                Some(SourceCommand::SetView(Look { layer, context, reveal_truth: dice.flip() }))
            }
            SourceKind::Start => {
                let pins = Grid::from_fn(1 + dice.below(9), 1 + dice.below(9), |x, y| (x == y).then_some(colour));
                Some(SourceCommand::Start { pins, regrow: When::Now, note: None })
            }
        }
    }

    fn verify(world: &World) {
        assert_eq!(foreign_windows(world, &worlds::pixels(world)), 0);
    }
}

fn any_source(dice: &mut Dice) -> Bundle {
    let xml = br#"<set><tiles><tile name="a" symmetry="I"/><tile name="b"/></tiles>
        <neighbors><neighbor left="a" right="a 1"/><neighbor left="b" right="b"/></neighbors>
        <subsets><subset name="Plain"><tile name="b"/></subset></subsets></set>"#;
    let tmx = br#"<map width="3" height="3" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>
        <layer><data encoding="csv">1,1,2,1,1,2,1,1,2</data></layer></map>"#;
    let tmx = String::from_utf8_lossy(tmx).replace("1,1,2<", dice.one_of(&["1,1,2<", "2,1,1<", "1,2,2<"]));
    let (tile, sample) = (dice.noise(2, 3).into_png(), dice.noise(9, 2).into_png());
    let files: &[(&str, &[u8])] = match dice.below(9) {
        6 if dice.below(4) == 0 => &[("village.tmx", VILLAGE), ("village.png", VILLAGE_SHEET)],
        0 => &[("sample.png", &sample)],
        1 => &[("Set.xml", xml), ("a.png", &tile), ("b.png", &tile)],
        2 => &[("map.tmx", tmx.as_bytes()), ("a.png", &tile)],
        3 => &[("Set.xml", xml)],
        4 => &[("junk.png", b"junk")],
        5 => &[],
        _ => return labels(dice.below(2) as u32),
    };
    files.iter().copied().collect()
}

fn any_label_edit(dice: &mut Dice) -> LabelEdit {
    let (name, index) = (dice.one_of(&["grass", " new ", "grass 1", ""]), dice.below(5));
    let design = Design {
        weight: dice.one_of(&[0.0, 0.1, 1.0, -1.0]),
        turns: dice.flip(),
        mirrors: dice.flip(),
        ..Design::new(name, [(); 4].map(|()| dice.one_of(&["A", "A", "B", "B>", "C<", ""])))
    };
    let import = LabelEdit::Import(vec![("rock.png".into(), dice.noise(2 + index % 2, 3))]);
    let (offer, replace) = (LabelEdit::Offer("D".into()), LabelEdit::Replace(index, design));
    dice.one_of(&[LabelEdit::Add, import, LabelEdit::Duplicate(index), LabelEdit::Remove(index), replace, offer])
}

impl Monkey for TileSource {
    fn any_edit(kind: SourceKind, work: &Work, dice: &mut Dice) -> Option<SourceCommand<Self>> {
        let (source, tile) = (work.source(), dice.below(8) as u32);
        match kind {
            SourceKind::Open => {
                workspace::open_files(work, &Bundle::from_iter([("work.json", workspace::save(work))])).ok()
            }
            SourceKind::Replace if tile < 2 => Some(SourceCommand::Replace(Box::new(Self::example()))),
            SourceKind::Replace => workspace::open_files(work, &any_source(dice)).ok(),
            SourceKind::Adopt => any_alternative(work, dice),
            SourceKind::Revise if tile < 3 => source.pool(&any_source(dice)).ok(),
            SourceKind::Revise if tile < 5 => {
                let subset = dice.one_of(&[None, Some("Plain".into()), Some("?".into())]);
                source.reread(&Reading { tile: Some([dice.below(4), 3]), subset, ..Reading::default() }).ok()
            }
            SourceKind::Revise => source.edit_labels(any_label_edit(dice), false).ok(),
            SourceKind::SetOptions if dice.flip() => {
                Some(workspace::sketch(work, &dice.places(), (tile < 6).then_some(tile as usize / 2)))
            }
            SourceKind::SetOptions => {
                let options = Options {
                    matching: dice.one_of(&[Matching::Cross, Matching::Square, Matching::Terrain]),
                    relax: tile < 4,
                    follow_frequencies: dice.one_of(&[0.0, 0.3, 1.0, 2.0]),
                    automatic: dice.flip(),
                    ..work.options().clone()
                };
                Some(SourceCommand::SetOptions { options, continues: false })
            }
            SourceKind::SetView => Some(SourceCommand::SetView(workspace::View { shades_reachable: dice.flip() })),
            SourceKind::Start if dice.flip() => {
                let pins = Grid::from_fn(dice.below(6), 3, |x, y| (x == y).then_some(tile));
                Some(SourceCommand::Start { pins, regrow: When::Never, note: None })
            }
            SourceKind::Start => {
                Some(workspace::filter(work, &dice.one_of(&[Filter::Keep(vec![tile]), Filter::Drop(vec![tile])])))
            }
        }
    }

    fn verify(work: &Work) {
        assert!(
            workspace::map_png(work, &mut |_| ()).is_ok()
                && workspace::map_tmx(work).and_then(|tmx| tmx.to_json()).is_ok()
        );
    }
}
