use crate::observer::Chance;
use crate::ruler::{drawn_difference, tolerance};
use illusions::Illusion;
use illusions::lab::{
    Command, CommandKind as Kind, FreePlay, Lab, Lesson, NAME_LIMIT, NOTCHES, Pool, Reading, Record, Screen, Session,
    StorageUpdate, Strength, View, class_plot, message, to_csv,
};
use std::collections::BTreeMap;
use strum::VariantArray;

/// A measurement takes many commands to finish.
fn weight(kind: Kind) -> usize {
    match kind {
        Kind::Confirm => 60,
        Kind::Set | Kind::Nudge | Kind::Show => 26,
        Kind::Pool => 14,
        Kind::Choose | Kind::Start | Kind::Undo | Kind::Remove | Kind::Name | Kind::Adjust => 8,
        Kind::Follow | Kind::Forget => 1,
        _ => 2,
    }
}

/// The match names every kind, so a new command does not compile until it is here. What would come from storage, or
/// from the button of a notice, comes from `earlier`: the Lab as it was a while ago.
fn any_command(chance: &mut Chance, lab: &Lab, earlier: &Lab, step: u32) -> Command {
    let record = lab.records().get(chance.below(4) as usize);
    let id = record.map(Record::id).unwrap_or_default();
    let illusion = Illusion::all().nth(chance.below(12) as usize).unwrap();
    let trials = earlier.session().or(earlier.stopped()).cloned();
    let kinds = Vec::from_iter(Kind::VARIANTS.iter().flat_map(|&kind| vec![kind; weight(kind)]));
    let command = match kinds[chance.below(kinds.len() as u32) as usize] {
        Kind::Choose => Some(Command::Choose(illusion)),
        Kind::Show => {
            let screens = [Screen::Welcome, Screen::FreePlay, Screen::Lesson, Screen::Class];
            Some(Command::Show(screens.into_iter().nth(chance.below(7) as usize).unwrap_or(Screen::Result(id))))
        }
        Kind::Start => Some(Command::Start { seed: chance.below(u32::MAX) }),
        Kind::Follow => {
            let lesson = Lesson { illusion, strengths: lab.view().planned.clone() };
            Some(Command::Follow { lesson, seed: step * 10 })
        }
        Kind::Plan => lab.view().planned.toggled(Strength::QUARTERS[chance.below(5) as usize]).map(Command::Plan),
        Kind::Pool => {
            let mut pool = lab.pool().clone();
            match chance.below(4) {
                0 => _ = pool.add(Reading::of_text(&message(record.cloned().as_slice()))),
                1 => _ = pool.add(Reading::of_file("all.csv", str::from_utf8(&to_csv(lab.records())).unwrap())),
                2 => _ = pool.remove(|entry| entry.code.effect() > 0.0),
                _ => pool.hides_names ^= true,
            }
            Some(Command::Pool(pool))
        }
        Kind::Resume => trials.map(Command::Resume),
        Kind::Set => Some(Command::Set(chance.below(260) as i32 - 30)),
        Kind::Nudge => Some(Command::Nudge([i32::MIN, -10, -1, 1, 10, i32::MAX][chance.below(6) as usize])),
        Kind::Confirm => Some(Command::Confirm { now: format!("{step:05}") }),
        Kind::Undo => Some(Command::Undo),
        Kind::Stop => Some(Command::Stop),
        Kind::Name => {
            let name = ["", "=A1", "\"<b>\0", "🌳 é "][chance.below(4) as usize];
            Some(Command::Name(name.repeat(chance.below(40) as usize)))
        }
        Kind::Remove => Some(Command::Remove),
        Kind::Restore => earlier.records().first().cloned().map(Command::Restore),
        Kind::Adjust => {
            let [strength, difference] = [(); 2].map(|()| {
                let notch = f64::from(chance.below(101));
                [f64::NAN, f64::INFINITY, -1e9, notch / 100.0, notch / 5.0][chance.below(5) as usize]
            });
            let (swapped, revealed) = (step.is_multiple_of(2), step.is_multiple_of(3));
            Some(Command::Adjust(FreePlay { strength, difference, swapped, revealed }))
        }
        Kind::Load => earlier.records().first().cloned().map(Command::Load),
        Kind::LoadPool => Some(Command::LoadPool(earlier.pool().clone())),
        Kind::LoadTrials => trials.map(Command::LoadTrials),
        Kind::Forget => Some(Command::Forget(id)),
        Kind::Reopen => Some(Command::Reopen(earlier.view().clone())),
    };
    command.unwrap_or(Command::Show(Screen::Welcome))
}

