//! Which slot is next.

/// A wide tree over the slots, in which no node is greater than any key below it.
///
/// Ranks are set far more often than the first is asked for, so setting one only ever lowers the
/// nodes above it. A node that is left too low is put right when it reaches the top.
pub(super) struct PriorityQueue {
    /// Level by level from the leaves up to the root. A key has its slot in the low bits.
    nodes: Vec<u64>,
    /// Where each level above the leaves begins.
    levels: Vec<usize>,
    waiting: usize,
}

const FAN: usize = 16;
const SLOT_BITS: u32 = 22;
/// A rank with this bit takes its slot out of the queue. It is the top bit of a key.
pub(super) const ABSENT: u64 = 1 << (63 - SLOT_BITS);

fn is_absent(key: u64) -> bool {
    key >> 63 == 1
}

impl PriorityQueue {
    pub const BYTES_PER_CELL: u64 = 9;

    pub fn new(cells: usize) -> Self {
        let (mut levels, mut end, mut width) = (Vec::new(), 0, cells.next_multiple_of(FAN * FAN));
        while width > 1 || levels.len() < 2 {
            end += width.next_multiple_of(FAN);
            levels.push(end);
            width = width.div_ceil(FAN);
        }
        Self { nodes: vec![u64::MAX; end + 1], levels, waiting: 0 }
    }

    /// How many slots have a rank.
    pub fn waiting(&self) -> usize {
        self.waiting
    }

    /// The slot of least rank.
    pub fn first(&mut self) -> Option<usize> {
        loop {
            let root = *self.nodes.last().filter(|&&root| !is_absent(root))?;
            let slot = (root % (1 << SLOT_BITS)) as usize;
            if self.nodes[slot] == root {
                return Some(slot);
            }
            let (mut below, mut index) = (0, slot);
            for &level in &self.levels {
                index /= FAN;
                self.nodes[level + index] = least(&self.nodes[below + index * FAN..][..FAN]);
                below = level;
            }
        }
    }

    /// Gives slots their ranks, of at most 41 bits, or [`ABSENT`].
    #[inline(never)]
    pub fn set(&mut self, slots: &[u32], ranks: &[u64]) {
        let [first, second, ref higher @ ..] = self.levels[..] else { unreachable!("there are two levels at least") };
        // Slices of one length need one bounds check between them.
        let (leaves, rest) = self.nodes.split_at_mut(first);
        let leaves: &mut [[u64; FAN * FAN]] = leaves.as_chunks_mut().0;
        let (parents, rest) = rest.split_at_mut(second - first);
        let parents: &mut [[u64; FAN]] = &mut parents.as_chunks_mut().0[..leaves.len()];
        let (grandparents, rest) = rest.split_at_mut(leaves.len());
        let mut waiting = self.waiting;
        for (&slot, rank) in slots.iter().zip(ranks) {
            let (key, slot) = (rank << SLOT_BITS | u64::from(slot), slot as usize);
            let mut index = slot / FAN / FAN;
            let before = std::mem::replace(&mut leaves[index][slot % (FAN * FAN)], key);
            waiting = waiting + usize::from(is_absent(before)) - usize::from(is_absent(key));
            // Whether the first node above falls is a toss-up, so there is no branch on it. The second seldom does.
            let parent = &mut parents[index][slot / FAN % FAN];
            *parent = key.min(*parent);
            if key < grandparents[index] {
                grandparents[index] = key;
                for &level in higher {
                    index /= FAN;
                    let node = &mut rest[level + index - second - grandparents.len()];
                    *node = key.min(*node);
                }
            }
        }
        self.waiting = waiting;
    }
}

#[inline]
fn least(keys: &[u64]) -> u64 {
    let quarters = keys.as_chunks().0.iter().map(|&[a, b, c, d]: &[u64; 4]| a.min(b).min(c.min(d)));
    quarters.fold(u64::MAX, u64::min)
}
