//! How a job is put to the solver.

use std::collections::VecDeque;

use anyhow::Result;
use solver::{Amount, Conflict, Connected, Event, Heuristic, Outcome, Rules, Side, Solver};
use strum::IntoEnumIterator;

use crate::area::{Area, cells_by_value};
use crate::open_ground::Joining;
use crate::pass::Pass;
use crate::quota::{Quota, first_clash};
use crate::rework::{Rework, Start};
use crate::rules::RuleKind;
use crate::unsolved::{GROUND, KEPT, PINS};
use crate::{Edge, Grid, Job, Model, Position, Value};

/// A solver that is ready for its first step.
pub(crate) struct Prepared {
    pub solver: Solver,
    pub rules: Rules,
    /// What each of the solver's tags stands for.
    pub demands: Vec<Demand>,
    /// Counts that do not add up, in words.
    pub clash: Option<String>,
    /// Whether wider holes might succeed where this fails.
    pub can_loosen: bool,
    rework: Option<Rework>,
}

impl Prepared {
    /// Makes at most `steps` choices or, once a map that is to be reworked is solved, regrows a few of its blocks.
    pub fn step(&mut self, steps: u32, observer: Option<&mut dyn FnMut(Event)>) -> Option<Outcome> {
        const BLOCKS_AT_ONCE: u32 = 16;
        let mut ignore = |_| ();
        let (outcome, observer) = match observer {
            Some(observer) => (self.solver.step_observed(steps, observer)?, observer),
            None => (self.solver.step(steps)?, &mut ignore as &mut dyn FnMut(Event)),
        };
        let (Some(rework), Outcome::Solved) = (&mut self.rework, outcome) else { return Some(outcome) };
        let has_region = (0..steps.min(BLOCKS_AT_ONCE)).find_map(|_| rework.step(&mut self.solver, observer))?;
        Some(if has_region { Outcome::Solved } else { Outcome::OutOfBudget(Conflict { cell: 0, tag: None }) })
    }
}

pub(crate) struct Demand {
    pub words: String,
    /// A count fails over the whole output, so the cell that the solver blames means nothing.
    pub is_count: bool,
}

/// A solver that is being told what is wanted.
pub(crate) struct Setup<'a> {
    pub model: &'a Model,
    pub job: &'a Job,
    pub solver: Solver,
    /// They are added up before any search.
    pub quotas: Vec<Quota>,
    /// Whether a weight of 0 is a demand with a tag, and not part of the solver's rules.
    pub tags_bans: bool,
    pub joining: Joining,
    pass: Pass,
    /// The cells that stay in this pass.
    kept: Option<&'a Grid<Value>>,
    demands: Vec<Demand>,
    rework: Option<Rework>,
}

impl Setup<'_> {
    /// A tag for the solver, by which a failure is traced to these words.
    pub fn tag(&mut self, words: impl Into<String>) -> u32 {
        self.demands.push(Demand { words: words.into(), is_count: false });
        self.demands.len() as u32 - 1
    }

    pub fn count(&mut self, words: String, amount: Amount) {
        self.solver.constrain(self.demands.len() as u32, amount);
        self.demands.push(Demand { words, is_count: true });
    }

    /// Asks for `values` to be `connected`, in `least` cells or more.
    pub fn connect(&mut self, words: String, connected: Connected, values: &[Value], least: usize) {
        if let Pass::Reworked(start) = self.pass {
            let rework =
                Rework::new(start, Area::of_output(&self.job.settings), values.to_vec(), least, self.job.settings.seed);
            let rework = self.rework.insert(rework);
            match start {
                Start::Plain => rework.favour_a_field(&mut self.solver, &self.model.rules),
                Start::InPieces(_) => return,
            }
        } else {
            self.count(words.clone(), Amount::at_least(values, least));
        }
        let tag = self.tag(words);
        self.solver.constrain(tag, connected);
    }

    /// What a cell is pinned to, or kept as.
    pub fn given(&self, at: Position) -> Option<Value> {
        self.job.start.iter().chain(self.kept).find_map(|grid| grid.get(at))
    }

    fn pin(&mut self, grid: &Grid<Value>, demand: &str) {
        let tag = self.tag(demand);
        for (value, cells) in cells_by_value(grid) {
            self.solver.restrict_values(cells, tag, |shown| shown == value);
        }
    }

    fn follow_guide(&mut self) -> Result<()> {
        let (Model { guide: Some(guide), rules, .. }, Job { settings, .. }) = (self.model, self.job) else {
            return Ok(());
        };
        let given = Grid::from_fn(settings.width, settings.height, |x, y| self.given((x, y)));
        let draft = guide.draft(self.model, settings, &given)?;
        // A state is much quicker to look for than a value.
        if (0..rules.states()).all(|state| rules.pattern(state) == [state as Value]) {
            draft.filled().for_each(|((x, y), value)| self.solver.prefer(y * draft.width + x, value as usize));
        } else {
            self.solver.prefer_values(&draft.cells);
        }
        Ok(())
    }

    /// Keeps the walkable values off each edge that is neither wrapped nor given a border.
    fn fence(&mut self) -> Result<()> {
        let (rules, wrap) = (&self.job.settings.rules, self.job.settings.wrap);
        let (walkable, tag) = (self.model.values_named(&rules.connect().names)?, self.tag("a fence"));
        for edge in Edge::iter().filter(|&edge| !wrap[(edge as usize + 1) % 2] && rules.border(edge).is_empty()) {
            self.solver.restrict_values(self.job.shape().edge(edge.side()), tag, |value| !walkable.contains(&value));
        }
        Ok(())
    }
}

