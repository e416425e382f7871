//! Propagation by table, for rules of up to some hundreds of states.
//!
//! This is where the time goes. Whether a neighbour changes is a toss-up, so there is no branch on
//! it: every entry is written, and the ends of the queue and the trail move only if it did.

use super::{CHANGED, QUEUED, Spread, Wave, Wipeout};
use crate::Side;
use crate::rules::Table;

/// How many slots are taken between two looks at the deadline.
pub(super) const BATCH: usize = 256;

impl Wave {
    /// Narrows around at most `sources` slots. `WORDS` is the length of a set.
    #[inline(never)]
    pub(super) fn spread_by_table<const WORDS: usize>(&mut self, sources: usize) -> Spread {
        self.trail.reserve(4 * BATCH);
        let Self { rules, links, options, flags, queue, trail, .. } = self;
        let rows = rules.table().0.as_chunks::<WORDS>().0.as_chunks::<4>().0;
        let options = options.as_chunks_mut::<WORDS>().0;
        let flags = &mut flags[..options.len()];
        let trail_slots = &mut trail.slots[..];
        let trail_options = &mut trail.options.as_chunks_mut::<WORDS>().0[..trail_slots.len()];
        let ring = &mut queue.ring[..];
        let (mut head, mut tail, mut trailed, mut taken) = (queue.head, queue.tail, trail.len, 0);

        let spread = 'queue: loop {
            if head == tail {
                break Spread::Settled;
            }
            if taken == sources {
                break Spread::Paused;
            }
            let source = ring[head] as usize;
            head = (head + 1) & (ring.len() - 1);
            taken += 1;
            flags[source] &= !QUEUED;
            let support = look_up(rows, &options[source]);
            for (side, slot) in links.around(source).into_iter().enumerate() {
                let Some(&before) = options.get(slot) else { continue };
                let after: [u64; WORDS] =
                    std::array::from_fn(|word| before[word] & support[side][word]);
                if after.iter().fold(0, |any, word| any | word) == 0 {
                    break 'queue Spread::Failed(Wipeout { source, side: Side::ALL[side], slot });
                }
                let lost = (0..WORDS).fold(0, |any, word| any | before[word] ^ after[word]);
                let raised = u8::from(lost != 0) * (QUEUED | CHANGED) & !flags[slot];
                options[slot] = after;
                flags[slot] |= raised;
                ring[tail] = slot as u32;
                tail = (tail + usize::from(raised & QUEUED)) & (ring.len() - 1);
                trail_slots[trailed] = slot as u32;
                trail_options[trailed] = before;
                trailed += usize::from(raised / CHANGED);
            }
        };
        (queue.head, queue.tail, trail.len) = (head, tail, trailed);
        self.work += (taken * (16 + 64 * WORDS * WORDS / Table::run(WORDS) / 2)) as u64;
        spread
    }
}

/// The states that `options` allow on each side.
#[inline(always)]
fn look_up<const WORDS: usize>(
    rows: &[[[u64; WORDS]; 4]],
    options: &[u64; WORDS],
) -> [[u64; WORDS]; 4] {
    let run = Table::run(WORDS);
    let mut support = [[0; WORDS]; 4];
    let mut runs = rows.chunks_exact(1 << run);
    for &word in options {
        for (shift, subsets) in (0..64 / run).zip(&mut runs) {
            let row = &subsets[(word >> (shift * run)) as usize & ((1 << run) - 1)];
            support
                .as_flattened_mut()
                .iter_mut()
                .zip(row.as_flattened())
                .for_each(|(sum, word)| *sum |= word);
        }
    }
    support
}
