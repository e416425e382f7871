//! Drafting a map from a terrain set, with no sample: noise colours the corners, and tiles are found to suit.

use std::collections::BTreeMap;

use anyhow::Result;
use document::Chance;
use document::sort::{distinct, ranked};
use mapgen::area::{AROUND, Area, Offset};
use mapgen::{Grid, Guide, Model, Position, Settings, Value};
use raster::Raster;
use serde::{Deserialize, Serialize};

use super::ground::commonest;
use super::noise::{hills_over, speckle};
use crate::sketch::SketchedTiles;
use crate::tiled::terrains::{Colours, Places, along};

/// The corners at a tile's odd places, which run clockwise from the top right.
const CORNERS: [Offset; 4] = [(1, 0), (1, 1), (0, 1), (0, 0)];
/// How much more of the map a terrain keeps than each of those that lie in it.
const HOST_WEIGHT: f64 = 2.0;
/// With no more colours than this in use, each gets regions of its own.
const MOST_LAID: usize = 32;

/// What a terrain set says of the tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Markings {
    pub places: Places,
    pub tiles: Vec<Colours>,
    /// Of each colour, from 0.
    pub probabilities: Vec<f64>,
}

impl Markings {
    /// Those of each tile's sides.
    pub fn labels(&self) -> impl Iterator<Item = [[usize; 3]; 4]> {
        self.tiles.iter().map(|&colours| [0, 1, 2, 3].map(|side| along(colours, side)))
    }

    /// The tiles that are wholly of each colour.
    pub fn whole_tiles(&self) -> BTreeMap<usize, Vec<Value>> {
        let mut whole = BTreeMap::<_, Vec<_>>::new();
        for (&colours, tile) in self.tiles.iter().zip(0..) {
            self.places.whole_colour(colours).into_iter().for_each(|it| whole.entry(it).or_default().push(tile));
        }
        whole
    }
}

pub(crate) struct MarkedDrafter {
    pub markings: Markings,
    pub sketch: Option<SketchedTiles>,
}

impl Guide for MarkedDrafter {
    fn draft(&self, model: &Model, settings: &Settings, given: &Grid<Value>) -> Result<Grid<Value>> {
        let (markings, area, factors) = (&self.markings, Area::of_output(settings), model.factors(&settings.rules)?);
        let weight = |tile: Value| model.rules.weights()[tile as usize] * factors[tile as usize];
        let mut tiles = BTreeMap::<_, Vec<_>>::new();
        for (&colours, tile) in markings.tiles.iter().zip(0..).filter(|&(_, tile)| weight(tile) > 0.0) {
            tiles.entry(colours).or_default().push(tile);
        }
        let mut wishes = markings.probabilities.clone();
        for (colour, whole) in markings.whole_tiles() {
            wishes[colour] *= whole.iter().map(|&tile| factors[tile as usize]).sum::<f64>() / whole.len() as f64;
        }
        let Some(nesting) = Nesting::new(markings.places, &tiles) else { return Ok(given.clone()) };

        let (places, mut chance) = (markings.places, Chance::new(settings.seed.into()));
        let wished = self.wished_corners(area, given);
        let corners = wished.converted(|colour| colour.unwrap_or(nesting.0[0].0));
        let mut field = Field { places, tiles: &tiles, nesting: &nesting, area, corners, is_lean: false };
        field.lay(&wishes, &wished, &mut chance);
        field.is_lean = places.edges && {
            let undrawn = field.undrawn().len();
            field.is_lean = true;
            field.undrawn().len() < undrawn
        };
        if places.corners {
            field.mend();
        }
        let speckle = [speckle(area.corners(), &mut chance), speckle(area.corners(), &mut chance)];
        Ok(Grid::from_fn(area.width, area.height, |x, y| {
            let sketched = self.sketch.as_ref().and_then(|sketch| sketch.at((x, y), settings.size()));
            let colours = match sketched.and_then(|tiles| self.colour_among(tiles)) {
                _ if places.corners => field.colours((x, y)),
                Some(colour) => places.masked([colour; 8]),
                None => field.lines((x, y), &speckle),
            };
            // Tiles of no one terrain can be sketched too.
            let choice = sketched.filter(|tiles| self.colour_among(tiles).is_none());
            let choice = choice.or(tiles.get(&colours).map(Vec::as_slice)).unwrap_or_default();
            given[(x, y)].or_else(|| chance.weighted(choice.iter().copied(), weight))
        }))
    }
}

