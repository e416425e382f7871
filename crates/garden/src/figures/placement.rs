//! Seeded placement: one of each kind that the garden can hold, and then more, well apart.

use std::collections::BTreeSet;

use document::Chance;
use document::sort::Sort;
use illusions::Illusion;
use strum::VariantArray;

use super::hosts::{Fit, Host, Place};
use crate::field::Field;
use crate::purpose::Purpose;
use crate::{Garden, Pos};

/// How often a place that has room round it gets a figure, once its kinds are all there.
const REPEAT_SHARE: f64 = 0.7;
/// The first of a kind takes the loneliest of this many places.
const PLACES_COMPARED: usize = 8;
/// A figure this far from the others is lonely enough.
const FAR: u16 = 4;

/// What a garden keeps of the one that stood on its ground, which has the same size.
#[derive(Clone, Copy)]
pub(crate) struct Kept<'a> {
    pub garden: &'a Garden,
    /// These keep their figure, or their lack of one.
    pub frozen: &'a BTreeSet<Pos>,
    /// After an edit, so does every host that is still there, unless a kind would be missing.
    pub is_edit: bool,
}

impl Garden {
    pub(crate) fn remove_figures(&mut self) {
        self.cells.iter_mut().for_each(|cell| cell.figure = None);
    }

    pub(crate) fn place_figures(&mut self, kept: Option<Kept>) {
        self.remove_figures();
        let places = Vec::from_iter(Host::VARIANTS.iter().map(|&host| (host, host.places(self))));
        let mut route = Field::filled(self.size, false);
        self.route().into_iter().for_each(|pos| route[pos] = !self.size.is_gate(pos));
        let mut placer = Placer { route, chance: Purpose::Figures.chance(self.seed), garden: self, kept };
        placer.carry_over();
        for (host, mut places) in places {
            placer.chance.shuffle(&mut places);
            places.stable_sort_by_key(|place| place.fit);
            placer.place_missing(host, &places);
            placer.place_more(host, &places);
        }
    }
}

struct Placer<'a> {
    garden: &'a mut Garden,
    kept: Option<Kept<'a>>,
    /// The cells between the gates on the shortest way.
    route: Field<bool>,
    chance: Chance,
}

