//! One line for each case, and the failures again at the end.

use std::time::Instant;

use anyhow::{Result, ensure};

#[derive(Default)]
pub struct Report {
    passed: usize,
    failed: Vec<String>,
}

impl Report {
    /// Runs a case, which returns what it found or why it failed.
    pub fn case(&mut self, name: &str, check: impl FnOnce() -> Result<String>) {
        let began = Instant::now();
        match check() {
            Ok(found) => {
                println!("ok      {name}: {found} ({} ms)", began.elapsed().as_millis());
                self.passed += 1;
            }
            Err(cause) => {
                println!("FAILED  {name}: {cause:#}");
                self.failed.push(name.to_owned());
            }
        }
    }

    pub fn finish(self) -> Result<()> {
        println!("{} passed, {} failed", self.passed, self.failed.len());
        ensure!(self.failed.is_empty(), "these failed:\n  {}", self.failed.join("\n  "));
        Ok(())
    }
}
