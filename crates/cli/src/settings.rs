//! The flags that `world` and `tiles` share: the output, the search and the whole-map rules.

use anyhow::{Result, bail};
use mapgen::{Amount, Border, Document, Edge, Grid, Heuristic, MapRules, MapSource, Position, Settings, Strategy};
use serde::de::{DeserializeOwned, IntoDeserializer};
use strum::IntoEnumIterator;

use crate::terminal::report;

const RULES: &str = "Whole-map rules (a NAME is a colour such as FBF2DC, or a tile's name)";

#[derive(clap::Args, Default, PartialEq)]
pub struct SettingsFlags {
    /// The output's size in cells
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,

    /// [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,

    /// Make the output tile with itself: the same as --wrap both
    #[arg(long, conflicts_with = "wrap")]
    wrap_output: bool,

    /// Join the output's opposite edges on these axes
    #[arg(long, value_name = "AXES", ignore_case = true)]
    wrap: Option<Axes>,

    /// Which cell is decided next [default: entropy]
    #[arg(long, value_name = "entropy|mrv|scanline", value_parser = parse_word::<Heuristic>)]
    heuristic: Option<Heuristic>,

    /// What follows a contradiction [default: repair]
    #[arg(long, value_name = "repair|restart", value_parser = parse_word::<Strategy>)]
    strategy: Option<Strategy>,

    /// These form one region, with at least half their share of the sample
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', help_heading = RULES)]
    connect: Vec<String>,

    /// In place of one region, ask for a walk on the --connect cells between two points; the top left is 0,0
    #[arg(long, value_name = "X,Y:X,Y", value_parser = parse_join, help_heading = RULES)]
    join: Option<[Position; 2]>,

    /// At least this many cells
    #[arg(long, value_name = "NAME=N", value_parser = parse_count, help_heading = RULES)]
    at_least: Vec<(String, usize)>,

    /// At most this many cells
    #[arg(long, value_name = "NAME=N", value_parser = parse_count, help_heading = RULES)]
    at_most: Vec<(String, usize)>,

    /// Exactly this many cells
    #[arg(long, value_name = "NAME=N", value_parser = parse_count, help_heading = RULES)]
    exactly: Vec<(String, usize)>,

    /// Make it likelier (up to 100) or rarer; 0 bans it
    #[arg(long, value_name = "NAME=W", value_parser = parse_weight, help_heading = RULES)]
    weight: Vec<(String, f64)>,

    /// What an edge is made of. SIDE is top, right, bottom, left or all
    #[arg(long, value_name = "SIDE=NAME,…", value_parser = parse_border, help_heading = RULES)]
    border: Vec<(Vec<Edge>, String)>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Axes {
    None,
    X,
    Y,
    Both,
}

/// Turns a name as it was typed into the model's.
type Spelling<'a> = &'a dyn Fn(&str) -> Result<String>;

impl SettingsFlags {
    /// Lays these flags over a document's settings. A `start` takes the place of its pins, and gives the size.
    pub fn apply<S: MapSource>(
        &self,
        document: &mut Document<S>,
        start: Option<Grid<S::Cell>>,
        spelling: Spelling,
    ) -> Result<()> {
        let lost = match (start, self.size) {
            (Some(start), Some((width, height))) if start.size() != (width, height) => bail!(
                "The start is {} × {} but the size is {width} × {height}. Make them agree, or leave the size out.",
                start.width,
                start.height
            ),
            (Some(start), _) => document.start_from(&start)?,
            (None, Some((width, height))) => {
                document.set_settings(Settings { width, height, ..document.settings().clone() })?
            }
            (None, None) => Vec::new(),
        };
        warn_of(&lost);

        let mut settings = document.settings().clone();
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.heuristic = self.heuristic.unwrap_or(settings.heuristic);
        settings.strategy = self.strategy.unwrap_or(settings.strategy);
        if let Some(axes) = self.wrap.or(self.wrap_output.then_some(Axes::Both)) {
            settings.wrap = [Axes::X, Axes::Y].map(|axis| axes == axis || axes == Axes::Both);
        }
        self.set_rules(&mut settings.rules, spelling)?;
        document.set_settings(settings).map(drop)
    }

