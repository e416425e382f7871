//! An edit or a sample that cannot grow changes nothing, says why, and offers what would work.

use garden::{Command, Material, Materials, Offer, Patch, Plan, Pos, Refusal, Size, Tool, Workspace};

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::support::{COURTYARD, LONE_COURTYARDS, POND, drag, refused, sample, size, workspace};

#[test]
fn an_edit_that_needs_a_missing_patch_shows_it_and_offers_the_cure() {
    let mut workspace = workspace(LONE_COURTYARDS, 0);
    let before = workspace.plan().clone();
    let refusal = refused(&mut workspace, COURTYARD, &[(4, 4), (5, 4)]);
    assert_eq!(refusal.cells, [Pos::new(4, 4), Pos::new(5, 4)]);
    assert!(["CC/PP", "PP/CC"].contains(&refusal.missing.unwrap().to_string().as_str()), "{refusal:?}");

    let Some(Offer::Repaint { sample, squares, turns: false }) = refusal.offer else { panic!("{refusal:?}") };
    workspace.apply_now(Command::AcceptOffer);
    let plan = workspace.plan();
    assert_kept(plan);
    assert_eq!((plan.sample, plan.draft), (before.sample.with(squares[0], sample.get(squares[0])), sample));
    assert_eq!(plan.requests.pins.len(), 2);
    workspace.apply_now(Command::Undo);
    assert_eq!(*workspace.plan(), before);
}

#[test]
fn a_material_that_the_sample_lacks_is_named() {
    let refusal = refused(&mut workspace(LONE_COURTYARDS, 0), POND, &[(4, 4)]);
    assert!(refusal.message.starts_with("The sample has no pond"), "{refusal}");
    assert!(refusal.offer.unwrap().label().starts_with("Paint pond at column"));
    assert!(!refusal.message.contains("somewhere else"));
}

#[test]
fn the_square_that_is_offered_for_an_edit_is_a_gentle_one() {
    let mut changes = Vec::from_iter((0..15).map(|seed| {
        let mut workspace = Workspace::new(seed);
        let before = workspace.plan().garden.clone();
        refused(&mut workspace, Tool::Pin(Material::Grove), &[(2 + seed as u16 % 8, 4)]);
        workspace.apply_now(Command::AcceptOffer);
        before.iter().filter(|&(pos, cell)| workspace.plan().garden[pos].material != cell.material).count()
    }));
    changes.sort_unstable();
    assert!(changes[14] <= 20, "{changes:?}");
}

#[test]
fn an_edit_that_only_the_draft_allows_says_so_and_offers_to_grow_it() {
    let cases = [
        ("PPPPP/PCPPP/PPPPP/PPPWP/PPPPP", POND, &[(4, 4)][..], "had no pond"),
        ("PPPPP/PCCPP/PPPPP/PPPPP/PPPPP", COURTYARD, &[(4, 4), (5, 4)][..], "had no patch"),
    ];
    for (draft, tool, cells, cause) in cases {
        let mut workspace = workspace(LONE_COURTYARDS, 0);
        workspace.apply_now(Command::SetDraft(sample(draft)));
        let refusal = refused(&mut workspace, tool, cells);
        assert!(refusal.message.contains("not grown yet") && refusal.message.contains(cause), "{refusal}");
        assert!(refusal.offer.unwrap().label().starts_with("Grow"));
        workspace.apply_now(Command::AcceptOffer);
        assert_kept(workspace.plan());
        assert_eq!((workspace.plan().sample, workspace.plan().requests.pins.len()), (sample(draft), cells.len()));
    }
}

#[test]
fn a_frozen_tile_must_be_unfrozen_first() {
    let mut workspace = workspace(LONE_COURTYARDS, 0);
    drag(&mut workspace, Tool::Freeze, &[(3, 3)]);
    for tool in [COURTYARD, Tool::DrawPath, Tool::Erase] {
        let refusal = refused(&mut workspace, tool, &[(1, 3), (5, 3)]);
        assert!(refusal.message.contains("Unfreeze") && refusal.cells == [Pos::new(3, 3)], "{refusal:?}");
        assert!(workspace.plan().dimmed(tool)[3 * 12 + 3]);
    }
}

#[test]
fn an_edit_of_a_frozen_tile_is_offered_with_its_unfreezing_as_one_step() {
    let (mut chance, mut offers) = (Chance::new(2), [0; 2]);
    for round in 0..40 {
        let mut workspace = if round % 4 == 0 { workspace(LONE_COURTYARDS, round) } else { Workspace::new(round) };
        let (at, material) = ((2 + chance.below(8), 2 + chance.below(5)), chance.material());
        drag(&mut workspace, Tool::Freeze, &[at]);
        let before = workspace.plan().clone();
        let refusal = refused(&mut workspace, Tool::Pin(material), &[at]);
        let Some(Offer::Unfreeze { tiles, and }) = refusal.offer else {
            assert!(refusal.message.contains("not enough"), "{refusal}");
            continue;
        };
        offers[usize::from(and.is_some())] += 1;
        workspace.apply_now(Command::AcceptOffer);
        let plan = workspace.plan();
        assert_kept(plan);
        assert_eq!(
            (plan.garden[Pos::from(at)].material, &plan.requests.pins),
            (material, &[(at.into(), material)].into())
        );
        assert_eq!((tiles, plan.requests.frozen.len()), (before.requests.frozen.len(), 0));
        workspace.apply_now(Command::Undo);
        assert_eq!(*workspace.plan(), before);
    }
    assert!(offers[0] > 15 && offers[1] > 2, "{offers:?}");
}

