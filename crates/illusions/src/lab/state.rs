//! The Lab of one tab, and what each command does to it.

use super::{Command, Lesson, Pool, Record, Screen, Session, StorageUpdate, View};
use crate::Illusion;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lab {
    pub(super) view: View,
    /// The trials under way, which hide the view's screen.
    pub(super) session: Option<Session>,
    /// Newest first.
    pub(super) records: Vec<Record>,
    /// Trials that were left unfinished on an earlier visit, at most one for each illusion.
    unfinished: Vec<Session>,
    pool: Pool,
    pub(super) history: Vec<Edit>,
}

/// A step that can be undone, with what there was before it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Renamed(Vec<Record>),
    Removed(Record),
    Stopped(Session),
    Pooled(Pool),
}

impl Lab {
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// The latest trials of the chosen illusion that were stopped, and can be resumed.
    pub fn stopped(&self) -> Option<&Session> {
        let stopped = self.history.iter().rev().filter_map(|edit| match edit {
            Edit::Stopped(session) => Some(session),
            _ => None,
        });
        stopped.chain(&self.unfinished).find(|session| session.illusion() == self.view.illusion)
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn apply(&mut self, command: Command) -> Option<StorageUpdate> {
        let illusion = self.view.illusion;
        match (command, &mut self.session) {
            (Command::Load(record), _) => self.insert(record),
            (Command::Forget(id), _) => {
                // Undo would bring back what another tab has removed.
                let names_it = |edit: &Edit| matches!(edit, Edit::Renamed(all) if all.iter().any(|it| it.id() == id));
                self.history.retain(|edit| !names_it(edit));
                self.forget(&id);
            }
            (Command::LoadTrials(session), _) => {
                self.unfinished.retain(|other| other.illusion() != session.illusion());
                self.unfinished.push(session);
            }
            (Command::LoadPool(pool), _) => {
                // Undo would take away what another tab has added.
                self.history.retain(|edit| !matches!(edit, Edit::Pooled(_)));
                self.pool = pool;
            }
            (Command::Follow { lesson, seed }, _) => self.follow(lesson, seed),

            (Command::Set(notch), Some(session)) => session.set(notch),
            (Command::Nudge(by), Some(session)) => session.set(by.saturating_add(session.trial().notch.into())),
            (Command::Confirm { now }, Some(session)) => {
                let record = session.confirm(now)?;
                // The next strength follows at once, since a result on show would sway it.
                self.session = session.next_part();
                return self.add(record);
            }
            (Command::Undo, Some(session)) => session.back(),
            (Command::Stop, _) => self.stop(),
            (Command::Set(_) | Command::Nudge(_) | Command::Confirm { .. }, _) | (_, Some(_)) => {}

            (Command::Choose(chosen), _) => self.choose(chosen),
            (Command::Show(Screen::Result(id)), _) => self.show(self.find(&id)?.illusion, Screen::Result(id)),
            (Command::Show(screen), _) => self.show(illusion, screen),
            (Command::Reopen(view), _) => {
                self.view = View { illusion, screen: self.view.screen.clone(), ..view.clone() };
                if view.may_trouble_eyes() {
                    return None;
                }
                self.show(view.illusion, Screen::Welcome);
                return self.apply(Command::Show(view.screen));
            }
            (Command::Start { seed }, _) => self.resume(Session::new(self.view.lesson(), 0, seed)?),
            (Command::Plan(strengths), _) => self.view.planned = strengths,
            (Command::Pool(pool), _) => {
                let before = std::mem::replace(&mut self.pool, pool);
                if (&before.entries, &before.problems) != (&self.pool.entries, &self.pool.problems) {
                    self.history.push(Edit::Pooled(before));
                }
                return self.save_pool();
            }
            (Command::Resume(session), _) => self.resume(session),
            (Command::Adjust(settings), _) => {
                _ = self.view.free_play.insert(illusion, settings.within_limits(illusion))
            }
            (Command::Name(name), _) => return self.rename(&name),
            (Command::Remove, _) => return self.remove(),
            (Command::Restore(record), _) => {
                self.history.retain(|edit| !matches!(edit, Edit::Removed(removed) if *removed == record));
                return self.save(vec![record]);
            }
            (Command::Undo, _) => match self.history.pop()? {
                Edit::Renamed(records) => return self.save(records),
                Edit::Removed(record) => return self.save(vec![record]),
                // Undo must not bring names back onto a projector.
                Edit::Pooled(pool) => {
                    self.pool = Pool { hides_names: self.pool.hides_names, ..pool };
                    return self.save_pool();
                }
                Edit::Stopped(session) => self.resume(session),
            },
        }
        None
    }

    /// An illusion with nothing to adjust has only free play.
    pub(super) fn show(&mut self, illusion: Illusion, screen: Screen) {
        self.view.illusion = illusion;
        self.view.screen =
            if illusion.adjustment().is_some() || screen == Screen::Class { screen } else { Screen::FreePlay };
    }

    fn choose(&mut self, chosen: Illusion) {
        self.view.followed.take_if(|lesson| lesson.illusion != chosen);
        let screen = match self.view.screen {
            Screen::FreePlay | Screen::Lesson => self.view.screen.clone(),
            Screen::Class if self.pool.groups().any(|group| group.illusion == chosen) => Screen::Class,
            _ => Screen::Welcome,
        };
        self.show(chosen, screen);
    }

    /// A figure that troubles some eyes waits until the pupil has read the caution.
    fn follow(&mut self, lesson: Lesson, seed: u32) {
        self.view.followed = Some(lesson.clone());
        if self.session.as_ref().is_some_and(|session| session.lesson == lesson) {
            return;
        }
        self.stop();
        self.show(lesson.illusion, Screen::Welcome);
        if lesson.illusion.wording().caution.is_none() {
            let begun = self.stopped().filter(|session| session.lesson == lesson).cloned();
            begun.or_else(|| Session::new(lesson, 0, seed)).into_iter().for_each(|session| self.resume(session));
        }
    }

    /// Untouched trials are no loss, and must not hide others that were stopped before them.
    fn stop(&mut self) {
        self.history.extend(self.session.take().filter(Session::has_begun).map(Edit::Stopped));
    }

    fn resume(&mut self, session: Session) {
        self.history.retain(|edit| !matches!(edit, Edit::Stopped(stopped) if *stopped == session));
        self.unfinished.retain(|unfinished| *unfinished != session);
        self.show(session.illusion(), Screen::Welcome);
        self.session = Some(session);
    }

    fn save_pool(&mut self) -> Option<StorageUpdate> {
        self.view.screen = Screen::Class;
        Some(StorageUpdate::SavePool)
    }
}
