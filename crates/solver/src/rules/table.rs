//! What any eight consecutive states rule out, worked out in advance.

use super::{Adjacency, Quad};
use crate::bits;

/// For each subset of each run of eight states, a row with what none of its states allows. What a cell rules out is
/// then one look-up for each byte of its options.
pub(crate) struct Table {
    quads: Vec<Quad>,
    /// The first quad that begins a cache line. From there on, no row lies across more lines than it must.
    start: usize,
    /// How many runs the last word of a set has.
    last_runs: usize,
}

/// A table for sets of `WORDS` words. With every length in the type, a look-up needs no bounds check.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a, const WORDS: usize> {
    /// By subset, by word and by run. The other way round, the rows for all and for none of each run, which are
    /// used most, would crowd into one set of the cache.
    rows: &'a [[[[Quad; WORDS]; 8]; WORDS]; 256],
    last_runs: usize,
}

impl Table {
    /// Sets longer than this have no table. Its size grows with the square of their length.
    pub const MOST_WORDS: usize = 8;

    pub(super) fn new(adjacency: &Adjacency) -> Self {
        const CACHE_LINE: usize = 64;
        let (states, words) = (adjacency.states(), bits::words_for(adjacency.states()));
        // The rows of one subset, for every run.
        let band = 8 * words * words;
        let mut quads: Vec<Quad> = Vec::with_capacity(1 + 256 * band);
        let start = quads.as_ptr().addr() % CACHE_LINE / size_of::<Quad>();
        quads.resize(start + band, Quad::MAX);
        for bit in 0..8 {
            let mut own = vec![Quad::ZERO; band];
            for (state, row) in (bit..states).step_by(8).zip(own.chunks_mut(words)) {
                adjacency.lay_out(state, Adjacency::allowed, row);
            }
            // The subsets with this state of each run are those without it, and it.
            quads.extend_from_within(start..);
            for with in quads[start + (band << bit)..].chunks_mut(band) {
                with.iter_mut().zip(&own).for_each(|(quad, &own)| *quad &= !own);
            }
        }
        Self { quads, start, last_runs: (states - 1) % 64 / 8 + 1 }
    }

    #[inline]
    pub fn rows<const WORDS: usize>(&self) -> Rows<'_, WORDS> {
        let rows = &self.quads[self.start..].as_chunks().0.as_chunks().0.as_chunks().0.as_chunks().0[0];
        Rows { rows, last_runs: self.last_runs }
    }
}

impl<const WORDS: usize> Rows<'_, WORDS> {
    /// The states that `options` rule out.
    #[inline(always)]
    pub fn ruled_out(self, options: &[u64; WORDS]) -> [Quad; WORDS] {
        let mut row = [Quad::MAX; WORDS];
        for (word, options) in options[..WORDS - 1].iter().enumerate() {
            if WORDS <= 3 || *options != 0 {
                self.look_up(word, options, 8, &mut row);
            }
        }
        self.look_up(WORDS - 1, &options[WORDS - 1], self.last_runs, &mut row);
        row
    }

    /// Takes from `row` what the first `runs` runs of one word allow.
    #[inline(always)]
    fn look_up(self, word: usize, options: &u64, runs: usize, row: &mut [Quad; WORDS]) {
        for run in 0..8 {
            for (quad, entry) in row.iter_mut().zip(&self.rows[bits::run(options, run)][word][run]) {
                *quad &= *entry;
            }
            if run + 1 == runs {
                break;
            }
        }
    }
}
