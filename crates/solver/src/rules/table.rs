//! What any few consecutive states allow, worked out in advance.

use super::Adjacency;

/// The states are cut into runs. For each subset of each run, the table has the four sets that its
/// states allow between them. A cell's support is then one look-up for each run, with no branch.
pub(crate) struct Table(pub Vec<u64>);

impl Table {
    /// Sets longer than this have no table: it would be too large to stay in a cache.
    pub const MOST_WORDS: usize = 8;

    /// The length of a run, for sets of so many words.
    pub const fn run(words: usize) -> usize {
        if words <= 3 { 8 } else { 4 }
    }

    pub(super) fn new(adjacency: &Adjacency, words: usize) -> Self {
        let (run, row) = (Self::run(words), 4 * words);
        let mut rows = Vec::with_capacity(adjacency.states().div_ceil(run) * row << run);
        let mut own = vec![0; row];
        for state in 0..adjacency.states().next_multiple_of(run) {
            if state % run == 0 {
                rows.resize(rows.len() + row, 0);
            }
            own.fill(0);
            if state < adjacency.states() {
                adjacency.add_support(state, &mut own);
            }
            // The subsets with this state are those without it, and it.
            let end = rows.len();
            rows.extend_from_within(end - (row << (state % run))..);
            for subset in rows[end..].chunks_exact_mut(row) {
                subset.iter_mut().zip(&own).for_each(|(word, own)| *word |= own);
            }
        }
        Self(rows)
    }
}
