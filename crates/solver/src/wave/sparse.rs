//! Propagation by groups, for rules with too many states for a table.

use super::{QUEUED, Spread, Wave, Wipeout};
use crate::{Side, bits};

impl Wave {
    /// Narrows around the next slot.
    pub(super) fn spread_by_groups(&mut self) -> Spread {
        let Some(source) = self.queue.pop() else { return Spread::Settled };
        self.flags[source] &= !QUEUED;
        let mut support = std::mem::take(&mut self.support);
        if !self.strike_out(source, &mut support) {
            self.rebuild(source, &mut support);
        }
        let narrowed = self.apply(source, &support);
        self.support = support;
        match narrowed {
            Err(wipeout) => Spread::Failed(wipeout),
            Ok(()) if self.queue.front().is_some() => Spread::Paused,
            Ok(()) => Spread::Settled,
        }
    }

    /// Finds the support from the few states that a slot has lost since it last spread. False if it cannot.
    fn strike_out(&mut self, source: usize, support: &mut [u64]) -> bool {
        let (adjacency, words) = (&*self.rules.adjacency, self.words);
        let options = &self.options[source * words..][..words];
        let lost = &mut self.lost[source * words..][..words];
        let few = self.recording && adjacency.has_labels() && bits::has_more_than(options, bits::count(lost));
        if few {
            support.fill(u64::MAX);
            for state in bits::members(lost) {
                for (side, group) in adjacency.groups(state).into_iter().enumerate() {
                    let members = adjacency.members(group).iter();
                    if members.fold(0, |any, part| any | options[part.word as usize] & part.bits) == 0 {
                        for part in adjacency.allowed(group) {
                            support[side * words + part.word as usize] &= !part.bits;
                        }
                    }
                }
                self.work += 64;
            }
        }
        lost.fill(0);
        few
    }

    /// Finds the support from the states that a slot has left.
    fn rebuild(&mut self, source: usize, support: &mut [u64]) {
        support.fill(0);
        self.seen.fill(0);
        let adjacency = &*self.rules.adjacency;
        for state in bits::members(&self.options[source * self.words..][..self.words]) {
            for (side, group) in adjacency.groups(state).into_iter().enumerate() {
                let allowed = adjacency.allowed(group);
                if allowed.len() > 4 && bits::contains(&self.seen, group) {
                    continue;
                }
                bits::insert(&mut self.seen, group);
                allowed.iter().for_each(|part| support[side * self.words + part.word as usize] |= part.bits);
            }
            self.work += 48;
        }
    }

    fn apply(&mut self, source: usize, support: &[u64]) -> Result<(), Wipeout> {
        self.work += 12 * self.words as u64;
        for (side, support) in Side::ALL.into_iter().zip(support.chunks(self.words)) {
            if let Some(slot) = self.links.neighbour(source, side as usize) {
                self.keep(slot, support, true).map_err(|_| Wipeout { source, side, slot })?;
            }
        }
        Ok(())
    }
}
