//! Which slot is next.

/// A tournament over the slots: each node holds the least key below it.
pub(super) struct Agenda {
    /// The root is at 1, and the leaves are the second half. A key has its slot in the low bits.
    nodes: Vec<u64>,
    waiting: usize,
}

const SLOT_BITS: u32 = 22;
const ABSENT: u64 = u64::MAX;

impl Agenda {
    pub const BYTES_PER_CELL: u64 = 16;

    pub fn new(cells: usize) -> Self {
        Self { nodes: vec![ABSENT; 2 * cells], waiting: 0 }
    }

    /// How many slots have a rank.
    pub fn waiting(&self) -> usize {
        self.waiting
    }

    /// The slot of least rank.
    pub fn first(&self) -> Option<usize> {
        (self.nodes[1] != ABSENT).then(|| (self.nodes[1] % (1 << SLOT_BITS)) as usize)
    }

    /// A rank has at most 41 bits. `None` takes the slot off the agenda.
    pub fn set(&mut self, slot: usize, rank: Option<u64>) {
        let mut key = rank.map_or(ABSENT, |rank| rank << SLOT_BITS | slot as u64);
        let mut node = self.nodes.len() / 2 + slot;
        self.waiting =
            self.waiting + usize::from(key != ABSENT) - usize::from(self.nodes[node] != ABSENT);
        while node > 0 && self.nodes[node] != key {
            self.nodes[node] = key;
            key = key.min(self.nodes[node ^ 1]);
            node /= 2;
        }
    }
}
