//! How a source reaches the other files that it refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use worlds::Picture;

use crate::error::{Error, Result, ensure, invalid};

/// Gives out files by name: from disk on the command line, from a [`Bundle`] in the page.
pub trait Files {
    /// The contents of `path`, or [`Error::Missing`].
    fn read(&self, path: &str) -> Result<Arc<[u8]>>;
}

/// Files that were picked or dropped together. A browser gives no folders, so only the last part
/// of a path counts, in any case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle(BTreeMap<String, Arc<[u8]>>);

impl Bundle {
    /// Adds a file, in place of any other of that name.
    pub fn insert(&mut self, name: &str, contents: impl Into<Arc<[u8]>>) {
        let name = base_name(name);
        self.0.retain(|other, _| !other.eq_ignore_ascii_case(name));
        self.0.insert(name.to_owned(), contents.into());
    }

    /// Both sets of files. One whose name is taken gets another: every pasted picture is `image.png`.
    pub(crate) fn pooled_with(&self, more: &Self) -> Self {
        let mut all = self.clone();
        for (name, file) in more.iter() {
            let numbered = (2..).map(|number| format!("{number}-{name}"));
            let free = [name.to_owned()].into_iter().chain(numbered).find(|name| all.read(name).is_err());
            all.insert(&free.unwrap_or_default(), file.clone());
        }
        all
    }

    /// The contents, if there is just one file.
    pub(crate) fn only(&self) -> Option<&[u8]> {
        self.0.values().next().filter(|_| self.0.len() == 1).map(|file| &**file)
    }

    /// Names and contents, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.0.iter().map(|(name, contents)| (name.as_str(), contents))
    }
}

impl<N: AsRef<str>, C: Into<Arc<[u8]>>> FromIterator<(N, C)> for Bundle {
    fn from_iter<I: IntoIterator<Item = (N, C)>>(files: I) -> Self {
        let mut bundle = Self::default();
        files.into_iter().for_each(|(name, contents)| bundle.insert(name.as_ref(), contents));
        bundle
    }
}

impl Files for Bundle {
    fn read(&self, path: &str) -> Result<Arc<[u8]>> {
        let wanted = base_name(path);
        let found = self.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, contents)| contents.clone()).ok_or(Error::Missing(vec![wanted.to_owned()]))
    }
}

/// What a file holds, judged by its first character and not by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Xml,
    Json,
    Picture,
}

impl Content {
    pub fn of(file: &[u8]) -> Result<Self> {
        let wide = file.starts_with(&[0xFF, 0xFE]) || file.starts_with(&[0xFE, 0xFF]);
        ensure!(!wide, "This is UTF-16 text. Save the file as UTF-8.");
        match without_bom(file).trim_ascii_start().first() {
            Some(b'<') => Ok(Self::Xml),
            Some(b'{' | b'[' | b'/' | b'`') => Ok(Self::Json),
            Some(_) => Ok(Self::Picture),
            None => Err(invalid!("The file is empty. Choose another.")),
        }
    }
}

pub(crate) fn without_bom(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
}

/// A file to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub contents: Arc<[u8]>,
}

pub(crate) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The base name without its extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = base_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Where `reference` leads when it is written in the file at `path`.
pub(crate) fn beside(path: &str, reference: &str) -> String {
    let absolute = reference.starts_with('/') || reference.get(1..2) == Some(":");
    let folder = if absolute { "" } else { &path[..path.len() - base_name(path).len()] };
    format!("{folder}{}", reference.replace('\\', "/"))
}

/// `name` with nothing in it that a file system or a spreadsheet would act on.
pub(crate) fn safe_name(name: &str) -> String {
    let plain = |c: char| if c.is_alphanumeric() || " -".contains(c) { c } else { '_' };
    name.trim_start_matches(['-', ' ']).chars().map(plain).take(60).collect()
}

/// A short name for some bytes, the same for ever: 32-bit FNV-1a.
pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", bytes.iter().fold(0x811c_9dc5, mix))
}

/// Collects results, naming every missing file at once and not only the first.
pub(crate) fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (mut found, mut missing) = (Vec::new(), BTreeSet::new());
    for result in results {
        match result {
            Ok(value) => found.push(value),
            Err(Error::Missing(names)) => missing.extend(names),
            Err(error) => return Err(error),
        }
    }
    if missing.is_empty() { Ok(found) } else { Err(Error::Missing(Vec::from_iter(missing))) }
}

/// Decodes named files, all or none.
pub fn decode_all<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<(String, Picture)>> {
    let mut decoder = Decoder::default();
    files.map(|(name, file)| Ok((name.to_owned(), decoder.decode(name, file)?))).collect()
}

/// Decodes the pictures of one source, which must fit in memory together.
#[derive(Default)]
pub(crate) struct Decoder {
    pixels: usize,
}

impl Decoder {
    const MAX_PIXELS: usize = 8192 * 8192;

    pub fn decode(&mut self, name: &str, contents: &[u8]) -> Result<Picture> {
        let in_file = |error| Error::from(error).in_file(name);
        let (width, height) = Picture::measure(contents).map_err(in_file)?;
        self.pixels += width * height;
        ensure!(
            self.pixels <= Self::MAX_PIXELS,
            "The pictures hold more than the limit of 8,192 × 8,192 pixels in all. Use fewer or \
             smaller ones."
        );
        Picture::decode(contents).map_err(in_file)
    }
}
