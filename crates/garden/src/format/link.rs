//! A garden in a URL's fragment: `garden=`, the version, a dot, and then a packed [`Link`] in URL-safe base64.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use illusions::Illusion;
use serde::{Deserialize, Serialize};

use super::{PlanFile, packing};
use crate::walk::{Challenge, Experiment, Question};
use crate::{
    Cell, Day, DistrictArea, Doors, Family, Garden, IllusionSet, Look, Patch, Plan, Pos, Requests, Sample, Side, Size,
    Walk,
};

const KEY: &str = "garden=";
const NEWEST_VERSION: u64 = 2;
const MAX_LINK_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is longer than the limit of 64 KiB. Ask for it again, or for the plan file.")]
    TooLong,
    #[error("There is no garden in this text. Paste the whole link or code that Copy link gave.")]
    NotALink,
    #[error("This link is damaged or cut short. Copy the whole of it, or ask for it again.")]
    Damaged,
    #[error("This link is from a newer version (format version {0}). Open it in a newer Illusion Garden.")]
    Newer(u64),
    #[error("This link names no date of the calendar. A day's garden has a link such as #day=2027-01-31.")]
    NoSuchDay,
}

/// Two bytes a cell, so the largest garden fits the limit even if nothing compresses.
/// The fields are stored by position: a change needs a new version.
#[derive(Serialize, Deserialize)]
struct Link {
    name: Option<String>,
    seed: u32,
    size: (u16, u16),
    sample: Sample,
    truth_thousandths: u16,
    show_route: bool,
    first_context: u8,
    stations: [(Pos, Illusion); 3],
    /// For each cell, its family in the high four bits and its doors in the low four.
    tiles: Vec<u8>,
    /// For each cell, the flags below, and the number of any figure in the high four bits.
    marks: Vec<u8>,
}

/// These follow the [`Link`], unless they are all as by default. A reader of version 1 stops before them.
/// A new field goes last, and its default must pack as zeros, which is how a shorter link is read.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Extras {
    turns: bool,
    districts: Vec<DistrictArea>,
    look: Look,
    illusions: Option<IllusionSet>,
    /// Its seed, its day and its stations.
    challenge: Option<(u32, Option<Day>, Vec<Question>)>,
}

const PINNED: u8 = 1;
const FROZEN: u8 = 2;
const CONNECTED: [(Side, u8); 2] = [(Side::East, 4), (Side::South, 8)];

/// Whether a fragment or a pasted text claims to hold a garden.
pub fn is_link(text: &str) -> bool {
    text.replace("%3D", "=").contains(KEY) || Day::is_claimed_by(text)
}

impl Plan {
    /// The code that follows `#`. It leaves out the draft, the progress and the recording.
    pub fn to_link(&self) -> String {
        let Plan { garden, requests, .. } = self;
        let marks = |pos| {
            let connected = |&(side, flag): &(Side, u8)| {
                garden.size.neighbour(pos, side).filter(|&next| requests.connects(pos, next)).map(|_| flag)
            };
            u8::from(requests.pins.contains_key(&pos)) * PINNED
                + u8::from(requests.frozen.contains(&pos)) * FROZEN
                + CONNECTED.iter().filter_map(connected).sum::<u8>()
                + garden[pos].figure.map_or(0, |figure| (figure as u8) << 4)
        };
        let link = Link {
            name: self.name.clone(),
            seed: garden.seed,
            size: (garden.size.width(), garden.size.height()),
            sample: self.sample,
            truth_thousandths: (self.truth * 1000.0).round() as u16,
            show_route: self.show_route,
            first_context: garden.cells[0].context,
            stations: std::array::from_fn(|n| (self.walk.experiments[n].at, self.walk.experiments[n].illusion)),
            tiles: garden.cells.iter().map(|cell| (cell.family as u8) << 4 | cell.doors.as_u8()).collect(),
            marks: garden.size.positions().map(marks).collect(),
        };
        let extras = Extras {
            turns: self.turns,
            districts: garden.districts.clone(),
            look: self.look,
            illusions: self.illusions,
            challenge: self.walk.challenge().map(|it| (it.seed, it.day, it.questions.clone())),
        };
        let packed = if extras == Extras::default() { packing::pack(&link) } else { packing::pack(&(link, extras)) };
        format!("{KEY}{}.{}", self.version(), BASE64_URL_SAFE_NO_PAD.encode(packed))
    }

    /// The link of a page that is given away, which must spoil neither the illusions nor the way out.
    pub fn to_gift_link(&self) -> String {
        Plan { truth: 0.0, show_route: false, ..self.clone() }.to_link()
    }

