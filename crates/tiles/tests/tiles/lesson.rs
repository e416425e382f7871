use tiles::lesson::{Beat, Command, Lesson};

use crate::support::*;

const CELLS: usize = Lesson::WIDTH * Lesson::HEIGHT;

fn lesson(seed: u32) -> Lesson {
    Lesson::new(roads().tileset().unwrap(), seed).unwrap()
}

fn counts(lesson: &Lesson) -> Vec<usize> {
    (0..CELLS).map(|cell| lesson.options(cell).len()).collect()
}

#[test]
fn every_step_tells_the_truth() {
    for seed in 0..20 {
        let mut lesson = lesson(seed);
        assert_eq!(counts(&lesson), [7; CELLS]);
        while lesson.next_action().is_some() {
            let before = counts(&lesson);
            lesson.apply(Command::Next);
            let label = |tile: usize, side: usize| &lesson.tileset().edges(tile).unwrap()[side % 4];
            match *lesson.beat() {
                Beat::Picked { cell } => {
                    assert_eq!(Some(&before[cell]), before.iter().filter(|count| **count > 1).min())
                }
                Beat::Narrowed { cell, ref struck, side } => {
                    let side = side as usize;
                    let beyond =
                        [cell.wrapping_sub(Lesson::WIDTH), cell + 1, cell + Lesson::WIDTH, cell.wrapping_sub(1)][side];
                    let fits = |tile: &usize| {
                        lesson.options(beyond).iter().any(|&other| label(other, side + 2) == label(*tile, side))
                    };
                    assert!(!struck.iter().any(fits) && lesson.options(cell).iter().all(fits));
                    assert_eq!(lesson.options(cell).len() + struck.len(), before[cell]);
                }
                _ => {}
            }
        }
        assert_eq!(counts(&lesson), [1; CELLS]);
    }
}

#[test]
fn a_learner_picks_the_cell_and_the_tile() {
    let mut lesson = lesson(0);
    lesson.apply(Command::Pick(7));
    lesson.apply(Command::Collapse(0));
    assert_eq!(lesson.options(7), [0]);
    (0..4).for_each(|_| lesson.apply(Command::Next));
    // Grass, one straight and two bends have A on any given side.
    assert_eq!([2, 6, 8, 12].map(|cell| lesson.options(cell).len()), [4; 4]);
    assert!(lesson.narration().contains("falls from 7 to 4"), "{}", lesson.narration());
    lesson.apply(Command::Finish);
    assert_eq!((lesson.options(7), counts(&lesson)), (&[0][..], vec![1; CELLS]));
}

#[test]
fn going_back_returns_exactly() {
    let mut lesson = lesson(3);
    let mut seen = Vec::new();
    for _ in 0..25 {
        seen.push((counts(&lesson), lesson.narration()));
        lesson.apply(Command::Next);
    }
    while let Some(earlier) = seen.pop() {
        lesson.apply(Command::Back);
        assert_eq!((counts(&lesson), lesson.narration()), earlier);
    }
    assert!(!lesson.can_go_back());
}
