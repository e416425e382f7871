//! The slots whose neighbours have yet to be narrowed, first in, first out.

/// The list is longer than `tail`, so that a slot can be written before it is wanted.
#[derive(Default)]
pub(super) struct Queue {
    pub slots: Vec<u32>,
    pub head: usize,
    pub tail: usize,
}

impl Queue {
    #[inline]
    pub fn reserve(&mut self, more: usize) {
        if self.slots.len() < self.tail + more {
            self.make_room(more);
        }
    }

    #[cold]
    fn make_room(&mut self, more: usize) {
        self.slots.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        self.slots.resize(self.slots.len().max(2 * (self.tail + more)), 0);
    }

    #[inline]
    pub fn front(&self) -> Option<usize> {
        (self.head < self.tail).then(|| self.slots[self.head] as usize)
    }

    #[inline]
    pub fn push(&mut self, slot: usize) {
        if self.head == self.tail {
            // Keep to the start of the list, which is in the cache.
            (self.head, self.tail) = (0, 0);
        }
        self.reserve(1);
        self.slots[self.tail] = slot as u32;
        self.tail += 1;
    }

    pub fn pop(&mut self) -> Option<usize> {
        let slot = self.front()?;
        self.head += 1;
        Some(slot)
    }
}
