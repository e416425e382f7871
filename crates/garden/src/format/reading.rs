//! From a plan file's fields to a plan, trusting none of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use document::{Format, ReadError};

use super::PlanFile;
use super::plan_file::{CellFile, DistrictFile, Position, position};
use crate::{
    Cell, DistrictArea, Doors, Garden, IllusionSet, Plan, Pos, Recording, Replay, Requests, Sample, Side, Size,
    UncheckedPlan,
};

impl Plan {
    pub fn from_json(bytes: &[u8]) -> Result<Plan, ReadError> {
        PlanFile::read(bytes)?.to_plan()
    }
}

impl UncheckedPlan {
    /// Reads a plan file without its progress and its recording.
    pub fn from_json(bytes: &[u8]) -> Result<UncheckedPlan, ReadError> {
        PlanFile::read(bytes)?.to_unchecked().map_err(|flaw| Format::Plan.inconsistent(flaw))
    }
}

impl PlanFile {
    fn read(bytes: &[u8]) -> Result<PlanFile, ReadError> {
        let mut file: PlanFile = Format::Plan.read(bytes)?;
        if let Some(link) = &file.packed_cells {
            let linked =
                Plan::from_link(link).map_err(|_| Format::Plan.inconsistent("its \"packed_cells\" are damaged"))?;
            file.cells = linked.garden.cells.iter().map(CellFile::from).collect();
        }
        Ok(file)
    }

    pub(super) fn to_plan(&self) -> Result<Plan, ReadError> {
        let UncheckedPlan(mut plan) = self.to_unchecked().map_err(|flaw| Format::Plan.inconsistent(flaw))?;
        plan.garden.check_patches(&plan.sample, plan.turns).map_err(|flaw| unmet(flaw.to_string()))?;
        if let Some(at) = plan.requests.unmet(&plan.garden).next() {
            return Err(unmet(format!("the cell at {at} does not meet its pin or connection")));
        }
        if let Some(walk) = &self.walk {
            plan.walk = Arc::new(walk.to_walk(&plan.garden).map_err(|flaw| Format::Plan.inconsistent(flaw))?);
        }
        if let Some(text) = &self.recording {
            plan.recording = read_recording(text, &plan.garden).map_err(|flaw| Format::Plan.inconsistent(flaw))?;
        }
        Ok(plan)
    }

    fn to_unchecked(&self) -> Result<UncheckedPlan, String> {
        let garden = self.garden()?;
        let requests = Arc::new(self.requests(&garden)?);
        let sample = read_sample("sample", &self.sample)?;
        let draft = self.draft.as_ref().map_or(Ok(sample), |rows| read_sample("draft", rows))?;
        if !(0.0..=1.0).contains(&self.truth) {
            return Err(format!("truth is from 0 to 1, and here it is {}", self.truth));
        }
        let figure = garden.iter().find(|(_, cell)| cell.figure.is_some());
        if let Some((at, _)) = figure.filter(|_| self.illusions != Some(IllusionSet::All)) {
            return Err(format!("the cell at {at} has a figure, which needs \"illusions\": \"all\""));
        }
        let mut plan = Plan {
            draft,
            draft_from_preset: self.draft_from_preset,
            turns: self.turns,
            look: self.look.unwrap_or_default(),
            illusions: self.illusions,
            requests,
            show_route: self.show_route,
            ..Plan::around(garden, sample)
        };
        plan.set_truth(self.truth);
        plan.set_name(self.name.as_deref().unwrap_or_default());
        Ok(UncheckedPlan(plan))
    }

