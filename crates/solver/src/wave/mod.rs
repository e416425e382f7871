//! Every slot's options, and the means to take changes back.

mod links;
mod propagate;

use std::collections::VecDeque;

pub(crate) use links::Links;
pub(crate) use propagate::{Spread, Wipeout};

use crate::layout::Layout;
use crate::{Rules, Side, bits};

/// The slot is in `queue`.
const QUEUED: u8 = 1;
/// The slot is in `changed`.
const CHANGED: u8 = 2;

pub(crate) struct Wave {
    rules: Rules,
    pub links: Links,
    /// The length of one set of options.
    words: usize,
    options: Vec<u64>,
    /// The options before the first choice.
    base: Vec<u64>,
    flags: Vec<u8>,
    /// Slots whose neighbours have yet to be narrowed.
    queue: VecDeque<u32>,
    /// Slots whose change the search has yet to note.
    changed: Vec<u32>,
    /// Slots that were changed, oldest first, and end to end the options that they had.
    trail: Vec<u32>,
    trail_options: Vec<u64>,
    /// Whether the trail is being kept. It then begins at a settled state.
    recording: bool,
    support: Vec<u64>,
    /// A count of elementary operations, the same on every platform.
    pub work: u64,
}

/// A change would have left a slot with no option, so it was not made.
pub(crate) struct Emptied;

impl Wave {
    pub fn bytes_per_cell(rules: &Rules) -> u64 {
        3 * 8 * bits::words_for(rules.states()) as u64 + 16
    }

    /// Every slot has every state that has a weight.
    pub fn new(rules: &Rules, layout: &Layout) -> Self {
        let all = bits::collect(rules.states(), |state| rules.weights()[state] > 0.0);
        let mut wave = Self {
            rules: rules.clone(),
            links: Links::new(layout),
            words: all.len(),
            options: all.repeat(layout.grid.cells()),
            base: Vec::new(),
            flags: vec![0; layout.grid.cells()],
            queue: VecDeque::new(),
            changed: Vec::new(),
            trail: Vec::new(),
            trail_options: Vec::new(),
            recording: false,
            support: vec![0; 4 * all.len()],
            work: 0,
        };
        for slot in layout.slots() {
            wave.note_change(slot);
            wave.enqueue(slot);
        }
        wave
    }

    pub fn options(&self, slot: usize) -> &[u64] {
        &self.options[slot * self.words..][..self.words]
    }

    pub fn state(&self, slot: usize) -> Option<usize> {
        bits::single(self.options(slot))
    }

    /// Keeps only the options that are in `set`, or with `inside` false only those that are not.
    pub fn keep(&mut self, slot: usize, set: &[u64], inside: bool) -> Result<(), Emptied> {
        let flip = if inside { 0 } else { u64::MAX };
        self.narrow(slot, |word| set[word] ^ flip)
    }

    /// Keeps only `state`, or with `chosen` false all but it.
    pub fn keep_state(&mut self, slot: usize, state: usize, chosen: bool) -> Result<(), Emptied> {
        let flip = if chosen { 0 } else { u64::MAX };
        self.narrow(slot, |word| u64::from(word == state / 64) << (state % 64) ^ flip)
    }

    #[inline]
    fn narrow(&mut self, slot: usize, mask: impl Fn(usize) -> u64) -> Result<(), Emptied> {
        let (mut kept, mut lost) = (0, 0);
        for (word, options) in self.options(slot).iter().enumerate() {
            kept |= options & mask(word);
            lost |= options & !mask(word);
        }
        if kept == 0 {
            return Err(Emptied);
        }
        if lost != 0 {
            self.note_change(slot);
            self.enqueue(slot);
            let options = &mut self.options[slot * self.words..][..self.words];
            options.iter_mut().enumerate().for_each(|(word, options)| *options &= mask(word));
        }
        Ok(())
    }

    /// Leaves a slot empty, and its neighbours free of it.
    pub fn abandon(&mut self, slot: usize) {
        self.note_change(slot);
        Side::ALL.into_iter().for_each(|side| self.links.cut(slot, side));
        self.options[slot * self.words..][..self.words].fill(0);
    }

    /// Call this before the slot's options change.
    fn note_change(&mut self, slot: usize) {
        if self.flags[slot] & CHANGED == 0 {
            self.flags[slot] |= CHANGED;
            self.changed.push(slot as u32);
            if self.recording {
                self.trail.push(slot as u32);
                self.trail_options
                    .extend_from_slice(&self.options[slot * self.words..][..self.words]);
            }
        }
    }

    fn enqueue(&mut self, slot: usize) {
        if self.flags[slot] & QUEUED == 0 {
            self.flags[slot] |= QUEUED;
            self.queue.push_back(slot as u32);
        }
    }

    fn clear_queue(&mut self) {
        self.queue.drain(..).for_each(|slot| self.flags[slot as usize] &= !QUEUED);
    }

    /// A slot that has changed since it was last taken from here.
    pub fn take_changed(&mut self) -> Option<usize> {
        let slot = self.changed.pop()? as usize;
        self.flags[slot] &= !CHANGED;
        Some(slot)
    }

    pub fn is_settled(&self) -> bool {
        self.queue.is_empty() && self.changed.is_empty()
    }

    /// A point to roll back to. The wave must be settled.
    pub fn checkpoint(&mut self) -> usize {
        self.recording = true;
        self.trail.len()
    }

    /// Returns to a checkpoint. 0 is the oldest, and does nothing when there is none.
    pub fn roll_back(&mut self, checkpoint: usize, mut reopened: impl FnMut(usize)) {
        if !std::mem::take(&mut self.recording) {
            return;
        }
        self.clear_queue();
        for entry in (checkpoint..self.trail.len()).rev() {
            let slot = self.trail[entry] as usize;
            self.note_change(slot);
            let old = &self.trail_options[entry * self.words..][..self.words];
            self.options[slot * self.words..][..self.words].copy_from_slice(old);
            reopened(slot);
        }
        self.trail.truncate(checkpoint);
        self.trail_options.truncate(checkpoint * self.words);
        // Slots that are marked as changed are not recorded again, so record them now.
        for &slot in &self.changed {
            self.trail.push(slot);
            self.trail_options
                .extend_from_slice(&self.options[slot as usize * self.words..][..self.words]);
        }
        self.recording = true;
    }

    /// Makes a checkpoint the oldest. Later ones move down by its number.
    pub fn forget_before(&mut self, checkpoint: usize) {
        self.trail.drain(..checkpoint);
        self.trail_options.drain(..checkpoint * self.words);
    }

    /// Drops every checkpoint.
    pub fn forget(&mut self) {
        self.forget_before(self.trail.len());
        self.recording = false;
    }

    /// Remembers the present options as those that `reopen` and `restart` return to.
    pub fn fix_base(&mut self) {
        self.base.clone_from(&self.options);
    }

    /// Gives a slot its first options back, to be narrowed again by its neighbours. False if it had them.
    pub fn reopen(&mut self, slot: usize) -> bool {
        let range = slot * self.words..(slot + 1) * self.words;
        self.work += 4;
        if self.options[range.clone()] == self.base[range.clone()] {
            return false;
        }
        self.note_change(slot);
        self.options[range.clone()].copy_from_slice(&self.base[range]);
        for side in 0..4 {
            if let Some(next) = self.links.neighbour(slot, side) {
                self.enqueue(next);
            }
        }
        true
    }

    pub fn restart(&mut self, layout: &Layout) {
        self.forget();
        self.clear_queue();
        self.options.copy_from_slice(&self.base);
        layout.slots().for_each(|slot| self.note_change(slot));
    }
}
