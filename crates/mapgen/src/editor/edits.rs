//! The commands that change the document, each as one undo step.

use anyhow::Result;

use super::{Editor, Effect, Revision, State, When};
use crate::carry::no_longer_apply;
use crate::{Document, Grid, MapSource, Position, Regrow, Settings};

impl<S: MapSource> Editor<S> {
    /// A copy of the document, to change and then to [`Self::commit`]. It begins a step unless it `continues` one.
    pub(super) fn draft(&mut self, continues: bool) -> Document<S> {
        if !continues {
            (self.before_step, self.step_notice) = (None, None);
            self.history.settle();
        }
        self.document().clone()
    }

    /// Takes a draft, and stops any run. False if nothing has changed, which makes no step.
    pub(super) fn commit(&mut self, draft: Document<S>) -> bool {
        let Document { source, pins, .. } = self.document();
        if draft == *self.document() {
            return false;
        }
        if self.before_step.is_none() {
            let art = if draft.source == *source { 0 } else { source.pixel_count() };
            self.history.record(self.state.clone(), pins.cells.len() + art);
            self.before_step = Some(self.state.clone());
        }
        self.stop_run();
        self.state.document = draft;
        true
    }

    /// Tells of the step that was just made. If it cost the user something, that is offered back.
    fn report(&mut self, note: Option<String>, is_costly: bool, lost: &[String]) {
        // What was lost goes by the titles that it had.
        let legend = || self.before_step.as_ref().unwrap_or(&self.state).document.source.legend();
        let left_out = no_longer_apply(lost).map(|words| legend().titled(&words));
        let words = Vec::from_iter(note.into_iter().chain(left_out)).join(" ");
        if is_costly || !lost.is_empty() {
            let words = format!("{words} Undo brings them back.");
            (self.offered, self.step_notice) = (self.before_step.clone(), Some(words.clone()));
            self.effects.push(Effect::Offer(words));
        } else if !words.is_empty() {
            self.effects.push(Effect::Tell(words));
        }
    }

    fn regrow(&mut self, when: When) {
        match when {
            When::Never => return,
            When::Now => self.start(Regrow::Everything, true),
            When::Soon => self.start_soon(),
            When::AtCatchUp => {}
        }
        (self.state.due, self.keeps_seed) = (Some(Regrow::Everything), true);
    }

    /// Settings that were in force already are grown again only if it `insists`, or if the result is not theirs.
    pub(super) fn configure(&mut self, settings: Settings, insists: bool) -> Result<()> {
        let mut draft = self.draft(false);
        let lost = draft.set_settings(settings)?;
        if self.commit(draft) {
            self.report(None, false, &lost);
            self.regrow(When::Now);
        } else if insists || self.document().outdated().is_some() {
            self.grow_as_step(Regrow::Everything, self.document().settings.seed, true);
            self.keeps_seed = true;
        }
        Ok(())
    }

    pub(super) fn set_options(&mut self, options: S::Options, continues: bool) -> Result<()> {
        let mut draft = self.draft(continues);
        draft.set_options(options)?;
        if self.commit(draft) {
            self.regrow(When::Now);
        }
        Ok(())
    }

    pub(super) fn paint(&mut self, cells: &[Position], continues: bool) {
        let mut draft = self.draft(continues);
        draft.paint(cells, draft.source.cell(self.brush).expect("the brush follows the source"));
        if self.commit(draft) {
            self.state.due = self.state.due.max(Some(Regrow::AroundHoles));
        }
    }

    pub(super) fn erase(&mut self, cells: &[Position], continues: bool) {
        let mut draft = self.draft(continues);
        draft.erase(cells);
        if self.commit(draft) {
            self.state.due = None;
        }
    }

    pub(super) fn clear_pins(&mut self) {
        let mut draft = self.draft(false);
        // Pins that could not be met leave holes.
        let left_holes = draft.failure().is_some() || (draft.shown().is_full() && !draft.is_complete());
        draft.clear_pins();
        if self.commit(draft) {
            self.state.due = self.state.due.max(left_holes.then_some(Regrow::AroundHoles));
            self.catch_up(true);
        }
    }

    pub(super) fn start_from(&mut self, pins: &Grid<S::Cell>, when: When, note: Option<String>) -> Result<()> {
        let mut draft = self.draft(false);
        let lost = draft.start_from(pins)?;
        self.switch_to(State { document: draft, due: None });
        self.report(note, false, &lost);
        self.regrow(when);
        Ok(())
    }

    pub(super) fn revise(&mut self, Revision { source, renaming, regrow, note, continues }: Revision<S>) {
        let (mut draft, was_running) = (self.draft(continues), self.run.is_some());
        if let Some(result) = &mut draft.result {
            result.source_changed |= regrow != When::Never && source != draft.source;
        }
        let lost = draft.revise_source(source, renaming.as_ref());
        if self.commit(draft) {
            self.report(note, false, &lost);
            if regrow == When::Never && was_running {
                self.catch_up(true);
            }
            self.regrow(regrow);
        }
    }

    pub(super) fn replace(&mut self, Document { source, options, settings, .. }: Document<S>) -> Result<()> {
        let mut draft = self.draft(false);
        let is_costly = !draft.source.is_example() && draft.source != source;
        let is_another = draft.source.title() != source.title();
        let mut lost = draft.replace_source(source);
        draft.options = options;
        if is_another {
            lost.extend(draft.set_settings(Settings { rules: draft.settings.rules.clone(), ..settings })?);
        }
        self.switch_to(State { document: draft, due: Some(Regrow::Everything) });
        self.report(is_costly.then(|| S::REPLACED.to_owned()), is_costly, &lost);
        self.catch_up(false);
        Ok(())
    }

    pub(super) fn open_work(&mut self, document: Document<S>, name: &str) {
        let is_costly = self.draft(false) != document;
        self.switch_to(State::opened(document));
        let replaced = if is_costly { " in place of the source and the map that were here" } else { "" };
        self.report(Some(format!("Opened {name}{replaced}.")), is_costly, &[]);
        self.catch_up(false);
    }

    pub(super) fn adopt(&mut self, document: Document<S>) {
        let document = Document { view: self.draft(false).view, ..document };
        let due = (document.result().is_none() || document.outdated().is_some()).then_some(Regrow::Everything);
        self.keeps_seed = false;
        self.switch_to(State { document, due });
        self.catch_up(true);
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(offered) = self.offered.take() {
            self.draft(false);
            self.switch_to(offered);
            self.catch_up(true);
        }
    }

    fn switch_to(&mut self, State { document, due }: State<S>) {
        self.commit(document);
        self.stop_run();
        self.state.due = due;
        self.effects.extend([Effect::Dismiss, Effect::Fit]);
    }
}
