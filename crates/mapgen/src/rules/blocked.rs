//! Values that cannot be walked on. Nearly all the other cells must be one region.

use anyhow::Result;
use document::words::list;
use serde::{Deserialize, Serialize};

use super::{MapRules, Rule, RuleKind, with_name};
use crate::open_ground::REACHABLE;
use crate::setup::Setup;
use crate::{Model, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blocked {
    pub names: Vec<String>,
}

impl RuleKind for Blocked {
    fn words(&self) -> String {
        format!("open ground in one region, blocked by {}", list(&self.names))
    }

    fn names_mut(&mut self) -> &mut [String] {
        &mut self.names
    }

    fn replaces(&self, older: &Rule) -> bool {
        matches!(older, Rule::Blocked(_))
    }

    fn is_void(&self) -> bool {
        self.names.is_empty()
    }

    fn apply(&self, setup: &mut Setup) -> Result<()> {
        let (open, cells) = (setup.model.open_values(&setup.job.settings.rules)?, setup.job.shape().cells());
        let least = libm::ceil(setup.model.rules.share(&open) * cells as f64 / 2.0 / REACHABLE) as usize;
        setup.count(self.words(), solver::Amount::at_least(&open, least.max(1)));
        setup.join_open_ground(self.words(), &open);
        Ok(())
    }

    fn narrow(&mut self, known: &dyn Fn(&str) -> bool, _: (usize, usize)) -> bool {
        self.names.retain(|name| known(name));
        !self.is_void()
    }
}

impl MapRules {
    pub fn blocked(&self) -> &[String] {
        let names = self.iter().find_map(|rule| if let Rule::Blocked(it) = rule { Some(&it.names[..]) } else { None });
        names.unwrap_or_default()
    }

    pub fn set_blocked(&mut self, name: &str, is_blocked: bool) {
        self.set(Blocked { names: with_name(self.blocked(), name, is_blocked) });
    }
}

impl Model {
    /// All that are not blocked.
    pub fn open_values(&self, rules: &MapRules) -> Result<Vec<Value>> {
        let blocked = self.values_named(rules.blocked())?;
        Ok((0..self.names.len() as Value).filter(|value| blocked.binary_search(value).is_err()).collect())
    }
}
