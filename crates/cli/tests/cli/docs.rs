//! The manual tells the truth about the command.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

fn documents() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let guides = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = guides.chain([root.join("README.md")]).filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// A document's commands run in order in one empty folder, as a reader would type them.
#[test]
fn every_command_in_the_docs_runs() {
    let mut commands = 0;
    for (_, text) in documents() {
        let sandbox = Sandbox::new();
        for line in text.lines().filter_map(|line| line.strip_prefix("illusion-garden ")) {
            sandbox.succeeds(line);
            commands += 1;
        }
    }
    assert!(commands >= 20, "only {commands} commands were found");
}

#[test]
fn every_flag_is_in_the_docs() {
    let manual: String = documents().into_iter().map(|(_, text)| text).collect();
    for command in ["garden", "world", "tiles"] {
        let help = Sandbox::new().succeeds(&format!("{command} --help")).stdout;
        let flags =
            help.lines().filter_map(|line| line.split_whitespace().next()).filter(|word| word.starts_with("--"));
        assert_eq!(flags.filter(|flag| !manual.contains(flag)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn every_link_between_files_leads_somewhere() {
    for (path, text) in documents() {
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
        }
    }
}
