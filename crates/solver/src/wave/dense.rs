//! Propagation by table, for rules of up to some hundreds of states.
//!
//! This is where the time goes. Whether a neighbour changes is a toss-up, so for short sets there is no
//! branch on it: every entry is written, and the ends of the queue and the trail move only if it did.

use super::{CHANGED, QUEUED, Spread, Wave, Wipeout};
use crate::Side;
use crate::rules::{Quad, Rows};

/// How many slots are taken between two looks at the deadline.
pub(super) const BATCH: usize = 256;
/// The most entries that a batch can add to the trail.
const ROOM: usize = 4 * BATCH;

impl Wave {
    /// Narrows around at most `sources` slots. `WORDS` is the length of a set.
    #[inline(never)]
    pub(super) fn spread_by_table<const WORDS: usize>(&mut self, sources: usize) -> Spread {
        self.trail.reserve(ROOM);
        let Self { rules, links, options, flags, queue, trail, .. } = self;
        let (rows, last_runs) = (rules.table().rows::<WORDS>(), (rules.states() - 1) % 64 / 8 + 1);
        let options = options.as_chunks_mut::<WORDS>().0;
        let flags = &mut flags[..options.len()];
        // With these lengths known, and every index masked, the loop needs no bounds checks.
        let trail_slots = &mut trail.slots[trail.len..][..ROOM];
        let trail_options = &mut trail.options.as_chunks_mut::<WORDS>().0[trail.len..][..ROOM];
        let last = queue.ring.len() - 1;
        let ring = &mut queue.ring[..=last];
        let (mut head, mut tail, mut trailed) = (queue.head, queue.tail, 0);
        let stop = head + sources;

        let spread = 'queue: loop {
            if head == tail {
                break Spread::Settled;
            }
            if head == stop {
                break Spread::Paused;
            }
            let source = ring[head & last] as usize;
            head += 1;
            flags[source] &= !QUEUED;
            let support = look_up(rows, last_runs, &options[source]);
            for (side, slot) in links.around(source).into_iter().enumerate() {
                if let Some(now) = options.get_mut(slot) {
                    let before = *now;
                    let allowed = |at: usize| support[at / 4].as_array()[at % 4];
                    let after: [u64; WORDS] = std::array::from_fn(|word| before[word] & allowed(side * WORDS + word));
                    let lost = (0..WORDS).fold(0, |any, word| any | (before[word] ^ after[word]));
                    if WORDS > 2 && lost == 0 {
                        continue;
                    }
                    if after.iter().fold(0, |any, word| any | word) == 0 {
                        break 'queue Spread::Failed(Wipeout { source, side: Side::ALL[side], slot });
                    }
                    let raised = (u8::from(lost != 0) * (QUEUED | CHANGED)) & !flags[slot];
                    *now = after;
                    flags[slot] |= raised;
                    ring[tail & last] = slot as u32;
                    tail += usize::from(raised & QUEUED);
                    trail_slots[trailed % ROOM] = slot as u32;
                    trail_options[trailed % ROOM] = before;
                    trailed += usize::from(raised / CHANGED);
                }
            }
        };
        let taken = head - queue.head;
        (queue.head, queue.tail) = (head & last, (head & last) + tail - head);
        trail.len += trailed;
        self.work += (taken * (16 + 4 * WORDS * WORDS)) as u64;
        spread
    }
}

/// The states that `options` allow: a set for each side, end to end. The last word has `last_runs` runs.
#[inline(always)]
fn look_up<const WORDS: usize>(rows: &Rows<WORDS>, last_runs: usize, options: &[u64; WORDS]) -> [Quad; WORDS] {
    let mut support = [Quad::default(); WORDS];
    for word in 0..WORDS {
        if WORDS > 2 && options[word] == 0 {
            continue;
        }
        for (run, subset) in options[word].to_le_bytes().into_iter().enumerate() {
            if word + 1 == WORDS && run == last_runs {
                break;
            }
            for (sum, quad) in support.iter_mut().zip(&rows[word][run][usize::from(subset)]) {
                *sum |= *quad;
            }
        }
    }
    support
}