    /// Reads a URL, its fragment or the bare code, even among other words or broken into lines.
    pub fn from_link(text: &str) -> Result<Plan, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        if Day::is_claimed_by(text) {
            return Day::in_link(text).map(Day::plan).ok_or(LinkError::NoSuchDay);
        }
        let text = text.split_whitespace().collect::<String>().replace("%3D", "=").replace("%20", "");
        let codes = text.split(KEY).skip(1).map(|code| read_code(code, true));
        codes
            .reduce(|first, next| first.or_else(|error| next.or(Err(error))))
            .unwrap_or_else(|| read_code(&text, false))
    }
}

/// Reads the code that `text` begins with.
fn read_code(text: &str, is_keyed: bool) -> Result<Plan, LinkError> {
    let unreadable = if is_keyed { LinkError::Damaged } else { LinkError::NotALink };
    let (version, rest) = text.split_once('.').ok_or(unreadable.clone())?;
    match version.parse() {
        Ok(1..=NEWEST_VERSION) => {}
        Ok(version @ 1..) if is_keyed => return Err(LinkError::Newer(version)),
        _ => return Err(unreadable),
    }
    // Packed bytes mark their own end, so the words that follow them do no harm. Mail quotes a line with `>`.
    let digits = rest.chars().filter(|&c| c != '>').take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let mut digits: String = digits.collect();
    digits.push_str(&"AAA"[..digits.len().wrapping_neg() % 4]);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(digits).map_err(|_| LinkError::Damaged)?;
    let bytes = packing::inflate(&packed, MAX_LINK_BYTES).ok_or(LinkError::Damaged)?;
    let (link, rest): (Link, _) = postcard::take_from_bytes(&bytes).map_err(|_| LinkError::Damaged)?;
    let extras = postcard::from_bytes(&[rest, &[0; size_of::<Extras>()]].concat()).ok();
    extras.and_then(|extras| link.into_plan(extras)).ok_or(LinkError::Damaged)
}

impl Link {
    fn into_plan(self, Extras { turns, districts, look, illusions, challenge }: Extras) -> Option<Plan> {
        let garden = self.garden(districts)?;
        garden.check().ok()?;
        let experiments = self.stations.map(|(at, illusion)| Experiment { at, illusion, guess: None }).to_vec();
        let challenge =
            challenge.map(|(seed, day, questions)| Challenge { day, ..Challenge::unplayed(&garden, seed, questions) });
        let unchecked = Plan {
            requests: Arc::new(self.requests(&garden)?),
            walk: Arc::new(Walk { challenge, ..Walk::with_stations(&garden, experiments) }),
            truth: f64::from(self.truth_thousandths) / 1000.0,
            show_route: self.show_route,
            name: self.name,
            turns,
            look,
            illusions,
            ..Plan::around(garden, self.sample)
        };
        // A link gets every check that a file gets.
        PlanFile::from(&unchecked).to_plan().ok()
    }

    fn garden(&self, districts: Vec<DistrictArea>) -> Option<Garden> {
        let size = Size::new(self.size.0.into(), self.size.1.into()).ok()?;
        if self.tiles.len() != size.area() || self.marks.len() != size.area() {
            return None;
        }
        let mut rooms: Vec<u32> = (0..size.area() as u32).collect();
        let mut cells = Vec::with_capacity(size.area());
        for (index, (pos, &tile)) in size.positions().zip(&self.tiles).enumerate() {
            let family = Family::from_repr(usize::from(tile >> 4))?;
            let room = rooms[index];
            // In reading order, the first cell met of a grand court is its north-west one.
            if family == Family::GrandCourt && room as usize == index {
                Patch::cells(pos).into_iter().filter(|&part| size.contains(part)).for_each(|part| {
                    rooms[size.index(part)] = room;
                });
            }
            let context = ((pos.x + pos.y + u16::from(self.first_context)) % 2) as u8;
            let figure = match usize::from(self.marks[index] >> 4) {
                0 => None,
                number => Some(Illusion::all().nth(number)?),
            };
            let (material, doors) = (family.material(), Doors::from_u8_truncated(tile));
            cells.push(Cell { material, family, doors, context, room, figure });
        }
        Some(Garden { size, seed: self.seed, cells, districts })
    }

    fn requests(&self, garden: &Garden) -> Option<Requests> {
        let mut requests = Requests::default();
        for ((pos, cell), &marks) in garden.iter().zip(&self.marks) {
            if marks & PINNED != 0 {
                requests.pins.insert(pos, cell.material);
            }
            if marks & FROZEN != 0 {
                requests.frozen.insert(pos);
            }
            for (side, _) in CONNECTED.into_iter().filter(|&(_, flag)| marks & flag != 0) {
                requests.connect(pos, garden.size.neighbour(pos, side)?);
            }
        }
        Some(requests)
    }
}
