//! What any eight consecutive states allow, worked out in advance.

use wide::u64x4;

use super::Adjacency;

/// For each subset of each run of eight states, a row with the four sets that its states allow
/// between them, end to end. A cell's support is then one look-up for each byte of its options.
pub(crate) struct Table(Vec<Quad>);

/// A table's rows, by word of a set, by run of that word, and by subset of that run.
pub(crate) type Rows<const WORDS: usize> = [[[[Quad; WORDS]; 256]; 8]; WORDS];

/// Four words of a row. A plain array is not vectorised in a program that is linked for size, as the page is.
pub(crate) type Quad = u64x4;

impl Table {
    /// Sets longer than this have no table. Its size grows with the square of their length.
    pub const MOST_WORDS: usize = 8;

    pub(super) fn new(adjacency: &Adjacency, words: usize) -> Self {
        let mut rows = vec![Quad::default(); words * 8 * 256 * words];
        for state in 0..adjacency.states() {
            let mut own = vec![[0; 4]; words];
            adjacency.add_support(state, own.as_flattened_mut());
            // The subsets with this state are those without it, and it.
            let (without, with) = rows[state / 8 * 256 * words..].split_at_mut(words << (state % 8));
            for ((with, without), &own) in with.iter_mut().zip(without).zip(own.iter().cycle()) {
                *with = *without | Quad::from_array(own);
            }
        }
        Self(rows)
    }

    /// With every length in the type, a look-up needs no bounds check. `WORDS` is the length of a set.
    pub fn rows<const WORDS: usize>(&self) -> &Rows<WORDS> {
        &self.0.as_chunks().0.as_chunks().0.as_chunks().0.as_chunks().0[0]
    }
}
