//! Carrying pins and rules over to another size or another source, and naming those that cannot come.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use document::words::{count, list, place};

use crate::{Document, Group, MapSource, Position, Settings, Value, goes_by};

/// An old name and a new one. A tile's variants are renamed with it.
pub type Renaming = (String, String);

/// Each method returns what no longer applies, in words.
impl<S: MapSource> Document<S> {
    /// A new size crops or extends the pins, at the right and at the bottom. The result stays as it is.
    pub fn set_settings(&mut self, mut settings: Settings) -> Result<Vec<String>> {
        settings.check()?;
        let (size, mut lost) = (settings.size(), Vec::new());
        if size != self.settings.size() {
            lost.extend(self.pins_in_words(|(x, y), _| x >= size.0 || y >= size.1));
            lost.extend(settings.rules.narrow(&|_| true, size));
            self.pins = Arc::new(self.pins.resized(size));
        }
        self.settings = settings;
        Ok(lost)
    }

    /// Changes to an edited version of the same source, whose values are known by their names.
    pub fn revise_source(&mut self, source: S, renaming: Option<&Renaming>) -> Vec<String> {
        let renamed = |name: &str| {
            let (old, new) = renaming.filter(|(old, _)| goes_by(name, old))?;
            Some(format!("{new}{}", &name[old.len()..]))
        };
        let old_rules = self.result.as_mut().map(|result| &mut result.settings.rules);
        for name in old_rules.into_iter().chain([&mut self.settings.rules]).flat_map(|rules| rules.names_mut()) {
            if let Some(new) = renamed(name).filter(|_| !source.names().iter().any(|known| goes_by(known, name))) {
                *name = new;
            }
        }
        let values = by_name(&source);
        let find = |name: &String| values.get(&**name).or_else(|| values.get(&*renamed(name)?)).copied();
        let moves = self.source.names().iter().map(find).collect();
        self.change_source(source, moves)
    }

    /// Changes to another source. A name means nothing there unless the art is the same too.
    pub(crate) fn replace_source(&mut self, source: S) -> Vec<String> {
        let (values, may_share) = (by_name(&source), source.may_share_values(&self.source));
        let find = |(old, name): (Value, &String)| {
            values.get(&**name).copied().filter(|&new| may_share && source.art(new) == self.source.art(old))
        };
        let moves = (0..).zip(self.source.names()).map(find).collect();
        self.result = None;
        self.change_source(source, moves)
    }

    /// `moves` has the new value of each old one.
    fn change_source(&mut self, source: S, moves: Vec<Option<Value>>) -> Vec<String> {
        let old = &self.source;
        let carried = |cell| source.cell(moves[old.value(cell)? as usize]?);
        let mut lost = Vec::from_iter(self.pins_in_words(|_, cell| carried(cell).is_none()));
        let is_named = |value: &Value, name: &str| {
            let is_in = |group: &Group| group.name.eq_ignore_ascii_case(name) && group.values.contains(value);
            goes_by(&source.names()[*value as usize], name) || source.groups().iter().any(is_in)
        };
        let known = |name: &str| moves.iter().flatten().any(|value| is_named(value, name));
        let size = self.settings.size();
        lost.extend(self.settings.rules.narrow(&known, size));
        self.pins = Arc::new(self.pins.map(carried));
        if let Some(result) = &mut self.result {
            result.cells = Arc::new(result.cells.map(|cell| carried(cell).or(S::CELLS_OUTLIVE_IT.then_some(cell))));
        }
        self.source = source;
        self.drop_blank_result();
        lost
    }

    /// "2 pins (sea 0 at column 3, row 2 and …)"
    fn pins_in_words(&self, is_meant: impl Fn(Position, S::Cell) -> bool) -> Option<String> {
        const NAMED: usize = 3;
        let meant = || self.pins.filled().filter(|&(at, cell)| is_meant(at, cell));
        let name = |cell| self.source.value(cell).map_or("", |value| &self.source.names()[value as usize]);
        let mut named: Vec<_> =
            meant().take(NAMED).map(|(at, cell)| format!("{} at {}", name(cell), place(at))).collect();
        let all = meant().count();
        named.extend((all > NAMED).then(|| format!("{} more", all - NAMED)));
        (all > 0).then(|| format!("{} ({})", count(all, "pin"), named.join("; ")))
    }
}

fn by_name<S: MapSource>(source: &S) -> HashMap<&str, Value> {
    source.names().iter().map(String::as_str).zip(0..).collect()
}

/// One sentence about what the methods above have returned.
pub fn no_longer_apply(lost: &[String]) -> Option<String> {
    (!lost.is_empty()).then(|| format!("Left out, because they no longer apply: {}.", list(lost)))
}
