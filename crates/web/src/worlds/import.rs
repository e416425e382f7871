//! Asks how a large or many-coloured picture should become a sample.

use document::words::count;
use leptos::prelude::*;
use worlds::{Import, MANY_COLOURS, Sizing, suggested_colours};

use super::samples::Samples;
use crate::stage::Picture;
use crate::ui::{Button, Checkbox, Dialog, NumberField, Select};

#[component]
pub fn ImportDialog(samples: Samples) -> impl IntoView {
    let open = RwSignal::new(false);
    Effect::new(move || match samples.import.get() {
        Some((name, import)) => match import.ready() {
            Some(sample) => accept(samples, &name, sample.clone()),
            None => open.set(true),
        },
        None => open.set(false),
    });
    view! {
        <Dialog title="Import picture" open>
            {move || samples.import.get().map(|(name, import)| view! { <Offers samples name import /> })}
        </Dialog>
    }
}

fn accept(samples: Samples, file_name: &str, sample: raster::Picture) {
    samples.take_picture(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem), sample);
    samples.import.set(None);
}

#[component]
fn Offers(samples: Samples, name: String, import: Import) -> impl IntoView {
    let words = |(sizing, picture): &(Sizing, raster::Picture)| {
        let size = format!("{} × {}", picture.width, picture.height);
        match sizing {
            Sizing::TruePixels(factor) => {
                let colours = count(picture.palette().len(), "colour");
                format!("Shrink to its true pixels: {size} in {colours}, from {factor} times as large")
            }
            Sizing::AsItIs => format!("Keep it as it is: {size}"),
            Sizing::ScaledDown => format!("Scale it down: {size}"),
        }
    };
    let options: Vec<_> = import.sizes.iter().map(words).collect();
    let is_too_large = import.sizes.iter().all(|(sizing, _)| *sizing != Sizing::AsItIs);
    let (chosen, reduces, typed) = (RwSignal::new(0), RwSignal::new(true), RwSignal::new(None));
    let sized = Memo::new(move |_| import.sizes[chosen.get()].1.clone());
    let count = Memo::new(move |_| typed.get().unwrap_or_else(|| suggested_colours(&sized.read()) as u32));
    let colours = Memo::new(move |_| sized.read().palette().len());
    let sample = Memo::new(move |_| match colours.get() > MANY_COLOURS && reduces.get() {
        true => raster::with_fewer_colours(&sized.read(), count.get() as usize),
        false => sized.get(),
    });
    let reduction = move || {
        let on_change = move |wanted| typed.set(Some(wanted));
        view! {
            <p>"It has "{colours}" colours. With so many, few patterns repeat, and the output can only copy it."</p>
            <div class="columns">
                <Checkbox label="Reduce the colours" checked=reduces on_change=move |wanted| reduces.set(wanted) />
                <NumberField label="Colours" value=count range={2..=MANY_COLOURS as u32} on_change />
            </div>
        }
    };
    view! {
        <Picture
            class="import-preview"
            label="The sample that this will make"
            scene=move || art::picture::swatch(&sample.read())
        />
        {is_too_large.then(|| view! { <p>"The picture is larger than a sample's limit of 512 pixels a side."</p> })}
        <Select label="Size" options chosen on_change=move |index| chosen.set(index) />
        {move || (colours.get() > MANY_COLOURS).then(reduction)}
        <Button
            label="Use as the sample"
            class="primary"
            on_press=move || accept(samples, &name, sample.get_untracked())
        />
    }
}
