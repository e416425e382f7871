//! What the browser provides: workers, files, storage, the address, the clipboard and time.

pub mod address;
pub mod clipboard;
pub mod files;
pub mod host;
pub mod storage;
pub mod time;
pub mod worker;

/// The page's only source of chance; everything else follows from the seed.
pub fn fresh_seed() -> u32 {
    getrandom::u32().expect("browsers provide random numbers")
}

pub fn media_matches(query: &str) -> bool {
    leptos::prelude::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}
