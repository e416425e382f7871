//! Where a challenge's stations stand: at figures of many kinds, on a way that leads through most of the garden.

use std::mem::replace;

use document::Chance;
use document::sort::Sort;
use illusions::Illusion;

use super::{MOST_STATIONS, Question};
use crate::field::Field;
use crate::{Garden, Pos};

/// How many places are weighed, each at the cost of a search of the whole garden, and how many changes are tried.
const CANDIDATES: usize = 48;
const CHANGES: usize = 1500;

type Place = (Pos, Illusion);

/// In the order of the way. None is at a gate, or shares its cell.
pub(super) fn place(garden: &Garden, chance: &mut Chance) -> Vec<Place> {
    let mut tours = Tours::new(garden, candidates(garden, chance));

    // The first few of `order` are the tour. A change swaps one of them with any other, and stays unless it is worse.
    let count = MOST_STATIONS.min(tours.places.len());
    let mut order = Vec::from_iter(0..tours.places.len());
    let mut best = tours.worth(&order[..count]);
    for _ in 0..CHANGES {
        let (one, other) = (chance.below(count), chance.below(order.len()));
        order.swap(one, other);
        match tours.worth(&order[..count]) {
            worth if worth >= best => best = worth,
            _ => order.swap(one, other),
        }
    }
    order[..count].iter().map(|&index| tours.places[index]).collect()
}

/// The illusions take turns, so that a rare one is always among them. Bare rooms make up a shortage of figures.
fn candidates(garden: &Garden, chance: &mut Chance) -> Vec<Place> {
    let is_free = |pos: Pos| garden[pos].material.is_walkable() && !garden.size.is_gate(pos);
    let mut cells = Vec::from_iter(garden.size.positions().filter(|&pos| is_free(pos)));
    chance.shuffle(&mut cells);
    let mut turns = vec![0; Illusion::all().count()];
    let mut figures = Vec::new();
    for &at in &cells {
        for illusion in garden.illusions_by(at).filter(|&illusion| Question::suits(illusion)) {
            turns[illusion as usize] += 1;
            figures.push((turns[illusion as usize], at, illusion));
        }
    }
    figures.stable_sort_by_key(|&(turn, ..)| turn);

    let mut is_taken = Field::filled(garden.size, false);
    let figures = figures.into_iter().map(|(_, at, illusion)| (at, illusion));
    let mut places = Vec::from_iter(figures.filter(|&(at, _)| !replace(&mut is_taken[at], true)).take(CANDIDATES));
    let bare = cells.into_iter().filter(|&at| !is_taken[at]).zip(Illusion::CLASSIC.into_iter().cycle());
    places.extend(bare.take(MOST_STATIONS.saturating_sub(places.len())));
    places
}

struct Tours<'a> {
    garden: &'a Garden,
    places: Vec<Place>,
    /// From each place, and last from the exit.
    distances: Vec<Field<u16>>,
    /// From each place, and last from the entrance, to each of those. Most are never wanted.
    legs: Vec<Option<Leg>>,
}

/// A shortest way between two stations.
#[derive(Clone)]
struct Leg {
    /// The index of each cell that it passes or looks into, with what that is worth.
    ground: Vec<(u16, u8)>,
    cost: i32,
}

impl Leg {
    /// Steps count against it, and so do stations a step or two apart.
    fn along(garden: &Garden, way: &[Pos]) -> Leg {
        const VISITED: u8 = 5;
        const GLIMPSED: u8 = 2;
        let seen = |&pos: &Pos| garden.onward(pos).map(|next| (next, GLIMPSED)).chain([(pos, VISITED)]);
        let ground = way.iter().flat_map(seen).map(|(pos, worth)| (garden.size.index(pos) as u16, worth)).collect();
        Leg { ground, cost: way.len() as i32 + 6 * (5 - way.len() as i32).max(0) }
    }
}

impl<'a> Tours<'a> {
    fn new(garden: &'a Garden, places: Vec<Place>) -> Tours<'a> {
        let goals = places.iter().map(|&(at, _)| at).chain([garden.exit()]);
        let distances = Vec::from_iter(goals.map(|goal| garden.distances(goal)));
        Tours { garden, places, legs: vec![None; distances.len().pow(2)], distances }
    }

    fn leg(&mut self, from: usize, to: usize) -> &Leg {
        let garden = self.garden;
        let start = self.places.get(from).map_or(garden.entrance(), |&(at, _)| at);
        self.legs[from * self.distances.len() + to]
            .get_or_insert_with(|| Leg::along(garden, &garden.way(start, &self.distances[to])))
    }

    /// New ground and new kinds count for a tour.
    fn worth(&mut self, tour: &[usize]) -> i32 {
        let (size, gate) = (self.garden.size, self.places.len());
        let (mut known, mut from, mut worth) = (vec![0; size.area()], gate, 0);
        for &to in tour.iter().chain(&[gate]) {
            let leg = self.leg(replace(&mut from, to), to);
            for &(cell, value) in &leg.ground {
                let known = &mut known[usize::from(cell)];
                worth += i32::from(value.saturating_sub(*known));
                *known = value.max(*known);
            }
            worth -= leg.cost;
        }
        let kind = |index: &usize| self.places[*index].1;
        let kinds = tour.iter().fold(0_u32, |kinds, index| kinds | 1 << kind(index) as u32).count_ones() as i32;
        let repeats = tour.windows(2).filter(|pair| kind(&pair[0]) == kind(&pair[1])).count() as i32;
        worth + (3 * kinds - repeats) * i32::from(size.width() + size.height()) / 2
    }
}