#[test]
fn a_sample_that_cannot_grow_blames_no_place_in_the_old_garden() {
    for rows in ["WWWWW/WWWWW/WWPWW/WWWWW/WWWWW", "GGGGG/GGGGG/GGGGG/GGGGG/GGGGG"] {
        let mut workspace = Workspace::new(7);
        drag(&mut workspace, COURTYARD, &[(3, 2)]);
        workspace.apply_now(Command::SetDraft(sample(rows)));
        workspace.apply_now(Command::Grow(1));
        let Refusal { message, cells, missing, offer } = workspace.refusal().unwrap();
        assert!(cells.is_empty() && missing.is_none() && offer.is_some() && !message.contains("near"), "{message}");
    }
}

#[test]
fn water_may_not_cover_a_gate_or_cut_the_garden_in_two() {
    let mut workspace = Workspace::new(0);
    assert!(refused(&mut workspace, POND, &[(11, 0)]).message.contains("must stay dry"));
    let message = refused(&mut workspace, POND, &[(6, 0), (6, 8)]).message;
    assert!(message.contains("off from the entrance") && !message.contains("froze"), "{message}");
    workspace.apply_now(Command::AcceptOffer);
    assert_kept(workspace.plan());
    assert_eq!(workspace.plan().requests.pins.len(), 8);
}

#[test]
fn a_sample_of_water_alone_is_explained_and_the_garden_stays() {
    let mut workspace = Workspace::new(0);
    let garden = workspace.plan().garden.clone();
    workspace.apply_now(Command::SetDraft(sample("WWWWW/WWWWW/WWWWW/WWWWW/WWWWW")));
    workspace.apply_now(Command::Grow(1));
    assert!(workspace.refusal().unwrap().message.contains("all water"));
    assert_eq!(workspace.plan().garden, garden);
}

#[test]
fn every_offer_works_and_every_missing_patch_is_missing() {
    let (mut chance, mut offers) = (Chance::new(11), 0);
    for round in 0..120 {
        let Ok(plan) = Plan::grow(chance.sample(round % 4), size(8, 6), 0) else { continue };
        let mut workspace = Workspace::from_plan(plan);
        let (tool, path) = (chance.pick(&[COURTYARD, Tool::DrawPath]), chance.path(size(8, 6), 3));
        drag(&mut workspace, tool, &path);
        let Some(refusal) = workspace.refusal().cloned() else { continue };
        assert!(!refusal.cells.is_empty());
        assert_eq!(workspace.plan().sample.places(refusal.missing.expect(&refusal.message), false), []);
        if refusal.offer.is_some() {
            workspace.apply_now(Command::AcceptOffer);
            let asked = workspace.plan().requests.clone();
            let is_asked = |&at: &(u16, u16)| {
                asked.pins.contains_key(&at.into())
                    || asked.connections.iter().any(|&(a, b)| [a, b].contains(&at.into()))
            };
            assert!(workspace.refusal().is_none() && path.iter().all(is_asked));
            assert_kept(workspace.plan());
            offers += 1;
        }
    }
    assert!(offers > 10, "{offers}");
}

/// Whether the materials so far can be completed to a dry-gated, connected 4 × 4 garden, by trying everything.
fn can_complete(cells: &mut Vec<Material>, taught: &[Patch], pin: (usize, Material)) -> bool {
    let n = cells.len();
    if n == 16 {
        let mut reached = vec![8];
        for _ in 0..16 {
            let touches = |cell: &usize| {
                reached.iter().any(|&r: &usize| (r % 4).abs_diff(cell % 4) + (r / 4).abs_diff(cell / 4) <= 1)
            };
            reached = (0..16).filter(|&cell| cells[cell] != Material::Pond).filter(touches).collect();
        }
        return [8, 3].iter().all(|gate| reached.contains(gate))
            && (0..16).all(|cell| cells[cell] == Material::Pond || reached.contains(&cell));
    }
    Materials::all().iter().filter(|&material| n != pin.0 || material == pin.1).any(|material| {
        cells.push(material);
        let fits = n < 4 || n.is_multiple_of(4) || taught.contains(&Patch([n - 5, n - 4, n - 1, n].map(|n| cells[n])));
        let found = fits && can_complete(cells, taught, pin);
        cells.pop();
        found
    })
}

#[test]
fn a_tiny_garden_refuses_a_pin_only_when_brute_force_does() {
    let (mut chance, tiny) = (Chance::new(8), Size::new(4, 4).unwrap());
    let mut verdicts = [0; 2];
    for round in 0..150 {
        let sample = chance.sample(6 + round % 10);
        let Ok(plan) = Plan::grow(sample, tiny, 0) else { continue };
        let (at, material) = (chance.cell(tiny), chance.material());
        let mut workspace = Workspace::from_plan(plan);
        drag(&mut workspace, Tool::Pin(material), &[at]);
        let taught = Vec::from_iter(sample.patches(false).iter().map(|learned| learned.patch));
        let is_possible = can_complete(&mut Vec::new(), &taught, (tiny.index(at.into()), material));
        assert_eq!(workspace.refusal().is_none(), is_possible, "{sample} {at:?} {material:?}");
        verdicts[usize::from(is_possible)] += 1;
    }
    assert!(verdicts[0] > 5 && verdicts[1] > 50, "{verdicts:?}");
}
