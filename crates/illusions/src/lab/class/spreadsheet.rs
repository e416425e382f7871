//! Reads the Lab's CSV files, also after a spreadsheet has stacked, sorted, filtered or reformatted them.
//!
//! Columns are found by name. A measurement needs only one of its rows, with its illusion, seed and effect.

use csv::{ReaderBuilder, StringRecord, Trim};
use document::sort::Sort;
use document::words::{excerpt, first_few};

use super::code::{Code, LARGEST_EFFECT};
use super::{Entry, Problem, Reading, messages};
use crate::Illusion;
use crate::lab::{Strength, TRIALS};

/// How far down a header may stand, under a title or notes.
const MOST_ROWS_ABOVE: usize = 50;

/// `None` if `text` holds no table of ours. Its lines end in `\n`.
pub(super) fn read(source: &str, text: &str) -> Option<Reading> {
    let has_header =
        |&separator: &u8| rows(text, separator).take(MOST_ROWS_ABOVE).any(|(_, row)| Header::of(&row).is_some());
    let separator = [b',', b';', b'\t'].into_iter().find(has_header)?;
    let (mut reading, mut header) = (Reading::default(), None);
    let (mut trials, mut flaws) = (Vec::new(), Vec::new());
    for (line, row) in rows(text, separator) {
        // Stacked files repeat the header.
        if let Some(next) = Header::of(&row) {
            header = Some(next);
            continue;
        }
        match header.as_ref().map(|header| header.read(line, &row)) {
            Some(Ok(trial)) => trials.push(trial),
            // Codes may be pasted together with a table.
            other => match (messages::read(&Vec::from_iter(&row).join("\t")).entries, other) {
                (codes, Some(Err(flaw))) if codes.is_empty() => flaws.push((flaw, line)),
                (codes, _) => reading.entries.extend(codes),
            },
        }
    }

    let rounding = rounding(&trials);
    trials.stable_sort_by(|a, b| a.key.cmp(&b.key));
    for trials in trials.chunk_by(|a, b| a.key == b.key) {
        let Key { illusion, strength, seed, ref name, .. } = trials[0].key;
        match effect(trials).map(|effect| Code::new(illusion, strength, seed, effect)) {
            Ok(code) => reading.entries.push(Entry { rounding, ..Entry::new(code, name) }),
            Err(flaw) => flaws.extend(trials.iter().map(|trial| (flaw.clone(), trial.line))),
        }
    }
    flaws.stable_sort_by(|a, b| a.0.cmp(&b.0));
    for alike in flaws.chunk_by(|a, b| a.0 == b.0) {
        let (flaw, lines) = (&alike[0].0, Vec::from_iter(alike.iter().map(|(_, line)| line.to_string())));
        let noun = if lines.len() == 1 { "Line" } else { "Lines" };
        reading.problems.push(Problem::new(source, format!("{noun} {}: {flaw}.", first_few(&lines, 3))));
    }
    Some(reading)
}

/// The rows that are not blank, each with its line number.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    let reader = |separator| {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(separator);
        builder
    };
    let mut records = reader(separator).from_reader(text.as_bytes()).into_records();
    let all = std::iter::from_fn(move || Some((records.next()?.ok()?, records.reader().position().line() - 1)));
    all.filter(|(row, _)| !row.as_slice().is_empty()).map(move |(row, line)| {
        // A spreadsheet that expected semicolons has taken the whole line for one cell.
        let is_one_cell = row[0] == *row.as_slice() && row[0].contains(',');
        let split = is_one_cell.then(|| reader(b',').from_reader(row[0].as_bytes()).into_records().next()?.ok());
        (line, split.flatten().unwrap_or(row))
    })
}

/// What the rows of one measurement share. The date is only compared within a file, so it may be in any form.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    illusion: Illusion,
    strength: Strength,
    seed: u32,
    taken: String,
    name: String,
}

struct Trial {
    key: Key,
    line: u64,
    effect: String,
    /// Whether it had the context, and its setting.
    answer: Option<(bool, f64)>,
}

/// The columns' names, in lower case and with letters alone.
struct Header(Vec<String>);

