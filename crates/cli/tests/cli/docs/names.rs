//! The links, flags, files and controls that the manual names exist.

use std::collections::BTreeSet;
use std::path::Path;

use super::manual::{Code, FILES, MANUAL, Page, ROOT, assert_faultless, files, read};
use crate::sandbox::Sandbox;

#[test]
fn every_link_and_picture_leads_somewhere() {
    let whole = |path: &Path| ROOT.join(path).canonicalize().ok();
    let resolves = |page: &Page, target: &str| {
        let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
        let path = whole(&if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) });
        let has_anchor = |other: &Page| other.anchors.iter().any(|it| it == anchor) && whole(&other.path) == path;
        path.is_some() && (anchor.is_empty() || MANUAL.iter().any(has_anchor))
    };
    assert_faultless(|page| {
        page.targets.iter().filter(|it| !it.starts_with("https://") && !resolves(page, it)).cloned().collect()
    });
}

#[test]
fn the_readme_leads_to_every_page_and_every_picture_is_shown() {
    let readme = MANUAL.iter().find(|page| page.path == Path::new("README.md")).unwrap();
    for path in files("docs", "md") {
        assert!(readme.targets.iter().any(|target| path == target.as_str()), "{}", path.display());
    }
    for path in FILES.iter().filter(|path| path.starts_with("docs/images")) {
        assert!(MANUAL.iter().flat_map(|page| &page.targets).any(|it| path.ends_with(it)), "{}", path.display());
    }
}

#[test]
fn the_manual_has_every_flag_and_no_other() {
    fn flags(text: &str) -> impl Iterator<Item = String> {
        text.split_whitespace().filter(|word| word.starts_with("--")).map(String::from)
    }
    let helps = ["garden", "world", "tiles"].map(|name| Sandbox::new().succeeds(&format!("{name} --help")).stdout);
    let lines = helps.iter().flat_map(|help| help.lines()).filter_map(|line| line.split_whitespace().next());
    let real = BTreeSet::from_iter(lines.flat_map(flags).chain(["--help".into()]));

    let code = MANUAL.iter().filter(|page| page.path.starts_with("docs")).flat_map(|page| &page.code);
    let lines = code.flat_map(|(Code::Inline(text) | Code::Block { text, .. })| text.lines());
    let ours = lines.filter(|line| line.starts_with("--") || line.starts_with("illusion-garden "));
    let named = BTreeSet::from_iter(ours.flat_map(flags));
    assert_eq!(Vec::from_iter(named.symmetric_difference(&real)), [""; 0]);
}

/// A path may leave out its first folders.
#[test]
fn every_source_file_that_is_named_exists() {
    let is_source = |text: &&str| {
        let is_path = text.ends_with(".rs") || text.ends_with(".js") || text.starts_with("crates/");
        is_path && !text.contains(' ') && !text.contains("NAME")
    };
    let exists = |text: &str| FILES.iter().flat_map(|path| path.ancestors()).any(|path| path.ends_with(text));
    assert_faultless(|page| page.inline_code().filter(is_source).filter(|it| !exists(it)).map(String::from).collect());
}

/// Bold words that end in a full stop head a paragraph.
#[test]
fn every_control_that_is_named_is_in_the_page() {
    let sources = files("crates", "rs").filter(|path| path.iter().any(|folder| folder == "src"));
    let source = String::from_iter(sources.map(read));
    // A label is a string, or the name of a variant.
    let is_label = |name: &str| source.contains(&format!("\"{name}")) || source.contains(&format!("    {name},\n"));
    assert_faultless(|page| {
        let is_about_controls = !page.path.starts_with("crates") && !page.path.ends_with("credits.html");
        page.bold.iter().filter(|it| is_about_controls && !it.ends_with('.') && !is_label(it)).cloned().collect()
    });
}
