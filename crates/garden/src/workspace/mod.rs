//! The current plan with its history, and the one way to change it.

mod command;
mod edits;
mod growing;
mod job;
mod path;
mod stroke;
mod tools;
mod undo;
mod walking;

use std::collections::VecDeque;
use std::mem::replace;

pub use command::{Command, CommandKind, Tool};
use document::History;
use edits::{Effect, PendingEdit};
pub use job::{Job, JobResult};
pub use stroke::{Preview, trace};
use undo::Step;

use crate::{Advice, IllusionSet, PRESETS, Plan, Pos, Preset, Refusal, Sample, Side, Size};

#[derive(Clone, Debug)]
pub struct Workspace {
    plan: Plan,
    history: History<Step>,
    /// How many plans have been opened.
    opened: u32,
    /// The drag over the draft has its step in the history.
    is_painting: bool,
    /// The last step was a new name, which arrives letter by letter and is undone as a whole.
    is_naming: bool,
    typed_seed: Option<u32>,

    tool: Tool,
    cursor: Pos,
    keyboard_stroke: Vec<Pos>,
    inspected: Option<Pos>,
    is_walking: bool,
    study: Option<usize>,
    /// The steps that are left of the way to a chosen room.
    way: VecDeque<Side>,

    running: Option<Job>,
    waiting: VecDeque<PendingEdit>,
    last_ticket: u32,

    refusal: Option<Refusal>,
    advice: Option<Advice>,
    /// What accepting the offer of either would do.
    offered: Option<Effect>,
    notice: Option<String>,
    changed: Vec<Pos>,
}

impl Workspace {
    /// Opens on the first preset at the default size, with every illusion.
    pub fn new(seed: u32) -> Workspace {
        let plan = Plan::grow(PRESETS[0].sample, Size::default(), seed).expect("every preset grows");
        Workspace::from_plan(plan.with_illusions(IllusionSet::All))
    }

    pub fn from_plan(plan: Plan) -> Workspace {
        Workspace {
            cursor: plan.garden.entrance(),
            plan,
            history: History::default(),
            opened: 0,
            is_painting: false,
            is_naming: false,
            typed_seed: None,
            tool: Tool::default(),
            keyboard_stroke: Vec::new(),
            inspected: None,
            is_walking: false,
            study: None,
            way: VecDeque::new(),
            running: None,
            waiting: VecDeque::new(),
            last_ticket: 0,
            refusal: None,
            offered: None,
            notice: None,
            advice: None,
            changed: Vec::new(),
        }
    }

    /// Does what can be done at once. If it returns a job, run it and apply [`Command::Finish`] with its result.
    #[must_use = "the workspace stays busy until the job's result comes back"]
    pub fn apply(&mut self, command: Command) -> Option<Job> {
        match command {
            Command::Grow(fresh) => {
                let seed = self.typed_seed.unwrap_or(fresh);
                return self.ask(PendingEdit::Grow {
                    sample: self.plan.draft,
                    seed,
                    is_exact: self.sets_turns_aside(),
                });
            }
            Command::Regrow(fresh) => return self.ask(PendingEdit::Regrow(self.typed_seed.unwrap_or(fresh))),
            Command::Resize(size) => return self.ask(PendingEdit::Resize(size, self.typed_seed)),
            Command::SetTurns(turns) => return self.ask(PendingEdit::SetTurns(turns, self.plan.draft, self.seed())),
            Command::ClearPins => return self.ask(PendingEdit::ClearPins),
            Command::Stroke(points) => return self.drag(&points),
            Command::ApplyAtCursor => return self.apply_at_cursor(),
            Command::AcceptOffer => return self.accept_offer(),
            Command::Finish(result) => return self.finish(result),
            Command::Cancel => self.cancel(),

            Command::Paint(at, material) => self.set_draft(self.plan.draft.with(at, material), false),
            Command::KeepPainting(at, material) => self.set_draft(self.plan.draft.with(at, material), true),
            Command::SetDraft(draft) => self.set_draft(draft, false),
            Command::TypeSeed(seed) => self.typed_seed = Some(seed),
            Command::SelectTool(tool) => self.select_tool(tool),
            Command::MoveCursor(side) => self.move_cursor(side),
            Command::DrawFromCursor(side) => self.draw_from_cursor(side),
            Command::Undo if self.is_busy() => self.cancel(),
            Command::Undo if self.can_undo() => self.undo(),
            Command::Redo if self.can_redo() => self.redo(),
            Command::Undo | Command::Redo => {}
            Command::Open(opened) => {
                self.cancel();
                self.typed_seed = None;
                self.commit(opened);
                self.opened += 1;
            }
            Command::Dismiss => self.dismiss(),
            Command::Escape => self.escape(),
            Command::SetName(name) => self.rename(&name),
            Command::SetLook(look) => self.restyle(|plan| plan.look = look),
            Command::SetIllusions(illusions) => self.restyle(|plan| plan.set_illusions(illusions)),
            Command::SetTruth(truth) => self.plan.set_truth(truth),
            Command::ShowRoute(show) => self.plan.show_route = show,

            Command::StartWalk => self.set_walking(true),
            Command::LeaveWalk => self.set_walking(false),
            Command::RestartWalk => self.restart_walk(),
            Command::StartChallenge(seed) => self.start_challenge(seed),
            Command::NewChallenge(seed) => self.new_challenge(seed),
            Command::LeaveChallenge => self.leave_challenge(),
            Command::Step(side) => self.step(side),
            Command::GoTo(goal) => self.go_to(goal),
            Command::GoOn => self.go_on(),
            Command::AskTheWay => self.ask_the_way(),
            Command::OpenStudy(station) => self.open_study(station),
            Command::CloseStudy => self.study = None,
            Command::Guess(guess) => self.guess(guess),
        }
        None
    }

