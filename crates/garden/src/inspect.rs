//! What a plan can say about one tile.

use illusions::Illusion;

use crate::{Cell, Family, Material, Patch, Plan, Pos, Side, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub at: Pos,
    pub cell: Cell,
    /// What the tile's context is seen as, where it shows.
    pub look: Option<&'static str>,
    pub illusion: Option<Illusion>,
    /// What is true of that illusion, whatever the eye says.
    pub claim: Option<&'static str>,
    pub pin: Option<Material>,
    pub frozen: bool,
    /// The one to four patches that the cell is part of.
    pub patches: Vec<PatchUse>,
    /// The whole tile, for a screen reader.
    pub sentence: String,
}

/// A patch of the garden, and where it was learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatchUse {
    /// Its north-west cell in the garden.
    pub corner: Pos,
    pub patch: Patch,
    /// Its north-west cells in the sample, where it may be turned or mirrored if the plan allows that.
    pub places: Vec<Pos>,
}

impl Plan {
    /// Describes the tile at `at`, which must be on the grid.
    pub fn inspect(&self, at: Pos) -> Inspection {
        let cell = self.garden[at];
        let illusion = self.garden.illusion_at(at);
        let pin = self.requests.pins.get(&at).copied();
        let frozen = self.requests.frozen.contains(&at);
        let doors = words::doors(cell.doors);
        let patch_use = |corner| {
            let patch = self.garden.patch_at(corner);
            PatchUse { corner, patch, places: self.sample.places(patch, self.turns) }
        };
        Inspection {
            at,
            cell,
            illusion,
            claim: illusion.map(claim),
            pin,
            frozen,
            look: self.look_of_context(at).filter(|_| cell.figure.is_none()),
            patches: self.garden.size.corners_around(at).map(patch_use).collect(),
            sentence: format!(
                "{}, {}. {doors}.{}{}{}",
                cell.family.label(),
                words::place(at),
                if pin.is_some() { " Pinned." } else { "" },
                if frozen { " Frozen." } else { "" },
                cell.figure.map(|figure| format!(" {}. {}", figure.wording().title, claim(figure))).unwrap_or_default()
            ),
        }
    }

    fn look_of_context(&self, at: Pos) -> Option<&'static str> {
        let looks = match self.garden[at].family {
            Family::Courtyard => ["large planters", "small planters"],
            Family::Terrace | Family::Arcade => ["fins turned in", "fins turned out"],
            Family::Plaza => ["square chequers", "diagonal chequers"],
            Family::GrandCourt => ["a star", "chequered rings"],
            Family::Bridge => ["narrow planks", "wide planks"],
            Family::Pond => ["lilies", "fish"],
            Family::Stairs if self.garden[at].doors.contains(Side::East) => {
                ["rising to the east", "rising to the west"]
            }
            Family::Stairs => ["rising to the south", "rising to the north"],
            Family::Path | Family::Grove => return None,
        };
        Some(looks[usize::from(self.garden[self.garden.room_corner(at)].context)])
    }
}

/// The studies' own words, except where a garden shows the figure differently.
fn claim(illusion: Illusion) -> &'static str {
    match illusion {
        Illusion::Ebbinghaus => "This disc is exactly as large as every other red disc.",
        Illusion::MullerLyer => "This rod is exactly as long as the rod of every other terrace and arcade.",
        Illusion::Drift => "It may seem to turn when you look beside it, but it is perfectly still.",
        Illusion::Poggendorff => "The lone rope runs on, exactly straight, into the farther rope of the pair.",
        _ => illusion.wording().truth,
    }
}