impl MarkedDrafter {
    fn colour_among(&self, tiles: &[Value]) -> Option<usize> {
        let Markings { places, tiles: colours, .. } = &self.markings;
        commonest(tiles.iter().filter_map(|&tile| places.whole_colour(colours[tile as usize])))
    }

    /// The colours that the sketch and the given cells ask for.
    fn wished_corners(&self, area: Area, given: &Grid<Value>) -> Grid<usize> {
        let (corners, mut wished) = (area.corners(), area.corners().filled(None));
        let mut wish = |at, colours: [usize; 4]| {
            let places = CORNERS.into_iter().filter_map(|step| corners.step(at, step));
            places.zip(colours).for_each(|(at, colour)| wished[at] = Some(colour));
        };
        for at in area.positions() {
            let tiles = self.sketch.as_ref().and_then(|sketch| sketch.at(at, given.size()));
            tiles.and_then(|tiles| self.colour_among(tiles)).into_iter().for_each(|colour| wish(at, [colour; 4]));
        }
        for (at, tile) in given.filled().filter(|_| self.markings.places.corners) {
            wish(at, [1, 3, 5, 7].map(|place| self.markings.tiles[tile as usize][place]));
        }
        wished
    }
}

/// The colours, each with the one that it lies in. The background comes first, and any other after its host.
struct Nesting(Vec<(usize, usize)>);

impl Nesting {
    /// The background is the colour that borders the most others. `None` if none can fill an area.
    fn new(places: Places, tiles: &BTreeMap<Colours, Vec<Value>>) -> Option<Self> {
        let whole = distinct(tiles.keys().filter_map(|&colours| places.whole_colour(colours)));
        let is_colour = |&colour: &usize| colour > 0 || whole.first() == Some(&0);
        let marked = Vec::from_iter(tiles.keys().map(|&it| distinct(places.marked(it).filter(is_colour))));
        let borders = |colour| distinct(marked.iter().filter(|own| own.contains(&colour)).flatten().copied());
        let background = *whole.iter().rev().max_by_key(|&&colour| borders(colour).len())?;
        let (mut nesting, mut done) = (vec![(background, background)], 0);
        while let Some(&(host, _)) = nesting.get(done) {
            for colour in borders(host) {
                if nesting.len() < MOST_LAID && nesting.iter().all(|it| it.0 != colour) {
                    nesting.push((colour, host));
                }
            }
            done += 1;
        }
        Some(Self(nesting))
    }

    fn rank(&self, colour: usize) -> usize {
        self.0.iter().position(|it| it.0 == colour).unwrap_or(self.0.len())
    }

    fn host(&self, colour: usize) -> usize {
        self.0.get(self.rank(colour)).unwrap_or(&self.0[0]).1
    }

    /// Its own wish, and those of all that lie in it.
    fn weight(&self, colour: usize, wishes: &[f64]) -> f64 {
        let guests: f64 = self.0[1..].iter().filter(|it| it.1 == colour).map(|it| self.weight(it.0, wishes)).sum();
        guests + wishes[colour] * if guests > 0.0 { HOST_WEIGHT } else { 1.0 }
    }
}

/// A colour at each corner of the map's cells.
struct Field<'a> {
    places: Places,
    tiles: &'a BTreeMap<Colours, Vec<Value>>,
    nesting: &'a Nesting,
    area: Area,
    corners: Raster<usize>,
    /// Whether an edge between two colours has the outer one. Mixed sets are drawn either way.
    is_lean: bool,
}

