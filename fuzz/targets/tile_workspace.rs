#![no_main]

use tiles::workspace::Document;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(document) = Document::restore(file) {
        let saved = document.save();
        assert!(Document::restore(saved.as_bytes()).unwrap().save() == saved);
    }
});
