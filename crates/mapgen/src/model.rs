//! The solver's rules, with names for what they show.

use std::sync::Arc;

use anyhow::{Result, bail};
use document::sort::distinct;
use document::words::first_few;
use serde::{Deserialize, Serialize};
use solver::Rules;

use crate::shapes::Shapes;
use crate::{Ground, Guide, MapRules, Value, Weight};

/// What may stand next to what. Cheap to share between threads.
#[derive(Clone)]
pub struct Model {
    pub rules: Rules,
    /// What each value is called in rules and messages: `#FBF2DC`, `corner 2`.
    pub names: Vec<String>,
    /// What one value is: "colour" or "tile".
    pub noun: &'static str,
    pub groups: Vec<Group>,
    pub ground: Option<Ground>,
    pub(crate) shapes: Option<Arc<Shapes>>,
    pub guide: Option<Arc<dyn Guide>>,
}

/// Several values that a rule may name at once: `terrain:Water`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    pub values: Vec<Value>,
}

/// The groups that are worth offering to people, each with the value to picture it by: the first that the fewest
/// other groups have.
pub fn offered(groups: &[Group]) -> Vec<(String, Value)> {
    let members = || groups.iter().flat_map(|group| &group.values).map(|&value| value as usize);
    let mut holders = vec![0; members().max().unwrap_or(0) + 1];
    members().for_each(|value| holders[value] += 1);
    // The bare name says the same.
    let worthy = groups.iter().filter(|group| !(group.name.starts_with("property:") && group.name.ends_with("=true")));
    worthy
        .filter_map(|it| Some((it.name.clone(), *it.values.iter().min_by_key(|&&value| holders[value as usize])?)))
        .collect()
}

impl Model {
    pub fn new(rules: Rules, names: Vec<String>, noun: &'static str) -> Self {
        Self { rules, names, noun, groups: Vec::new(), ground: None, shapes: None, guide: None }
    }

    pub fn values_named(&self, names: &[String]) -> Result<Vec<Value>> {
        values_named(&self.names, &self.groups, self.noun, names)
    }

    /// What a user's weights make of each value.
    pub fn factors(&self, rules: &MapRules) -> Result<Vec<f64>> {
        self.factors_of(rules.weights())
    }

    /// A value's own weight takes the place of an earlier one. That of a group comes on top.
    fn factors_of<'a>(&self, weights: impl Iterator<Item = &'a Weight>) -> Result<Vec<f64>> {
        let mut factors = vec![[1.0; 2]; self.names.len()];
        for Weight { name, factor } in weights {
            let is_own = self.names.iter().any(|known| goes_by(known, name));
            for value in self.values_named(std::slice::from_ref(name))? {
                let [own, of_groups] = &mut factors[value as usize];
                (*own, *of_groups) = if is_own { (*factor, *of_groups) } else { (*own, *of_groups * factor) };
            }
        }
        Ok(factors.into_iter().map(|[own, of_groups]| own * of_groups).collect())
    }

    /// The rules with a user's weights folded in. Growth uncovers a window one row or column at a
    /// time, so each of a window's cells carries the N-th root of its value's weight.
    pub(crate) fn weighted<'a>(&self, weights: impl Iterator<Item = &'a Weight>) -> Result<Rules> {
        let mut weights = weights.peekable();
        if weights.peek().is_none() {
            return Ok(self.rules.clone());
        }
        let root = |factor| libm::pow(factor, 1.0 / self.rules.window() as f64);
        let factors = Vec::from_iter(self.factors_of(weights)?.into_iter().map(root));
        let scaled = self.rules.weights().iter().enumerate().map(|(state, weight)| {
            let pattern = self.rules.pattern(state);
            pattern.iter().fold(*weight, |weight, &value| weight * factors[value as usize])
        });
        Ok(self.rules.with_weights(&scaled.collect::<Vec<_>>())?)
    }
}

/// The places among the `known` names of all that go by any of these `names`. A value's own name wins over a group's.
pub fn values_named(known: &[String], groups: &[Group], noun: &'static str, names: &[String]) -> Result<Vec<Value>> {
    let mut values = Vec::new();
    for name in names {
        let own = Vec::from_iter((0..).zip(known).filter(|(_, known)| goes_by(known, name)).map(|(value, _)| value));
        match group_named(groups, name) {
            _ if !own.is_empty() => values.extend(own),
            Some(group) => values.extend(&group.values),
            None => {
                let form = name.find(':').map(|colon| &name[..=colon]);
                let alike =
                    groups.iter().map(|it| it.name.clone()).filter(|it| form.is_some_and(|form| it.starts_with(form)));
                let alike = Vec::from_iter(alike);
                let choices = first_few(if alike.is_empty() { known } else { &alike }, 16);
                bail!("There is no {noun} {name} to grow with. Choose from {choices}.");
            }
        }
    }
    Ok(distinct(values))
}

fn group_named<'a>(groups: &'a [Group], name: &str) -> Option<&'a Group> {
    groups.iter().find(|it| it.name == name).or_else(|| groups.iter().find(|it| it.name.eq_ignore_ascii_case(name)))
}

/// A group may be named in any case, but its weight is looked up as the group spells it.
pub fn own_spelling<'a>(known: &[String], groups: &'a [Group], name: &'a str) -> &'a str {
    group_named(groups, name).filter(|_| !known.iter().any(|known| goes_by(known, name))).map_or(name, |it| &it.name)
}

/// The name that stands for all the variants of a tile: `corner` for `corner 0`, `corner 1`, …
pub fn family(name: &str) -> Option<&str> {
    name.rsplit_once(' ').filter(|(_, variant)| variant.parse::<u8>().is_ok()).map(|(family, _)| family)
}

/// Whether `name` in a rule means the value `known`.
pub fn goes_by(known: &str, name: &str) -> bool {
    known == name || family(known) == Some(name)
}