    fn garden(&self) -> Result<Garden, String> {
        let size = Size::new(self.width, self.height).map_err(|error| error.to_string())?;
        if self.cells.len() != size.area() {
            return Err(format!("a {size} garden has {} cells, and this one has {}", size.area(), self.cells.len()));
        }
        for (gate, stated, fixed) in [("entrance", self.entrance, size.entrance()), ("exit", self.exit, size.exit())] {
            if stated != position(fixed) {
                return Err(format!("the {gate} of a {size} garden is at {fixed}, not {stated:?}"));
            }
        }
        // A file may number its rooms in any way. In memory, a room has the index of its first cell.
        let mut rooms = BTreeMap::new();
        let mut cells = Vec::with_capacity(size.area());
        for (index, cell) in self.cells.iter().enumerate() {
            let doors = read_doors(&cell.doors)
                .ok_or_else(|| format!("the doors at {} must be letters of NESW", size.pos(index)))?;
            let room = *rooms.entry(cell.room).or_insert(index as u32);
            let CellFile { material, family, context, figure, .. } = *cell;
            cells.push(Cell { material, family, doors, context, room, figure });
        }
        let garden = Garden { size, seed: self.seed, cells, districts: self.districts(size)? };
        garden.check().map_err(|flaw| flaw.to_string())?;
        Ok(garden)
    }

    fn districts(&self, size: Size) -> Result<Vec<DistrictArea>, String> {
        if self.districts.len() > DistrictArea::MOST {
            return Err(format!("it has more than the limit of {} districts", DistrictArea::MOST));
        }
        let read = |&DistrictFile { kind, centre, radius }| match on_grid("district", centre, size)? {
            centre if radius == 0 => Err(format!("the district at {centre} has a radius of 0")),
            centre => Ok(DistrictArea { district: kind, centre, radius }),
        };
        self.districts.iter().map(read).collect()
    }

    fn requests(&self, garden: &Garden) -> Result<Requests, String> {
        let mut requests = Requests::default();
        for pin in &self.pins {
            let at = on_grid("pin", pin.at, garden.size)?;
            if requests.pins.insert(at, pin.material).is_some_and(|earlier| earlier != pin.material) {
                return Err(format!("the cell at {at} is pinned to two materials"));
            }
        }
        for &[a, b] in &self.connections {
            let (a, b) = (on_grid("connection", a, garden.size)?, on_grid("connection", b, garden.size)?);
            a.side_towards(b).ok_or_else(|| format!("the connection from {a} to {b} does not join neighbours"))?;
            requests.connect(a, b);
        }
        for &at in &self.frozen {
            requests.frozen.extend(garden.room(on_grid("frozen cell", at, garden.size)?));
        }
        Ok(requests)
    }
}

fn unmet(flaw: String) -> ReadError {
    Format::Plan.inconsistent(flaw + " (`illusion-garden garden --from` with `--seed` grows a garden that fits)")
}

pub(super) fn on_grid(what: &str, at: Position, size: Size) -> Result<Pos, String> {
    match at.map(u16::try_from) {
        [Ok(x), Ok(y)] if size.contains(Pos::new(x, y)) => Ok(Pos::new(x, y)),
        _ => Err(format!("the {what} at {at:?} is off the {size} grid")),
    }
}

fn read_sample(field: &str, rows: &[String]) -> Result<Sample, String> {
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    Sample::from_rows(&rows).map_err(|error| format!("in its {field}, {error}"))
}

fn read_doors(letters: &str) -> Option<Doors> {
    let side = |letter: char| Side::ALL.into_iter().find(|side| side.letter() == letter.to_ascii_uppercase());
    letters.chars().map(side).collect()
}

/// A sound recording of other cells is left out: they were changed in the file, and it no longer tells their story.
fn read_recording(text: &str, garden: &Garden) -> Result<Option<Recording>, &'static str> {
    const DAMAGED: &str = "its \"recording\" is damaged (the plan opens if that field is removed)";
    let recording = Recording(BASE64_STANDARD.decode(text).map_err(|_| DAMAGED)?.into());
    let replay = Replay::unpack(&recording, garden.size).ok_or(DAMAGED)?;
    Ok(replay.ends_in(garden).then_some(recording))
}
