#![cfg(target_os = "linux")]

use crate::sandbox::Sandbox;

#[test]
fn without_a_display_the_page_is_unpacked_and_its_path_printed() {
    let sandbox = Sandbox::new();
    let finished = sandbox.succeeds("open");
    assert_eq!(finished.stdout.trim(), sandbox.path("illusion-garden/index.html").to_str().unwrap());
    assert!(sandbox.read("illusion-garden/index.html") == include_bytes!("../../../../index.html"));
}
