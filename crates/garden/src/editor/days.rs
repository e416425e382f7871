//! Progress in the gardens of the day, which outlasts a tab: a day's challenge is played once.

use std::sync::Arc;

use document::sort::distinct;

use crate::format::ChallengeFile;
use crate::walk::Challenge;
use crate::{Day, Plan, Store};

const PREFIX: &str = "day/";
const DAYS_KEPT: usize = 31;

/// Gives the garden of a day the stored progress, if that has got further than its own.
pub(super) fn resume(store: &impl Store, plan: &mut Plan) {
    if let Some(stored) = further(store, plan) {
        Arc::make_mut(&mut plan.walk).challenge = Some(stored);
    }
}

/// Stores the progress in the garden of a day, unless another tab has got further.
pub(super) fn save(store: &mut impl Store, plan: &Plan) {
    let Some(challenge @ &Challenge { day: Some(day), steps: 1.., .. }) = plan.walk.challenge.as_ref() else { return };
    if further(store, plan).is_none() {
        store.set(&key(day), &serde_json::to_string(&ChallengeFile::from(challenge)).expect("plain data serialises"));
        let others = distinct(store.keys().into_iter().filter(|it| it.starts_with(PREFIX) && *it != key(day)));
        others.iter().rev().skip(DAYS_KEPT - 1).for_each(|old| store.remove(old));
    }
}

pub(super) fn is_unfinished(store: &impl Store, day: Day) -> bool {
    read(store, day).is_some_and(|file| !file.finished)
}

fn further(store: &impl Store, plan: &Plan) -> Option<Challenge> {
    let own = plan.walk.challenge.as_ref()?;
    let stored = read(store, own.day?)?.to_challenge(&plan.garden).ok()?;
    let progress = |it: &Challenge| (it.is_finished, it.guesses.len(), it.steps);
    (stored.questions == own.questions && progress(&stored) > progress(own)).then_some(stored)
}

fn read(store: &impl Store, day: Day) -> Option<ChallengeFile> {
    serde_json::from_str(&store.get(&key(day))?).ok()
}

fn key(day: Day) -> String {
    format!("{PREFIX}{day}")
}
