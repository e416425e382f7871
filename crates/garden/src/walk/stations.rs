//! Where the three experiments stand.

use document::sort::Sort;
use illusions::Illusion;

use super::{Experiment, Walk};
use crate::purpose::Purpose;
use crate::{Garden, Pos};

/// Every way to give the three illusions the first, second and third quarter marks of the route.
const TURNS: [[usize; 3]; 6] = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];

/// Three stations in their order along the route. Even the smallest garden has four cells between its gates.
pub(super) fn place(garden: &Garden) -> Vec<Experiment> {
    let mut stations = Vec::new();
    if garden.cells.iter().any(|cell| cell.figure.is_some()) {
        fill(garden, &mut stations);
        stations
    } else {
        classic(garden)
    }
}

/// Makes the stations up to three, with illusions that the route passes: by chance, and the rarer ones more often.
fn fill(garden: &Garden, stations: &mut Vec<Experiment>) {
    let (route, mut chance) = (garden.route(), Purpose::Stations.chance(garden.seed));
    let mut illusions = Vec::from_iter(Illusion::all());
    illusions.stable_sort_by_key(|it| chance.below(100) + if Illusion::CLASSIC.contains(it) { 50 } else { 0 });

    // If the route passes too few, a station may look through a door at its figure, or else stands by itself.
    let is_on = |at, illusion| garden.stands_by(at, illusion);
    let is_in_view = |at, illusion| garden.onward(at).any(|next| is_on(next, illusion));
    let places: [&dyn Fn(Pos, Illusion) -> bool; 3] = [&is_on, &is_in_view, &|_, it| Illusion::CLASSIC.contains(&it)];
    for (is_place, &illusion) in places.into_iter().flat_map(|place| illusions.iter().map(move |it| (place, it))) {
        if stations.len() < 3 && stations.iter().all(|station| station.illusion != illusion) {
            let at = roomiest(&route, stations, |at| is_place(at, illusion));
            stations.extend(at.map(|at| Experiment { at, illusion, guess: None }));
        }
    }
    stations.stable_sort_by_key(|station| route.iter().position(|&pos| pos == station.at));
}

/// The free place between the gates that is farthest along the route from them and from the other stations.
fn roomiest(route: &[Pos], stations: &[Experiment], is_place: impl Fn(Pos) -> bool) -> Option<Pos> {
    let taken = Vec::from_iter((0..route.len()).filter(|&step| stations.iter().any(|it| it.at == route[step])));
    let room = |step: usize| taken.iter().chain(&[0, route.len() - 1]).map(|other| other.abs_diff(step)).min();
    let free = (0..route.len()).filter(|&step| room(step) > Some(0) && is_place(route[step]));
    free.max_by_key(|&step| room(step)).map(|step| route[step])
}

/// Spreads the classic three along the route, each on a tile with its own illusion if the route has one.
fn classic(garden: &Garden) -> Vec<Experiment> {
    let route = garden.route();
    let between_gates = 1..route.len() - 1;
    let shown: Vec<_> = route.iter().map(|&pos| garden.illusion_at(pos)).collect();

    // Those with a tile of their own choose first, so that no other station takes it.
    let (mut illusions, without_a_tile): (Vec<_>, Vec<_>) =
        Illusion::CLASSIC.into_iter().partition(|&illusion| shown[between_gates.clone()].contains(&Some(illusion)));
    illusions.extend(without_a_tile);

    let arrange = |turns: [usize; 3]| {
        let (mut steps, mut strayed) = ([0; 3], 0);
        for (n, turn) in turns.into_iter().enumerate() {
            let mark = turn * (route.len() - 1) / 4;
            steps[n] = (between_gates.clone().filter(|step| !steps[..n].contains(step)))
                .min_by_key(|&step| (shown[step] != Some(illusions[n]), step.abs_diff(mark)))
                .expect("the route has room for three stations");
            strayed += steps[n].abs_diff(mark).pow(2);
        }
        (strayed, steps)
    };
    let (_, steps) = TURNS.map(arrange).into_iter().min().expect("there are six arrangements");

    let station = |step| {
        let illusion = illusions[steps.iter().position(|&taken| taken == step)?];
        Some(Experiment { at: route[step], illusion, guess: None })
    };
    between_gates.filter_map(station).collect()
}

impl Walk {
    /// After the figures of `old` have been changed, replaces each station whose figure is gone. It keeps its illusion
    /// and its guess if the route has another such figure.
    pub(crate) fn replace_lost_stations(&mut self, old: &Garden, new: &Garden) {
        let is_lost = |at, illusion| {
            !new.stands_by(at, illusion) && (old.stands_by(at, illusion) || !Illusion::CLASSIC.contains(&illusion))
        };
        let lost = Vec::from_iter(self.experiments.extract_if(.., |it| is_lost(it.at, it.illusion)));
        for &station in &lost {
            let at = roomiest(&new.route(), &self.experiments, |at| new.stands_by(at, station.illusion));
            self.experiments.extend(at.map(|at| Experiment { at, ..station }));
        }
        if !lost.is_empty() {
            fill(new, &mut self.experiments);
        }
        self.challenge.iter_mut().for_each(|challenge| challenge.move_stations(new, is_lost));
    }
}
