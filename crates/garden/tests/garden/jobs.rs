//! Growth as a job: which ones the page runs itself, and what happens while a worker has one.

use garden::{Command, JobResult, PRESETS, Tool, Workspace};

use crate::chance::Chance;
use crate::support::{PLAIN, POND, opening, sample, size, stroke, workspace};

/// Applies `command`, and says whether its job, if it has one, was quick. Either way the result must be the same.
fn is_quick(workspace: &mut Workspace, command: Command) -> Option<bool> {
    let job = workspace.apply(command)?;
    let (quick, full) = (job.run_if_quick(), job.run(&mut |_| ()));
    let bytes = |result: &JobResult| postcard::to_stdvec(result).unwrap();
    assert!(quick.iter().all(|quick| bytes(quick) == bytes(&full)), "{job:?}");
    workspace.apply_now(Command::Finish(full));
    Some(quick.is_some())
}

#[test]
fn a_quick_result_is_the_one_that_a_worker_would_give() {
    let (mut chance, mut counts) = (Chance::new(5), [0; 2]);
    for round in 0..48 {
        let draft = [PRESETS[round / 4].sample, chance.blobs(), chance.blobs(), chance.sample(10)][round % 4];
        let mut workspace = Workspace::new(0);
        let (pin, size) = (Tool::Pin(chance.pick(&Vec::from_iter(draft.materials()))), size(12, 9));
        for command in [
            Command::SetDraft(draft),
            Command::Grow(chance.seed()),
            Command::SelectTool(pin),
            stroke(&[chance.cell(size)]),
            Command::SelectTool(Tool::DrawPath),
            stroke(&chance.path(size, 4)),
            Command::Regrow(chance.seed()),
        ] {
            is_quick(&mut workspace, command).inspect(|&is_quick| counts[usize::from(is_quick)] += 1);
        }
    }
    assert!(counts[0] > 50 && counts[1] > 50, "{counts:?}");
}

#[test]
fn a_large_garden_a_refusal_and_advice_are_left_to_a_worker() {
    let mut workspace = Workspace::from_plan(opening(size(8, 8), 0));
    assert_eq!(is_quick(&mut workspace, Command::Resize(size(21, 20))), Some(false));
    assert_eq!(is_quick(&mut workspace, Command::Resize(size(12, 9))), Some(true));
    workspace.apply_now(Command::SelectTool(POND));
    assert_eq!(is_quick(&mut workspace, stroke(&[(11, 0)])), Some(false));
    workspace.apply_now(Command::SetDraft(sample("CPPPP/CPPPP/CPPPP/CPPPP/CPPPP")));
    assert_eq!((is_quick(&mut workspace, Command::Grow(3)), workspace.advice().is_some()), (Some(false), true));
}

#[test]
fn changes_wait_for_a_running_job_and_keep_their_own_tool() {
    let mut workspace = workspace(PLAIN, 0);
    let first = workspace.apply(Command::Regrow(1)).unwrap();
    for command in [Command::SelectTool(Tool::DrawPath), stroke(&[(0, 0), (11, 0)]), Command::SelectTool(Tool::Erase)] {
        assert!(workspace.apply(command).is_none());
    }
    let sent: garden::Job = postcard::from_bytes(&postcard::to_stdvec(&first).unwrap()).unwrap();
    let outcome = postcard::from_bytes(&postcard::to_stdvec(&sent.run(&mut |_| ())).unwrap()).unwrap();
    workspace.apply_now(Command::Finish(outcome));
    assert_eq!(
        (workspace.plan().garden.seed, workspace.plan().requests.pins.len(), workspace.is_busy()),
        (1, 12, false)
    );
}

#[test]
fn a_cancelled_job_changes_nothing_when_it_finishes_late() {
    for cancel in [Command::Cancel, Command::Undo] {
        let mut workspace = Workspace::new(0);
        let before = workspace.plan().clone();
        let cancelled = workspace.apply(Command::Regrow(1)).unwrap();
        workspace.apply_now(cancel);
        assert!(workspace.apply(Command::Regrow(2)).is_some());
        workspace.apply_now(Command::Finish(cancelled.run(&mut |_| ())));
        assert!(workspace.is_busy());
        assert_eq!(*workspace.plan(), before);
    }
}

#[test]
fn progress_only_rises() {
    let job = Workspace::new(0).apply(Command::Resize(size(40, 40))).unwrap();
    let mut heard = Vec::new();
    job.run(&mut |done| heard.push(done));
    assert!(heard.len() > 20 && heard.is_sorted() && heard[0] > 0.0 && heard[heard.len() - 1] <= 1.0, "{heard:?}");
}
