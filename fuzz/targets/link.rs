#![no_main]

use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use garden::Plan;
use illusion_garden_fuzz::{exercise, mutate_packed};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Ok(plan) = Plan::from_link(&String::from_utf8_lossy(text)) {
        exercise(plan);
    }
});

libfuzzer_sys::fuzz_mutator!(|text: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let packed = "garden=1.".len()..text[..size].trim_ascii_end().len();
    let inside = (!seed.is_multiple_of(4)).then(|| mutate_packed(text, size, packed, &BASE64_URL_SAFE_NO_PAD));
    inside.flatten().unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(text, size, max_size))
});
