//! The Sample studio: the example to paint, what it teaches, and the size and seed to grow it at.

use garden::{Command, LearnedPatch, Material, Materials, PRESETS, Preset, Size, Workspace};
use leptos::prelude::*;

use super::appearance::Appearance;
use super::preview::LivePreview;
use super::sample_grid::SampleGrid;
use super::state::GardenState;
use crate::platform::{fresh_seed, is_small_screen};
use crate::stage::{Picture, PicturesWait};
use crate::ui::{Button, Section, SizeAndSeed, Studio, icons};

#[component]
pub fn SampleStudio(state: GardenState) -> impl IntoView {
    let differs = state.watch(|workspace| workspace.plan().draft != workspace.plan().sample);
    let action = move || {
        view! {
            <div class="grow" class:waiting=differs>
                <Button
                    label="Grow this example"
                    icon=icons::SPROUT
                    class="primary"
                    on_press=move || state.apply(Command::Grow(fresh_seed()))
                />
            </div>
        }
    };
    // On a phone it is a closed sheet, which need not hold up the first garden.
    let PicturesWait(is_opening) = expect_context();
    let is_due = Memo::new(move |_| !(is_opening.get() && is_small_screen()));
    view! {
        <Studio
            title="Sample studio"
            lead="Paint a sample for the garden to learn."
            settings=move || view! { <Settings state /> }
            action
        >
            {move || is_due.get().then(|| view! { <Contents state /> })}
        </Studio>
    }
}

#[component]
fn Contents(state: GardenState) -> impl IntoView {
    let brush = RwSignal::new(Material::Courtyard);
    let preset = move |preset: &'static Preset| {
        view! {
            <Button
                label=preset.name
                attr:title=format!("{}: {}", preset.name, preset.about)
                pressed=move || state.draft.get() == preset.sample
                on_press=move || state.apply(Command::SetDraft(preset.sample))
            >
                <Picture scene=move || art::garden::sample(&preset.sample, &[]) />
            </Button>
        }
    };
    view! {
        <div class="sample-editor">
            <SampleGrid state brush />
            <Brushes brush />
            <LivePreview state />
        </div>
        <Section
            title="Presets"
            note=move || Preset::of(&state.draft.get()).map_or("Your own", |preset| preset.name).to_owned()
        >
            <div class="gallery presets">{PRESETS.iter().map(preset).collect_view()}</div>
        </Section>
        <Appearance state />
        <Patches state />
    }
}

#[component]
fn Brushes(brush: RwSignal<Material>) -> impl IntoView {
    let choice = move |material: Material| {
        view! {
            <Button label=material.label() pressed=move || brush.get() == material on_press=move || brush.set(material)>
                <Picture scene=move || art::garden::swatch(material) />
            </Button>
        }
    };
    view! {
        <div class="materials" role="group" aria-label="Brush">
            {Materials::all().iter().map(choice).collect_view()}
        </div>
    }
}

#[component]
fn Patches(state: GardenState) -> impl IntoView {
    let patches = Memo::new(move |_| state.draft.get().patches(state.turns.get()));
    let count = Memo::new(move |_| patches.read().len());
    let item = move |index: usize| {
        let learned =
            Memo::new(move |_| patches.read().get(index).map(|LearnedPatch { patch, places }| (*patch, places.len())));
        view! {
            <li>
                <Picture
                    scene=move || learned.get().map(|(patch, _)| art::garden::patch(patch)).unwrap_or_default()
                    label=Signal::derive(move || learned.get().map(|(patch, _)| super::cards::patch_in_words(patch)))
                />
                {move || learned.get().map(|(_, count)| format!("×{count}"))}
            </li>
        }
    };
    view! {
        <Section
            title="Learned 2 × 2 patches"
            note=move || format!("{} kind{}", count.get(), if count.get() == 1 { "" } else { "s" })
        >
            <ul class="counted patches">{move || (0..count.get()).map(item).collect_view()}</ul>
        </Section>
    }
}

#[component]
fn Settings(state: GardenState) -> impl IntoView {
    // While one new side is growing, the other can be changed without losing it.
    let wanted = RwSignal::new(state.plan().garden.size);
    let size = move || if state.read(Workspace::is_busy) { wanted.get() } else { state.garden.read().size };
    Effect::new(move || {
        if !state.read(Workspace::is_busy) {
            wanted.set(state.garden.read().size);
        }
    });
    let resize = move |[width, height]: [u32; 2]| {
        if let Ok(size) = Size::new(width.into(), height.into()) {
            wanted.set(size);
            state.apply(Command::Resize(size));
        }
    };
    view! {
        <SizeAndSeed
            size=move || [size().width(), size().height()].map(u32::from)
            sides={Size::MIN_SIDE.into()..=Size::MAX_SIDE.into()}
            on_resize=resize
            seed=move || state.read(Workspace::seed)
            on_seed=move |seed| state.apply(Command::TypeSeed(seed))
        />
    }
}
