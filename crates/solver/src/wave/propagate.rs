//! Spreading a change from slot to slot.

use super::{QUEUED, Wave};
use crate::{Side, bits};

pub(crate) enum Spread {
    Settled,
    /// The work allowed is spent.
    Paused,
    Failed(Wipeout),
}

/// Nothing in `slot` may stand on `side` of anything in `source`.
#[derive(Clone, Copy)]
pub(crate) struct Wipeout {
    pub source: usize,
    pub side: Side,
    pub slot: usize,
}

impl Wave {
    /// The slot whose neighbours will be narrowed next.
    pub fn next_source(&self) -> Option<usize> {
        self.queue.front().map(|&slot| slot as usize)
    }

    /// Narrows neighbours until all agree or `work` passes the deadline, but around one slot at least.
    pub fn propagate(&mut self, deadline: u64) -> Spread {
        let mut support = std::mem::take(&mut self.support);
        let mut spread = Spread::Settled;
        'queue: while let Some(source) = self.queue.pop_front() {
            let source = source as usize;
            self.flags[source] &= !QUEUED;
            support.fill(0);
            let mut work = 8 + 4 * self.words as u64;
            for state in bits::members(self.options(source)) {
                for (side, group) in self.rules.adjacency.groups(state).into_iter().enumerate() {
                    for part in self.rules.adjacency.allowed(group) {
                        support[side * self.words + part.word as usize] |= part.bits;
                    }
                }
                work += 4;
            }
            self.work += work;
            for (side, support) in Side::ALL.into_iter().zip(support.chunks(self.words)) {
                if let Some(slot) = self.links.neighbour(source, side as usize)
                    && self.keep(slot, support, true).is_err()
                {
                    self.enqueue(source);
                    spread = Spread::Failed(Wipeout { source, side, slot });
                    break 'queue;
                }
            }
            if self.work > deadline && !self.queue.is_empty() {
                spread = Spread::Paused;
                break;
            }
        }
        self.support = support;
        spread
    }
}
