//! The challenge, as simulated players meet it.

use std::collections::BTreeSet;

use garden::{ASKING_STEPS, Command, Ending, Guess, IllusionSet, PRESETS, Plan, Sight, Workspace};
use illusions::Figure;
use illusions::lab::FreePlay;
use serde_json::{Value, json};

use crate::chance::Chance;
use crate::support::{
    ALL_STATIONS, PLAIN, any_garden, challenge, ending, go_to, is_wrong, opening, play, sample, size,
};

fn sees_truly(figure: Figure) -> Guess {
    figure.answer()
}

/// What is seen by an eye that the context shifts by `bias`, as a share of the illusion's reach.
fn appearance(figure: Figure, bias: f64) -> Guess {
    let seen = figure.difference / FreePlay::reach(figure.illusion) - bias;
    Figure { difference: if seen.abs() < 0.04 { 0.0 } else { seen }, ..figure }.answer()
}

fn played(seed: u32, player: impl FnMut(Figure) -> Guess) -> Workspace {
    let mut workspace = challenge(any_garden(seed), seed);
    play(&mut workspace, ALL_STATIONS, player);
    workspace
}

#[test]
fn only_seeing_truly_beats_chance() {
    let starts = Vec::from_iter((0..96).map(|seed| challenge(any_garden(seed), seed)));
    let share_right = |name: &str, player: &mut dyn FnMut(Figure) -> Guess| {
        let mut right = 0;
        for mut workspace in starts.iter().cloned() {
            play(&mut workspace, ALL_STATIONS, &mut *player);
            right += ending(&workspace).score.right();
        }
        let share = right as f64 / (7 * starts.len()) as f64;
        println!("{name}: {share:.2}");
        share
    };
    let mut chance = Chance::new(1);
    let without_sight = [
        share_right("always the same", &mut |_| Guess::Same),
        share_right("always A", &mut |_| Guess::A),
        share_right("always B", &mut |_| Guess::B),
        share_right("guesses", &mut |_| chance.pick(&Guess::ALL)),
        share_right("gives in to the context", &mut |figure| appearance(figure, 9.0)),
        share_right("defies the context", &mut |figure| appearance(figure, 9.0).opposite()),
    ];
    assert!(without_sight.iter().all(|share| (0.27..0.40).contains(share)), "{without_sight:?}");
    assert!(share_right("picks the opposite of what it sees", &mut |figure| appearance(figure, 0.3).opposite()) < 0.4);
    assert!(share_right("believes what it sees", &mut |figure| appearance(figure, 0.3)) < 0.7);
    assert_eq!(share_right("sees truly", &mut sees_truly), 1.0);
}

#[test]
fn the_way_leads_through_most_of_the_garden_past_real_figures() {
    let (mut visited, mut seen, mut kinds, mut steps) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for seed in 0..60 {
        let workspace = played(seed, sees_truly);
        let (plan, notebook) = (workspace.plan(), workspace.plan().notebook());
        assert_eq!(notebook.entries.len(), 7);
        assert!(notebook.entries.iter().all(|it| plan.garden.stands_by(it.station.at, it.figure.illusion)));
        let sight = plan.walk_view().sight;
        let in_sight = plan.garden.rooms().filter(|&pos| sight[plan.garden.size.index(pos)] != Sight::Hidden);
        seen.push(100 * in_sight.count() / notebook.rooms);
        visited.push(100 * notebook.rooms_visited / notebook.rooms);
        kinds.push(BTreeSet::from_iter(notebook.entries.iter().map(|it| it.figure.illusion)).len());
        steps.push(ending(&workspace).score.steps as usize);
    }
    let [visited, seen, kinds, steps] = [visited, seen, kinds, steps].map(|mut all| {
        all.sort();
        [all[0], all[30], all[59]]
    });
    println!("least, median, most: visited {visited:?} %, seen {seen:?} %, kinds {kinds:?}, steps {steps:?}");
    assert!(visited[1] > 60 && seen[0] > 66 && kinds[1] >= 6);
}

#[test]
fn differences_narrow_after_right_answers_and_only_then() {
    let mut differences = 0;
    for seed in 0..6 {
        let (mut width, mut chance) = (0.56, Chance::new(seed.into()));
        played(seed, |figure| {
            if figure.difference != 0.0 {
                assert!((figure.difference.abs() / FreePlay::reach(figure.illusion) - width).abs() < 1e-9);
                differences += 1;
            }
            let guess = chance.pick(&[sees_truly, is_wrong])(figure);
            width *= if guess == figure.answer() { 0.75 } else { 1.0 };
            guess
        });
    }
    assert!(differences > 20);
}

