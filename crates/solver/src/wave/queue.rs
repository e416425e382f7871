//! The slots whose neighbours have yet to be narrowed, first in, first out.

/// A ring with room for every slot and one more, so that a push can be written before it is wanted.
pub(super) struct Queue {
    pub ring: Vec<u32>,
    /// Both are taken modulo the ring's length, which is a power of two.
    pub head: usize,
    pub tail: usize,
}

impl Queue {
    pub fn new(cells: usize) -> Self {
        Self { ring: vec![0; (cells + 1).next_power_of_two()], head: 0, tail: 0 }
    }

    pub fn front(&self) -> Option<usize> {
        (self.head != self.tail).then(|| self.ring[self.head & (self.ring.len() - 1)] as usize)
    }

    pub fn push(&mut self, slot: usize) {
        if self.head == self.tail {
            // Keep to the start of the ring, which is in the cache.
            (self.head, self.tail) = (0, 0);
        }
        let last = self.ring.len() - 1;
        self.ring[self.tail & last] = slot as u32;
        self.tail += 1;
    }

    pub fn pop(&mut self) -> Option<usize> {
        let slot = self.front()?;
        self.head += 1;
        if self.head == self.ring.len() {
            (self.head, self.tail) = (0, self.tail - self.head);
        }
        Some(slot)
    }
}
