//! The slots that have changed, oldest first, each with the options that it had.

/// The lists are longer than `len`, so that an entry can be written before it is wanted.
pub(super) struct Trail {
    words: usize,
    pub slots: Vec<u32>,
    pub options: Vec<u64>,
    pub len: usize,
    /// How many entries the search has been told of.
    pub told: usize,
}

impl Trail {
    pub fn new(words: usize) -> Self {
        Self { words, slots: Vec::new(), options: Vec::new(), len: 0, told: 0 }
    }

    #[inline]
    pub fn reserve(&mut self, entries: usize) {
        if self.slots.len() < self.len + entries {
            self.lengthen(self.len + entries + 256);
        }
    }

    #[cold]
    fn lengthen(&mut self, length: usize) {
        self.slots.resize(length, 0);
        self.options.resize(length * self.words, 0);
    }

    pub fn push(&mut self, slot: usize, options: &[u64]) {
        self.reserve(1);
        self.slots[self.len] = slot as u32;
        self.options[self.len * self.words..][..self.words].copy_from_slice(options);
        self.len += 1;
    }

    pub fn entry(&self, entry: usize) -> (usize, &[u64]) {
        (self.slots[entry] as usize, &self.options[entry * self.words..][..self.words])
    }

    /// The search must have been told of them.
    pub fn drop_first(&mut self, entries: usize) {
        self.slots.copy_within(entries..self.len, 0);
        self.options.copy_within(entries * self.words..self.len * self.words, 0);
        self.len -= entries;
        self.told -= entries;
    }
}
