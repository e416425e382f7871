//! Steering the materials of a large garden into districts. Every patch is still one of the sample's.

use std::iter::successors;
use std::ops::Range;
use std::sync::Arc;

use document::Chance;
use solver::{Grid, Outcome, Rules, Settings, Solver};

use super::lookahead::{Likings, Lookahead};
use super::{Restrictions, materials, placement};
use crate::cell::only;
use crate::districts::middle;
use crate::field::{Field, Layout};
use crate::noise::Noise;
use crate::purpose::Purpose;
use crate::{District, DistrictArea, Material, Materials, Patch, Pos, Size, measures};

/// Likings, in doublings of a material's weight: in its own district, and in any other.
const AT_HOME: f32 = 4.0;
const FORMAL: f32 = 2.5;
const OBSTACLE_IN_A_DISTRICT: f32 = -2.5;
const OBSTACLE_IN_THE_PARK: f32 = -2.8;
const ROOM_IN_THE_PARK: f32 = -0.7;

/// In the park, each material's liking wanders by so much, over so many cells, which makes clumps and glades.
const CLUMPING: f32 = 1.0;
const CLUMP_SIZE: f32 = 3.0;

/// The share of places at which lines and solid ground must stop, outside their own district.
const STOP_SHARE: f64 = 0.08;

/// How far beyond its outline a district's solid ground may reach.
const MARGIN: f32 = 3.0;

/// The least and the most cells from one way between plots to the next.
const PLOT_SIDES: (usize, usize) = (6, 14);

/// The largest thing that the patches can make of one material.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Nothing solid that has a shore all round.
    Scattered,
    /// Only rectangles or triangles. One as large as a district would be ugly, so it has many, with ways between.
    Plots,
    Natural,
}

pub(super) struct Guide<'a> {
    restrictions: &'a Restrictions<'a>,
    rules: &'a Rules,
    districts: Vec<DistrictArea>,
    /// The material that should fill each cell of a solid district, unless the cell is a way between plots.
    solid: Field<Option<Material>>,
    ways: Field<bool>,
    lookahead: Arc<Lookahead>,
}

