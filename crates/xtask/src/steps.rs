//! What `cargo xtask test` runs, the quickest first. The manual's tests look for its commands here.

/// `TARGET` stands for the folder that Cargo builds in.
pub const STEPS: &[&str] = &[
    "cargo fmt --all --check",
    "npm run --silent lint",
    // After the linter, it has nothing to change.
    "npm run --silent format -- --log-level warn",
    "npm run --silent types",
    "cargo clippy --locked --workspace --exclude web --all-targets -- -D warnings",
    "cargo clippy --target wasm32-unknown-unknown --locked --package web -- -D warnings",
    "cargo clippy --target wasm32-unknown-unknown --locked --package illusion-garden --lib -- -D warnings",
    "cargo doc --locked --no-deps -p illusion-garden-solver",
    RUST_TESTS,
    "cargo xtask bench --draft",
    // These three share one build, which lacks the features that tests switch on in its dependencies.
    "cargo build --locked",
    "cargo install --locked --path crates/cli --debug --force --root TARGET/installed",
    "cargo xtask dist --draft",
    "cargo xtask npm --draft",
    "cargo xtask build --draft",
    "cargo xtask run --draft",
    "cargo install --locked cargo-fuzz --debug --root TARGET/installed",
    // With no runs of its own it reads only the seeds, so chance has no part in it.
    "cargo fuzz run --sanitizer none --dev plan fuzz/corpus/plan crates/garden/tests/fixtures \
     -- -max_total_time=300 -timeout=10 -runs=0",
    BROWSER_TESTS,
];

pub const RUST_TESTS: &str = "cargo test --locked --workspace --exclude web";
/// They compare the page and the package with the binary that was installed.
pub const BROWSER_TESTS: &str = "npx playwright test";

/// These follow if there are other people's files, in `DIR`.
pub const CORPUS_STEPS: &[&str] =
    &["cargo test --locked --workspace --exclude web --test illusions -- --ignored", "cargo xtask corpus DIR"];
