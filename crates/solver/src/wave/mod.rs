//! Every slot's options, and the means to take changes back.

mod dense;
mod links;
mod queue;
mod sparse;
mod trail;

pub(crate) use links::Links;
use queue::Queue;
use trail::Trail;

use crate::layout::Layout;
use crate::rules::{Losses, Table};
use crate::{Rules, Side, bits};

/// The slot is in the queue.
const QUEUED: u8 = 1;
/// The search has yet to be told that the slot changed.
const CHANGED: u8 = 2;

pub(crate) struct Wave {
    rules: Rules,
    layout: Layout,
    pub links: Links,
    /// The length of one set of options.
    words: usize,
    options: Vec<u64>,
    /// The options before the first choice.
    base: Vec<u64>,
    flags: Vec<u8>,
    queue: Queue,
    trail: Trail,
    /// Whether there is a checkpoint. The trail then begins at a settled state.
    recording: bool,
    /// At the start every slot has changed, without being on the trail. This is the next row to tell of.
    sweep: usize,
    /// At least what each slot has lost since it last spread. Empty where that would not help.
    lost: Vec<u64>,
    /// Scratch space, for rules without a table.
    support: Vec<u64>,
    seen: Vec<u64>,
    /// A count of elementary operations, the same on every platform.
    pub work: u64,
}

/// A change would have left a slot with no option, so it was not made.
pub(crate) struct Emptied;

pub(crate) enum Spread {
    Settled,
    /// There is more to do.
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

/// With a table it only saves time, so a grid that may be near the limit of memory does without.
fn notes_losses(rules: &Rules, cells: usize) -> bool {
    let words = bits::words_for(rules.states());
    words > Table::MOST_WORDS || words >= Losses::LEAST_WORDS && rules.adjacency.has_labels() && cells <= 1 << 20
}

impl Wave {
    pub fn bytes_per_cell(rules: &Rules) -> u64 {
        let words = bits::words_for(rules.states());
        let copies = if words > Table::MOST_WORDS { 4 } else { 3 };
        copies * 8 * words as u64 + 16
    }

    /// Every slot has every state that has a weight.
    pub fn new(rules: &Rules, layout: &Layout) -> Self {
        let all = bits::collect(rules.states(), |state| rules.weights()[state] > 0.0);
        let (words, cells) = (all.len(), layout.grid.cells());
        let mut support = vec![0; 4 * words];
        bits::members(&all).for_each(|state| rules.adjacency.add_support(state, &mut support));
        let is_supported = support.iter().zip(all.iter().cycle()).all(|(support, all)| all & !support == 0);
        let mut wave = Self {
            rules: rules.clone(),
            layout: *layout,
            links: Links::new(layout),
            words,
            options: all.repeat(cells),
            base: Vec::new(),
            flags: vec![CHANGED; cells],
            queue: Queue::default(),
            trail: Trail::new(words),
            recording: false,
            sweep: 0,
            lost: vec![0; if notes_losses(rules, cells) { words * cells } else { 0 }],
            support,
            seen: vec![0; bits::words_for(rules.adjacency.group_count())],
            work: 0,
        };
        if !is_supported {
            layout.slots().for_each(|slot| wave.enqueue(slot));
        }
        wave
    }

    pub fn words(&self) -> usize {
        self.words
    }

    /// Every cell's set, end to end.
    pub fn all_options(&self) -> &[u64] {
        &self.options
    }

    #[inline]
    pub fn options(&self, slot: usize) -> &[u64] {
        &self.options[slot * self.words..][..self.words]
    }

    #[inline]
    pub fn state(&self, slot: usize) -> Option<usize> {
        bits::single(self.options(slot))
    }

    /// Keeps only the options that are in `set`, or with `inside` false only those that are not.
    pub fn keep(&mut self, slot: usize, set: &[u64], inside: bool) -> Result<(), Emptied> {
        let (set, flip) = (&set[..self.words], if inside { 0 } else { u64::MAX });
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
            let range = slot * self.words..(slot + 1) * self.words;
            let options = &mut self.options[range.clone()];
            if let Some(lost) = self.lost.get_mut(range) {
                lost.iter_mut().zip(&*options).enumerate().for_each(|(word, (lost, had))| *lost |= had & !mask(word));
            }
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
            self.trail.push(slot, &self.options[slot * self.words..][..self.words]);
        }
    }

    fn enqueue(&mut self, slot: usize) {
        if self.flags[slot] & QUEUED == 0 {
            self.flags[slot] |= QUEUED;
            self.queue.push(slot);
        }
    }

    fn clear_queue(&mut self) {
        while let Some(slot) = self.queue.pop() {
            self.flags[slot] &= !QUEUED;
        }
    }

