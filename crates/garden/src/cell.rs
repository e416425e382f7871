//! What one cell of a garden can be.

use serde::{Deserialize, Serialize};

use crate::Doors;

/// What a sample is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Material {
    Courtyard,
    Passage,
    Terrace,
    Open,
    Pond,
}

impl Material {
    pub const ALL: [Material; 5] =
        [Material::Courtyard, Material::Passage, Material::Terrace, Material::Open, Material::Pond];

    pub fn letter(self) -> char {
        ['C', 'P', 'T', 'O', 'W'][self as usize]
    }

    pub const fn from_letter(letter: char) -> Option<Material> {
        match letter.to_ascii_uppercase() {
            'C' => Some(Material::Courtyard),
            'P' => Some(Material::Passage),
            'T' => Some(Material::Terrace),
            'O' => Some(Material::Open),
            'W' => Some(Material::Pond),
            _ => None,
        }
    }

    /// For use in a sentence.
    pub fn name(self) -> &'static str {
        ["courtyard", "passage", "terrace", "open floor", "pond"][self as usize]
    }

    /// For use on a button.
    pub fn label(self) -> &'static str {
        ["Courtyard", "Passage", "Terrace", "Open floor", "Pond"][self as usize]
    }

    pub fn is_walkable(self) -> bool {
        self != Material::Pond
    }
}

/// What a material is built as. Bridges, stairs and arcades have exactly two doors, facing each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Courtyard,
    Path,
    Bridge,
    Stairs,
    Arcade,
    Terrace,
    Plaza,
    GrandCourt,
    Pond,
}

impl Family {
    pub const ALL: [Family; 9] = [
        Family::Courtyard,
        Family::Path,
        Family::Bridge,
        Family::Stairs,
        Family::Arcade,
        Family::Terrace,
        Family::Plaza,
        Family::GrandCourt,
        Family::Pond,
    ];

    pub fn material(self) -> Material {
        match self {
            Family::Courtyard => Material::Courtyard,
            Family::Path | Family::Bridge | Family::Stairs | Family::Arcade => Material::Passage,
            Family::Terrace => Material::Terrace,
            Family::Plaza | Family::GrandCourt => Material::Open,
            Family::Pond => Material::Pond,
        }
    }

    /// For use in a sentence.
    pub fn name(self) -> &'static str {
        ["courtyard", "path", "bridge", "stairs", "arcade", "terrace", "plaza", "grand court", "pond"][self as usize]
    }

    /// For use as a heading.
    pub fn label(self) -> &'static str {
        ["Courtyard", "Path", "Bridge", "Stairs", "Arcade", "Terrace", "Plaza", "Grand court", "Pond"][self as usize]
    }

    /// Whether a tile of this family can be built with these doors.
    pub(crate) fn takes(self, doors: Doors) -> bool {
        match self {
            Family::Pond => doors == Doors::NONE,
            Family::Bridge | Family::Stairs | Family::Arcade => doors.is_straight(),
            _ => doors != Doors::NONE,
        }
    }
}

/// One finished tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub material: Material,
    pub family: Family,
    /// None leads off the grid, and an edge inside a grand court is a door.
    pub doors: Doors,
    /// 0 or 1, different in every two neighbours.
    pub context: u8,
    /// The index of the room's north-west cell: the cell's own, except in a grand court.
    pub room: u32,
}

/// A set of materials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Materials(u8);

impl Materials {
    pub const ALL: Materials = Materials(0b11111);
    pub(crate) const WALKABLE: Materials = Materials(0b01111);

    pub(crate) fn just(material: Material) -> Materials {
        Materials(1 << material as u8)
    }

    pub(crate) fn and(self, other: Materials) -> Materials {
        Materials(self.0 & other.0)
    }

    pub fn has(self, material: Material) -> bool {
        self.0 >> material as u8 & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn iter(self) -> impl Iterator<Item = Material> {
        Material::ALL.into_iter().filter(move |&material| self.has(material))
    }

    /// The one material left, if there is just one.
    pub fn only(self) -> Option<Material> {
        self.iter().next().filter(|_| self.count() == 1)
    }
}

impl FromIterator<Material> for Materials {
    fn from_iter<I: IntoIterator<Item = Material>>(materials: I) -> Materials {
        Materials(materials.into_iter().fold(0, |bits, material| bits | 1 << material as u8))
    }
}

/// A set of families.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Families(u16);

impl Families {
    pub(crate) fn just(family: Family) -> Families {
        Families(1 << family as u16)
    }

    /// All that a material can be built as.
    pub(crate) fn of(material: Material) -> Families {
        Family::ALL.into_iter().filter(|family| family.material() == material).collect()
    }

    pub fn has(self, family: Family) -> bool {
        self.0 >> family as u16 & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn iter(self) -> impl Iterator<Item = Family> {
        Family::ALL.into_iter().filter(move |&family| self.has(family))
    }

    /// The one family left, if there is just one.
    pub fn only(self) -> Option<Family> {
        self.iter().next().filter(|_| self.count() == 1)
    }
}

impl FromIterator<Family> for Families {
    fn from_iter<I: IntoIterator<Item = Family>>(families: I) -> Families {
        Families(families.into_iter().fold(0, |bits, family| bits | 1 << family as u16))
    }
}
