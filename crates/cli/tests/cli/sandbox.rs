//! An empty folder in which to run the command.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Sandbox(tempfile::TempDir);

pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Runs the command with `line` split at its spaces.
    pub fn run(&self, line: &str) -> Finished {
        let output = Command::new(env!("CARGO_BIN_EXE_illusion-garden"))
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("BROWSER")
            .env("XDG_DATA_HOME", self.0.path())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Finished { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn succeeds(&self, line: &str) -> Finished {
        let finished = self.run(line);
        assert_eq!(finished.code, Some(0), "{line}\n{}", finished.stderr);
        finished
    }

    #[track_caller]
    pub fn fails(&self, line: &str, code: i32, cause: &str) {
        let finished = self.run(line);
        assert_eq!(finished.code, Some(code), "{line}\n{}", finished.stderr);
        assert!(finished.stderr.contains(cause), "{line}\nexpected `{cause}` in: {}", finished.stderr);
    }
}
