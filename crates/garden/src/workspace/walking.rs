//! The commands of the walk and the notebook.

use std::sync::Arc;

use super::Workspace;
use crate::walk::{Challenge, Trail};
use crate::{Guess, Plan, Pos, Side, Walk, WalkView};

impl Workspace {
    pub fn is_walking(&self) -> bool {
        self.is_walking
    }

    /// The station whose study is open.
    pub fn study(&self) -> Option<usize> {
        self.study
    }

    /// What is left of the way to a chosen room.
    pub fn steps_to_go(&self) -> usize {
        self.way.len()
    }

    /// Where that way ends.
    pub fn destination(&self) -> Option<Pos> {
        self.way.front()?;
        self.way.iter().try_fold(self.plan.walk.place().0, |pos, &side| pos.step(side))
    }

    /// On the way to a room, all of that way is in sight already, so the picture holds still while the walker moves.
    pub fn walk_view(&self) -> WalkView {
        let view = self.plan.walk_view();
        if self.way.is_empty() {
            return view;
        }
        let mut ahead = self.plan.clone();
        self.way.iter().for_each(|&side| _ = Arc::make_mut(&mut ahead.walk).step(&self.plan.garden, side));
        WalkView { sight: ahead.walk_view().sight, ..view }
    }

    /// The plan for a link or a gift page, which carries a challenge only while that is being walked.
    pub fn plan_to_share(&self) -> Plan {
        let mut plan = self.plan.clone();
        Arc::make_mut(&mut plan.walk).challenge.take_if(|challenge| !(self.is_walking && challenge.is_on));
        plan
    }

    pub(super) fn set_walking(&mut self, is_walking: bool) {
        self.is_walking = is_walking;
        self.study = self.plan.walk.unanswered_here().filter(|_| is_walking);
        self.inspected = None;
        self.way.clear();
        self.clear_messages();
    }

    pub(super) fn restart_walk(&mut self) {
        self.walk().trail = Trail::new(&self.plan.garden);
        self.set_walking(self.is_walking);
    }

    pub(super) fn start_challenge(&mut self, seed: u32) {
        let garden = self.plan.garden.clone();
        self.walk().challenge.get_or_insert_with(|| Challenge::new(&garden, seed)).is_on = true;
        self.set_walking(true);
    }

    pub(super) fn new_challenge(&mut self, seed: u32) {
        self.walk().challenge.take_if(|challenge| challenge.is_finished);
        self.start_challenge(seed);
    }

    pub(super) fn leave_challenge(&mut self) {
        self.walk().challenge.iter_mut().for_each(|challenge| challenge.is_on = false);
        self.set_walking(self.is_walking);
    }

    pub(super) fn step(&mut self, side: Side) {
        self.way.clear();
        self.go_through(side);
    }

    /// By the shortest way through what has been seen, which ends early at a station that is new to the walker.
    pub(super) fn go_to(&mut self, goal: Pos) {
        if !self.is_walking {
            return;
        }
        let Some(way) = self.plan.known_way(goal) else {
            self.notice = Some("You have seen no way there yet.".to_owned());
            return;
        };
        let stations = self.plan.walk.stations();
        self.way.clear();
        for pair in way.windows(2) {
            self.way.extend(pair[0].side_towards(pair[1]));
            if stations.iter().any(|station| station.at == pair[1] && !station.reached) {
                break;
            }
        }
        self.study = self.plan.walk.station_here().filter(|_| self.way.is_empty());
        self.notice = None;
    }

    pub(super) fn go_on(&mut self) {
        self.way.pop_front().into_iter().for_each(|side| self.go_through(side));
    }

    /// Stopping at a station that has no answer yet opens its study, and leaving closes it.
    fn go_through(&mut self, side: Side) {
        if !self.is_walking {
            return;
        }
        let walk = Arc::make_mut(&mut self.plan.walk);
        if walk.step(&self.plan.garden, side) {
            self.study = walk.unanswered_here().filter(|_| self.way.is_empty());
            self.notice = None;
        } else {
            self.notice = Some(format!("There is no door to the {}.", side.name()));
        }
    }

    pub(super) fn ask_the_way(&mut self) {
        let garden = self.plan.garden.clone();
        self.walk().challenge_mut().into_iter().for_each(|challenge| challenge.ask_the_way(&garden));
        self.notice = None;
    }

    pub(super) fn open_study(&mut self, station: usize) {
        if self.plan.walk.stations().get(station).is_some_and(|station| station.reached) {
            self.study = Some(station);
            self.way.clear();
        }
    }

    pub(super) fn guess(&mut self, guess: Guess) {
        if let Some(station) = self.study {
            self.walk().guess(station, guess);
            self.notice = None;
        }
    }

    fn walk(&mut self) -> &mut Walk {
        Arc::make_mut(&mut self.plan.walk)
    }
}
