//! Sorting for code that goes into the page.
//!
//! The standard sort is compiled afresh for each closure and type, at some 5 KB of WebAssembly each time, and so is the
//! one inside `collect` for a B-tree. These functions share one copy.
//!
//! ```
//! use document::sort::{Sort, distinct};
//!
//! let mut words = ["pond", "hedge", "lawn", "oak"];
//! words.stable_sort_by_key(|word| word.len());
//! assert_eq!(words, ["oak", "pond", "lawn", "hedge"]);
//! assert_eq!(distinct(words.map(str::len)), [3, 4, 5]);
//! ```

use std::cmp::Ordering;

/// The sorts of a slice. Equal items keep their order.
pub trait Sort<T> {
    /// As `sort_by`.
    fn stable_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_cached_key`: each key is made once, in order, and none for a lone item.
    fn stable_sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// As `sort`.
    fn stable_sort(&mut self)
    where
        T: Ord,
    {
        self.stable_sort_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn stable_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        swap_all(self, swaps);
    }

    fn stable_sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            swap_all(self, swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
        }
    }
}

fn swap_all<T>(items: &mut [T], swaps: Vec<usize>) {
    swaps.into_iter().enumerate().for_each(|(a, b)| items.swap(a, b));
}

/// For each place in turn, the place to swap it with so that all end up sorted.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from = Vec::from_iter(0..count);
    from.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood before `place` has been swapped away since.
        while from[place] < place {
            from[place] = from[from[place]];
        }
    }
    from
}

/// The items, highest score first. Equal scores keep their order.
pub fn ranked<T: Copy>(items: impl IntoIterator<Item = T>, score: impl Fn(T) -> f64) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    let scores = Vec::from_iter(items.iter().copied().map(score));
    swap_all(&mut items, swaps(scores.len(), &|a, b| scores[b].total_cmp(&scores[a])));
    items
}

/// The items in rising order, each once.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.stable_sort();
    items.dedup();
    items
}

/// As `collect` into a B-tree, but item by item, which needs no sort.
pub fn inserted<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_sorts_as_the_standard_sort_does() {
        for count in 0..=6 {
            for digits in 0..4usize.pow(count) {
                let list = Vec::from_iter((0..count).map(|at| (digits >> (2 * at) & 3, at)));
                let (mut expected, mut compared, mut keyed) = (list.clone(), list.clone(), list);
                expected.sort_by_key(|item| item.0);
                compared.stable_sort_by(|a, b| a.0.cmp(&b.0));
                keyed.stable_sort_by_key(|item| item.0);
                assert_eq!((&compared, &keyed), (&expected, &expected));
            }
        }
    }
}
