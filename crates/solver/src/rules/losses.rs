//! What the loss of one state rules out, for rules with edge labels.
//!
//! A cell mostly loses only a few states at a time. Among many states, it is quicker to look at those than at all
//! that are left.

use super::{Adjacency, Quad};
use crate::bits;

/// Two rows for each state: the states that have its label, and the states that face that label.
pub(crate) struct Losses(Vec<Quad>);

impl Losses {
    /// For shorter sets, the table is always as quick.
    pub const LEAST_WORDS: usize = 3;

    pub(super) fn new(adjacency: &Adjacency) -> Self {
        let words = bits::words_for(adjacency.states());
        let mut quads = vec![Quad::ZERO; 2 * words * 64 * words];
        for (state, rows) in quads.chunks_mut(2 * words).take(adjacency.states()).enumerate() {
            adjacency.lay_out(state, Adjacency::members, &mut rows[..words]);
            adjacency.lay_out(state, Adjacency::allowed, &mut rows[words..]);
        }
        Self(quads)
    }

    /// Whether so few are lost that the table would be slower.
    #[inline(always)]
    pub fn are_few<const WORDS: usize>(lost: &[u64; WORDS]) -> bool {
        bits::count(lost) <= 3 * WORDS
    }

    /// The states that face a label which only the `lost` states had. It empties `lost`.
    #[inline(always)]
    pub fn ruled_out<const WORDS: usize>(&self, options: &[u64; WORDS], lost: &mut [u64; WORDS]) -> [Quad; WORDS] {
        let rows: &[[[[Quad; WORDS]; 2]; 64]] = &self.0.as_chunks().0.as_chunks().0.as_chunks().0[..WORDS];
        let mut ruled_out = [Quad::ZERO; WORDS];
        // One loop over all the words, since the end of each loop is a branch that cannot be foreseen.
        let mut words = (0..WORDS).fold(0_u32, |words, word| words | u32::from(lost[word] != 0) << word);
        while words != 0 {
            let word = words.trailing_zeros() as usize;
            let [alike, facing] = &rows[word][lost[word].trailing_zeros() as usize % 64];
            lost[word] &= lost[word] - 1;
            words &= words - u32::from(lost[word] == 0);
            let left = (0..WORDS).fold(Quad::ZERO, |left, word| left | alike[word] & Quad::splat(options[word]));
            let is_gone = left.simd_eq(Quad::ZERO);
            for word in 0..WORDS {
                ruled_out[word] |= facing[word] & is_gone;
            }
        }
        ruled_out
    }
}
