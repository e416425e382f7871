//! Printing the poster, as a sheet that takes the place of the page.
//!
//! A browser takes seconds to lay out a large garden in vectors. So a worker first draws all of its poster but the
//! words as one picture.

use art::export::{Export, GardenExport};
use art::poster::{self, Poster};
use garden::Plan;
use leptos::{ev, html, prelude::*};
use scene::Page;

use crate::platform::files::PictureUrl;
use crate::platform::host;
use crate::{exports, notices};

#[derive(Clone, Copy)]
pub struct Printer {
    plan: Memo<Plan>,
    pictured: Memo<Poster>,
    picture: RwSignal<Option<PictureUrl>>,
    /// The id of the export that draws the picture.
    drawing: StoredValue<Option<u32>>,
}

impl Printer {
    /// The picture lasts while the poster is `open` and unchanged. One that is still being drawn follows a change.
    pub fn new(plan: Memo<Plan>, pictured: Memo<Poster>, open: RwSignal<bool>) -> Self {
        let printer = Self { plan, pictured, picture: RwSignal::new(None), drawing: StoredValue::new(None) };
        Effect::new(move || {
            let is_open = open.get() && plan.with(|_| pictured.with(|_| true));
            printer.picture.set(None);
            if let Some(outdated) = printer.under_way() {
                exports::remove(outdated);
                if is_open {
                    printer.print();
                }
            }
        });
        printer
    }

    pub fn print(self) {
        if !self.needs_picture() {
            _ = window().print();
        } else if self.under_way().is_none() {
            let on_end = move |made| match made {
                Ok(png) => self.picture.set(Some(PictureUrl::new(&png, "image/png"))),
                Err(cause) => notices::warn(format!("The poster was not printed. {cause}")),
            };
            let what = GardenExport::PosterPicture(self.pictured.get_untracked());
            let export = Export::garden(what, &self.plan.read_untracked());
            self.drawing.set_value(Some(exports::make("the poster for print", &export, Box::new(on_end))));
        }
    }

    fn needs_picture(self) -> bool {
        self.picture.read_untracked().is_none() && poster::is_large(&self.plan.read_untracked())
    }

    fn under_way(self) -> Option<u32> {
        self.drawing.get_value().filter(|&id| exports::is_under_way(id))
    }
}

/// Without a picture it is filled as printing begins, by whichever command: the browser's menu cannot wait for one.
#[component]
pub fn PrintedSheet(printer: Printer, poster: Memo<Poster>) -> impl IntoView {
    let vectors = NodeRef::<html::Div>::new();
    let has_picture = move || printer.picture.read().is_some();
    let fill = move |draw: fn(Poster, &Plan) -> Page| {
        let Some(vectors) = vectors.get_untracked() else { return };
        let page = draw(poster.get(), &printer.plan.read_untracked());
        let way_up = if page.millimetres.width < page.millimetres.height { "upright" } else { "on its side" };
        let _ = vectors.set_attribute("data-paper", &format!("{:?} {way_up}", poster.get().paper));
        host::show_svg(&vectors, &page.to_svg());
    };
    Effect::new(move || {
        if has_picture() {
            fill(Poster::words);
        }
    });
    let start = window_event_listener_untyped("beforeprint", move |_| {
        if !has_picture() {
            fill(Poster::of);
        }
    });
    let shortcut = window_event_listener(ev::keydown, move |event| {
        if (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("p") && printer.needs_picture() {
            event.prevent_default();
            printer.print();
        }
    });
    on_cleanup(move || [start, shortcut].into_iter().for_each(WindowListenerHandle::remove));
    let picture = move || {
        let url = printer.picture.read().as_ref()?.as_str().to_owned();
        Some(view! { <img class="printed" src=url alt="" on:load=move |_| printer.print() /> })
    };
    view! {
        {picture}
        <div node_ref=vectors class="printed" />
    }
}