impl Placer<'_> {
    fn carry_over(&mut self) {
        let Some(Kept { garden: old, .. }) = self.kept else { return };
        for pos in old.size.positions() {
            if self.is_settled(pos) {
                self.set(&[pos], old[pos].figure);
            }
        }
    }

    fn is_frozen(&self, pos: Pos) -> bool {
        self.kept.is_some_and(|kept| kept.frozen.contains(&pos))
    }

    /// Whether the cell is the host that it was, and so keeps what it had.
    fn is_settled(&self, pos: Pos) -> bool {
        let build = |garden: &Garden| {
            (garden[pos].family, garden[pos].room, Host::Path.holds(garden, pos).then(|| garden.only_axis(pos)))
        };
        self.kept.is_some_and(|kept| (kept.is_edit || self.is_frozen(pos)) && build(kept.garden) == build(self.garden))
    }

    fn is_free(&self, place: &Place) -> bool {
        place.cells.iter().all(|&pos| self.garden[pos].figure.is_none() && !self.is_frozen(pos))
    }

    fn place_missing(&mut self, host: Host, places: &[Place]) {
        for illusion in self.shuffled(host) {
            if self.cells_with(illusion).next().is_some() {
                continue;
            }
            let mut free = Vec::from_iter(places.iter().filter(|place| self.is_free(place)));
            if self.chance.happens(host.by_route_share()) {
                free.stable_sort_by_key(|place| !self.is_by_route(host, place));
            }
            let compared = free
                .iter()
                .take(PLACES_COMPARED)
                .take_while(|place| self.is_by_route(host, place) == self.is_by_route(host, free[0]))
                .count();
            free[..compared].stable_sort_by_key(|place| (place.fit, FAR - self.room_round(place, FAR, |_| true)));
            if !free.into_iter().any(|place| self.try_to_set(place, illusion)) {
                let spare = places.iter().find(|place| self.holds_a_repeat(place));
                spare.into_iter().for_each(|place| self.set(&place.cells, Some(illusion)));
            }
        }
    }

    fn is_by_route(&self, host: Host, place: &Place) -> bool {
        let is_seen = |&pos: &Pos| match host {
            Host::Pond => self.garden.size.neighbours(pos).any(|(_, next)| self.route[next]),
            _ => self.route[pos],
        };
        place.fit != Fit::Poor && place.cells.iter().any(is_seen)
    }

    fn holds_a_repeat(&self, place: &Place) -> bool {
        let first = place.cells[0];
        let has_another = |illusion| self.cells_with(illusion).any(|pos| !place.cells.contains(&pos));
        !self.is_frozen(first) && self.garden[first].figure.is_some_and(has_another)
    }

    fn place_more(&mut self, host: Host, places: &[Place]) {
        let usable = Vec::from_iter(places.iter().filter(|place| place.fit != Fit::Poor && self.is_free(place)));
        // The last stays plain, as a rest for the eye.
        for place in &usable[..usable.len().saturating_sub(1)] {
            let (is_wanted, kinds) = (self.chance.happens(REPEAT_SHARE), self.shuffled(host));
            if is_wanted && self.is_free(place) && !place.cells.iter().any(|&pos| self.is_settled(pos)) {
                let is_apart =
                    |&kind: &Illusion| self.room_round(place, host.spacing(), |it| it == kind) == host.spacing();
                kinds.into_iter().find(is_apart).inspect(|&kind| _ = self.try_to_set(place, kind));
            }
        }
    }

    /// Refuses to cover the garden's last Zöllner.
    fn try_to_set(&mut self, place: &Place, illusion: Illusion) -> bool {
        let covers_rails = place.cells.iter().any(|&pos| self.garden.run_at(pos).is_some());
        self.set(&place.cells, Some(illusion));
        let is_allowed = !covers_rails || self.garden.size.positions().any(|pos| self.garden.run_at(pos).is_some());
        if !is_allowed {
            self.set(&place.cells, None);
        }
        is_allowed
    }

    fn set(&mut self, cells: &[Pos], figure: Option<Illusion>) {
        cells.iter().for_each(|&pos| self.garden.cells[self.garden.size.index(pos)].figure = figure);
    }

    /// How many cells lie between `place` and the nearest figure that `counts`, up to `limit`.
    fn room_round(&self, place: &Place, limit: u16, counts: impl Fn(Illusion) -> bool) -> u16 {
        let (first, last, size) = (place.cells[0], place.cells[place.cells.len() - 1], self.garden.size);
        let span = |from: u16, to: u16, side: u16| from.saturating_sub(limit)..=(to + limit).min(side - 1);
        let gap = |at: u16, from: u16, to: u16| from.saturating_sub(at).max(at.saturating_sub(to));
        (span(first.y, last.y, size.height()))
            .flat_map(|y| span(first.x, last.x, size.width()).map(move |x| Pos::new(x, y)))
            .filter(|&pos| self.garden[pos].figure.is_some_and(&counts))
            .map(|pos| gap(pos.x, first.x, last.x).max(gap(pos.y, first.y, last.y)).saturating_sub(1))
            .fold(limit, u16::min)
    }

    fn cells_with(&self, illusion: Illusion) -> impl Iterator<Item = Pos> {
        self.garden.iter().filter(move |(_, cell)| cell.figure == Some(illusion)).map(|(pos, _)| pos)
    }

    fn shuffled(&mut self, host: Host) -> Vec<Illusion> {
        let mut illusions = host.illusions().to_vec();
        self.chance.shuffle(&mut illusions);
        illusions
    }
}
