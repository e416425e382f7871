//! Random commands, in any order and with jobs that finish late or never.

use std::sync::Arc;

use garden::{
    Command, CommandKind as Kind, Day, Editor, Guess, IllusionSet, Job, Look, PRESETS, Plan, Pos, Side, Stores, Tool,
    Workspace,
};
use strum::VariantArray;

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::storage::{QUOTA, Storage};
use crate::support::{opening, size};

/// Edits and walks take many commands to get anywhere.
fn weight(kind: Kind) -> usize {
    match kind {
        Kind::Stroke => 12,
        Kind::Step | Kind::GoOn => 8,
        Kind::SelectTool => 6,
        Kind::GoTo | Kind::AcceptOffer | Kind::StartWalk | Kind::Guess => 3,
        Kind::Grow | Kind::Regrow | Kind::Undo | Kind::DrawFromCursor | Kind::ApplyAtCursor => 2,
        _ => 1,
    }
}

/// The match names every kind, so a new command does not compile until it is here.
fn any_command(chance: &mut Chance, workspace: &Workspace, jobs: &mut Vec<Job>) -> Command {
    if let Some(job) = jobs.pop_if(|_| chance.below(4) > 0) {
        return Command::Finish(job.run(&mut |_| ()));
    }
    let plan = workspace.plan();
    let (material, side) = (chance.material(), chance.pick(&Side::ALL));
    let square = Pos::new(chance.below(5), chance.below(5));
    let tools = [Tool::Inspect, Tool::Pin(material), Tool::Pin(material), Tool::DrawPath, Tool::Erase, Tool::Freeze];
    let kinds = Vec::from_iter(Kind::VARIANTS.iter().flat_map(|&kind| vec![kind; weight(kind)]));
    match chance.pick(&kinds) {
        Kind::Paint => Command::Paint(square, material),
        Kind::KeepPainting => Command::KeepPainting(square, material),
        Kind::SetDraft => Command::SetDraft(chance.pick(&PRESETS).sample),
        Kind::SetTurns => Command::SetTurns(chance.below(2) == 0),
        Kind::TypeSeed => Command::TypeSeed(chance.pick(&[0, u32::MAX])),
        Kind::Grow => Command::Grow(chance.seed()),
        Kind::Regrow => Command::Regrow(chance.seed()),
        Kind::Resize => Command::Resize(size((4 + chance.below(8)).into(), (4 + chance.below(6)).into())),

        Kind::SelectTool => Command::SelectTool(chance.pick(&tools)),
        Kind::Stroke => {
            let (x, y) = chance.cell(plan.garden.size);
            let points = chance.below(4);
            let mut near = |at: u16| f64::from(at) + f64::from(chance.below(50)) / 10.0 - 2.0;
            Command::Stroke((0..points).map(|_| (near(x), near(y))).collect())
        }
        Kind::MoveCursor => Command::MoveCursor(side),
        Kind::ApplyAtCursor => Command::ApplyAtCursor,
        Kind::DrawFromCursor => Command::DrawFromCursor(side),
        Kind::ClearPins => Command::ClearPins,
        Kind::Undo => Command::Undo,
        Kind::Redo => Command::Redo,
        Kind::AcceptOffer => Command::AcceptOffer,
        Kind::Dismiss => Command::Dismiss,
        Kind::Escape => Command::Escape,

        Kind::SetName => Command::SetName(chance.pick(&["", " <Ours>\n", "🌳"]).repeat(chance.pick(&[1, 200]))),
        Kind::SetLook => Command::SetLook(chance.pick(Look::VARIANTS)),
        Kind::SetIllusions => Command::SetIllusions(chance.pick(IllusionSet::VARIANTS)),
        Kind::SetTruth => Command::SetTruth(chance.pick(&[f64::NAN, -1.0, 0.123_456, 1.0 / 3.0, f64::INFINITY])),
        Kind::ShowRoute => Command::ShowRoute(!plan.show_route),

        Kind::StartWalk => Command::StartWalk,
        Kind::LeaveWalk => Command::LeaveWalk,
        Kind::RestartWalk => Command::RestartWalk,
        Kind::StartChallenge => Command::StartChallenge(chance.seed()),
        Kind::NewChallenge => Command::NewChallenge(chance.seed()),
        Kind::LeaveChallenge => Command::LeaveChallenge,
        Kind::Step => Command::Step(side),
        Kind::GoTo if chance.below(4) == 0 => Command::GoTo(Pos::new(chance.below(14), chance.below(11))),
        Kind::GoTo => Command::GoTo(plan.notebook().entries.last().unwrap().station.at),
        Kind::GoOn => Command::GoOn,
        Kind::AskTheWay => Command::AskTheWay,
        Kind::OpenStudy => Command::OpenStudy(chance.below(9).into()),
        Kind::CloseStudy => Command::CloseStudy,
        Kind::Guess => Command::Guess(chance.pick(&Guess::ALL)),

        Kind::Open => Command::Open(Plan::from_link(&plan.to_link()).unwrap()),
        // The oldest job, which may have been cancelled long ago.
        Kind::Finish if !jobs.is_empty() => Command::Finish(jobs.remove(0).run(&mut |_| ())),
        Kind::Finish | Kind::Cancel => Command::Cancel,
    }
}

