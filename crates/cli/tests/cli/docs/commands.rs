//! Each page's commands and listings run in order in one folder, as a reader would type them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};

use super::manual::{Code, FILES, MANUAL, Page, ROOT, assert_faultless};
use super::tools;
use crate::sandbox::{Finished, Sandbox};

const PROGRAMS: [&str; 9] = ["illusion-garden", "cargo", "npm", "npx", "node", "leptosfmt", "valgrind", "git", "mkdir"];

#[test]
fn every_command_and_listing_works() {
    assert_faultless(faults);
    let blocks = MANUAL.iter().flat_map(|page| &page.code);
    assert!(blocks.filter(|code| matches!(code, Code::Block { language, .. } if language == "sh")).count() > 20);
}

#[test]
fn a_command_that_is_wrong_or_that_nothing_runs_is_a_fault() {
    for text in [
        "`illusion-garden garden --sead 1 --out a.svg`",
        "`illusion-garden tiles examples/lost.tmx --out a.png`",
        "`PAGE=draft.html npx playwright test lost`",
        "`cargo xtask build --quick`",
        "`cargo test -p lost`",
        "`cargo test -p garden --test lost`",
        "`cargo test -p garden --test garden -- --show-output lost::`",
        "`cargo test --quick`",
        "`cargo test -p web`",
        "`cargo test --workspace snapshots`",
        "`cargo doc -p garden`",
        "`cargo build --release`",
        "`node tests/bench/page.js`",
        "`cargo install --path crates/garden`",
        "`cargo fuzz run lost`",
        "`npm run lost`",
        "`tiled --export-map a.tmx a.json`",
        "```sh\nmake\n```",
        "```python\nprint()\n```",
        "```js\ngarden()\n```",
        "```json\n{ \"material\": \"pond\", \"depth\": 2 }\n```",
        "```json\n{ \"format\": \"illusion-garden-labels\", \"version\": 1, \"tiles\": 2 }\n```",
    ] {
        assert_eq!(faults(&Page::from_markdown(Path::new("a.md"), text)).len(), 1, "{text}");
    }
}

fn faults(page: &Page) -> Vec<String> {
    let sandbox = Sandbox::new();
    for path in FILES.iter().filter(|path| path.starts_with("examples")) {
        sandbox.write(path.to_str().unwrap(), fs::read(ROOT.join(path)).unwrap());
    }
    let run_line = |line: &str| run(&sandbox, line).with_context(|| format!("`{line}`"));
    let mut results = Vec::new();
    for code in &page.code {
        match code {
            Code::Inline(text) => results.extend(is_command(text).then(|| run_line(text))),
            Code::Block { language, text } if language == "sh" => results.extend(text.lines().map(run_line)),
            Code::Block { language, text } => results.push(listing(&sandbox, &page.path, language, text)),
        }
    }
    results.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect()
}

/// Code in a sentence is a command if it starts with a program that we know, or with any word that is given flags.
fn is_command(text: &str) -> bool {
    let words = Vec::from_iter(text.split(' ').skip_while(|word| is_variable(word)));
    let [first, arguments @ ..] = &words[..] else { return false };
    let has_flags = !first.starts_with('-') && arguments.iter().any(|word| word.starts_with("--"));
    has_flags || PROGRAMS.contains(first) && !arguments.is_empty()
}

fn is_variable(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| name.chars().all(|it| it.is_ascii_uppercase() || it == '_'))
}

fn run(sandbox: &Sandbox, line: &str) -> Result<()> {
    let words = shlex::split(line).context("a quote is left open")?;
    match &Vec::from_iter(words.iter().map(String::as_str).skip_while(|word| is_variable(word)))[..] {
        [] => Ok(()),
        ["illusion-garden", arguments @ ..] => {
            let Finished { code, stderr, .. } = Finished::from(sandbox.command("").args(arguments));
            ensure!(code == Some(0) && !stderr.contains("warning:"), "{stderr}");
            Ok(())
        }
        ["mkdir", "-p", folder] => Ok(fs::create_dir_all(sandbox.path(folder))?),
        words => tools::check(words, sandbox),
    }
}

fn listing(sandbox: &Sandbox, page: &Path, language: &str, text: &str) -> Result<()> {
    match (language, page) {
        ("text" | "mermaid", _) => Ok(()),
        ("json", _) => json(sandbox, text),
        // It is the crate's documentation, and so a doctest.
        ("rust", page) if page == "crates/solver/README.md" => Ok(()),
        // `tests/package.spec.js` runs these in a browser.
        ("js", page) if page == "docs/package.md" => Ok(()),
        _ => bail!("no test runs a listing of `{language}` here"),
    }
}

/// A whole file is a source of tiles. Anything else is a part of a plan.
fn json(sandbox: &Sandbox, text: &str) -> Result<()> {
    let fields: Map<String, Value> = serde_json::from_str(text)?;
    if fields.contains_key("format") {
        sandbox.write("listing.json", text);
        return run(sandbox, "illusion-garden tiles listing.json --out listing.png");
    }
    run(sandbox, "illusion-garden garden --size 24x24 --out whole.json")?;
    let plan: Map<String, Value> = serde_json::from_slice(&sandbox.read("whole.json"))?;
    let mut parts = plan.values().filter_map(|list| list.get(0)?.as_object());
    ensure!(parts.any(|part| part.keys().eq(fields.keys())), "no part of a plan has the fields of {text}");
    Ok(())
}
