//! One run, as its caller sees it.

use crate::constraint::Shares;
use crate::layout::Layout;
use crate::report::Observer;
use crate::search::{Preferences, Problem, Restriction, Search};
use crate::{Constraint, Error, Event, Grid, MAX_SIDE, Outcome, Progress, Rules, Settings, bits};

const MAX_BYTES: u64 = 1 << 30;

/// One run: say what you want, step or run it, and read the result.
///
/// Restrictions, preferences, weights and constraints come first. Adding one later sends the run back
/// to its beginning. Every method that takes a cell panics if it is not on the grid.
pub struct Solver(Box<Search>);

impl Solver {
    /// A run in which every cell has every option.
    pub fn new(rules: &Rules, grid: Grid, settings: Settings) -> Result<Self, Error> {
        settings.check()?;
        if ![grid.width(), grid.height()].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(Error::Size(grid.width(), grid.height()));
        }
        let layout = Layout::new(grid, rules.window()).ok_or(Error::SmallerThanWindow(rules.window()))?;
        let bytes = grid.cells() as u64 * Search::bytes_per_cell(rules);
        if bytes > MAX_BYTES {
            return Err(Error::Memory(bytes.div_ceil(1 << 20)));
        }
        let mut constraints: Vec<(_, Box<dyn Constraint>)> = Vec::new();
        if settings.steering > 0.0 {
            constraints.push((None, Box::new(Shares::new(settings.steering, &settings.shares))));
        }
        Ok(Self(Box::new(Search::new(Problem {
            rules: rules.clone(),
            layout,
            settings,
            restrictions: Vec::new(),
            constraints,
            preferences: Preferences::default(),
            cell_weights: Vec::new(),
        }))))
    }

    /// Lets some cells take only the states for which `allow` is true.
    pub fn restrict(&mut self, cells: impl IntoIterator<Item = usize>, tag: u32, allow: impl Fn(usize) -> bool) {
        self.add_restrictions(&mut cells.into_iter(), tag, &|state, _| allow(state));
    }

    /// Lets some cells show only the values for which `allow` is true. This makes pins and, with
    /// [`Grid::edge`], borders.
    pub fn restrict_values(&mut self, cells: impl IntoIterator<Item = usize>, tag: u32, allow: impl Fn(u32) -> bool) {
        self.add_restrictions(&mut cells.into_iter(), tag, &|_, value| allow(value));
    }

    fn add_restrictions(
        &mut self,
        cells: &mut dyn Iterator<Item = usize>,
        tag: u32,
        allow: &dyn Fn(usize, u32) -> bool,
    ) {
        let Problem { rules, layout, restrictions, .. } = self.amend();
        let mut by_place = vec![Vec::new(); layout.window * layout.window];
        for cell in cells {
            assert!(cell < layout.grid.cells(), "cell {cell} is not on the grid");
            by_place[layout.owner(cell).1].push(cell as u32);
        }
        for (place, cells) in by_place.into_iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
            let allowed = bits::collect(rules.states(), |state| allow(state, rules.pattern(state)[place]));
            restrictions.push(Restriction { tag, cells, allowed });
        }
    }

    /// Gives a cell this state if it can. Use it to change an earlier result as little as possible.
    pub fn prefer(&mut self, cell: usize, state: usize) {
        let slot = self.slot(cell);
        let Problem { layout, preferences, .. } = self.amend();
        preferences.states.resize(layout.grid.cells(), None);
        preferences.states[slot] = state.try_into().ok();
    }

    /// Gives each cell its value if it can: a choice takes an option that changes the fewest.
    pub fn prefer_values(&mut self, values: &[Option<u32>]) {
        let Problem { layout, preferences, .. } = self.amend();
        preferences.values = values.to_vec();
        preferences.values.resize(layout.grid.cells(), None);
    }

    /// Multiplies each state's weight by `factor(cell, state)`, so that weights vary across the map. The factors
    /// of several calls are multiplied, up to 10²⁰ in all.
    ///
    /// It is asked about a cell's options when that cell is chosen, so it takes no memory, and leaves the order of
    /// cells alone. It must give the same answer each time. A state with a factor of 0 or less is not drawn while
    /// there is another, but its neighbours may still force it: only [`restrict`](Self::restrict) bans.
    pub fn weigh(&mut self, factor: impl Fn(usize, usize) -> f64 + Send + 'static) {
        self.amend().cell_weights.push(Box::new(factor));
    }

    /// As [`weigh`](Self::weigh), with a `factor(cell, value)` for what a cell shows. An N × N pattern gets the
    /// Nth root of the product over its cells, as growth uncovers N of them at a time.
    pub fn weigh_values(&mut self, factor: impl Fn(usize, u32) -> f64 + Send + 'static) {
        let (rules, layout) = (self.0.problem.rules.clone(), self.0.problem.layout);
        self.weigh(move |slot, state| {
            let shown = layout.covered(slot).zip(rules.pattern(state));
            let product = shown.map(|(cell, &value)| factor(cell, value).max(0.0)).product();
            libm::pow(product, 1.0 / layout.window as f64)
        });
    }

    /// Adds a rule about the whole map.
    pub fn constrain(&mut self, tag: u32, rule: impl Constraint) {
        self.amend().constraints.push((Some(tag), Box::new(rule)));
    }

    fn amend(&mut self) -> &mut Problem {
        self.0.rewind();
        &mut self.0.problem
    }

    /// Runs to the end.
    pub fn run(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.step(u32::MAX) {
                return outcome;
            }
        }
    }

    /// Makes at most so many choices, and returns the outcome once there is one.
    ///
    /// It also returns after some milliseconds' worth of work, so a loop around it can draw or be
    /// cancelled. With 0 it does a part of what [`propagate`](Self::propagate) does.
    pub fn step(&mut self, choices: u32) -> Option<Outcome> {
        self.0.step(choices, &mut Observer(None))
    }

    /// As [`step`](Self::step), and tells `observer` what happens.
    pub fn step_observed(&mut self, choices: u32, observer: &mut dyn FnMut(Event)) -> Option<Outcome> {
        self.0.step(choices, &mut Observer(Some(observer)))
    }

    /// Removes every option that the restrictions, constraints and choices so far rule out, and makes no choice.
    /// There is an outcome if that alone solves the map, or shows that it cannot be solved.
    pub fn propagate(&mut self) -> Option<Outcome> {
        self.0.propagate(&mut Observer(None));
        self.0.outcome
    }

    /// The cell that the solver would choose next. `None` once the run has ended.
    pub fn next_cell(&mut self) -> Option<usize> {
        self.propagate();
        self.0.next_slot()
    }

    /// Makes the next choice for the solver, and tells `observer` of every option that it removes.
    ///
    /// Like any choice, it is taken back if it leads to a contradiction. Nothing happens unless
    /// `state` is one of several options of the cell.
    pub fn choose(&mut self, cell: usize, state: usize, observer: &mut dyn FnMut(Event)) -> Option<Outcome> {
        self.0.choose(self.slot(cell), state, &mut Observer(Some(observer)));
        self.0.outcome
    }

    /// As [`choose`](Self::choose), and several times as quick, since nobody is told.
    pub fn choose_unobserved(&mut self, cell: usize, state: usize) -> Option<Outcome> {
        self.0.choose(self.slot(cell), state, &mut Observer(None));
        self.0.outcome
    }

    /// On a solved map, grows the cells within `radius` columns and rows of `cell` again, and says whether they were kept.
    ///
    /// The map stays solved: the block goes back to what it was if no new one is found soon, or if `keep` refuses,
    /// which is given its cells with their new values. Preferences and weights for each cell do not count. Repeated over a
    /// plain map, it reaches rich maps that obey a [`Constraint`] which a free search cannot meet.
    pub fn regrow(
        &mut self,
        cell: usize,
        radius: usize,
        mut keep: impl FnMut(&[(usize, u32)]) -> bool,
        observer: &mut dyn FnMut(Event),
    ) -> bool {
        self.0.regrow(self.slot(cell), radius, &mut keep, &mut Observer(Some(observer)))
    }

    fn slot(&self, cell: usize) -> usize {
        let layout = &self.0.problem.layout;
        assert!(cell < layout.grid.cells(), "cell {cell} is not on the grid");
        layout.owner(cell).0
    }

    /// The states that a cell can still take, in rising order.
    pub fn options(&self, cell: usize) -> impl Iterator<Item = usize> {
        bits::members(self.0.wave.options(self.slot(cell)))
    }

    /// How many states a cell can still take.
    pub fn option_count(&self, cell: usize) -> usize {
        bits::count(self.0.wave.options(self.slot(cell)))
    }

    /// The value that a cell would show if it took this state.
    pub fn shows(&self, cell: usize, state: usize) -> u32 {
        let Problem { rules, layout, .. } = &self.0.problem;
        rules.pattern(state)[layout.owner(cell).1]
    }

    /// Every cell's state, where it has exactly one option.
    pub fn states(&self) -> Vec<Option<usize>> {
        (0..self.0.problem.layout.grid.cells()).map(|cell| self.0.wave.state(self.slot(cell))).collect()
    }

    /// Every cell's value, where it has exactly one option.
    pub fn values(&self) -> Vec<Option<u32>> {
        let Problem { rules, layout, .. } = &self.0.problem;
        let (wave, area, patterns) = (&self.0.wave, layout.window * layout.window, &rules.patterns.values[..]);
        let (layout, mut values) = (*layout, vec![None; layout.grid.cells()]);
        for (cell, value) in values.iter_mut().enumerate() {
            let (slot, place) = layout.owner(cell);
            *value = wave.state(slot).map(|state| patterns[state * area + place]);
        }
        values
    }

    /// How far the run has come.
    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    /// After [`Outcome::Impossible`], a few tags that provably cannot hold together, in rising
    /// order. None are named when the rules alone cannot fill the grid.
    pub fn culprits(&mut self) -> Vec<u32> {
        self.0.culprits()
    }

    /// After a failure, fills as many cells as it can, and leaves the others with no option.
    ///
    /// The filled cells obey their restrictions and fit their filled neighbours. Constraints may
    /// not hold.
    pub fn salvage(&mut self) {
        self.0.salvage();
    }
}