impl Field<'_> {
    fn lay(&mut self, wishes: &[f64], wished: &Grid<usize>, chance: &mut Chance) {
        let area = self.area.corners();
        let mut left = Vec::from_iter(self.nesting.0.iter().map(|it| self.nesting.weight(it.0, wishes)));
        let reach = (area.width.min(area.height) as f32 / 12.0).clamp(1.5, 3.5);
        for &(colour, host) in &self.nesting.0[1..] {
            let weight = self.nesting.weight(colour, wishes);
            let left = &mut left[self.nesting.rank(host)];
            let share = weight / left.max(f64::MIN_POSITIVE);
            *left -= weight;
            let height = hills_over(area, reach, chance);
            let has_room = |&at: &Position| {
                let mut near = area.steps(at, &AROUND).chain([at]);
                wished[at].is_none() && near.all(|at| [host, colour].contains(&self.corners[at]))
            };
            let room = ranked(area.positions().filter(has_room), |at| f64::from(height[at]));
            room.iter().take((share * room.len() as f64) as usize).for_each(|&at| self.corners[at] = colour);
        }
    }

    fn corners_of(&self, cell: Position) -> [Position; 4] {
        CORNERS.map(|step| self.area.corners().step(cell, step).unwrap_or(cell))
    }

    fn colours(&self, cell: Position) -> Colours {
        let corners = self.corners_of(cell).map(|at| self.corners[at]);
        self.places.masked(std::array::from_fn(|place| {
            let (before, after) = (corners[(place + 7) / 2 % 4], corners[place / 2]);
            if (self.nesting.rank(before) < self.nesting.rank(after)) == self.is_lean { before } else { after }
        }))
    }

    /// An edge set draws lines. They run along the shores, and make a maze of what lies within.
    fn lines(&self, cell: Position, speckle: &[Raster<f32>; 2]) -> Colours {
        let corners = self.corners_of(cell);
        // Each edge goes by its top or left end, so that both of its cells agree.
        let ends = [(3, 0), (0, 1), (2, 1), (3, 2)].map(|(first, second)| (corners[first], corners[second]));
        self.places.masked(std::array::from_fn(|place| {
            let ((first, second), side) = (ends[place / 2], place / 2);
            match (self.corners[first], self.corners[second]) {
                (a, b) if a != b => std::cmp::max_by_key(a, b, |&colour| self.nesting.rank(colour)),
                (colour, _) if speckle[side % 2][first] > 0.0 => colour,
                (colour, _) => self.nesting.host(colour),
            }
        }))
    }

    fn is_drawn(&self, cell: Position) -> bool {
        self.tiles.contains_key(&self.colours(cell))
    }

    fn undrawn(&self) -> Vec<Position> {
        self.area.positions().filter(|&cell| !self.is_drawn(cell)).collect()
    }

    /// Moves shores until each cell has a tile: first outwards, which squares off a terrain that has no inner corners,
    /// and then inwards, which must end with the background.
    fn mend(&mut self) {
        for is_growing in [true, false] {
            let mut cells = self.undrawn();
            while let Some(cell) = cells.pop() {
                let corners = self.corners_of(cell).map(|at| (at, self.corners[at]));
                let Some(&(at, inner)) = corners.iter().max_by_key(|it| self.nesting.rank(it.1)) else { continue };
                let host = self.nesting.host(inner);
                let change = match Vec::from_iter(corners.iter().filter(|it| it.1 != inner))[..] {
                    [&(bay, colour)] if is_growing && colour == host => Some((bay, inner)),
                    _ => (!is_growing && inner != host).then_some((at, host)),
                };
                if let Some((at, colour)) = change.filter(|_| !self.is_drawn(cell)) {
                    self.corners[at] = colour;
                    cells.extend(CORNERS.iter().filter_map(|&(x, y)| self.area.step(at, (-x, -y))));
                }
            }
        }
    }
}
