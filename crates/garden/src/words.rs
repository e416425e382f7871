//! Small pieces of English for messages and captions.

use crate::{Doors, Pos, Side};

/// "1 room", "2 rooms".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list<'a>(items: impl Iterator<Item = &'a str>) -> String {
    match items.collect::<Vec<_>>().as_slice() {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        items => items.concat(),
    }
}

/// Counted from 1, as people do.
pub fn place(pos: Pos) -> String {
    format!("column {}, row {}", pos.x + 1, pos.y + 1)
}

pub(crate) fn doors(doors: Doors) -> String {
    let sides = list(doors.sides().map(Side::name));
    match doors.count() {
        0 => "No doors".to_owned(),
        1 => format!("One door, {sides}"),
        _ => format!("Doors {sides}"),
    }
}

/// The start of a text that a file supplied, so that a message stays short.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