    /// The slot whose neighbours will be narrowed next.
    pub fn next_source(&self) -> Option<usize> {
        self.queue.front()
    }

    /// Narrows neighbours until all agree, or until `work` passes the deadline.
    pub fn propagate(&mut self, deadline: u64) -> Spread {
        loop {
            match self.spread(dense::BATCH) {
                Spread::Paused if self.work <= deadline => {}
                spread => return spread,
            }
        }
    }

    /// Narrows the neighbours of at least one slot and at most `sources`.
    pub fn spread(&mut self, sources: usize) -> Spread {
        let spread = match self.words {
            1 => self.spread_by_table::<1>(sources),
            2 => self.spread_by_table::<2>(sources),
            3 => self.spread_by_table::<3>(sources),
            4 => self.spread_by_table::<4>(sources),
            5 => self.spread_by_table::<5>(sources),
            6 => self.spread_by_table::<6>(sources),
            7 => self.spread_by_table::<7>(sources),
            8 => self.spread_by_table::<8>(sources),
            _ => self.spread_by_groups(),
        };
        if let Spread::Failed(wipeout) = spread {
            self.enqueue(wipeout.source);
        }
        spread
    }

    /// Fills `slots` with some that have changed since they were last taken from here. False if none have.
    /// The queue must be empty.
    pub fn take_changed(&mut self, slots: &mut Vec<u32>) -> bool {
        const AT_ONCE: usize = 4096;
        slots.clear();
        if self.sweep < self.layout.span[1] {
            let first = self.layout.grid.cell(0, self.sweep) as u32;
            slots.extend(first..first + self.layout.span[0] as u32);
            self.sweep += 1;
        } else {
            slots.extend(&self.trail.slots[self.trail.told..self.trail.len.min(self.trail.told + AT_ONCE)]);
            self.trail.told += slots.len();
        }
        slots.iter().for_each(|&slot| self.flags[slot as usize] = 0);
        !slots.is_empty()
    }

    pub fn is_settled(&self) -> bool {
        self.queue.front().is_none() && self.trail.told == self.trail.len && self.sweep == self.layout.span[1]
    }

    /// A point to roll back to. The wave must be settled.
    pub fn checkpoint(&mut self) -> usize {
        if !self.recording {
            self.forget();
        }
        self.recording = true;
        self.trail.len
    }

    /// Returns to a checkpoint. 0 is the oldest, and does nothing when there is none.
    pub fn roll_back(&mut self, checkpoint: usize, mut reopened: impl FnMut(usize)) {
        if !self.recording {
            return;
        }
        self.clear_queue();
        let undone = checkpoint..self.trail.len;
        for entry in undone.clone().rev() {
            let (slot, before) = self.trail.entry(entry);
            self.options[slot * self.words..][..self.words].copy_from_slice(before);
            self.flags[slot] &= !CHANGED;
            reopened(slot);
        }
        // Going back is a change too. Its entries overwrite those that have been read.
        (self.trail.len, self.trail.told) = (checkpoint, self.trail.told.min(checkpoint));
        undone.for_each(|entry| self.note_change(self.trail.slots[entry] as usize));
    }

    /// Makes a checkpoint the oldest. Later ones move down by its number.
    pub fn forget_before(&mut self, checkpoint: usize) {
        self.trail.drop_first(checkpoint);
    }

    /// Drops every checkpoint.
    pub fn forget(&mut self) {
        self.trail.drop_first(self.trail.told);
        self.recording = false;
    }

    /// Remembers some more of the present options as those that `reopen` and `restart` return to.
    /// True once it has them all.
    pub fn extend_base(&mut self) -> bool {
        let rest = &self.options[self.base.len()..];
        let part = &rest[..rest.len().min(1 << 18)];
        self.base.reserve_exact(rest.len());
        self.base.extend(part);
        self.work += 4 * part.len() as u64;
        self.base.len() == self.options.len()
    }

    /// Gives a slot its first options back, to be narrowed again by its neighbours. False if it had
    /// them. There must be no checkpoint.
    pub fn reopen(&mut self, slot: usize) -> bool {
        let range = slot * self.words..(slot + 1) * self.words;
        self.work += 16;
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

    pub fn restart(&mut self) {
        self.clear_queue();
        self.options.copy_from_slice(&self.base);
        self.mark_all_changed();
    }

    /// Has the search told of every slot again. It drops every checkpoint.
    pub fn mark_all_changed(&mut self) {
        self.flags.iter_mut().for_each(|flags| *flags |= CHANGED);
        (self.trail.len, self.trail.told, self.recording, self.sweep) = (0, 0, false, 0);
    }
}
