//! Rules about the whole output. Each kind has a file here, and a variant in [`Rule`].

mod amount;
mod blocked;
mod border;
mod connect;
mod file;
mod place;
mod weight;

use anyhow::Result;
use enum_dispatch::enum_dispatch;
use serde::{Deserialize, Serialize};
use strum::EnumDiscriminants;

pub use self::amount::Amount;
pub use self::blocked::Blocked;
pub use self::border::{Border, Edge, SIDE_NAMES};
pub use self::connect::Connect;
pub use self::place::Place;
pub use self::weight::Weight;
use crate::setup::Setup;

/// Rules are listed, and put to the solver, in this order.
#[enum_dispatch]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "lowercase")]
#[strum_discriminants(vis(pub(self)))]
pub enum Rule {
    Border,
    Amount,
    Connect,
    Weight,
    Blocked,
    Place,
}

/// What every kind of rule can do.
#[enum_dispatch(Rule)]
pub(crate) trait RuleKind {
    /// As a noun phrase: "at most 3 of grass".
    fn words(&self) -> String;

    /// The colours or tiles that it mentions.
    fn names_mut(&mut self) -> &mut [String];

    /// Whether setting it takes the place of `older`.
    fn replaces(&self, older: &Rule) -> bool;

    /// Whether it asks for nothing.
    fn is_void(&self) -> bool;

    /// Tells the solver.
    fn apply(&self, setup: &mut Setup) -> Result<()>;

    /// Refuses what is wrong whatever the model.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Cuts it down to the names that are `known`, and to an output of this size. False if nothing is left.
    fn narrow(&mut self, known: &dyn Fn(&str) -> bool, _size: (usize, usize)) -> bool {
        self.names_mut().iter().all(|name| known(name))
    }
}

/// They name values as [`Model::names`](crate::Model::names) does, so they outlive an edit of the source.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapRules(Vec<Rule>);

impl MapRules {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.0.iter()
    }

    /// Each rule in words.
    pub fn listed(&self) -> Vec<String> {
        self.iter().map(Rule::words).collect()
    }

    /// Adds a rule beside all the others.
    pub fn add(&mut self, rule: impl Into<Rule>) {
        let rank = |rule: &Rule| {
            let edge = if let Rule::Border(border) = rule { Some(border.edge as u8) } else { None };
            (RuleDiscriminants::from(rule) as u8, edge)
        };
        let rule = rule.into();
        if !rule.is_void() {
            self.0.insert(self.0.partition_point(|other| rank(other) <= rank(&rule)), rule);
        }
    }

    /// Adds a rule in place of any about the same thing. One that asks for nothing only removes those.
    pub fn set(&mut self, rule: impl Into<Rule>) {
        let rule = rule.into();
        self.0.retain(|older| !rule.replaces(older));
        self.add(rule);
    }

    /// By its place in [`Self::listed`]. A walk between two points leaves the region that it stood in for.
    pub fn remove(&mut self, index: usize) {
        if index < self.0.len()
            && let Rule::Connect(Connect { names, join: Some(_) }) = self.0.remove(index)
        {
            self.add(Connect { names, join: None });
        }
    }

    /// Every name that a rule mentions.
    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.0.iter_mut().flat_map(Rule::names_mut)
    }

    /// Keeps what still applies, and returns the rest in words.
    pub(crate) fn narrow(&mut self, known: &dyn Fn(&str) -> bool, size: (usize, usize)) -> Vec<String> {
        let mut lost = Vec::new();
        self.0.retain_mut(|rule| {
            let before = rule.clone();
            let stays = rule.narrow(known, size);
            match (stays, *rule == before) {
                (true, true) => {}
                (true, false) => lost.push(format!("{} (now {})", before.words(), rule.words())),
                (false, _) => lost.push(before.words()),
            }
            stays
        });
        lost
    }
}

fn with_name(names: &[String], name: &str, is_included: bool) -> Vec<String> {
    let others = names.iter().filter(|other| *other != name).cloned();
    others.chain(is_included.then(|| name.to_owned())).collect()
}
