//! Propagation by table, for rules of up to some hundreds of states. This is where the time goes.

use super::{CHANGED, QUEUED, Spread, Wave, Wipeout};
use crate::Side;
use crate::rules::{Losses, Quad};

/// How many slots are taken between two looks at the deadline.
pub(super) const BATCH: usize = 256;
/// The most entries that a batch can add to the queue or the trail.
const ROOM: usize = 4 * BATCH;

/// What a batch writes to. It is borrowed with its lengths known, so that few bounds need checking.
struct Batch<'a, const WORDS: usize> {
    options: &'a mut [[u64; WORDS]],
    lost: &'a mut [[u64; WORDS]],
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
        let Self { rules, links, options, lost, flags, queue, trail, .. } = self;
        queue.reserve(ROOM);
        trail.reserve(ROOM);
        let (rows, options) = (rules.table().rows::<WORDS>(), options.as_chunks_mut().0);
        let mut batch = Batch {
            flags: &mut flags[..options.len()],
            options,
            lost: if WORDS >= Losses::LEAST_WORDS { lost.as_chunks_mut().0 } else { &mut [] },
            queue: &mut queue.slots,
            tail: queue.tail,
            trail_slots: &mut trail.slots[trail.len..][..ROOM],
            trail_options: &mut trail.options.as_chunks_mut().0[trail.len..][..ROOM],
            trailed: 0,
        };
        // Only while recording do a slot's neighbours agree with all that it had before.
        let losses = (self.recording && !batch.lost.is_empty()).then(|| rules.losses());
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
            // First, so that it is under way during the look-ups.
            let around = links.around(source);
            batch.flags[source] &= !QUEUED;
            let options = &batch.options[source];
            let ruled_out = match (batch.lost.get_mut(source), losses) {
                (Some(lost), Some(losses)) if Losses::are_few(lost) => losses.ruled_out(options, lost),
                (lost, _) => {
                    if let Some(lost) = lost {
                        *lost = [0; WORDS];
                    }
                    rows.ruled_out(options)
                }
            };
            if let Err(side) = batch.narrow_around(around, &ruled_out) {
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
    fn narrow_around(&mut self, slots: [usize; 4], ruled_out: &[Quad; WORDS]) -> Result<(), Side> {
        self.narrow(slots, Side::North, ruled_out)?;
        self.narrow(slots, Side::East, ruled_out)?;
        self.narrow(slots, Side::South, ruled_out)?;
        self.narrow(slots, Side::West, ruled_out)
    }

    /// Does nothing to a slot beyond the grid.
    #[inline(always)]
    fn narrow(&mut self, slots: [usize; 4], side: Side, ruled_out: &[Quad; WORDS]) -> Result<(), Side> {
        let slot = slots[side as usize];
        let ruled_out: [u64; WORDS] = std::array::from_fn(|word| ruled_out[word].as_array()[side as usize]);
        let Some(options) = self.options.get_mut(slot) else { return Ok(()) };
        let before = *options;
        if (0..WORDS).fold(0, |lost, word| lost | before[word] & ruled_out[word]) == 0 {
            return Ok(());
        }
        let after: [u64; WORDS] = std::array::from_fn(|word| before[word] & !ruled_out[word]);
        if after.iter().fold(0, |any, word| any | word) == 0 {
            return Err(side);
        }
        *options = after;
        if let Some(lost) = self.lost.get_mut(slot) {
            (0..WORDS).for_each(|word| lost[word] |= before[word] ^ after[word]);
        }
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
