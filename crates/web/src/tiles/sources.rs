//! Choosing where the tiles come from.

use art::tiles::swatch;
use leptos::prelude::*;
use strum::IntoEnumIterator;
use tiles::presets::{Preset, starter};
use tiles::workspace::{Command, Work};
use tiles::{Cutting, Kind, Reading};

use super::opener::Opener;
use super::session::Session;
use crate::platform::files;
use crate::stage::Picture;
use crate::ui::{Button, NumberField, Section, Select, icons};

fn reread(session: Session, reading: Reading) {
    session.change(|work| work.source().reread(&reading));
}

fn open_preset(session: Session, preset: Work) {
    session.send_to_source(Command::Replace(Box::new(preset)));
}

#[component]
pub fn Sources(session: Session, opener: Opener, editing: RwSignal<bool>, learning: RwSignal<bool>) -> impl IntoView {
    let choice = move |preset: Preset| {
        let is_open = move || session.source.read().name() == preset.name();
        view! {
            <Button label=preset.to_string() pressed=is_open on_press=move || open_preset(session, preset.work())>
                <Picture scene=move || swatch(&preset.emblem()) />
            </Button>
        }
    };
    let start_afresh = move || {
        open_preset(session, starter());
        editing.set(true);
    };
    let kind = Memo::new(move |_| match session.source.read().kind {
        Kind::Pictures => "Picture made of tiles",
        Kind::Labels(_) => "Edge labels",
        Kind::Neighbours { .. } => "Tileset XML",
        Kind::Tiled => "Tiled map",
        Kind::TerrainSet { .. } => "Terrain set",
    });
    let controls = move || {
        kind.with(|_| ());
        match session.source.read_untracked().kind {
            Kind::Pictures => view! { <TileSize session opener /> }.into_any(),
            Kind::Labels(_) => {
                view! { <Button label="Edit tiles" icon=icons::PENCIL on_press=move || editing.set(true) /> }.into_any()
            }
            Kind::Neighbours { .. } => view! { <Subsets session /> }.into_any(),
            Kind::TerrainSet { .. } => view! { <TerrainSets session /> }.into_any(),
            Kind::Tiled => {
                view! { <Button label="Add maps" icon=icons::PLUS on_press=move || opener.pick_more(files::ANY) /> }
                    .into_any()
            }
        }
    };
    // The tile editor marks unmatched labels.
    let warnings = move || {
        let source = session.source.read();
        (!matches!(source.kind, Kind::Labels(_)))
            .then(|| source.warnings().into_iter().reduce(|all, next| all + " " + &next))
            .flatten()
    };
    let sample = move || {
        session.source.read().tileset.sample().map(|sample| {
            let source = session.source.get_untracked();
            let scene = move || art::tiles::thumbnail(&source.tileset, &sample);
            view! { <Picture scene label="The sample" class="tile-sample" /> }
        })
    };
    view! {
        <Section title="Presets">
            <div class="choices">
                {Preset::iter().map(choice).collect_view()}
                <Button label="New tileset" icon=icons::PLUS on_press=start_afresh />
                <Button label="Lesson" icon=icons::STEP on_press=move || learning.set(true) />
            </div>
        </Section>
        <Section title="Source" note=move || kind.get().to_owned()>
            <p class="source-name">{move || session.source.read().paths.join(", ")}</p>
            {sample}
            <p class="advice" role="status">
                {warnings}
            </p>
            {controls}
        </Section>
    }
}

#[component]
fn TileSize(session: Session, opener: Opener) -> impl IntoView {
    let size = move || session.source.read().tileset.tile_size();
    let field = move |label, axis: usize| {
        let on_change = move |side: u32| {
            let mut tile = size();
            tile[axis] = side as usize;
            reread(session, Reading { tile: Some(tile), ..Reading::default() });
        };
        view! { <NumberField label value=move || size()[axis] as u32 range=1..=2048 on_change /> }
    };
    // Those of the first picture. Pictures that are pooled with it have their own, as they were found.
    let cutting = move || session.source.read().cuttings.first().copied();
    let aligning = move |label, part: fn(&mut Cutting) -> &mut usize| {
        let on_change = move |pixels: u32| {
            let (source, Some(mut cutting)) = (session.source.get_untracked(), untrack(cutting)) else { return };
            *part(&mut cutting) = pixels as usize;
            let mut reading = source.reading();
            reading.alignments.insert(source.paths[0].clone(), cutting.alignment());
            reread(session, reading);
        };
        let value = move || cutting().map_or(0, |mut cutting| *part(&mut cutting) as u32);
        view! { <NumberField label value range=0..=2048 on_change /> }
    };
    view! {
        <div class="columns">{field("Tile width", 0)}{field("Tile height", 1)}</div>
        <div class="columns">
            {aligning("Offset across", |cutting| &mut cutting.offset[0])}
            {aligning("Offset down", |cutting| &mut cutting.offset[1])}
            {aligning("Spacing", |cutting| &mut cutting.spacing)}
        </div>
        <Button label="Add pictures" icon=icons::PLUS on_press=move || opener.pick_more(files::PICTURES) />
    }
}

#[component]
fn TerrainSets(session: Session) -> impl IntoView {
    let sets = Memo::new(move |_| match &session.source.read().kind {
        Kind::TerrainSet { sets, chosen } => (sets.clone(), sets.iter().position(|it| it == chosen).unwrap_or(0)),
        _ => (Vec::new(), 0),
    });
    let choose = move |index: usize| {
        reread(session, Reading { terrain_set: sets.get_untracked().0.get(index).cloned(), ..Reading::default() });
    };
    view! { <Select label="Terrain set" options=move || sets.get().0 chosen=move || sets.get().1 on_change=choose /> }
}

#[component]
fn Subsets(session: Session) -> impl IntoView {
    let choices = Memo::new(move |_| match &session.source.read().kind {
        Kind::Neighbours { subsets, .. } => [None].into_iter().chain(subsets.iter().cloned().map(Some)).collect(),
        _ => vec![None],
    });
    let options = move || Vec::from_iter(choices.get().into_iter().map(|name| name.unwrap_or("All tiles".into())));
    let chosen = move || {
        let subset = session.source.read().reading().subset;
        choices.read().iter().position(|name| *name == subset).unwrap_or(0)
    };
    let choose = move |index: usize| {
        reread(session, Reading { subset: choices.get_untracked().swap_remove(index), ..Reading::default() });
    };
    view! { <Select label="Subset" options chosen on_change=choose /> }
}
