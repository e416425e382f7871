//! An edit changes the fewest cells that will do.

use garden::{Command, Material, Offer, PRESETS, Patch, Plan, Pos, Sample, Size, Tool, Workspace};

use crate::chance::Chance;
use crate::promises::assert_kept;
use crate::support::{COURTYARD, POND, WALLPAPER, drag, sample, size, workspace};

fn changed_materials(before: &Plan, after: &Plan) -> usize {
    before.garden.cells.iter().zip(&after.garden.cells).filter(|(old, new)| old.material != new.material).count()
}

#[test]
fn single_pins_on_the_opening_garden_are_accepted_and_change_little() {
    let (mut chance, materials) = (Chance::new(100), Vec::from_iter(PRESETS[0].sample.materials()));
    let pin = |seed| {
        let mut workspace = Workspace::new(seed);
        let (before, at, material) = (workspace.plan().clone(), chance.cell(Size::default()), chance.pick(&materials));
        drag(&mut workspace, Tool::Pin(material), &[at]);
        assert_kept(workspace.plan());
        let own = usize::from(before.garden[at.into()].material != material);
        workspace.refusal().is_none().then(|| changed_materials(&before, workspace.plan()) - own)
    };
    let mut others: Vec<usize> = (0..100).filter_map(pin).collect();
    others.sort_unstable();
    println!("{} accepted; the median changed {} other cells", others.len(), others[others.len() / 2]);
    assert!(others.len() >= 95 && others[others.len() / 2] <= 6, "{others:?}");
}

/// The fewest changes that give a 5 × 4 garden this pin, by trying everything. The sample has no ponds or groves.
fn least_changes(cells: &mut Vec<Material>, old: &Plan, taught: &[Patch], pin: (usize, Material)) -> Option<usize> {
    let n = cells.len();
    let Some(was) = old.garden.cells.get(n) else { return Some(0) };
    let materials = old.sample.materials().iter().filter(|&material| n != pin.0 || material == pin.1);
    let changes = materials.filter_map(|material| {
        cells.push(material);
        let fits = n < 5 || n.is_multiple_of(5) || taught.contains(&Patch([n - 6, n - 5, n - 1, n].map(|n| cells[n])));
        let rest = fits.then(|| least_changes(cells, old, taught, pin)).flatten();
        cells.pop();
        Some(rest? + usize::from(material != was.material))
    });
    changes.min()
}

#[test]
fn a_pin_changes_no_more_than_brute_force_does() {
    let (mut chance, tiny, mut spread) = (Chance::new(6), size(5, 4), 0);
    for seed in 0..60 {
        let rows: Sample = sample(&chance.blobs().to_string().replace(['W', 'G'], "T"));
        let before = Plan::grow(rows, tiny, seed).unwrap();
        let (at, material) = (chance.cell(tiny), chance.pick(&Vec::from_iter(rows.materials())));
        let mut workspace = Workspace::from_plan(before.clone());
        drag(&mut workspace, Tool::Pin(material), &[at]);
        let changed = workspace.refusal().is_none().then(|| changed_materials(&before, workspace.plan()));
        let taught = Vec::from_iter(rows.patches(false).iter().map(|learned| learned.patch));
        assert_eq!(
            changed,
            least_changes(&mut Vec::new(), &before, &taught, (tiny.index(at.into()), material)),
            "{rows}"
        );
        spread += usize::from(changed > Some(3));
    }
    assert!(spread > 15, "{spread}");
}

#[test]
fn the_tiles_that_an_edit_changed_are_listed_until_the_next_change() {
    let mut workspace = Workspace::new(3);
    let before = workspace.plan().garden.clone();
    let (at, _) = before.iter().skip(40).find(|(_, cell)| cell.material == Material::Passage).unwrap();
    drag(&mut workspace, POND, &[at.into()]);
    let differing: Vec<Pos> =
        before.size.positions().filter(|&pos| before[pos] != workspace.plan().garden[pos]).collect();
    assert!(differing.contains(&at) && workspace.changed() == differing);
    for command in [Command::Undo, Command::Regrow(1)] {
        workspace.apply_now(command);
        assert_eq!(workspace.changed(), []);
    }
}

#[test]
fn an_edit_that_only_turns_allow_offers_them_and_stays_an_edit() {
    let mut workspace = workspace("PPPPP/PCCPP/PPPPP/PPPPP/PPPPP", 1);
    let before = workspace.plan().clone();
    drag(&mut workspace, COURTYARD, &[(5, 3), (5, 4)]);
    assert_eq!(workspace.refusal().unwrap().offer, Some(Offer::Turns));
    workspace.apply_now(Command::AcceptOffer);
    let plan = workspace.plan();
    assert_kept(plan);
    assert!(plan.turns && plan.requests.pins.len() == 2 && changed_materials(&before, plan) <= 8);
}

#[test]
fn an_edit_that_upsets_much_offers_to_do_it_again_with_turns() {
    let before = Plan::grow(sample(WALLPAPER), size(16, 12), 1).unwrap();
    let (at, _) = before.garden.iter().skip(90).find(|(_, cell)| cell.material == Material::Passage).unwrap();
    let mut workspace = Workspace::from_plan(before.clone());
    drag(&mut workspace, COURTYARD, &[at.into()]);
    let (message, exact) = (workspace.advice().unwrap().message.clone(), changed_materials(&before, workspace.plan()));
    workspace.apply_now(Command::AcceptOffer);
    let turned = changed_materials(&before, workspace.plan());
    assert_kept(workspace.plan());
    assert!(2 * turned <= exact && message.contains(&format!("{exact} tiles")), "{turned}: {message}");
    assert_eq!(workspace.plan().garden[at].material, Material::Courtyard);
}

#[test]
fn a_pond_in_a_frozen_doorway_offers_to_let_just_that_tile_go() {
    let mut workspace = workspace("PPPPP/PWPPP/PPWPP/PPPPP/PPPWW", 1);
    drag(&mut workspace, Tool::Pin(Material::Passage), &[(6, 6)]);
    drag(&mut workspace, Tool::Freeze, &[(9, 3)]);
    let frozen = workspace.plan().garden[Pos::new(9, 3)];
    let door = frozen.doors.iter().next().unwrap();
    let blocked = workspace.plan().garden.through(Pos::new(9, 3), door).unwrap();
    drag(&mut workspace, POND, &[blocked.into()]);
    let offer = workspace.refusal().unwrap().offer.as_ref();
    assert!(matches!(offer, Some(Offer::LetGo { cells, .. }) if *cells == [Pos::new(9, 3)]), "{offer:?}");
    workspace.apply_now(Command::AcceptOffer);
    assert_kept(workspace.plan());
    let requests = &workspace.plan().requests;
    assert_eq!((requests.pins.len(), requests.frozen.len()), (2, 0));
}
