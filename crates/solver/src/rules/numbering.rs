//! Numbers for lists, in order of first appearance.

use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Numbering(FxHashMap<Box<[u32]>, u32>);

impl Numbering {
    /// A new list gets the count of those before it.
    pub fn number(&mut self, list: &[u32]) -> usize {
        if let Some(&number) = self.0.get(list) {
            return number as usize;
        }
        let number = self.0.len();
        self.0.insert(list.into(), number as u32);
        number
    }
}