    /// Applies a command, and runs any job on this thread.
    pub fn apply_now(&mut self, command: Command) {
        let mut next = self.apply(command);
        while let Some(job) = next {
            next = self.apply(Command::Finish(job.run(&mut |_| ())));
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The seed that has been typed for the next growth, or else the garden's.
    pub fn seed(&self) -> u32 {
        self.typed_seed.unwrap_or(self.plan.garden.seed)
    }

    /// Whether the draft will grow with Turn and mirror.
    pub fn turns(&self) -> bool {
        self.plan.turns && !self.sets_turns_aside()
    }

    /// Presets are painted for the exact rule, so choosing another one switches Turn and mirror off.
    fn sets_turns_aside(&self) -> bool {
        let Plan { turns, draft, draft_from_preset, sample, .. } = &self.plan;
        *turns && draft != sample && (*draft_from_preset || Preset::of(draft).is_some())
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// A remark on the last command, where the garden alone would not show what happened.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Set when the garden that has just grown is wallpaper or has lost what was painted, or when an edit
    /// has changed far more than it would with Turn and mirror.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The tiles that differ since the plan last changed, if that was by an edit.
    pub fn changed(&self) -> &[Pos] {
        &self.changed
    }

    fn set_draft(&mut self, draft: Sample, continues: bool) {
        self.is_painting &= continues;
        if draft != self.plan.draft {
            if !replace(&mut self.is_painting, true) {
                self.remember();
            }
            self.plan.draft_from_preset = self.sets_turns_aside() && draft != self.plan.sample;
            self.plan.draft = draft;
            self.clear_messages();
        }
    }

    fn rename(&mut self, name: &str) {
        let mut next = self.plan.clone();
        next.set_name(name);
        if next != self.plan {
            if !self.is_naming {
                self.remember();
            }
            self.show(next);
            self.is_naming = true;
        }
    }

    /// Makes a change that needs no solver, as a step of the history if it changes anything.
    fn restyle(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut next = self.plan.clone();
        change(&mut next);
        if next != self.plan {
            self.commit(next);
        }
    }

    /// Makes `next` the plan, as one step of the history.
    fn commit(&mut self, next: Plan) {
        self.remember();
        self.show(next);
    }

    /// Changes the plan, and puts away whatever pointed into the old one.
    fn show(&mut self, plan: Plan) {
        let old = replace(&mut self.plan, plan);
        if self.plan.garden.size != old.garden.size {
            self.cursor = self.plan.garden.entrance();
            self.inspected = None;
            self.keyboard_stroke.clear();
        }
        (self.is_painting, self.is_naming) = (false, false);
        self.changed.clear();
        self.way.clear();
        self.study = self.study.filter(|_| self.plan.walk == old.walk);
        self.clear_messages();
    }

    fn clear_messages(&mut self) {
        (self.refusal, self.advice, self.offered, self.notice) = (None, None, None, None);
    }
}
