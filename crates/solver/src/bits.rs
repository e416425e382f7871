//! Sets of states, one bit each.

pub(crate) fn words_for(states: usize) -> usize {
    states.div_ceil(64)
}

pub(crate) fn collect(states: usize, member: impl Fn(usize) -> bool) -> Vec<u64> {
    let mut set = vec![0; words_for(states)];
    (0..states).filter(|&state| member(state)).for_each(|state| insert(&mut set, state));
    set
}

pub(crate) fn insert(set: &mut [u64], state: usize) {
    set[state / 64] |= 1 << (state % 64);
}

pub(crate) fn contains(set: &[u64], state: usize) -> bool {
    set.get(state / 64).is_some_and(|word| word >> (state % 64) & 1 == 1)
}

#[inline]
pub(crate) fn count(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

#[inline]
pub(crate) fn has_several(set: &[u64]) -> bool {
    // The set as one long number, without its lowest bit: n & (n − 1).
    let (mut rest, mut borrow) = (0, 1);
    for &word in set {
        rest |= word & word.wrapping_sub(borrow);
        borrow &= u64::from(word == 0);
    }
    rest != 0
}

/// The `run`th eight bits of a word. A load of one byte is quicker than a shift and a mask.
#[inline(always)]
pub(crate) fn run(word: &u64, run: usize) -> usize {
    wide::bytemuck::bytes_of(word)[if cfg!(target_endian = "little") { run } else { 7 - run }].into()
}

/// Whether there are more than `count` members. It reads no further than it must.
pub(crate) fn has_more_than(set: &[u64], count: usize) -> bool {
    set.iter().try_fold(count, |left, word| left.checked_sub(word.count_ones() as usize)).is_none()
}

/// The only member, if there is exactly one.
#[inline]
pub(crate) fn single(set: &[u64]) -> Option<usize> {
    // Without a branch, since a decided cell's word cannot be foreseen.
    let (mut count, mut member) = (0, 0);
    for (at, word) in set.iter().enumerate() {
        count += usize::from(*word != 0) + usize::from(word & word.wrapping_sub(1) != 0);
        member = std::hint::select_unpredictable(*word != 0, 64 * at + word.trailing_zeros() as usize, member);
    }
    (count == 1).then_some(member)
}

/// In rising order.
#[inline]
pub(crate) fn members(set: &[u64]) -> Members<'_> {
    Members { set, next_word: 0, rest: 0 }
}

#[derive(Clone)]
pub(crate) struct Members<'a> {
    set: &'a [u64],
    next_word: usize,
    rest: u64,
}

impl Iterator for Members<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.rest = *self.set.get(self.next_word)?;
            self.next_word += 1;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some((self.next_word - 1) * 64 + bit)
    }
}
