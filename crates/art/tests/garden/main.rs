mod comparison;
mod exports;
mod figures;
mod groves;
mod looks;
mod pixels;
mod poster;
mod targets;
mod views;

use garden::{PRESETS, Plan, Size};

/// One garden of each preset, in a range of sizes.
fn plans() -> impl Iterator<Item = Plan> {
    let sizes = [(12, 9), (4, 4), (9, 14), (16, 6), (7, 7)].into_iter().cycle();
    PRESETS.iter().zip(sizes).zip(0..).map(|((preset, (width, height)), seed)| {
        Plan::grow(preset.sample, Size::new(width, height).unwrap(), seed).unwrap()
    })
}
