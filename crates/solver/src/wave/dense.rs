//! Propagation by table, for rules of up to some hundreds of states. This is where the time goes.

use super::{CHANGED, Emptied, QUEUED, Spread, Wave, Wipeout};
use crate::Side;

/// How many slots are taken between two looks at the deadline.
pub(super) const BATCH: usize = 256;
/// The most entries that a batch can add to the queue or the trail.
const ROOM: usize = 4 * BATCH;

/// What a batch writes to. It is borrowed with its lengths known, so that few bounds need checking.
struct Batch<'a, const WORDS: usize> {
    options: &'a mut [[u64; WORDS]],
    flags: &'a mut [u8],
    queue: &'a mut [u32],
    tail: usize,
    trail_slots: &'a mut [u32],
    trail_options: &'a mut [[u64; WORDS]],
    trailed: usize,
}

impl Wave {
    /// Narrows around at most `sources` slots. `WORDS` is the length of a set.
    #[inline(never)]
    pub(super) fn spread_by_table<const WORDS: usize>(&mut self, sources: usize) -> Spread {
        let Self { rules, links, options, flags, queue, trail, .. } = self;
        queue.reserve(ROOM);
        trail.reserve(ROOM);
        let (rows, options) = (rules.table().rows::<WORDS>(), options.as_chunks_mut().0);
        let mut batch = Batch {
            flags: &mut flags[..options.len()],
            options,
            queue: &mut queue.slots,
            tail: queue.tail,
            trail_slots: &mut trail.slots[trail.len..][..ROOM],
            trail_options: &mut trail.options.as_chunks_mut().0[trail.len..][..ROOM],
            trailed: 0,
        };
        let (mut head, stop) = (queue.head, queue.head + sources);
        let spread = loop {
            if head == batch.tail {
                break Spread::Settled;
            }
            if head == stop {
                break Spread::Paused;
            }
            let source = batch.queue[head] as usize;
            head += 1;
            batch.flags[source] &= !QUEUED;
            let ruled_out = rows.ruled_out(&batch.options[source]);
            if let Err(side) = batch.narrow_around(links.around(source), &ruled_out) {
                break Spread::Failed(Wipeout { source, side, slot: links.around(source)[side as usize] });
            }
        };
        self.work += ((head - queue.head) * (16 + 4 * WORDS * WORDS)) as u64;
        (queue.head, queue.tail) = (head, batch.tail);
        trail.len += batch.trailed;
        spread
    }
}

impl<const WORDS: usize> Batch<'_, WORDS> {
    /// Fails with the side whose neighbour would be emptied. As a loop, it would keep the sets out of registers.
    #[inline(always)]
    fn narrow_around(&mut self, slots: [usize; 4], ruled_out: &[[u64; WORDS]; 4]) -> Result<(), Side> {
        self.narrow(slots[0], &ruled_out[0]).or(Err(Side::North))?;
        self.narrow(slots[1], &ruled_out[1]).or(Err(Side::East))?;
        self.narrow(slots[2], &ruled_out[2]).or(Err(Side::South))?;
        self.narrow(slots[3], &ruled_out[3]).or(Err(Side::West))
    }

    /// Does nothing to a slot beyond the grid.
    #[inline(always)]
    fn narrow(&mut self, slot: usize, ruled_out: &[u64; WORDS]) -> Result<(), Emptied> {
        let Some(options) = self.options.get_mut(slot) else { return Ok(()) };
        let before = *options;
        if (0..WORDS).fold(0, |lost, word| lost | before[word] & ruled_out[word]) == 0 {
            return Ok(());
        }
        let after: [u64; WORDS] = std::array::from_fn(|word| before[word] & !ruled_out[word]);
        if after.iter().fold(0, |any, word| any | word) == 0 {
            return Err(Emptied);
        }
        *options = after;
        // Whether the slot is listed already is a toss-up, so it is written anyway, and only the ends depend on that.
        let flags = std::mem::replace(&mut self.flags[slot], QUEUED | CHANGED);
        self.queue[self.tail] = slot as u32;
        self.tail += usize::from(flags & QUEUED == 0);
        self.trail_slots[self.trailed % ROOM] = slot as u32;
        self.trail_options[self.trailed % ROOM] = before;
        self.trailed += usize::from(flags & CHANGED == 0);
        Ok(())
    }
}
