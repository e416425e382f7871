//! Steering towards a share for each value.

use super::{Constraint, Map};

/// Leans towards the values that have fallen behind their share. It forbids nothing.
pub(crate) struct Shares {
    strength: f64,
    /// In order of value.
    targets: Vec<Target>,
    /// The value of each decided cell.
    shown: Vec<Option<u32>>,
    decided: usize,
}

struct Target {
    value: u32,
    share: f64,
    count: usize,
}

impl Shares {
    pub fn new(strength: f64, shares: &[(u32, f64)]) -> Self {
        let mut targets: Vec<Target> = Vec::new();
        for &(value, share) in shares {
            targets.insert(targets.partition_point(|known| known.value < value), Target { value, share, count: 0 });
        }
        Self { strength, targets, shown: Vec::new(), decided: 0 }
    }

    fn count(&mut self, value: Option<u32>, change: isize) {
        let Some(value) = value else { return };
        self.decided = self.decided.wrapping_add_signed(change);
        if let Ok(index) = self.targets.binary_search_by_key(&value, |target| target.value) {
            self.targets[index].count = self.targets[index].count.wrapping_add_signed(change);
        }
    }
}

impl Constraint for Shares {
    fn begin(&mut self, map: &Map) {
        self.targets.iter_mut().for_each(|target| target.count = 0);
        (self.shown, self.decided) = (vec![None; map.grid().cells()], 0);
    }

    fn enforce(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        for &cell in changed {
            let before = std::mem::replace(&mut self.shown[cell], map.value(cell));
            self.count(before, -1);
            self.count(self.shown[cell], 1);
        }
        map.spend(changed.len());
        Ok(())
    }

    fn steer(&self, lean: &mut dyn FnMut(u32, f64)) {
        const STRONGEST: f64 = 6.0;
        for &Target { value, share, count } in &self.targets {
            let due = share * self.decided as f64;
            // In units of what chance alone would stray by, so that rare values are heard too.
            let behind = (due - count as f64) / libm::sqrt(due * (1.0 - share) + 4.0);
            lean(value, self.strength * behind.clamp(-STRONGEST, STRONGEST));
        }
    }
}
