//! So many cells of some values.

use super::{Constraint, Map, Selection, lean_for};

/// Bounds the number of cells that show any of some values.
///
/// Choices are steered as the map fills, so the amount is spread over it and not made up in a corner.
#[derive(Clone, Debug)]
pub struct Amount {
    values: Vec<u32>,
    least: usize,
    most: usize,
    selection: Selection,
    shown: Vec<Option<bool>>,
    /// How many cells are sure to show the values, and how many still may.
    sure: usize,
    open: usize,
    /// The same two counts before the first choice.
    at_first: Option<(usize, usize)>,
    failures: u32,
}

impl Amount {
    /// `count` cells or more.
    pub fn at_least(values: &[u32], count: usize) -> Self {
        Self::between(values, count, usize::MAX)
    }

    /// `count` cells or fewer.
    pub fn at_most(values: &[u32], count: usize) -> Self {
        Self::between(values, 0, count)
    }

    /// `count` cells.
    pub fn exactly(values: &[u32], count: usize) -> Self {
        Self::between(values, count, count)
    }

    /// From `least` to `most` cells.
    pub fn between(values: &[u32], least: usize, most: usize) -> Self {
        let (selection, shown) = Default::default();
        Self { values: values.to_vec(), least, most, selection, shown, sure: 0, open: 0, at_first: None, failures: 0 }
    }

    /// A cell that shows the values when there are too many, or does not when there are too few.
    /// The count can be mended anywhere, so every other failure names one from all over the map.
    fn blame(&mut self, changed: &[usize], too_many: bool) -> usize {
        self.failures += 1;
        let cells = self.shown.len();
        let start = ((u64::from(self.failures.wrapping_mul(0x9E37_79B9)) * cells as u64) >> 32) as usize;
        let recent = if self.failures % 2 == 1 { changed } else { &[] };
        let mut suspects = recent.iter().copied().chain(start..cells).chain(0..start);
        suspects.find(|&cell| self.shown[cell] == Some(too_many)).unwrap_or(0)
    }

    fn recount(&mut self, cell: usize, now: Option<bool>) {
        let before = std::mem::replace(&mut self.shown[cell], now);
        self.sure = self.sure + usize::from(now == Some(true)) - usize::from(before == Some(true));
        self.open = self.open + usize::from(now.is_none()) - usize::from(before.is_none());
    }
}

impl Constraint for Amount {
    fn begin(&mut self, map: &Map) {
        self.selection = map.select(&self.values);
        self.failures = 0;
        self.shown = vec![None; map.grid().cells()];
        (self.sure, self.open, self.at_first) = (0, self.shown.len(), None);
    }

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        for &cell in changed {
            self.recount(cell, map.shows(cell, &self.selection));
        }
        map.spend(changed.len());
        self.at_first.get_or_insert((self.sure, self.open));
        let (too_many, too_few) = (self.sure > self.most, self.sure + self.open < self.least);
        if too_many || too_few {
            return Err(self.blame(changed, too_many));
        }
        if self.open > 0 && (self.sure == self.most || self.sure + self.open == self.least) {
            map.spend(self.shown.len() / 8);
            for cell in (0..self.shown.len()).filter(|&cell| self.shown[cell].is_none()) {
                map.require(cell, &self.selection, self.sure < self.most)?;
            }
        }
        Ok(())
    }

    fn steer(&self, lean: &mut dyn FnMut(u32, f64)) {
        let Some((sure_at_first, open_at_first)) = self.at_first else { return };
        let done = 1.0 - self.open as f64 / open_at_first.max(1) as f64;
        let behind = |goal: f64| (goal - sure_at_first as f64) * done + sure_at_first as f64 - self.sure as f64;
        // Steering lags behind its aim, so aim inside the bounds where there is room.
        let margin = libm::sqrt(open_at_first as f64).min(self.most.saturating_sub(self.least) as f64 / 2.0);
        let short = if self.sure < self.least { behind(self.least as f64 + margin).max(0.0) } else { 0.0 };
        let over = if self.sure + self.open > self.most { behind(self.most as f64 - margin).min(0.0) } else { 0.0 };
        if short + over != 0.0 {
            self.values.iter().for_each(|&value| lean(value, lean_for(short + over, self.open)));
        }
    }
}
