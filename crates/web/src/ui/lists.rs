//! Long lists: showing more of one, and turning its pages.

use std::ops::Range;

use leptos::prelude::*;

use super::Button;
use crate::handler::Handler;

/// Each press shows four times as many. It is there for as long as some of the `count` are not `shown`.
#[component]
pub fn ShowMore(label: &'static str, shown: RwSignal<usize>, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    view! {
        <div class="section" hidden=move || count.get() <= shown.get()>
            <Button label class="quiet repeats" on_press=move || *shown.write() *= 4 />
        </div>
    }
}

/// The page of `size` things, out of `count`, that holds the one at `index`.
pub fn page_of(index: usize, size: usize, count: usize) -> Range<usize> {
    let first = index.min(count.saturating_sub(1)) / size * size;
    first..count.min(first + size)
}

/// `on_turn` is told the first of the page that is wanted.
#[component]
pub fn PageButtons(
    noun: &'static str,
    size: usize,
    page: Memo<Range<usize>>,
    count: Memo<usize>,
    #[prop(into)] on_turn: Handler<usize>,
) -> impl IntoView {
    let (back, on) = (move || on_turn.call(page.get().start - size), move || on_turn.call(page.get().end));
    view! {
        <div class="columns repeats" hidden=move || count.get() <= size>
            <Button label=format!("Previous {noun}s") disabled=move || page.get().start == 0 on_press=back />
            <Button label=format!("More {noun}s") disabled=move || page.get().end == count.get() on_press=on />
        </div>
    }
}