impl Header {
    fn of(row: &StringRecord) -> Option<Self> {
        if !row.iter().any(|cell| cell.eq_ignore_ascii_case("seed")) {
            return None;
        }
        let mut names: Vec<_> =
            row.iter().map(|cell| cell.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")).collect();
        while names.pop_if(|name| name.is_empty()).is_some() {}
        // Rows that have a strength may be stacked under an older header, which ends before it.
        if names.last()? == "effecthigh" {
            names.push("strength".to_owned());
        }
        names.iter().any(|name| name == "illusion").then_some(Self(names))
    }

    fn read(&self, line: u64, row: &StringRecord) -> Result<Trial, String> {
        let cell = |name: &str| self.0.iter().position(|each| each == name).and_then(|at| row.get(at)).unwrap_or("");
        let bad = |name: &str, wanted: &str| not_readable(name, cell(name), wanted);
        let illusion = Illusion::named(cell("illusion"));
        let (illusion, adjustment) = illusion
            .zip(illusion.and_then(Illusion::adjustment))
            .ok_or_else(|| bad("illusion", "one that the Lab measures"))?;
        // This also catches cells that have slipped out of their columns.
        let unit = <&str>::from(adjustment.unit);
        if !cell("unit").is_empty() && !cell("unit").eq_ignore_ascii_case(unit) {
            return Err(bad("unit", unit));
        }
        let key = Key {
            illusion,
            strength: strength(cell("strength")).ok_or_else(|| bad("strength", "a number from 0 to 1"))?,
            seed: seed(cell("seed")).ok_or_else(|| bad("seed", "a whole number"))?,
            taken: cell("taken").to_owned(),
            name: without_guards(cell("name")),
        };
        let context = ["control", "context"].iter().position(|word| cell("condition").eq_ignore_ascii_case(word));
        let answer = context.map(|index| index == 1).zip(difference(cell("setting")));
        Ok(Trial { key, line, effect: cell("effect").to_owned(), answer })
    }
}

fn not_readable(column: &str, cell: &str, wanted: &str) -> String {
    match cell {
        "" => format!("the {column} is missing"),
        _ => format!("the {column} is “{}”, which is not {wanted}", excerpt(cell, 24)),
    }
}

/// What the rows say or, if they say nothing or disagree, what their twelve settings give.
fn effect(trials: &[Trial]) -> Result<f64, String> {
    let stated: Vec<_> = trials.iter().filter_map(|trial| difference(&trial.effect)).collect();
    let settings = |wanted: bool| -> Vec<f64> {
        let answers = trials.iter().filter_map(|trial| trial.answer);
        answers.filter_map(|(context, setting)| (context == wanted).then_some(setting)).collect()
    };
    let (context, control) = (settings(true), settings(false));
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    match stated[..] {
        [first, ..] if stated.iter().all(|&each| each == first) => Ok(first),
        _ if trials.len() == TRIALS && (context.len(), control.len()) == (8, 4) => Ok(mean(&context) - mean(&control)),
        [] => Err(not_readable("effect", &trials[0].effect, "a number that a measurement can give")),
        _ => Err("the rows of one measurement give different effects".to_owned()),
    }
}

/// In hundredths. A spreadsheet saves numbers as it shows them, which may be with fewer than our two decimals.
fn rounding(trials: &[Trial]) -> u8 {
    let decimals = |cell: &str| cell.split_once(['.', ',']).map_or(0, |(_, fraction)| fraction.len());
    match trials.iter().filter(|trial| difference(&trial.effect).is_some()).map(|trial| decimals(&trial.effect)).max() {
        Some(0) | None => 50,
        Some(1) => 5,
        Some(_) => 0,
    }
}

/// None of our fractions reaches a thousand, so a comma in one is a decimal comma.
fn number(cell: &str) -> Option<f64> {
    cell.trim_start_matches('\'').trim().replace(',', ".").replace('−', "-").parse().ok()
}

/// The limit keeps out the day numbers of what a spreadsheet took for dates.
fn difference(cell: &str) -> Option<f64> {
    number(cell).filter(|value| value.abs() <= LARGEST_EFFECT)
}

fn strength(cell: &str) -> Option<Strength> {
    match cell.strip_suffix('%') {
        _ if cell.is_empty() => Some(Strength::FULL),
        Some(percentage) => (number(percentage)? / 100.0).try_into().ok(),
        None => number(cell)?.try_into().ok(),
    }
}

/// As "412345", "412,345", "412 345,00" or "4.12345E+05".
fn seed(cell: &str) -> Option<u32> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros)).unwrap_or(cell);
    let groups: Vec<_> = whole.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let grouped = groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok());
    grouped
        .flatten()
        .or_else(|| number(cell).filter(|&value| f64::from(value as u32) == value).map(|value| value as u32))
}

/// Takes away the apostrophe that kept a name from being run as a formula.
fn without_guards(name: &str) -> String {
    name.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(name).to_owned()
}