#[test]
fn ten_thousand_random_commands_break_no_promise() {
    let (mut chance, mut lab, mut storage) = (Chance::new(1), Lab::default(), BTreeMap::new());
    let (mut finished, mut undone, mut stored_pool) = (0, 0, Pool::default());
    let mut earlier = lab.clone();
    for step in 0..10_000 {
        if step % 150 == 0 {
            earlier = lab.clone();
        }
        let (command, before) = (any_command(&mut chance, &lab, &earlier, step), lab.clone());
        match (&lab.apply(command.clone()), &command) {
            (Some(StorageUpdate::Save(records)), _) => storage.extend(records.iter().map(|it| (it.id(), it.to_json()))),
            (Some(StorageUpdate::SavePool), _) => {
                stored_pool = Pool::from_json(&lab.pool().to_json()).unwrap();
                let groups = lab.pool().groups_to_show(lab.view().illusion);
                let dots = class_plot(&groups, None).to_svg().matches(r#"class="pupil""#).count();
                assert_eq!(dots, groups.iter().map(|group| group.entries.len()).sum::<usize>());
            }
            (Some(StorageUpdate::Delete(id)), _) | (None, Command::Forget(id)) => _ = storage.remove(id),
            (None, Command::Load(record)) => _ = storage.insert(record.id(), record.to_json()),
            (None, Command::LoadPool(pool)) => stored_pool = pool.clone(),
            (None, _) => {}
        }

        let reopened: Vec<_> = storage.values().rev().map(|text| Record::from_json(text).unwrap()).collect();
        assert_eq!(reopened, lab.records(), "step {step}");
        assert_eq!(&stored_pool, lab.pool(), "step {step}");
        assert!(lab.pool().entries().len() <= finished, "step {step} counts a measurement twice");
        let (view, illusion) = (lab.view(), lab.view().illusion);
        assert_eq!(matches!(view.screen, Screen::Result(_)), lab.result().is_some());
        assert_eq!(&View::from_json(&view.to_json()).unwrap(), view, "step {step}");
        match illusion.adjustment() {
            Some(_) if view == before.view() => {}
            Some(it) => {
                assert!(drawn_difference(&view.free_play().figure(illusion)).abs() <= it.reach + tolerance(illusion))
            }
            None => assert!(matches!(view.screen, Screen::FreePlay | Screen::Class) && lab.session().is_none()),
        }
        if let Some(session) = lab.session() {
            assert!(session.trial().notch <= NOTCHES && session.figure().illusion == illusion);
            assert_eq!(&Session::from_json(&session.to_json()).unwrap(), session, "step {step}");
        }
        if let Some(record) = lab.result() {
            let estimate = record.estimate();
            assert!(estimate.low <= estimate.effect && estimate.effect <= estimate.high);
            assert!(record.illusion() == illusion && record.name.chars().count() <= NAME_LIMIT);
        }

        let is_confirm = matches!(command, Command::Confirm { .. });
        if is_confirm && lab.records().len() > before.records().len() {
            finished += 1;
        } else if command == Command::Stop && before.session().is_some_and(|session| !session.has_begun()) {
            assert_eq!(lab.stopped(), before.stopped(), "step {step}");
        } else if (is_confirm || matches!(command, Command::Remove | Command::Stop)) && lab != before {
            let mut copy = lab.clone();
            copy.apply(Command::Undo);
            assert_eq!(copy, before, "step {step}");
            undone += 1;
        } else if matches!(command, Command::Pool(_)) && lab.pool().entries() != before.pool().entries() {
            let mut copy = lab.clone();
            copy.apply(Command::Undo);
            assert_eq!(copy.pool(), before.pool(), "step {step}");
        }
    }
    assert!(finished > 20 && undone > 500, "{finished} measurements, {undone} undone");
}
