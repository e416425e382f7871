//! How a source reaches the other files that it refers to.

use std::cell::RefCell;
use std::sync::Arc;

use anyhow::{Error, Result, anyhow, bail, ensure};
use document::sort::{Sort, distinct};
use document::without_bom;
use document::words::first_few;
use indexmap::IndexSet;

use crate::names::{base_name, tidy};

/// Files that a source refers to and that were not found. The page asks for them by name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("Cannot find {}. Add what is missing and try again.", first_few(.0, 12))]
pub struct Missing(pub Vec<String>);

/// Says which file a fault is in.
pub(crate) fn in_file(name: &str) -> impl Fn(Error) -> Error {
    move |error| if error.is::<Missing>() { error } else { anyhow!("{name}: {error}") }
}

/// Gives out files by name: from disk on the command line, from a [`Bundle`] in the page.
pub trait Files {
    /// The contents of `path`, or [`Missing`].
    fn read(&self, path: &str) -> Result<Arc<[u8]>>;
}

/// Files that were picked or dropped together, by their paths. A browser gives only the folders that were dropped,
/// so a reference leads to the file whose path ends most like it, in any case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle(Vec<(String, Arc<[u8]>)>);

impl Bundle {
    /// Adds a file, in place of any other at that path.
    pub fn insert(&mut self, path: &str, contents: impl Into<Arc<[u8]>>) {
        let path = tidy(path);
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(&path));
        self.0.insert(self.0.partition_point(|(other, _)| *other < path), (path, contents.into()));
    }

    /// Whether two files have one name, in different folders.
    pub(crate) fn has_namesakes(&self) -> bool {
        distinct(self.iter().map(|(path, _)| base_name(path).to_ascii_lowercase())).len() < self.0.len()
    }

    /// Refuses files that were read if two paths led to the same one.
    pub(crate) fn check_distinct(&self) -> Result<()> {
        for (index, (path, file)) in self.0.iter().enumerate() {
            if let Some((other, _)) = self.0[..index].iter().find(|(_, other)| Arc::ptr_eq(other, file)) {
                bail!(
                    "{other} and {path} have one name, and cannot be told apart without their folders. Drop the folder \
                     that holds them all on the page."
                );
            }
        }
        Ok(())
    }

    /// The name and the contents, if there is just one file.
    pub(crate) fn only(&self) -> Option<(&str, &[u8])> {
        self.iter().next().filter(|_| self.0.len() == 1).map(|(name, file)| (name, &**file))
    }

    /// Names and contents, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.0.iter().map(|(name, contents)| (name.as_str(), contents))
    }
}

/// A file whose path is taken gets another: every pasted picture is `image.png`.
impl<N: AsRef<str>, C: Into<Arc<[u8]>>> FromIterator<(N, C)> for Bundle {
    fn from_iter<I: IntoIterator<Item = (N, C)>>(files: I) -> Self {
        let (mut bundle, mut taken) = (Self::default(), IndexSet::new());
        for (path, contents) in files {
            let path = tidy(path.as_ref());
            let mut paths = [path.clone()].into_iter().chain((2..).map(|number| format!("{number}-{path}")));
            bundle.0.extend(paths.find(|path| taken.insert(path.to_ascii_lowercase())).zip(Some(contents.into())));
        }
        bundle.0.stable_sort_by(|a, b| a.0.cmp(&b.0));
        bundle
    }
}

impl Files for Bundle {
    fn read(&self, path: &str) -> Result<Arc<[u8]>> {
        let wanted = tidy(path);
        let likeness = |path: &str| {
            let parts = path.rsplit('/').zip(wanted.rsplit('/'));
            let shared = parts.take_while(|(part, wanted)| part.eq_ignore_ascii_case(wanted)).count();
            (shared, shared > 0 && shared == path.split('/').count())
        };
        let best = self.iter().map(|(path, _)| likeness(path)).max().filter(|&(shared, _)| shared > 0);
        match Vec::from_iter(self.iter().filter(|(path, _)| Some(likeness(path)) == best))[..] {
            [(_, file)] => Ok(file.clone()),
            _ => bail!(Missing(vec![base_name(path).to_owned()])),
        }
    }
}

/// Keeps each file that is read, at the path that it was asked for by.
pub(crate) struct Recorder<'a>(pub &'a dyn Files, pub RefCell<Bundle>);

impl Files for Recorder<'_> {
    fn read(&self, path: &str) -> Result<Arc<[u8]>> {
        self.0.read(path).inspect(|file| self.1.borrow_mut().insert(path, file.clone()))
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
            // JSON after a comment or in a code fence is refused as JSON, and not as a picture.
            Some(b'{' | b'[' | b'/' | b'`') => Ok(Self::Json),
            Some(_) => Ok(Self::Picture),
            None => Err(anyhow!("The file is empty. Choose another.")),
        }
    }
}

/// A file to write.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct File {
    pub name: String,
    pub contents: Arc<[u8]>,
}

/// Collects results, naming every missing file at once and not only the first.
pub(crate) fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (mut found, mut missing) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => found.push(value),
            Err(error) => missing.extend(error.downcast::<Missing>()?.0),
        }
    }
    ensure!(missing.is_empty(), Missing(distinct(missing)));
    Ok(found)
}
