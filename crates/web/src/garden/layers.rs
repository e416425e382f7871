//! The stage's two pictures of the garden.
//!
//! A drag of Truth would need a new picture on every frame. Instead, the picture at the end towards which it moves is
//! faded in over the one that is there, which costs the page nothing. The exact picture follows once the slider rests.

use std::time::Duration;

use art::garden::{Mode, Scenery};
use leptos::prelude::*;

use super::input::view_of;
use super::painter::{PaintJob, Painter};
use crate::platform::time;
use crate::stage::Paint;

const REST: Duration = Duration::from_millis(250);

pub struct Layers {
    pub base: Paint,
    /// With Truth at one of its ends.
    pub end: Paint,
    pub end_opacity: Memo<f64>,
    /// Whether the base has yet to catch up.
    pub is_behind: Memo<bool>,
}

impl Layers {
    pub fn new(scenery: Memo<Scenery>) -> Self {
        let truth = move || scenery.read().options.truth;
        let rested = RwSignal::new(untrack(truth));
        let rest = time::debounced(REST, move || rested.set(untrack(truth)));
        let moved = Memo::new(move |_| truth());
        Effect::watch(move || moved.get(), move |_, _, _| rest.run(), false);

        let wanted_base = Memo::new(move |before: Option<&Option<Scenery>>| {
            let (now, is_sliding) = (scenery.get(), truth() != rested.get());
            before.cloned().flatten().filter(|before| is_sliding && before.differs_only_in_truth(&now)).or(Some(now))
        });
        let wanted_end = Memo::new(move |_| {
            let (now, from) = (scenery.get(), wanted_base.read().as_ref()?.options.truth);
            (truth() != from).then(|| now.with_truth(f64::from(truth() > from)))
        });
        let ((base, shown_base), (end, shown_end)) = (layer(wanted_base, false), layer(wanted_end, true));
        let end_opacity = Memo::new(move |_| match (truth(), &*shown_base.read(), &*shown_end.read()) {
            (truth, Some(base), Some(end)) if base.differs_only_in_truth(end) => {
                ((truth - base.options.truth) / (end.options.truth - base.options.truth)).clamp(0.0, 1.0)
            }
            _ => 0.0,
        });
        let painter = Painter::get();
        let is_behind = Memo::new(move |_| shown_base.read().as_ref() != Some(&*scenery.read()) || painter.is_busy());
        Self { base, end, end_opacity, is_behind }
    }
}

/// Has `wanted` painted, and tells what is on show. While nothing is wanted, the canvas keeps what it has.
fn layer(wanted: Memo<Option<Scenery>>, is_passing: bool) -> (Paint, RwSignal<Option<Scenery>>) {
    let (painter, shown, last_job) = (Painter::get(), RwSignal::new(None), StoredValue::new(None));
    let paint = Paint::new(move |canvas, exposure, on_painted| {
        let Some(scenery) = wanted.get() else { return };
        let changes_often = is_passing || matches!(scenery.mode, Mode::Night(_) | Mode::Replay(_));
        let exposure = if changes_often { exposure.coarse() } else { exposure };
        let job = PaintJob::new(scenery.clone(), view_of(exposure.viewport), exposure.density);
        if last_job.write_value().replace(job.clone()).is_none_or(|last| last != job) {
            painter.paint(canvas, job, move || {
                on_painted.call(exposure);
                shown.set(Some(scenery));
            });
        }
    });
    (paint, shown)
}
