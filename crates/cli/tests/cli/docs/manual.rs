//! Reading the repository's Markdown files and the page's help.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use markdown::ParseOptions;
use markdown::mdast::Node;
use walkdir::{DirEntry, WalkDir};

pub static ROOT: LazyLock<&Path> = LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap());

/// The repository's own files, from its root.
pub static FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_str();
        entry.depth() == 0 || !matches!(name, Some(".git" | "node_modules" | "target" | "test-results"))
    };
    let entries = WalkDir::new(*ROOT).sort_by_file_name().into_iter().filter_entry(is_ours).map(Result::unwrap);
    entries.filter(|it| it.file_type().is_file()).map(|it| it.path().strip_prefix(*ROOT).unwrap().into()).collect()
});

pub static MANUAL: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let guides = files("", "md").map(|path| Page::from_markdown(path, &read(path)));
    guides.chain(files("www/help", "html").map(|path| Page::from_html(path, &read(path)))).collect()
});

pub fn files(folder: impl AsRef<Path>, extension: &str) -> impl Iterator<Item = &'static Path> {
    let is_wanted = move |path: &&Path| path.starts_with(&folder) && path.extension().is_some_and(|it| it == extension);
    FILES.iter().map(PathBuf::as_path).filter(is_wanted)
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(ROOT.join(path)).unwrap()
}

/// Fails with every fault that `find` has with any page.
#[track_caller]
pub fn assert_faultless(find: impl Fn(&Page) -> Vec<String>) {
    let on_page = |page: &Page| Vec::from_iter(find(page).iter().map(|it| format!("{}: {it}", page.path.display())));
    let faults = Vec::from_iter(MANUAL.iter().flat_map(on_page));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[derive(Default)]
pub struct Page {
    pub path: PathBuf,
    /// In the order of reading.
    pub code: Vec<Code>,
    /// Of links and pictures.
    pub targets: Vec<String>,
    pub anchors: Vec<String>,
    pub bold: Vec<String>,
}

pub enum Code {
    Inline(String),
    Block { language: String, text: String },
}

impl Page {
    pub fn from_markdown(path: &Path, text: &str) -> Self {
        let mut page = Self { path: path.into(), ..Self::default() };
        page.gather(&markdown::to_mdast(text, &ParseOptions::gfm()).unwrap());
        page
    }

    fn from_html(path: &Path, text: &str) -> Self {
        let text = format!("<!DOCTYPE help [<!ENTITY nbsp ' '>]><help>{text}</help>");
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let help = roxmltree::Document::parse_with_options(&text, options).unwrap();
        let texts = |tag| help.descendants().filter(move |it| it.has_tag_name(tag)).filter_map(|it| it.text());
        Self {
            path: path.into(),
            code: texts("code").map(|it| Code::Inline(one_line(it))).collect(),
            bold: texts("b").map(one_line).collect(),
            ..Self::default()
        }
    }

    fn gather(&mut self, node: &Node) {
        match node {
            Node::InlineCode(code) => self.code.push(Code::Inline(one_line(&code.value))),
            Node::Code(code) => self
                .code
                .push(Code::Block { language: code.lang.clone().unwrap_or_default(), text: code.value.clone() }),
            Node::Link(link) => self.targets.push(link.url.clone()),
            Node::Image(image) => self.targets.push(image.url.clone()),
            Node::Heading(_) => self.anchors.push(anchor(&node.to_string())),
            Node::Strong(_) => self.bold.push(one_line(&node.to_string())),
            _ => {}
        }
        node.children().into_iter().flatten().for_each(|child| self.gather(child));
    }

    pub fn inline_code(&self) -> impl Iterator<Item = &str> {
        self.code.iter().filter_map(|code| if let Code::Inline(text) = code { Some(text.as_str()) } else { None })
    }
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
}