impl Job {
    pub(crate) fn prepare(&self, model: &Model, pass: Pass, joining: Joining) -> Result<Prepared> {
        self.settings.check()?;
        let tags_bans = pass == Pass::Blaming;
        let rules = model.weighted(self.settings.rules.weights().filter(|weight| weight.factor > 0.0 || !tags_bans))?;
        let kept = self.kept.as_ref().and_then(|kept| match pass {
            Pass::Widened(slack) => Some(widen_holes(&kept.grid, self.shape(), slack)),
            _ => (!kept.loosely).then(|| kept.grid.clone()),
        });
        let can_loosen = matches!(pass, Pass::Widened(slack) if slack < self.settings.width + self.settings.height)
            && kept.as_ref().is_some_and(|kept| !kept.is_blank());
        let mut search = self.search(pass).effort(pass.effort());
        if can_loosen {
            search = search.attempts(1);
        }
        let solver = Solver::new(&rules, self.shape(), search)?;
        let mut setup = Setup {
            model,
            job: self,
            solver,
            quotas: Vec::new(),
            tags_bans,
            joining,
            pass,
            kept: kept.as_ref(),
            demands: Vec::new(),
            rework: None,
        };
        if let Some(ground) = &model.ground {
            let tag = setup.tag(GROUND);
            ground.anchor(&mut setup.solver, &model.rules, &self.settings, tag);
        }
        self.start.iter().for_each(|start| setup.pin(start, PINS));
        kept.iter().for_each(|kept| setup.pin(kept, KEPT));
        self.settings.rules.iter().try_for_each(|rule| rule.apply(&mut setup))?;
        let clash = first_clash(&setup.quotas, model.names.len(), self.shape().cells());
        if let Some(clash) = &clash {
            // A rule that fails at once, so that the run ends as any other impossible one does.
            setup.count(clash.clone(), Amount::at_least(&[], 1));
        }
        match pass {
            Pass::Fenced => setup.fence()?,
            Pass::Guided | Pass::Widened(_) if clash.is_none() => setup.follow_guide()?,
            _ => {}
        }
        model.shapes.iter().for_each(|shapes| shapes.steer(&mut setup.solver, &rules, model, &self.settings));
        Ok(Prepared { solver: setup.solver, rules, demands: setup.demands, clash, can_loosen, rework: setup.rework })
    }

    fn search(&self, pass: Pass) -> solver::Settings {
        let crate::Settings { seed, heuristic, strategy, .. } = self.settings;
        let heuristic = if matches!(pass, Pass::Rows(_)) { Heuristic::Scanline } else { heuristic };
        let search = solver::Settings::new(pass.seed(seed)).heuristic(heuristic).strategy(strategy);
        let Some(tuning) = &self.tuning else { return search };
        let ([start, min, max], [depth, cost, entropy]) = (tuning.temperature, tuning.ranking);
        let search = search.temperature(start, min, max).ranking(depth, cost, entropy).plateau(tuning.plateau);
        search.follow_shares(tuning.follow_shares.0, &tuning.follow_shares.1)
    }
}

/// Empties every cell within `reach` steps of an empty one.
fn widen_holes(grid: &Grid<Value>, shape: solver::Grid, reach: usize) -> Grid<Value> {
    let mut widened = grid.clone();
    let holes = (0..grid.cells.len()).filter(|&cell| grid.cells[cell].is_none());
    let mut queue: VecDeque<_> = holes.map(|cell| (cell, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front().filter(|&(_, distance)| distance < reach) {
        for next in Side::ALL.into_iter().filter_map(|side| shape.neighbour(cell, side)) {
            if widened.cells[next].take().is_some() {
                queue.push_back((next, distance + 1));
            }
        }
    }
    widened
}
