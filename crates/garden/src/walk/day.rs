//! The garden of a calendar date, which is the same for everyone.

use std::fmt;
use std::sync::Arc;

use chrono::{Datelike, Month, NaiveDate};
use document::sort::distinct;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Challenge;
use crate::purpose::Purpose;
use crate::{IllusionSet, Look, Plan, Preset, Size};

const TODAY: &str = "today";
const KEY: &str = "day=";

/// One for each day of the week. The looks go round too, so the two meet again only after four weeks.
const PRESETS: [&str; 7] = ["water-court", "greenwood", "lakeside", "parkland", "canals", "lagoons", "islands"];
/// A day has the one of these whose challenge has the most illusions.
const GARDENS_COMPARED: usize = 4;

/// It prints and is stored as in `2026-12-29`. Chrono's own parser and formatter would add 30 KB to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

impl Day {
    /// Months and days count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Day> {
        NaiveDate::from_ymd_opt(year, month, day).map(Day)
    }

    pub fn before(self) -> Option<Day> {
        self.0.pred_opt().map(Day)
    }

    /// As in "29 December 2026".
    pub fn in_words(self) -> String {
        let month = Month::try_from(self.0.month() as u8).map_or("", |month| month.name());
        format!("{} {month} {}", self.0.day(), self.0.year())
    }

    /// What follows `#` in a link to this day's garden.
    pub fn link(self) -> String {
        format!("{KEY}{self}")
    }

    /// The day that a link or its fragment names.
    pub(crate) fn in_link(text: &str) -> Option<Day> {
        let date = text.rsplit('#').next()?.trim().strip_prefix(KEY)?;
        let date = date.split(|letter: char| !letter.is_ascii_digit() && !"+-".contains(letter)).next()?;
        Day::read(date.trim_end_matches(['+', '-']))
    }

    fn read(date: &str) -> Option<Day> {
        let mut numbers = date.rsplitn(3, '-');
        let (day, month) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
        Day::new(numbers.next()?.parse().ok()?, month, day)
    }

    /// Whether a link or its fragment claims to name a day.
    pub(crate) fn is_claimed_by(text: &str) -> bool {
        text.rsplit('#').next().is_some_and(|fragment| fragment.trim().starts_with(KEY))
    }

    /// On this day: a link or its fragment, with the date in the place of `today`.
    pub fn dated(self, text: &str) -> String {
        let is_today = text.rsplit('#').next().is_some_and(|fragment| fragment.trim().eq_ignore_ascii_case(TODAY));
        if is_today { self.link() } else { text.to_owned() }
    }

    /// On this day: a fragment, with `today` in the place of the date.
    pub fn undated(self, fragment: &str) -> &str {
        if fragment == self.link() { TODAY } else { fragment }
    }

    /// Its garden, with the challenge set.
    pub fn plan(self) -> Plan {
        let number = self.0.num_days_from_ce().unsigned_abs();
        let preset = Preset::named(PRESETS[number as usize % PRESETS.len()]).expect("the days' presets exist");
        let mut chance = Purpose::Challenge.chance(number);
        let mut grow = || {
            let plan = Plan::grow(preset.sample, Size::default(), chance.seed()).expect("every preset grows");
            let plan = plan.with_illusions(IllusionSet::All);
            (Challenge::new(&plan.garden, chance.seed()), plan)
        };
        let kinds = |(it, _): &(Challenge, _)| distinct(it.questions.iter().map(|it| it.illusion)).len();
        let (challenge, mut plan) = (0..GARDENS_COMPARED).map(|_| grow()).max_by_key(kinds).expect("there are several");
        plan.look = Look::VARIANTS[number as usize % Look::VARIANTS.len()];
        plan.set_name(&format!("The garden of {}", self.in_words()));
        Arc::make_mut(&mut plan.walk).challenge = Some(Challenge { day: Some(self), ..challenge });
        plan
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(date: String) -> Result<Day, Self::Error> {
        Day::read(&date).ok_or("a day is a date of the calendar, such as 2027-01-31")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
