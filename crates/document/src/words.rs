//! Small pieces of English for messages and captions.

use std::borrow::Borrow;

/// "1 room", "2 rooms".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[impl Borrow<str>]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {}", rest.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

/// "a, b and 7 more".
pub fn first_few(items: &[impl Borrow<str>], most: usize) -> String {
    match items.split_at_checked(most) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => items.join(", "),
    }
}

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "column 3, row 2" for `(2, 1)`: people count from 1.
pub fn place((x, y): (usize, usize)) -> String {
    format!("column {}, row {}", x + 1, y + 1)
}

/// The start of a text that a file supplied, so that a message stays short.
pub fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
