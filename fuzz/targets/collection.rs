#![no_main]

use std::collections::BTreeMap;

use garden::{COLLECTION_LIMIT, Collection, Store};

#[derive(Clone, Default)]
struct MapStore(BTreeMap<String, String>);

impl Store for MapStore {
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut collection = Collection::new(MapStore::default());
    let Ok(report) = collection.import(file, 0) else { return };
    let listing = collection.list();
    assert_eq!((listing.entries.len(), listing.damaged), (report.added, 0));
    assert!(listing.entries.len() <= COLLECTION_LIMIT);

    let mut copy = Collection::new(MapStore::default());
    copy.import(collection.export().as_bytes(), 0).unwrap();
    assert_eq!((copy.list(), copy.guide.note_count()), (listing, report.notes));
});
