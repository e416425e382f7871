//! An empty folder in which to run the command.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use image::RgbaImage;
use serde_json::Value;

pub struct Sandbox(tempfile::TempDir);

pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<&mut Command> for Finished {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        image::load_from_memory(&self.read(name)).unwrap().into_rgba8()
    }

    /// The command with `line` split at its spaces, at home in this folder and with no display.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_illusion-garden"));
        command.args(line.split_whitespace()).current_dir(self.0.path()).env("HOME", self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, line: &str) -> Finished {
        Finished::from(&mut self.command(line))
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
