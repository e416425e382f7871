//! A choice made by the caller.

use super::Search;
use crate::report::Observer;
use crate::wave::{Spread, Wipeout};
use crate::{Conflict, Event, Side, bits};

impl Search {
    /// Does nothing unless `state` is one of several options of the slot.
    pub fn choose(&mut self, slot: usize, state: usize, observer: &mut Observer) {
        self.propagate(observer);
        let before = self.wave.options(slot).to_vec();
        if self.outcome.is_some() || !bits::contains(&before, state) || bits::count(&before) == 1 {
            return;
        }
        self.decide(slot, state, observer);
        if observer.0.is_some() {
            emit_removed(slot, &before, self.wave.options(slot), None, observer);
            self.spread_observed(observer);
        }
        self.propagate(observer);
    }

    /// Spreads from one slot at a time, to tell of every option that goes.
    fn spread_observed(&mut self, observer: &mut Observer) {
        while let Some(source) = self.wave.next_source() {
            let neighbours = Side::ALL.map(|side| {
                let next = self.wave.links.neighbour(source, side as usize)?;
                Some((next, side, self.wave.options(next).to_vec()))
            });
            let spread = self.wave.spread(1);
            for (next, side, before) in neighbours.into_iter().flatten() {
                emit_removed(next, &before, self.wave.options(next), Some(side.opposite()), observer);
            }
            if let Spread::Failed(Wipeout { slot, side, .. }) = spread {
                emit_removed(slot, self.wave.options(slot), &[], Some(side.opposite()), observer);
                self.recover(Conflict { cell: slot, tag: None }, observer);
                break;
            }
        }
    }
}

fn emit_removed(cell: usize, before: &[u64], after: &[u64], through: Option<Side>, observer: &mut Observer) {
    for state in bits::members(before).filter(|&state| !bits::contains(after, state)) {
        observer.emit(Event::Removed { cell, state, through });
    }
}