fn assert_sound(workspace: &Workspace) {
    let plan = workspace.plan();
    assert_kept(plan);
    let marked = workspace.refusal().iter().flat_map(|refusal| refusal.cells.clone()).collect::<Vec<_>>();
    let pointers = [
        &[workspace.cursor()],
        workspace.inspected().as_slice(),
        workspace.keyboard_stroke(),
        &marked,
        workspace.changed(),
    ]
    .concat();
    assert!(pointers.iter().all(|&pos| plan.garden.size.contains(pos)));
    assert!(workspace.refusal().is_none_or(|refusal| !refusal.message.contains("final check")));
    assert!(workspace.study().is_none_or(|station| plan.notebook().entries[station].station.reached));
}

#[test]
fn twelve_thousand_random_commands_break_no_promise() {
    let (mut chance, mut workspace) = (Chance::new(2024), Workspace::new(0));
    let mut jobs: Vec<Job> = Vec::new();
    let (mut gardens, mut refusals) = (0, 0);
    for _ in 0..12_000 {
        let command = any_command(&mut chance, &workspace, &mut jobs);
        if matches!(command, Command::AcceptOffer)
            && !workspace.is_busy()
            && workspace.refusal().is_some_and(|it| it.offer.is_some())
        {
            let mut accepted = workspace.clone();
            accepted.apply_now(Command::AcceptOffer);
            assert_eq!(accepted.refusal(), None, "after {:?}", workspace.refusal());
        }
        let is_history = matches!(command, Command::Undo | Command::Redo);
        let travels = is_history || matches!(command, Command::Open(_));
        let changes_figures = matches!(command, Command::SetIllusions(_));
        let (before, was_busy) = (workspace.plan().clone(), workspace.is_busy());
        jobs.extend(workspace.apply(command));
        assert_sound(&workspace);
        refusals += usize::from(workspace.refusal().is_some());

        let after = workspace.plan();
        if *after != before {
            assert_eq!(Plan::from_json(after.to_json().as_bytes()).as_ref(), Ok(after));
        }
        if is_history && Arc::ptr_eq(&before.garden, &after.garden) {
            assert_eq!((&after.walk, after.truth, after.show_route), (&before.walk, before.truth, before.show_route));
        }
        if !travels && (after.garden != before.garden || after.requests != before.requests) {
            gardens += 1;
            let mut still_frozen = before.requests.frozen.intersection(&after.requests.frozen);
            assert!(
                after.garden.size != before.garden.size
                    || changes_figures
                    || still_frozen.all(|&pos| after.garden[pos] == before.garden[pos])
            );
            // A job's end may let several waiting changes through, each of them a step of its own.
            let mut rewound = workspace.clone();
            rewound.apply_now(Command::Cancel);
            rewound.apply_now(Command::LeaveWalk);
            let mut steps = 0;
            while *rewound.plan() != before {
                assert!(rewound.can_undo() && (was_busy || steps == 0));
                rewound.apply_now(Command::Undo);
                steps += 1;
            }
            (0..steps).for_each(|_| rewound.apply_now(Command::Redo));
            assert_eq!(rewound.plan(), after);
        }
    }
    assert!(gardens > 500 && refusals > 100, "{gardens} changes and {refusals} refusals");
}

#[test]
fn no_link_visit_or_reload_loses_the_owners_garden() {
    let stores = Stores { tab: Storage::new(QUOTA), browser: Storage::new(QUOTA) };
    let (mut chance, mut editor) = (Chance::new(7), Editor::open(stores.clone(), "", 1).0);
    let day = Day::new(2026, 3, 1).unwrap().link();
    let mut links = vec![String::new(), day, opening(size(8, 6), 3).to_link(), editor.share()[..40].to_owned()];
    let (mut own, mut left, mut jobs) = (editor.workspace().plan().clone(), None, Vec::new());
    let (mut homecomings, mut reloads) = (0, 0);
    for step in 0..2_000 {
        let (before, was_visiting) = (editor.workspace().plan().clone(), editor.is_visiting());
        let link = links[chance.below(links.len() as u16) as usize].clone();
        match chance.below(60) {
            0 => links.push(editor.share()),
            1 => left = editor.follow_link(&link).ok().flatten().or(left),
            2 => left = editor.follow_address(&link).ok().flatten().or(left),
            3 | 4 => left = editor.go_home().or(left),
            5 => left = left.and_then(|visit| editor.return_to(visit)),
            6 => {
                assert_eq!(editor.adopt(), was_visiting.then_some(own), "step {step}");
                own = before.clone();
            }
            7 => {
                assert_eq!(editor.open_plan(opening(size(6, 5), step)), own, "step {step}");
                own = opening(size(6, 5), step);
            }
            8 | 9 => {
                let was_walking = editor.workspace().is_walking();
                editor.save();
                (editor, jobs) = (Editor::open(stores.clone(), editor.address(), step).0, Vec::new());
                assert_eq!((editor.is_visiting(), editor.workspace().is_walking()), (was_visiting, was_walking));
                assert_eq!(editor.workspace().plan(), &before, "step {step}");
                reloads += 1;
            }
            _ => {
                let command = any_command(&mut chance, editor.workspace(), &mut jobs);
                jobs.extend(editor.apply(command));
                if !was_visiting {
                    own = editor.workspace().plan().clone();
                }
            }
        }
        assert_sound(editor.workspace());
        if !editor.is_visiting() {
            assert_eq!(editor.workspace().plan(), &own, "step {step}");
            homecomings += usize::from(was_visiting);
        }
    }
    assert!(homecomings > 20 && reloads > 40, "{homecomings} homecomings and {reloads} reloads");
}
