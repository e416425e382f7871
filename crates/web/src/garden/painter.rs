//! Paints gardens in a worker, since on a phone one takes many frames.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use art::garden::{Mode, Scenery, View, ViewOptions};
use garden::{Garden, Look};
use kurbo::Rect;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

use crate::notices;
use crate::platform::worker::{Client, Message, Service};
use crate::stage::{ImageBitmap, OffscreenCanvas, PicturesWait, SceneFn, canvas};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PaintJob {
    scenery: Scenery,
    visible: [f64; 4],
    scale: f64,
    /// Pixels to a unit.
    density: f64,
}

impl PaintJob {
    pub fn new(scenery: Scenery, View { visible: Rect { x0, y0, x1, y1 }, scale }: View, density: f64) -> Self {
        Self { scenery, visible: [x0, y0, x1, y1], scale, density }
    }
}

pub struct PaintWorker(OffscreenCanvas);

impl Default for PaintWorker {
    fn default() -> Self {
        Self(OffscreenCanvas::new(1, 1))
    }
}

impl Service for PaintWorker {
    const NAME: &str = "painter";
    type Request = PaintJob;
    type Reply = Painted;

    fn handle(&mut self, job: PaintJob, reply: &mut dyn FnMut(Painted)) {
        let PaintJob { scenery, visible: [x0, y0, x1, y1], scale, density } = job;
        let visible = Rect::new(x0, y0, x1, y1);
        canvas::paint(&self.0, &scenery.draw(View { visible, scale }), visible, density);
        reply(Painted(self.0.take_picture().ok()));
    }
}

/// `None` if the browser had no memory for it.
pub struct Painted(Option<ImageBitmap>);

impl Message for Painted {
    fn into_js(self) -> JsValue {
        self.0.into()
    }

    fn from_js(picture: JsValue) -> Self {
        Self(picture.dyn_into().ok())
    }
}

struct Queued {
    canvas: HtmlCanvasElement,
    job: PaintJob,
    on_shown: Box<dyn FnOnce()>,
}

#[derive(Clone, Copy)]
pub struct Painter {
    worker: Client<PaintWorker>,
    /// The worker has the first.
    queue: RwSignal<VecDeque<Queued>, LocalStorage>,
    is_second_try: StoredValue<bool>,
    is_opening: RwSignal<bool>,
}

impl Painter {
    /// Starts the worker, for the calling component and those within it.
    pub fn provide() {
        let (queue, own) = (RwSignal::new_local(VecDeque::new()), StoredValue::new(None::<Self>));
        let this = move || own.get_value().expect("set before any job is sent");
        let worker = Client::new(move |picture| this().show(picture), move || _ = this().try_again());
        let is_opening = RwSignal::new(true);
        let painter = Self { worker, queue, is_second_try: StoredValue::new(false), is_opening };
        own.set_value(Some(painter));
        painter.worker.start();
        provide_context(painter);
        // The first garden comes before the studio's swatches, unless it is slow.
        set_timeout(move || is_opening.set(false), Duration::from_secs(1));
        provide_context(PicturesWait(Memo::new(move |_| is_opening.get())));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_busy(self) -> bool {
        !self.queue.read().is_empty()
    }

    /// Takes the place of any job that is waiting for the same canvas.
    pub fn paint(self, canvas: HtmlCanvasElement, job: PaintJob, on_shown: impl FnOnce() + 'static) {
        let (mut queue, queued) = (self.queue.write(), Queued { canvas, job, on_shown: Box::new(on_shown) });
        if queue.is_empty() {
            self.worker.send(&queued.job);
        }
        match queue.iter_mut().skip(1).find(|waiting| waiting.canvas == queued.canvas) {
            Some(waiting) => *waiting = queued,
            None => queue.push_back(queued),
        }
    }

    fn show(self, Painted(picture): Painted) {
        if self.is_opening.get_untracked() {
            // Not at once, or the pictures that have waited would hold up this one's frame.
            set_timeout(move || self.is_opening.set(false), Duration::from_millis(50));
        }
        let Some(picture) = picture else {
            if !self.try_again() {
                notices::warn("The browser has no memory left to draw the garden. Your work is safe: reload the page.");
            }
            return;
        };
        self.is_second_try.set_value(false);
        let Some(done) = self.queue.write().pop_front() else { return };
        // The thumbnails of a dialog that has closed need not hold up the stage.
        self.queue.write().retain(|waiting| waiting.canvas.is_connected());
        if let Some(next) = self.queue.read_untracked().front() {
            self.worker.send(&next.job);
        }
        picture.show_on(&done.canvas);
        (done.on_shown)();
    }

    /// Gives a lost job to a new worker, or else the stage would show an old garden. False if it is lost a second time.
    fn try_again(self) -> bool {
        let is_worth_it = !self.is_second_try.get_value();
        self.is_second_try.set_value(is_worth_it);
        self.worker.cancel();
        if is_worth_it {
            self.queue.read_untracked().front().inspect(|lost| self.worker.send(&lost.job));
        } else {
            self.queue.write().clear();
        }
        is_worth_it
    }
}

/// A whole garden for a `Picture`, in the detail that suits one `width` CSS pixels wide.
pub fn thumbnail(width: f64, subject: impl Fn() -> (Arc<Garden>, Look) + 'static) -> SceneFn {
    let painter = Painter::get();
    let shape = art::garden::bounds(untrack(&subject).0.size).size();
    SceneFn::painted_by(shape, move |canvas, pixels| {
        let (garden, look) = subject();
        let units = art::garden::bounds(garden.size).width();
        let view = View::whole(garden.size, width / units);
        let scenery = Scenery { garden, options: ViewOptions { look, ..ViewOptions::default() }, mode: Mode::Day };
        painter.paint(canvas, PaintJob::new(scenery, view, pixels / units), || ());
    })
}
