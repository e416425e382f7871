use mapgen::{Growth, LiveView, MapSource, Mark, Regrow, Strategy};
use raster::{Colour, Picture};
use worlds::{Learning, World};

use crate::support::*;

fn watch(world: &World) -> (Growth, LiveView) {
    let (input, job) = world.job(Regrow::Everything);
    let growth = Growth::new(&input.model().unwrap(), &job).unwrap();
    let art = world.source().all_art();
    (growth, LiveView::new(world.settings().width, world.settings().height, &art))
}

#[test]
fn an_undecided_cell_is_the_weighted_blend_of_its_options() {
    let mut sample = Picture::filled(4, 1, Colour::BLACK);
    sample[(0, 0)] = Colour::rgb(0xC80000);
    let mut world = world_of("Stripes", sample).unwrap();
    world.set_options(Learning { n: 2, symmetry: 1, ..Learning::default() }).unwrap();
    let (mut growth, mut view) = watch(&world);
    growth.advance(0);
    view.apply(&growth.frame());
    assert_eq!(view.picture()[(5, 5)], Colour::rgb(0x320000));
    let options = growth.options((5, 5)).unwrap();
    assert_eq!((options.count, options.values), (3, vec![(0, 0.75), (1, 0.25)]));
}

/// Steps through a run, checks that watching changed nothing, and returns the marks and the attempts.
fn stepped(world: World) -> (Vec<Mark>, u32) {
    let (mut growth, mut view) = watch(&world);
    let mut marks = Vec::new();
    loop {
        let has_ended = growth.advance(1);
        view.apply(&growth.frame());
        marks.extend(view.marks().filter(|&(_, strength)| strength == 1.0).map(|(mark, _)| mark));
        if has_ended {
            break;
        }
    }
    let may_give_up = world.settings().strategy == Strategy::Restart;
    match regrown(world, Regrow::Everything) {
        Ok(unwatched) => assert_eq!(*view.picture(), pixels(&unwatched)),
        Err(failure) => assert!(may_give_up, "{failure}"),
    }
    (marks, growth.progress().attempt)
}

#[test]
fn frames_add_up_to_the_result_that_an_unwatched_run_gives() {
    for name in ["flowers", "hamlet"] {
        let (marks, _) = stepped(preset(name, 20));
        assert!(marks.iter().any(|mark| matches!(mark, Mark::Choice(_))));
    }
}

#[test]
fn contradictions_are_shown_with_their_repair_or_their_retry() {
    let hard = |seed, strategy| {
        with(preset("flowers", 32), |it| (it.seed, it.strategy, it.wrap) = (seed, strategy, [true; 2]))
    };
    let is_contradiction = |mark: &Mark| matches!(mark, Mark::Contradiction(_));
    let troubled = |strategy| {
        (0..40).map(|seed| stepped(hard(seed, strategy))).find(|(marks, _)| marks.iter().any(is_contradiction)).unwrap()
    };
    let is_repair = |mark: &Mark| matches!(mark, Mark::Undo(_) | Mark::Repair { .. });
    assert!(troubled(Strategy::Repair).0.iter().any(is_repair));
    let (marks, attempts) = troubled(Strategy::Restart);
    assert!((2..=20).contains(&attempts) && !marks.iter().any(is_repair));
}
