//! Plan files again, with every change made inside the packed recording.
#![no_main]

use base64::prelude::BASE64_STANDARD;
use garden::Plan;
use illusion_garden_fuzz::mutate_packed;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Some(replay) = Plan::from_json(file).ok().and_then(|plan| plan.replay()) {
        (0..replay.frames()).for_each(|index| _ = replay.frame(index));
    }
});

libfuzzer_sys::fuzz_mutator!(|file: &mut [u8], size: usize, _max_size: usize, _seed: u32| {
    // The recording is the file's last string.
    let mut quotes = (0..size).rev().filter(|&at| file[at] == b'"');
    let (end, start) = (quotes.next(), quotes.next());
    start.zip(end).and_then(|(start, end)| mutate_packed(file, size, start + 1..end, &BASE64_STANDARD)).unwrap_or(size)
});