impl<'a> Guide<'a> {
    /// `None` if the garden is too small for districts, or the sample has nothing to make one of.
    pub fn new(restrictions: &'a Restrictions<'a>, rules: &'a Rules) -> Option<Guide<'a>> {
        let Restrictions { spec, size, .. } = *restrictions;
        if !placement::has_room(size) {
            return None;
        }
        let mut shapes = [Shape::Scattered; Material::COUNT];
        for material in Material::Pond | Material::Grove | Material::Open {
            shapes[material as usize] = shape(rules, material);
        }
        let mut chance = Purpose::Districts.chance(spec.seed);
        let districts =
            Some(placement::choose(&spec.sample, size, &mut chance)).filter(|districts| !districts.is_empty())?;
        let varying = spec.sample.materials() - Material::Passage;
        let clumps = Vec::from_iter(varying.iter().map(|material| (material, Noise::new(chance.seed(), CLUMP_SIZE))));
        // A park that has few ponds and groves, or little else, would be bare without them.
        let rooms = spec.sample.share_of(varying & Material::walkable());
        let crowding = (4.0 * spec.sample.share_of(spec.sample.obstacles()) - 0.45).clamp(0.0, 1.0);
        let clearing = placement::spaciousness(size) * (7.0 * rooms).min(1.0) * crowding;
        let mut likings = Field::from_fn(size, |pos| likings(pos, &districts, &clumps, clearing));

        let (mut solid, mut ways) = (Field::filled(size, None), ways_between_plots(size, &mut chance));
        for pos in size.positions() {
            let material =
                districts.iter().find(|area| area.contains(pos)).and_then(|it| only(it.district.materials()));
            solid[pos] = material.filter(|&material| shapes[material as usize] != Shape::Scattered);
            ways[pos] &= material.is_some_and(|material| shapes[material as usize] == Shape::Plots);
            if let Some(material) = material.filter(|_| ways[pos]) {
                likings[pos][material as usize] = 1.0;
            }
        }
        let lookahead = Arc::new(Lookahead::new(rules, &likings));
        Some(Guide { restrictions, rules, districts, solid, ways, lookahead })
    }

    pub fn weigh(&self, solver: &mut Solver) {
        let lookahead = self.lookahead.clone();
        solver.weigh(move |corner, state| lookahead.factor(corner, state));
    }

    /// Lays each solid district from its middle outwards, before anything else. Weights alone only make a marsh.
    pub fn fill_districts(&self, solver: &mut Solver) {
        let size = self.restrictions.size;
        let wanted = |pos| self.solid[pos].filter(|_| !self.ways[pos]).map(|material| material as u32);
        solver.prefer_values(&size.positions().map(wanted).collect::<Vec<_>>());
        for material in Materials::all() {
            let ways = size.corners().filter(|&corner| self.ways[corner] && self.solid[corner] == Some(material));
            solver.restrict(ways.map(|corner| size.index(corner)), materials::GUIDE_TAG, |state| {
                materials::patch(self.rules, state) != Patch([material; 4])
            });
        }
    }

    /// Forbids, here and there, the patches that carry a line or solid ground on. Nothing then runs away in a streak.
    pub fn stop_streaks(&self, solver: &mut Solver, seed: u32) {
        let Restrictions { spec, size, .. } = *self.restrictions;
        let from_requests = Field::distances_from(size, spec.requests.cells());
        let mut chance = Purpose::Districts.chance(seed);
        let stops = size.corners().filter(|&corner| chance.happens(STOP_SHARE) && from_requests[corner] > 3);
        let stops = materials::grouped(stops.map(|corner| (self.at_home(corner), size.index(corner))));
        let ground = Material::walkable().iter().max_by(|&a, &b| spec.sample.share(a).total_cmp(&spec.sample.share(b)));
        let ground: Materials = ground.into_iter().chain([Material::Passage]).collect();
        for (at_home, corners) in stops {
            solver.restrict(corners, materials::GUIDE_TAG, |state| {
                let patch = materials::patch(self.rules, state);
                !patch.is_straight() || patch.materials().is_subset(ground) || !patch.materials().is_disjoint(at_home)
            });
        }
    }

    /// The materials whose solid district may reach this far.
    fn at_home(&self, pos: Pos) -> Materials {
        let near = self.districts.iter().filter(|area| area.depth(middle(pos), MARGIN) > -MARGIN);
        near.filter_map(|area| only(area.district.materials())).collect()
    }

    /// The districts in which their materials did gather. Planting alone makes a formal quarter, or a wood where
    /// the sample has no groves.
    pub fn districts_in(&self, layout: &Layout) -> Vec<DistrictArea> {
        let whole = layout.shares();
        let has_gathered = |area: &&DistrictArea| {
            let inside = layout.size().positions().filter(|&pos| area.contains(pos));
            let inside = measures::shares(inside.map(|pos| layout[pos]));
            let share = |of: [f64; _]| area.district.materials().iter().map(|it| of[it as usize]).sum::<f64>();
            area.district == District::FormalQuarter || share(inside) > 1.1 * share(whole)
        };
        let Restrictions { spec, size, .. } = *self.restrictions;
        let gathered = self.districts.iter().filter(has_gathered).copied().collect();
        if spec.sample.has(Material::Grove) {
            return gathered;
        }
        placement::with_a_planted_wood(gathered, size, &mut Purpose::PlantedWood.chance(spec.seed))
    }
}

/// Lines like the joints of a stone wall: right across the garden, and staggered from one course to the next.
fn ways_between_plots(size: Size, chance: &mut Chance) -> Field<bool> {
    let mut lines = |length: u16| {
        let mut step = || (PLOT_SIDES.0 + chance.below(PLOT_SIDES.1 + 1 - PLOT_SIDES.0)) as u16;
        successors(Some(0), |at| Some(at + step())).take_while(|&at| at < length).collect::<Vec<u16>>()
    };
    let courses = lines(size.height());
    let joints: Vec<Vec<u16>> = courses.iter().map(|_| lines(size.width())).collect();
    Field::from_fn(size, |Pos { x, y }| {
        let course = courses.partition_point(|&top| top <= y) - 1;
        courses[course] == y || joints[course].contains(&x)
    })
}

fn likings(pos: Pos, districts: &[DistrictArea], clumps: &[(Material, Noise)], clearing: f32) -> Likings {
    let (x, y) = middle(pos);
    let mut doublings: Likings = [0.0; _];
    for &(material, ref noise) in clumps {
        let in_the_park = clearing * if material.is_walkable() { ROOM_IN_THE_PARK } else { OBSTACLE_IN_THE_PARK };
        doublings[material as usize] = in_the_park + CLUMPING * noise.at(x, y);
    }
    for area in districts.iter().rev() {
        let strength = (0.5 + area.depth((x, y), 1.0) / 2.0).min(1.0);
        for material in Materials::all().iter().take_while(|_| strength > 0.0) {
            let here = match area.district {
                District::FormalQuarter if area.district.materials().contains(material) => FORMAL,
                district if district.materials().contains(material) => AT_HOME,
                _ if material.is_walkable() => 0.0,
                _ => OBSTACLE_IN_A_DISTRICT,
            };
            doublings[material as usize] += (here - doublings[material as usize]) * strength;
        }
    }
    doublings.map(libm::exp2f)
}

/// Found by trial on a small grid: squares of the material with a shore all round, then an L turned each way.
fn shape(rules: &Rules, material: Material) -> Shape {
    const SIDE: usize = 16;
    const SQUARE: Range<usize> = 4..12;
    const CORE: Range<usize> = 6..10;
    let grid = Grid::new(SIDE, SIDE);
    let is_solid = |state| materials::patch(rules, state) == Patch([material; 4]);
    let cells = |test: &dyn Fn(usize, usize) -> bool| {
        (0..grid.cells()).filter(|cell| test(cell % SIDE, cell / SIDE)).collect::<Vec<_>>()
    };
    let grows = |is_filled: &dyn Fn(usize, usize) -> bool, notch: Option<(usize, usize)>| {
        let settings = Settings::new(0).attempts(1).effort(0.0005);
        let mut solver = Solver::new(rules, grid, settings).expect("the grid is small");
        let filled = cells(&|x, y| SQUARE.contains(&x) && SQUARE.contains(&y) && is_filled(x, y));
        solver.restrict_values(filled, 0, |value| value == material as u32);
        let shore = cells(&|x, y| x.min(y) == 0 || x.max(y) == SIDE - 2 || notch == Some((x, y)));
        solver.restrict(shore, 0, |state| !is_solid(state));
        solver.run() == Outcome::Solved
    };
    if !(0..rules.states()).any(is_solid) || !grows(&|x, y| CORE.contains(&x) && CORE.contains(&y), None) {
        return Shape::Scattered;
    }
    let (near, far) = (SQUARE.start, SQUARE.end - 2);
    let is_arm = |at: usize, notch: usize| (0..2).contains(&at.wrapping_sub(near + far - notch));
    let notches = [(near, near), (near, far), (far, near), (far, far)].into_iter();
    let mut bays = notches.filter(|&notch| grows(&|x, y| is_arm(x, notch.0) || is_arm(y, notch.1), Some(notch)));
    if grows(&|_, _| true, None) && bays.nth(1).is_some() { Shape::Natural } else { Shape::Plots }
}
