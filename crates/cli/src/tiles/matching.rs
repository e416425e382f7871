//! How a sample is matched, and the finer settings of the search.

use mapgen::Limit;
use tiles::{Matching, Options};

use crate::settings::parse_word;

#[derive(clap::Args, Default, PartialEq)]
pub struct MatchingFlags {
    /// What the map has in common with the sample: each tile's 4 neighbours, its 8, or the terrains and objects [default: cross if that gives a good map, else terrain]
    #[arg(long = "match", value_name = "cross|square|terrain", value_parser = parse_word::<Matching>)]
    matching: Option<Matching>,

    /// Ask only that each pair of neighbours occurs in the sample
    #[arg(long)]
    relax: bool,

    /// From 0, which ignores the sample's tile shares, to 1, which steers towards them [default: 1]
    #[arg(long, value_name = "0..1", allow_negative_numbers = true)]
    follow_frequencies: Option<f64>,

    /// How far choices lean to the likeliest tile, each 0..1; it rises with backtracking [default: 0,0,0]
    #[arg(long, value_name = "START,MIN,MAX", value_parser = three_numbers, help_heading = "Advanced")]
    temperature: Option<[f64; 3]>,

    /// The weights by which the search ranks its moves, each 0..1000 [default: 0,0,1]
    #[arg(long, value_name = "DEPTH,COST,ENTROPY", value_parser = three_numbers, help_heading = "Advanced")]
    ranking: Option<[f64; 3]>,

    /// How many choices without progress end an attempt [default: auto]
    #[arg(long, value_name = "auto|N|never", value_parser = plateau, help_heading = "Advanced")]
    plateau: Option<Limit>,
}

impl MatchingFlags {
    pub fn over(&self, options: &Options) -> Options {
        Options {
            matching: self.matching.unwrap_or(options.matching),
            relax: self.relax || (options.relax && self.matching.is_none()),
            follow_frequencies: self.follow_frequencies.unwrap_or(options.follow_frequencies),
            temperature: self.temperature.unwrap_or(options.temperature),
            ranking: self.ranking.unwrap_or(options.ranking),
            plateau: self.plateau.unwrap_or(options.plateau),
            automatic: options.automatic && self.matching.is_none() && !self.relax,
            sketch: options.sketch.clone(),
        }
    }
}

fn three_numbers(text: &str) -> Result<[f64; 3], &'static str> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or("give three numbers, such as 0.5,0,1")
}

fn plateau(text: &str) -> Result<Limit, &'static str> {
    match text {
        "auto" | "automatic" => Ok(Limit::Automatic),
        "never" => Ok(Limit::Never),
        _ => text.parse().map(Limit::After).map_err(|_| "give auto, never or a whole number"),
    }
}
