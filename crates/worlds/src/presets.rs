//! The built-in samples. Their pixels are in `samples/`: a legend, a blank line, and the rows.

use crate::{Colour, Error, Learning, Picture, World};

pub struct Preset {
    pub name: &'static str,
    pub learning: Learning,
    drawing: &'static str,
}

const FROM_ABOVE: Learning = Learning { n: 3, symmetry: 8, wrap_input: true, ground: false };
const UPRIGHT: Learning = Learning { symmetry: 2, ..FROM_ABOVE };
const GROUNDED: Learning = Learning { ground: true, ..UPRIGHT };
const AS_DRAWN: Learning = Learning { symmetry: 1, ..FROM_ABOVE };

impl Preset {
    pub const ALL: &[Self] = &[
        Self {
            name: "Flowers",
            learning: GROUNDED,
            drawing: include_str!("../samples/flowers.txt"),
        },
        Self {
            name: "Walled gardens",
            learning: FROM_ABOVE,
            drawing: include_str!("../samples/walled-gardens.txt"),
        },
        Self {
            name: "Window city",
            learning: GROUNDED,
            drawing: include_str!("../samples/window-city.txt"),
        },
        Self {
            name: "Islands",
            learning: FROM_ABOVE,
            drawing: include_str!("../samples/islands.txt"),
        },
        Self {
            name: "Ribbons",
            learning: FROM_ABOVE,
            drawing: include_str!("../samples/ribbons.txt"),
        },
        Self {
            name: "Lily pond",
            learning: FROM_ABOVE,
            drawing: include_str!("../samples/lily-pond.txt"),
        },
        Self {
            name: "Sky terraces",
            learning: UPRIGHT,
            drawing: include_str!("../samples/sky-terraces.txt"),
        },
        Self {
            name: "Stained glass",
            learning: FROM_ABOVE,
            drawing: include_str!("../samples/stained-glass.txt"),
        },
        Self { name: "Hamlet", learning: AS_DRAWN, drawing: include_str!("../samples/hamlet.txt") },
        Self {
            name: "Sunset hills",
            learning: UPRIGHT,
            drawing: include_str!("../samples/sunset-hills.txt"),
        },
    ];

    /// Finds one whatever the case, and with or without spaces and hyphens.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        Self::ALL.iter().find(|preset| letters(preset.name) == letters(name)).ok_or_else(|| {
            let names: Vec<_> = Self::ALL
                .iter()
                .map(|preset| preset.name.to_lowercase().replace(' ', "-"))
                .collect();
            Error::UnknownPreset(name.to_owned(), names.join(", "))
        })
    }

    pub fn sample(&self) -> Picture {
        let mut lines = self.drawing.lines();
        let mut legend = [Colour::CLEAR; 128];
        for line in lines.by_ref().take_while(|line| !line.is_empty()) {
            legend[usize::from(line.as_bytes()[0])] =
                line[2..8].parse().expect("a letter, a space and a colour");
        }
        let rows: Vec<_> = lines.map(str::as_bytes).collect();
        Picture::from_fn(rows[0].len(), rows.len(), |x, y| legend[usize::from(rows[y][x])])
    }

    /// Not yet grown.
    pub fn world(&self) -> World {
        let mut world = World::new(self.name, self.sample()).expect("built-in samples are small");
        world.set_learning(self.learning).expect("built-in rules are within the limits");
        world
    }
}
