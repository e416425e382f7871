#![no_main]

use garden::{Plan, Sketch};
use illusion_garden_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(plan) = Plan::from_json(file) {
        exercise(plan);
    } else if let Some(regrown) = Sketch::from_json(file).ok().and_then(|sketch| sketch.regrow(None, None, 0).ok()) {
        exercise(regrown);
    }
});
