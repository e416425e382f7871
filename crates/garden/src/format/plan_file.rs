//! The fields of a plan file, and how a plan fills them. `docs/plan-format.md` describes each.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use document::{Envelope, Format};
use illusions::Illusion;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::walk_file::WalkFile;
use crate::{Cell, District, Family, IllusionSet, Look, Material, Plan, Pos, Side};

/// Browsers take about 10 ms to store a megabyte, so the cells of a larger garden are stored packed.
const LARGEST_UNPACKED_AREA: usize = 40 * 40;
const PACKED_VERSION: u32 = 3;

/// Wide enough that a position off the grid is reported as one, and not as a bad number.
pub(super) type Position = [i64; 2];

#[derive(Serialize, Deserialize)]
pub(crate) struct PlanFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    pub(super) seed: u32,
    pub(super) width: u64,
    pub(super) height: u64,
    pub(super) sample: Vec<String>,
    pub(super) draft: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) draft_from_preset: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) turns: bool,
    #[serde(default, deserialize_with = "by_name_if_any", skip_serializing_if = "Option::is_none")]
    pub(super) look: Option<Look>,
    #[serde(default, deserialize_with = "by_name_if_any", skip_serializing_if = "Option::is_none")]
    pub(super) illusions: Option<IllusionSet>,
    pub(super) entrance: Position,
    pub(super) exit: Position,
    #[serde(default)]
    pub(super) pins: Vec<PinFile>,
    #[serde(default)]
    pub(super) connections: Vec<[Position; 2]>,
    #[serde(default)]
    pub(super) frozen: Vec<Position>,
    #[serde(default)]
    pub(super) truth: f64,
    #[serde(default)]
    pub(super) show_route: bool,
    pub(super) walk: Option<WalkFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) districts: Vec<DistrictFile>,
    pub(super) cells: Vec<CellFile>,
    /// A link to the garden, whose cells then stand in for `cells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) packed_cells: Option<String>,
    pub(super) recording: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CellFile {
    #[serde(deserialize_with = "by_name")]
    pub material: Material,
    #[serde(deserialize_with = "by_name")]
    pub family: Family,
    pub doors: String,
    pub context: u8,
    pub room: i64,
    #[serde(default, deserialize_with = "by_name_if_any", skip_serializing_if = "Option::is_none")]
    pub figure: Option<Illusion>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PinFile {
    pub at: Position,
    #[serde(deserialize_with = "by_name")]
    pub material: Material,
}

#[derive(Serialize, Deserialize)]
pub(super) struct DistrictFile {
    #[serde(deserialize_with = "by_name")]
    pub kind: District,
    pub centre: Position,
    pub radius: u8,
}

/// Through a string, since serde_json reports any other value in an enum's place only as "expected value".
pub(super) fn by_name<'de, T: DeserializeOwned, D: Deserializer<'de>>(field: D) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(field)?.into_deserializer())
}

fn by_name_if_any<'de, T: DeserializeOwned, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    Option::<String>::deserialize(field)?.map(|name| T::deserialize(name.into_deserializer())).transpose()
}

pub(super) fn position(pos: Pos) -> Position {
    [pos.x.into(), pos.y.into()]
}

pub(super) fn positions(cells: &BTreeSet<Pos>) -> Vec<Position> {
    cells.iter().copied().map(position).collect()
}

impl From<&Cell> for CellFile {
    fn from(&Cell { material, family, doors, context, room, figure }: &Cell) -> CellFile {
        CellFile {
            material,
            family,
            doors: doors.iter().map(Side::letter).collect(),
            context,
            room: room.into(),
            figure,
        }
    }
}

impl From<&Plan> for PlanFile {
    fn from(plan: &Plan) -> PlanFile {
        PlanFile { cells: plan.garden.cells.iter().map(CellFile::from).collect(), ..PlanFile::without_cells(plan) }
    }
}

impl PlanFile {
    fn without_cells(plan: &Plan) -> PlanFile {
        let Plan { garden, requests, walk, .. } = plan;
        PlanFile {
            name: plan.name.clone(),
            seed: garden.seed,
            width: garden.size.width().into(),
            height: garden.size.height().into(),
            sample: plan.sample.rows().into(),
            draft: Some(plan.draft.rows().into()),
            draft_from_preset: plan.draft_from_preset,
            turns: plan.turns,
            look: Some(plan.look).filter(|&look| look != Look::default()),
            illusions: plan.illusions,
            entrance: position(garden.entrance()),
            exit: position(garden.exit()),
            pins: requests.pins.iter().map(|(&at, &material)| PinFile { at: position(at), material }).collect(),
            connections: requests.connections.iter().map(|&(a, b)| [position(a), position(b)]).collect(),
            frozen: positions(&requests.frozen),
            truth: plan.truth,
            show_route: plan.show_route,
            walk: Some(WalkFile::from(&**walk)),
            districts: (garden.districts.iter())
                .map(|area| DistrictFile { kind: area.district, centre: position(area.centre), radius: area.radius })
                .collect(),
            cells: Vec::new(),
            packed_cells: None,
            recording: plan.recording.as_ref().map(|recording| BASE64_STANDARD.encode(&*recording.0)),
        }
    }
}

impl Plan {
    pub fn to_json(&self) -> String {
        self.to_file().to_json() + "\n"
    }

    /// A plan file for the browser to keep, which is written again after every change.
    pub fn to_stored_json(&self) -> String {
        if self.garden.size.area() <= LARGEST_UNPACKED_AREA {
            return self.to_json();
        }
        let mut file =
            Format::Plan.wrap(PlanFile { packed_cells: Some(self.to_link()), ..PlanFile::without_cells(self) });
        file.version = PACKED_VERSION;
        file.to_json()
    }

    pub(crate) fn to_file(&self) -> Envelope<PlanFile> {
        let mut file = Format::Plan.wrap(PlanFile::from(self));
        file.version = if self.draft.has(Material::Grove) { 2 } else { self.version() };
        file
    }

    /// The oldest version that can hold the garden. A reader of version 1 just leaves the districts out.
    pub(super) fn version(&self) -> u32 {
        let is_restyled = self.look != Look::default() || self.illusions() != IllusionSet::Classic;
        if self.turns || self.sample.has(Material::Grove) || is_restyled || !self.walk.is_classic() { 2 } else { 1 }
    }
}
