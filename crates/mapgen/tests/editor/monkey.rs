//! Ten thousand commands, many of them senseless.

use mapgen::{Command, Phase, Speed};
use mapgen::{CommandKind as Kind, SourceCommandKind as SourceKind};
use strum::{IntoEnumIterator, VariantArray};

use crate::pixels::Dice;
use crate::random_edits::Monkey;
use crate::visit::Visit;

in_both!(no_command_breaks_the_work_its_undo_or_its_file);

/// True if it was the kind of command that makes a step. The matches name every kind, so a new command does not
/// compile until it is here.
fn act<S: Monkey>(visit: &mut Visit<S>, dice: &mut Dice) -> bool {
    let (document, seed) = (visit.document(), dice.below(99) as u32);
    if dice.below(10) < 3 {
        let kind = dice.one_of(&[SourceKind::VARIANTS, &[SourceKind::Revise; 3]].concat());
        let is_sent = S::any_edit(kind, &document, dice).map(|command| visit.change(command)).is_some();
        return is_sent && kind != SourceKind::SetView;
    }
    let (cells, continues) = (dice.places(), dice.below(4) == 0);
    let often = [[Kind::Configure; 8].as_slice(), &[Kind::Undo, Kind::Grow]].concat();
    let (command, is_step) = match dice.one_of(&[Kind::VARIANTS, &often].concat()) {
        Kind::Configure => {
            let groups = document.source().groups().iter().map(|group| &group.name);
            let names = Vec::from_iter(document.source().names().iter().take(40).chain(groups).cloned());
            (Command::Configure(dice.settings(document.settings().clone(), &names)), true)
        }
        Kind::SetSeed => (Command::SetSeed(dice.one_of(&[seed, u32::MAX])), true),
        Kind::ChooseBrush => (Command::ChooseBrush(seed % 5), false),
        Kind::Paint => (Command::Paint { cells, continues }, !continues),
        Kind::Erase => (Command::Erase { cells, continues }, !continues),
        Kind::Retract => (Command::Retract, false),
        Kind::ClearPins => (Command::ClearPins, true),
        Kind::Undo => (Command::Undo, false),
        Kind::Redo => (Command::Redo, false),
        Kind::BringBack => (Command::BringBack, true),
        Kind::CatchUp => (Command::CatchUp, false),
        Kind::Grow => (Command::Grow(seed), false),
        Kind::RegrowErased => (Command::RegrowErased(seed), false),
        Kind::PlayOrPause => (Command::PlayOrPause, false),
        Kind::Step => (Command::Step, false),
        Kind::Finish => (Command::Finish, false),
        Kind::Cancel => (Command::Cancel, false),
        Kind::SetSpeed => (Command::SetSpeed(dice.one_of(&Vec::from_iter(Speed::iter()))), false),
        Kind::Point => (Command::Point(cells.first().copied()), false),
        // The worker replies in every frame of a visit.
        Kind::Tick | Kind::Reply => (Command::Tick(dice.one_of(&[0.0, 16.0, 60_000.0])), false),
    };
    visit.send(command);
    is_step
}

fn no_command_breaks_the_work_its_undo_or_its_file<S: Monkey>() {
    let (mut dice, mut visit) = (Dice(2024), Visit::<S>::grown());
    let (mut steps, mut results) = (0, 0);
    for turn in 0..10_000 {
        let (mut before, could_redo) = (visit.document(), visit.editor.status().can_redo);
        let is_step = act(&mut visit, &mut dice);
        let after = visit.document();
        // Undo leaves the view alone, even one that came with a file.
        before.view = after.view.clone();
        if is_step && after != before {
            steps += 1;
            if dice.below(4) == 0 {
                visit.send(Command::Retract);
                assert_eq!((visit.document(), visit.editor.status().can_redo), (before, could_redo), "turn {turn}");
            } else {
                assert_eq!(visit.send(Command::Undo).document(), before, "turn {turn}");
                assert_eq!(visit.send(Command::Redo).document(), after, "turn {turn}");
            }
        }
        let was_running = visit.phase() == Phase::Running;
        let mut phase = visit.frame().phase();
        if phase == Phase::Running && dice.flip() {
            // Watched to its end, a hopeless search takes minutes.
            phase = visit.send(Command::Finish).wait();
        }
        let document = visit.document();
        if was_running && phase == Phase::Done {
            let cells = &document.result().unwrap().cells;
            assert!(document.is_complete() && document.outdated().is_none(), "turn {turn}");
            assert!(document.pins().filled().all(|(at, pin)| cells[at] == Some(pin)), "turn {turn}");
            S::verify(&document);
            results += 1;
        }
        assert_eq!(visit.editor.on_screen().shown().size(), visit.editor.status().size, "turn {turn}");
        assert_eq!(visit.reloaded().document(), document, "turn {turn}");
    }
    assert!(steps > 2_000 && results > 200, "only {steps} steps and {results} results");
}