    /// Each flag replaces the rule that there was for its name or its edge.
    fn set_rules(&self, rules: &mut MapRules, spelling: Spelling) -> Result<()> {
        let spelt = |name: &str| spelling(name.trim());
        for name in &self.connect {
            rules.set_walkable(&spelt(name)?, true);
        }
        self.join.into_iter().for_each(|points| rules.set_join(points));
        for (name, factor) in &self.weight {
            rules.set_weight(&spelt(name)?, *factor);
        }
        for (edges, names) in &self.border {
            let names: Vec<_> = names.split(',').map(spelt).collect::<Result<_, _>>()?;
            edges.iter().for_each(|&edge| rules.set(Border { edge, names: names.clone() }));
        }
        // Counts of one name hold together, so all the old ones go before any is added.
        let counts = [(&self.at_least, true, false), (&self.at_most, false, true), (&self.exactly, true, true)];
        for (name, _) in counts.iter().flat_map(|(flags, ..)| *flags) {
            rules.set(Amount { name: spelt(name)?, at_least: None, at_most: None });
        }
        for (flags, is_floor, is_ceiling) in counts {
            for &(ref name, count) in flags {
                let (at_least, at_most) = (is_floor.then_some(count), is_ceiling.then_some(count));
                rules.add(Amount { name: spelt(name)?, at_least, at_most });
            }
        }
        Ok(())
    }
}

/// Names the pins and rules of saved work that a flag has done away with.
pub fn warn_of(lost: &[String]) {
    if let Some(words) = mapgen::no_longer_apply(lost) {
        report(format_args!("warning: {words}"));
    }
}

/// A variant by the name that it has in files, in either case.
pub fn parse_word<T: DeserializeOwned>(text: &str) -> Result<T, serde::de::value::Error> {
    T::deserialize(text.trim().to_lowercase().into_deserializer())
}

pub fn parse_size(text: &str) -> Result<(usize, usize), String> {
    two_numbers(text, &['x', 'X', '×']).ok_or_else(|| "write a width and a height, such as 48x32".into())
}

pub fn parse_point(text: &str) -> Result<(usize, usize), String> {
    two_numbers(text, &[',']).ok_or_else(|| "write two numbers of pixels, such as 11,5".into())
}

fn two_numbers(text: &str, between: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(between)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

fn parse_join(text: &str) -> Result<[Position; 2], String> {
    let points =
        text.split_once(':').and_then(|(from, to)| Some([two_numbers(from, &[','])?, two_numbers(to, &[','])?]));
    points.ok_or_else(|| "write two points, such as 0,5:47,20".into())
}

fn named<T: std::str::FromStr>(text: &str) -> Option<(String, T)> {
    let (name, number) = text.rsplit_once('=')?;
    Some((name.to_owned(), number.trim().parse().ok()?))
}

fn parse_count(text: &str) -> Result<(String, usize), String> {
    named(text).ok_or_else(|| "write a name and a whole number, such as FBF2DC=100".into())
}

fn parse_weight(text: &str) -> Result<(String, f64), String> {
    named(text).ok_or_else(|| "write a name and a number, such as FBF2DC=0.5".into())
}

fn parse_border(text: &str) -> Result<(Vec<Edge>, String), String> {
    let wrong = || "write top, right, bottom, left or all, and what it is made of, such as top=FBF2DC".to_owned();
    let (side, names) = text.split_once('=').ok_or_else(wrong)?;
    let is_all = side.trim().eq_ignore_ascii_case("all");
    let edges = if is_all { Edge::iter().collect() } else { vec![parse_word(side).map_err(|_| wrong())?] };
    Ok((edges, names.to_owned()))
}
