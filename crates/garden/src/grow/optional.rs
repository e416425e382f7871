//! Finds which optional requests can be met, so that only the others are let go.

use super::search::Aim;
use super::{GrowthSpec, Restrictions, diagnosis, search};
use crate::Requests;

/// Trials stop once they have covered so many cells: those that only match the patches, and those that search.
const CELLS_TO_MATCH: usize = 512 * 128 * 128;
const CELLS_TO_SEARCH: usize = 24 * 128 * 128;

impl GrowthSpec {
    /// This spec, with `parts` required and nothing optional.
    pub(super) fn requiring<'a>(&self, parts: impl IntoIterator<Item = &'a Requests>) -> GrowthSpec {
        let mut requests = Requests::clone(&self.requests);
        parts.into_iter().for_each(|part| requests.add(part));
        self.asking(requests)
    }

    /// This spec, with as many of its optional requests as can stand together. The earlier ones go first.
    pub(super) fn with_what_fits(&self) -> GrowthSpec {
        let all: Vec<usize> = (0..self.optional.len()).collect();
        let matches = |restrictions: &Restrictions| diagnosis::patch_clash(restrictions).is_none();
        let grows = |restrictions: &Restrictions| search::layout(restrictions, Aim::Any).is_ok();
        let mut taken = self.sift(&all, CELLS_TO_MATCH, matches);
        if !self.fits(&taken, grows) {
            // Ponds or groves are in the way. What clashed with a request that now goes may fit after all.
            let clashed = all.iter().copied().filter(|part| taken.binary_search(part).is_err());
            taken = self.sift(&taken.iter().copied().chain(clashed).collect::<Vec<_>>(), CELLS_TO_SEARCH, grows);
        }
        self.requiring(taken.into_iter().map(|part| &self.optional[part]))
    }

    /// Takes a group whole if it passes beside those already taken, and otherwise tries its halves.
    fn sift(&self, parts: &[usize], cells: usize, passes: fn(&Restrictions) -> bool) -> Vec<usize> {
        let (mut taken, mut trials) = (Vec::new(), cells / self.size.area());
        let mut groups = if self.fits(&[], passes) { vec![parts] } else { Vec::new() };
        while let Some(group) = groups.pop() {
            trials = trials.saturating_sub(1);
            if self.fits(&[&taken, group].concat(), passes) {
                taken.extend(group);
            } else if trials > 0 && group.len() > 1 {
                let (first, second) = group.split_at(group.len() / 2);
                groups.extend([second, first]);
            }
        }
        taken
    }

    fn fits(&self, parts: &[usize], passes: fn(&Restrictions) -> bool) -> bool {
        Restrictions::of(&self.requiring(parts.iter().map(|&part| &self.optional[part])))
            .is_ok_and(|restrictions| passes(&restrictions))
    }
}
