//! Measurements as CSV, a row for each trial.

use super::Record;

/// Without the byte order mark, Excel misreads every accented name.
const HEADER: &str =
    "\u{feff}name,taken,illusion,seed,trial,condition,side,start,setting,unit,effect,effect_low,effect_high,strength\n";

pub fn to_csv(records: &[Record]) -> Vec<u8> {
    let mut table = csv::Writer::from_writer(Vec::from(HEADER));
    for row in records.iter().flat_map(rows) {
        table.write_record(row).expect("rows of one length can be written to memory");
    }
    table.into_inner().expect("memory needs no flushing")
}

fn rows(record: &Record) -> impl Iterator<Item = [String; 14]> {
    let (estimate, adjustment) = (record.estimate(), record.adjustment());
    let number = |value: f64| format!("{value:.2}");
    record.answers().iter().zip(1..).map(move |(answer, trial): (_, u32)| {
        let condition = answer.condition;
        [
            as_text(&record.name),
            as_text(&record.taken),
            record.illusion.slug().to_owned(),
            record.seed.to_string(),
            trial.to_string(),
            if condition.context { "context" } else { "control" }.to_owned(),
            adjustment.sides[usize::from(condition.swapped)].to_owned(),
            if condition.starts_large { "large" } else { "small" }.to_owned(),
            number(answer.setting),
            <&str>::from(adjustment.unit).to_owned(),
            number(estimate.effect),
            number(estimate.low),
            number(estimate.high),
            record.strength.to_string(),
        ]
    })
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula. In much of Europe, a spreadsheet starts a
/// new cell at a semicolon, so each part is treated alike.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part
            .trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"')
            .starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
