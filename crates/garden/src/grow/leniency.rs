//! Growing a new sample even when old pins and frozen cells clash with it.

use std::sync::Arc;

use super::{Order, Site, diagnosis};
use crate::Requests;

/// After this many clashes the requests plainly belong to another kind of garden, and all of them go.
const MOST_CLASHES: usize = 24;

impl Order {
    /// This order, less the requests that its sample's patches rule out.
    pub(super) fn without_clashes(&self) -> Order {
        let mut order = self.clone();
        for _ in 0..MOST_CLASHES {
            let Some(clash) = Site::survey(&order).map_or_else(Some, |site| diagnosis::patch_clash(&site)) else {
                return order;
            };
            let requests: &mut Requests = Arc::make_mut(&mut order.requests);
            for pos in clash.cells {
                requests.erase(pos);
                for part in self.previous().into_iter().flat_map(|garden| garden.room(pos)) {
                    requests.frozen.remove(&part);
                }
            }
        }
        self.without_requests()
    }

    pub(super) fn without_requests(&self) -> Order {
        Order { requests: Arc::default(), ..self.clone() }
    }
}
