use garden::{Doors, Focus, Frame, PRESETS, Plan, Size, Stage, Tool, Workspace};

use crate::chance::Chance;
use crate::support::{drag, opening, size};

fn frames(plan: &Plan) -> Vec<Frame> {
    let replay = plan.replay().unwrap();
    (0..replay.frames()).map(|index| replay.frame(index)).collect()
}

#[test]
fn a_recording_passes_through_every_stage_and_ends_in_the_garden() {
    let mut edited = Workspace::new(1);
    drag(&mut edited, Tool::DrawPath, &[(2, 2), (7, 3)]);
    for plan in [opening(size(4, 4), 0), opening(size(40, 30), 0), edited.plan().clone()] {
        let frames = frames(&plan);
        let mut stages: Vec<Stage> = frames.iter().map(|frame| frame.stage).collect();
        stages.dedup();
        assert_eq!(stages, [Stage::Materials, Stage::Rooms, Stage::Tree, Stage::Tiles, Stage::Grown]);
        for (known, cell) in frames[frames.len() - 1].cells.iter().zip(&plan.garden.cells) {
            assert_eq!(
                (known.material(), known.family(), known.doors),
                (Some(cell.material), Some(cell.family), cell.doors)
            );
        }
    }
}

#[test]
fn options_only_narrow_unless_the_solver_met_a_contradiction() {
    let (mut chance, mut contradictions) = (Chance::new(2), 0);
    let samples = PRESETS.iter().map(|preset| preset.sample).chain((0..20).map(|_| chance.sample(5)));
    for plan in samples.filter_map(|sample| Plan::grow(sample, size(16, 12), 0).ok()) {
        for pair in frames(&plan).windows(2).filter(|pair| pair[1].stage == Stage::Materials) {
            let widened =
                (pair[0].cells.iter().zip(&pair[1].cells)).any(|(before, after)| after.options > before.options);
            let is_repair = matches!(pair[1].focus, Some(Focus::Contradiction(_)));
            assert!(is_repair || !widened, "{}", pair[1].caption);
            contradictions += usize::from(is_repair);
        }
    }
    assert!(contradictions > 0);
}

#[test]
fn the_tree_spreads_one_door_at_a_time_to_every_room() {
    let plan = opening(Size::default(), 6);
    let frames = frames(&plan);
    assert!(frames[0].cells.iter().all(|cell| cell.materials.len() > 1), "growth starts undecided");

    let reached = |frame: &Frame| frame.cells.iter().filter(|cell| cell.tree != Doors::empty()).count();
    let counts: Vec<usize> = frames.iter().filter(|frame| frame.stage == Stage::Tree).map(reached).collect();
    let dry = plan.garden.cells.iter().filter(|cell| cell.material.is_walkable()).count();
    assert_eq!(counts, [0].into_iter().chain(2..=dry).collect::<Vec<_>>());

    let tree = &frames[frames.len() - 1].cells;
    assert_eq!(tree.iter().map(|cell| cell.tree.len()).sum::<usize>(), 2 * (dry - 1));
    assert!(tree.iter().all(|cell| cell.doors.is_superset(cell.tree)));
}