#[test]
fn a_right_answer_lights_the_way_and_a_wrong_one_does_not() {
    let mut right = challenge(any_garden(0), 0);
    let mut wrong = right.clone();
    play(&mut right, 1, sees_truly);
    play(&mut wrong, 1, is_wrong);
    wrong.apply_now(Command::Guess(wrong.plan().notebook().entries[0].figure.answer()));
    let (lit, dark, next) = (right.plan().walk_view(), wrong.plan().walk_view(), right.plan().notebook().entries[1]);
    assert_eq!((lit.lights[0], lit.lights.last()), (lit.stations[0].at, Some(&next.station.at)));
    assert_eq!((lit.lights.len() as u32, lit.stations.len()), (next.steps_away + 1, 2));
    assert!(right.plan().describe_room().contains(", lit."));
    assert_eq!((dark.lights.len(), dark.stations.len(), dark.stations[0].missed), (0, 1, true));
    assert_eq!(wrong.plan().known_way(next.station.at), None);

    let steps = |workspace: &Workspace| workspace.plan().notebook().challenge.unwrap().steps;
    for _ in 0..2 {
        wrong.apply_now(Command::AskTheWay);
        assert_eq!(
            (wrong.plan().walk_view().lights, steps(&wrong)),
            (lit.lights.clone(), steps(&right) + ASKING_STEPS)
        );
    }
}

#[test]
fn the_ending_tells_the_finest_difference_and_the_worst_error_but_its_line_tells_neither() {
    let mut workspace = played(3, sees_truly);
    let (Ending { score, worst }, entries) = (ending(&workspace), workspace.plan().notebook().entries);
    let last = entries.iter().rfind(|it| it.figure.difference != 0.0).unwrap().figure;
    assert_eq!((score.detour(), worst, score.finest.unwrap().0), (0, None, last.illusion));
    assert!((score.finest.unwrap().1 - last.difference.abs()).abs() < 0.001);
    let line = format!("Illusion Garden, Water meadows 3: ●●●●●●● 7 of 7 in {} steps", score.steps);
    assert_eq!(score.line(), line);
    go_to(&mut workspace, entries[0].station.at);
    assert_eq!(ending(&workspace).score, score, "later steps do not count");

    // An eye that gives in is worst off where the truth runs against the illusion.
    let fooled = played(3, |figure| appearance(figure, 9.0));
    assert!(fooled.plan().notebook().entries[ending(&fooled).worst.unwrap()].figure.difference > 0.0);
}

#[test]
fn each_way_to_walk_keeps_its_progress_and_the_garden_is_untouched() {
    let plan = any_garden(1);
    let mut workspace = challenge(plan.clone(), 9);
    play(&mut workspace, 3, sees_truly);
    let half_way = workspace.plan().clone();
    workspace.apply_now(Command::LeaveChallenge);
    assert_eq!((workspace.plan().notebook(), &workspace.plan().garden), (plan.notebook(), &plan.garden));
    let mut reopened = Workspace::from_plan(Plan::from_json(workspace.plan().to_json().as_bytes()).unwrap());
    reopened.apply_now(Command::NewChallenge(10));
    assert_eq!(reopened.plan(), &half_way, "an unfinished challenge is not replaced");
    play(&mut reopened, ALL_STATIONS, sees_truly);
    reopened.apply_now(Command::NewChallenge(10));
    assert_eq!(reopened.plan(), challenge(plan, 10).plan());
}

#[test]
fn any_garden_has_a_challenge_that_can_be_finished() {
    let small = PRESETS.iter().map(|preset| Plan::grow(preset.sample, size(4, 4), 1).unwrap());
    let bare = ["OOOOO/OOOOO/OOOOO/OOOOO/OOOOO", PLAIN].map(|rows| Plan::grow(sample(rows), size(5, 4), 1).unwrap());
    for plan in small.chain(bare).chain([opening(size(24, 16), 1)]) {
        let mut workspace = challenge(plan.with_illusions(IllusionSet::All), 1);
        play(&mut workspace, 1, is_wrong);
        workspace.apply_now(Command::SetIllusions(IllusionSet::Classic));
        workspace.apply_now(Command::StartWalk);
        play(&mut workspace, ALL_STATIONS, is_wrong);
        assert_eq!(ending(&workspace).score.right(), 0);
        assert_eq!(Plan::from_json(workspace.plan().to_json().as_bytes()).as_ref(), Ok(workspace.plan()));
    }
}

#[test]
fn a_challenge_that_could_not_be_played_is_refused_with_its_cause() {
    let file: Value = serde_json::from_str(&challenge(any_garden(0), 0).plan().to_json()).unwrap();
    for (field, value, cause) in [
        ("stations", json!([]), "1 to 7 stations"),
        ("stations/0/at", json!([11, 0]), "with a gate"),
        ("stations/0/illusion", json!("fraser"), "cannot ask about fraser"),
        ("stations/2/guess", json!("a"), "past station 1"),
        ("finished", json!(true), "past station 1"),
        ("lit_from", json!([40, 0]), "off the 12 × 9 grid"),
    ] {
        let mut file = file.clone();
        *file.pointer_mut(&format!("/walk/challenge/{field}")).unwrap() = value;
        let error = Plan::from_json(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
