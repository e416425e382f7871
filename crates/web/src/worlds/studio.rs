//! The panel with the sample, its rules and its vocabulary.

use leptos::prelude::*;
use mapgen::{Command, MapSource, Revision, SourceCommand, When};
use raster::{Colour, Edit};
use worlds::{Learning, MANY_COLOURS, MAX_SAMPLE_SIDE, Preset, suggested_colours};

use super::samples::Samples;
use crate::growth::{GrowthStudio, MapRulesFold, PixelEditor, SearchFields, choice};
use crate::platform::files::{self, File};
use crate::stage::Picture;
use crate::ui::{Button, Checkbox, Fold, NumberField, Section, ShowMore, icons};

const SYMMETRIES: [(usize, &str); 8] = [
    (1, "As drawn"),
    (2, "Mirrored"),
    (8, "Turned and mirrored"),
    (3, "3 of the 8 ways"),
    (4, "4 of the 8 ways"),
    (5, "5 of the 8 ways"),
    (6, "6 of the 8 ways"),
    (7, "7 of the 8 ways"),
];

#[component]
pub fn SampleStudio(samples: Samples) -> impl IntoView {
    let (session, controls) = (samples.session, samples.session.controls);
    let picture = Memo::new(move |_| session.source.read().sample().clone());
    let on_edit = move |(edit, continues)| {
        session.change(|world| Ok(SourceCommand::Revise(Revision { continues, ..world.source().edited(&edit)? })));
    };
    let side = move |label, axis: usize| {
        let size = move || picture.with(|picture| [picture.width, picture.height]);
        let on_change = move |length: u32| {
            let mut size = untrack(size);
            size[axis] = length as usize;
            on_edit((Edit::Resize(size[0], size[1]), false));
        };
        view! { <NumberField label value=move || size()[axis] as u32 range={1..=MAX_SAMPLE_SIDE as u32} on_change /> }
    };
    let (on_retract, on_undo) = (controls.sender(Command::Retract), controls.sender(Command::Undo));
    let fewer_colours = Memo::new(move |_| {
        session.source.with(|source| (source.names().len() > MANY_COLOURS).then(|| suggested_colours(source.sample())))
    });
    let reduction = move |count| {
        let on_press = move || {
            session.change(|world| {
                Ok(SourceCommand::Revise(Revision::new(world.source().with_fewer_colours(count)?, When::Now)))
            });
        };
        view! { <Button label=format!("Reduce to {count} colours") on_press /> }
    };
    let start_blank = move || samples.take_picture("My sample", raster::Picture::filled(16, 16, Colour::rgb(0xFBF2DC)));
    let pick_start = move || files::pick(files::PICTURES, false, move |files: Vec<File>| samples.start_from(&files[0]));
    view! {
        <GrowthStudio
            controls
            title="Pixel studio"
            lead="Draw on the sample, or drop in a picture. The world regrows to match."
            action="Grow a world"
        >
            <Presets samples />
            <PixelEditor label="Sample" picture on_edit on_retract on_undo />
            <div class="columns">{side("Sample width", 0)} {side("Sample height", 1)}</div>
            <Button label="New sample" icon=icons::PLUS on_press=start_blank />
            {move || fewer_colours.get().map(reduction)}
            <Rules samples />
            <Vocabulary samples />
            <Fold title="Starting state">
                <p class="hint">"Pin the pixels of a picture. Transparent ones are left free."</p>
                <Button label="Start from a file" on_press=pick_start />
            </Fold>
            <MapRulesFold controls />
            <Fold title="Advanced">
                <SearchFields controls />
            </Fold>
        </GrowthStudio>
    }
}

#[component]
fn Presets(samples: Samples) -> impl IntoView {
    let name = Memo::new(move |_| samples.session.source.read().title().to_owned());
    let choice = move |preset: &'static Preset| {
        let sample = StoredValue::new(preset.sample());
        let is_chosen = move || samples.session.source.read().sample() == &*sample.read_value();
        let thumbnail = move || {
            let sample = sample.read_value();
            let side = sample.width.min(sample.height);
            art::picture::swatch(&sample.crop(0, sample.height - side, side, side))
        };
        view! {
            <Button label=preset.name pressed=is_chosen on_press=move || samples.take(Ok(preset.world()))>
                <Picture scene=thumbnail />
            </Button>
        }
    };
    view! {
        <Section title="Presets" note=name>
            <div class="gallery samples">{Preset::ALL.iter().map(choice).collect_view()}</div>
        </Section>
    }
}

#[component]
fn Rules(samples: Samples) -> impl IntoView {
    let session = samples.session;
    let learning = session.options;
    let sizes = Learning::N.map(|n| (n, format!("{n} × {n}")));
    let set_n = move |n| session.set_options(|learning| learning.n = n);
    let set_symmetry = move |symmetry| session.set_options(|learning| learning.symmetry = symmetry);
    let set_ground = move |ground| {
        session.set_options(|it| *it = if ground { it.grounded() } else { Learning { ground, ..*it } });
    };
    view! {
        <div class="section">
            <div class="learning">
                {choice("N", sizes, move || learning.get().n, set_n)}
                {choice("Symmetry", SYMMETRIES, move || learning.get().symmetry, set_symmetry)}
            </div>
            <div class="switches">
                <Checkbox
                    label="Wrap the input"
                    checked=move || learning.get().wrap_input
                    on_change=move |wraps| session.set_options(|learning| learning.wrap_input = wraps)
                />
                <Checkbox
                    label="Ground"
                    checked=move || learning.get().ground
                    on_change=set_ground
                />
                <Checkbox
                    label="Wrap the output"
                    checked=move || session.document.read().settings().wrap == [true; 2]
                    on_change=move |wraps| session.controls.configure(|settings| settings.wrap = [wraps; 2])
                />
            </div>
        </div>
    }
}

#[component]
fn Vocabulary(samples: Samples) -> impl IntoView {
    let wanted = RwSignal::new(14);
    let kinds = move || {
        samples.study.with(|study| study.as_ref().map(|study| format!("{} patterns", study.kinds)).unwrap_or_default())
    };
    let listed = Memo::new(move |_| samples.study.with(|study| study.as_ref().map_or(0, |study| study.patterns.len())));
    let shown = Memo::new(move |_| listed.get().min(wanted.get()));
    let entry = move |index: usize| {
        let pattern = move || samples.study.with(|study| study.as_ref()?.patterns.get(index).cloned());
        let scene = move || pattern().map(|(picture, _)| art::picture::swatch(&picture)).unwrap_or_default();
        view! {
            <li>
                <Picture scene />
                {move || pattern().map(|(_, count)| format!("×{count}"))}
            </li>
        }
    };
    view! {
        <Section title="Vocabulary" note=kinds>
            <ul class="counted vocabulary">{move || (0..shown.get()).map(entry).collect_view()}</ul>
            <ShowMore label="Show more patterns" shown=wanted count=listed />
        </Section>
    }
}
