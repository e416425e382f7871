//! Undo takes back one edit, and nothing else. The seed that is shown is the one that counts.

use garden::{Command, Guess, Material, Plan, Pos, Tool, Workspace};

use crate::support::{COURTYARD, PLIANT, drag, lived_in, opening, sample, size, stroke, walk_to_first_station};

fn paint(x: u16) -> Command {
    Command::Paint(Pos::new(x, 2), Material::Pond)
}

/// Walks to the first station and answers it, slides Truth and shows the route.
fn look_around(workspace: &mut Workspace) -> Plan {
    workspace.apply_now(Command::StartWalk);
    walk_to_first_station(workspace);
    for command in [Command::Guess(Guess::A), Command::SetTruth(0.6), Command::ShowRoute(true)] {
        workspace.apply_now(command);
    }
    workspace.plan().clone()
}

#[test]
fn undoing_an_edit_that_kept_the_garden_keeps_the_walk_the_guesses_and_the_view() {
    for (edit, leaves) in [(paint(0), true), (paint(0), false), (stroke(&[(1, 1)]), true), (stroke(&[(1, 1)]), false)] {
        let mut workspace = Workspace::new(3);
        let before = workspace.plan().clone();
        workspace.apply_now(Command::SelectTool(Tool::Freeze));
        workspace.apply_now(edit);
        let seen = look_around(&mut workspace);
        leaves.then(|| workspace.apply_now(Command::LeaveWalk));
        workspace.apply_now(Command::Undo);
        assert_eq!(*workspace.plan(), Plan { draft: before.draft, requests: before.requests, ..seen.clone() });
        workspace.apply_now(Command::Redo);
        assert_eq!(*workspace.plan(), seen);
    }
}

#[test]
fn a_garden_that_comes_back_brings_its_walk_and_leaves_the_view() {
    let mut workspace = Workspace::new(3);
    let first = look_around(&mut workspace);
    for command in [Command::LeaveWalk, Command::Regrow(4)] {
        workspace.apply_now(command);
    }
    let second = look_around(&mut workspace);
    for command in [Command::LeaveWalk, Command::SetTruth(0.1), Command::Undo] {
        workspace.apply_now(command);
    }
    assert_eq!(*workspace.plan(), Plan { truth: 0.1, ..first });
    workspace.apply_now(Command::Redo);
    assert_eq!(*workspace.plan(), Plan { truth: 0.1, ..second });
}

#[test]
fn undo_never_swaps_the_garden_under_a_walker() {
    let mut workspace = Workspace::new(3);
    workspace.apply_now(Command::Regrow(4));
    let seen = look_around(&mut workspace);
    workspace.apply_now(Command::Undo);
    assert_eq!((workspace.plan(), workspace.can_undo(), workspace.can_redo()), (&seen, true, false));
    assert!(workspace.notice().unwrap().contains("Leave the walk"));
}

#[test]
fn undoing_an_opened_plan_brings_back_the_old_view_too() {
    let mut workspace = Workspace::new(3);
    let before = workspace.plan().clone();
    workspace.apply_now(Command::Open(lived_in()));
    workspace.apply_now(Command::Undo);
    assert_eq!(*workspace.plan(), before);
}

#[test]
fn each_press_or_drag_on_the_draft_is_one_step() {
    let mut workspace = Workspace::new(3);
    let on = |x| Command::KeepPainting(Pos::new(x, 2), Material::Pond);
    // The last drag begins on a square that is pond already.
    for command in [paint(0), paint(1), on(2), paint(2), on(3), on(4)] {
        workspace.apply_now(command);
    }
    for row in ["WWWPP", "WPPPP", "PPPPP"] {
        workspace.apply_now(Command::Undo);
        assert_eq!(workspace.plan().draft.rows()[2], row);
    }
}

#[test]
fn a_typed_seed_is_that_of_the_next_growth_of_any_kind() {
    for growth in [Command::Grow(99), Command::Regrow(99), Command::Resize(size(8, 8))] {
        let mut workspace = Workspace::new(3);
        workspace.apply_now(Command::TypeSeed(7));
        workspace.apply_now(growth);
        assert_eq!((workspace.plan().garden.seed, workspace.seed()), (7, 7));
        workspace.apply_now(Command::Undo);
        assert_eq!(workspace.seed(), 3);
    }
}

#[test]
fn a_typed_seed_is_used_once_and_outlasts_an_edit() {
    let mut workspace = Workspace::new(3);
    workspace.apply_now(Command::TypeSeed(7));
    drag(&mut workspace, COURTYARD, &[(5, 4)]);
    let seeds = [vec![], vec![], vec![Command::TypeSeed(99)]].map(|typing| {
        typing.into_iter().chain([Command::Grow(workspace.seed() + 92)]).for_each(|it| workspace.apply_now(it));
        workspace.plan().garden.seed
    });
    assert_eq!(seeds, [7, 99, 99]);
}

#[test]
fn a_name_that_is_typed_letter_by_letter_is_one_step() {
    let mut workspace = Workspace::new(7);
    let name = |name: &str| Command::SetName(name.into());
    for command in [name("R"), name("Ro"), Command::SetLook(garden::Look::Snow), name("Roo"), name("Room")] {
        workspace.apply_now(command);
    }
    let undone = [(); 3].map(|()| {
        workspace.apply_now(Command::Undo);
        workspace.plan().name.clone()
    });
    assert_eq!(undone, [Some("Ro".into()), Some("Ro".into()), None]);
}

#[test]
fn undo_and_redo_return_exactly_through_every_kind_of_change() {
    let mut workspace = Workspace::new(9);
    let mut plans = vec![workspace.plan().clone()];
    let steps = [
        vec![Command::SelectTool(COURTYARD), stroke(&[(6, 6)])],
        vec![Command::SelectTool(Tool::Freeze), stroke(&[(1, 1)])],
        vec![Command::Regrow(4)],
        vec![Command::ClearPins],
        vec![Command::SetDraft(sample(PLIANT))],
        vec![Command::Paint(Pos::new(0, 0), Material::Terrace)],
        vec![Command::Grow(8)],
        vec![Command::Resize(size(5, 20))],
        vec![Command::Open(opening(size(6, 6), 1))],
    ];
    for step in steps {
        step.into_iter().for_each(|command| workspace.apply_now(command));
        assert_ne!(Some(workspace.plan()), plans.last());
        plans.push(workspace.plan().clone());
    }
    for plan in plans.iter().rev().skip(1) {
        workspace.apply_now(Command::Undo);
        assert_eq!(workspace.plan(), plan);
    }
    assert!(!workspace.can_undo());
    for plan in &plans[1..] {
        workspace.apply_now(Command::Redo);
        assert_eq!(workspace.plan(), plan);
    }
    assert!(!workspace.can_redo());
}
