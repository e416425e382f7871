//! Changes that may need the solver. One job runs at a time, and later changes wait their turn.

use std::sync::Arc;

use super::edits::{Effect, PendingEdit};
use super::{Job, JobResult, Workspace};
use crate::grow::{Grown, GrowthSpec};
use crate::{Plan, Requests, words};

impl Workspace {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn ask(&mut self, change: PendingEdit) -> Option<Job> {
        self.waiting.pop_back_if(|earlier| change.supersedes(earlier));
        self.waiting.push_back(change);
        self.advance()
    }

    pub(super) fn accept_offer(&mut self) -> Option<Job> {
        let effect = self.offered.take()?;
        self.carry_out(effect)
    }

    pub(super) fn finish(&mut self, finished: JobResult) -> Option<Job> {
        let Job { spec, .. } = self.running.take_if(|job| job.ticket == finished.ticket)?;
        match finished.result {
            Ok(grown) => {
                self.adopt(&spec, grown);
                let offer = finished.advice.as_ref().and_then(|advice| advice.offer.as_ref());
                self.offered =
                    offer.map(|offer| Effect::Grow(GrowthSpec { turns: self.plan.turns, ..spec }.amended(offer)));
                self.advice = finished.advice;
                self.inspected.take_if(|_| self.advice.is_some());
            }
            Err(mut refusal) => {
                refusal.cells.retain(|_| spec.size == self.plan.garden.size);
                self.offered = refusal.offer.as_ref().map(|offer| Effect::Grow(spec.amended(offer)));
                self.refusal = Some(refusal);
                // They were asked for on the understanding that this change would be made.
                self.waiting.clear();
            }
        }
        self.advance()
    }

    pub(super) fn cancel(&mut self) {
        self.running = None;
        self.waiting.clear();
    }

    /// Makes the waiting changes until one needs a job.
    fn advance(&mut self) -> Option<Job> {
        while !self.is_busy() {
            let effect = self.waiting.pop_front()?.effect(&self.plan);
            if let Some(job) = self.carry_out(effect) {
                return Some(job);
            }
        }
        None
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Job> {
        self.clear_messages();
        match effect {
            Effect::Grow(spec) => return Some(self.start(spec)),
            Effect::Request(requests, notice) => {
                self.commit(Plan { requests: Arc::new(requests), ..self.plan.clone() });
                self.notice = Some(notice);
            }
            Effect::Refuse(refusal, offered) => {
                (self.refusal, self.offered) = (Some(refusal), Some(*offered));
                self.waiting.clear();
            }
            Effect::Nothing(notice) => self.notice = notice.map(str::to_owned),
        }
        None
    }

    fn start(&mut self, spec: GrowthSpec) -> Job {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.running.insert(Job { ticket: self.last_ticket, spec }).clone()
    }

    fn adopt(&mut self, spec: &GrowthSpec, grown: Grown) {
        let (old, had_requests) = (self.plan.garden.clone(), !self.plan.requests.is_empty());
        let let_go = Requests::union(spec.optional.iter().filter(|part| !grown.requests.includes(part)));
        self.commit(self.plan.after(spec, grown));
        let new = &self.plan.garden;
        if spec.is_edit() {
            self.changed = new.size.positions().filter(|&pos| new[pos] != old[pos]).collect();
        }
        self.typed_seed.take_if(|&mut typed| typed == spec.seed && spec.is_regrowth());
        let on_requests = match let_go.cells().first() {
            _ if had_requests && old.size != new.size => {
                Some("A new size starts a fresh plan. Undo brings back the old one, with its pins.".to_owned())
            }
            None => None,
            Some(&at) if spec.is_edit() => Some(format!(
                "The sample has no patch for a passage beside that room, so something else grew near {}.",
                words::place(at)
            )),
            Some(_) => Some(format!(
                "Let go of {} that this sample cannot hold. Undo brings the old garden back.",
                let_go.counted()
            )),
        };
        let on_turns = (self.plan.turns && !spec.turns)
            .then(|| "No garden was found with the patches as painted, so Turn and mirror is now on.".to_owned());
        self.notice = on_turns.into_iter().chain(on_requests).reduce(|first, second| first + " " + &second);
    }
}
