//! What people call the groups that files and flags know by names such as `object:164`.

use raster::Picture;

/// A group that it lacks goes by its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend(pub Vec<LegendEntry>);

#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    /// As in [`Group`](crate::Group).
    pub name: String,
    pub title: String,
    pub picture: Picture,
}

impl Legend {
    pub fn entry(&self, name: &str) -> Option<&LegendEntry> {
        self.0.iter().find(|entry| entry.name == name)
    }

    /// A name, a rule or a message, with titles in place of names.
    pub fn titled(&self, mut words: &str) -> String {
        let mut titled = String::new();
        while let Some(letter) = words.chars().next() {
            let is_next = |entry: &&LegendEntry| {
                words.strip_prefix(&entry.name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
            };
            let (taken, given) = match self.0.iter().filter(is_next).max_by_key(|entry| entry.name.len()) {
                Some(entry) => (entry.name.len(), &*entry.title),
                None => (letter.len_utf8(), &words[..letter.len_utf8()]),
            };
            titled += given;
            words = &words[taken..];
        }
        titled
    }
}
